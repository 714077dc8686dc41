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

}  // namespace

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
