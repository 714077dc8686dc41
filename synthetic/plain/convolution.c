/* Convolutions and their descriptors, which need no edit or only the ones that --plain spells out. */
#include "cases.h"

static const float one = 1, zero = 0;

static void descriptors(void) {
    const int lengths[] = {4, 1, 3, 2, 2}, pads[] = {1, 0, 1}, steps[] = {1, 2, 1}, gaps[] = {1, 1, 2};
    int k, c, h, w, rank, groups, got[6], gotSteps[6], gotGaps[6];
    size_t bytes;
    cudnnDataType_t type;
    cudnnTensorFormat_t format;
    cudnnConvolutionMode_t mode;
    cudnnMathType_t math;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t conv;
    CHECK(cudnnCreateFilterDescriptor(&filter));
    CHECK(cudnnCreateConvolutionDescriptor(&conv));

    CHECK(cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_HALF, CUDNN_TENSOR_NCHW, 4, 1, 3, 2));
    CHECK(cudnnGetFilter4dDescriptor(filter, &type, &format, &k, &c, &h, &w));
    CHECK(cudnnGetFilterSizeInBytes(filter, &bytes));
    showNumber("filter",
               type == CUDNN_DATA_HALF && format == CUDNN_TENSOR_NCHW ? k * 1000 + c * 100 + h * 10 + w : 0);
    showNumber("filter bytes", (int)bytes);

    CHECK(cudnnSetConvolutionGroupCount(conv, 2));
    CHECK(cudnnSetConvolutionMathType(conv, CUDNN_TENSOR_OP_MATH));
    CHECK(cudnnSetConvolution2dDescriptor(conv, 1, 0, 2, 1, 1, 3, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
    CHECK(cudnnGetConvolution2dDescriptor(conv, &got[0], &got[1], &got[2], &got[3], &got[4], &got[5], &mode,
                                          &type));
    CHECK(cudnnGetConvolutionGroupCount(conv, &groups));
    CHECK(cudnnGetConvolutionMathType(conv, &math));
    for (int i = 0; i < 6; ++i) showNumber("2-D setting", got[i]);
    showNumber("groups survive", groups);
    showNumber("modes",
               mode == CUDNN_CROSS_CORRELATION && type == CUDNN_DATA_FLOAT && math == CUDNN_TENSOR_OP_MATH);

    const int inputLengths[] = {2, 2, 5, 6, 7};
    cudnnTensorDescriptor_t x;
    CHECK(cudnnCreateTensorDescriptor(&x));
    CHECK(cudnnSetTensorNdDescriptorEx(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 5, inputLengths));
    CHECK(cudnnSetFilterNdDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 5, lengths));
    got[3] = -1;
    CHECK(cudnnGetFilterNdDescriptor(filter, 3, &type, &format, &rank, got));
    showNumber("three of five lengths", rank * 1000 + got[0] * 100 + got[2] * 10 + got[3]);
    CHECK(cudnnSetConvolutionNdDescriptor(conv, 3, pads, steps, gaps, CUDNN_CROSS_CORRELATION,
                                          CUDNN_DATA_FLOAT));
    CHECK(cudnnGetConvolutionNdDescriptor(conv, 6, &rank, got, gotSteps, gotGaps, &mode, &type));
    showNumber("3-D settings", rank * 1000 + got[2] * 100 + gotSteps[1] * 10 + gotGaps[2]);
    CHECK(cudnnGetConvolutionNdForwardOutputDim(conv, x, filter, 5, got));
    for (int i = 0; i < 5; ++i) showNumber("3-D output", got[i]);

    CHECK(cudnnDestroyTensorDescriptor(x));
    CHECK(cudnnDestroyFilterDescriptor(filter));
    CHECK(cudnnDestroyConvolutionDescriptor(conv));
}

static cudnnFilterDescriptor_t wDesc;
static cudnnConvolutionDescriptor_t convDesc;

static void createLayer(void) {
    CHECK(cudnnCreateFilterDescriptor(&wDesc));
    CHECK(cudnnSetFilter4dDescriptor(wDesc, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 3, 2, 3, 3));
    CHECK(cudnnCreateConvolutionDescriptor(&convDesc));
    CHECK(cudnnSetConvolution2dDescriptor(convDesc, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION,
                                          CUDNN_DATA_FLOAT));
}

static void searched(void) {
    cudnnTensorDescriptor_t xDesc = nchw(2, 2, 4, 4), biasDesc = nchw(1, 3, 1, 1);
    float *x = noise(64, 1), *w = noise(54, 2), *y = noise(24, 3), *dy = noise(24, 4), *bias = noise(3, 5);
    float *dx = noise(64, 6), *dw = noise(54, 7);
    int n, c, h, width, count;
    size_t bytes;
    CHECK(cudnnGetConvolution2dForwardOutputDim(convDesc, xDesc, wDesc, &n, &c, &h, &width));
    cudnnTensorDescriptor_t yDesc = nchw(n, c, h, width);

    cudnnConvolutionFwdAlgo_t algo;
#if CUDNN_MAJOR < 8
    CHECK(cudnnGetConvolutionForwardAlgorithm(handle, xDesc, wDesc, convDesc, yDesc,
                                              CUDNN_CONVOLUTION_FWD_PREFER_FASTEST, 0, &algo));
#else
    cudnnConvolutionFwdAlgoPerf_t forward[CUDNN_CONVOLUTION_FWD_ALGO_COUNT];
    CHECK(cudnnGetConvolutionForwardAlgorithm_v7(handle, xDesc, wDesc, convDesc, yDesc,
                                                 CUDNN_CONVOLUTION_FWD_ALGO_COUNT, &count, forward));
    CHECK(forward[0].status);
    algo = forward[0].algo;
#endif
    CHECK(cudnnGetConvolutionForwardWorkspaceSize(handle, xDesc, wDesc, convDesc, yDesc, algo, &bytes));
    /* maybe PLN004 */
    CHECK(cudnnConvolutionForward(handle, &one, xDesc, x, wDesc, w, convDesc, algo, reserve(bytes), bytes,
                                  &zero, yDesc, y));
    CHECK(cudnnAddTensor(handle, &one, biasDesc, bias, &one, yDesc, y));
    show("y", y, 24);

    cudnnActivationDescriptor_t relu;
    CHECK(cudnnCreateActivationDescriptor(&relu));
    CHECK(cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_PROPAGATE_NAN, 0));
    /* maybe PLN004 */
    CHECK(cudnnConvolutionBiasActivationForward(handle, &one, xDesc, x, wDesc, w, convDesc, algo,
                                                reserve(bytes), bytes, &zero, yDesc, y, biasDesc, bias, relu,
                                                yDesc, y));
    CHECK(cudnnDestroyActivationDescriptor(relu));
    show("activated", y, 24);

    cudnnConvolutionBwdDataAlgoPerf_t data;
    CHECK(cudnnFindConvolutionBackwardDataAlgorithm(handle, wDesc, yDesc, convDesc, xDesc, 1, &count, &data));
    /* maybe PLN004 */
    CHECK(cudnnConvolutionBackwardData(handle, &one, wDesc, w, yDesc, dy, convDesc, data.algo,
                                       reserve(data.memory), data.memory, &zero, xDesc, dx));
    show("dx", dx, 64);

    cudnnConvolutionBwdFilterAlgoPerf_t weights;
    void* space = reserve(1 << 20);
    CHECK(cudnnFindConvolutionBackwardFilterAlgorithmEx(handle, xDesc, x, yDesc, dy, convDesc, wDesc, dw, 1,
                                                        &count, &weights, space, 1 << 20));
    /* maybe PLN004 */
    CHECK(cudnnConvolutionBackwardFilter(handle, &one, xDesc, x, yDesc, dy, convDesc, weights.algo, space,
                                         1 << 20, &zero, wDesc, dw));
    show("dw", dw, 54);
    CHECK(cudnnConvolutionBackwardBias(handle, &one, yDesc, dy, &zero, biasDesc, bias));
    show("db", bias, 3);
}

/* The searches that the case above leaves out, on grouped tensors with their channels last. */
static void channelsLast(void) {
    float *x = noise(64, 1), *w = noise(36, 2), *y = noise(32, 3), *dx = noise(64, 4), *dw = noise(36, 5);
    const size_t bytes = 1 << 20;
    void* space = reserve(bytes);
    const int lengths[] = {4, 1, 3, 3};
    int count;
    cudnnTensorDescriptor_t in, out;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t conv;
    CHECK(cudnnCreateTensorDescriptor(&in));
    CHECK(cudnnCreateTensorDescriptor(&out));
    CHECK(cudnnCreateFilterDescriptor(&filter));
    CHECK(cudnnCreateConvolutionDescriptor(&conv));
    CHECK(cudnnSetTensor4dDescriptor(in, CUDNN_TENSOR_NHWC, CUDNN_DATA_FLOAT, 2, 2, 4, 4));
    CHECK(cudnnSetTensor4dDescriptorEx(out, CUDNN_DATA_FLOAT, 2, 4, 2, 2, 16, 1, 8, 4));
    CHECK(cudnnSetFilterNdDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NHWC, 4, lengths));
    CHECK(cudnnSetConvolution2dDescriptor(conv, 1, 1, 2, 2, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
    CHECK(cudnnSetConvolutionGroupCount(conv, 2));

    cudnnConvolutionFwdAlgoPerf_t forward;
    CHECK(cudnnFindConvolutionForwardAlgorithmEx(handle, in, x, filter, w, conv, out, y, 1, &count, &forward,
                                                 space, bytes));
    CHECK(cudnnConvolutionForward(handle, &one, in, x, filter, w, conv, forward.algo, space, bytes, &zero,
                                  out, y));
    show("y", y, 32);

    cudnnConvolutionBwdDataAlgo_t dataAlgo;
    cudnnConvolutionBwdFilterAlgo_t filterAlgo;
#if CUDNN_MAJOR < 8
    CHECK(cudnnGetConvolutionBackwardDataAlgorithm(handle, filter, out, conv, in,
                                                   CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE, 0, &dataAlgo));
    CHECK(cudnnGetConvolutionBackwardFilterAlgorithm(handle, in, out, conv, filter,
                                                     CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT,
                                                     bytes, &filterAlgo));
#else
    cudnnConvolutionBwdDataAlgoPerf_t data;
    cudnnConvolutionBwdFilterAlgoPerf_t weights;
    CHECK(cudnnFindConvolutionBackwardDataAlgorithmEx(handle, filter, w, out, y, conv, in, dx, 1, &count,
                                                      &data, space, bytes));
    dataAlgo = data.algo;
    CHECK(cudnnGetConvolutionBackwardFilterAlgorithm_v7(handle, in, out, conv, filter, 1, &count, &weights));
    CHECK(cudnnFindConvolutionBackwardFilterAlgorithm(handle, in, out, conv, filter, 1, &count, &weights));
    filterAlgo = weights.algo;
#endif
    size_t needed;
    CHECK(cudnnGetConvolutionBackwardDataWorkspaceSize(handle, filter, out, conv, in, dataAlgo, &needed));
    /* maybe PLN004 */
    CHECK(cudnnConvolutionBackwardData(handle, &one, filter, w, out, y, conv, dataAlgo, reserve(needed),
                                       needed, &zero, in, dx));
    CHECK(cudnnGetConvolutionBackwardFilterWorkspaceSize(handle, in, out, conv, filter, filterAlgo, &needed));
    /* maybe PLN004 */
    CHECK(cudnnConvolutionBackwardFilter(handle, &one, in, x, out, y, conv, filterAlgo, reserve(needed),
                                         needed, &zero, filter, dw));
    show("dx", dx, 64);
    show("dw", dw, 36);
    CHECK(cudnnDestroyTensorDescriptor(in));
    CHECK(cudnnDestroyTensorDescriptor(out));
    CHECK(cudnnDestroyFilterDescriptor(filter));
    CHECK(cudnnDestroyConvolutionDescriptor(conv));
}

static void fixedAlgorithms(void) {
    cudnnTensorDescriptor_t xDesc = nchw(2, 2, 4, 4), yDesc = nchw(2, 3, 2, 2);
    float *x = noise(64, 1), *w = noise(54, 2), *y = noise(24, 3), *dx = noise(64, 4), *dw = noise(54, 5);
    void* workspace = reserve(1 << 20);
    /* PLN004 */
    CHECK(cudnnConvolutionForward(handle, &one, xDesc, x, wDesc, w, convDesc,
                                  CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, NULL, 0, &zero, yDesc, y));
    show("y", y, 24);
    /* PLN004 */
    CHECK(cudnnConvolutionBackwardData(handle, &one, wDesc, w, yDesc, y, convDesc,
                                       CUDNN_CONVOLUTION_BWD_DATA_ALGO_0, workspace, 1 << 20, &zero, xDesc,
                                       dx));
    show("dx", dx, 64);
    /* PLN004 */
    CHECK(cudnnConvolutionBackwardFilter(handle, &one, xDesc, x, yDesc, y, convDesc,
                                         CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0, workspace, 1 << 20, &zero,
                                         wDesc, dw));
    show("dw", dw, 54);
}

static void accumulated(void) {
    cudnnTensorDescriptor_t xDesc = nchw(2, 2, 4, 4), yDesc = nchw(2, 3, 2, 2);
    float *w = noise(54, 2), *dy = noise(24, 3), *dx = noise(64, 4);
    cudnnConvolutionBwdDataAlgoPerf_t best;
    int count;
    CHECK(
        cudnnGetConvolutionBackwardDataAlgorithm_v7(handle, wDesc, yDesc, convDesc, xDesc, 1, &count, &best));
    /* PLN003, maybe PLN004 */
    CHECK(cudnnConvolutionBackwardData(handle, &one, wDesc, w, yDesc, dy, convDesc, best.algo,
                                       reserve(best.memory), best.memory, &one, xDesc, dx));
    show("dx", dx, 64);
}

int main(int argc, char** argv) {
    createLayer();
    RUN(descriptors);
    RUN(searched);
    RUN(channelsLast);
    RUN(fixedAlgorithms);
    RUN(accumulated);
    return 0;
}
