// What cuDNN asks of two tensors of one call.
#pragma once

#include "tensor_view.h"

namespace hipify_dnn {

// Most of cuDNN's calls answer a mismatch with BAD_PARAM, and a few with NOT_SUPPORTED.
using Refusal = void (*)(const std::string& reason);

inline void requireSameType(const TensorView& first, const TensorView& second, Refusal refuse = badParam) {
    if (first.type != second.type) refuse("the tensors' data types differ");
}

inline void requireAlike(const TensorView& first, const TensorView& second, Refusal refuse = badParam) {
    requireSameType(first, second, refuse);
    if (!first.sameDims(second)) refuse("the tensors' dimensions differ");
}

// A view that must have x's type and lengths.
inline TensorView viewLike(const TensorView& x, miopenTensorDescriptor_t descriptor, const void* data,
                           const char* name, Refusal refuse = badParam) {
    const TensorView view = viewOf(descriptor, data, name);
    requireAlike(view, x, refuse);
    return view;
}

inline void requireSameStridesIfInPlace(const TensorView& input, const TensorView& output) {
    require(input.data != output.data || input.sameStrides(output),
            "the call is in place, but the strides of input and output differ");
}

}  // namespace hipify_dnn
