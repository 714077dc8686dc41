// Reductions by the bridge's own kernel, for any strides and types. The same input gives the same bits.
#pragma once

#include "../core/call.h"

namespace hipify_dnn {

// Whether the result is one of the elements, and so has an index.
constexpr bool selectsOne(hipifyDnnReduceTensorOp_t op) {
    return op == HIPIFY_DNN_REDUCE_TENSOR_MIN || op == HIPIFY_DNN_REDUCE_TENSOR_MAX ||
           op == HIPIFY_DNN_REDUCE_TENSOR_AMAX;
}

// to = alpha * reduction + beta * to, over the axes where `to` has length 1. The views have one rank.
// `indices`, if not null, gets the place of each minimum or maximum among the elements reduced.
void reduce(Call& call, hipifyDnnReduceTensorOp_t op, const TensorView& from, const TensorView& to,
            Scaling scaling, bool propagateNan = true, uint32_t* indices = nullptr);

inline void sumInto(Call& call, const TensorView& from, const TensorView& to, Scaling scaling = {}) {
    reduce(call, HIPIFY_DNN_REDUCE_TENSOR_ADD, from, to, scaling);
}

}  // namespace hipify_dnn
