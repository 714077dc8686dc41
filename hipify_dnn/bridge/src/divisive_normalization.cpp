// Divisive normalization: LRN over a spatial window, on the bridge's kernels.
#include <cmath>

#include "lrn.h"
#include "staging.h"

using namespace hipify_dnn;

namespace {

// The window over depth, height and width. Elements are named by their index in N, C, D, H, W order.
struct SpatialWindow : LrnWindow {
    SpatialWindow(const LrnWindow& window, const TensorView& x)
        : LrnWindow(window),
          depth(x.rank == 5 ? x.dims[2] : 1),
          height(x.dims[x.rank - 2]),
          width(x.dims[x.rank - 1]),
          alphaPerElement(alpha / std::pow(size, x.rank - 2)) {}

    template <class Term>
    __device__ auto sum(int64_t center, int before, int after, Term term) const {
        const int64_t volume = center / (depth * height * width);
        const Reach planes(center / (height * width) % depth, before, after, depth);
        const Reach rows(center / width % height, before, after, height),
            columns(center % width, before, after, width);
        decltype(term(center)) total = 0;
        for (int64_t plane = planes.begin; plane < planes.end; ++plane) {
            for (int64_t row = rows.begin; row < rows.end; ++row) {
                const int64_t start = ((volume * depth + plane) * height + row) * width;
                for (int64_t column = columns.begin; column < columns.end; ++column)
                    total += term(start + column);
            }
        }
        return total;
    }

    template <class Real>
    __device__ Real divisorBase(const TensorView& x, int64_t center) const {
        return Real(k) + Real(alphaPerElement) * sum(center, behind(), ahead(), [&](int64_t other) {
                             const Real value = at(x, other).load<Real>();
                             return value * value;
                         });
    }

    int64_t depth, height, width;
    double alphaPerElement;
};

// x is dense NCHW.
template <class Real>
void forward(Call& call, SpatialWindow window, TensorView x, const TensorView& y, Scaling scaling) {
    const bool inPlace = y.overlaps(x);
    const TensorView target = inPlace ? call.scratchLike(y, y.type) : y;
    const Scaling direct = inPlace ? Scaling{} : scaling;
    forEachIndex(call, x.count(), [=] __device__(int64_t index) {
        const Real factor = Real(pow(window.divisorBase<Real>(x, index), Real(-window.beta)));
        at(target, offsetOf(target, index)).blend(at(x, index).load<Real>() * factor, direct);
    });
    if (inPlace) blend(call, target, y, scaling);
}

// x and dy are dense NCHW. The caller's temporaries have x's type, which may be too narrow, so scratch
// serves.
template <class Real>
void backward(Call& call, SpatialWindow window, TensorView x, TensorView dy, TensorView dx, Scaling scaling) {
    Real* const direct = static_cast<Real*>(call.scratch(2 * x.count() * sizeof(Real)));
    Real* const throughDivisor = direct + x.count();
    forEachIndex(call, x.count(), [=] __device__(int64_t index) {
        const Real base = window.divisorBase<Real>(x, index);
        direct[index] = at(dy, index).load<Real>() * Real(pow(base, Real(-window.beta)));
        throughDivisor[index] =
            Real(2 * window.alphaPerElement * window.beta) * direct[index] * at(x, index).load<Real>() / base;
    });
    forEachIndex(call, x.count(), [=] __device__(int64_t index) {
        const Real readers = window.sum(index, window.ahead(), window.behind(),
                                        [&](int64_t other) { return throughDivisor[other]; });
        at(dx, offsetOf(dx, index)).blend(direct[index] - at(x, index).load<Real>() * readers, scaling);
    });
}

SpatialWindow checkedWindow(miopenLRNDescriptor_t descriptor, hipifyDnnDivNormMode_t mode,
                            const TensorView& x, const void* means, const void* temp, const void* temp2) {
    requireMember(mode, HIPIFY_DNN_DIVNORM_PRECOMPUTED_MEANS, "the mode");
    require(temp && temp2, "a temporary tensor is null");
    requireSupported(!means, "cuDNN does not document how means enter the formula; pass null");
    slowPath("divisive normalization runs on the bridge's kernels");
    return {windowOf(descriptor), x};
}

}  // namespace

miopenStatus_t hipifyDnnDivisiveNormalizationForward(miopenHandle_t handle, miopenLRNDescriptor_t normDesc,
                                                     hipifyDnnDivNormMode_t mode, const void* alpha,
                                                     miopenTensorDescriptor_t xDesc, const void* x,
                                                     const void* means, void* temp, void* temp2,
                                                     const void* beta, miopenTensorDescriptor_t yDesc,
                                                     void* y) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView input = checkedLrnInput(xDesc, x), output = viewLike(input, yDesc, y, "y");
        const SpatialWindow window = checkedWindow(normDesc, mode, input, means, temp, temp2);
        const Scaling scaling = readScaling(input.type, alpha, beta);
        withReal(input.type, [&](auto zero) {
            forward<decltype(zero)>(call, window, stagedInput(call, input, input.type), output, scaling);
        });
    });
}

miopenStatus_t hipifyDnnDivisiveNormalizationBackward(
    miopenHandle_t handle, miopenLRNDescriptor_t normDesc, hipifyDnnDivNormMode_t mode, const void* alpha,
    miopenTensorDescriptor_t xDesc, const void* x, const void* means, const void* dy, void* temp, void* temp2,
    const void* beta, miopenTensorDescriptor_t dXdMeansDesc, void* dx, void* dMeans) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView input = checkedLrnInput(xDesc, x), dInput = viewLike(input, dXdMeansDesc, dx, "dx");
        const TensorView dOutput = input.withData(notNull(dy, "dy"));
        const SpatialWindow window =
            checkedWindow(normDesc, mode, input, means ? means : dMeans, temp, temp2);
        const Scaling scaling = readScaling(input.type, alpha, beta);
        withReal(input.type, [&](auto zero) {
            backward<decltype(zero)>(call, window, stagedInput(call, input, input.type),
                                     stagedInput(call, dOutput, input.type), dInput, scaling);
        });
    });
}
