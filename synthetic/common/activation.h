// An activation descriptor that frees itself, and its two calls on tensors.
#pragma once

#include <cudnn.h>

#include "tensors.h"

struct Activation {
    // For swish, coef is its beta.
    Activation(cudnnActivationMode_t mode, double coef,
               cudnnNanPropagation_t nanOption = CUDNN_NOT_PROPAGATE_NAN) {
        CHECK(cudnnCreateActivationDescriptor(&desc));
        CHECK(cudnnSetActivationDescriptor(desc, mode, nanOption, coef));
        if (mode == CUDNN_ACTIVATION_SWISH) CHECK(cudnnSetActivationDescriptorSwishBeta(desc, coef));
    }
    Activation(const Activation&) = delete;
    ~Activation() { CHECK(cudnnDestroyActivationDescriptor(desc)); }

    cudnnStatus_t forward(cudnnHandle_t handle, const Tensor& x, Tensor& y, double alpha = 1,
                          double beta = 0) const {
        return cudnnActivationForward(handle, desc, y.scalar(alpha), x.desc, x.data, y.scalar(beta), y.desc,
                                      y.data);
    }

    cudnnStatus_t backward(cudnnHandle_t handle, const Tensor& y, const Tensor& dy, const Tensor& x,
                           Tensor& dx, double alpha = 1, double beta = 0) const {
        return cudnnActivationBackward(handle, desc, dx.scalar(alpha), y.desc, y.data, dy.desc, dy.data,
                                       x.desc, x.data, dx.scalar(beta), dx.desc, dx.data);
    }

    cudnnActivationDescriptor_t desc;
};

const cudnnActivationMode_t kActivationModes[] = {CUDNN_ACTIVATION_SIGMOID, CUDNN_ACTIVATION_RELU,
                                                  CUDNN_ACTIVATION_TANH,    CUDNN_ACTIVATION_CLIPPED_RELU,
                                                  CUDNN_ACTIVATION_ELU,     CUDNN_ACTIVATION_SWISH};

inline std::string name(cudnnActivationMode_t mode) {
    const char* names[] = {"sigmoid", "relu", "tanh", "clipped", "elu", "identity", "swish"};
    return names[mode];
}
