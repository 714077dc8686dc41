// The one launch that turns MIOpen's bare sums into the result.
#pragma once

#include <optional>

#include "../kernels/any_floats.h"
#include "../kernels/divisor.h"
#include "../kernels/kernels.h"
#include "sums.h"

namespace hipify_dnn::conv {

// MIOpen rounds a sum to 16 bits before it is scaled or added to, and cuDNN afterwards.
template <class Real>
__device__ bool isLostToRounding(Element stored, Real alpha, Real added, bool showsLargeSums) {
    const Real sum = stored.load<Real>();
    if (stored.type == miopenBFloat16) return sum == Real(kLargestBFloat16);
    if (stored.type != miopenHalf) return false;
    const bool mayComeBackIntoRange =
        (showsLargeSums && std::isinf(sum)) || alpha * alpha < 1 || alpha * sum * added < 0;
    // Some solvers stop at the largest finite number.
    return std::isfinite(sum) ? sum == Real(kLargestHalf) : mayComeBackIntoRange;
}

// `offset` is an element's within the dense sums.
template <class Real>
__device__ Real summedAgain(const Convolution& c, const TensorView& sums, int64_t offset) {
    const auto along = [&](int axis) { return offset / sums.strides[axis] % sums.dims[axis]; };
    return directSum<Real>(c, along(0), along(1), {{along(2), along(3), along(4)}});
}

// A term that repeats along a dense result, as a bias does: the result's element i takes i / repeats % count.
struct PeriodicTerm {
    __device__ Floats<kWidePack> load(uint32_t first) const {
        if (!values.data) return {};
        const uint32_t offset = first / repeats % count;
        return repeats.value() == 1 ? values.load<kWidePack>(offset)
                                    : repeated<kWidePack>(values.load<1>(offset)[0]);
    }

    AnyFloats values;
    Divisor repeats, count;
};

struct PackedFinish {
    AnyFloats result, sums;
    PeriodicTerm residual, bias;
    // A sum below it has lost nothing to rounding.
    float largestSum;
};

// There is none unless the tensors can be walked in whole packs. The terms have no data if they are absent.
std::optional<PackedFinish> packedFinish(const TensorView& result, const TensorView& sums,
                                         const TensorView& residual, const TensorView& bias);

// A pack with a sum that may have been lost is left to `walk`, which numbers the elements alike.
template <class Activate, class Walk>
void finishPacks(Call& call, PackedFinish tensors, int64_t count, Blend factors, Activate activate,
                 const Walk& walk) {
    launchTunedOver(call, uint32_t(count / kWidePack), [=] __device__(uint32_t pack) {
        const uint32_t first = pack * kWidePack;
        const Floats<kWidePack> sums = tensors.sums.load<kWidePack>(first),
                                residual = tensors.residual.load(first), bias = tensors.bias.load(first);
        bool isLost = false;
#pragma unroll
        for (int i = 0; i < kWidePack; ++i) isLost |= !(std::fabs(sums[i]) < tensors.largestSum);
        if (isLost) {
#pragma unroll 1
            for (int i = 0; i < kWidePack; ++i) walk(first + i);
            return;
        }
        const auto finished = [&](float sum, float z, float b) {
            return activate(factors.alpha * sum + (factors.beta * z + b));
        };
        tensors.result.store(first, mapped(finished, sums, residual, bias));
    });
}

// finishSums, with activate(value) in place of the fusion's ReLU.
template <class Real, class Activate>
void finishSumsWith(Call& call, const Convolution& summed, Scaling scaling, const Fusion* fusion,
                    const TensorView& result, Activate activate) {
    const Convolution c = inThreeDimensions(summed);
    const bool biased = fusion && fusion->bias.data;
    // A wider type holds them, and another activation than the ReLU may make them small.
    const bool showsLargeSums = result.type != miopenHalf || (fusion && fusion->finish);
    const auto body = [=] __device__(Element out, Element stored, Element residual, Element bias) {
        const Real alpha = Real(scaling.alpha);
        const Real added = residual.times<Real>(scaling.beta) + (biased ? bias.load<Real>() : 0);
        const Real sum = isLostToRounding(stored, alpha, added, showsLargeSums)
                             ? summedAgain<Real>(c, c.result(), stored.offset)
                             : stored.load<Real>();
        out.store(activate(alpha * sum + added));
    };
    const TensorView residual = scaling.beta == 0 ? TensorView{} : fusion ? fusion->residual : result;
    const auto walk = elementWalk(body, result, summed.result(), residual.data ? residual : result,
                                  biased ? fusion->bias : result);
    if constexpr (std::is_same_v<Real, float>) {
        if (const auto packed =
                packedFinish(result, summed.result(), residual, biased ? fusion->bias : TensorView{}))
            return finishPacks(call, *packed, result.count(), scaling, activate, walk);
    }
    forEachIndex(call, result.count(), walk);
}

}  // namespace hipify_dnn::conv
