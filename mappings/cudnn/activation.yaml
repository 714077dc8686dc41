version: 1
title: Activation

functions:
  cudnnCreateActivationDescriptor:
    params: [cudnnActivationDescriptor_t* activationDesc]
    miopen: miopenCreateActivationDescriptor
  cudnnSetActivationDescriptor:
    params: [cudnnActivationDescriptor_t activationDesc, cudnnActivationMode_t mode,
      cudnnNanPropagation_t reluNanOpt, double coef]
    miopen: miopenSetActivationDescriptor(activationDesc, mode, coef, 1.0, 0.0)
    differs: MIOpen has no NaN option, numbers the modes differently, and its tanh needs an alpha of 1 in
      place of coef.
    plain:
      sets: activationDesc
      forms:
        - when: mode == CUDNN_ACTIVATION_TANH
          call: miopenSetActivationDescriptor(activationDesc, mode, 1.0, 1.0, 0.0)
        - when: mode != CUDNN_ACTIVATION_TANH
          call: miopenSetActivationDescriptor(activationDesc, mode, coef, 1.0, 0.0)
      call: >-
        miopenSetActivationDescriptor(activationDesc, mode, mode == miopenActivationTANH ? 1.0 : coef, 1.0,
        0.0)
      hazards:
        - finding: nan
          unless: mode != CUDNN_ACTIVATION_RELU || reluNanOpt == CUDNN_PROPAGATE_NAN
          reason: MIOpen's ReLU keeps a NaN, which CUDNN_NOT_PROPAGATE_NAN turns into 0.
          instead: If NaN can reach a ReLU, set it with
            `miopenSetActivationDescriptor(activationDesc, miopenActivationCLIPPEDRELU, 3.4e38, 1.0, 0.0)`.
        - finding: nan
          unless: mode != CUDNN_ACTIVATION_CLIPPED_RELU || reluNanOpt == CUDNN_NOT_PROPAGATE_NAN
          reason: MIOpen's clipped ReLU drops a NaN, which CUDNN_PROPAGATE_NAN keeps.
          instead: If NaN must come through a clipped ReLU, clip in a kernel of your own.
  cudnnGetActivationDescriptor:
    params: [cudnnActivationDescriptor_t activationDesc, cudnnActivationMode_t* mode,
      cudnnNanPropagation_t* reluNanOpt, double* coef]
    differs: MIOpen's getter gives three parameters and no NaN option.
    plain:
      before: double $unused
      call: miopenGetActivationDescriptor(activationDesc, mode, coef, &$unused, &$unused)
      forgets: {reluNanOpt: MIOPEN_PROPAGATE_NAN}
      hazards:
        - finding: lost-setting
          if: activationDesc.mode == CUDNN_ACTIVATION_TANH
          unless: activationDesc.coef == 1
          reason: For tanh, which ignores coef, this gives 1 and not the coef that was set.
          instead: Keep the value beside the descriptor.
  cudnnSetActivationDescriptorSwishBeta:
    params: [cudnnActivationDescriptor_t activationDesc, double swish_beta]
    versions: [8, 9]
    differs: MIOpen has no swish.
    plain: &swish {instead: "Compute x * sigmoid(beta * x) in a kernel of your own."}
  cudnnGetActivationDescriptorSwishBeta:
    params: [cudnnActivationDescriptor_t activationDesc, double* swish_beta]
    versions: [8, 9]
    differs: MIOpen has no swish.
    plain: *swish
  cudnnDestroyActivationDescriptor:
    params: [cudnnActivationDescriptor_t activationDesc]
    miopen: miopenDestroyActivationDescriptor
  cudnnActivationForward:
    params: [cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    miopen: miopenActivationForward
    differs: MIOpen takes only float and half, alpha 1 and beta 0, and reads dense tensors as flat arrays
      whatever their layouts. Its ReLU keeps NaN and turns -inf into NaN; its clipped ReLU drops NaN.
    plain:
      takes: &flat {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF], format: [CUDNN_TENSOR_NCHW,
        CUDNN_TENSOR_NHWC]}
      unscaled: [[alpha, beta, yDesc, y]]
  cudnnActivationBackward:
    params: [cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void* alpha,
      cudnnTensorDescriptor_t yDesc, const void* y, cudnnTensorDescriptor_t dyDesc, const void* dy,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t dxDesc,
      void* dx]
    miopen: miopenActivationBackward
    differs: MIOpen takes only float and half, alpha 1 and beta 0, and dense tensors of one layout. Its ReLUs
      turn an infinite dy into NaN where cuDNN gives 0, its ELU tests x where cuDNN tests y, and it needs both
      x and y.
    plain:
      takes: *flat
      unscaled: [[alpha, beta, dxDesc, dx]]
      hazards:
        - finding: saved-state
          if: x == 0 || y == 0
          reason: miopenActivationBackward needs both x and y, whatever the mode.
          instead: Pass the one that you have for both.

types:
  cudnnActivationMode_t:
    miopen: miopenActivationMode_t
    renumbered: true
    members:
      CUDNN_ACTIVATION_SIGMOID: {value: 0, miopen: miopenActivationLOGISTIC}
      CUDNN_ACTIVATION_RELU: {value: 1, miopen: miopenActivationRELU}
      CUDNN_ACTIVATION_TANH: {value: 2, miopen: miopenActivationTANH}
      CUDNN_ACTIVATION_CLIPPED_RELU: {value: 3, miopen: miopenActivationCLIPPEDRELU}
      CUDNN_ACTIVATION_ELU: {value: 4, miopen: miopenActivationELU}
      CUDNN_ACTIVATION_IDENTITY: {value: 5, miopen: miopenActivationPASTHRU}
      CUDNN_ACTIVATION_SWISH: {value: 6, versions: [8, 9], plain: *swish}
  cudnnActivationDescriptor_t:
    miopen: miopenActivationDescriptor_t
    tag: cudnnActivationStruct
