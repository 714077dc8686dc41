version: 1
title: Softmax

functions:
  cudnnSoftmaxForward:
    params: [cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    miopen: miopenSoftmaxForward_V2(handle, alpha, xDesc, x, beta, yDesc, y, algo, mode)
    differs: MIOpen reads four dimensions, reads NHWC as NCHW and double as float, and sums half in half.
  cudnnSoftmaxBackward:
    params: [cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode, const void* alpha,
      cudnnTensorDescriptor_t yDesc, const void* y, cudnnTensorDescriptor_t dyDesc, const void* dy,
      const void* beta, cudnnTensorDescriptor_t dxDesc, void* dx]
    miopen: miopenSoftmaxBackward_V2(handle, alpha, yDesc, y, dyDesc, dy, beta, dxDesc, dx, algo, mode)
    differs: MIOpen reads four dimensions, reads NHWC as NCHW and double as float, and sums half in half.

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
