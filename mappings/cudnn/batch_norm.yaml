version: 1
title: Batch normalization

functions:
  cudnnDeriveBNTensorDescriptor:
    params: [cudnnTensorDescriptor_t derivedBnDesc, cudnnTensorDescriptor_t xDesc, cudnnBatchNormMode_t mode]
    miopen: miopenDeriveBNTensorDescriptor(derivedBnDesc, xDesc, mode)
    differs: MIOpen derives float parameters for double data too.
    plain:
      sets: derivedBnDesc
  cudnnBatchNormalizationForwardInference:
    params: [cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void* alpha, const void* beta,
      cudnnTensorDescriptor_t xDesc, const void* x, cudnnTensorDescriptor_t yDesc, void* y,
      cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, const void* bnScale, const void* bnBias,
      const void* estimatedMean, const void* estimatedVariance, double epsilon]
    miopen: miopenBatchNormalizationForwardInference(handle, mode, (void*)(const void*)alpha,
      (void*)(const void*)beta, xDesc, x, yDesc, y, bnScaleBiasMeanVarDesc, (void*)bnScale, (void*)bnBias,
      (void*)estimatedMean, (void*)estimatedVariance, epsilon)
    differs: MIOpen takes only alpha 1 and beta 0, has no double, and misreads tensors that are not dense
      NCHW.
    plain:
      takes: &dense {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF], format: CUDNN_TENSOR_NCHW, nbDims: [4, 5]}
      unscaled: [[alpha, beta, yDesc, y]]
  cudnnDeriveNormTensorDescriptor:
    params: [cudnnTensorDescriptor_t derivedNormScaleBiasDesc,
      cudnnTensorDescriptor_t derivedNormMeanVarDesc, cudnnTensorDescriptor_t xDesc, cudnnNormMode_t mode,
      int groupCnt]
    versions: [8, 9]
    differs: MIOpen has only the batch-norm calls, on which the bridge builds this one.
    plain:
      before: miopenDeriveBNTensorDescriptor(derivedNormMeanVarDesc, xDesc, mode)
      call: miopenDeriveBNTensorDescriptor(derivedNormScaleBiasDesc, xDesc, mode)
  cudnnNormalizationForwardInference:
    params: [cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
      const void* alpha, const void* beta, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnTensorDescriptor_t normScaleBiasDesc, const void* normScale, const void* normBias,
      cudnnTensorDescriptor_t normMeanVarDesc, const void* estimatedMean, const void* estimatedVariance,
      cudnnTensorDescriptor_t zDesc, const void* z, cudnnActivationDescriptor_t activationDesc,
      cudnnTensorDescriptor_t yDesc, void* y, double epsilon, int groupCnt]
    versions: [8, 9]
    differs: MIOpen has only the batch-norm calls, on which the bridge builds this one.
    plain:
      call: miopenBatchNormalizationForwardInference(handle, mode, (void*)(const void*)alpha,
        (void*)(const void*)beta, xDesc, x, yDesc, y, normScaleBiasDesc, (void*)normScale, (void*)normBias,
        (void*)estimatedMean, (void*)estimatedVariance, epsilon)
      takes: *dense
      unscaled: [[alpha, beta, yDesc, y]]
      hazards:
        - &norm_ops
          finding: lost-setting
          unless: normOps == CUDNN_NORM_OPS_NORM
          reason: &fused MIOpen's batch norm neither adds nor activates.
          instead: &unfused Going forward, follow it with miopenOpTensor and miopenActivationForward. Going
            backward, run miopenActivationBackward first; its result is also dz.
  cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
      cudnnTensorDescriptor_t xDesc, cudnnTensorDescriptor_t zDesc, cudnnTensorDescriptor_t yDesc,
      cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, cudnnActivationDescriptor_t activationDesc,
      size_t* sizeInBytes]
    differs: MIOpen has no such query. The size is always 0.
    plain: &no_bytes {before: "*sizeInBytes = 0", call: miopenStatusSuccess}
  cudnnGetBatchNormalizationBackwardExWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
      cudnnTensorDescriptor_t xDesc, cudnnTensorDescriptor_t yDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnTensorDescriptor_t dzDesc, cudnnTensorDescriptor_t dxDesc,
      cudnnTensorDescriptor_t dBnScaleBiasDesc, cudnnActivationDescriptor_t activationDesc,
      size_t* sizeInBytes]
    differs: MIOpen has no such query. The size is always 0.
    plain: *no_bytes
  cudnnGetBatchNormalizationTrainingExReserveSpaceSize:
    params: [cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
      cudnnActivationDescriptor_t activationDesc, cudnnTensorDescriptor_t xDesc, size_t* sizeInBytes]
    differs: MIOpen has no such query. The size is one byte for each element with an added input, else 0.
    plain: *no_bytes
  cudnnBatchNormalizationForwardTraining:
    params: [cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void* alpha, const void* beta,
      cudnnTensorDescriptor_t xDesc, const void* x, cudnnTensorDescriptor_t yDesc, void* y,
      cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, const void* bnScale, const void* bnBias,
      double exponentialAverageFactor, void* resultRunningMean, void* resultRunningVariance, double epsilon,
      void* resultSaveMean, void* resultSaveInvVariance]
    miopen: miopenBatchNormalizationForwardTraining(handle, mode, (void*)(const void*)alpha,
      (void*)(const void*)beta, xDesc, x, yDesc, y, bnScaleBiasMeanVarDesc, (void*)bnScale, (void*)bnBias,
      exponentialAverageFactor, resultRunningMean, resultRunningVariance, epsilon, resultSaveMean,
      resultSaveInvVariance)
    differs: MIOpen takes only alpha 1 and beta 0, has no double, and is dependable only on dense NCHW. Its
      spatial variance loses digits where the mean is large against the deviation.
    plain:
      takes: *dense
      unscaled: [[alpha, beta, yDesc, y]]
      hazards:
        - &variance
          finding: precision
          unless: mode == 0
          reason: MIOpen's spatial variance loses digits where the mean is large, 0.1% at 100 deviations.
          instead: If the mean of a channel can be so large, centre the data first.
  cudnnBatchNormalizationForwardTrainingEx:
    params: [cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps, const void* alpha,
      const void* beta, cudnnTensorDescriptor_t xDesc, const void* xData, cudnnTensorDescriptor_t zDesc,
      const void* zData, cudnnTensorDescriptor_t yDesc, void* yData,
      cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, const void* bnScale, const void* bnBias,
      double exponentialAverageFactor, void* resultRunningMean, void* resultRunningVariance, double epsilon,
      void* resultSaveMean, void* resultSaveInvVariance, cudnnActivationDescriptor_t activationDesc,
      void* workspace, size_t workSpaceSizeInBytes, void* reserveSpace, size_t reserveSpaceSizeInBytes]
    differs: MIOpen has no call that adds and activates after batch norm.
    plain:
      call: miopenBatchNormalizationForwardTraining(handle, mode, (void*)(const void*)alpha,
        (void*)(const void*)beta, xDesc, xData, yDesc, yData, bnScaleBiasMeanVarDesc, (void*)bnScale,
        (void*)bnBias, exponentialAverageFactor, resultRunningMean, resultRunningVariance, epsilon,
        resultSaveMean, resultSaveInvVariance)
      takes: *dense
      unscaled: [[alpha, beta, yDesc, yData]]
      hazards:
        - *variance
        - &bn_ops {finding: lost-setting, unless: bnOps == CUDNN_BATCHNORM_OPS_BN, reason: *fused,
          instead: *unfused}
  cudnnBatchNormalizationBackward:
    params: [cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void* alphaDataDiff,
      const void* betaDataDiff, const void* alphaParamDiff, const void* betaParamDiff,
      cudnnTensorDescriptor_t xDesc, const void* x, cudnnTensorDescriptor_t dyDesc, const void* dy,
      cudnnTensorDescriptor_t dxDesc, void* dx, cudnnTensorDescriptor_t dBnScaleBiasDesc,
      const void* bnScale, void* dBnScaleResult, void* dBnBiasResult, double epsilon, const void* savedMean,
      const void* savedInvVariance]
    miopen: miopenBatchNormalizationBackward(handle, mode, alphaDataDiff, betaDataDiff, alphaParamDiff,
      betaParamDiff, xDesc, x, dyDesc, dy, dxDesc, dx, dBnScaleBiasDesc, bnScale, dBnScaleResult,
      dBnBiasResult, epsilon, savedMean, savedInvVariance)
    differs: MIOpen takes only alpha 1 and beta 0, has no double, and is dependable only on dense NCHW. Its
      spatial gradients are wrong for many shapes whose H*W is not a multiple of 4, and from H*W = 4096 on
      without saved statistics.
    plain:
      takes: *dense
      unscaled: [[alphaDataDiff, betaDataDiff, dxDesc, dx], [alphaParamDiff, betaParamDiff, dBnScaleBiasDesc,
        dBnScaleResult]]
      hazards:
        - &shapes
          finding: result-differs
          unless: mode == 0 || xDesc.pixels % 4 == 0 || xDesc.pixels <= 60 || xDesc.dataType ==
            CUDNN_DATA_FLOAT && (xDesc.pixels <= 512 || xDesc.pixels <= 1024 && xDesc.images < 32)
          reason: MIOpen's spatial gradients are wrong for many shapes whose H*W is not a multiple of 4.
          instead: Make sure that H*W is a multiple of 4, or at most 512 for float and 60 for half. Else
            compute the gradients in a kernel of your own.
        - &statistics
          finding: saved-state
          if: savedMean == 0 || xDesc.pixels >= 4096
          unless: savedMean != 0 || mode == 0 || xDesc.pixels < 4096
          reason: Without saved statistics, MIOpen's spatial gradients are off from H*W = 4096 on.
          instead: Pass the mean and inverse variance that the training call saved.
  cudnnBatchNormalizationBackwardEx:
    params: [cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
      const void* alphaDataDiff, const void* betaDataDiff, const void* alphaParamDiff,
      const void* betaParamDiff, cudnnTensorDescriptor_t xDesc, const void* xData,
      cudnnTensorDescriptor_t yDesc, const void* yData, cudnnTensorDescriptor_t dyDesc, const void* dyData,
      cudnnTensorDescriptor_t dzDesc, void* dzData, cudnnTensorDescriptor_t dxDesc, void* dxData,
      cudnnTensorDescriptor_t dBnScaleBiasDesc, const void* bnScaleData, const void* bnBiasData,
      void* dBnScaleData, void* dBnBiasData, double epsilon, const void* savedMean,
      const void* savedInvVariance, cudnnActivationDescriptor_t activationDesc, void* workSpace,
      size_t workSpaceSizeInBytes, void* reserveSpace, size_t reserveSpaceSizeInBytes]
    differs: MIOpen has no call that adds and activates after batch norm.
    plain:
      call: miopenBatchNormalizationBackward(handle, mode, alphaDataDiff, betaDataDiff, alphaParamDiff,
        betaParamDiff, xDesc, xData, dyDesc, dyData, dxDesc, dxData, dBnScaleBiasDesc, bnScaleData,
        dBnScaleData, dBnBiasData, epsilon, savedMean, savedInvVariance)
      takes: *dense
      unscaled: [[alphaDataDiff, betaDataDiff, dxDesc, dxData], [alphaParamDiff, betaParamDiff,
        dBnScaleBiasDesc, dBnScaleData]]
      hazards: [*shapes, *statistics, *bn_ops]
  cudnnGetNormalizationForwardTrainingWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
      cudnnTensorDescriptor_t xDesc, cudnnTensorDescriptor_t zDesc, cudnnTensorDescriptor_t yDesc,
      cudnnTensorDescriptor_t normScaleBiasDesc, cudnnActivationDescriptor_t activationDesc,
      cudnnTensorDescriptor_t normMeanVarDesc, size_t* sizeInBytes, int groupCnt]
    versions: [8, 9]
    differs: MIOpen has no such query. The size is always 0.
    plain: *no_bytes
  cudnnGetNormalizationBackwardWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
      cudnnTensorDescriptor_t xDesc, cudnnTensorDescriptor_t yDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnTensorDescriptor_t dzDesc, cudnnTensorDescriptor_t dxDesc,
      cudnnTensorDescriptor_t dNormScaleBiasDesc, cudnnActivationDescriptor_t activationDesc,
      cudnnTensorDescriptor_t normMeanVarDesc, size_t* sizeInBytes, int groupCnt]
    versions: [8, 9]
    differs: MIOpen has no such query. The size is always 0.
    plain: *no_bytes
  cudnnGetNormalizationTrainingReserveSpaceSize:
    params: [cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
      cudnnActivationDescriptor_t activationDesc, cudnnTensorDescriptor_t xDesc, size_t* sizeInBytes,
      int groupCnt]
    versions: [8, 9]
    differs: MIOpen has no such query. The size is one byte for each element with an added input, else 0.
    plain: *no_bytes
  cudnnNormalizationForwardTraining:
    params: [cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
      const void* alpha, const void* beta, cudnnTensorDescriptor_t xDesc, const void* xData,
      cudnnTensorDescriptor_t normScaleBiasDesc, const void* normScale, const void* normBias,
      double exponentialAverageFactor, cudnnTensorDescriptor_t normMeanVarDesc, void* resultRunningMean,
      void* resultRunningVariance, double epsilon, void* resultSaveMean, void* resultSaveInvVariance,
      cudnnActivationDescriptor_t activationDesc, cudnnTensorDescriptor_t zDesc, const void* zData,
      cudnnTensorDescriptor_t yDesc, void* yData, void* workspace, size_t workSpaceSizeInBytes,
      void* reserveSpace, size_t reserveSpaceSizeInBytes, int groupCnt]
    versions: [8, 9]
    differs: MIOpen has only the batch-norm calls, on which the bridge builds this one.
    plain:
      call: miopenBatchNormalizationForwardTraining(handle, mode, (void*)(const void*)alpha,
        (void*)(const void*)beta, xDesc, xData, yDesc, yData, normScaleBiasDesc, (void*)normScale,
        (void*)normBias, exponentialAverageFactor, resultRunningMean, resultRunningVariance, epsilon,
        resultSaveMean, resultSaveInvVariance)
      takes: *dense
      unscaled: [[alpha, beta, yDesc, yData]]
      hazards: [*variance, *norm_ops]
  cudnnNormalizationBackward:
    params: [cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
      const void* alphaDataDiff, const void* betaDataDiff, const void* alphaParamDiff,
      const void* betaParamDiff, cudnnTensorDescriptor_t xDesc, const void* xData,
      cudnnTensorDescriptor_t yDesc, const void* yData, cudnnTensorDescriptor_t dyDesc, const void* dyData,
      cudnnTensorDescriptor_t dzDesc, void* dzData, cudnnTensorDescriptor_t dxDesc, void* dxData,
      cudnnTensorDescriptor_t dNormScaleBiasDesc, const void* normScaleData, const void* normBiasData,
      void* dNormScaleData, void* dNormBiasData, double epsilon, cudnnTensorDescriptor_t normMeanVarDesc,
      const void* savedMean, const void* savedInvVariance, cudnnActivationDescriptor_t activationDesc,
      void* workSpace, size_t workSpaceSizeInBytes, void* reserveSpace, size_t reserveSpaceSizeInBytes,
      int groupCnt]
    versions: [8, 9]
    differs: MIOpen has only the batch-norm calls, on which the bridge builds this one.
    plain:
      call: miopenBatchNormalizationBackward(handle, mode, alphaDataDiff, betaDataDiff, alphaParamDiff,
        betaParamDiff, xDesc, xData, dyDesc, dyData, dxDesc, dxData, dNormScaleBiasDesc, normScaleData,
        dNormScaleData, dNormBiasData, epsilon, savedMean, savedInvVariance)
      takes: *dense
      unscaled: [[alphaDataDiff, betaDataDiff, dxDesc, dxData], [alphaParamDiff, betaParamDiff,
        dNormScaleBiasDesc, dNormScaleData]]
      hazards: [*shapes, *statistics, *norm_ops]

types:
  cudnnBatchNormMode_t:
    renumbered: true
    miopen: miopenBatchNormMode_t
    members:
      CUDNN_BATCHNORM_PER_ACTIVATION: {value: 0, miopen: miopenBNPerActivation}
      CUDNN_BATCHNORM_SPATIAL: {value: 1, miopen: miopenBNSpatial}
      CUDNN_BATCHNORM_SPATIAL_PERSISTENT: {value: 2, miopen: miopenBNSpatial}
  cudnnBatchNormOps_t:
    plain: int
    members:
      CUDNN_BATCHNORM_OPS_BN: 0
      CUDNN_BATCHNORM_OPS_BN_ACTIVATION: 1
      CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION: 2
  cudnnNormMode_t:
    miopen: miopenBatchNormMode_t
    versions: [8, 9]
    members:
      CUDNN_NORM_PER_ACTIVATION: {value: 0, miopen: miopenBNPerActivation}
      CUDNN_NORM_PER_CHANNEL: {value: 1, miopen: miopenBNSpatial}
  cudnnNormAlgo_t:
    plain: int
    versions: [8, 9]
    members:
      CUDNN_NORM_ALGO_STANDARD: 0
      CUDNN_NORM_ALGO_PERSIST: 1
  cudnnNormOps_t:
    plain: int
    versions: [8, 9]
    members:
      CUDNN_NORM_OPS_NORM: 0
      CUDNN_NORM_OPS_NORM_ACTIVATION: 1
      CUDNN_NORM_OPS_NORM_ADD_ACTIVATION: 2

constants:
  CUDNN_BN_MIN_EPSILON: {value: "0.0"}
