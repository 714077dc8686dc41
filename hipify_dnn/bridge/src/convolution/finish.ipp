// The one launch that turns MIOpen's bare sums into the result.
#include "../kernels/staging.h"
#include "sums.h"

namespace hipify_dnn::conv {
namespace {

// MIOpen rounds a sum to 16 bits before it is scaled or added to, and cuDNN afterwards.
template <class Real>
__device__ bool isLostToRounding(Element stored, Real alpha, Real added) {
    const Real sum = stored.load<Real>();
    if (stored.type == miopenBFloat16) return sum == Real(kLargestBFloat16);
    if (stored.type != miopenHalf) return false;
    const bool mayComeBackIntoRange = alpha * alpha < 1 || alpha * sum * added < 0;
    // Some solvers stop at the largest finite number.
    return std::isfinite(sum) ? sum == Real(kLargestHalf) : mayComeBackIntoRange;
}

// `offset` is an element's within the dense sums.
template <class Real>
__device__ Real summedAgain(const Convolution& c, const TensorView& sums, int64_t offset) {
    const auto along = [&](int axis) { return offset / sums.strides[axis] % sums.dims[axis]; };
    return directSum<Real>(c, along(0), along(1), {{along(2), along(3), along(4)}});
}

}  // namespace

// A fusion takes a launch anyway, so its sums go to the result unless the residual is still to be read there.
TensorView placeForSums(Call& call, const TensorView& result, const Operation& operation,
                        miopenDataType_t type, Layout layout) {
    if (!operation.fusion) return placeForResult(call, result, operation.scaling, type, layout);
    if (operation.scaling.beta == 0) return placeForResult(call, result, {}, type, layout);
    return placeForResult(call, result, {}, type, layout, {operation.fusion->residual});
}

void finishSums(Call& call, const Convolution& summed, Scaling scaling, const Fusion* fusion,
                const TensorView& result) {
    const Convolution c = inThreeDimensions(summed);
    const bool fused = fusion, relu = fused && fusion->relu, keepsNan = fused && fusion->keepsNan;
    withReal(result.type, [&](auto zero) {
        using Real = decltype(zero);
        const auto body = [=] __device__(Element out, Element stored, Element residual, Element bias) {
            const Real alpha = Real(scaling.alpha);
            const Real added = residual.times<Real>(scaling.beta) + (fused ? bias.load<Real>() : 0);
            const Real sum = isLostToRounding(stored, alpha, added)
                                 ? summedAgain<Real>(c, c.result(), stored.offset)
                                 : stored.load<Real>();
            const Real value = alpha * sum + added;
            const bool cut = relu && (keepsNan ? value < 0 : !(value > 0));
            out.store(cut ? Real(0) : value);
        };
        forEachElement(call, body, result, summed.result(), fused ? fusion->residual : result,
                       fused ? fusion->bias : result);
    });
}

}  // namespace hipify_dnn::conv
