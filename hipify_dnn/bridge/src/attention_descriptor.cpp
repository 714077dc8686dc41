#include "attention_descriptor.h"

#include <algorithm>

using namespace hipify_dnn;
using namespace hipify_dnn::attention;

int64_t hipifyDnnAttnStruct::inputs(Part part) const {
    return part == kOutput ? heads * headSize(kValue) : sizes[part];
}

int64_t hipifyDnnAttnStruct::outputs(Part part) const {
    if (!projects(part)) return inputs(part);
    return int64_t(part == kOutput ? 1 : heads) * projectedSizes[part];
}

namespace {

constexpr Part kAllParts[] = {kQuery, kKey, kValue, kOutput};

// Lays tensors out one after another. Without memory it only counts the bytes.
class Carver {
  public:
    Carver(const void* memory, size_t alignment)
        : memory_(static_cast<const char*>(memory)), alignment_(alignment) {}

    TensorView take(miopenDataType_t type, std::initializer_list<int64_t> dims) {
        size_t size = sizeOf(type);
        bool overflows = false;
        for (int64_t length : dims) overflows |= __builtin_mul_overflow(size, length, &size);
        requireSupported(!overflows && size < SIZE_MAX / 64, "the attention layer is too large");
        const TensorView view = denseView(type, dims, memory_ ? memory_ + bytes : nullptr);
        bytes += (size + alignment_ - 1) / alignment_ * alignment_;
        return view;
    }

    size_t bytes = 0;

  private:
    const char* memory_;
    size_t alignment_;
};

void checkTypes(const Layer& layer) {
    const bool half = layer.type == HIPIFY_DNN_DATA_HALF;
    requireSupported(half || layer.type == HIPIFY_DNN_DATA_FLOAT || layer.type == HIPIFY_DNN_DATA_DOUBLE,
                     "the data type must be half, float or double");
    requireSupported(layer.precision == layer.type || (half && layer.precision == HIPIFY_DNN_DATA_FLOAT),
                     "the compute precision must be the data type, or float for half");
    requireMember(layer.math, HIPIFY_DNN_FMA_MATH, "the math type");
}

void checkSettings(const Layer& layer) {
    constexpr unsigned kModes = HIPIFY_DNN_ATTN_QUERYMAP_ONE_TO_ONE | HIPIFY_DNN_ATTN_ENABLE_PROJ_BIASES;
    require(!(layer.mode & ~kModes), "the attention mode has an unknown bit");
    require(layer.heads > 0, "the number of heads is not positive");
    require(layer.scaler >= 0, "smScaler is negative");
    for (int size : layer.sizes) require(size > 0, "a vector's size is not positive");
    for (int size : layer.projectedSizes) require(size >= 0, "a projected size is negative");
    require(layer.headSize(kQuery) == layer.headSize(kKey), "projected queries and keys differ in size");
    const Extent& limits = layer.limits;
    require(std::min({limits.batch, limits.beam, limits.steps, limits.keySteps}) > 0,
            "a maximum length, batch size or beam size is not positive");
    checkTypes(layer);
}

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

namespace hipify_dnn::attention {

const Layer& layerOf(hipifyDnnAttnDescriptor_t descriptor) {
    require(notNull(descriptor, "the attention descriptor")->heads > 0,
            "the attention descriptor was never set");
    return *descriptor;
}

Weights::Weights(const Layer& layer, const void* data) {
    const miopenDataType_t type = toMiopen(layer.type);
    Carver carver(data, 1);
    for (Part part : kAllParts) {
        if (layer.projects(part))
            matrices[part] = carver.take(type, {layer.inputs(part), layer.outputs(part)});
    }
    for (Part part : kAllParts) {
        if (layer.hasBias(part)) biases[part] = carver.take(type, {1, layer.outputs(part)});
    }
    bytes = carver.bytes;
}

Weights::Weights(const Layer& layer, const void* data, size_t givenBytes) : Weights(layer, data) {
    require(givenBytes >= bytes, "the weight buffer is smaller than cudnnGetMultiHeadAttnBuffers says");
    require(data || bytes == 0, "the weight buffer is null");
}

Intermediates::Intermediates(const Layer& layer, const Extent& extent, bool training, void* data) {
    const miopenDataType_t type = layer.type == HIPIFY_DNN_DATA_DOUBLE ? miopenDouble : miopenFloat;
    const int64_t matrices = extent.sets() * layer.heads, queries = extent.vectorsPerSet(kQuery);
    Carver carver(data, 256);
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
    bytes = carver.bytes;
}

}  // namespace hipify_dnn::attention

miopenStatus_t hipifyDnnCreateAttnDescriptor(hipifyDnnAttnDescriptor_t* attnDesc) {
    return createDescriptor(__func__, attnDesc);
}

miopenStatus_t hipifyDnnDestroyAttnDescriptor(hipifyDnnAttnDescriptor_t attnDesc) {
    return destroyDescriptor(__func__, attnDesc);
}

miopenStatus_t hipifyDnnSetAttnDescriptor(hipifyDnnAttnDescriptor_t attnDesc, unsigned attnMode, int nHeads,
                                          double smScaler, hipifyDnnDataType_t dataType,
                                          hipifyDnnDataType_t computePrec, hipifyDnnMathType_t mathType,
                                          hipifyDnnDropoutDescriptor_t attnDropoutDesc,
                                          hipifyDnnDropoutDescriptor_t postDropoutDesc, int qSize, int kSize,
                                          int vSize, int qProjSize, int kProjSize, int vProjSize,
                                          int oProjSize, int qoMaxSeqLength, int kvMaxSeqLength,
                                          int maxBatchSize, int maxBeamSize) {
    return guarded(__func__, [&] {
        const int keyBeam = attnMode & HIPIFY_DNN_ATTN_QUERYMAP_ONE_TO_ONE ? maxBeamSize : 1;
        const Layer layer{attnMode,
                          nHeads,
                          smScaler,
                          dataType,
                          computePrec,
                          mathType,
                          attnDropoutDesc,
                          postDropoutDesc,
                          {qSize, kSize, vSize},
                          {qProjSize, kProjSize, vProjSize, oProjSize},
                          {maxBatchSize, maxBeamSize, keyBeam, qoMaxSeqLength, kvMaxSeqLength}};
        checkSettings(layer);
        *notNull(attnDesc, "the attention descriptor") = layer;
    });
}

miopenStatus_t hipifyDnnGetAttnDescriptor(hipifyDnnAttnDescriptor_t attnDesc, unsigned* attnMode, int* nHeads,
                                          double* smScaler, hipifyDnnDataType_t* dataType,
                                          hipifyDnnDataType_t* computePrec, hipifyDnnMathType_t* mathType,
                                          hipifyDnnDropoutDescriptor_t* attnDropoutDesc,
                                          hipifyDnnDropoutDescriptor_t* postDropoutDesc, int* qSize,
                                          int* kSize, int* vSize, int* qProjSize, int* kProjSize,
                                          int* vProjSize, int* oProjSize, int* qoMaxSeqLength,
                                          int* kvMaxSeqLength, int* maxBatchSize, int* maxBeamSize) {
    return guarded(__func__, [&] {
        const Layer& layer = *notNull(attnDesc, "the attention descriptor");
        setIfAsked(attnMode, layer.mode);
        setIfAsked(nHeads, layer.heads);
        setIfAsked(smScaler, layer.scaler);
        setIfAsked(dataType, layer.type);
        setIfAsked(computePrec, layer.precision);
        setIfAsked(mathType, layer.math);
        setIfAsked(attnDropoutDesc, layer.attentionDropout);
        setIfAsked(postDropoutDesc, layer.outputDropout);
        setIfAsked(qSize, layer.sizes[kQuery]);
        setIfAsked(kSize, layer.sizes[kKey]);
        setIfAsked(vSize, layer.sizes[kValue]);
        setIfAsked(qProjSize, layer.projectedSizes[kQuery]);
        setIfAsked(kProjSize, layer.projectedSizes[kKey]);
        setIfAsked(vProjSize, layer.projectedSizes[kValue]);
        setIfAsked(oProjSize, layer.projectedSizes[kOutput]);
        setIfAsked(qoMaxSeqLength, layer.limits.steps);
        setIfAsked(kvMaxSeqLength, layer.limits.keySteps);
        setIfAsked(maxBatchSize, layer.limits.batch);
        setIfAsked(maxBeamSize, layer.limits.beam);
    });
}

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
        const Weights all(layer, weights, weightSizeInBytes);
        const bool isBias = wKind >= HIPIFY_DNN_MH_ATTN_Q_BIASES;
        const Part part = Part(int(wKind) % kParts);
        const TensorView& stored = (isBias ? all.biases : all.matrices)[part];
        *notNull(wAddr, "wAddr") = stored.data;
        if (stored.rank != 0) setDescriptor(wDesc, byHead(layer, part, stored, isBias));
    });
}
