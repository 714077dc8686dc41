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
    plain:
      sets: ctcLossDesc
      implies: {normMode: CUDNN_LOSS_NORMALIZATION_NONE}
      hazards:
        - &float_only
          finding: tensor-form
          if: compType != CUDNN_DATA_FLOAT
          reason: MIOpen's CTC loss takes only float.
          instead: Convert the input to float.
        - &probabilities
          finding: ctc-input
          unless: ctcLossDesc.normMode == CUDNN_LOSS_NORMALIZATION_SOFTMAX || contained(ctcLossDesc)
          reason: &logarithms Without its softmax, MIOpen's CTC loss takes log probabilities, where cuDNN
            takes probabilities.
          instead: &take_logarithms Pass logf of each probability to miopenCTCLoss. The gradient is still by
            the probability. Where it is 0 within the input's length, cuDNN gives the probability itself.
  cudnnSetCTCLossDescriptorEx:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
      cudnnLossNormalizationMode_t normMode, cudnnNanPropagation_t gradMode]
    miopen: miopenSetCTCLossDescriptor(ctcLossDesc, compType, 0, normMode == CUDNN_LOSS_NORMALIZATION_SOFTMAX)
    differs: MIOpen has no gradient mode, and without its softmax it takes log probabilities.
    plain: &with_mode
      sets: ctcLossDesc
      forms:
        - when: normMode == CUDNN_LOSS_NORMALIZATION_SOFTMAX
          call: miopenSetCTCLossDescriptor(ctcLossDesc, compType, 0, true)
      call: miopenSetCTCLossDescriptor(ctcLossDesc, compType, 0, normMode)
      hazards: [*float_only, *probabilities]
  cudnnSetCTCLossDescriptor_v8:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
      cudnnLossNormalizationMode_t normMode, cudnnNanPropagation_t gradMode, int maxLabelLength]
    versions: [8, 9]
    miopen: miopenSetCTCLossDescriptor(ctcLossDesc, compType, 0, normMode == CUDNN_LOSS_NORMALIZATION_SOFTMAX)
    differs: MIOpen has no gradient mode or maximum label length, and without its softmax it takes log
      probabilities.
    plain: *with_mode
  cudnnSetCTCLossDescriptor_v9:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
      cudnnLossNormalizationMode_t normMode, cudnnCTCGradMode_t ctcGradMode, int maxLabelLength]
    versions: [9]
    miopen: miopenSetCTCLossDescriptor(ctcLossDesc, compType, 0, normMode == CUDNN_LOSS_NORMALIZATION_SOFTMAX)
    differs: MIOpen has no gradient mode or maximum label length, and without its softmax it takes log
      probabilities.
    plain: *with_mode
  cudnnGetCTCLossDescriptor:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t* compType]
    miopen: miopenGetCTCLossDescriptor(ctcLossDesc, compType, NULL, NULL)
  cudnnGetCTCLossDescriptorEx:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t* compType,
      cudnnLossNormalizationMode_t* normMode, cudnnNanPropagation_t* gradMode]
    miopen: miopenGetCTCLossDescriptor(ctcLossDesc, compType, NULL, NULL)
    differs: MIOpen gives the normalization mode as a bool, and has no gradient mode.
    plain:
      before: &softmax_flag bool $softmax = false
      call: &get miopenGetCTCLossDescriptor(ctcLossDesc, compType, NULL, &$softmax)
      after: &mode "*normMode = $softmax"
      forgets: {gradMode: MIOPEN_NOT_PROPAGATE_NAN}
  cudnnGetCTCLossDescriptor_v8:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t* compType,
      cudnnLossNormalizationMode_t* normMode, cudnnNanPropagation_t* gradMode, int* maxLabelLength]
    versions: [8, 9]
    miopen: miopenGetCTCLossDescriptor(ctcLossDesc, compType, NULL, NULL)
    differs: MIOpen gives the normalization mode as a bool, and has no gradient mode or maximum label length.
    plain: {before: *softmax_flag, call: *get, after: *mode,
      forgets: {gradMode: MIOPEN_NOT_PROPAGATE_NAN, maxLabelLength: 0}}
  cudnnGetCTCLossDescriptor_v9:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t* compType,
      cudnnLossNormalizationMode_t* normMode, cudnnCTCGradMode_t* ctcGradMode, int* maxLabelLength]
    versions: [9]
    miopen: miopenGetCTCLossDescriptor(ctcLossDesc, compType, NULL, NULL)
    differs: MIOpen gives the normalization mode as a bool, and has no gradient mode or maximum label length.
    plain: {before: *softmax_flag, call: *get, after: *mode, forgets: {ctcGradMode: 0, maxLabelLength: 0}}
  cudnnDestroyCTCLossDescriptor:
    params: [cudnnCTCLossDescriptor_t ctcLossDesc]
    miopen: miopenDestroyCTCLossDescriptor
  cudnnCTCLoss:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t probsDesc, const void* probs,
      const int* hostLabels, const int* hostLabelLengths, const int* hostInputLengths, void* costs,
      cudnnTensorDescriptor_t gradientsDesc, void* gradients, cudnnCTCLossAlgo_t algo,
      cudnnCTCLossDescriptor_t ctcLossDesc, void* workspace, size_t workSpaceSizeInBytes]
    miopen: miopenCTCLoss
    differs: MIOpen always writes gradients, has no double, misreads an empty label, fails the whole batch for
      a label that does not fit, and compiles a kernel for each sum of label lengths. Without the softmax it
      gives 0 for a class that no path passes through, where cuDNN gives its probability.
    plain:
      takes: {dataType: CUDNN_DATA_FLOAT, format: CUDNN_TENSOR_NCHW}
      hazards:
        - finding: ctc-input
          unless: ctcLossDesc.normMode == CUDNN_LOSS_NORMALIZATION_SOFTMAX
          reason: *logarithms
          instead: *take_logarithms
        - finding: ctc-input
          unless: "*hostLabelLengths > 0 && *hostLabelLengths <= *hostInputLengths"
          reason: MIOpen misreads an empty label, and fails the batch if a label does not fit its input.
          instead: Leave such samples out of the batch; cuDNN gives them a cost of 0.
        - finding: ctc-input
          if: gradients == 0 || gradientsDesc == 0
          reason: miopenCTCLoss always writes gradients.
          instead: Pass `probsDesc` and scratch memory of its size for the gradients.
  cudnnCTCLoss_v8:
    params: [cudnnHandle_t handle, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
      cudnnTensorDescriptor_t probsDesc, const void* probs, const int* labels, const int* labelLengths,
      const int* inputLengths, void* costs, cudnnTensorDescriptor_t gradientsDesc, void* gradients,
      size_t workSpaceSizeInBytes, void* workspace]
    versions: [8, 9]
    differs: MIOpen takes labels and lengths on the host only, so the bridge copies them back and waits.
    plain:
      instead: Copy the labels and both lengths to the host, and call `miopenCTCLoss(handle, probsDesc, probs,
        hostLabels, hostLabelLengths, hostInputLengths, costs, gradientsDesc, gradients,
        MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC, ctcLossDesc, workspace, workSpaceSizeInBytes)`.
  cudnnGetCTCLossWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t probsDesc, cudnnTensorDescriptor_t gradientsDesc,
      const int* labels, const int* labelLengths, const int* inputLengths, cudnnCTCLossAlgo_t algo,
      cudnnCTCLossDescriptor_t ctcLossDesc, size_t* sizeInBytes]
    miopen: miopenGetCTCLossWorkspaceSize
    differs: MIOpen needs a gradients descriptor, and refuses a label that does not fit its input.
    plain:
      hazards:
        - finding: ctc-input
          if: gradientsDesc == 0
          reason: MIOpen's query needs a descriptor for the gradients.
          instead: Pass `probsDesc` for it.
  cudnnGetCTCLossWorkspaceSize_v8:
    params: [cudnnHandle_t handle, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
      cudnnTensorDescriptor_t probsDesc, cudnnTensorDescriptor_t gradientsDesc, size_t* sizeInBytes]
    versions: [8, 9]
    differs: MIOpen's query needs the labels.
    plain:
      instead: For each batch, call `miopenGetCTCLossWorkspaceSize(handle, probsDesc, gradientsDesc,
        hostLabels, hostLabelLengths, hostInputLengths, MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC, ctcLossDesc,
        sizeInBytes)`.

types:
  cudnnCTCGradMode_t:
    plain: int
    versions: [9]
    members:
      CUDNN_CTC_ZERO_OOB_GRADIENTS: 0
      CUDNN_CTC_SKIP_OOB_GRADIENTS: 1
  cudnnCTCLossDescriptor_t:
    miopen: miopenCTCLossDescriptor_t
    tag: cudnnCTCLossStruct
  cudnnCTCLossAlgo_t:
    miopen: miopenCTCLossAlgo_t
    renumbered: true
    members:
      CUDNN_CTC_LOSS_ALGO_DETERMINISTIC: {value: 0, miopen: MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC}
      CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC: {value: 1, miopen: MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC}
  cudnnLossNormalizationMode_t:
    plain: int
    members:
      CUDNN_LOSS_NORMALIZATION_NONE: 0
      CUDNN_LOSS_NORMALIZATION_SOFTMAX: 1
