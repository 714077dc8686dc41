version: 1
title: CTC loss

functions:
  cudnnCreateCTCLossDescriptor:
    params: [cudnnCTCLossDescriptor_t* ctcLossDesc]
    unsupported: Not ported yet.
  cudnnSetCTCLossDescriptor:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType]
    unsupported: Not ported yet.
  cudnnSetCTCLossDescriptorEx:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
      cudnnLossNormalizationMode_t normMode, cudnnNanPropagation_t gradMode]
    unsupported: Not ported yet.
  cudnnSetCTCLossDescriptor_v8:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
      cudnnLossNormalizationMode_t normMode, cudnnNanPropagation_t gradMode, int maxLabelLength]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnSetCTCLossDescriptor_v9:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
      cudnnLossNormalizationMode_t normMode, cudnnCTCGradMode_t ctcGradMode, int maxLabelLength]
    versions: [9]
    unsupported: Not ported yet.
  cudnnGetCTCLossDescriptor:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t* compType]
    unsupported: Not ported yet.
  cudnnGetCTCLossDescriptorEx:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t* compType,
      cudnnLossNormalizationMode_t* normMode, cudnnNanPropagation_t* gradMode]
    unsupported: Not ported yet.
  cudnnGetCTCLossDescriptor_v8:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t* compType,
      cudnnLossNormalizationMode_t* normMode, cudnnNanPropagation_t* gradMode, int* maxLabelLength]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnGetCTCLossDescriptor_v9:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t* compType,
      cudnnLossNormalizationMode_t* normMode, cudnnCTCGradMode_t* ctcGradMode, int* maxLabelLength]
    versions: [9]
    unsupported: Not ported yet.
  cudnnDestroyCTCLossDescriptor:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc]
    unsupported: Not ported yet.
  cudnnCTCLoss:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t probsDesc, const void* probs,
      const int* hostLabels, const int* hostLabelLengths, const int* hostInputLengths, void* costs,
      cudnnTensorDescriptor_t gradientsDesc, void* gradients, cudnnCTCLossAlgo_t algo,
      cudnnCTCLossDescriptor_t ctcLossDesc, void* workspace, size_t workSpaceSizeInBytes]
    unsupported: Not ported yet.
  cudnnCTCLoss_v8:
    params: [cudnnHandle_t handle, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
      cudnnTensorDescriptor_t probsDesc, const void* probs, const int* labels, const int* labelLengths,
      const int* inputLengths, void* costs, cudnnTensorDescriptor_t gradientsDesc, void* gradients,
      size_t workSpaceSizeInBytes, void* workspace]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnGetCTCLossWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t probsDesc, cudnnTensorDescriptor_t gradientsDesc,
      const int* labels, const int* labelLengths, const int* inputLengths, cudnnCTCLossAlgo_t algo,
      cudnnCTCLossDescriptor_t ctcLossDesc, size_t* sizeInBytes]
    unsupported: Not ported yet.
  cudnnGetCTCLossWorkspaceSize_v8:
    params: [cudnnHandle_t handle, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
      cudnnTensorDescriptor_t probsDesc, cudnnTensorDescriptor_t gradientsDesc, size_t* sizeInBytes]
    versions: [8, 9]
    unsupported: Not ported yet.

types:
  cudnnCTCGradMode_t:
    versions: [9]
    members:
      CUDNN_CTC_ZERO_OOB_GRADIENTS: 0
      CUDNN_CTC_SKIP_OOB_GRADIENTS: 1
  cudnnCTCLossDescriptor_t:
    tag: cudnnCTCLossStruct
  cudnnCTCLossAlgo_t:
    members:
      CUDNN_CTC_LOSS_ALGO_DETERMINISTIC: 0
      CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC: 1
  cudnnLossNormalizationMode_t:
    members:
      CUDNN_LOSS_NORMALIZATION_NONE: 0
      CUDNN_LOSS_NORMALIZATION_SOFTMAX: 1
