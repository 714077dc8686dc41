// The softmax along the last axis of dense tensors, as a step of other families. It may run in place.
#pragma once

#include "call.h"

namespace hipify_dnn {

namespace detail {

// The arguments that the softmax entry points need for such a tensor.
struct Rows {
    Rows(Call& call, const TensorView& view)
        : one(view.type == miopenDouble ? static_cast<const void*>(&kWideOne) : &kOne) {
        const int64_t length = view.dims[view.rank - 1];
        descriptor = call.describe(view.reshaped({view.count() / length, length, 1, 1}));
    }

    // All bits of a double 0 are 0, so it serves as a float too.
    static constexpr double kWideOne = 1, kAnyZero = 0;

    const void* one;
    miopenTensorDescriptor_t descriptor;
};

}  // namespace detail

inline void softmaxOfRows(Call& call, const TensorView& x, const TensorView& y) {
    const detail::Rows rows(call, x);
    check(hipifyDnnSoftmaxForward(call.handle, HIPIFY_DNN_SOFTMAX_ACCURATE, HIPIFY_DNN_SOFTMAX_MODE_CHANNEL,
                                  rows.one, rows.descriptor, x.data, &rows.kAnyZero, rows.descriptor,
                                  y.data));
}

inline void softmaxOfRowsBackward(Call& call, const TensorView& y, const TensorView& dy,
                                  const TensorView& dx) {
    const detail::Rows rows(call, y);
    check(hipifyDnnSoftmaxBackward(call.handle, HIPIFY_DNN_SOFTMAX_ACCURATE, HIPIFY_DNN_SOFTMAX_MODE_CHANNEL,
                                   rows.one, rows.descriptor, y.data, rows.descriptor, dy.data,
                                   &rows.kAnyZero, rows.descriptor, dx.data));
}

}  // namespace hipify_dnn
