#include "finish.h"

#include "../kernels/staging.h"

namespace hipify_dnn::conv {
namespace {

struct OptionalRelu {
    template <class Real>
    __device__ Real operator()(Real value) const {
        return applies && (keepsNan ? value < 0 : !(value > 0)) ? Real(0) : value;
    }

    bool applies, keepsNan;
};

std::optional<PeriodicTerm> periodicTerm(const TensorView& term, const TensorView& result) {
    if (!term.data) return PeriodicTerm{term, Divisor(), Divisor()};
    TensorView views[] = {result, term};
    simplifyTogether(views, 2);
    const TensorView& walked = views[1];
    int64_t count = 1, repeats = result.count();
    for (int axis = 0; axis < walked.rank; ++axis) {
        if (walked.strides[axis] == 0) continue;
        if (walked.strides[axis] != 1 || count > 1) return std::nullopt;
        count = walked.dims[axis];
        repeats = walked.count(axis + 1);
    }
    const bool whole =
        repeats == 1 ? count % kWidePack == 0 && isAligned(term.data) : repeats % kWidePack == 0;
    if (!whole || !isTunedType(term.type)) return std::nullopt;
    return PeriodicTerm{term, Divisor(repeats), Divisor(count)};
}

}  // namespace

std::optional<PackedFinish> packedFinish(const TensorView& result, const TensorView& sums,
                                         const TensorView& residual, const TensorView& bias) {
    const bool alike = !whyNotTuned(result) && isTunedType(sums.type) && result.isDenseInSomeOrder() &&
                       result.sameStrides(sums);
    const bool whole = result.count() % kWidePack == 0 && isAligned(result.data) && isAligned(sums.data);
    if (!alike || !whole || isSkippedByTest(RouteKind::Tuned)) return std::nullopt;
    const std::optional<PeriodicTerm> first = periodicTerm(residual, result),
                                      second = periodicTerm(bias, result);
    if (!first || !second) return std::nullopt;
    const double largest = sums.type == miopenHalf ? kLargestHalf : kLargestBFloat16;
    return PackedFinish{result, sums, *first, *second, float(largest)};
}

// A fusion takes a launch anyway, so its sums go to the result unless a term is still to be read there.
TensorView placeForSums(Call& call, const TensorView& result, const Operation& operation,
                        miopenDataType_t type, Layout layout) {
    const Fusion* const fusion = operation.fusion;
    if (!fusion) return placeForResult(call, result, operation.scaling, type, layout);
    if (operation.scaling.beta == 0) return placeForResult(call, result, {}, type, layout, {fusion->bias});
    return placeForResult(call, result, {}, type, layout, {fusion->residual, fusion->bias});
}

void finishSums(Call& call, const Convolution& summed, Scaling scaling, const Fusion* fusion,
                const TensorView& result) {
    if (fusion && fusion->finish) return fusion->finish(call, summed, scaling, *fusion, result);
    const OptionalRelu relu{fusion && fusion->relu, fusion && fusion->keepsNan};
    withReal(result.type,
             [&](auto zero) { finishSumsWith<decltype(zero)>(call, summed, scaling, fusion, result, relu); });
}

}  // namespace hipify_dnn::conv
