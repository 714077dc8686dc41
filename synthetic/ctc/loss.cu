// The CTC loss and its gradient, from probabilities and from activations.
#include "ctc_batch.h"

static const Dims kDims = {6, 3, 5};
static const std::vector<Sample> kSamples = {{6, {1, 2, 2}}, {4, {3}}, {5, {4, 1}}};

class Loss {
  public:
    Loss(cudnnHandle_t handle, cudnnLossNormalizationMode_t mode,
         cudnnCTCGradMode_t gradientMode = CUDNN_CTC_ZERO_OOB_GRADIENTS,
         cudnnDataType_t type = CUDNN_DATA_FLOAT)
        : fromActivations(mode == CUDNN_LOSS_NORMALIZATION_SOFTMAX), handle_(handle) {
        CHECK(cudnnSetCTCLossDescriptor_v9(ctc_, type, mode, gradientMode, 4));
    }

    void print(const std::string& what, CtcBatch& batch) const {
        const std::string label = (fromActivations ? "activations, " : "probabilities, ") + what;
        CHECK(batch.withHostLabels(handle_, ctc_));
        batch.print(label + ", host labels");
        CHECK(batch.withDeviceLabels(handle_, ctc_));
        batch.print(label + ", device labels");
    }

    const bool fromActivations;

  private:
    cudnnHandle_t handle_;
    CtcDescriptor ctc_;
};

// cuDNN's cost for an empty label is not defined. It is 0 unless other work has run before, so this is first.
static void emptyLabel(const Loss& loss, Random& random) {
    CtcBatch batch(kDims, {{3, {}}, {5, {2, 1}}, {1, {}}}, random);
    loss.print("empty", batch);
}

static void tightLabels(const std::string& what, const Loss& loss, Random& random) {
    // One has room, one fits exactly, and one does not fit because of its repeat.
    CtcBatch batch(kDims, {{5, {4}}, {4, {2, 2, 1}}, {3, {1, 1, 3}}}, random);
    loss.print(what, batch);
    CtcBatch noInput(kDims, {{0, {4}}, {4, {2}}, {1, {1, 3}}}, random);
    loss.print(what + " without input", noInput);
}

static void layouts(const Loss& loss, Random& random) {
    const Dims dense = {15, 5, 1}, batchMajor = {5, 30, 1}, withGaps = {20, 6, 1};
    const auto print = [&](const std::string& what, const Dims& input, const Dims& gradients) {
        CtcBatch batch(kDims, kSamples, random, input, gradients);
        loss.print(what, batch);
    };
    print("dense", dense, dense);
    print("batch-major", batchMajor, batchMajor);
    print("with gaps", withGaps, withGaps);
    print("gradients of other strides", batchMajor, dense);
}

// The first sample loses some of its paths, the second all, and the third meets NaN.
static void extremeInputs(const Loss& loss, Random& random) {
    CtcBatch batch(kDims, kSamples, random);
    Values input = batch.input.read();
    const auto at = [&](int step, int sample, int symbol) -> double& {
        return input[(step * kDims[1] + sample) * kDims[2] + symbol];
    };
    at(0, 0, 1) = loss.fromActivations ? -INFINITY : 0;
    for (int step = 0; step < 4; ++step) at(step, 1, 3) = loss.fromActivations ? -200 : 0;
    batch.input.write(input);
    loss.print("zeros", batch);
    at(0, 2, 4) = NAN;
    batch.input.write(input);
    batch.costsOnly = true;
    loss.print("NaN, costs only", batch);
}

static void blankInLabel(const Loss& loss, Random& random) {
    CtcBatch batch(kDims, {{4, {1, 0, 2}}, {6, {0, 3}}, {5, {4, 0}}}, random);
    loss.print("blank in the label", batch);
}

static void inDouble(const Loss& loss, Random& random) {
    CtcBatch batch(kDims, kSamples, random, CUDNN_DATA_DOUBLE);
    loss.print("double", batch);
    CtcBatch tight(kDims, {{5, {4}}, {4, {2, 2, 1}}, {3, {1, 1, 3}}}, random, CUDNN_DATA_DOUBLE);
    Values input = tight.input.read();
    input[4] = loss.fromActivations ? -INFINITY : 0;
    tight.input.write(input);
    loss.print("double, tight and with a zero", tight);
}

static void nonDeterministic(const Loss& loss, Random& random) {
    CtcBatch batch(kDims, kSamples, random);
    batch.algo = CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC;
    loss.print("non-deterministic", batch);
}

int main() {
    Handle handle;
    Random random(4);
    const auto modes = {CUDNN_LOSS_NORMALIZATION_NONE, CUDNN_LOSS_NORMALIZATION_SOFTMAX};
    for (auto mode : modes) emptyLabel({handle, mode}, random);
    for (auto mode : modes) {
        const Loss loss(handle, mode);
        tightLabels("zeroed", loss, random);
        tightLabels("skipped", {handle, mode, CUDNN_CTC_SKIP_OOB_GRADIENTS}, random);
        layouts(loss, random);
        extremeInputs(loss, random);
        blankInLabel(loss, random);
        inDouble({handle, mode, CUDNN_CTC_ZERO_OOB_GRADIENTS, CUDNN_DATA_DOUBLE}, random);
        nonDeterministic(loss, random);
    }
}
