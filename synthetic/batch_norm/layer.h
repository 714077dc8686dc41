// A batch normalization layer whose arguments are members, so that a program can vary any of them.
#pragma once

#include <cudnn.h>

#include "../common/tensors.h"

struct Setup {
    cudnnDataType_t type;
    Dims dims;
    cudnnBatchNormMode_t mode = CUDNN_BATCHNORM_SPATIAL;
    Layout xLayout = Layout::NCHW, yLayout = xLayout, dxLayout = xLayout;

    cudnnDataType_t parameterType() const { return type == CUDNN_DATA_DOUBLE ? type : CUDNN_DATA_FLOAT; }

    Dims parameterDims() const {
        Dims lengths = mode == CUDNN_BATCHNORM_PER_ACTIVATION ? dims : Dims(dims.size(), 1);
        lengths[0] = 1;
        lengths[1] = dims[1];
        return lengths;
    }

    std::string label() const {
        const char* modes[] = {"per-activation", "spatial", "persistent"};
        std::string text = name(type) + " " + modes[mode];
        for (size_t axis = 0; axis < dims.size(); ++axis)
            text += (axis ? "x" : " ") + std::to_string(dims[axis]);
        return text + " " + name(xLayout) + "/" + name(yLayout) + "/" + name(dxLayout);
    }
};

struct Layer : Setup {
    Layer(cudnnHandle_t handle, const Setup& setup, uint64_t seed = 1)
        : Setup(setup), handle(handle), random(seed) {}

    cudnnStatus_t train() {
        return cudnnBatchNormalizationForwardTraining(handle, mode, x.scalar(alpha), x.scalar(beta), x.desc,
                                                      x.data, yDesc, yData, parameterDesc, scaleData,
                                                      bias.data, factor, runningMeanData, runningVarianceData,
                                                      epsilon, savedMeanData, savedInverseData);
    }

    cudnnStatus_t infer() {
        return cudnnBatchNormalizationForwardInference(
            handle, mode, x.scalar(alpha), x.scalar(beta), x.desc, x.data, yDesc, yData, parameterDesc,
            scaleData, bias.data, runningMeanData, runningVarianceData, epsilon);
    }

    cudnnStatus_t backward() {
        return cudnnBatchNormalizationBackward(
            handle, mode, x.scalar(alpha), x.scalar(beta), x.scalar(parameterAlpha), x.scalar(parameterBeta),
            x.desc, x.data, dy.desc, dy.data, dxDesc, dxData, parameterDesc, scaleData, dScaleData, dBiasData,
            epsilon, savedMeanData, savedInverseData);
    }

    void dropSavedStatistics() { savedMeanData = savedInverseData = nullptr; }
    void dropRunningStatistics() { runningMeanData = runningVarianceData = nullptr; }

    // Statistics and gradients of 16-bit data are floats, but are only as exact as the data.
    void printParameter(const std::string& label, const Tensor& tensor) const {
        print(label, type, tensor.read());
    }

    void printTraining(const std::string& label) const {
        y.print(label + " y");
        if (runningMeanData) printParameter(label + " running mean", runningMean);
        if (runningMeanData) printParameter(label + " running variance", runningVariance);
        if (savedMeanData) printParameter(label + " saved mean", savedMean);
        if (savedMeanData) printParameter(label + " saved inverse deviation", savedInverse);
    }

    void printGradients(const std::string& label) const {
        dx.print(label + " dx");
        printParameter(label + " dscale", dScale);
        printParameter(label + " dbias", dBias);
    }

    void trainAndPrint(const std::string& label) {
        if (CHECK(train())) printTraining(label);
        if (CHECK(backward())) printGradients(label);
    }

    void inferAndPrint(const std::string& label) {
        if (CHECK(infer())) y.print(label + " inference");
    }

    Tensor parameter(double low = -1, double high = 1) {
        return Tensor(parameterType(), parameterDims(), Layout::NCHW, random, low, high);
    }

    cudnnHandle_t handle;
    Random random;
    Tensor x{type, dims, xLayout, random, -1, 2}, y{type, dims, yLayout, random};
    Tensor dy{type, dims, yLayout, random}, dx{type, dims, dxLayout, random};
    Tensor scale = parameter(0.5, 1.5), bias = parameter(), dScale = parameter(), dBias = parameter();
    Tensor runningMean = parameter(), runningVariance = parameter(0.5, 1.5);
    Tensor savedMean = parameter(), savedInverse = parameter();

    double alpha = 1, beta = 0, parameterAlpha = 1, parameterBeta = 0, factor = 0.25, epsilon = 1e-3;
    cudnnTensorDescriptor_t yDesc = y.desc, dxDesc = dx.desc, parameterDesc = scale.desc;
    void *yData = y.data, *dxData = dx.data;
    void *scaleData = scale.data, *dScaleData = dScale.data, *dBiasData = dBias.data;
    void *runningMeanData = runningMean.data, *runningVarianceData = runningVariance.data;
    void *savedMeanData = savedMean.data, *savedInverseData = savedInverse.data;
};
