// The pooling descriptor, the two operations, and their routes.
#pragma once

#include <algorithm>

#include "../core/self_check.h"

struct hipifyDnnPoolingStruct {
    hipifyDnnPoolingMode_t mode = HIPIFY_DNN_POOLING_MAX;
    hipifyDnnNanPropagation_t nanOption = HIPIFY_DNN_NOT_PROPAGATE_NAN;
    int rank = 0;
    int window[hipify_dnn::kMaxRank] = {};
    int padding[hipify_dnn::kMaxRank] = {};
    int stride[hipify_dnn::kMaxRank] = {};
    // Only a graph's pooling can have more or less padding after the input than before.
    int morePaddingAfter[hipify_dnn::kMaxRank] = {};

    bool isMax() const {
        return mode == HIPIFY_DNN_POOLING_MAX || mode == HIPIFY_DNN_POOLING_MAX_DETERMINISTIC;
    }

    // The axis counts from the first spatial one.
    int64_t paddedLength(const hipify_dnn::TensorView& input, int axis) const {
        return input.dims[2 + axis] + 2 * int64_t(padding[axis]) + morePaddingAfter[axis];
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

// The window has up to three spatial axes.
struct PoolingForward {
    Pooling pooling;
    TensorView x, y;
    Scaling scaling;
    // If it has data, it gets each maximum's position within its window, in row-major order.
    TensorView indices = {};
};

// Only a maximum reads x, and only if it lacks the indices that the forward pass wrote.
struct PoolingBackward {
    Pooling pooling;
    TensorView x, dy, dx;
    Scaling scaling;
    TensorView indices = {};
};

// Each runs the first route that takes the problem.
void pool(Call& call, const PoolingForward& problem);
void unpool(Call& call, const PoolingBackward& problem);

const char* whyMiopenCannotPool(const PoolingForward& problem);
const char* whyMiopenCannotUnpool(const PoolingBackward& problem);
void poolByMiopen(Call& call, const PoolingForward& problem);
void unpoolByMiopen(Call& call, const PoolingBackward& problem);
Subject subjectOf(Call& call, PoolingForward& problem);
Allowance allowanceOf(Call& call, const PoolingForward& problem);
Subject subjectOf(Call& call, PoolingBackward& problem);
Allowance allowanceOf(Call& call, const PoolingBackward& problem);

const char* whyTunedCannotPool(const PoolingForward& problem);
const char* whyTunedCannotUnpool(const PoolingBackward& problem);
void poolByTuned(Call& call, const PoolingForward& problem);
void unpoolByTuned(Call& call, const PoolingBackward& problem);

// For any type and strides.
void poolByGeneral(Call& call, const PoolingForward& problem);
void unpoolByGeneral(Call& call, const PoolingBackward& problem);

}  // namespace hipify_dnn
