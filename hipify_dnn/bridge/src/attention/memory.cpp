#include "memory.h"

#include "../core/carver.h"

namespace hipify_dnn::attention {
namespace {

Matrices take(Carver& carver, miopenDataType_t type, int64_t batch, int64_t rows, int64_t columns) {
    return {type, batch, rows, columns, carver.takeElements(type, {batch, rows, columns})};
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

Weights::Weights(const Layer& layer, miopenDataType_t type, const void* data) {
    Carver carver(data, 1);
    for (Part part : kAllParts) {
        if (layer.projects(part))
            matrices[part] = take(carver, type, 1, layer.inputs(part), layer.outputs(part));
    }
    for (Part part : kAllParts) {
        if (layer.hasBias(part)) biases[part] = take(carver, type, 1, 1, layer.outputs(part));
    }
    bytes = carver.used();
}

TensorView checkedWeights(const Layer& layer, const void* data, size_t bytes) {
    const miopenDataType_t type = toMiopen(layer.type);
    const size_t needed = Weights(layer, type).bytes;
    require(bytes >= needed, "the weight buffer is smaller than cudnnGetMultiHeadAttnBuffers says");
    require(data || needed == 0, "the weight buffer is null");
    return denseView(type, {int64_t(needed / sizeOf(type))}, data);
}

Intermediates::Intermediates(const Layer& layer, const Extent& extent, bool training, void* data) {
    const miopenDataType_t type = layer.workingType();
    const int64_t matrices = extent.sets() * layer.heads, queries = extent.vectorsPerSet(kQuery);
    Carver carver(data);
    for (Part part : kAllParts) {
        const int64_t perSet = extent.vectorsPerSet(part), rows = extent.sets() * perSet;
        inputs[part] = take(carver, type, 1, rows, layer.inputs(part));
        if (part != kOutput) heads[part] = take(carver, type, matrices, perSet, layer.headSize(part));
        if (training) gradients[part] = take(carver, type, 1, rows, layer.outputs(part));
    }
    probabilities = take(carver, type, matrices, queries, extent.keySteps);
    if (training && layer.attentionDropout) attentionMask = carver.take(probabilities.count());
    if (training && layer.outputDropout) outputMask = carver.take(gradients[kOutput].count());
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
        *notNull(weightSizeInBytes, "weightSizeInBytes") = Weights(layer, toMiopen(layer.type)).bytes;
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
        const Matrices& stored = (isBias ? all.biases : all.matrices)[part];
        *notNull(wAddr, "wAddr") = stored.data;
        if (stored.count() != 0) setDescriptor(wDesc, byHead(layer, part, stored, isBias));
    });
}
