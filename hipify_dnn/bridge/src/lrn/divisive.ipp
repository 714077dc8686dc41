// Divisive normalization, on general kernels. It is LRN over a spatial window, around a given mean:
// y[i] = x[i] * (k + alpha * the mean of (x[j] - means[i])^2 over the window of i) ^ -beta
#include <cmath>

#include "../kernels/staging.h"
#include "lrn.h"

namespace hipify_dnn {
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
    __device__ auto sum(int64_t center, Term term) const {
        const int64_t volume = center / (depth * height * width);
        const Reach planes(center / (height * width) % depth, behind(), ahead(), depth);
        const Reach rows(center / width % height, behind(), ahead(), height);
        const Reach columns(center % width, behind(), ahead(), width);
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

    int64_t depth, height, width;
    double alphaPerElement;
};

// x and the means, both dense NCHW. Means without data are zeros.
template <class Real>
struct Inputs {
    Inputs(Call& call, const SpatialWindow& window, const TensorView& input, const void* meansData)
        : window(window),
          xView(stagedInput(call, input, input.type)),
          meansView(meansData ? stagedInput(call, input.withData(meansData), input.type) : TensorView{}) {}

    __device__ Real x(int64_t index) const { return at(xView, index).template load<Real>(); }
    __device__ Real mean(int64_t index) const {
        return meansView.data ? at(meansView, index).template load<Real>() : 0;
    }

    __device__ Real divisorBase(int64_t center) const {
        const Real origin = mean(center);
        const Real squares = window.sum(center, [&](int64_t other) {
            const Real deviation = x(other) - origin;
            return deviation * deviation;
        });
        return Real(window.k) + Real(window.alphaPerElement) * squares;
    }

    __device__ Real factor(Real base) const { return Real(pow(base, Real(-window.beta))); }

    SpatialWindow window;
    TensorView xView, meansView;
};

template <class Real>
void forward(Call& call, Inputs<Real> in, const TensorView& y, Scaling scaling) {
    const bool inPlace = y.overlaps(in.xView);
    const TensorView target = inPlace ? call.scratchLike(y, y.type) : y;
    const Scaling direct = inPlace ? Scaling{} : scaling;
    forEachIndex(call, y.count(), [=] __device__(int64_t index) {
        at(target, offsetOf(target, index)).blend(in.x(index) * in.factor(in.divisorBase(index)), direct);
    });
    if (inPlace) blend(call, target, y, scaling);
}

// dy is dense NCHW. The caller's temporaries have x's type, which may be too narrow, so scratch serves.
template <class Real>
void backward(Call& call, Inputs<Real> in, TensorView dy, TensorView dx, void* dMeansData, Scaling scaling) {
    const TensorView dMeans = dx.withData(dMeansData);
    Real* const direct = static_cast<Real*>(call.scratch(2 * dx.count() * sizeof(Real)));
    Real* const throughDivisor = direct + dx.count();
    forEachIndex(call, dx.count(), [=] __device__(int64_t index) {
        const Real base = in.divisorBase(index), rate = Real(2 * in.window.alphaPerElement * in.window.beta);
        direct[index] = at(dy, index).load<Real>() * in.factor(base);
        throughDivisor[index] = rate * direct[index] * in.x(index) / base;
        if (!dMeans.data) return;
        const Real deviations =
            in.window.sum(index, [&](int64_t other) { return in.x(other) - in.mean(index); });
        at(dMeans, offsetOf(dMeans, index)).blend(throughDivisor[index] * deviations, scaling);
    });
    // The true gradient would mirror an even window here. cuDNN's does not.
    forEachIndex(call, dx.count(), [=] __device__(int64_t index) {
        const Real readers = in.window.sum(
            index, [&](int64_t other) { return throughDivisor[other] * (in.x(index) - in.mean(other)); });
        at(dx, offsetOf(dx, index)).blend(direct[index] - readers, scaling);
    });
}

}  // namespace

void divideByGeneral(Call& call, const DivisiveForward& problem) {
    const SpatialWindow window(problem.window, problem.x);
    withReal(problem.x.type, [&](auto zero) {
        forward<decltype(zero)>(call, {call, window, problem.x, problem.means}, problem.y, problem.scaling);
    });
}

void differentiateDivisionByGeneral(Call& call, const DivisiveBackward& problem) {
    const SpatialWindow window(problem.window, problem.x);
    const TensorView dy = stagedInput(call, problem.dy, problem.dy.type);
    withReal(problem.x.type, [&](auto zero) {
        backward<decltype(zero)>(call, {call, window, problem.x, problem.means}, dy, problem.dx,
                                 problem.dMeans, problem.scaling);
    });
}

}  // namespace hipify_dnn
