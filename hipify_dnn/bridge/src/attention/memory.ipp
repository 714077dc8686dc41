#include "memory.h"

#include "../core/carver.h"

namespace hipify_dnn::attention {
namespace {

Matrices take(Carver& carver, miopenDataType_t type, int64_t batch, int64_t rows, int64_t columns) {
    return {type, batch, rows, columns, carver.takeElements(type, {batch, rows, columns})};
}

}  // namespace

Weights::Weights(const Layer& layer, const void* data) {
    const miopenDataType_t type = toMiopen(layer.type);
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

Weights checkedWeights(const Layer& layer, const void* data, size_t bytes) {
    const Weights weights(layer, data);
    require(bytes >= weights.bytes, "the weight buffer is smaller than cudnnGetMultiHeadAttnBuffers says");
    require(data || weights.bytes == 0, "the weight buffer is null");
    return weights;
}

Intermediates::Intermediates(const Layer& layer, const Extent& extent, bool training, void* data) {
    const miopenDataType_t type = toMiopen(layer.type);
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
