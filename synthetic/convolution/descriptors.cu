// The convolution descriptor's setters and getters, output sizes, and what cuDNN refuses.
#include "layer.h"

static void printOptions(const std::string& label, cudnnConvolutionDescriptor_t conv) {
    int groups = -1;
    cudnnMathType_t math;
    cudnnReorderType_t reorder;
    CHECK(cudnnGetConvolutionGroupCount(conv, &groups));
    CHECK(cudnnGetConvolutionMathType(conv, &math));
    CHECK(cudnnGetConvolutionReorderType(conv, &reorder));
    printExact(label, {groups, math, reorder});
}

static void printGeometry(const std::string& label, cudnnConvolutionDescriptor_t conv, int requested) {
    int rank = -1, pads[4] = {-1, -1, -1, -1}, strides[4] = {-1, -1, -1, -1}, dilations[4] = {-1, -1, -1, -1};
    cudnnConvolutionMode_t mode;
    cudnnDataType_t type;
    CHECK(cudnnGetConvolutionNdDescriptor(conv, requested, &rank, pads, strides, dilations, &mode, &type));
    std::vector<long long> fields = {rank, mode, type};
    for (const int* values : {pads, strides, dilations}) fields.insert(fields.end(), values, values + 4);
    printExact(label, fields);
}

static cudnnStatus_t get2d(cudnnConvolutionDescriptor_t conv, std::vector<long long>* fields) {
    int padH, padW, strideH, strideW, dilationH, dilationW;
    cudnnConvolutionMode_t mode;
    cudnnDataType_t type;
    const cudnnStatus_t status = cudnnGetConvolution2dDescriptor(conv, &padH, &padW, &strideH, &strideW,
                                                                 &dilationH, &dilationW, &mode, &type);
    if (status == CUDNN_STATUS_SUCCESS)
        *fields = {padH, padW, strideH, strideW, dilationH, dilationW, mode, type};
    return status;
}

static void setAndGet() {
    cudnnConvolutionDescriptor_t conv;
    CHECK(cudnnCreateConvolutionDescriptor(&conv));
    printOptions("default options", conv);
    CHECK(cudnnSetConvolutionGroupCount(conv, 3));
    CHECK(cudnnSetConvolutionMathType(conv, CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION));
    CHECK(cudnnSetConvolutionReorderType(conv, CUDNN_NO_REORDER));
    CHECK(cudnnSetConvolution2dDescriptor(conv, 1, 2, 3, 4, 5, 6, CUDNN_CONVOLUTION, CUDNN_DATA_HALF));
    printOptions("options after the 2d setter", conv);
    std::vector<long long> fields;
    CHECK(get2d(conv, &fields));
    printExact("2d", fields);
    printGeometry("2d as nd", conv, 4);

    const int pads[] = {0, 1, 2}, strides[] = {3, 2, 1}, dilations[] = {2, 3, 4};
    CHECK(cudnnSetConvolutionNdDescriptor(conv, 3, pads, strides, dilations, CUDNN_CROSS_CORRELATION,
                                          CUDNN_DATA_DOUBLE));
    printOptions("options after the nd setter", conv);
    printGeometry("3d", conv, 3);
    printGeometry("part of 3d", conv, 2);
    printStatus("3d as 2d", get2d(conv, &fields));
    CHECK(cudnnDestroyConvolutionDescriptor(conv));
}

static void refuseSettings() {
    const Convolution conv(usualShape(), CUDNN_DATA_FLOAT);
    const cudnnConvolutionMode_t mode = CUDNN_CROSS_CORRELATION;
    const cudnnDataType_t type = CUDNN_DATA_FLOAT;
    const Dims ones(9, 1);
    printStatus("negative pad", cudnnSetConvolution2dDescriptor(conv, -1, 0, 1, 1, 1, 1, mode, type));
    printStatus("zero stride", cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 0, 1, 1, mode, type));
    printStatus("zero dilation", cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 0, 1, mode, type));
    for (int rank : {-1, 0, 1, 4, 6, 7, 9}) {
        printStatus(
            "rank " + std::to_string(rank),
            cudnnSetConvolutionNdDescriptor(conv, rank, ones.data(), ones.data(), ones.data(), mode, type));
    }
    printStatus("no groups", cudnnSetConvolutionGroupCount(conv, 0));
    printStatus("negative groups", cudnnSetConvolutionGroupCount(conv, -1));
    printStatus("null descriptor", cudnnSetConvolutionMathType(nullptr, CUDNN_DEFAULT_MATH));
    printStatus("destroy null", cudnnDestroyConvolutionDescriptor(nullptr));
}

static void printOutputDims(const std::string& label, const Shape& shape) {
    const Tensor x(CUDNN_DATA_FLOAT, shape.x);
    const Filter w(CUDNN_DATA_FLOAT, shape.w, Layout::NCHW);
    const Convolution conv(shape, CUDNN_DATA_FLOAT);
    Dims dims(shape.x.size());
    const auto report = [&](const std::string& call, cudnnStatus_t status) {
        printStatus(label + call + " status", status);
        if (status == CUDNN_STATUS_SUCCESS) printExact(label + call, {dims.begin(), dims.end()});
    };
    report(" nd", cudnnGetConvolutionNdForwardOutputDim(conv, x.desc, w.desc, int(dims.size()), dims.data()));
    if (dims.size() != 4) return;
    report(" 2d", cudnnGetConvolution2dForwardOutputDim(conv, x.desc, w.desc, &dims[0], &dims[1], &dims[2],
                                                        &dims[3]));
}

static void refuseCalls() {
    Handle handle;
    Layer l(handle, CUDNN_DATA_FLOAT, usualShape());
    const float one = 1, zero = 0;
    const auto forward = [&](const Tensor& x, const Filter& w, const Tensor& y, void* output) {
        return cudnnConvolutionForward(handle, &one, x.desc, x.data, w.desc, w.data, l.conv,
                                       CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, nullptr, 0, &zero, y.desc,
                                       output);
    };
    const Tensor tall(CUDNN_DATA_FLOAT, {2, 8, 8, 5}), thin(CUDNN_DATA_FLOAT, {2, 7, 7, 5});
    const Tensor few(CUDNN_DATA_FLOAT, {1, 8, 7, 5}), half(CUDNN_DATA_HALF, l.x.dims);
    printStatus("output too tall", forward(l.x, l.w, tall, tall.data));
    printStatus("output channels differ", forward(l.x, l.w, thin, thin.data));
    printStatus("batches differ", forward(l.x, l.w, few, few.data));
    printStatus("types differ", forward(half, l.w, l.y, l.y.data));
    printStatus("input channels differ",
                forward(l.x, Filter(CUDNN_DATA_FLOAT, {8, 3, 3, 2}, Layout::NCHW), l.y, l.y.data));
    printStatus("null output", forward(l.x, l.w, l.y, nullptr));
    size_t bytes;
    printStatus("algorithm out of range",
                l.workspaceSize(Pass::Forward, CUDNN_CONVOLUTION_FWD_ALGO_COUNT, &bytes));
    const Tensor db(CUDNN_DATA_FLOAT, {1, 7, 1, 1});
    printStatus("bias channels differ",
                cudnnConvolutionBackwardBias(handle, &one, l.dy.desc, l.dy.data, &zero, db.desc, db.data));
    printStatus("bias is no vector",
                cudnnConvolutionBackwardBias(handle, &one, l.dy.desc, l.dy.data, &zero, few.desc, few.data));
}

int main() {
    setAndGet();
    refuseSettings();
    printOutputDims("dilated", {{2, 4, 9, 8}, {8, 4, 3, 2}, {2, 1}, {2, 3}, {2, 1}});
    printOutputDims("grouped volume", {{2, 4, 4, 5, 6}, {4, 2, 2, 3, 2}, {0, 1, 1}, {1, 2, 1}, {2, 1, 1}, 2});
    printOutputDims("filter too large", {{2, 4, 2, 8}, {8, 4, 5, 2}, {0, 0}, {1, 1}, {1, 1}});
    printOutputDims("filter too large for a stride", {{2, 4, 2, 8}, {8, 4, 3, 2}, {0, 0}, {2, 2}, {1, 1}});
    printOutputDims("channels differ", {{2, 4, 9, 8}, {8, 3, 3, 2}, {0, 0}, {1, 1}, {1, 1}});
    printOutputDims("groups not set", {{2, 4, 9, 8}, {8, 2, 3, 2}, {0, 0}, {1, 1}, {1, 1}});
    refuseCalls();
}
