// The CTC loss on batch-major tensors and on tensors with gaps.
#include "ctc_batch.h"

int main() {
    Handle handle;
    Random random(12);
    CtcDescriptor ctc;
    const Dims dense = {15, 5, 1}, batchMajor = {5, 30, 1}, withGaps = {20, 6, 1};
    for (auto mode : {CUDNN_LOSS_NORMALIZATION_NONE, CUDNN_LOSS_NORMALIZATION_SOFTMAX}) {
        CHECK(cudnnSetCTCLossDescriptorEx(ctc, CUDNN_DATA_FLOAT, mode, CUDNN_NOT_PROPAGATE_NAN));
        const auto run = [&](const std::string& label, const Dims& input, const Dims& gradients) {
            CtcBatch batch({6, 3, 5}, {{6, {1, 2, 2}}, {4, {3}}, {5, {4, 1}}}, random, input, gradients);
            CHECK(batch.withHostLabels(handle, ctc));
            batch.print(label + ", mode " + std::to_string(mode));
        };
        run("batch-major", batchMajor, batchMajor);
        run("with gaps", withGaps, withGaps);
        run("mixed", batchMajor, dense);
    }
}
