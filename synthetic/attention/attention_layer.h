// One multi-head attention layer with random weights and inputs.
#pragma once

#include <climits>

#include "sequences.h"

struct AttentionOptions {
    cudnnDataType_t type = CUDNN_DATA_FLOAT;
    bool biases = false, oneToOne = false, residuals = false;
    int heads = 2;
    double scaler = 1;
    int qSize = 5, kSize = 4, vSize = 3;
    int qProj = 3, kProj = 3, vProj = 2, oProj = 5;  // 0 switches a projection off
    int qSteps = 3, kSteps = 4, batch = 2, beam = 1;
    int spare = 0;  // how far the descriptor's limits exceed the data
    int order = 0;
    Dims qLengths, kLengths;      // empty: full length
    Dims windowStart, windowEnd;  // empty: every key
    cudnnDropoutDescriptor_t attentionDropout = nullptr, outputDropout = nullptr;

    unsigned mode() const {
        return (biases ? CUDNN_ATTN_ENABLE_PROJ_BIASES : CUDNN_ATTN_DISABLE_PROJ_BIASES) |
               (oneToOne ? CUDNN_ATTN_QUERYMAP_ONE_TO_ONE : CUDNN_ATTN_QUERYMAP_ALL_TO_ONE);
    }
    cudnnDataType_t precision() const { return type == CUDNN_DATA_HALF ? CUDNN_DATA_FLOAT : type; }
    int outSize() const { return oProj ? oProj : heads * (vProj ? vProj : vSize); }
    SequenceShape queryShape(int size) const { return {qSteps, batch, beam, size, qLengths, order}; }
    SequenceShape keyShape(int size) const {
        return {kSteps, batch, oneToOne ? beam : 1, size, kLengths, order};
    }

    cudnnStatus_t describe(cudnnAttnDescriptor_t desc) const {
        return cudnnSetAttnDescriptor(desc, mode(), heads, scaler, type, precision(), CUDNN_DEFAULT_MATH,
                                      attentionDropout, outputDropout, qSize, kSize, vSize, qProj, kProj,
                                      vProj, oProj, qSteps + spare, kSteps + spare, batch + spare,
                                      beam + spare);
    }
};

struct AttentionDescriptor {
    AttentionDescriptor(cudnnHandle_t handle, const AttentionOptions& options) {
        CHECK(cudnnCreateAttnDescriptor(&desc));
        CHECK(options.describe(desc));
        CHECK(cudnnGetMultiHeadAttnBuffers(handle, desc, &weightBytes, &trainingBytes, &reserveBytes));
        CHECK(cudnnGetMultiHeadAttnBuffers(handle, desc, &weightBytes, &inferenceBytes, nullptr));
    }
    AttentionDescriptor(const AttentionDescriptor&) = delete;
    ~AttentionDescriptor() { CHECK(cudnnDestroyAttnDescriptor(desc)); }

    cudnnAttnDescriptor_t desc;
    size_t weightBytes = 0, trainingBytes = 0, inferenceBytes = 0, reserveBytes = 0;
};

inline size_t elementBytes(cudnnDataType_t type) {
    return type == CUDNN_DATA_DOUBLE ? 8 : type == CUDNN_DATA_FLOAT ? 4 : 2;
}

class AttentionLayer : public AttentionDescriptor {
  public:
    AttentionLayer(cudnnHandle_t handle, const AttentionOptions& o, Random& random)
        : AttentionDescriptor(handle, o),
          handle(handle),
          options(o),
          windowStart(o.windowStart.empty() ? Dims(o.qSteps, 0) : o.windowStart),
          windowEnd(o.windowEnd.empty() ? Dims(o.qSteps, INT_MAX) : o.windowEnd),
          weights(o.type, random.values(weightBytes / elementBytes(o.type))),
          dweights(o.type, random.values(weights.count)),
          queries(o.type, o.queryShape(o.qSize), random),
          keys(o.type, o.keyShape(o.kSize), random),
          values(o.type, o.keyShape(o.vSize), random),
          dout(o.type, o.queryShape(o.outSize()), random),
          out(o.type, o.queryShape(o.outSize())),
          dqueries(o.type, o.queryShape(o.qSize)),
          dkeys(o.type, o.keyShape(o.kSize)),
          dvalues(o.type, o.keyShape(o.vSize)),
          inference(inferenceBytes),
          training(trainingBytes),
          reserve(reserveBytes) {}

    // A negative step stands for all steps.
    cudnnStatus_t forward(int step, const Workspace& workspace, size_t reserveSize, void* reserveSpace) {
        return cudnnMultiHeadAttnForward(
            handle, desc, step, windowStart.data(), windowEnd.data(), queries.deviceLengths(),
            keys.deviceLengths(), queries.desc, queries.memory.data,
            options.residuals ? queries.memory.data : nullptr, keys.desc, keys.memory.data, values.desc,
            values.memory.data, out.desc, out.memory.data, weights.bytes, weights.data, workspace.bytes,
            workspace.data, reserveSize, reserveSpace);
    }
    cudnnStatus_t infer(int step = -1) { return forward(step, inference, 0, nullptr); }
    cudnnStatus_t train() { return forward(-1, training, reserve.bytes, reserve.data); }

    cudnnStatus_t backwardData() {
        return cudnnMultiHeadAttnBackwardData(
            handle, desc, windowStart.data(), windowEnd.data(), queries.deviceLengths(), keys.deviceLengths(),
            dout.desc, dout.memory.data, dqueries.desc, dqueries.memory.data, queries.memory.data, dkeys.desc,
            dkeys.memory.data, keys.memory.data, dvalues.desc, dvalues.memory.data, values.memory.data,
            weights.bytes, weights.data, training.bytes, training.data, reserve.bytes, reserve.data);
    }

    cudnnStatus_t backwardWeights(cudnnWgradMode_t mode) {
        return cudnnMultiHeadAttnBackwardWeights(
            handle, desc, mode, queries.desc, queries.memory.data, keys.desc, keys.memory.data, values.desc,
            values.memory.data, dout.desc, dout.memory.data, weights.bytes, weights.data, dweights.data,
            training.bytes, training.data, reserve.bytes, reserve.data);
    }

    void printTrainingStep(const std::string& label, cudnnWgradMode_t mode = CUDNN_WGRAD_MODE_SET) {
        CHECK(train());
        out.print(label + " out");
        CHECK(backwardData());
        dqueries.print(label + " dqueries");
        dkeys.print(label + " dkeys");
        dvalues.print(label + " dvalues");
        if (weights.count == 0) return;
        CHECK(backwardWeights(mode));
        dweights.print(label + " dweights");
    }

    const cudnnHandle_t handle;
    const AttentionOptions options;
    Dims windowStart, windowEnd;
    Buffer weights, dweights;
    Sequences queries, keys, values, dout, out, dqueries, dkeys, dvalues;
    Workspace inference, training, reserve;
};
