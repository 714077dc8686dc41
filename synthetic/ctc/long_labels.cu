// Batches as a speech model sees them: longer labels, many classes, and new lengths in every batch.
#include "ctc_batch.h"

int main() {
    Handle handle;
    Random random(15);
    CtcDescriptor ctc;
    for (auto mode : {CUDNN_LOSS_NORMALIZATION_NONE, CUDNN_LOSS_NORMALIZATION_SOFTMAX}) {
        CHECK(cudnnSetCTCLossDescriptorEx(ctc, CUDNN_DATA_FLOAT, mode, CUDNN_NOT_PROPAGATE_NAN));
        for (int steps : {23, 26}) {
            std::vector<Sample> samples = {{steps, Dims(steps - 6)}, {steps - 3, Dims(9)}};
            for (Sample& sample : samples) {
                for (int& symbol : sample.label) symbol = random.between(1, 39);
            }
            CtcBatch batch({steps, 2, 40}, samples, random);
            CHECK(batch.withHostLabels(handle, ctc));
            batch.print(std::to_string(steps) + " steps, mode " + std::to_string(mode));
        }
    }
}
