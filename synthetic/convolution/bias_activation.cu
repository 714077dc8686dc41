// y = activation(alpha1 * convolution + alpha2 * z + bias), with z apart from y and in its place.
#include "layer.h"

struct Fusion {
    cudnnActivationMode_t mode;
    double alpha1, alpha2;
    bool inPlace;
    double largestInput = 1;
};

static void printFusion(cudnnHandle_t handle, const std::string& label, cudnnDataType_t type, Layouts layouts,
                        Fusion fusion, const Shape& shape = usualShape()) {
    Layer layer(handle, type, shape, layouts);
    const Tensor bias(type, shape.bias(), Layout::NCHW, layer.random);
    for (Tensor* input : std::initializer_list<Tensor*>{&layer.x, &layer.w})
        input->write(layer.random.values(input->count, -fusion.largestInput, fusion.largestInput));
    Tensor& z = fusion.inPlace ? layer.y : layer.dy;
    z.write(fusion.alpha2 == 0 ? Values(z.count, NAN) : layer.random.values(z.count));

    cudnnActivationDescriptor_t activation;
    CHECK(cudnnCreateActivationDescriptor(&activation));
    CHECK(cudnnSetActivationDescriptor(activation, fusion.mode, CUDNN_NOT_PROPAGATE_NAN, 0));
    const cudnnConvolutionFwdAlgo_t algo = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM;
    size_t bytes = 0;
    CHECK(layer.workspaceSize(Pass::Forward, algo, &bytes));
    const Workspace workspace(bytes);
    const cudnnStatus_t status = cudnnConvolutionBiasActivationForward(
        handle, z.scalar(fusion.alpha1), layer.x.desc, layer.x.data, layer.w.desc, layer.w.data, layer.conv,
        algo, workspace.data, bytes, z.scalar(fusion.alpha2), z.desc, z.data, bias.desc, bias.data,
        activation, layer.y.desc, layer.y.data);
    if (status == CUDNN_STATUS_SUCCESS) {
        layer.y.print(label);
    } else {
        printStatus(label, status);
    }
    CHECK(cudnnDestroyActivationDescriptor(activation));
}

static void printFormat(cudnnHandle_t handle, cudnnDataType_t type, Layouts layouts) {
    const std::string label = name(type) + " " + name(layouts.x);
    printFusion(handle, label + " relu", type, layouts, {CUDNN_ACTIVATION_RELU, 1, 0, true});
    printFusion(handle, label + " residual", type, layouts, {CUDNN_ACTIVATION_RELU, 0.5, 2, false});
    printFusion(handle, label + " residual in place", type, layouts, {CUDNN_ACTIVATION_RELU, 1, 1, true});
    printFusion(handle, label + " identity", type, layouts, {CUDNN_ACTIVATION_IDENTITY, -2, 0.5, true});
}

int main() {
    Handle handle;
    printFormat(handle, CUDNN_DATA_FLOAT, {});
    printFormat(handle, CUDNN_DATA_FLOAT, kChannelsLast);
    printFormat(handle, CUDNN_DATA_HALF, {});
    printFormat(handle, CUDNN_DATA_HALF, kChannelsLast);
    printFormat(handle, CUDNN_DATA_DOUBLE, {});
    printFormat(handle, CUDNN_DATA_BFLOAT16, {});
    printFusion(handle, "strided", CUDNN_DATA_FLOAT, {Layout::NCHW, Layout::NCHW, Layout::Strided},
                {CUDNN_ACTIVATION_RELU, 1, 1, false});
    printFusion(handle, "half with huge sums", CUDNN_DATA_HALF, {},
                {CUDNN_ACTIVATION_RELU, 1.0 / 65536, 1, false, 400});
    printFusion(handle, "tanh", CUDNN_DATA_FLOAT, {}, {CUDNN_ACTIVATION_TANH, 1, 0, false});

    Shape flipped = usualShape();
    flipped.mode = CUDNN_CONVOLUTION;
    printFusion(handle, "flipped", CUDNN_DATA_FLOAT, {}, {CUDNN_ACTIVATION_RELU, 1, 1, false}, flipped);
    const Shape volume = {{2, 4, 4, 5, 6}, {4, 2, 2, 3, 2}, {0, 1, 1}, {1, 2, 1}, {2, 1, 1}, 2};
    printFusion(handle, "volume", CUDNN_DATA_FLOAT, {}, {CUDNN_ACTIVATION_RELU, 1, 1, false}, volume);
}
