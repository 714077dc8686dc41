// The two softmax calls on tensors.
#pragma once

#include <cudnn.h>

#include "tensors.h"

struct Softmax {
    cudnnSoftmaxAlgorithm_t algorithm;
    cudnnSoftmaxMode_t mode;

    cudnnStatus_t forward(cudnnHandle_t handle, const Tensor& x, Tensor& y, double alpha = 1,
                          double beta = 0) const {
        return cudnnSoftmaxForward(handle, algorithm, mode, y.scalar(alpha), x.desc, x.data, y.scalar(beta),
                                   y.desc, y.data);
    }

    cudnnStatus_t backward(cudnnHandle_t handle, const Tensor& y, const Tensor& dy, Tensor& dx,
                           double alpha = 1, double beta = 0) const {
        return cudnnSoftmaxBackward(handle, algorithm, mode, dx.scalar(alpha), y.desc, y.data, dy.desc,
                                    dy.data, dx.scalar(beta), dx.desc, dx.data);
    }
};

const cudnnSoftmaxAlgorithm_t kSoftmaxAlgorithms[] = {CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_ACCURATE,
                                                      CUDNN_SOFTMAX_LOG};
const cudnnSoftmaxMode_t kSoftmaxModes[] = {CUDNN_SOFTMAX_MODE_INSTANCE, CUDNN_SOFTMAX_MODE_CHANNEL};

inline std::string name(const Softmax& softmax) {
    const char* algorithms[] = {"fast", "accurate", "log"};
    return algorithms[softmax.algorithm] +
           std::string(softmax.mode == CUDNN_SOFTMAX_MODE_CHANNEL ? " channel" : " instance");
}
