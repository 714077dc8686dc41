// The pooling descriptor, and the kernels that pool where MIOpen cannot.
#pragma once

#include <algorithm>

#include "../core/call.h"

struct hipifyDnnPoolingStruct {
    hipifyDnnPoolingMode_t mode = HIPIFY_DNN_POOLING_MAX;
    hipifyDnnNanPropagation_t nanOption = HIPIFY_DNN_NOT_PROPAGATE_NAN;
    int rank = 0;
    int window[hipify_dnn::kMaxRank] = {};
    int padding[hipify_dnn::kMaxRank] = {};
    int stride[hipify_dnn::kMaxRank] = {};

    bool isMax() const {
        return mode == HIPIFY_DNN_POOLING_MAX || mode == HIPIFY_DNN_POOLING_MAX_DETERMINISTIC;
    }

    // The axis counts from the first spatial one.
    int64_t paddedLength(const hipify_dnn::TensorView& input, int axis) const {
        return input.dims[2 + axis] + 2 * int64_t(padding[axis]);
    }

    // A negative padding cuts elements off both ends.
    bool crops() const {
        return std::any_of(padding, padding + rank, [](int length) { return length < 0; });
    }
};

namespace hipify_dnn {

using Pooling = hipifyDnnPoolingStruct;

// Refuses a descriptor that is null, was never set, or does not fit the rank of x.
const Pooling& poolingOver(hipifyDnnPoolingDescriptor_t descriptor, const TensorView& x);

// Each is one launch, for up to three spatial axes and any strides and types.
void poolForward(Call& call, const Pooling& pooling, const TensorView& x, const TensorView& y,
                 Scaling scaling);

// For each element of y, in dense NCHW order: the place in its plane of the element of x that gets the
// gradient, or UINT32_MAX. This is also the format of MIOpen's workspace in its image index mode.
uint32_t* findMaxima(Call& call, const Pooling& pooling, const TensorView& x, const TensorView& y);

// `maxima` is null for an average.
void poolBackward(Call& call, const Pooling& pooling, const TensorView& dy, const uint32_t* maxima,
                  const TensorView& dx, Scaling scaling);

}  // namespace hipify_dnn
