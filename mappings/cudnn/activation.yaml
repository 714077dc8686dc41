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
  cudnnGetActivationDescriptor:
    params: [cudnnActivationDescriptor_t activationDesc, cudnnActivationMode_t* mode,
      cudnnNanPropagation_t* reluNanOpt, double* coef]
    differs: MIOpen's getter gives three parameters and no NaN option.
  cudnnSetActivationDescriptorSwishBeta:
    params: [cudnnActivationDescriptor_t activationDesc, double swish_beta]
    versions: [8, 9]
    differs: MIOpen has no swish.
  cudnnGetActivationDescriptorSwishBeta:
    params: [cudnnActivationDescriptor_t activationDesc, double* swish_beta]
    versions: [8, 9]
    differs: MIOpen has no swish.
  cudnnDestroyActivationDescriptor:
    params: [cudnnActivationDescriptor_t activationDesc]
    miopen: miopenDestroyActivationDescriptor
  cudnnActivationForward:
    params: [cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    miopen: miopenActivationForward
    differs: MIOpen takes only float and half, alpha 1 and beta 0, and reads dense tensors as flat arrays
      whatever their layouts. Its ReLU keeps NaN and turns -inf into NaN; its clipped ReLU drops NaN.
  cudnnActivationBackward:
    params: [cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void* alpha,
      cudnnTensorDescriptor_t yDesc, const void* y, cudnnTensorDescriptor_t dyDesc, const void* dy,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t dxDesc,
      void* dx]
    miopen: miopenActivationBackward
    differs: MIOpen takes only float and half, alpha 1 and beta 0, and dense tensors of one layout.

types:
  cudnnActivationMode_t:
    members:
      CUDNN_ACTIVATION_SIGMOID: 0
      CUDNN_ACTIVATION_RELU: 1
      CUDNN_ACTIVATION_TANH: 2
      CUDNN_ACTIVATION_CLIPPED_RELU: 3
      CUDNN_ACTIVATION_ELU: 4
      CUDNN_ACTIVATION_IDENTITY: 5
      CUDNN_ACTIVATION_SWISH: {value: 6, versions: [8, 9]}
  cudnnActivationDescriptor_t:
    tag: cudnnActivationStruct
