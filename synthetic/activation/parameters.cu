// What the activation descriptor remembers, and which arguments are refused.
#include <cudnn.h>

#include "../common/activation.h"

void printDescriptor(const std::string& label, cudnnActivationDescriptor_t desc) {
    cudnnActivationMode_t mode;
    cudnnNanPropagation_t nanOption;
    double coef = 0, swishBeta = 0;
    CHECK(cudnnGetActivationDescriptor(desc, &mode, &nanOption, &coef));
    CHECK(cudnnGetActivationDescriptorSwishBeta(desc, &swishBeta));
    print(label, CUDNN_DATA_DOUBLE, {double(mode), double(nanOption), coef, swishBeta});
}

void descriptor() {
    cudnnActivationDescriptor_t desc;
    CHECK(cudnnCreateActivationDescriptor(&desc));
    CHECK(cudnnSetActivationDescriptor(desc, CUDNN_ACTIVATION_SWISH, CUDNN_PROPAGATE_NAN, 0.1));
    printDescriptor("swish", desc);
    CHECK(cudnnSetActivationDescriptorSwishBeta(desc, 1.7));
    printDescriptor("swish with beta", desc);
    CHECK(cudnnSetActivationDescriptor(desc, CUDNN_ACTIVATION_ELU, CUDNN_NOT_PROPAGATE_NAN, 0.3));
    printDescriptor("set again", desc);
    printStatus("unknown mode",
                cudnnSetActivationDescriptor(desc, cudnnActivationMode_t(7), CUDNN_PROPAGATE_NAN, 0));
    CHECK(cudnnDestroyActivationDescriptor(desc));
    printStatus("destroy null", cudnnDestroyActivationDescriptor(nullptr));
}

void refusals(cudnnHandle_t handle) {
    Random random(1);
    const Dims dims = {2, 3, 2, 2};
    const Activation relu(CUDNN_ACTIVATION_RELU, 0), identity(CUDNN_ACTIVATION_IDENTITY, 0);
    Tensor x(CUDNN_DATA_FLOAT, dims, Layout::NCHW, random), out(CUDNN_DATA_FLOAT, dims);
    Tensor reshaped(CUDNN_DATA_FLOAT, {2, 2, 3, 2}), half(CUDNN_DATA_HALF, dims);
    printStatus("identity forward", identity.forward(handle, x, out));
    printStatus("identity backward", identity.backward(handle, x, x, x, out));
    out.print("identity output");
    printStatus("forward, other shape", relu.forward(handle, x, reshaped));
    printStatus("forward, other type", relu.forward(handle, x, half));
    printStatus("backward, other shape", relu.backward(handle, x, x, x, reshaped));
    printStatus("backward, other type", relu.backward(handle, x, x, x, half));
    printStatus("forward, null x", cudnnActivationForward(handle, relu.desc, x.scalar(1), x.desc, nullptr,
                                                          x.scalar(0), out.desc, out.data));
    Tensor nhwc(CUDNN_DATA_FLOAT, dims, Layout::NHWC);
    printStatus("forward in place, other strides",
                cudnnActivationForward(handle, relu.desc, x.scalar(1), x.desc, x.data, x.scalar(0), nhwc.desc,
                                       x.data));
}

int main() {
    Handle handle;
    descriptor();
    refusals(handle);
}
