/* Cases in which a mere rename goes wrong, mostly without a word from MIOpen. */
#include <math.h>

#include "cases.h"

static const float one = 1, zero = 0;

static void channelsLast(void) {
    float *x = noise(24, 1), *y = noise(24, 2);
    cudnnTensorDescriptor_t desc;
    CHECK(cudnnCreateTensorDescriptor(&desc));
    CHECK(cudnnSetTensor4dDescriptor(desc, CUDNN_TENSOR_NHWC, CUDNN_DATA_FLOAT, 2, 3, 2, 2));
    /* PLN006 */
    CHECK(cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, &one, desc, x,
                              &zero, desc, y));
    CHECK(cudnnDestroyTensorDescriptor(desc));
    show("y", y, 24);
}

static void ignoredAlpha(void) {
    const float two = 2;
    float *x = noise(24, 1), *y = noise(24, 2);
    cudnnTensorDescriptor_t desc = nchw(1, 6, 2, 2);
    cudnnLRNDescriptor_t lrn;
    CHECK(cudnnCreateLRNDescriptor(&lrn));
    CHECK(cudnnSetLRNDescriptor(lrn, 3, 0.5, 0.75, 2));
    /* PLN003, maybe PLN014 */
    CHECK(cudnnLRNCrossChannelForward(handle, lrn, CUDNN_LRN_CROSS_CHANNEL_DIM1, &two, desc, x, &zero, desc,
                                      y));
    CHECK(cudnnDestroyLRNDescriptor(lrn));
    show("y", y, 24);
}

static void savedNumber(void) {
    const int modeFromFile = 1;
    float *x = noise(64, 1), *y = noise(16, 2);
    cudnnPoolingDescriptor_t pooling;
    /* PLN009 */
    const cudnnPoolingMode_t mode = (cudnnPoolingMode_t)modeFromFile;
    CHECK(cudnnCreatePoolingDescriptor(&pooling));
    CHECK(cudnnSetPooling2dDescriptor(pooling, mode, CUDNN_NOT_PROPAGATE_NAN, 3, 3, 1, 1, 2, 2));
    /* maybe PLN014 */
    CHECK(cudnnPoolingForward(handle, pooling, &one, nchw(2, 2, 4, 4), x, &zero, nchw(2, 2, 2, 2), y));
    CHECK(cudnnDestroyPoolingDescriptor(pooling));
    show("y", y, 16);
}

static void twoMaxima(void) {
    const cudnnPoolingMode_t mode = CUDNN_POOLING_MAX;
    /* PLN010 */
    const int isDeterministic = mode == CUDNN_POOLING_MAX_DETERMINISTIC;
    showNumber("deterministic", isDeterministic);
}

static void clearedNan(void) {
    const float values[] = {NAN, 1, -1, 2};
    float *x = upload(values, 4), *y = noise(4, 1);
    cudnnTensorDescriptor_t desc = nchw(1, 1, 2, 2);
    cudnnActivationDescriptor_t relu;
    CHECK(cudnnCreateActivationDescriptor(&relu));
    CHECK(cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_NOT_PROPAGATE_NAN, 0));
    CHECK(cudnnActivationForward(handle, relu, &one, desc, x, &zero, desc, y));
    CHECK(cudnnDestroyActivationDescriptor(relu));
    show("y", y, 4);
}

static void flippedFilter(void) {
    cudnnTensorDescriptor_t xDesc = nchw(2, 2, 4, 4), yDesc = nchw(2, 3, 2, 2);
    float *x = noise(64, 1), *w = noise(54, 2), *y = noise(24, 3);
    cudnnFilterDescriptor_t wDesc;
    cudnnConvolutionDescriptor_t conv;
    cudnnConvolutionFwdAlgoPerf_t best;
    int count;
    CHECK(cudnnCreateFilterDescriptor(&wDesc));
    CHECK(cudnnSetFilter4dDescriptor(wDesc, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 3, 2, 3, 3));
    CHECK(cudnnCreateConvolutionDescriptor(&conv));
    /* PLN014 */
    CHECK(cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION, CUDNN_DATA_FLOAT));
    CHECK(cudnnFindConvolutionForwardAlgorithm(handle, xDesc, wDesc, conv, yDesc, 1, &count, &best));
    /* maybe PLN004 */
    CHECK(cudnnConvolutionForward(handle, &one, xDesc, x, wDesc, w, conv, best.algo, reserve(best.memory),
                                  best.memory, &zero, yDesc, y));
    CHECK(cudnnDestroyConvolutionDescriptor(conv));
    CHECK(cudnnDestroyFilterDescriptor(wDesc));
    show("y", y, 24);
}

static void oddPlanes(void) {
    enum { kCount = 4 * 3 * 35 * 35 };
    const cudnnBatchNormMode_t mode = CUDNN_BATCHNORM_SPATIAL;
    cudnnTensorDescriptor_t desc = newTensor(), channels = nchw(1, 3, 1, 1);
    const float ones[] = {1, 1, 1};
    float *x = noise(kCount, 1), *dy = noise(kCount, 2), *dx = noise(kCount, 3), *scale = noise(3, 4);
    float *mean = noise(3, 5), *spread = upload(ones, 3), *dScale = noise(3, 6), *dShift = noise(3, 7);
    CHECK(cudnnSetTensor4dDescriptor(desc, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 4, 3, 35, 35));
    /* PLN014 */
    CHECK(cudnnBatchNormalizationBackward(handle, mode, &one, &zero, &one, &zero, desc, x, desc, dy, desc, dx,
                                          channels, scale, dScale, dShift, 1e-4, mean, spread));
    show("dshift", dShift, 3);
}

static void setGroups(cudnnConvolutionDescriptor_t conv) { CHECK(cudnnSetConvolutionGroupCount(conv, 2)); }

static void lostGroups(void) {
    cudnnConvolutionDescriptor_t conv;
    int groups;
    CHECK(cudnnCreateConvolutionDescriptor(&conv));
    setGroups(conv);
    CHECK(cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
    CHECK(cudnnGetConvolutionGroupCount(conv, &groups));
    CHECK(cudnnDestroyConvolutionDescriptor(conv));
    showNumber("groups", groups);
}

int main(int argc, char** argv) {
    RUN(channelsLast);
    RUN(ignoredAlpha);
    RUN(savedNumber);
    RUN(twoMaxima);
    RUN(clearedNan);
    RUN(flippedFilter);
    RUN(oddPlanes);
    RUN(lostGroups);
    return 0;
}
