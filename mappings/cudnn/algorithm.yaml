version: 1
title: RNN algorithm search
unsupported: MIOpen has one RNN algorithm, so there is nothing to search, save or restore. cuDNN 9 removed
  these calls too.
instead: Remove the search and pass CUDNN_RNN_ALGO_STANDARD to the RNN descriptor's setter.

functions:
  cudnnCreateAlgorithmDescriptor:
    params: [cudnnAlgorithmDescriptor_t* algoDesc]
    versions: [7, 8]
  cudnnSetAlgorithmDescriptor:
    params: [cudnnAlgorithmDescriptor_t algoDesc, cudnnAlgorithm_t algorithm]
    versions: [7, 8]
  cudnnGetAlgorithmDescriptor:
    params: [cudnnAlgorithmDescriptor_t algoDesc, cudnnAlgorithm_t* algorithm]
    versions: [7, 8]
  cudnnCopyAlgorithmDescriptor:
    params: [cudnnAlgorithmDescriptor_t src, cudnnAlgorithmDescriptor_t dest]
    versions: [7, 8]
  cudnnDestroyAlgorithmDescriptor:
    params: [cudnnAlgorithmDescriptor_t algoDesc]
    versions: [7, 8]
  cudnnCreateAlgorithmPerformance:
    params: [cudnnAlgorithmPerformance_t* algoPerf, int numberToCreate]
    versions: [7, 8]
  cudnnSetAlgorithmPerformance:
    params: [cudnnAlgorithmPerformance_t algoPerf, cudnnAlgorithmDescriptor_t algoDesc,
      cudnnStatus_t status, float time, size_t memory]
    versions: [7, 8]
  cudnnGetAlgorithmPerformance:
    params: [cudnnAlgorithmPerformance_t algoPerf, cudnnAlgorithmDescriptor_t* algoDesc,
      cudnnStatus_t* status, float* time, size_t* memory]
    versions: [7, 8]
  cudnnDestroyAlgorithmPerformance:
    params: [cudnnAlgorithmPerformance_t* algoPerf, int numberToDestroy]
    versions: [7, 8]
  cudnnGetAlgorithmSpaceSize:
    params: [cudnnHandle_t handle, cudnnAlgorithmDescriptor_t algoDesc, size_t* algoSpaceSizeInBytes]
    versions: [7, 8]
  cudnnSaveAlgorithm:
    params: [cudnnHandle_t handle, cudnnAlgorithmDescriptor_t algoDesc, void* algoSpace,
      size_t algoSpaceSizeInBytes]
    versions: [7, 8]
  cudnnRestoreAlgorithm:
    params: [cudnnHandle_t handle, void* algoSpace, size_t algoSpaceSizeInBytes,
      cudnnAlgorithmDescriptor_t algoDesc]
    versions: [7, 8]
  cudnnSetRNNAlgorithmDescriptor:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnAlgorithmDescriptor_t algoDesc]
    versions: [7, 8]
  cudnnGetRNNForwardInferenceAlgorithmMaxCount:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int* count]
    versions: [7, 8]
  cudnnFindRNNForwardInferenceAlgorithmEx:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* xDesc, const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx,
      cudnnTensorDescriptor_t cxDesc, const void* cx, cudnnFilterDescriptor_t wDesc, const void* w,
      const cudnnTensorDescriptor_t* yDesc, void* y, cudnnTensorDescriptor_t hyDesc, void* hy,
      cudnnTensorDescriptor_t cyDesc, void* cy, float findIntensity, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnAlgorithmPerformance_t* perfResults, void* workspace,
      size_t workSpaceSizeInBytes]
    versions: [7, 8]
  cudnnGetRNNForwardTrainingAlgorithmMaxCount:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int* count]
    versions: [7, 8]
  cudnnFindRNNForwardTrainingAlgorithmEx:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* xDesc, const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx,
      cudnnTensorDescriptor_t cxDesc, const void* cx, cudnnFilterDescriptor_t wDesc, const void* w,
      const cudnnTensorDescriptor_t* yDesc, void* y, cudnnTensorDescriptor_t hyDesc, void* hy,
      cudnnTensorDescriptor_t cyDesc, void* cy, float findIntensity, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnAlgorithmPerformance_t* perfResults, void* workspace,
      size_t workSpaceSizeInBytes, void* reserveSpace, size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
  cudnnGetRNNBackwardDataAlgorithmMaxCount:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int* count]
    versions: [7, 8]
  cudnnFindRNNBackwardDataAlgorithmEx:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* yDesc, const void* y, const cudnnTensorDescriptor_t* dyDesc,
      const void* dy, cudnnTensorDescriptor_t dhyDesc, const void* dhy, cudnnTensorDescriptor_t dcyDesc,
      const void* dcy, cudnnFilterDescriptor_t wDesc, const void* w, cudnnTensorDescriptor_t hxDesc,
      const void* hx, cudnnTensorDescriptor_t cxDesc, const void* cx, const cudnnTensorDescriptor_t* dxDesc,
      void* dx, cudnnTensorDescriptor_t dhxDesc, void* dhx, cudnnTensorDescriptor_t dcxDesc, void* dcx,
      float findIntensity, int requestedAlgoCount, int* returnedAlgoCount,
      cudnnAlgorithmPerformance_t* perfResults, void* workspace, size_t workSpaceSizeInBytes,
      void* reserveSpace, size_t reserveSpaceSizeInBytes]
    versions: [7, 8]
  cudnnGetRNNBackwardWeightsAlgorithmMaxCount:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int* count]
    versions: [7, 8]
  cudnnFindRNNBackwardWeightsAlgorithmEx:
    params: [cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int seqLength,
      const cudnnTensorDescriptor_t* xDesc, const void* x, cudnnTensorDescriptor_t hxDesc, const void* hx,
      const cudnnTensorDescriptor_t* yDesc, const void* y, float findIntensity, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnAlgorithmPerformance_t* perfResults, const void* workspace,
      size_t workSpaceSizeInBytes, cudnnFilterDescriptor_t dwDesc, void* dw, const void* reserveSpace,
      size_t reserveSpaceSizeInBytes]
    versions: [7, 8]

types:
  cudnnAlgorithmDescriptor_t:
    versions: [7, 8]
    tag: cudnnAlgorithmStruct
  cudnnAlgorithmPerformance_t:
    versions: [7, 8]
    tag: cudnnAlgorithmPerformanceStruct
  cudnnAlgorithm_t:
    versions: [7, 8]
    tag: cudnnAlgorithmUnionStruct
    fields:
      - union { cudnnConvolutionFwdAlgo_t convFwdAlgo; cudnnConvolutionBwdFilterAlgo_t convBwdFilterAlgo;
        cudnnConvolutionBwdDataAlgo_t convBwdDataAlgo; cudnnRNNAlgo_t RNNAlgo;
        cudnnCTCLossAlgo_t CTCLossAlgo; } algo
