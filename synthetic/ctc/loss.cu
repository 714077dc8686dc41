// The CTC loss and its gradient, from probabilities and from activations.
#include "ctc_batch.h"

static const Dims kDims = {6, 3, 5};
static const std::vector<Sample> kSamples = {{6, {1, 2, 2}}, {4, {3}}, {5, {4, 1}}};
static const int kMaxLabelLength = 4;

static void hostAndDeviceLabels(const std::string& label, cudnnHandle_t handle, cudnnCTCLossDescriptor_t ctc,
                                CtcBatch& batch) {
    CHECK(batch.withHostLabels(handle, ctc));
    batch.print(label + ", host labels");
    CHECK(batch.withDeviceLabels(handle, ctc));
    batch.print(label + ", device labels");
}

static void normalization(const std::string& label, cudnnHandle_t handle, cudnnLossNormalizationMode_t mode) {
    Random random(4);
    CtcDescriptor ctc;
    CHECK(cudnnSetCTCLossDescriptor_v9(ctc, CUDNN_DATA_FLOAT, mode, CUDNN_CTC_ZERO_OOB_GRADIENTS,
                                       kMaxLabelLength));
    CtcBatch batch(kDims, kSamples, random);
    hostAndDeviceLabels(label, handle, ctc, batch);
    batch.algo = CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC;
    CHECK(batch.withHostLabels(handle, ctc));
    batch.print(label + ", non-deterministic");

    // An empty label, one that fits exactly, and one whose repeat does not fit.
    CtcBatch edges(kDims, {{4, {}}, {4, {2, 2, 1}}, {3, {1, 1, 3}}}, random);
    hostAndDeviceLabels(label + ", zeroed", handle, ctc, edges);
    CHECK(cudnnSetCTCLossDescriptor_v9(ctc, CUDNN_DATA_FLOAT, mode, CUDNN_CTC_SKIP_OOB_GRADIENTS,
                                       kMaxLabelLength));
    hostAndDeviceLabels(label + ", skipped", handle, ctc, edges);
}

int main() {
    Handle handle;
    normalization("probabilities", handle, CUDNN_LOSS_NORMALIZATION_NONE);
    normalization("activations", handle, CUDNN_LOSS_NORMALIZATION_SOFTMAX);
}
