// Calls that cuDNN refuses and the bridge runs. With an argument, it prints the plain call that each equals.
#include "../../synthetic/common/activation.h"
#include "../../synthetic/convolution/layer.h"

static bool plain;

static void printAlgorithms(cudnnHandle_t handle) {
    const int counts[] = {CUDNN_CONVOLUTION_FWD_ALGO_COUNT, CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT,
                          CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT};
    Layer layer(handle, CUDNN_DATA_FLOAT, usualShape());
    for (Pass pass : kPasses) {
        for (int algo = 0; algo < counts[int(pass)]; ++algo) {
            for (size_t bytes : {0, 16}) {
                CHECK(plain ? layer.run(pass, 1, Workspace(1 << 20))
                            : layer.run(pass, algo, Workspace(bytes)));
                layer.output(pass).print("algorithm " + std::to_string(algo) + " in " +
                                         std::to_string(bytes) + " bytes " + name(pass));
            }
        }
    }
}

static void printLayouts(cudnnHandle_t handle, cudnnDataType_t type, Layouts layouts) {
    Layer(handle, type, usualShape(), plain ? Layouts{} : layouts)
        .printPasses(name(type) + " " + name(layouts.x) + "*" + name(layouts.w), 0.5, 2);
}

static void printRankThree(cudnnHandle_t handle, cudnnConvolutionMode_t mode) {
    const Shape row = {{2, 4, 1, 9}, {8, 4, 1, 3}, {0, 1}, {1, 2}, {1, 1}, 1, mode};
    const Shape line = {{2, 4, 9}, {8, 4, 3}, {1}, {2}, {1}, 1, mode};
    Layer l(handle, CUDNN_DATA_FLOAT, plain ? row : line);
    const std::string label = "rank 3 in mode " + std::to_string(mode);
    l.printPasses(label);

    const Tensor bias(l.x.type, (plain ? row : line).bias(), Layout::NCHW, l.random);
    const Activation relu(CUDNN_ACTIVATION_RELU, 0);
    CHECK(cudnnConvolutionBiasActivationForward(handle, l.x.scalar(2), l.x.desc, l.x.data, l.w.desc, l.w.data,
                                                l.conv, CUDNN_CONVOLUTION_FWD_ALGO_GEMM, nullptr, 0,
                                                l.x.scalar(3), l.dy.desc, l.dy.data, bias.desc, bias.data,
                                                relu.desc, l.y.desc, l.y.data));
    l.y.print(label + " fused");
}

int main(int argc, char**) {
    plain = argc > 1;
    Handle handle;
    printAlgorithms(handle);
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_DOUBLE}) {
        printLayouts(handle, type, {Layout::Strided, Layout::NCHW, Layout::Strided});
        printLayouts(handle, type, {Layout::NHWC, Layout::NCHW, Layout::NHWC});
        printLayouts(handle, type, {Layout::NCHW, Layout::NHWC, Layout::NCHW});
    }
    printRankThree(handle, CUDNN_CROSS_CORRELATION);
    printRankThree(handle, CUDNN_CONVOLUTION);
}
