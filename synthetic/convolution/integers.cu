// Quantized inference: int8 data and filters, summed in int32, then scaled to float or rounded and clamped to
// int8.
#include "layer.h"

static Values wholeNumbers(Random& random, size_t count) {
    Values values(count);
    for (double& value : values) value = random.between(-100, 100);
    return values;
}

// Sums of int8 values would not fit the digest's six digits, so each element is printed.
static void printOutput(const std::string& label, const Tensor& y) {
    const Values values = y.read();
    if (y.type == CUDNN_DATA_FLOAT) return print(label, y.type, values);
    printExact(label, std::vector<long long>(values.begin(), values.end()));
}

static void printOutputType(cudnnHandle_t handle, const std::string& label, cudnnDataType_t type) {
    const Shape shape = {{2, 4, 4, 3}, {8, 4, 3, 2}, {1, 0}, {1, 1}, {1, 1}};
    Random random(8);
    Tensor x(CUDNN_DATA_INT8, shape.x, Layout::NHWC), y(type, shape.y(), Layout::NHWC);
    Tensor bias(CUDNN_DATA_FLOAT, shape.bias(), Layout::NHWC);
    Filter w(CUDNN_DATA_INT8, shape.w, Layout::NHWC);
    x.write(wholeNumbers(random, x.count));
    w.write(wholeNumbers(random, w.count));
    bias.write(wholeNumbers(random, bias.count));
    const Convolution conv(shape, CUDNN_DATA_INT32);
    const cudnnConvolutionFwdAlgo_t algo = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM;
    size_t bytes = 0;
    CHECK(cudnnGetConvolutionForwardWorkspaceSize(handle, x.desc, w.desc, conv, y.desc, algo, &bytes));
    const Workspace workspace(bytes);

    const float scale = 1.0f / 256, one = 1, half = 0.5f, zero = 0;
    const auto forward = [&](const std::string& step, const float& alpha, const float& beta) {
        CHECK(cudnnConvolutionForward(handle, &alpha, x.desc, x.data, w.desc, w.data, conv, algo,
                                      workspace.data, bytes, &beta, y.desc, y.data));
        printOutput(label + step, y);
    };
    forward(" unscaled", one, zero);
    forward(" scaled", scale, zero);
    forward(" blended", scale, half);

    cudnnActivationDescriptor_t relu;
    CHECK(cudnnCreateActivationDescriptor(&relu));
    CHECK(cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_NOT_PROPAGATE_NAN, 0));
    CHECK(cudnnConvolutionBiasActivationForward(handle, &scale, x.desc, x.data, w.desc, w.data, conv, algo,
                                                workspace.data, bytes, &half, y.desc, y.data, bias.desc,
                                                bias.data, relu, y.desc, y.data));
    printOutput(label + " fused", y);
    CHECK(cudnnDestroyActivationDescriptor(relu));
}

int main() {
    Handle handle;
    printOutputType(handle, "to int8", CUDNN_DATA_INT8);
    printOutputType(handle, "to float", CUDNN_DATA_FLOAT);
}
