// A dropout descriptor with its generator states, and what can be said of a mask on any vendor.
#pragma once

#include <cudnn.h>

#include "tensors.h"

using Mask = std::vector<bool>;

inline size_t dropoutStatesSize(cudnnHandle_t handle) {
    size_t bytes = 0;
    CHECK(cudnnDropoutGetStatesSize(handle, &bytes));
    return bytes;
}

inline size_t dropoutReserveSize(const Tensor& x) {
    size_t bytes = 0;
    CHECK(cudnnDropoutGetReserveSpaceSize(x.desc, &bytes));
    return bytes;
}

struct Dropout {
    Dropout(cudnnHandle_t handle, float rate, unsigned long long seed)
        : handle(handle), states(dropoutStatesSize(handle)) {
        CHECK(cudnnCreateDropoutDescriptor(&desc));
        CHECK(cudnnSetDropoutDescriptor(desc, handle, rate, states.data, states.bytes, seed));
    }
    ~Dropout() { CHECK(cudnnDestroyDropoutDescriptor(desc)); }

    cudnnStatus_t forward(const Tensor& x, Tensor& y, const Workspace& reserve) const {
        return cudnnDropoutForward(handle, desc, x.desc, x.data, y.desc, y.data, reserve.data, reserve.bytes);
    }

    cudnnStatus_t backward(const Tensor& dy, Tensor& dx, const Workspace& reserve) const {
        return cudnnDropoutBackward(handle, desc, dy.desc, dy.data, dx.desc, dx.data, reserve.data,
                                    reserve.bytes);
    }

    const cudnnHandle_t handle;
    Workspace states;
    cudnnDropoutDescriptor_t desc;
};

// Which elements survived, given that the input held no zero.
inline Mask keptIn(const Tensor& output) {
    Mask kept;
    for (double value : output.read()) kept.push_back(value != 0);
    return kept;
}

// Whether the share of true elements is within five standard deviations of a probability.
inline bool shareIsNear(const Mask& mask, double probability) {
    const double count = double(mask.size()), found = double(std::count(mask.begin(), mask.end(), true));
    return std::fabs(found - probability * count) <= 5 * std::sqrt(count * probability * (1 - probability));
}

// Whether every element of the output is zero where the mask drops it, and input / (1 - rate) elsewhere.
inline bool followsMask(const Values& input, const Tensor& output, const Mask& kept, float rate) {
    const double tolerance =
        output.type == CUDNN_DATA_FLOAT || output.type == CUDNN_DATA_DOUBLE ? 1e-6 : 1e-2;
    const Values found = output.read();
    for (size_t i = 0; i < found.size(); ++i) {
        const double expected = kept[i] ? input[i] / (1 - double(rate)) : 0;
        if (!(std::fabs(found[i] - expected) <= tolerance * std::fabs(expected))) return false;
    }
    return true;
}
