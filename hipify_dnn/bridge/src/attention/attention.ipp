// The entry points of multi-head attention, and their checks.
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

Problem trainingProblem(const Layer& layer, const Extent& extent, void* reserve, size_t reserveBytes) {
    notNull(reserve, "the reserve space");
    require(reserveBytes >= Intermediates(layer, extent, true).bytes,
            "the reserve space is smaller than cudnnGetMultiHeadAttnBuffers says");
    return {layer, extent, reserve};
}

// cuDNN describes each matrix and bias as heads, outputs and inputs.
TensorView byHead(const Layer& layer, Part part, const Matrices& stored, bool isBias) {
    const int64_t heads = layer.heads, size = layer.projectedSizes[part];
    if (isBias) return stored.view().reshaped({stored.count() / size, size, 1});
    const int64_t inputs = part == kOutput ? layer.headSize(kValue) : layer.sizes[part];
    TensorView view = stored.view().reshaped({heads, size, inputs});
    view.strides[0] = part == kOutput ? inputs * size : size;
    view.strides[1] = 1;
    view.strides[2] = stored.columns;
    return view;
}

}  // namespace

miopenStatus_t hipifyDnnGetMultiHeadAttnBuffers(miopenHandle_t handle, hipifyDnnAttnDescriptor_t attnDesc,
                                                size_t* weightSizeInBytes, size_t* workSpaceSizeInBytes,
                                                size_t* reserveSpaceSizeInBytes) {
    return guarded(__func__, [&] {
        notNull(handle, "the handle");
        const Layer& layer = layerOf(attnDesc);
        *notNull(weightSizeInBytes, "weightSizeInBytes") = Weights(layer).bytes;
        *notNull(workSpaceSizeInBytes, "workSpaceSizeInBytes") = 0;
        if (reserveSpaceSizeInBytes)
            *reserveSpaceSizeInBytes = Intermediates(layer, layer.limits, true).bytes;
    });
}

miopenStatus_t hipifyDnnGetMultiHeadAttnWeights(miopenHandle_t handle, hipifyDnnAttnDescriptor_t attnDesc,
                                                hipifyDnnMultiHeadAttnWeightKind_t wKind,
                                                size_t weightSizeInBytes, const void* weights,
                                                miopenTensorDescriptor_t wDesc, void** wAddr) {
    return guarded(__func__, [&] {
        notNull(handle, "the handle");
        requireMember(wKind, HIPIFY_DNN_MH_ATTN_O_BIASES, "the weight kind");
        const Layer& layer = layerOf(attnDesc);
        const Weights all = checkedWeights(layer, weights, weightSizeInBytes);
        const bool isBias = wKind >= HIPIFY_DNN_MH_ATTN_Q_BIASES;
        const Part part = Part(int(wKind) % kParts);
        const Matrices& stored = (isBias ? all.biases : all.matrices)[part];
        *notNull(wAddr, "wAddr") = stored.data;
        if (stored.count() != 0) setDescriptor(wDesc, byHead(layer, part, stored, isBias));
    });
}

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
        const Weights parameters = checkedWeights(layer, weights, weightSizeInBytes);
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
        const Problem problem = training
                                    ? trainingProblem(layer, extent, reserveSpace, reserveSpaceSizeInBytes)
                                    : Problem{layer, extent, nullptr};
        compute(call, Forward{problem, operands, residuals, parameters, windows, currIdx < 0 ? 0 : currIdx});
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
        const Extent extent = checkedExtent(layer, gradients.data);
        compute(call,
                BackwardData{trainingProblem(layer, extent, reserveSpace, reserveSpaceSizeInBytes), gradients,
                             checkedWeights(layer, weights, weightSizeInBytes), longestSequence(dqDesc)});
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
        const Extent extent = checkedExtent(layer, data);
        compute(call, BackwardWeights{trainingProblem(layer, extent, reserveSpace, reserveSpaceSizeInBytes),
                                      checkedWeights(layer, dweights, weightSizeInBytes), scaling});
    });
}
