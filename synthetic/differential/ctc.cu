// CTC losses with random shapes, labels and modes. Some labels are empty and some do not fit.
#include "../ctc/ctc_batch.h"

int main() {
    Handle handle;
    Random random(33);
    CtcDescriptor ctc;
    for (int index = 0; index < 30; ++index) {
        const Dims dims = {random.between(2, 14), random.between(1, 4), random.between(2, 7)};
        std::vector<Sample> samples(dims[1]);
        for (Sample& sample : samples) {
            sample.inputLength = random.between(dims[0] / 2, dims[0]);
            sample.label.resize(random.between(0, 5));
            for (int& symbol : sample.label) symbol = random.between(1, dims[2] - 1);
        }
        const auto normalization =
            random.pick({CUDNN_LOSS_NORMALIZATION_NONE, CUDNN_LOSS_NORMALIZATION_SOFTMAX});
        const auto gradientMode = random.pick({CUDNN_CTC_ZERO_OOB_GRADIENTS, CUDNN_CTC_SKIP_OOB_GRADIENTS});
        CHECK(cudnnSetCTCLossDescriptor_v9(ctc, CUDNN_DATA_FLOAT, normalization, gradientMode, 5));

        CtcBatch batch(dims, samples, random);
        if (random.between(0, 2) == 0) {
            CHECK(batch.withDeviceLabels(handle, ctc));
        } else {
            batch.algo =
                random.pick({CUDNN_CTC_LOSS_ALGO_DETERMINISTIC, CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC});
            CHECK(batch.withHostLabels(handle, ctc));
        }
        batch.print("case " + std::to_string(index));
    }
}
