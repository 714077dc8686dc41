// Multi-head attention in training: the output and all gradients, one feature at a time.
#include "attention_layer.h"

static void train(const std::string& label, cudnnHandle_t handle, const AttentionOptions& options,
                  cudnnWgradMode_t mode = CUDNN_WGRAD_MODE_SET) {
    Random random(2);
    AttentionLayer(handle, options, random).printTrainingStep(label, mode);
}

static void dataTypes(cudnnHandle_t handle) {
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE}) {
        AttentionOptions options;
        options.type = type;
        train(name(type), handle, options);
        options.biases = options.residuals = true;
        options.scaler = 0.5;
        train(name(type) + " with biases, added", handle, options, CUDNN_WGRAD_MODE_ADD);
    }
}

static void projections(cudnnHandle_t handle) {
    for (int enabled = 0; enabled < 16; ++enabled) {
        AttentionOptions options;
        options.biases = true;
        options.qSize = options.kSize = 3;
        std::string label = "projections ";
        int* const sizes[] = {&options.qProj, &options.kProj, &options.vProj, &options.oProj};
        for (int i = 0; i < 4; ++i) {
            if (!(enabled >> i & 1)) *sizes[i] = 0;
            label += *sizes[i] ? "qkvo"[i] : '-';
        }
        // With several heads, cuDNN reads past the values if it projects the output and not them.
        if (options.oProj && !options.vProj) options.heads = 1;
        train(label, handle, options);
    }
}

static void beamsAndAxisOrders(cudnnHandle_t handle) {
    for (int order = 0; order < 6; ++order) {
        AttentionOptions options;
        options.order = order;
        options.beam = 2;
        options.biases = true;
        options.qLengths = {3, 1, 2, 3};
        options.kLengths = {2, 4};
        train("shared keys, order " + std::to_string(order), handle, options);
        // cuDNN 9 has no beams of keys.
        options.oneToOne = options.residuals = true;
        options.beam = 1;
        options.qLengths = {1, 3};
        train("own keys, order " + std::to_string(order), handle, options);
    }
}

static void windows(cudnnHandle_t handle) {
    AttentionOptions options;
    options.biases = true;
    options.windowEnd = {1, 2, 3};
    train("causal", handle, options);
    options.windowStart = {0, 1, 2};
    options.windowEnd = {2, 3, 9};
    options.spare = 2;
    train("sliding", handle, options);
    options.windowEnd = {2, 1, 4};
    options.kLengths = {4, 2};
    train("empty windows", handle, options);
    options.windowStart = {-1, 2, 3};
    options.windowEnd = {2, 1, -1};
    train("reversed windows", handle, options);
}

int main() {
    Handle handle;
    dataTypes(handle);
    projections(handle);
    beamsAndAxisOrders(handle);
    windows(handle);
}
