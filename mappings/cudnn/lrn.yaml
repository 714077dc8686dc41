version: 1
title: Local response normalization

functions:
  cudnnCreateLRNDescriptor:
    params: [cudnnLRNDescriptor_t* normDesc]
    unsupported: Not ported yet.
  cudnnSetLRNDescriptor:
    params: [cudnnLRNDescriptor_t normDesc, unsigned lrnN, double lrnAlpha, double lrnBeta, double lrnK]
    unsupported: Not ported yet.
  cudnnGetLRNDescriptor:
    params: [cudnnLRNDescriptor_t normDesc, unsigned* lrnN, double* lrnAlpha, double* lrnBeta, double* lrnK]
    unsupported: Not ported yet.
  cudnnDestroyLRNDescriptor:
    params: [cudnnLRNDescriptor_t lrnDesc]
    unsupported: Not ported yet.
  cudnnLRNCrossChannelForward:
    params: [cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnLRNMode_t lrnMode, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    unsupported: Not ported yet.
  cudnnDivisiveNormalizationForward:
    params: [cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnDivNormMode_t mode,
      const void* alpha, cudnnTensorDescriptor_t xDesc, const void* x, const void* means, void* temp,
      void* temp2, const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    unsupported: Not ported yet.
  cudnnLRNCrossChannelBackward:
    params: [cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnLRNMode_t lrnMode, const void* alpha,
      cudnnTensorDescriptor_t yDesc, const void* y, cudnnTensorDescriptor_t dyDesc, const void* dy,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t dxDesc,
      void* dx]
    unsupported: Not ported yet.
  cudnnDivisiveNormalizationBackward:
    params: [cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnDivNormMode_t mode,
      const void* alpha, cudnnTensorDescriptor_t xDesc, const void* x, const void* means, const void* dy,
      void* temp, void* temp2, const void* beta, cudnnTensorDescriptor_t dXdMeansDesc, void* dx, void* dMeans]
    unsupported: Not ported yet.

types:
  cudnnLRNDescriptor_t:
    tag: cudnnLRNStruct
  cudnnLRNMode_t:
    members:
      CUDNN_LRN_CROSS_CHANNEL_DIM1: 0
  cudnnDivNormMode_t:
    members:
      CUDNN_DIVNORM_PRECOMPUTED_MEANS: 0

constants:
  CUDNN_LRN_MIN_N: {value: 1}
  CUDNN_LRN_MAX_N: {value: 16}
  CUDNN_LRN_MIN_K: {value: "1e-5"}
  CUDNN_LRN_MIN_BETA: {value: "0.01"}
