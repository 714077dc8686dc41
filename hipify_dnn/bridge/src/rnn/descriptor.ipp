// The RNN descriptor's setters and getters, of every cuDNN version.
#include "descriptor.h"

// MIOpen has no persistent kernels, so a plan has nothing to hold.
struct hipifyDnnPersistentRNNPlan {};

namespace hipify_dnn::rnn {
namespace {

hipifyDnnRNNStruct& descriptorAt(hipifyDnnRNNDescriptor_t descriptor) {
    return *notNull(descriptor, "the RNN descriptor");
}

Structure structureOf(hipifyDnnRNNDescriptor_t descriptor) {
    const Structure structure = descriptorAt(descriptor).miopen.get();
    require(structure.hidden > 0, "the RNN descriptor was never set");
    return structure;
}

Structure checkedStructure(int hidden, int layers, hipifyDnnRNNInputMode_t inputMode,
                           hipifyDnnDirectionMode_t direction, hipifyDnnRNNMode_t cell) {
    require(hidden > 0 && layers > 0, "the hidden size and the number of layers must be positive");
    requireMember(inputMode, HIPIFY_DNN_SKIP_INPUT, "the input mode");
    requireMember(direction, HIPIFY_DNN_BIDIRECTIONAL, "the direction");
    requireMember(cell, HIPIFY_DNN_GRU, "the cell mode");
    return {hidden, layers, miopenRNNInputMode_t(inputMode), miopenRNNDirectionMode_t(direction),
            miopenRNNMode_t(cell)};
}

void checkProjection(const Structure& structure, int size) {
    require(size > 0, "the projection size must be positive");
    requireSupported(size <= structure.hidden, "the projection size must not exceed the hidden size");
    requireSupported(size == structure.hidden || structure.cell == miopenLSTM,
                     "only an LSTM can have a projection");
}

void checkInput(const Structure& structure, int64_t input) {
    require(input > 0, "the input size must be positive");
    require(structure.inputMode == miopenRNNlinear || input == structure.hidden,
            "with SKIP_INPUT, the input size must equal the hidden size");
}

void checkBiasMode(hipifyDnnRNNBiasMode_t mode) {
    requireMember(mode, HIPIFY_DNN_RNN_SINGLE_REC_BIAS, "the bias mode");
}

void checkMathType(hipifyDnnMathType_t type) { requireMember(type, HIPIFY_DNN_FMA_MATH, "the math type"); }

void checkFlags(uint32_t flags) {
    require(flags <= HIPIFY_DNN_RNN_PADDED_IO_ENABLED, "unknown padding mode");
}

void checkPrecision(hipifyDnnDataType_t type, hipifyDnnDataType_t precision) {
    const bool isShort = type == HIPIFY_DNN_DATA_HALF || type == HIPIFY_DNN_DATA_BFLOAT16;
    requireSupported(precision == type || (isShort && precision == HIPIFY_DNN_DATA_FLOAT),
                     "the math precision does not suit the data type");
}

// What every generation's setter does.
void setCommon(hipifyDnnRNNStruct& rnn, const Structure& structure, hipifyDnnDropoutDescriptor_t dropout,
               hipifyDnnRNNAlgo_t algo, hipifyDnnDataType_t mathPrecision) {
    requireMember(algo, HIPIFY_DNN_RNN_ALGO_PERSIST_STATIC_SMALL_H, "the algorithm");
    require(isFloating(toMiopen(mathPrecision)), "the math precision must be a floating-point type");
    rnn.miopen.set(structure, rnn.biasMode, miopenFloat);
    rnn.algo = algo;
    rnn.dropout = dropout;
    rnn.dataType = rnn.mathPrecision = mathPrecision;
    rnn.inputSize = 0;
    rnn.projectionSize = structure.hidden;
    rnn.clip = {};
}

}  // namespace

void MiopenRnn::set(const Structure& structure, hipifyDnnRNNBiasMode_t biasMode, miopenDataType_t type) {
    check(miopenSetRNNDescriptor_V2(rnn_, structure.hidden, structure.layers, noDropout_, structure.inputMode,
                                    structure.direction, structure.cell,
                                    biasMode == HIPIFY_DNN_RNN_NO_BIAS ? miopenRNNNoBias : miopenRNNwithBias,
                                    miopenRNNdefault, type));
}

Structure MiopenRnn::get() const {
    Structure structure;
    check(miopenGetRNNDescriptor_V2(rnn_, &structure.hidden, &structure.layers, nullptr, &structure.inputMode,
                                    &structure.direction, &structure.cell, nullptr, nullptr, nullptr));
    return structure;
}

Network networkOf(hipifyDnnRNNDescriptor_t descriptor) {
    require(descriptorAt(descriptor).inputSize > 0, "the RNN descriptor was not set by the _v8 setter");
    return networkOf(descriptor, toMiopen(descriptor->dataType), descriptor->inputSize);
}

Network networkOf(hipifyDnnRNNDescriptor_t descriptor, miopenDataType_t type, int64_t input) {
    const Structure structure = structureOf(descriptor);
    const hipifyDnnRNNStruct& rnn = *descriptor;
    checkInput(structure, input);
    require(isFloating(type), "x must have a floating-point type");
    require(rnn.inputSize == 0 || (input == rnn.inputSize && type == toMiopen(rnn.dataType)),
            "x does not have the RNN descriptor's input size and data type");
    return {type,
            structure.cell,
            rnn.biasMode,
            structure.inputMode == miopenRNNskip,
            structure.layers,
            structure.direction == miopenRNNbidirection ? 2 : 1,
            input,
            structure.hidden,
            rnn.projectionSize,
            rnn.clip};
}

}  // namespace hipify_dnn::rnn

using namespace hipify_dnn;
using namespace hipify_dnn::rnn;

miopenStatus_t hipifyDnnCreateRNNDescriptor(hipifyDnnRNNDescriptor_t* rnnDesc) {
    return createDescriptor(__func__, rnnDesc);
}

miopenStatus_t hipifyDnnDestroyRNNDescriptor(hipifyDnnRNNDescriptor_t rnnDesc) {
    return destroyDescriptor(__func__, rnnDesc);
}

miopenStatus_t hipifyDnnSetRNNDescriptor_v8(hipifyDnnRNNDescriptor_t rnnDesc, hipifyDnnRNNAlgo_t algo,
                                            hipifyDnnRNNMode_t cellMode, hipifyDnnRNNBiasMode_t biasMode,
                                            hipifyDnnDirectionMode_t dirMode,
                                            hipifyDnnRNNInputMode_t inputMode, hipifyDnnDataType_t dataType,
                                            hipifyDnnDataType_t mathPrec, hipifyDnnMathType_t mathType,
                                            int32_t inputSize, int32_t hiddenSize, int32_t projSize,
                                            int32_t numLayers, hipifyDnnDropoutDescriptor_t dropoutDesc,
                                            uint32_t auxFlags) {
    return guarded(__func__, [&] {
        hipifyDnnRNNStruct& rnn = descriptorAt(rnnDesc);
        const Structure structure = checkedStructure(hiddenSize, numLayers, inputMode, dirMode, cellMode);
        checkInput(structure, inputSize);
        checkProjection(structure, projSize);
        checkBiasMode(biasMode);
        checkMathType(mathType);
        checkFlags(auxFlags);
        checkPrecision(dataType, mathPrec);
        setCommon(rnn, structure, dropoutDesc, algo, mathPrec);
        rnn.biasMode = biasMode;
        rnn.dataType = dataType;
        rnn.mathType = mathType;
        rnn.inputSize = inputSize;
        rnn.projectionSize = projSize;
        rnn.flags = auxFlags;
    });
}

miopenStatus_t hipifyDnnGetRNNDescriptor_v8(hipifyDnnRNNDescriptor_t rnnDesc, hipifyDnnRNNAlgo_t* algo,
                                            hipifyDnnRNNMode_t* cellMode, hipifyDnnRNNBiasMode_t* biasMode,
                                            hipifyDnnDirectionMode_t* dirMode,
                                            hipifyDnnRNNInputMode_t* inputMode, hipifyDnnDataType_t* dataType,
                                            hipifyDnnDataType_t* mathPrec, hipifyDnnMathType_t* mathType,
                                            int32_t* inputSize, int32_t* hiddenSize, int32_t* projSize,
                                            int32_t* numLayers, hipifyDnnDropoutDescriptor_t* dropoutDesc,
                                            uint32_t* auxFlags) {
    return guarded(__func__, [&] {
        const Structure structure = structureOf(rnnDesc);
        setIfAsked(algo, rnnDesc->algo);
        setIfAsked(cellMode, structure.cell);
        setIfAsked(biasMode, rnnDesc->biasMode);
        setIfAsked(dirMode, structure.direction);
        setIfAsked(inputMode, structure.inputMode);
        setIfAsked(dataType, rnnDesc->dataType);
        setIfAsked(mathPrec, rnnDesc->mathPrecision);
        setIfAsked(mathType, rnnDesc->mathType);
        setIfAsked(inputSize, rnnDesc->inputSize);
        setIfAsked(hiddenSize, structure.hidden);
        setIfAsked(projSize, rnnDesc->projectionSize);
        setIfAsked(numLayers, structure.layers);
        setIfAsked(dropoutDesc, rnnDesc->dropout);
        setIfAsked(auxFlags, rnnDesc->flags);
    });
}

miopenStatus_t hipifyDnnSetRNNDescriptor_v6(miopenHandle_t /*handle*/, hipifyDnnRNNDescriptor_t rnnDesc,
                                            int hiddenSize, int numLayers,
                                            hipifyDnnDropoutDescriptor_t dropoutDesc,
                                            hipifyDnnRNNInputMode_t inputMode,
                                            hipifyDnnDirectionMode_t direction, hipifyDnnRNNMode_t cellMode,
                                            hipifyDnnRNNAlgo_t algo, hipifyDnnDataType_t mathPrec) {
    return guarded(__func__, [&] {
        const Structure structure = checkedStructure(hiddenSize, numLayers, inputMode, direction, cellMode);
        setCommon(descriptorAt(rnnDesc), structure, dropoutDesc, algo, mathPrec);
    });
}

miopenStatus_t hipifyDnnSetRNNDescriptor(miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc,
                                         int hiddenSize, int numLayers,
                                         hipifyDnnDropoutDescriptor_t dropoutDesc,
                                         hipifyDnnRNNInputMode_t inputMode,
                                         hipifyDnnDirectionMode_t direction, hipifyDnnRNNMode_t mode,
                                         hipifyDnnRNNAlgo_t algo, hipifyDnnDataType_t mathPrec) {
    const EntryPoint entry(__func__);
    return hipifyDnnSetRNNDescriptor_v6(handle, rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode,
                                        direction, mode, algo, mathPrec);
}

miopenStatus_t hipifyDnnSetRNNDescriptor_v5(hipifyDnnRNNDescriptor_t rnnDesc, int hiddenSize, int numLayers,
                                            hipifyDnnDropoutDescriptor_t dropoutDesc,
                                            hipifyDnnRNNInputMode_t inputMode,
                                            hipifyDnnDirectionMode_t direction, hipifyDnnRNNMode_t mode,
                                            hipifyDnnDataType_t mathPrec) {
    const EntryPoint entry(__func__);
    return hipifyDnnSetRNNDescriptor_v6(nullptr, rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode,
                                        direction, mode, HIPIFY_DNN_RNN_ALGO_STANDARD, mathPrec);
}

miopenStatus_t hipifyDnnGetRNNDescriptor_v6(miopenHandle_t /*handle*/, hipifyDnnRNNDescriptor_t rnnDesc,
                                            int* hiddenSize, int* numLayers,
                                            hipifyDnnDropoutDescriptor_t* dropoutDesc,
                                            hipifyDnnRNNInputMode_t* inputMode,
                                            hipifyDnnDirectionMode_t* direction, hipifyDnnRNNMode_t* cellMode,
                                            hipifyDnnRNNAlgo_t* algo, hipifyDnnDataType_t* mathPrec) {
    const EntryPoint entry(__func__);
    return hipifyDnnGetRNNDescriptor_v8(rnnDesc, algo, cellMode, nullptr, direction, inputMode, nullptr,
                                        mathPrec, nullptr, nullptr, hiddenSize, nullptr, numLayers,
                                        dropoutDesc, nullptr);
}

miopenStatus_t hipifyDnnGetRNNDescriptor(miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc,
                                         int* hiddenSize, int* numLayers,
                                         hipifyDnnDropoutDescriptor_t* dropoutDesc,
                                         hipifyDnnRNNInputMode_t* inputMode,
                                         hipifyDnnDirectionMode_t* direction, hipifyDnnRNNMode_t* mode,
                                         hipifyDnnRNNAlgo_t* algo, hipifyDnnDataType_t* mathPrec) {
    const EntryPoint entry(__func__);
    return hipifyDnnGetRNNDescriptor_v6(handle, rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode,
                                        direction, mode, algo, mathPrec);
}

miopenStatus_t hipifyDnnSetRNNMatrixMathType(hipifyDnnRNNDescriptor_t rnnDesc, hipifyDnnMathType_t mType) {
    return guarded(__func__, [&] {
        checkMathType(mType);
        descriptorAt(rnnDesc).mathType = mType;
    });
}

miopenStatus_t hipifyDnnGetRNNMatrixMathType(hipifyDnnRNNDescriptor_t rnnDesc, hipifyDnnMathType_t* mType) {
    return guarded(__func__, [&] { *notNull(mType, "mType") = descriptorAt(rnnDesc).mathType; });
}

miopenStatus_t hipifyDnnSetRNNBiasMode(hipifyDnnRNNDescriptor_t rnnDesc, hipifyDnnRNNBiasMode_t biasMode) {
    return guarded(__func__, [&] {
        checkBiasMode(biasMode);
        descriptorAt(rnnDesc).biasMode = biasMode;
    });
}

miopenStatus_t hipifyDnnGetRNNBiasMode(hipifyDnnRNNDescriptor_t rnnDesc, hipifyDnnRNNBiasMode_t* biasMode) {
    return guarded(__func__, [&] { *notNull(biasMode, "biasMode") = descriptorAt(rnnDesc).biasMode; });
}

miopenStatus_t hipifyDnnSetRNNPaddingMode(hipifyDnnRNNDescriptor_t rnnDesc, unsigned paddingMode) {
    return guarded(__func__, [&] {
        checkFlags(paddingMode);
        descriptorAt(rnnDesc).flags = paddingMode;
    });
}

miopenStatus_t hipifyDnnGetRNNPaddingMode(hipifyDnnRNNDescriptor_t rnnDesc, unsigned* paddingMode) {
    return guarded(__func__, [&] { *notNull(paddingMode, "paddingMode") = descriptorAt(rnnDesc).flags; });
}

miopenStatus_t hipifyDnnSetRNNProjectionLayers(miopenHandle_t /*handle*/, hipifyDnnRNNDescriptor_t rnnDesc,
                                               int recProjSize, int outProjSize) {
    return guarded(__func__, [&] {
        checkProjection(structureOf(rnnDesc), recProjSize);
        requireSupported(outProjSize == 0, "outProjSize must be 0, as in cuDNN");
        rnnDesc->projectionSize = recProjSize;
    });
}

miopenStatus_t hipifyDnnGetRNNProjectionLayers(miopenHandle_t /*handle*/, hipifyDnnRNNDescriptor_t rnnDesc,
                                               int* recProjSize, int* outProjSize) {
    return guarded(__func__, [&] {
        setIfAsked(recProjSize, descriptorAt(rnnDesc).projectionSize);
        setIfAsked(outProjSize, 0);
    });
}

miopenStatus_t hipifyDnnRNNSetClip_v8(hipifyDnnRNNDescriptor_t rnnDesc, hipifyDnnRNNClipMode_t clipMode,
                                      hipifyDnnNanPropagation_t clipNanOpt, double lclip, double rclip) {
    return guarded(__func__, [&] {
        requireMember(clipMode, HIPIFY_DNN_RNN_CLIP_MINMAX, "the clip mode");
        requireMember(clipNanOpt, HIPIFY_DNN_PROPAGATE_NAN, "the NaN option");
        require(lclip <= rclip, "lclip must not exceed rclip");
        descriptorAt(rnnDesc).clip = {clipMode, clipNanOpt, lclip, rclip};
    });
}

miopenStatus_t hipifyDnnRNNSetClip_v9(hipifyDnnRNNDescriptor_t rnnDesc, hipifyDnnRNNClipMode_t clipMode,
                                      double lclip, double rclip) {
    const EntryPoint entry(__func__);
    return hipifyDnnRNNSetClip_v8(rnnDesc, clipMode, HIPIFY_DNN_PROPAGATE_NAN, lclip, rclip);
}

miopenStatus_t hipifyDnnRNNSetClip(miopenHandle_t /*handle*/, hipifyDnnRNNDescriptor_t rnnDesc,
                                   hipifyDnnRNNClipMode_t clipMode, hipifyDnnNanPropagation_t clipNanOpt,
                                   double lclip, double rclip) {
    const EntryPoint entry(__func__);
    return hipifyDnnRNNSetClip_v8(rnnDesc, clipMode, clipNanOpt, lclip, rclip);
}

miopenStatus_t hipifyDnnRNNGetClip_v8(hipifyDnnRNNDescriptor_t rnnDesc, hipifyDnnRNNClipMode_t* clipMode,
                                      hipifyDnnNanPropagation_t* clipNanOpt, double* lclip, double* rclip) {
    return guarded(__func__, [&] {
        const Clip& clip = descriptorAt(rnnDesc).clip;
        setIfAsked(clipMode, clip.mode);
        setIfAsked(clipNanOpt, clip.nan);
        setIfAsked(lclip, clip.low);
        setIfAsked(rclip, clip.high);
    });
}

miopenStatus_t hipifyDnnRNNGetClip_v9(hipifyDnnRNNDescriptor_t rnnDesc, hipifyDnnRNNClipMode_t* clipMode,
                                      double* lclip, double* rclip) {
    const EntryPoint entry(__func__);
    return hipifyDnnRNNGetClip_v8(rnnDesc, clipMode, nullptr, lclip, rclip);
}

miopenStatus_t hipifyDnnRNNGetClip(miopenHandle_t /*handle*/, hipifyDnnRNNDescriptor_t rnnDesc,
                                   hipifyDnnRNNClipMode_t* clipMode, hipifyDnnNanPropagation_t* clipNanOpt,
                                   double* lclip, double* rclip) {
    const EntryPoint entry(__func__);
    return hipifyDnnRNNGetClip_v8(rnnDesc, clipMode, clipNanOpt, lclip, rclip);
}

miopenStatus_t hipifyDnnBuildRNNDynamic(miopenHandle_t /*handle*/, hipifyDnnRNNDescriptor_t rnnDesc,
                                        int miniBatch) {
    return guarded(__func__, [&] {
        structureOf(rnnDesc);
        require(miniBatch > 0, "the batch size must be positive");
    });
}

miopenStatus_t hipifyDnnCreatePersistentRNNPlan(hipifyDnnRNNDescriptor_t rnnDesc, int minibatch,
                                                hipifyDnnDataType_t /*dataType*/,
                                                hipifyDnnPersistentRNNPlan_t* plan) {
    const EntryPoint entry(__func__);
    const miopenStatus_t status = hipifyDnnBuildRNNDynamic(nullptr, rnnDesc, minibatch);
    return status == miopenStatusSuccess ? createDescriptor(__func__, plan) : status;
}

miopenStatus_t hipifyDnnSetPersistentRNNPlan(hipifyDnnRNNDescriptor_t rnnDesc,
                                             hipifyDnnPersistentRNNPlan_t plan) {
    return guarded(__func__, [&] {
        structureOf(rnnDesc);
        notNull(plan, "the plan");
    });
}

miopenStatus_t hipifyDnnDestroyPersistentRNNPlan(hipifyDnnPersistentRNNPlan_t plan) {
    return destroyDescriptor(__func__, plan);
}
