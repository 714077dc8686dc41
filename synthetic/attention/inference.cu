// Multi-head attention without a reserve space: all steps at once, and a decoder's loop.
#include "attention_layer.h"

static void infer(const std::string& label, cudnnHandle_t handle, const AttentionOptions& options) {
    Random random(3);
    AttentionLayer whole(handle, options, random);
    CHECK(whole.infer());
    whole.out.print(label + " at once");

    AttentionLayer decoder(handle, options, random);
    for (int step = 0; step < options.qSteps; ++step) {
        decoder.windowEnd[step] = step + 2;
        CHECK(decoder.infer(step));
        decoder.out.print(label + " step " + std::to_string(step));
    }
}

int main() {
    Handle handle;
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE}) {
        AttentionOptions options;
        options.type = type;
        infer(name(type), handle, options);
        options.biases = options.residuals = true;
        options.beam = 2;
        options.order = 3;
        options.qLengths = {3, 1, 2, 3};
        options.kLengths = {2, 4};
        infer(name(type) + " beams", handle, options);
        options.qLengths = {2, 1, 2, 1};
        infer(name(type) + " short", handle, options);
    }
}
