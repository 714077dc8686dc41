// What cuDNN asks of two tensors of one call.
#pragma once

#include "tensor_view.h"

namespace hipify_dnn {

inline void requireSameType(const TensorView& first, const TensorView& second) {
    require(first.type == second.type, "the tensors' data types differ");
}

inline void requireAlike(const TensorView& first, const TensorView& second) {
    requireSameType(first, second);
    require(first.sameDims(second), "the tensors' dimensions differ");
}

inline void requireSameStridesIfInPlace(const TensorView& input, const TensorView& output) {
    require(input.data != output.data || input.sameStrides(output),
            "the call is in place, but the strides of input and output differ");
}

}  // namespace hipify_dnn
