// A normalization window with the tensors of both directions, for LRN and divisive normalization.
#pragma once

#include <cudnn.h>

#include "../common/tensors.h"

struct Setup {
    cudnnDataType_t type;
    Dims dims;
    unsigned window = 5;
    Layout layout = Layout::NCHW;

    std::string label() const {
        std::string text = name(type) + " " + name(layout);
        for (size_t axis = 0; axis < dims.size(); ++axis)
            text += (axis ? "x" : " ") + std::to_string(dims[axis]);
        return text + " window " + std::to_string(window);
    }
};

struct Layer : Setup {
    Layer(cudnnHandle_t handle, const Setup& setup, uint64_t seed = 1)
        : Setup(setup), handle(handle), random(seed) {
        CHECK(cudnnCreateLRNDescriptor(&norm));
        CHECK(cudnnSetLRNDescriptor(norm, window, 1.5, 0.75, 2));
    }
    ~Layer() { CHECK(cudnnDestroyLRNDescriptor(norm)); }

    cudnnStatus_t forward() {
        return cudnnLRNCrossChannelForward(handle, norm, CUDNN_LRN_CROSS_CHANNEL_DIM1, x.scalar(alpha),
                                           x.desc, x.data, x.scalar(beta), yDesc, yData);
    }

    cudnnStatus_t backward() {
        return cudnnLRNCrossChannelBackward(handle, norm, CUDNN_LRN_CROSS_CHANNEL_DIM1, x.scalar(alpha),
                                            y.desc, y.data, dy.desc, dy.data, x.desc, x.data, x.scalar(beta),
                                            dxDesc, dxData);
    }

    cudnnStatus_t divide() {
        return cudnnDivisiveNormalizationForward(handle, norm, CUDNN_DIVNORM_PRECOMPUTED_MEANS,
                                                 x.scalar(alpha), x.desc, x.data, meansData, tempData,
                                                 temp2.data, x.scalar(beta), yDesc, yData);
    }

    cudnnStatus_t divideBackward() {
        return cudnnDivisiveNormalizationBackward(
            handle, norm, CUDNN_DIVNORM_PRECOMPUTED_MEANS, x.scalar(alpha), x.desc, x.data, meansData,
            dy.data, tempData, temp2.data, x.scalar(beta), dxDesc, dxData, dMeansData);
    }

    void dropMeans() { meansData = dMeansData = nullptr; }

    void runAcrossChannels(const std::string& label) {
        if (CHECK(forward())) y.print(label + " y");
        if (CHECK(backward())) dx.print(label + " dx");
    }

    void runDivisive(const std::string& label) {
        if (CHECK(divide())) y.print(label + " y");
        if (CHECK(divideBackward())) dx.print(label + " dx");
        if (dMeansData) dMeans.print(label + " dmeans");
    }

    Tensor tensor() { return Tensor(type, dims, layout, random, -2, 2); }

    cudnnHandle_t handle;
    Random random;
    Tensor x = tensor(), y = tensor(), dy = tensor(), dx = tensor();
    Tensor means = tensor(), dMeans = tensor(), temp = tensor(), temp2 = tensor();

    cudnnLRNDescriptor_t norm;
    double alpha = 1, beta = 0;
    cudnnTensorDescriptor_t yDesc = y.desc, dxDesc = dx.desc;
    void *yData = y.data, *dxData = dx.data, *meansData = means.data, *dMeansData = dMeans.data,
         *tempData = temp.data;
};
