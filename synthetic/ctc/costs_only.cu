// The CTC loss without gradients, as a validation pass computes it.
#include "ctc_batch.h"

int main() {
    Handle handle;
    Random random(13);
    CtcDescriptor ctc;
    CtcBatch batch({6, 3, 5}, {{6, {1, 2, 2}}, {2, {3, 3}}, {5, {4, 1}}}, random);
    batch.costsOnly = true;
    for (auto mode : {CUDNN_LOSS_NORMALIZATION_NONE, CUDNN_LOSS_NORMALIZATION_SOFTMAX}) {
        CHECK(cudnnSetCTCLossDescriptor_v8(ctc, CUDNN_DATA_FLOAT, mode, CUDNN_NOT_PROPAGATE_NAN, 4));
        CHECK(batch.withHostLabels(handle, ctc));
        batch.costs.print("host labels, mode " + std::to_string(mode));
        CHECK(batch.withDeviceLabels(handle, ctc));
        batch.costs.print("device labels, mode " + std::to_string(mode));
    }
}
