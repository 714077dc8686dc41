// Reductions by the bridge's own kernels, for any strides and types. The same input gives the same bits.
#pragma once

#include "../core/call.h"

namespace hipify_dnn {

// to = alpha * reduction + beta * to, over the axes where `to` has length 1. The views have one rank.
void reduce(Call& call, hipifyDnnReduceTensorOp_t op, const TensorView& from, const TensorView& to,
            Scaling scaling);

inline void sumInto(Call& call, const TensorView& from, const TensorView& to, Scaling scaling = {}) {
    reduce(call, HIPIFY_DNN_REDUCE_TENSOR_ADD, from, to, scaling);
}

}  // namespace hipify_dnn
