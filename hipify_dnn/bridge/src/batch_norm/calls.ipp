// The batch-norm calls: each checks its arguments as cuDNN does, and states the problem.
#include "batch_norm.h"

#include <climits>

#include "../activation/activation.h"
#include "../core/operand_checks.h"

using namespace hipify_dnn;

namespace {

TensorView parameterShape(const TensorView& x, hipifyDnnBatchNormMode_t mode) {
    requireMember(mode, HIPIFY_DNN_BATCHNORM_SPATIAL_PERSISTENT, "the mode");
    TensorView shape = x;
    shape.dims[0] = 1;
    for (int axis = 2; axis < x.rank && mode != HIPIFY_DNN_BATCHNORM_PER_ACTIVATION; ++axis)
        shape.dims[axis] = 1;
    return shape.dense(x.type == miopenDouble ? miopenDouble : miopenFloat);
}

BatchNorm checkedProblem(hipifyDnnBatchNormMode_t mode, const TensorView& x, const TensorView& scale,
                         double epsilon) {
    require(x.rank == 4 || x.rank == 5, "x has neither 4 nor 5 dimensions");
    const TensorView expected = parameterShape(x, mode);
    require(scale.sameDims(expected), "the scale's shape does not fit x and the mode");
    require(scale.type == expected.type, "the scale must be double for double data, and float otherwise");
    require(epsilon >= 0, "epsilon is negative");
    requireSupported(isFloating(x.type), "x holds integers");
    requireSupported(x.count() <= INT_MAX, "x has 2^31 elements or more");
    return {mode == HIPIFY_DNN_BATCHNORM_PER_ACTIVATION, x, scale, epsilon};
}

Statistics checkedPair(const void* mean, const void* spread) {
    require(!mean == !spread, "a mean and its variance must both be given, or both be null");
    return {const_cast<void*>(mean), const_cast<void*>(spread)};
}

BatchNormForward checkedForward(hipifyDnnBatchNormMode_t mode, const void* alpha, const void* beta,
                                miopenTensorDescriptor_t xDesc, const void* x, miopenTensorDescriptor_t yDesc,
                                void* y, miopenTensorDescriptor_t scaleDesc, const void* scale,
                                const void* bias, Statistics running, double epsilon) {
    const BatchNorm common =
        checkedProblem(mode, viewOf(xDesc, x, "x"), viewOf(scaleDesc, scale, "the scale"), epsilon);
    return {common, notNull(bias, "the bias"), viewLike(common.x, yDesc, y, "y"),
            readScaling(common.x.type, alpha, beta), running};
}

bool adds(hipifyDnnBatchNormOps_t ops) { return ops == HIPIFY_DNN_BATCHNORM_OPS_BN_ADD_ACTIVATION; }

FusedActivation checkedActivation(hipifyDnnBatchNormOps_t ops, hipifyDnnActivationDescriptor_t descriptor) {
    requireMember(ops, HIPIFY_DNN_BATCHNORM_OPS_BN_ADD_ACTIVATION, "the set of operations");
    if (ops == HIPIFY_DNN_BATCHNORM_OPS_BN) return {};
    const Activation& activation = *notNull(descriptor, "the activation descriptor");
    if (activation.mode == HIPIFY_DNN_ACTIVATION_RELU) return {FusedActivation::Relu};
    requireSupported(activation.mode == HIPIFY_DNN_ACTIVATION_SWISH && !adds(ops),
                     "batch norm fuses only the ReLU, and swish without z");
    return {FusedActivation::Swish, activation.swishBeta};
}

// The reserve's contents: a byte for each element, in the layout that cuDNN's fused calls take.
TensorView passedShape(const TensorView& x) { return x.dense(miopenInt8, Layout::ChannelsLast); }

TensorView passedIn(const TensorView& x, void* reserve, size_t reserveBytes) {
    const TensorView passed = passedShape(x).withData(reserve);
    require(reserve && reserveBytes >= passed.bytes(), "the reserve is smaller than its size query says");
    return passed;
}

enum class Space { Workspace, Reserve };

miopenStatus_t reportSize(const char* name, Space space, miopenHandle_t handle, hipifyDnnBatchNormMode_t mode,
                          hipifyDnnBatchNormOps_t ops, hipifyDnnActivationDescriptor_t activation,
                          miopenTensorDescriptor_t xDesc, size_t* sizeInBytes) {
    return guarded(name, [&] {
        notNull(handle, "the handle");
        requireMember(mode, HIPIFY_DNN_BATCHNORM_SPATIAL_PERSISTENT, "the mode");
        checkedActivation(ops, activation);
        const TensorView x = shapeOf(xDesc, "x");
        *notNull(sizeInBytes, "sizeInBytes") =
            space == Space::Reserve && adds(ops) ? passedShape(x).bytes() : 0;
    });
}

}  // namespace

miopenStatus_t hipifyDnnDeriveBNTensorDescriptor(miopenTensorDescriptor_t derivedBnDesc,
                                                 miopenTensorDescriptor_t xDesc,
                                                 hipifyDnnBatchNormMode_t mode) {
    return guarded(__func__,
                   [&] { setDescriptor(derivedBnDesc, parameterShape(shapeOf(xDesc, "x"), mode)); });
}

miopenStatus_t hipifyDnnBatchNormalizationForwardInference(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, const void* alpha, const void* beta,
    miopenTensorDescriptor_t xDesc, const void* x, miopenTensorDescriptor_t yDesc, void* y,
    miopenTensorDescriptor_t bnScaleBiasMeanVarDesc, const void* bnScale, const void* bnBias,
    const void* estimatedMean, const void* estimatedVariance, double epsilon) {
    return guarded(__func__, handle, [&](Call& call) {
        const Statistics estimates =
            checkedPair(notNull(estimatedMean, "the estimated mean"), estimatedVariance);
        infer(call, checkedForward(mode, alpha, beta, xDesc, x, yDesc, y, bnScaleBiasMeanVarDesc, bnScale,
                                   bnBias, estimates, epsilon));
    });
}

miopenStatus_t hipifyDnnBatchNormalizationForwardTraining(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, const void* alpha, const void* beta,
    miopenTensorDescriptor_t xDesc, const void* x, miopenTensorDescriptor_t yDesc, void* y,
    miopenTensorDescriptor_t bnScaleBiasMeanVarDesc, const void* bnScale, const void* bnBias,
    double exponentialAverageFactor, void* resultRunningMean, void* resultRunningVariance, double epsilon,
    void* resultSaveMean, void* resultSaveInvVariance) {
    const EntryPoint entry(__func__);
    return hipifyDnnBatchNormalizationForwardTrainingEx(
        handle, mode, HIPIFY_DNN_BATCHNORM_OPS_BN, alpha, beta, xDesc, x, nullptr, nullptr, yDesc, y,
        bnScaleBiasMeanVarDesc, bnScale, bnBias, exponentialAverageFactor, resultRunningMean,
        resultRunningVariance, epsilon, resultSaveMean, resultSaveInvVariance, nullptr, nullptr, 0, nullptr,
        0);
}

miopenStatus_t hipifyDnnBatchNormalizationForwardTrainingEx(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, hipifyDnnBatchNormOps_t bnOps, const void* alpha,
    const void* beta, miopenTensorDescriptor_t xDesc, const void* xData, miopenTensorDescriptor_t zDesc,
    const void* zData, miopenTensorDescriptor_t yDesc, void* yData,
    miopenTensorDescriptor_t bnScaleBiasMeanVarDesc, const void* bnScale, const void* bnBias,
    double exponentialAverageFactor, void* resultRunningMean, void* resultRunningVariance, double epsilon,
    void* resultSaveMean, void* resultSaveInvVariance, hipifyDnnActivationDescriptor_t activationDesc,
    void* /*workspace*/, size_t /*workSpaceSizeInBytes*/, void* reserveSpace,
    size_t reserveSpaceSizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        BatchNormTraining problem{
            checkedForward(mode, alpha, beta, xDesc, xData, yDesc, yData, bnScaleBiasMeanVarDesc, bnScale,
                           bnBias, {resultRunningMean, resultRunningVariance}, epsilon),
            exponentialAverageFactor, checkedPair(resultSaveMean, resultSaveInvVariance)};
        problem.activation = checkedActivation(bnOps, activationDesc);
        if (adds(bnOps)) {
            problem.z = viewLike(problem.x, zDesc, zData, "z");
            problem.passed = passedIn(problem.x, reserveSpace, reserveSpaceSizeInBytes);
        }
        train(call, problem);
    });
}

miopenStatus_t hipifyDnnBatchNormalizationBackward(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, const void* alphaDataDiff, const void* betaDataDiff,
    const void* alphaParamDiff, const void* betaParamDiff, miopenTensorDescriptor_t xDesc, const void* x,
    miopenTensorDescriptor_t dyDesc, const void* dy, miopenTensorDescriptor_t dxDesc, void* dx,
    miopenTensorDescriptor_t dBnScaleBiasDesc, const void* bnScale, void* dBnScaleResult, void* dBnBiasResult,
    double epsilon, const void* savedMean, const void* savedInvVariance) {
    const EntryPoint entry(__func__);
    return hipifyDnnBatchNormalizationBackwardEx(
        handle, mode, HIPIFY_DNN_BATCHNORM_OPS_BN, alphaDataDiff, betaDataDiff, alphaParamDiff, betaParamDiff,
        xDesc, x, nullptr, nullptr, dyDesc, dy, nullptr, nullptr, dxDesc, dx, dBnScaleBiasDesc, bnScale,
        nullptr, dBnScaleResult, dBnBiasResult, epsilon, savedMean, savedInvVariance, nullptr, nullptr, 0,
        nullptr, 0);
}

miopenStatus_t hipifyDnnBatchNormalizationBackwardEx(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, hipifyDnnBatchNormOps_t bnOps,
    const void* alphaDataDiff, const void* betaDataDiff, const void* alphaParamDiff,
    const void* betaParamDiff, miopenTensorDescriptor_t xDesc, const void* xData,
    miopenTensorDescriptor_t /*yDesc*/, const void* /*yData*/, miopenTensorDescriptor_t dyDesc,
    const void* dyData, miopenTensorDescriptor_t dzDesc, void* dzData, miopenTensorDescriptor_t dxDesc,
    void* dxData, miopenTensorDescriptor_t dBnScaleBiasDesc, const void* bnScaleData, const void* bnBiasData,
    void* dBnScaleData, void* dBnBiasData, double epsilon, const void* savedMean,
    const void* savedInvVariance, hipifyDnnActivationDescriptor_t activationDesc, void* /*workSpace*/,
    size_t /*workSpaceSizeInBytes*/, void* reserveSpace, size_t reserveSpaceSizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView x = viewOf(xDesc, xData, "x");
        BatchNormBackward problem{
            checkedProblem(mode, x, viewOf(dBnScaleBiasDesc, bnScaleData, "the scale"), epsilon),
            viewLike(x, dyDesc, dyData, "dy"),
            viewLike(x, dxDesc, dxData, "dx"),
            readScaling(x.type, alphaDataDiff, betaDataDiff),
            readScaling(x.type, alphaParamDiff, betaParamDiff),
            notNull(dBnScaleData, "the scale's gradient"),
            notNull(dBnBiasData, "the bias's gradient"),
            checkedPair(savedMean, savedInvVariance)};
        problem.activation = checkedActivation(bnOps, activationDesc);
        requireSupported(problem.activation.kind != FusedActivation::Swish, "fused swish has no gradient");
        if (adds(bnOps)) {
            problem.dz = viewLike(x, dzDesc, dzData, "dz");
            problem.passed = passedIn(x, reserveSpace, reserveSpaceSizeInBytes);
        } else if (bnOps == HIPIFY_DNN_BATCHNORM_OPS_BN_ACTIVATION) {
            requireSupported(savedMean, "the gradient of a fused ReLU needs the saved statistics");
            problem.bias = notNull(bnBiasData, "the bias");
        }
        differentiate(call, problem);
    });
}

miopenStatus_t hipifyDnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, hipifyDnnBatchNormOps_t bnOps,
    miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t /*zDesc*/, miopenTensorDescriptor_t /*yDesc*/,
    miopenTensorDescriptor_t /*bnScaleBiasMeanVarDesc*/, hipifyDnnActivationDescriptor_t activationDesc,
    size_t* sizeInBytes) {
    return reportSize(__func__, Space::Workspace, handle, mode, bnOps, activationDesc, xDesc, sizeInBytes);
}

miopenStatus_t hipifyDnnGetBatchNormalizationBackwardExWorkspaceSize(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, hipifyDnnBatchNormOps_t bnOps,
    miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t /*yDesc*/, miopenTensorDescriptor_t /*dyDesc*/,
    miopenTensorDescriptor_t /*dzDesc*/, miopenTensorDescriptor_t /*dxDesc*/,
    miopenTensorDescriptor_t /*dBnScaleBiasDesc*/, hipifyDnnActivationDescriptor_t activationDesc,
    size_t* sizeInBytes) {
    return reportSize(__func__, Space::Workspace, handle, mode, bnOps, activationDesc, xDesc, sizeInBytes);
}

miopenStatus_t hipifyDnnGetBatchNormalizationTrainingExReserveSpaceSize(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, hipifyDnnBatchNormOps_t bnOps,
    hipifyDnnActivationDescriptor_t activationDesc, miopenTensorDescriptor_t xDesc, size_t* sizeInBytes) {
    return reportSize(__func__, Space::Reserve, handle, mode, bnOps, activationDesc, xDesc, sizeInBytes);
}
