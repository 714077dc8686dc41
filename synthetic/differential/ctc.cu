// CTC losses with random shapes, labels and modes. Some labels do not fit. None is empty,
// because cuDNN's cost for that depends on what ran before.
#include "../ctc/ctc_batch.h"

// Batches as a speech model sees them: long inputs, many classes, and paths too unlikely for a float.
static void longInputs(cudnnHandle_t handle, cudnnLossNormalizationMode_t mode, int steps, Random& random) {
    CtcDescriptor ctc;
    CHECK(cudnnSetCTCLossDescriptorEx(ctc, CUDNN_DATA_FLOAT, mode, CUDNN_NOT_PROPAGATE_NAN));
    std::vector<Sample> samples = {{steps, Dims(steps / 2)}, {steps - 3, Dims(9)}};
    for (Sample& sample : samples) {
        for (int& symbol : sample.label) symbol = random.between(1, 39);
    }
    CtcBatch batch({steps, 2, 40}, samples, random);
    CHECK(batch.withHostLabels(handle, ctc));
    batch.print(std::to_string(steps) + " steps, mode " + std::to_string(mode));
}

int main() {
    Handle handle;
    Random random(33);
    CtcDescriptor ctc;
    for (int index = 0; index < 36; ++index) {
        const Dims dims = {random.between(2, 14), random.between(1, 4), random.between(2, 7)};
        std::vector<Sample> samples(dims[1]);
        for (Sample& sample : samples) {
            sample.inputLength = random.between(dims[0] / 2, dims[0]);
            sample.label.resize(random.between(1, 5));
            for (int& symbol : sample.label) symbol = random.between(1, dims[2] - 1);
        }
        const auto normalization =
            random.pick({CUDNN_LOSS_NORMALIZATION_NONE, CUDNN_LOSS_NORMALIZATION_SOFTMAX});
        const auto gradientMode = random.pick({CUDNN_CTC_ZERO_OOB_GRADIENTS, CUDNN_CTC_SKIP_OOB_GRADIENTS});
        const auto type = random.pick({CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, CUDNN_DATA_DOUBLE});
        CHECK(cudnnSetCTCLossDescriptor_v9(ctc, type, normalization, gradientMode, 5));

        CtcBatch batch(dims, samples, random, type);
        if (random.between(0, 2) == 0) {
            CHECK(batch.withDeviceLabels(handle, ctc));
        } else {
            batch.algo =
                random.pick({CUDNN_CTC_LOSS_ALGO_DETERMINISTIC, CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC});
            CHECK(batch.withHostLabels(handle, ctc));
        }
        batch.print("case " + std::to_string(index));
    }
    for (auto mode : {CUDNN_LOSS_NORMALIZATION_NONE, CUDNN_LOSS_NORMALIZATION_SOFTMAX}) {
        for (int steps : {23, 26, 70}) longInputs(handle, mode, steps, random);
    }
}
