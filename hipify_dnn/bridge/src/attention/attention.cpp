// The entry points that run multi-head attention, and their checks.
#include "passes.h"
#include "sequence_data.h"

using namespace hipify_dnn;
using namespace hipify_dnn::attention;

namespace {

bool sameSequences(const TensorView& a, const TensorView& b) {
    return a.dims[kBatchAxis] == b.dims[kBatchAxis] && a.dims[kBeamAxis] == b.dims[kBeamAxis] &&
           a.dims[kTimeAxis] == b.dims[kTimeAxis];
}

Extent checkedExtent(const Layer& layer, const TensorView (&data)[kParts]) {
    for (Part part : kAllParts) {
        require(data[part].type == toMiopen(layer.type), "a data type is not the attention descriptor's");
        require(data[part].dims[kVectorAxis] == (part == kOutput ? layer.outputs(part) : layer.inputs(part)),
                "a vector's size is not the attention descriptor's");
    }
    const TensorView &queries = data[kQuery], &keys = data[kKey];
    require(sameSequences(queries, data[kOutput]), "queries and output differ in batch, beam or time");
    require(sameSequences(keys, data[kValue]), "keys and values differ in batch, beam or time");
    const Extent extent{queries.dims[kBatchAxis], queries.dims[kBeamAxis], keys.dims[kBeamAxis],
                        queries.dims[kTimeAxis], keys.dims[kTimeAxis]};
    require(keys.dims[kBatchAxis] == extent.batch, "queries and keys differ in batch size");
    require(extent.keyBeam == (layer.mode & HIPIFY_DNN_ATTN_QUERYMAP_ONE_TO_ONE ? extent.beam : 1),
            "the keys' beam size does not fit the query map");
    const Extent& limits = layer.limits;
    require(extent.batch <= limits.batch && extent.beam <= limits.beam && extent.steps <= limits.steps &&
                extent.keySteps <= limits.keySteps,
            "the data exceed a maximum of the attention descriptor");
    return extent;
}

void noteSlowPaths(const Layer& layer) {
    slowPath("MIOpen has no such attention, so it is composed from matrix products");
    if (layer.type == HIPIFY_DNN_DATA_HALF) slowPath("half attention is computed in float");
}

Pass trainingPass(Call& call, const Layer& layer, const Extent& extent, void* reserve, size_t reserveBytes) {
    const Intermediates saved(layer, extent, true, notNull(reserve, "the reserve space"));
    require(reserveBytes >= saved.bytes,
            "the reserve space is smaller than cudnnGetMultiHeadAttnBuffers says");
    noteSlowPaths(layer);
    return {call, layer, extent, saved};
}

Pass inferencePass(Call& call, const Layer& layer, const Extent& extent) {
    void* memory = call.scratch(Intermediates(layer, extent, false).bytes);
    noteSlowPaths(layer);
    return {call, layer, extent, Intermediates(layer, extent, false, memory)};
}

}  // namespace

miopenStatus_t hipifyDnnMultiHeadAttnForward(miopenHandle_t handle, hipifyDnnAttnDescriptor_t attnDesc,
                                             int currIdx, const int* loWinIdx, const int* hiWinIdx,
                                             const int* devSeqLengthsQO, const int* devSeqLengthsKV,
                                             hipifyDnnSeqDataDescriptor_t qDesc, const void* queries,
                                             const void* residuals, hipifyDnnSeqDataDescriptor_t kDesc,
                                             const void* keys, hipifyDnnSeqDataDescriptor_t vDesc,
                                             const void* values, hipifyDnnSeqDataDescriptor_t oDesc,
                                             void* out, size_t weightSizeInBytes, const void* weights,
                                             size_t /*workSpaceSizeInBytes*/, void* /*workSpace*/,
                                             size_t reserveSpaceSizeInBytes, void* reserveSpace) {
    return guarded(__func__, handle, [&](Call& call) {
        const Layer& layer = layerOf(attnDesc);
        const Operands operands{{sequencesOf(qDesc, queries, "queries"), sequencesOf(kDesc, keys, "keys"),
                                 sequencesOf(vDesc, values, "values"), sequencesOf(oDesc, out, "out")},
                                notNull(devSeqLengthsQO, "devSeqLengthsQO"),
                                notNull(devSeqLengthsKV, "devSeqLengthsKV")};
        Extent extent = checkedExtent(layer, operands.data);
        const TensorView parameters = checkedWeights(layer, weights, weightSizeInBytes);
        const Windows windows{notNull(loWinIdx, "loWinIdx"), notNull(hiWinIdx, "hiWinIdx")};
        require(!residuals || layer.inputs(kQuery) == layer.outputs(kOutput),
                "residuals need an output of the queries' size");
        const bool training = reserveSpace || reserveSpaceSizeInBytes;
        if (currIdx >= 0) {
            require(!training, "currIdx must be negative in training");
            require(currIdx < extent.steps, "currIdx is past the last step");
            if (currIdx >= longestSequence(qDesc)) return;
            extent.steps = 1;
        }
        const Pass pass = training ? trainingPass(call, layer, extent, reserveSpace, reserveSpaceSizeInBytes)
                                   : inferencePass(call, layer, extent);
        pass.forward(operands, residuals, parameters, windows, currIdx < 0 ? 0 : currIdx);
    });
}

// The reserve space holds the forward pass's inputs and probabilities, and with those its windows.
miopenStatus_t hipifyDnnMultiHeadAttnBackwardData(
    miopenHandle_t handle, hipifyDnnAttnDescriptor_t attnDesc, const int* /*loWinIdx*/,
    const int* /*hiWinIdx*/, const int* devSeqLengthsDQDO, const int* devSeqLengthsDKDV,
    hipifyDnnSeqDataDescriptor_t doDesc, const void* dout, hipifyDnnSeqDataDescriptor_t dqDesc,
    void* dqueries, const void* /*queries*/, hipifyDnnSeqDataDescriptor_t dkDesc, void* dkeys,
    const void* /*keys*/, hipifyDnnSeqDataDescriptor_t dvDesc, void* dvalues, const void* /*values*/,
    size_t weightSizeInBytes, const void* weights, size_t /*workSpaceSizeInBytes*/, void* /*workSpace*/,
    size_t reserveSpaceSizeInBytes, void* reserveSpace) {
    return guarded(__func__, handle, [&](Call& call) {
        const Layer& layer = layerOf(attnDesc);
        const Operands gradients{
            {sequencesOf(dqDesc, dqueries, "dqueries"), sequencesOf(dkDesc, dkeys, "dkeys"),
             sequencesOf(dvDesc, dvalues, "dvalues"), sequencesOf(doDesc, dout, "dout")},
            notNull(devSeqLengthsDQDO, "devSeqLengthsDQDO"),
            notNull(devSeqLengthsDKDV, "devSeqLengthsDKDV")};
        trainingPass(call, layer, checkedExtent(layer, gradients.data), reserveSpace, reserveSpaceSizeInBytes)
            .backwardData(gradients, checkedWeights(layer, weights, weightSizeInBytes),
                          longestSequence(dqDesc));
    });
}

miopenStatus_t hipifyDnnMultiHeadAttnBackwardWeights(
    miopenHandle_t handle, hipifyDnnAttnDescriptor_t attnDesc, hipifyDnnWgradMode_t addGrad,
    hipifyDnnSeqDataDescriptor_t qDesc, const void* queries, hipifyDnnSeqDataDescriptor_t kDesc,
    const void* keys, hipifyDnnSeqDataDescriptor_t vDesc, const void* values,
    hipifyDnnSeqDataDescriptor_t doDesc, const void* dout, size_t weightSizeInBytes, const void* /*weights*/,
    void* dweights, size_t /*workSpaceSizeInBytes*/, void* /*workSpace*/, size_t reserveSpaceSizeInBytes,
    void* reserveSpace) {
    return guarded(__func__, handle, [&](Call& call) {
        const Layer& layer = layerOf(attnDesc);
        requireMember(addGrad, HIPIFY_DNN_WGRAD_MODE_SET, "the gradient mode");
        const TensorView data[] = {sequencesOf(qDesc, queries, "queries"), sequencesOf(kDesc, keys, "keys"),
                                   sequencesOf(vDesc, values, "values"), sequencesOf(doDesc, dout, "dout")};
        const Scaling scaling{1, addGrad == HIPIFY_DNN_WGRAD_MODE_ADD ? 1.0 : 0.0};
        trainingPass(call, layer, checkedExtent(layer, data), reserveSpace, reserveSpaceSizeInBytes)
            .backwardWeights(checkedWeights(layer, dweights, weightSizeInBytes), scaling);
    });
}
