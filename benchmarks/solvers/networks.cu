// An ordinary cuDNN program. It chooses an algorithm for each layer on its input, and runs it once.
// The argument says how: v7, find, algo0 or algo1.
#include <cuda_runtime.h>
#include <cudnn.h>

#include <cstdio>
#include <iostream>
#include <string>

#include "layer.h"

#define CHECK(call) \
    if (cudnnStatus_t status = (call)) return status

static const float one = 1, zero = 0;
static cudnnHandle_t handle;
static cudnnTensorDescriptor_t xDesc, yDesc;
static cudnnFilterDescriptor_t wDesc;
static cudnnConvolutionDescriptor_t convDesc;
static std::string way;

struct Buffer {
    void* data = nullptr;
    explicit Buffer(size_t bytes) { cudaMalloc(&data, bytes); }
    ~Buffer() { cudaFree(data); }
};

// Takes the first result, or the fixed algorithm where the program asked for none.
template <class Perf>
static cudnnStatus_t choose(Perf& first) {
    if (way == "algo0" || way == "algo1") {
        first.algo = static_cast<decltype(first.algo)>(way == "algo1");
    } else {
        CHECK(first.status);
        CHECK(cudnnSetConvolutionMathType(convDesc, first.mathType));
    }
    std::printf("chose %d\n", int(first.algo));
    return CUDNN_STATUS_SUCCESS;
}

static cudnnStatus_t forward(void* x, void* w, void* y) {
    cudnnConvolutionFwdAlgoPerf_t perf[8] = {};
    int count = 0;
    size_t bytes = 0;
    if (way == "v7")
        CHECK(cudnnGetConvolutionForwardAlgorithm_v7(handle, xDesc, wDesc, convDesc, yDesc, 8, &count, perf));
    if (way == "find")
        CHECK(cudnnFindConvolutionForwardAlgorithm(handle, xDesc, wDesc, convDesc, yDesc, 8, &count, perf));
    CHECK(choose(perf[0]));
    CHECK(
        cudnnGetConvolutionForwardWorkspaceSize(handle, xDesc, wDesc, convDesc, yDesc, perf[0].algo, &bytes));
    Buffer workspace(bytes);
    return cudnnConvolutionForward(handle, &one, xDesc, x, wDesc, w, convDesc, perf[0].algo, workspace.data,
                                   bytes, &zero, yDesc, y);
}

static cudnnStatus_t backwardData(void* dx, void* w, void* dy) {
    cudnnConvolutionBwdDataAlgoPerf_t perf[6] = {};
    int count = 0;
    size_t bytes = 0;
    if (way == "v7")
        CHECK(cudnnGetConvolutionBackwardDataAlgorithm_v7(handle, wDesc, yDesc, convDesc, xDesc, 6, &count,
                                                          perf));
    if (way == "find")
        CHECK(cudnnFindConvolutionBackwardDataAlgorithm(handle, wDesc, yDesc, convDesc, xDesc, 6, &count,
                                                        perf));
    CHECK(choose(perf[0]));
    CHECK(cudnnGetConvolutionBackwardDataWorkspaceSize(handle, wDesc, yDesc, convDesc, xDesc, perf[0].algo,
                                                       &bytes));
    Buffer workspace(bytes);
    return cudnnConvolutionBackwardData(handle, &one, wDesc, w, yDesc, dy, convDesc, perf[0].algo,
                                        workspace.data, bytes, &zero, xDesc, dx);
}

static cudnnStatus_t backwardFilter(void* x, void* dw, void* dy) {
    cudnnConvolutionBwdFilterAlgoPerf_t perf[7] = {};
    int count = 0;
    size_t bytes = 0;
    if (way == "v7")
        CHECK(cudnnGetConvolutionBackwardFilterAlgorithm_v7(handle, xDesc, yDesc, convDesc, wDesc, 7, &count,
                                                            perf));
    if (way == "find")
        CHECK(cudnnFindConvolutionBackwardFilterAlgorithm(handle, xDesc, yDesc, convDesc, wDesc, 7, &count,
                                                          perf));
    CHECK(choose(perf[0]));
    CHECK(cudnnGetConvolutionBackwardFilterWorkspaceSize(handle, xDesc, yDesc, convDesc, wDesc, perf[0].algo,
                                                         &bytes));
    Buffer workspace(bytes);
    return cudnnConvolutionBackwardFilter(handle, &one, xDesc, x, yDesc, dy, convDesc, perf[0].algo,
                                          workspace.data, bytes, &zero, wDesc, dw);
}

static cudnnStatus_t convolve(const Layer& l) {
    const cudnnDataType_t type = l.type == "float"  ? CUDNN_DATA_FLOAT
                                 : l.type == "half" ? CUDNN_DATA_HALF
                                                    : CUDNN_DATA_BFLOAT16;
    const cudnnTensorFormat_t format = l.layout == "NCHW" ? CUDNN_TENSOR_NCHW : CUDNN_TENSOR_NHWC;
    const int out = l.outputSize();
    CHECK(cudnnSetTensor4dDescriptor(xDesc, format, type, l.batch, l.channels, l.size, l.size));
    CHECK(cudnnSetTensor4dDescriptor(yDesc, format, type, l.batch, l.filters, out, out));
    CHECK(cudnnSetFilter4dDescriptor(wDesc, type, format, l.filters, l.channels / l.groups, l.window,
                                     l.window));
    CHECK(cudnnSetConvolution2dDescriptor(convDesc, l.pad(), l.pad(), l.stride, l.stride, 1, 1,
                                          CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
    CHECK(cudnnSetConvolutionGroupCount(convDesc, l.groups));
    CHECK(cudnnSetConvolutionMathType(convDesc,
                                      type == CUDNN_DATA_FLOAT ? CUDNN_DEFAULT_MATH : CUDNN_TENSOR_OP_MATH));
    const size_t element = type == CUDNN_DATA_FLOAT ? 4 : 2;
    Buffer x(element * l.batch * l.channels * l.size * l.size),
        w(element * l.filters * l.channels / l.groups * l.window * l.window),
        y(element * l.batch * l.filters * out * out);
    return (l.pass == "forward" ? forward
            : l.pass == "data"  ? backwardData
                                : backwardFilter)(x.data, w.data, y.data);
}

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    way = argv[1];
    CHECK(cudnnCreate(&handle));
    CHECK(cudnnCreateTensorDescriptor(&xDesc));
    CHECK(cudnnCreateTensorDescriptor(&yDesc));
    CHECK(cudnnCreateFilterDescriptor(&wDesc));
    CHECK(cudnnCreateConvolutionDescriptor(&convDesc));
    for (Layer l; std::cin >> l;) std::printf("done %d\n", int(convolve(l)));
    return cudnnDestroy(handle);
}
