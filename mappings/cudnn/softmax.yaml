version: 1
title: Softmax

functions:
  cudnnSoftmaxForward:
    params: [cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    unsupported: Not ported yet.
  cudnnSoftmaxBackward:
    params: [cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode, const void* alpha,
      cudnnTensorDescriptor_t yDesc, const void* y, cudnnTensorDescriptor_t dyDesc, const void* dy,
      const void* beta, cudnnTensorDescriptor_t dxDesc, void* dx]
    unsupported: Not ported yet.

types:
  cudnnSoftmaxAlgorithm_t:
    members:
      CUDNN_SOFTMAX_FAST: 0
      CUDNN_SOFTMAX_ACCURATE: 1
      CUDNN_SOFTMAX_LOG: 2
  cudnnSoftmaxMode_t:
    members:
      CUDNN_SOFTMAX_MODE_INSTANCE: 0
      CUDNN_SOFTMAX_MODE_CHANNEL: 1
