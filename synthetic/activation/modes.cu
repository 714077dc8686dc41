// Every activation, forward and backward, in each type and layout, with scalars and in place.
#include <cudnn.h>

#include "../common/activation.h"

const Dims kDims = {2, 3, 2, 2};

void bothWays(cudnnHandle_t handle, const Activation& activation, const std::string& label,
              cudnnDataType_t type, const Dims& dims, Layout layout, double alpha = 1, double beta = 0) {
    Random random(1);
    Tensor x(type, dims, layout, random, -3, 3), dy(type, dims, layout, random);
    Tensor y(type, dims, layout), dx(type, dims, layout);
    if (beta != 0) {
        y.write(random.values(y.count));
        dx.write(random.values(dx.count));
    }
    CHECK(activation.forward(handle, x, y, alpha, beta));
    y.print(label + " y");
    CHECK(activation.forward(handle, x, y));
    CHECK(activation.backward(handle, y, dy, x, dx, alpha, beta));
    dx.print(label + " dx");
}

// As in Caffe and dlib: x is overwritten, so the backward call is given y in its place.
void inPlace(cudnnHandle_t handle, const Activation& activation, const std::string& label, double beta) {
    Random random(2);
    Tensor data(CUDNN_DATA_FLOAT, kDims, Layout::NCHW, random, -3, 3);
    Tensor gradient(CUDNN_DATA_FLOAT, kDims, Layout::NCHW, random);
    CHECK(activation.forward(handle, data, data, 1, beta));
    data.print(label + " y");
    CHECK(activation.backward(handle, data, gradient, data, gradient, 1, beta));
    gradient.print(label + " dx");
}

void acrossLayouts(cudnnHandle_t handle) {
    Random random(3);
    const Activation activation(CUDNN_ACTIVATION_TANH, 0);
    Tensor x(CUDNN_DATA_FLOAT, kDims, Layout::NCHW, random), y(CUDNN_DATA_FLOAT, kDims, Layout::NHWC);
    Tensor dy(CUDNN_DATA_FLOAT, kDims, Layout::NHWC, random), dx(CUDNN_DATA_FLOAT, kDims, Layout::NHWC);
    CHECK(activation.forward(handle, x, y));
    y.print("nchw to nhwc y");
    CHECK(activation.backward(handle, y, dy, x, dx));
    dx.print("nchw to nhwc dx");
}

// Each mode reads only one of x and y, and the other may be left out.
void oneOperand(cudnnHandle_t handle, cudnnActivationMode_t mode) {
    Random random(5);
    const bool fromY =
        mode == CUDNN_ACTIVATION_SIGMOID || mode == CUDNN_ACTIVATION_TANH || mode == CUDNN_ACTIVATION_ELU;
    const Activation activation(mode, 0.5);
    Tensor saved(CUDNN_DATA_FLOAT, kDims, Layout::NCHW, random), dx(CUDNN_DATA_FLOAT, kDims);
    Tensor dy(CUDNN_DATA_FLOAT, kDims, Layout::NCHW, random);
    CHECK(cudnnActivationBackward(handle, activation.desc, dx.scalar(1), fromY ? saved.desc : nullptr,
                                  fromY ? saved.data : nullptr, dy.desc, dy.data,
                                  fromY ? nullptr : saved.desc, fromY ? nullptr : saved.data, dx.scalar(0),
                                  dx.desc, dx.data));
    dx.print(name(mode) + " one operand dx");
}

void integers(cudnnHandle_t handle, cudnnActivationMode_t mode) {
    Tensor x(CUDNN_DATA_INT8, {1, 8, 1, 1}), y(CUDNN_DATA_INT8, x.dims);
    x.write({-3, -1, 0, 1, 2, 3, 100, -100});
    CHECK(Activation(mode, 2).forward(handle, x, y, 10));
    y.print(name(mode) + " int8 y");
}

// A slice of a larger buffer starts at an address that is not a multiple of 16.
void unaligned(cudnnHandle_t handle) {
    Random random(4);
    const Activation activation(CUDNN_ACTIVATION_SIGMOID, 0);
    const Tensor shape(CUDNN_DATA_FLOAT, kDims);
    Buffer buffer(CUDNN_DATA_FLOAT, random.values(shape.count + 2));
    float* slice = static_cast<float*>(buffer.data) + 1;
    CHECK(cudnnActivationForward(handle, activation.desc, shape.scalar(1), shape.desc, slice, shape.scalar(0),
                                 shape.desc, slice));
    buffer.print("unaligned slice");
}

int main() {
    Handle handle;
    for (cudnnActivationMode_t mode : kActivationModes) {
        const Activation activation(mode, 1.3);
        for (cudnnDataType_t type :
             {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE, CUDNN_DATA_BFLOAT16}) {
            const std::string label = name(mode) + " " + name(type);
            bothWays(handle, activation, label, type, kDims, Layout::NCHW);
            bothWays(handle, activation, label + " blended", type, kDims, Layout::Strided, 0.75, -0.5);
        }
        bothWays(handle, activation, name(mode) + " nhwc", CUDNN_DATA_FLOAT, kDims, Layout::NHWC);
        bothWays(handle, activation, name(mode) + " scaled", CUDNN_DATA_FLOAT, kDims, Layout::NCHW, 2);
        inPlace(handle, activation, name(mode) + " in place", 0);
        inPlace(handle, activation, name(mode) + " in place blended", 1);
        oneOperand(handle, mode);
        integers(handle, mode);
    }
    const Activation relu(CUDNN_ACTIVATION_RELU, 0, CUDNN_PROPAGATE_NAN);
    bothWays(handle, relu, "rank 3", CUDNN_DATA_FLOAT, {2, 3, 4}, Layout::NCHW);
    bothWays(handle, relu, "rank 5", CUDNN_DATA_FLOAT, {2, 3, 2, 1, 2}, Layout::NHWC);
    acrossLayouts(handle);
    unaligned(handle);
}
