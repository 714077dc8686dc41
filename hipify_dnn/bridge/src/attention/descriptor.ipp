#include "descriptor.h"

#include <algorithm>

using namespace hipify_dnn;
using namespace hipify_dnn::attention;

namespace {

void checkTypes(const Layer& layer) {
    const bool half = layer.type == HIPIFY_DNN_DATA_HALF;
    require(half || layer.type == HIPIFY_DNN_DATA_FLOAT || layer.type == HIPIFY_DNN_DATA_DOUBLE,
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

}  // namespace

namespace hipify_dnn::attention {

const Layer& layerOf(hipifyDnnAttnDescriptor_t descriptor) {
    require(notNull(descriptor, "the attention descriptor")->heads > 0,
            "the attention descriptor was never set");
    return *descriptor;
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
