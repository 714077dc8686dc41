// The one launch that turns MIOpen's bare sums into the result.
#pragma once

#include "../kernels/kernels.h"
#include "sums.h"

namespace hipify_dnn::conv {

// MIOpen rounds a sum to 16 bits before it is scaled or added to, and cuDNN afterwards.
template <class Real>
__device__ bool isLostToRounding(Element stored, Element out, Real alpha, Real added) {
    const Real sum = stored.load<Real>();
    if (stored.type == miopenBFloat16) return sum == Real(kLargestBFloat16);
    if (stored.type != miopenHalf) return false;
    const bool mayComeBackIntoRange = out.type != miopenHalf || alpha * alpha < 1 || alpha * sum * added < 0;
    // Some solvers stop at the largest finite number.
    return std::isfinite(sum) ? sum == Real(kLargestHalf) : mayComeBackIntoRange;
}

// `offset` is an element's within the dense sums.
template <class Real>
__device__ Real summedAgain(const Convolution& c, const TensorView& sums, int64_t offset) {
    const auto along = [&](int axis) { return offset / sums.strides[axis] % sums.dims[axis]; };
    return directSum<Real>(c, along(0), along(1), {{along(2), along(3), along(4)}});
}

// finishSums, with activate(value) in place of the fusion's ReLU.
template <class Real, class Activate>
void finishSumsWith(Call& call, const Convolution& summed, Scaling scaling, const Fusion* fusion,
                    const TensorView& result, Activate activate) {
    const Convolution c = inThreeDimensions(summed);
    const bool biased = fusion && fusion->bias.data;
    const auto body = [=] __device__(Element out, Element stored, Element residual, Element bias) {
        const Real alpha = Real(scaling.alpha);
        const Real added = residual.times<Real>(scaling.beta) + (biased ? bias.load<Real>() : 0);
        const Real sum = isLostToRounding(stored, out, alpha, added)
                             ? summedAgain<Real>(c, c.result(), stored.offset)
                             : stored.load<Real>();
        out.store(activate(alpha * sum + added));
    };
    forEachElement(call, body, result, summed.result(),
                   fusion && fusion->residual.data ? fusion->residual : result,
                   biased ? fusion->bias : result);
}

}  // namespace hipify_dnn::conv
