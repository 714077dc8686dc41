version: 1
title: Activation

functions:
  cudnnCreateActivationDescriptor:
    params: [cudnnActivationDescriptor_t* activationDesc]
    unsupported: Not ported yet.
  cudnnSetActivationDescriptor:
    params: [cudnnActivationDescriptor_t activationDesc, cudnnActivationMode_t mode,
      cudnnNanPropagation_t reluNanOpt, double coef]
    unsupported: Not ported yet.
  cudnnGetActivationDescriptor:
    params: [cudnnActivationDescriptor_t activationDesc, cudnnActivationMode_t* mode,
      cudnnNanPropagation_t* reluNanOpt, double* coef]
    unsupported: Not ported yet.
  cudnnSetActivationDescriptorSwishBeta:
    params: [cudnnActivationDescriptor_t activationDesc, double swish_beta]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnGetActivationDescriptorSwishBeta:
    params: [cudnnActivationDescriptor_t activationDesc, double* swish_beta]
    versions: [8, 9]
    unsupported: Not ported yet.
  cudnnDestroyActivationDescriptor:
    params: [cudnnActivationDescriptor_t activationDesc]
    unsupported: Not ported yet.
  cudnnActivationForward:
    params: [cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    unsupported: Not ported yet.
  cudnnActivationBackward:
    params: [cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void* alpha,
      cudnnTensorDescriptor_t yDesc, const void* y, cudnnTensorDescriptor_t dyDesc, const void* dy,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t dxDesc,
      void* dx]
    unsupported: Not ported yet.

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
