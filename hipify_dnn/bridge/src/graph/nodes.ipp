// Each operation's attributes as a node.
#include "assembly.h"

#define ATTR(name) HIPIFY_DNN_ATTR_##name
#define OPERAND(name) HIPIFY_DNN_ATTR_OPERATION_##name

namespace hipify_dnn::graph {
namespace {

using Name = Descriptor::Name;

// cuDNN takes these settings unfinalized too, and has defaults for them all.
Descriptor settingsOrDefaults(const Descriptor& operation, Name name) {
    const Descriptor* given = operation.child(name);
    return given ? *given : Descriptor(attributeOf(*operation.kind, name).child);
}

hipifyDnnDataType_t computeTypeOf(const Descriptor& settings, Name name) {
    return settings.member(name, HIPIFY_DNN_DATA_COMPLEX_FP64);
}

bool isBetween(int64_t mode, hipifyDnnPointwiseMode_t first, hipifyDnnPointwiseMode_t last) {
    return mode >= first && mode <= last;
}

bool isBackward(int64_t mode) {
    return isBetween(mode, HIPIFY_DNN_POINTWISE_RELU_BWD, HIPIFY_DNN_POINTWISE_GELU_APPROX_TANH_BWD);
}

int inputCountOf(int64_t mode) {
    if (mode == HIPIFY_DNN_POINTWISE_BINARY_SELECT) return 3;
    if (mode == HIPIFY_DNN_POINTWISE_SQRT || mode == HIPIFY_DNN_POINTWISE_LOGICAL_NOT ||
        mode == HIPIFY_DNN_POINTWISE_GEN_INDEX ||
        isBetween(mode, HIPIFY_DNN_POINTWISE_ABS, HIPIFY_DNN_POINTWISE_RECIPROCAL) ||
        isBetween(mode, HIPIFY_DNN_POINTWISE_RELU_FWD, HIPIFY_DNN_POINTWISE_GELU_APPROX_TANH_FWD)) {
        return 1;
    }
    require(isBetween(mode, HIPIFY_DNN_POINTWISE_ADD, HIPIFY_DNN_POINTWISE_ATAN2) || isBackward(mode) ||
                isBetween(mode, HIPIFY_DNN_POINTWISE_CMP_EQ, HIPIFY_DNN_POINTWISE_CMP_LE) ||
                isBetween(mode, HIPIFY_DNN_POINTWISE_LOGICAL_AND, HIPIFY_DNN_POINTWISE_LOGICAL_OR),
            "POINTWISE_MODE is not one of cuDNN's values");
    return 2;
}

Pointwise pointwiseOf(OperandList& operands) {
    const Descriptor& operation = operands.operation;
    const Descriptor settings = settingsOrDefaults(operation, OPERAND(POINTWISE_PW_DESCRIPTOR));
    const int64_t mode = settings.whole(ATTR(POINTWISE_MODE)), axis = settings.whole(ATTR(POINTWISE_AXIS));
    const int inputCount = inputCountOf(mode);
    Pointwise node;
    node.mode = hipifyDnnPointwiseMode_t(mode);
    node.computeType = computeTypeOf(settings, ATTR(POINTWISE_MATH_PREC));
    node.y = operands.output(isBackward(mode) ? OPERAND(POINTWISE_DXDESC) : OPERAND(POINTWISE_YDESC));
    node.x = operands.input(OPERAND(POINTWISE_XDESC));
    if (inputCount > 1) {
        node.b = operands.input(isBackward(mode) ? OPERAND(POINTWISE_DYDESC) : OPERAND(POINTWISE_BDESC));
    }
    if (inputCount > 2) node.t = operands.input(OPERAND(POINTWISE_TDESC));
    node.alpha1 = operation.real(OPERAND(POINTWISE_ALPHA1));
    node.alpha2 = operation.real(OPERAND(POINTWISE_ALPHA2));
    node.propagatesNan = settings.whole(ATTR(POINTWISE_NAN_PROPAGATION));
    node.reluLowerClip = settings.real(ATTR(POINTWISE_RELU_LOWER_CLIP));
    node.reluUpperClip = settings.real(ATTR(POINTWISE_RELU_UPPER_CLIP));
    node.reluLowerClipSlope = settings.real(ATTR(POINTWISE_RELU_LOWER_CLIP_SLOPE));
    node.eluAlpha = settings.real(ATTR(POINTWISE_ELU_ALPHA));
    node.softplusBeta = settings.real(ATTR(POINTWISE_SOFTPLUS_BETA));
    node.swishBeta = settings.real(ATTR(POINTWISE_SWISH_BETA));
    if (axis >= 0 && axis < kMaxRank) node.axis = int(axis);
    return node;
}

Matmul matmulOf(OperandList& operands) {
    const Descriptor settings = settingsOrDefaults(operands.operation, OPERAND(MATMUL_DESC));
    Matmul node;
    node.computeType = computeTypeOf(settings, ATTR(MATMUL_COMP_TYPE));
    node.paddingValue = settings.real(ATTR(MATMUL_PADDING_VALUE));
    node.c = operands.output(OPERAND(MATMUL_CDESC));
    node.a = operands.input(OPERAND(MATMUL_ADESC));
    node.b = operands.input(OPERAND(MATMUL_BDESC));
    node.mOverride = operands.optionalInput(OPERAND(MATMUL_GEMM_M_OVERRIDE_DESC));
    node.nOverride = operands.optionalInput(OPERAND(MATMUL_GEMM_N_OVERRIDE_DESC));
    node.kOverride = operands.optionalInput(OPERAND(MATMUL_GEMM_K_OVERRIDE_DESC));
    if (operands.operation.whole(OPERAND(MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT)) > 1) {
        operands.refuse("irregularly strided batches");
    }
    return node;
}

Reduction reductionOf(OperandList& operands) {
    const Descriptor settings = settingsOrDefaults(operands.operation, OPERAND(REDUCTION_DESC));
    Reduction node;
    node.op = settings.member(ATTR(REDUCTION_OPERATOR), HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS);
    node.computeType = computeTypeOf(settings, ATTR(REDUCTION_COMP_TYPE));
    node.y = operands.output(OPERAND(REDUCTION_YDESC));
    node.x = operands.input(OPERAND(REDUCTION_XDESC));
    return node;
}

Reshape reshapeOf(OperandList& operands) {
    Reshape node;
    node.y = operands.output(OPERAND(RESHAPE_YDESC));
    node.x = operands.input(OPERAND(RESHAPE_XDESC));
    return node;
}

Rng rngOf(OperandList& operands) {
    const Descriptor& settings = operands.operation.finalizedChild(OPERAND(RNG_DESC));
    Rng node;
    node.distribution = settings.member(ATTR(RNG_DISTRIBUTION), HIPIFY_DNN_RNG_DISTRIBUTION_NORMAL);
    node.y = operands.output(OPERAND(RNG_YDESC));
    node.seed = operands.optionalInput(OPERAND(RNG_SEED));
    node.offset = operands.optionalInput(OPERAND(RNG_OFFSET_DESC));
    node.fixedSeed = operands.operation.whole(OPERAND(RNG_SEED));
    node.bernoulliProbability = settings.real(ATTR(RNG_BERNOULLI_DIST_PROBABILITY));
    node.uniformMinimum = settings.real(ATTR(RNG_UNIFORM_DIST_MINIMUM));
    node.uniformMaximum = settings.real(ATTR(RNG_UNIFORM_DIST_MAXIMUM));
    node.normalMean = settings.real(ATTR(RNG_NORMAL_DIST_MEAN));
    node.normalDeviation = settings.real(ATTR(RNG_NORMAL_DIST_STANDARD_DEVIATION));
    return node;
}

SdpaForward sdpaForwardOf(OperandList& operands) {
    SdpaForward node;
    node.o = operands.output(OPERAND(SDPA_FWD_ODESC));
    node.stats = operands.optionalOutput(OPERAND(SDPA_FWD_STATSDESC));
    node.q = operands.input(OPERAND(SDPA_FWD_QDESC));
    node.k = operands.input(OPERAND(SDPA_FWD_KDESC));
    node.v = operands.input(OPERAND(SDPA_FWD_VDESC));
    node.scale = operands.optionalInput(OPERAND(SDPA_FWD_SCALEDESC));
    node.queryLengths = operands.optionalInput(OPERAND(SDPA_FWD_SEQ_LEN_QDESC));
    node.keyLengths = operands.optionalInput(OPERAND(SDPA_FWD_SEQ_LEN_KVDESC));
    return node;
}

// Paddings and the like. Finalizing the settings has checked their count.
void copyExtents(OperandList& operands, const std::vector<int64_t>& given, int64_t* extents) {
    for (size_t i = 0; i < given.size(); ++i) {
        extents[i] = given[i];
        if (given[i] > INT32_MAX || given[i] < INT32_MIN) operands.refuse("windows beyond the range of int");
    }
}

template <class Pass>
Pass convolutionSettings(OperandList& operands, Name descriptor, Name alpha, Name beta) {
    const Descriptor& settings = operands.operation.finalizedChild(descriptor);
    Pass node;
    node.mode = settings.member(ATTR(CONVOLUTION_CONV_MODE), HIPIFY_DNN_CROSS_CORRELATION);
    node.computeType = computeTypeOf(settings, ATTR(CONVOLUTION_COMP_TYPE));
    node.spatialRank = int(settings.whole(ATTR(CONVOLUTION_SPATIAL_DIMS)));
    copyExtents(operands, settings.words(ATTR(CONVOLUTION_PRE_PADDINGS)), node.prePadding);
    copyExtents(operands, settings.words(ATTR(CONVOLUTION_POST_PADDINGS)), node.postPadding);
    copyExtents(operands, settings.words(ATTR(CONVOLUTION_FILTER_STRIDES)), node.strides);
    copyExtents(operands, settings.words(ATTR(CONVOLUTION_DILATIONS)), node.dilations);
    node.scaling = {operands.operation.real(alpha), operands.operation.real(beta)};
    return node;
}

ConvolutionForward convolutionForwardOf(OperandList& operands) {
    auto node = convolutionSettings<ConvolutionForward>(operands, OPERAND(CONVOLUTION_FORWARD_CONV_DESC),
                                                        OPERAND(CONVOLUTION_FORWARD_ALPHA),
                                                        OPERAND(CONVOLUTION_FORWARD_BETA));
    node.y = operands.output(OPERAND(CONVOLUTION_FORWARD_Y));
    node.x = operands.input(OPERAND(CONVOLUTION_FORWARD_X));
    node.w = operands.input(OPERAND(CONVOLUTION_FORWARD_W));
    return node;
}

ConvolutionBackwardData convolutionBackwardDataOf(OperandList& operands) {
    auto node = convolutionSettings<ConvolutionBackwardData>(
        operands, OPERAND(CONVOLUTION_BWD_DATA_CONV_DESC), OPERAND(CONVOLUTION_BWD_DATA_ALPHA),
        OPERAND(CONVOLUTION_BWD_DATA_BETA));
    node.x = operands.output(OPERAND(CONVOLUTION_BWD_DATA_DX));
    node.w = operands.input(OPERAND(CONVOLUTION_BWD_DATA_W));
    node.y = operands.input(OPERAND(CONVOLUTION_BWD_DATA_DY));
    return node;
}

ConvolutionBackwardFilter convolutionBackwardFilterOf(OperandList& operands) {
    auto node = convolutionSettings<ConvolutionBackwardFilter>(
        operands, OPERAND(CONVOLUTION_BWD_FILTER_CONV_DESC), OPERAND(CONVOLUTION_BWD_FILTER_ALPHA),
        OPERAND(CONVOLUTION_BWD_FILTER_BETA));
    node.w = operands.output(OPERAND(CONVOLUTION_BWD_FILTER_DW));
    node.x = operands.input(OPERAND(CONVOLUTION_BWD_FILTER_X));
    node.y = operands.input(OPERAND(CONVOLUTION_BWD_FILTER_DY));
    return node;
}

NormForward normForwardOf(OperandList& operands) {
    NormForward node;
    node.mode = operands.operation.member(OPERAND(NORM_FWD_MODE), HIPIFY_DNN_ADA_LAYER_NORM);
    node.isTraining = operands.operation.member(OPERAND(NORM_FWD_PHASE), HIPIFY_DNN_NORM_FWD_TRAINING);
    node.y = operands.output(OPERAND(NORM_FWD_YDESC));
    node.newRunningMean = operands.optionalOutput(OPERAND(NORM_FWD_OUTPUT_RUNNING_MEAN_DESC));
    node.newRunningVariance = operands.optionalOutput(OPERAND(NORM_FWD_OUTPUT_RUNNING_VAR_DESC));
    const auto statistic = node.isTraining ? &OperandList::optionalOutput : &OperandList::optionalInput;
    node.mean = (operands.*statistic)(OPERAND(NORM_FWD_MEAN_DESC));
    node.inverseVariance = (operands.*statistic)(OPERAND(NORM_FWD_INV_VARIANCE_DESC));
    node.x = operands.input(OPERAND(NORM_FWD_XDESC));
    node.scale = operands.optionalInput(OPERAND(NORM_FWD_SCALE_DESC));
    node.bias = operands.optionalInput(OPERAND(NORM_FWD_BIAS_DESC));
    node.epsilon = operands.optionalScalar(OPERAND(NORM_FWD_EPSILON_DESC));
    node.averageFactor = operands.optionalScalar(OPERAND(NORM_FWD_EXP_AVG_FACTOR_DESC));
    node.runningMean = operands.optionalInput(OPERAND(NORM_FWD_INPUT_RUNNING_MEAN_DESC));
    node.runningVariance = operands.optionalInput(OPERAND(NORM_FWD_INPUT_RUNNING_VAR_DESC));
    return node;
}

NormBackward normBackwardOf(OperandList& operands) {
    NormBackward node;
    node.mode = operands.operation.member(OPERAND(NORM_BWD_MODE), HIPIFY_DNN_ADA_LAYER_NORM);
    node.dx = operands.output(OPERAND(NORM_BWD_DXDESC));
    node.dScale = operands.optionalOutput(OPERAND(NORM_BWD_DSCALE_DESC));
    node.dBias = operands.optionalOutput(OPERAND(NORM_BWD_DBIAS_DESC));
    node.x = operands.input(OPERAND(NORM_BWD_XDESC));
    node.dy = operands.input(OPERAND(NORM_BWD_DYDESC));
    node.scale = operands.optionalInput(OPERAND(NORM_BWD_SCALE_DESC));
    node.mean = operands.optionalInput(OPERAND(NORM_BWD_MEAN_DESC));
    node.inverseVariance = operands.optionalInput(OPERAND(NORM_BWD_INV_VARIANCE_DESC));
    node.epsilon = operands.optionalInput(OPERAND(NORM_BWD_EPSILON_DESC));
    return node;
}

// Those that are not given are 0.
void copyFractions(OperandList& operands, const std::vector<int64_t>& given, hipifyDnnFraction_t* fractions) {
    int64_t terms[2 * kMaxSpatialRank];
    copyExtents(operands, given, terms);
    for (size_t i = 0; i < kMaxSpatialRank; ++i) {
        fractions[i] = 2 * i < given.size() ? hipifyDnnFraction_t{terms[2 * i], terms[2 * i + 1]}
                                            : hipifyDnnFraction_t{0, 1};
    }
}

template <class Pass>
Pass resampleSettings(OperandList& operands, Name descriptor, Name alpha, Name beta) {
    const Descriptor& settings = operands.operation.finalizedChild(descriptor);
    Pass node;
    node.mode = settings.member(ATTR(RESAMPLE_MODE), HIPIFY_DNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING);
    node.computeType = computeTypeOf(settings, ATTR(RESAMPLE_COMP_TYPE));
    node.paddingMode = settings.member(ATTR(RESAMPLE_PADDING_MODE), HIPIFY_DNN_EDGE_VAL_PAD);
    node.propagatesNan = settings.whole(ATTR(RESAMPLE_NAN_PROPAGATION));
    node.spatialRank = int(settings.words(ATTR(RESAMPLE_WINDOW_DIMS)).size() / 2);
    copyFractions(operands, settings.words(ATTR(RESAMPLE_WINDOW_DIMS)), node.window);
    copyFractions(operands, settings.words(ATTR(RESAMPLE_STRIDES)), node.strides);
    copyFractions(operands, settings.words(ATTR(RESAMPLE_PRE_PADDINGS)), node.prePadding);
    copyFractions(operands, settings.words(ATTR(RESAMPLE_POST_PADDINGS)), node.postPadding);
    node.scaling = {operands.operation.real(alpha), operands.operation.real(beta)};
    return node;
}

ResampleForward resampleForwardOf(OperandList& operands) {
    auto node = resampleSettings<ResampleForward>(operands, OPERAND(RESAMPLE_FWD_DESC),
                                                  OPERAND(RESAMPLE_FWD_ALPHA), OPERAND(RESAMPLE_FWD_BETA));
    node.y = operands.output(OPERAND(RESAMPLE_FWD_YDESC));
    node.indices = operands.optionalOutput(OPERAND(RESAMPLE_FWD_IDXDESC));
    node.x = operands.input(OPERAND(RESAMPLE_FWD_XDESC));
    return node;
}

ResampleBackward resampleBackwardOf(OperandList& operands) {
    auto node = resampleSettings<ResampleBackward>(operands, OPERAND(RESAMPLE_BWD_DESC),
                                                   OPERAND(RESAMPLE_BWD_ALPHA), OPERAND(RESAMPLE_BWD_BETA));
    node.dx = operands.output(OPERAND(RESAMPLE_BWD_DXDESC));
    node.dy = operands.input(OPERAND(RESAMPLE_BWD_DYDESC));
    node.x = operands.optionalInput(OPERAND(RESAMPLE_BWD_XDESC));
    node.y = operands.optionalInput(OPERAND(RESAMPLE_BWD_YDESC));
    node.indices = operands.optionalInput(OPERAND(RESAMPLE_BWD_IDXDESC));
    return node;
}

}  // namespace

Node nodeOf(OperandList& operands) {
    switch (operands.operation.kind->type) {
        case HIPIFY_DNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR:
            return pointwiseOf(operands);
        case HIPIFY_DNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR:
            return matmulOf(operands);
        case HIPIFY_DNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR:
            return reductionOf(operands);
        case HIPIFY_DNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR:
            return reshapeOf(operands);
        case HIPIFY_DNN_BACKEND_OPERATION_RNG_DESCRIPTOR:
            return rngOf(operands);
        case HIPIFY_DNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR:
            return sdpaForwardOf(operands);
        case HIPIFY_DNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR:
            return convolutionForwardOf(operands);
        case HIPIFY_DNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR:
            return convolutionBackwardDataOf(operands);
        case HIPIFY_DNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR:
            return convolutionBackwardFilterOf(operands);
        case HIPIFY_DNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR:
            return normForwardOf(operands);
        case HIPIFY_DNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR:
            return normBackwardOf(operands);
        case HIPIFY_DNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR:
            return resampleForwardOf(operands);
        case HIPIFY_DNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR:
            return resampleBackwardOf(operands);
        default:
            fail(miopenStatusInternalError, "the operation has no node");
    }
}

}  // namespace hipify_dnn::graph

#undef ATTR
#undef OPERAND
