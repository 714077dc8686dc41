/* Dropout, both RNN APIs and CTC loss, which need no edit or only the ones that --plain spells out. */
#include "cases.h"

enum { kSteps = 3, kBatch = 2, kInputs = 3, kHidden = 2 };

static void dropout(void) {
    cudnnTensorDescriptor_t desc = nchw(2, 4, 4, 4);
    cudnnDropoutDescriptor_t drop;
    size_t stateBytes, maskBytes;
    float *x = noise(128, 1), *y = noise(128, 2), *dx = noise(128, 3);
    float in[128], out[2][128], back[128], gotRate;
    void* gotStates;
    unsigned long long gotSeed;
    CHECK(cudnnDropoutGetStatesSize(handle, &stateBytes));
    CHECK(cudnnDropoutGetReserveSpaceSize(desc, &maskBytes));
    void *states = reserve(stateBytes), *mask = reserve(maskBytes);
    CHECK(cudnnCreateDropoutDescriptor(&drop));
    CHECK(cudnnSetDropoutDescriptor(drop, handle, 0.5f, states, stateBytes, 7));
    CHECK(cudnnGetDropoutDescriptor(drop, handle, &gotRate, &gotStates, &gotSeed));
    showNumber("settings", gotRate == 0.5f && gotStates == states && gotSeed == 7);
    for (int step = 0; step < 2; ++step) {
        /* PLN012 */
        CHECK(cudnnDropoutForward(handle, drop, desc, x, desc, y, mask, maskBytes));
        download(out[step], y, 128);
    }
    CHECK(cudnnDropoutBackward(handle, drop, desc, x, desc, dx, mask, maskBytes));
    CHECK(cudnnDestroyDropoutDescriptor(drop));
    download(in, x, 128);
    download(back, dx, 128);
    int kept = 0, right = 0;
    for (int i = 0; i < 128; ++i) {
        kept += out[1][i] != 0;
        right += (out[1][i] == 0 || out[1][i] == 2 * in[i]) && back[i] == out[1][i];
    }
    showNumber("about half are kept", kept > 32 && kept < 96);
    showNumber("scaled alike both ways", right);
    showNumber("masks differ", memcmp(out[0], out[1], sizeof out[0]) != 0);
}

static void tanhNetwork(void) {
    const int stateLengths[] = {1, kBatch, kHidden}, stateStrides[] = {kBatch * kHidden, kHidden, 1};
    const int weights = (kInputs + kHidden + 2) * kHidden;
    float *x = noise(18, 1), *y = noise(12, 2), *dy = noise(12, 3), *dx = noise(18, 4), *hx = noise(4, 5);
    float *hy = noise(4, 6), *w = noise(weights, 7), *dw = noise(weights, 8);
    size_t weightBytes, workBytes, reserveBytes;
    int hidden, layers;
    cudnnRNNMode_t cell;
    cudnnRNNDescriptor_t rnn;
    cudnnDropoutDescriptor_t none;
    cudnnTensorDescriptor_t state;
    CHECK(cudnnCreateTensorDescriptor(&state));
    CHECK(cudnnSetTensorNdDescriptor(state, CUDNN_DATA_FLOAT, 3, stateLengths, stateStrides));
    CHECK(cudnnCreateDropoutDescriptor(&none));
    CHECK(cudnnSetDropoutDescriptor(none, handle, 0, NULL, 0, 0));
    CHECK(cudnnCreateRNNDescriptor(&rnn));
#if CUDNN_MAJOR < 8
    const int xLengths[] = {kBatch, kInputs, 1}, xStrides[] = {kInputs, 1, 1};
    const int yLengths[] = {kBatch, kHidden, 1}, yStrides[] = {kHidden, 1, 1}, wLengths[] = {weights, 1, 1};
    cudnnTensorDescriptor_t xSteps[kSteps], ySteps[kSteps];
    cudnnFilterDescriptor_t wDesc;
    cudnnDropoutDescriptor_t gotDropout;
    cudnnRNNInputMode_t input;
    cudnnDirectionMode_t direction;
    cudnnRNNAlgo_t algo;
    cudnnDataType_t type;
    for (int step = 0; step < kSteps; ++step) {
        CHECK(cudnnCreateTensorDescriptor(&xSteps[step]));
        CHECK(cudnnCreateTensorDescriptor(&ySteps[step]));
        CHECK(cudnnSetTensorNdDescriptor(xSteps[step], CUDNN_DATA_FLOAT, 3, xLengths, xStrides));
        CHECK(cudnnSetTensorNdDescriptor(ySteps[step], CUDNN_DATA_FLOAT, 3, yLengths, yStrides));
    }
    CHECK(cudnnCreateFilterDescriptor(&wDesc));
    CHECK(cudnnSetFilterNdDescriptor(wDesc, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 3, wLengths));
    CHECK(cudnnSetRNNDescriptor_v6(handle, rnn, kHidden, 1, none, CUDNN_LINEAR_INPUT, CUDNN_UNIDIRECTIONAL,
                                   CUDNN_RNN_TANH, CUDNN_RNN_ALGO_STANDARD, CUDNN_DATA_FLOAT));
    CHECK(cudnnGetRNNDescriptor(handle, rnn, &hidden, &layers, &gotDropout, &input, &direction, &cell, &algo,
                                &type));
    CHECK(cudnnGetRNNParamsSize(handle, rnn, xSteps[0], &weightBytes, CUDNN_DATA_FLOAT));
    CHECK(cudnnGetRNNWorkspaceSize(handle, rnn, kSteps, xSteps, &workBytes));
    CHECK(cudnnGetRNNTrainingReserveSize(handle, rnn, kSteps, xSteps, &reserveBytes));
    void *work = reserve(workBytes), *saved = reserve(reserveBytes);
    /* maybe PLN014 */
    CHECK(cudnnRNNForwardTraining(handle, rnn, kSteps, xSteps, x, state, hx, state, NULL, wDesc, w, ySteps, y,
                                  state, hy, state, NULL, work, workBytes, saved, reserveBytes));
    CHECK(cudnnRNNBackwardData(handle, rnn, kSteps, ySteps, y, ySteps, dy, state, NULL, state, NULL, wDesc, w,
                               state, hx, state, NULL, xSteps, dx, state, NULL, state, NULL, work, workBytes,
                               saved, reserveBytes));
    CHECK(cudaMemset(dw, 0, weightBytes));
    /* maybe PLN014 */
    CHECK(cudnnRNNBackwardWeights(handle, rnn, kSteps, xSteps, x, state, hx, ySteps, y, work, workBytes,
                                  wDesc, dw, saved, reserveBytes));
    CHECK(cudnnDestroyFilterDescriptor(wDesc));
    for (int step = 0; step < kSteps; ++step) {
        CHECK(cudnnDestroyTensorDescriptor(xSteps[step]));
        CHECK(cudnnDestroyTensorDescriptor(ySteps[step]));
    }
#else
    const int lengths[] = {kSteps, kSteps};
    int* deviceLengths = (int*)reserve(sizeof lengths);
    CHECK(cudaMemcpy(deviceLengths, lengths, sizeof lengths, cudaMemcpyHostToDevice));
    cudnnRNNDataDescriptor_t xDesc, yDesc;
    CHECK(cudnnCreateRNNDataDescriptor(&xDesc));
    CHECK(cudnnCreateRNNDataDescriptor(&yDesc));
    CHECK(cudnnSetRNNDataDescriptor(xDesc, CUDNN_DATA_FLOAT, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED, kSteps,
                                    kBatch, kInputs, lengths, NULL));
    CHECK(cudnnSetRNNDataDescriptor(yDesc, CUDNN_DATA_FLOAT, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED, kSteps,
                                    kBatch, kHidden, lengths, NULL));
    CHECK(cudnnSetRNNDescriptor_v8(rnn, CUDNN_RNN_ALGO_STANDARD, CUDNN_RNN_TANH, CUDNN_RNN_DOUBLE_BIAS,
                                   CUDNN_UNIDIRECTIONAL, CUDNN_LINEAR_INPUT, CUDNN_DATA_FLOAT,
                                   CUDNN_DATA_FLOAT, CUDNN_DEFAULT_MATH, kInputs, kHidden, kHidden, 1, none,
                                   0));
    CHECK(cudnnGetRNNDescriptor_v8(rnn, NULL, &cell, NULL, NULL, NULL, NULL, NULL, NULL, NULL, &hidden, NULL,
                                   &layers, NULL, NULL));
    CHECK(cudnnGetRNNWeightSpaceSize(handle, rnn, &weightBytes));
    CHECK(cudnnGetRNNTempSpaceSizes(handle, rnn, CUDNN_FWD_MODE_TRAINING, xDesc, &workBytes, &reserveBytes));
    void *work = reserve(workBytes), *saved = reserve(reserveBytes);
    /* maybe PLN014 */
    CHECK(cudnnRNNForward(handle, rnn, CUDNN_FWD_MODE_TRAINING, deviceLengths, xDesc, x, yDesc, y, state, hx,
                          hy, state, NULL, NULL, weightBytes, w, workBytes, work, reserveBytes, saved));
    CHECK(cudnnRNNBackwardData_v8(handle, rnn, deviceLengths, yDesc, y, dy, xDesc, dx, state, hx, NULL, NULL,
                                  state, NULL, NULL, NULL, weightBytes, w, workBytes, work, reserveBytes,
                                  saved));
    CHECK(cudaMemset(dw, 0, weightBytes));
    /* maybe PLN014 */
    CHECK(cudnnRNNBackwardWeights_v8(handle, rnn, CUDNN_WGRAD_MODE_ADD, deviceLengths, xDesc, x, state, hx,
                                     yDesc, y, weightBytes, dw, workBytes, work, reserveBytes, saved));
    CHECK(cudnnDestroyRNNDataDescriptor(xDesc));
    CHECK(cudnnDestroyRNNDataDescriptor(yDesc));
#endif
    CHECK(cudnnDestroyRNNDescriptor(rnn));
    CHECK(cudnnDestroyDropoutDescriptor(none));
    CHECK(cudnnDestroyTensorDescriptor(state));
    showNumber("settings", cell == CUDNN_RNN_TANH ? hidden * 10 + layers : 0);
    showNumber("weight bytes", (int)weightBytes);
    show("y", y, 12);
    show("hy", hy, 4);
    show("dx", dx, 18);
    show("dw", dw, weights);
}

static const int kCtcLengths[] = {4, 2, 3}, kCtcStrides[] = {6, 3, 1};
static const int kLabels[] = {1, 2, 2, 1}, kLabelLengths[] = {2, 2}, kInputLengths[] = {4, 4};

static void ctcOfActivations(void) {
    float *x = noise(24, 1), *gradients = noise(24, 2), *costs = noise(2, 3);
    size_t bytes;
    cudnnDataType_t type;
    cudnnLossNormalizationMode_t mode;
    cudnnNanPropagation_t nan;
    cudnnCTCLossDescriptor_t ctc;
    cudnnTensorDescriptor_t desc;
    CHECK(cudnnCreateTensorDescriptor(&desc));
    CHECK(cudnnSetTensorNdDescriptor(desc, CUDNN_DATA_FLOAT, 3, kCtcLengths, kCtcStrides));
    CHECK(cudnnCreateCTCLossDescriptor(&ctc));
    CHECK(cudnnSetCTCLossDescriptorEx(ctc, CUDNN_DATA_FLOAT, CUDNN_LOSS_NORMALIZATION_SOFTMAX,
                                      CUDNN_PROPAGATE_NAN));
    CHECK(cudnnGetCTCLossDescriptorEx(ctc, &type, &mode, &nan));
    showNumber("settings", type == CUDNN_DATA_FLOAT && mode == CUDNN_LOSS_NORMALIZATION_SOFTMAX &&
                               nan == CUDNN_PROPAGATE_NAN);
    CHECK(cudnnGetCTCLossWorkspaceSize(handle, desc, desc, kLabels, kLabelLengths, kInputLengths,
                                       CUDNN_CTC_LOSS_ALGO_DETERMINISTIC, ctc, &bytes));
    CHECK(cudnnCTCLoss(handle, desc, x, kLabels, kLabelLengths, kInputLengths, costs, desc, gradients,
                       CUDNN_CTC_LOSS_ALGO_DETERMINISTIC, ctc, reserve(bytes), bytes));
    CHECK(cudnnDestroyCTCLossDescriptor(ctc));
    CHECK(cudnnDestroyTensorDescriptor(desc));
    show("costs", costs, 2);
    show("gradients", gradients, 24);
}

static void ctcOfProbabilities(void) {
    float host[24];
    for (int i = 0; i < 24; ++i) host[i] = (1 + (i + i / 3) % 3) / 6.0f;
    float *probabilities = upload(host, 24), *gradients = noise(24, 2), *costs = noise(2, 3);
    size_t bytes;
    cudnnCTCLossDescriptor_t ctc;
    cudnnTensorDescriptor_t desc;
    CHECK(cudnnCreateTensorDescriptor(&desc));
    CHECK(cudnnSetTensorNdDescriptor(desc, CUDNN_DATA_FLOAT, 3, kCtcLengths, kCtcStrides));
    CHECK(cudnnCreateCTCLossDescriptor(&ctc));
    CHECK(cudnnSetCTCLossDescriptor(ctc, CUDNN_DATA_FLOAT));
    CHECK(cudnnGetCTCLossWorkspaceSize(handle, desc, desc, kLabels, kLabelLengths, kInputLengths,
                                       CUDNN_CTC_LOSS_ALGO_DETERMINISTIC, ctc, &bytes));
    /* PLN008 */
    CHECK(cudnnCTCLoss(handle, desc, probabilities, kLabels, kLabelLengths, kInputLengths, costs, desc,
                       gradients, CUDNN_CTC_LOSS_ALGO_DETERMINISTIC, ctc, reserve(bytes), bytes));
    CHECK(cudnnDestroyCTCLossDescriptor(ctc));
    CHECK(cudnnDestroyTensorDescriptor(desc));
    show("costs", costs, 2);
    show("gradients", gradients, 24);
}

int main(int argc, char** argv) {
    RUN(dropout);
    RUN(tanhNetwork);
    RUN(ctcOfActivations);
    RUN(ctcOfProbabilities);
    return 0;
}
