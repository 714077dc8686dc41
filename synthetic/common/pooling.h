// A pooling descriptor that frees itself, and its calls on tensors.
#pragma once

#include <cudnn.h>

#include "tensors.h"

struct Pooling {
    Pooling(cudnnPoolingMode_t mode, const Dims& window, const Dims& padding, const Dims& stride,
            cudnnNanPropagation_t nanOption = CUDNN_NOT_PROPAGATE_NAN) {
        CHECK(cudnnCreatePoolingDescriptor(&desc));
        CHECK(cudnnSetPoolingNdDescriptor(desc, mode, nanOption, int(window.size()), window.data(),
                                          padding.data(), stride.data()));
    }
    Pooling(const Pooling&) = delete;
    ~Pooling() { CHECK(cudnnDestroyPoolingDescriptor(desc)); }

    Dims outputDims(const Tensor& x) const {
        Dims dims(x.dims.size(), 1);
        CHECK(cudnnGetPoolingNdForwardOutputDim(desc, x.desc, int(dims.size()), dims.data()));
        return dims;
    }

    cudnnStatus_t forward(cudnnHandle_t handle, const Tensor& x, Tensor& y, double alpha = 1,
                          double beta = 0) const {
        return cudnnPoolingForward(handle, desc, y.scalar(alpha), x.desc, x.data, y.scalar(beta), y.desc,
                                   y.data);
    }

    cudnnStatus_t backward(cudnnHandle_t handle, const Tensor& y, const Tensor& dy, const Tensor& x,
                           Tensor& dx, double alpha = 1, double beta = 0) const {
        return cudnnPoolingBackward(handle, desc, dx.scalar(alpha), y.desc, y.data, dy.desc, dy.data, x.desc,
                                    x.data, dx.scalar(beta), dx.desc, dx.data);
    }

    cudnnPoolingDescriptor_t desc;
};

const cudnnPoolingMode_t kPoolingModes[] = {CUDNN_POOLING_MAX, CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING,
                                            CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING,
                                            CUDNN_POOLING_MAX_DETERMINISTIC};

inline std::string name(cudnnPoolingMode_t mode) {
    const char* names[] = {"max", "average-inclusive", "average-exclusive", "max-deterministic"};
    return names[mode];
}
