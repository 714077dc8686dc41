#include "attention_memory.h"

#include "carver.h"

namespace hipify_dnn::attention {
namespace {

// cuDNN describes each matrix and bias as heads, outputs and inputs.
TensorView byHead(const Layer& layer, Part part, const TensorView& stored, bool isBias) {
    const int64_t heads = layer.heads, size = layer.projectedSizes[part];
    if (isBias) return stored.reshaped({stored.count() / size, size, 1});
    const int64_t inputs = part == kOutput ? layer.headSize(kValue) : layer.sizes[part];
    TensorView view = stored.reshaped({heads, size, inputs});
    view.strides[0] = part == kOutput ? inputs * size : size;
    view.strides[1] = 1;
    view.strides[2] = stored.strides[0];
    return view;
}

}  // namespace

Weights::Weights(const Layer& layer, miopenDataType_t type, const void* data) {
    Carver carver(data, 1);
    for (Part part : kAllParts) {
        if (layer.projects(part))
            matrices[part] = carver.take(type, {layer.inputs(part), layer.outputs(part)});
    }
    for (Part part : kAllParts) {
        if (layer.hasBias(part)) biases[part] = carver.take(type, {1, layer.outputs(part)});
    }
    all = denseView(type, {int64_t(carver.used() / sizeOf(type))}, data);
}

TensorView checkedWeights(const Layer& layer, const void* data, size_t bytes) {
    const TensorView all = Weights(layer, toMiopen(layer.type), data).all;
    require(bytes >= all.bytes(), "the weight buffer is smaller than cudnnGetMultiHeadAttnBuffers says");
    require(data || all.count() == 0, "the weight buffer is null");
    return all;
}

Intermediates::Intermediates(const Layer& layer, const Extent& extent, bool training, void* data) {
    const miopenDataType_t type = layer.workingType();
    const int64_t matrices = extent.sets() * layer.heads, queries = extent.vectorsPerSet(kQuery);
    Carver carver(data);
    for (Part part : kAllParts) {
        const int64_t perSet = extent.vectorsPerSet(part), rows = extent.sets() * perSet;
        inputs[part] = carver.take(type, {rows, layer.inputs(part)});
        if (part != kOutput) heads[part] = carver.take(type, {matrices, perSet, layer.headSize(part)});
        if (training) gradients[part] = carver.take(type, {rows, layer.outputs(part)});
    }
    probabilities = carver.take(type, {matrices, queries, extent.keySteps});
    if (training && layer.attentionDropout)
        attentionMask = carver.take(miopenInt8, {probabilities.count()}).data;
    if (training && layer.outputDropout)
        outputMask = carver.take(miopenInt8, {gradients[kOutput].count()}).data;
    bytes = carver.used();
}

}  // namespace hipify_dnn::attention

using namespace hipify_dnn;
using namespace hipify_dnn::attention;

miopenStatus_t hipifyDnnGetMultiHeadAttnBuffers(miopenHandle_t handle, hipifyDnnAttnDescriptor_t attnDesc,
                                                size_t* weightSizeInBytes, size_t* workSpaceSizeInBytes,
                                                size_t* reserveSpaceSizeInBytes) {
    return guarded(__func__, [&] {
        notNull(handle, "the handle");
        const Layer& layer = layerOf(attnDesc);
        *notNull(weightSizeInBytes, "weightSizeInBytes") = Weights(layer, toMiopen(layer.type)).all.bytes();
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
        const Weights all(layer, checkedWeights(layer, weights, weightSizeInBytes).type, weights);
        const bool isBias = wKind >= HIPIFY_DNN_MH_ATTN_Q_BIASES;
        const Part part = Part(int(wKind) % kParts);
        const TensorView& stored = (isBias ? all.biases : all.matrices)[part];
        *notNull(wAddr, "wAddr") = stored.data;
        if (stored.rank != 0) setDescriptor(wDesc, byHead(layer, part, stored, isBias));
    });
}
