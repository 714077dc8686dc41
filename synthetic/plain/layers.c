/* Layers that need no edit or only the ones that --plain spells out. */
#include "cases.h"

static const float one = 1, zero = 0;

static void tensorOperations(void) {
    const int lengths[] = {2, 3, 2, 2}, strides[] = {12, 4, 2, 1};
    const float half = 0.5f;
    int rank, got[4], gotStrides[4];
    size_t bytes;
    cudnnDataType_t type;
    cudnnTensorDescriptor_t desc = newTensor(), sumDesc = nchw(1, 3, 1, 1), lastDesc;
    float *a = noise(24, 1), *b = noise(24, 2), *c = noise(24, 3), *sums = noise(3, 4);
    CHECK(cudnnSetTensorNdDescriptor(desc, CUDNN_DATA_FLOAT, 4, lengths, strides));
    CHECK(cudnnGetTensorNdDescriptor(desc, 4, &type, &rank, got, gotStrides));
    showNumber("shape", rank * 100 + got[1] * 10 + gotStrides[2]);

    cudnnOpTensorDescriptor_t product;
    cudnnOpTensorOp_t op;
    cudnnNanPropagation_t nan;
    CHECK(cudnnCreateOpTensorDescriptor(&product));
    CHECK(cudnnSetOpTensorDescriptor(product, CUDNN_OP_TENSOR_MUL, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN));
    CHECK(cudnnGetOpTensorDescriptor(product, &op, &type, &nan));
    showNumber("operation", op == CUDNN_OP_TENSOR_MUL && nan == CUDNN_PROPAGATE_NAN);
    /* maybe PLN003 */
    CHECK(cudnnSetTensor(handle, desc, c, &half));
    CHECK(cudnnOpTensor(handle, product, &one, desc, a, &half, desc, b, &half, desc, c));
    for (int pass = 0; pass < 2; ++pass) {
        op = pass ? CUDNN_OP_TENSOR_MUL : CUDNN_OP_TENSOR_ADD;
        CHECK(cudnnSetOpTensorDescriptor(product, op, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN));
        /* maybe PLN011 */
        CHECK(cudnnOpTensor(handle, product, &one, desc, a, &one, sumDesc, sums, &one, desc, c));
    }
    CHECK(cudnnDestroyOpTensorDescriptor(product));
    /* maybe PLN003 */
    CHECK(cudnnScaleTensor(handle, desc, c, &half));
    show("product", c, 24);
    CHECK(cudnnAddTensor(handle, &half, sumDesc, sums, &zero, desc, (float*)(c = (float*)reserve(96))));
    show("broadcast", c, 24);

    cudnnReduceTensorDescriptor_t sum;
    CHECK(cudnnCreateReduceTensorDescriptor(&sum));
    CHECK(cudnnSetReduceTensorDescriptor(sum, CUDNN_REDUCE_TENSOR_ADD, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN,
                                         CUDNN_REDUCE_TENSOR_NO_INDICES, CUDNN_32BIT_INDICES));
    CHECK(cudnnGetReductionWorkspaceSize(handle, sum, desc, sumDesc, &bytes));
    CHECK(
        cudnnReduceTensor(handle, sum, NULL, 0, reserve(bytes), bytes, &one, desc, a, &half, sumDesc, sums));
    CHECK(cudnnDestroyReduceTensorDescriptor(sum));
    show("sums", sums, 3);

    CHECK(cudnnCreateTensorDescriptor(&lastDesc));
    CHECK(cudnnSetTensor4dDescriptor(lastDesc, CUDNN_TENSOR_NHWC, CUDNN_DATA_FLOAT, 2, 3, 2, 2));
    CHECK(cudnnTransformTensor(handle, &one, desc, a, &zero, lastDesc, c));
    CHECK(cudnnDestroyTensorDescriptor(lastDesc));
    show("channels last", c, 24);
}

static void activate(const char* label, cudnnActivationMode_t mode, cudnnNanPropagation_t nan) {
    cudnnTensorDescriptor_t desc = nchw(2, 3, 2, 2);
    cudnnActivationDescriptor_t activation;
    float *x = noise(24, 1), *y = noise(24, 2), *dy = noise(24, 3), *dx = noise(24, 4);
    float alpha = 1, beta = 0;
    CHECK(cudnnCreateActivationDescriptor(&activation));
    /* maybe PLN011 */
    CHECK(cudnnSetActivationDescriptor(activation, mode, nan, 0.5));
    CHECK(cudnnActivationForward(handle, activation, &alpha, desc, x, &beta, desc, y));
    /* maybe PLN014 */
    CHECK(cudnnActivationBackward(handle, activation, &alpha, desc, y, desc, dy, desc, x, &beta, desc, dx));
    CHECK(cudnnDestroyActivationDescriptor(activation));
    show(label, y, 24);
    show(label, dx, 24);
}

static void activations(void) {
    cudnnActivationDescriptor_t elu;
    cudnnActivationMode_t mode;
    cudnnNanPropagation_t nan;
    double coef;
    CHECK(cudnnCreateActivationDescriptor(&elu));
    CHECK(cudnnSetActivationDescriptor(elu, CUDNN_ACTIVATION_ELU, CUDNN_NOT_PROPAGATE_NAN, 0.5));
    CHECK(cudnnGetActivationDescriptor(elu, &mode, &nan, &coef));
    CHECK(cudnnDestroyActivationDescriptor(elu));
    showNumber("settings", mode == CUDNN_ACTIVATION_ELU && nan == CUDNN_NOT_PROPAGATE_NAN && coef == 0.5);
    activate("sigmoid", CUDNN_ACTIVATION_SIGMOID, CUDNN_NOT_PROPAGATE_NAN);
    activate("tanh", CUDNN_ACTIVATION_TANH, CUDNN_NOT_PROPAGATE_NAN);
    activate("clipped", CUDNN_ACTIVATION_CLIPPED_RELU, CUDNN_NOT_PROPAGATE_NAN);
    activate("elu", CUDNN_ACTIVATION_ELU, CUDNN_NOT_PROPAGATE_NAN);
}

static void softmax(void) {
    cudnnTensorDescriptor_t desc = nchw(2, 3, 2, 2);
    float *x = noise(24, 1), *y = noise(24, 2), *dy = noise(24, 3), *dx = noise(24, 4);
    CHECK(cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_INSTANCE, &one, desc, x, &zero,
                              desc, y));
    CHECK(cudnnSoftmaxBackward(handle, CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_INSTANCE, &one, desc, y, desc,
                               dy, &one, desc, dx));
    show("y", y, 24);
    show("dx", dx, 24);
}

static void averagePooling(void) {
    const int window[] = {3, 3}, padding[] = {1, 1}, steps[] = {2, 2};
    int n, c, h, w, rank, got[4], gotPadding[4], gotSteps[4];
    cudnnPoolingMode_t mode;
    cudnnNanPropagation_t nan;
    cudnnTensorDescriptor_t xDesc = nchw(2, 2, 4, 4);
    cudnnPoolingDescriptor_t pooling;
    float *x = noise(64, 1), *y = noise(16, 2), *dy = noise(16, 3), *dx = noise(64, 4);
    CHECK(cudnnCreatePoolingDescriptor(&pooling));
    CHECK(cudnnSetPoolingNdDescriptor(pooling, CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING,
                                      CUDNN_PROPAGATE_NAN, 2, window, padding, steps));
    CHECK(cudnnGetPoolingNdDescriptor(pooling, 4, &mode, &nan, &rank, got, gotPadding, gotSteps));
    showNumber("window", rank * 1000 + got[1] * 100 + gotPadding[1] * 10 + gotSteps[1]);
    showNumber("modes", mode == CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING && nan == CUDNN_PROPAGATE_NAN);
    CHECK(cudnnGetPoolingNdForwardOutputDim(pooling, xDesc, 4, got));
    CHECK(cudnnGetPooling2dForwardOutputDim(pooling, xDesc, &n, &c, &h, &w));
    showNumber("output", got[0] * 1000 + got[1] * 100 + got[2] * 10 + got[3]);
    cudnnTensorDescriptor_t yDesc = nchw(n, c, h, w);
    /* maybe PLN014 */
    CHECK(cudnnPoolingForward(handle, pooling, &one, xDesc, x, &zero, yDesc, y));
    /* maybe PLN014 */
    CHECK(cudnnPoolingBackward(handle, pooling, &one, yDesc, y, yDesc, dy, xDesc, x, &zero, xDesc, dx));
    CHECK(cudnnDestroyPoolingDescriptor(pooling));
    show("y", y, 16);
    show("dx", dx, 64);
}

static void maxPooling(void) {
    cudnnTensorDescriptor_t xDesc = nchw(2, 2, 4, 4), yDesc = nchw(2, 2, 2, 2);
    cudnnPoolingDescriptor_t pooling;
    float *x = noise(64, 1), *y = noise(16, 2), *dy = noise(16, 3), *dx = noise(64, 4);
    CHECK(cudnnCreatePoolingDescriptor(&pooling));
    CHECK(cudnnSetPooling2dDescriptor(pooling, CUDNN_POOLING_MAX, CUDNN_NOT_PROPAGATE_NAN, 2, 2, 0, 0, 2, 2));
    cudnnPoolingMode_t mode;
    cudnnNanPropagation_t nan;
    int got[6];
    CHECK(cudnnGetPooling2dDescriptor(pooling, &mode, &nan, &got[0], &got[1], &got[2], &got[3], &got[4],
                                      &got[5]));
    showNumber("settings", mode == CUDNN_POOLING_MAX ? got[1] * 100 + got[3] * 10 + got[5] : 0);
    CHECK(cudnnPoolingForward(handle, pooling, &one, xDesc, x, &zero, yDesc, y));
    /* PLN005 */
    CHECK(cudnnPoolingBackward(handle, pooling, &one, yDesc, y, yDesc, dy, xDesc, x, &zero, xDesc, dx));
    CHECK(cudnnDestroyPoolingDescriptor(pooling));
    show("y", y, 16);
    show("dx", dx, 64);
}

static void responseNormalization(void) {
    cudnnTensorDescriptor_t desc = nchw(1, 6, 2, 2);
    cudnnLRNDescriptor_t lrn;
    unsigned window;
    double k;
    float *x = noise(24, 1), *y = noise(24, 2), *dy = noise(24, 3), *dx = noise(24, 4);
    CHECK(cudnnCreateLRNDescriptor(&lrn));
    CHECK(cudnnSetLRNDescriptor(lrn, 3, 0.5, 0.75, 2));
    CHECK(cudnnGetLRNDescriptor(lrn, &window, NULL, NULL, &k));
    showNumber("settings", (int)(window * 10 + k));
    /* maybe PLN014 */
    CHECK(cudnnLRNCrossChannelForward(handle, lrn, CUDNN_LRN_CROSS_CHANNEL_DIM1, &one, desc, x, &zero, desc,
                                      y));
    /* PLN005, maybe PLN014 */
    CHECK(cudnnLRNCrossChannelBackward(handle, lrn, CUDNN_LRN_CROSS_CHANNEL_DIM1, &one, desc, y, desc, dy,
                                       desc, x, &zero, desc, dx));
    CHECK(cudnnDestroyLRNDescriptor(lrn));
    show("y", y, 24);
    show("dx", dx, 24);
}

static void batchNorm(void) {
    const cudnnBatchNormMode_t mode = CUDNN_BATCHNORM_SPATIAL;
    cudnnTensorDescriptor_t desc = newTensor(), channels = newTensor();
    float *x = noise(48, 1), *y = noise(48, 2), *dy = noise(48, 3), *dx = noise(48, 4);
    float *scale = noise(3, 5), *shift = noise(3, 6), *mean = noise(3, 7), *variance = noise(3, 8);
    float *savedMean = noise(3, 9), *savedSpread = noise(3, 10), *dScale = noise(3, 11),
          *dShift = noise(3, 12);
    CHECK(cudnnSetTensor4dDescriptor(desc, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 4, 3, 2, 2));
    CHECK(cudnnDeriveBNTensorDescriptor(channels, desc, mode));
    /* maybe PLN015 */
    CHECK(cudnnBatchNormalizationForwardTraining(handle, mode, &one, &zero, desc, x, desc, y, channels, scale,
                                                 shift, 1, mean, variance, 1e-4, savedMean, savedSpread));
    show("trained", y, 48);
    /* maybe PLN014 */
    CHECK(cudnnBatchNormalizationBackward(handle, mode, &one, &zero, &one, &zero, desc, x, desc, dy, desc, dx,
                                          channels, scale, dScale, dShift, 1e-4, savedMean, savedSpread));
    show("dx", dx, 48);
    show("dscale", dScale, 3);
    CHECK(cudnnBatchNormalizationForwardInference(handle, mode, &one, &zero, desc, x, desc, y, channels,
                                                  scale, shift, mean, variance, 1e-4));
    show("inferred", y, 48);

    /* maybe PLN015 */
    CHECK(cudnnBatchNormalizationForwardTrainingEx(
        handle, mode, CUDNN_BATCHNORM_OPS_BN, &one, &zero, desc, dy, NULL, NULL, desc, y, channels, scale,
        shift, 1, mean, variance, 1e-4, savedMean, savedSpread, NULL, NULL, 0, NULL, 0));
    /* maybe PLN014 */
    CHECK(cudnnBatchNormalizationBackwardEx(handle, mode, CUDNN_BATCHNORM_OPS_BN, &one, &zero, &one, &zero,
                                            desc, dy, NULL, NULL, desc, x, NULL, NULL, desc, dx, channels,
                                            scale, shift, dScale, dShift, 1e-4, savedMean, savedSpread, NULL,
                                            NULL, 0, NULL, 0));
    show("Ex y", y, 48);
    show("Ex dx", dx, 48);

    const cudnnNormMode_t norm = CUDNN_NORM_PER_CHANNEL;
    cudnnTensorDescriptor_t statistics = newTensor();
    CHECK(cudnnDeriveNormTensorDescriptor(channels, statistics, desc, norm, 1));
    /* maybe PLN015 */
    CHECK(cudnnNormalizationForwardTraining(handle, norm, CUDNN_NORM_OPS_NORM, CUDNN_NORM_ALGO_STANDARD, &one,
                                            &zero, desc, x, channels, shift, scale, 0.5, statistics, mean,
                                            variance, 1e-4, savedMean, savedSpread, NULL, NULL, NULL, desc, y,
                                            NULL, 0, NULL, 0, 1));
    show("normalized", y, 48);
    /* maybe PLN014 */
    CHECK(cudnnNormalizationBackward(handle, norm, CUDNN_NORM_OPS_NORM, CUDNN_NORM_ALGO_STANDARD, &one, &zero,
                                     &one, &zero, desc, x, desc, y, desc, dy, NULL, NULL, desc, dx, channels,
                                     shift, scale, dScale, dShift, 1e-4, statistics, savedMean, savedSpread,
                                     NULL, NULL, 0, NULL, 0, 1));
    show("normalized dx", dx, 48);
    show("normalized dshift", dShift, 3);
    CHECK(cudnnNormalizationForwardInference(handle, norm, CUDNN_NORM_OPS_NORM, CUDNN_NORM_ALGO_STANDARD,
                                             &one, &zero, desc, x, channels, shift, scale, statistics, mean,
                                             variance, NULL, NULL, NULL, desc, y, 1e-4, 1));
    show("normalized by estimates", y, 48);
}

enum { kSteps = 3, kBatch = 2, kInputs = 3, kHidden = 2 };

static void lstm(void) {
    const int stateLengths[] = {1, kBatch, kHidden}, stateStrides[] = {kBatch * kHidden, kHidden, 1};
    const int weights = 4 * (kInputs + kHidden + 2) * kHidden, lengths[] = {kSteps, kSteps - 1};
    float *x = noise(18, 1), *y = noise(12, 2), *hx = noise(4, 3), *cx = noise(4, 4), *w = noise(weights, 5);
    float padding = 0;
    size_t workBytes, reserveBytes;
    cudnnRNNDescriptor_t rnn;
    cudnnDropoutDescriptor_t none;
    cudnnTensorDescriptor_t state;
    cudnnRNNDataDescriptor_t xDesc, yDesc;
    CHECK(cudnnCreateTensorDescriptor(&state));
    CHECK(cudnnSetTensorNdDescriptor(state, CUDNN_DATA_FLOAT, 3, stateLengths, stateStrides));
    CHECK(cudnnCreateRNNDataDescriptor(&xDesc));
    CHECK(cudnnCreateRNNDataDescriptor(&yDesc));
    CHECK(cudnnSetRNNDataDescriptor(xDesc, CUDNN_DATA_FLOAT, CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED,
                                    kSteps, kBatch, kInputs, lengths, &padding));
    CHECK(cudnnSetRNNDataDescriptor(yDesc, CUDNN_DATA_FLOAT, CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED,
                                    kSteps, kBatch, kHidden, lengths, &padding));
    CHECK(cudnnCreateDropoutDescriptor(&none));
    CHECK(cudnnSetDropoutDescriptor(none, handle, 0, NULL, 0, 0));
    CHECK(cudnnCreateRNNDescriptor(&rnn));
    int* deviceLengths = (int*)reserve(sizeof lengths);
    CHECK(cudaMemcpy(deviceLengths, lengths, sizeof lengths, cudaMemcpyHostToDevice));
    CHECK(cudnnSetRNNDescriptor_v8(rnn, CUDNN_RNN_ALGO_STANDARD, CUDNN_LSTM, CUDNN_RNN_DOUBLE_BIAS,
                                   CUDNN_UNIDIRECTIONAL, CUDNN_LINEAR_INPUT, CUDNN_DATA_FLOAT,
                                   CUDNN_DATA_FLOAT, CUDNN_DEFAULT_MATH, kInputs, kHidden, kHidden, 1, none,
                                   CUDNN_RNN_PADDED_IO_ENABLED));
    CHECK(cudnnGetRNNTempSpaceSizes(handle, rnn, CUDNN_FWD_MODE_INFERENCE, xDesc, &workBytes, &reserveBytes));
    void *work = reserve(workBytes), *saved = reserve(reserveBytes);
    /* PLN007, maybe PLN005 PLN014 */
    CHECK(cudnnRNNForward(handle, rnn, CUDNN_FWD_MODE_INFERENCE, deviceLengths, xDesc, x, yDesc, y, state, hx,
                          NULL, state, cx, NULL, weights * sizeof(float), w, workBytes, work, reserveBytes,
                          saved));
    show("y", y, 12);
    CHECK(cudnnDestroyRNNDataDescriptor(xDesc));
    CHECK(cudnnDestroyRNNDataDescriptor(yDesc));
    CHECK(cudnnDestroyRNNDescriptor(rnn));
    CHECK(cudnnDestroyDropoutDescriptor(none));
    CHECK(cudnnDestroyTensorDescriptor(state));
}

int main(int argc, char** argv) {
    RUN(tensorOperations);
    RUN(activations);
    RUN(softmax);
    RUN(averagePooling);
    RUN(maxPooling);
    RUN(responseNormalization);
    RUN(batchNorm);
    RUN(lstm);
    return 0;
}
