version: 1
title: Local response normalization

functions:
  cudnnCreateLRNDescriptor:
    params: [cudnnLRNDescriptor_t* normDesc]
    miopen: miopenCreateLRNDescriptor
    differs: MIOpen's descriptor has no defaults, and must be set before it is used.
  cudnnSetLRNDescriptor:
    params: [cudnnLRNDescriptor_t normDesc, unsigned lrnN, double lrnAlpha, double lrnBeta, double lrnK]
    miopen: miopenSetLRNDescriptor(normDesc, miopenLRNCrossChannel, lrnN, lrnAlpha, lrnBeta, lrnK)
    differs: MIOpen keeps the mode in the descriptor, and checks no limits.
    plain:
      sets: normDesc
  cudnnGetLRNDescriptor:
    params: [cudnnLRNDescriptor_t normDesc, unsigned* lrnN, double* lrnAlpha, double* lrnBeta, double* lrnK]
    differs: miopenGetLRNDescriptor also returns the mode, and takes no null output.
    plain:
      before: [miopenLRNMode_t $mode, unsigned $n, "double $alpha, $beta, $k"]
      call: miopenGetLRNDescriptor(normDesc, &$mode, &$n, &$alpha, &$beta, &$k)
      after: ["*lrnN = $n", "*lrnAlpha = $alpha", "*lrnBeta = $beta", "*lrnK = $k"]
      hazards:
        - &defaults
          finding: lost-setting
          if: unset(normDesc)
          reason: MIOpen's LRN descriptor has no defaults.
          instead: First call `miopenSetLRNDescriptor(normDesc, miopenLRNCrossChannel, 5, 1e-4, 0.75, 2.0);`.
  cudnnDestroyLRNDescriptor:
    params: [cudnnLRNDescriptor_t lrnDesc]
    miopen: miopenDestroyLRNDescriptor
    differs: It is destroyed by the bridge, which creates it.
  cudnnLRNCrossChannelForward:
    params: [cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnLRNMode_t lrnMode, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    miopen: miopenLRNForward(handle, normDesc, alpha, xDesc, x, beta, yDesc, y, false, 0)
    differs: MIOpen ignores alpha and beta, reads every tensor as 4-D NCHW, and sums half data in half.
    plain:
      takes: &dense {dataType: CUDNN_DATA_FLOAT, format: CUDNN_TENSOR_NCHW, nbDims: 4}
      unscaled: [[alpha, beta, yDesc, y]]
      hazards:
        - *defaults
        - &few_channels
          finding: result-differs
          unless: xDesc.channels >= normDesc.lrnN
          reason: MIOpen's LRN reads past a tensor that has fewer channels than the window.
          instead: If it can have so few, pad it with channels of zeros.
  cudnnDivisiveNormalizationForward:
    params: [cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnDivNormMode_t mode,
      const void* alpha, cudnnTensorDescriptor_t xDesc, const void* x, const void* means, void* temp,
      void* temp2, const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    differs: MIOpen has no divisive normalization, so the bridge computes it.
  cudnnLRNCrossChannelBackward:
    params: [cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnLRNMode_t lrnMode, const void* alpha,
      cudnnTensorDescriptor_t yDesc, const void* y, cudnnTensorDescriptor_t dyDesc, const void* dy,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t dxDesc,
      void* dx]
    differs: miopenLRNBackward needs a workspace that miopenLRNForward has filled with do_backward set, and
      ignores alpha and beta.
    plain:
      call: miopenLRNBackward(handle, normDesc, alpha, yDesc, y, dyDesc, dy, xDesc, x, beta, dxDesc, dx, NULL)
      takes: *dense
      unscaled: [[alpha, beta, dxDesc, dx]]
      hazards:
        - *few_channels
        - finding: saved-state
          reason: miopenLRNBackward needs the divisors that its forward call saved in a workspace.
          instead: >-
            Run `size_t bytes; void* saved; miopenLRNGetWorkSpaceSize(yDesc, &bytes); hipMalloc(&saved,
            bytes); miopenLRNForward(handle, normDesc, alpha, xDesc, x, beta, yDesc, (void*)y, true, saved);`
            as the layer's forward call or before this one, and pass `saved` as the last argument here.
  cudnnDivisiveNormalizationBackward:
    params: [cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnDivNormMode_t mode,
      const void* alpha, cudnnTensorDescriptor_t xDesc, const void* x, const void* means, const void* dy,
      void* temp, void* temp2, const void* beta, cudnnTensorDescriptor_t dXdMeansDesc, void* dx, void* dMeans]
    differs: MIOpen has no divisive normalization, so the bridge computes it.

types:
  cudnnLRNDescriptor_t:
    tag: cudnnLRNStruct
    miopen: miopenLRNDescriptor_t
    exact_when: always
    miopen_tag: miopenLRNDescriptor
  cudnnLRNMode_t:
    renumbered: true
    miopen: miopenLRNMode_t
    members:
      CUDNN_LRN_CROSS_CHANNEL_DIM1: {value: 0, miopen: miopenLRNCrossChannel}
  cudnnDivNormMode_t:
    members:
      CUDNN_DIVNORM_PRECOMPUTED_MEANS: 0

constants:
  CUDNN_LRN_MIN_N: {value: 1}
  CUDNN_LRN_MAX_N: {value: 16}
  CUDNN_LRN_MIN_K: {value: "1e-5"}
  CUDNN_LRN_MIN_BETA: {value: "0.01"}
