// The Normalization calls, which are batch norm with other enums and a second descriptor for the statistics.
#include "../core/tensor_view.h"

using namespace hipify_dnn;

namespace {

hipifyDnnBatchNormMode_t batchNormMode(hipifyDnnNormMode_t mode, hipifyDnnNormAlgo_t algo, int groupCount) {
    requireMember(mode, HIPIFY_DNN_NORM_PER_CHANNEL, "the mode");
    requireMember(algo, HIPIFY_DNN_NORM_ALGO_PERSIST, "the algorithm");
    requireSupported(groupCount == 1, "the group count is not 1");
    return mode == HIPIFY_DNN_NORM_PER_CHANNEL ? HIPIFY_DNN_BATCHNORM_SPATIAL
                                               : HIPIFY_DNN_BATCHNORM_PER_ACTIVATION;
}

// The two enums are numbered alike.
hipifyDnnBatchNormOps_t batchNormOps(hipifyDnnNormOps_t ops) { return hipifyDnnBatchNormOps_t(ops); }

void requireStatisticsLikeScale(miopenTensorDescriptor_t statisticsDesc, miopenTensorDescriptor_t scaleDesc) {
    const TensorView statistics = shapeOf(statisticsDesc, "the statistics"),
                     scale = shapeOf(scaleDesc, "the scale");
    require(statistics.sameDims(scale) && statistics.sameStrides(scale) && statistics.type == scale.type,
            "the statistics and the scale differ in shape, strides or type");
}

// Runs a body that ends in a batch-norm call, which reports its own failures.
template <class Body>
miopenStatus_t delegated(const char* name, Body body) {
    miopenStatus_t inner = miopenStatusSuccess;
    const miopenStatus_t outer = guarded(name, [&] { inner = body(); });
    return outer == miopenStatusSuccess ? inner : outer;
}

}  // namespace

miopenStatus_t hipifyDnnDeriveNormTensorDescriptor(miopenTensorDescriptor_t derivedNormScaleBiasDesc,
                                                   miopenTensorDescriptor_t derivedNormMeanVarDesc,
                                                   miopenTensorDescriptor_t xDesc, hipifyDnnNormMode_t mode,
                                                   int groupCnt) {
    return delegated(__func__, [&] {
        const auto derivedMode = batchNormMode(mode, HIPIFY_DNN_NORM_ALGO_STANDARD, groupCnt);
        const miopenStatus_t status =
            hipifyDnnDeriveBNTensorDescriptor(derivedNormScaleBiasDesc, xDesc, derivedMode);
        if (status == miopenStatusSuccess)
            setDescriptor(derivedNormMeanVarDesc, shapeOf(derivedNormScaleBiasDesc, "the scale"));
        return status;
    });
}

miopenStatus_t hipifyDnnNormalizationForwardInference(
    miopenHandle_t handle, hipifyDnnNormMode_t mode, hipifyDnnNormOps_t normOps, hipifyDnnNormAlgo_t algo,
    const void* alpha, const void* beta, miopenTensorDescriptor_t xDesc, const void* x,
    miopenTensorDescriptor_t normScaleBiasDesc, const void* normScale, const void* normBias,
    miopenTensorDescriptor_t normMeanVarDesc, const void* estimatedMean, const void* estimatedVariance,
    miopenTensorDescriptor_t /*zDesc*/, const void* /*z*/, hipifyDnnActivationDescriptor_t /*activationDesc*/,
    miopenTensorDescriptor_t yDesc, void* y, double epsilon, int groupCnt) {
    return delegated(__func__, [&] {
        requireSupported(normOps == HIPIFY_DNN_NORM_OPS_NORM, "inference fuses no sum and no activation");
        requireStatisticsLikeScale(normMeanVarDesc, normScaleBiasDesc);
        return hipifyDnnBatchNormalizationForwardInference(
            handle, batchNormMode(mode, algo, groupCnt), alpha, beta, xDesc, x, yDesc, y, normScaleBiasDesc,
            normScale, normBias, estimatedMean, estimatedVariance, epsilon);
    });
}

miopenStatus_t hipifyDnnNormalizationForwardTraining(
    miopenHandle_t handle, hipifyDnnNormMode_t mode, hipifyDnnNormOps_t normOps, hipifyDnnNormAlgo_t algo,
    const void* alpha, const void* beta, miopenTensorDescriptor_t xDesc, const void* xData,
    miopenTensorDescriptor_t normScaleBiasDesc, const void* normScale, const void* normBias,
    double exponentialAverageFactor, miopenTensorDescriptor_t normMeanVarDesc, void* resultRunningMean,
    void* resultRunningVariance, double epsilon, void* resultSaveMean, void* resultSaveInvVariance,
    hipifyDnnActivationDescriptor_t activationDesc, miopenTensorDescriptor_t zDesc, const void* zData,
    miopenTensorDescriptor_t yDesc, void* yData, void* workspace, size_t workSpaceSizeInBytes,
    void* reserveSpace, size_t reserveSpaceSizeInBytes, int groupCnt) {
    return delegated(__func__, [&] {
        if (resultRunningMean || resultRunningVariance || resultSaveMean)
            requireStatisticsLikeScale(normMeanVarDesc, normScaleBiasDesc);
        return hipifyDnnBatchNormalizationForwardTrainingEx(
            handle, batchNormMode(mode, algo, groupCnt), batchNormOps(normOps), alpha, beta, xDesc, xData,
            zDesc, zData, yDesc, yData, normScaleBiasDesc, normScale, normBias, exponentialAverageFactor,
            resultRunningMean, resultRunningVariance, epsilon, resultSaveMean, resultSaveInvVariance,
            activationDesc, workspace, workSpaceSizeInBytes, reserveSpace, reserveSpaceSizeInBytes);
    });
}

miopenStatus_t hipifyDnnNormalizationBackward(
    miopenHandle_t handle, hipifyDnnNormMode_t mode, hipifyDnnNormOps_t normOps, hipifyDnnNormAlgo_t algo,
    const void* alphaDataDiff, const void* betaDataDiff, const void* alphaParamDiff,
    const void* betaParamDiff, miopenTensorDescriptor_t xDesc, const void* xData,
    miopenTensorDescriptor_t yDesc, const void* yData, miopenTensorDescriptor_t dyDesc, const void* dyData,
    miopenTensorDescriptor_t dzDesc, void* dzData, miopenTensorDescriptor_t dxDesc, void* dxData,
    miopenTensorDescriptor_t dNormScaleBiasDesc, const void* normScaleData, const void* normBiasData,
    void* dNormScaleData, void* dNormBiasData, double epsilon, miopenTensorDescriptor_t normMeanVarDesc,
    const void* savedMean, const void* savedInvVariance, hipifyDnnActivationDescriptor_t activationDesc,
    void* workSpace, size_t workSpaceSizeInBytes, void* reserveSpace, size_t reserveSpaceSizeInBytes,
    int groupCnt) {
    return delegated(__func__, [&] {
        if (savedMean) requireStatisticsLikeScale(normMeanVarDesc, dNormScaleBiasDesc);
        return hipifyDnnBatchNormalizationBackwardEx(
            handle, batchNormMode(mode, algo, groupCnt), batchNormOps(normOps), alphaDataDiff, betaDataDiff,
            alphaParamDiff, betaParamDiff, xDesc, xData, yDesc, yData, dyDesc, dyData, dzDesc, dzData, dxDesc,
            dxData, dNormScaleBiasDesc, normScaleData, normBiasData, dNormScaleData, dNormBiasData, epsilon,
            savedMean, savedInvVariance, activationDesc, workSpace, workSpaceSizeInBytes, reserveSpace,
            reserveSpaceSizeInBytes);
    });
}

miopenStatus_t hipifyDnnGetNormalizationForwardTrainingWorkspaceSize(
    miopenHandle_t handle, hipifyDnnNormMode_t mode, hipifyDnnNormOps_t normOps, hipifyDnnNormAlgo_t algo,
    miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t zDesc, miopenTensorDescriptor_t yDesc,
    miopenTensorDescriptor_t normScaleBiasDesc, hipifyDnnActivationDescriptor_t activationDesc,
    miopenTensorDescriptor_t /*normMeanVarDesc*/, size_t* sizeInBytes, int groupCnt) {
    return delegated(__func__, [&] {
        return hipifyDnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
            handle, batchNormMode(mode, algo, groupCnt), batchNormOps(normOps), xDesc, zDesc, yDesc,
            normScaleBiasDesc, activationDesc, sizeInBytes);
    });
}

miopenStatus_t hipifyDnnGetNormalizationBackwardWorkspaceSize(
    miopenHandle_t handle, hipifyDnnNormMode_t mode, hipifyDnnNormOps_t normOps, hipifyDnnNormAlgo_t algo,
    miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t yDesc, miopenTensorDescriptor_t dyDesc,
    miopenTensorDescriptor_t dzDesc, miopenTensorDescriptor_t dxDesc,
    miopenTensorDescriptor_t dNormScaleBiasDesc, hipifyDnnActivationDescriptor_t activationDesc,
    miopenTensorDescriptor_t /*normMeanVarDesc*/, size_t* sizeInBytes, int groupCnt) {
    return delegated(__func__, [&] {
        return hipifyDnnGetBatchNormalizationBackwardExWorkspaceSize(
            handle, batchNormMode(mode, algo, groupCnt), batchNormOps(normOps), xDesc, yDesc, dyDesc, dzDesc,
            dxDesc, dNormScaleBiasDesc, activationDesc, sizeInBytes);
    });
}

miopenStatus_t hipifyDnnGetNormalizationTrainingReserveSpaceSize(
    miopenHandle_t handle, hipifyDnnNormMode_t mode, hipifyDnnNormOps_t normOps, hipifyDnnNormAlgo_t algo,
    hipifyDnnActivationDescriptor_t activationDesc, miopenTensorDescriptor_t xDesc, size_t* sizeInBytes,
    int groupCnt) {
    return delegated(__func__, [&] {
        return hipifyDnnGetBatchNormalizationTrainingExReserveSpaceSize(
            handle, batchNormMode(mode, algo, groupCnt), batchNormOps(normOps), activationDesc, xDesc,
            sizeInBytes);
    });
}
