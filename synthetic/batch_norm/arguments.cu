// Derived descriptors, and arguments that are refused.
#include <cudnn.h>

#include "layer.h"

static void printDescriptor(const std::string& label, cudnnTensorDescriptor_t descriptor) {
    cudnnDataType_t type;
    int rank = 0, dims[5], strides[5];
    CHECK(cudnnGetTensorNdDescriptor(descriptor, 5, &type, &rank, dims, strides));
    printExact(label + " type", {type});
    printExact(label + " dims", {dims, dims + rank});
    printExact(label + " strides", {strides, strides + rank});
}

static void derive(cudnnDataType_t type, const Dims& dims, Layout layout) {
    const Tensor x(type, dims, layout);
    const std::string label = name(type) + " " + name(layout) + " rank " + std::to_string(dims.size());
    cudnnTensorDescriptor_t scale, statistics;
    CHECK(cudnnCreateTensorDescriptor(&scale));
    CHECK(cudnnCreateTensorDescriptor(&statistics));
    CHECK(cudnnDeriveBNTensorDescriptor(scale, x.desc, CUDNN_BATCHNORM_SPATIAL));
    printDescriptor(label + " spatial", scale);
    CHECK(cudnnDeriveBNTensorDescriptor(scale, x.desc, CUDNN_BATCHNORM_PER_ACTIVATION));
    printDescriptor(label + " per-activation", scale);
    CHECK(cudnnDeriveNormTensorDescriptor(scale, statistics, x.desc, CUDNN_NORM_PER_CHANNEL, 1));
    printDescriptor(label + " norm scale", scale);
    printDescriptor(label + " norm statistics", statistics);
    CHECK(cudnnDestroyTensorDescriptor(scale));
    CHECK(cudnnDestroyTensorDescriptor(statistics));
}

template <class Change>
static void attempt(cudnnHandle_t handle, const std::string& label, Change change) {
    Layer layer(handle, {CUDNN_DATA_FLOAT, {5, 4, 2, 3}});
    change(layer);
    printStatus(label + " inference", layer.infer());
    printStatus(label + " training", layer.train());
    printStatus(label + " backward", layer.backward());
}

int main() {
    derive(CUDNN_DATA_FLOAT, {5, 4, 2, 3}, Layout::NCHW);
    derive(CUDNN_DATA_HALF, {5, 4, 2, 3}, Layout::NHWC);
    derive(CUDNN_DATA_DOUBLE, {5, 4, 2, 3, 2}, Layout::NCHW);

    Handle handle;
    const Tensor shorter(CUDNN_DATA_FLOAT, {5, 4, 2, 2}), halves(CUDNN_DATA_HALF, {5, 4, 2, 3});
    const Tensor fewChannels(CUDNN_DATA_FLOAT, {1, 3, 1, 1}), halfScale(CUDNN_DATA_HALF, {1, 4, 1, 1});
    attempt(handle, "negative epsilon", [](Layer& layer) { layer.epsilon = -1e-3; });
    attempt(handle, "zero epsilon", [](Layer& layer) { layer.epsilon = 0; });
    attempt(handle, "no running mean", [](Layer& layer) { layer.runningMeanData = nullptr; });
    attempt(handle, "no saved mean", [](Layer& layer) { layer.savedMeanData = nullptr; });
    attempt(handle, "output of another shape",
            [&](Layer& layer) { layer.yDesc = layer.dxDesc = shorter.desc; });
    attempt(handle, "output of another type",
            [&](Layer& layer) { layer.yDesc = layer.dxDesc = halves.desc; });
    attempt(handle, "too few scales", [&](Layer& layer) { layer.parameterDesc = fewChannels.desc; });
    attempt(handle, "scales of another type", [&](Layer& layer) { layer.parameterDesc = halfScale.desc; });
}
