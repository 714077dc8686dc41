version: 1
title: Softmax

functions:
  cudnnSoftmaxForward:
    params: [cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    miopen: miopenSoftmaxForward_V2(handle, alpha, xDesc, x, beta, yDesc, y, algo, mode)
    differs: MIOpen reads four dimensions, reads NHWC as NCHW and double as float, and sums half in half.
    plain:
      takes: &dense {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF], format: CUDNN_TENSOR_NCHW, nbDims: 4}
      hazards:
        - &half
          finding: result-differs
          if: yDesc.dataType == CUDNN_DATA_HALF
          unless: algo == CUDNN_SOFTMAX_ACCURATE && yDesc.channels * yDesc.pixels <= 1024
          reason: MIOpen's softmax sums half in half, which loses digits on long rows and overflows early.
          instead: Use float tensors, or MIOPEN_SOFTMAX_ACCURATE on rows of up to 1024 elements.
  cudnnSoftmaxBackward:
    params: [cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode, const void* alpha,
      cudnnTensorDescriptor_t yDesc, const void* y, cudnnTensorDescriptor_t dyDesc, const void* dy,
      const void* beta, cudnnTensorDescriptor_t dxDesc, void* dx]
    miopen: miopenSoftmaxBackward_V2(handle, alpha, yDesc, y, dyDesc, dy, beta, dxDesc, dx, algo, mode)
    differs: MIOpen reads four dimensions, reads NHWC as NCHW and double as float, and sums half in half.
    plain:
      takes: *dense
      hazards: [*half]

types:
  cudnnSoftmaxAlgorithm_t:
    miopen: miopenSoftmaxAlgorithm_t
    members:
      CUDNN_SOFTMAX_FAST: {value: 0, miopen: MIOPEN_SOFTMAX_FAST}
      CUDNN_SOFTMAX_ACCURATE: {value: 1, miopen: MIOPEN_SOFTMAX_ACCURATE}
      CUDNN_SOFTMAX_LOG: {value: 2, miopen: MIOPEN_SOFTMAX_LOG}
  cudnnSoftmaxMode_t:
    miopen: miopenSoftmaxMode_t
    members:
      CUDNN_SOFTMAX_MODE_INSTANCE: {value: 0, miopen: MIOPEN_SOFTMAX_MODE_INSTANCE}
      CUDNN_SOFTMAX_MODE_CHANNEL: {value: 1, miopen: MIOPEN_SOFTMAX_MODE_CHANNEL}
