version: 1
title: CTC loss

functions:
  cudnnCreateCTCLossDescriptor:
    params: [cudnnCTCLossDescriptor_t* ctcLossDesc]
    miopen: miopenCreateCTCLossDescriptor
  cudnnSetCTCLossDescriptor:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType]
    miopen: miopenSetCTCLossDescriptor(ctcLossDesc, compType, 0, false)
    differs: In this mode MIOpen takes log probabilities, where cuDNN takes probabilities.
  cudnnSetCTCLossDescriptorEx:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
      cudnnLossNormalizationMode_t normMode, cudnnNanPropagation_t gradMode]
    miopen: miopenSetCTCLossDescriptor(ctcLossDesc, compType, 0, normMode == CUDNN_LOSS_NORMALIZATION_SOFTMAX)
    differs: MIOpen has no gradient mode, and without its softmax it takes log probabilities.
  cudnnSetCTCLossDescriptor_v8:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
      cudnnLossNormalizationMode_t normMode, cudnnNanPropagation_t gradMode, int maxLabelLength]
    versions: [8, 9]
    miopen: miopenSetCTCLossDescriptor(ctcLossDesc, compType, 0, normMode == CUDNN_LOSS_NORMALIZATION_SOFTMAX)
    differs: MIOpen has no gradient mode or maximum label length, and without its softmax it takes log
      probabilities.
  cudnnSetCTCLossDescriptor_v9:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
      cudnnLossNormalizationMode_t normMode, cudnnCTCGradMode_t ctcGradMode, int maxLabelLength]
    versions: [9]
    miopen: miopenSetCTCLossDescriptor(ctcLossDesc, compType, 0, normMode == CUDNN_LOSS_NORMALIZATION_SOFTMAX)
    differs: MIOpen has no gradient mode or maximum label length, and without its softmax it takes log
      probabilities.
  cudnnGetCTCLossDescriptor:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t* compType]
    miopen: miopenGetCTCLossDescriptor(ctcLossDesc, compType, NULL, NULL)
  cudnnGetCTCLossDescriptorEx:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t* compType,
      cudnnLossNormalizationMode_t* normMode, cudnnNanPropagation_t* gradMode]
    miopen: miopenGetCTCLossDescriptor(ctcLossDesc, compType, NULL, NULL)
    differs: MIOpen gives the normalization mode as a bool, and has no gradient mode.
  cudnnGetCTCLossDescriptor_v8:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t* compType,
      cudnnLossNormalizationMode_t* normMode, cudnnNanPropagation_t* gradMode, int* maxLabelLength]
    versions: [8, 9]
    miopen: miopenGetCTCLossDescriptor(ctcLossDesc, compType, NULL, NULL)
    differs: MIOpen gives the normalization mode as a bool, and has no gradient mode or maximum label length.
  cudnnGetCTCLossDescriptor_v9:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t* compType,
      cudnnLossNormalizationMode_t* normMode, cudnnCTCGradMode_t* ctcGradMode, int* maxLabelLength]
    versions: [9]
    miopen: miopenGetCTCLossDescriptor(ctcLossDesc, compType, NULL, NULL)
    differs: MIOpen gives the normalization mode as a bool, and has no gradient mode or maximum label length.
  cudnnDestroyCTCLossDescriptor:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc]
    miopen: miopenDestroyCTCLossDescriptor
  cudnnCTCLoss:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t probsDesc, const void* probs,
      const int* hostLabels, const int* hostLabelLengths, const int* hostInputLengths, void* costs,
      cudnnTensorDescriptor_t gradientsDesc, void* gradients, cudnnCTCLossAlgo_t algo,
      cudnnCTCLossDescriptor_t ctcLossDesc, void* workspace, size_t workSpaceSizeInBytes]
    miopen: miopenCTCLoss
    differs: MIOpen always writes gradients, misreads an empty label, fails the whole batch for a label that
      does not fit, and compiles a kernel for each sum of label lengths.
  cudnnCTCLoss_v8:
    params: [cudnnHandle_t handle, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
      cudnnTensorDescriptor_t probsDesc, const void* probs, const int* labels, const int* labelLengths,
      const int* inputLengths, void* costs, cudnnTensorDescriptor_t gradientsDesc, void* gradients,
      size_t workSpaceSizeInBytes, void* workspace]
    versions: [8, 9]
    differs: MIOpen takes labels and lengths on the host only, so the bridge copies them back and waits.
  cudnnGetCTCLossWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t probsDesc, cudnnTensorDescriptor_t gradientsDesc,
      const int* labels, const int* labelLengths, const int* inputLengths, cudnnCTCLossAlgo_t algo,
      cudnnCTCLossDescriptor_t ctcLossDesc, size_t* sizeInBytes]
    miopen: miopenGetCTCLossWorkspaceSize
    differs: MIOpen needs a gradients descriptor, and refuses a label that does not fit its input.
  cudnnGetCTCLossWorkspaceSize_v8:
    params: [cudnnHandle_t handle, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
      cudnnTensorDescriptor_t probsDesc, cudnnTensorDescriptor_t gradientsDesc, size_t* sizeInBytes]
    versions: [8, 9]
    differs: MIOpen's query needs the labels.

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
