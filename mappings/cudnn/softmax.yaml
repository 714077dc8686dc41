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
      forms:
        - when: algo != CUDNN_SOFTMAX_LOG
          call: miopenSoftmaxForward_V2(handle, alpha, xDesc, x, beta, yDesc, y, algo, mode)
      before: const float $zero = 0, $one = 1
      after:
        - /* MIOpen's log softmax does not spread a NaN over its row. Adding 0 times the softmax does. */
        - if (!$status && algo == MIOPEN_SOFTMAX_LOG) $status = miopenSoftmaxForward_V2(handle, &$zero, xDesc,
          x, &$one, yDesc, y, MIOPEN_SOFTMAX_ACCURATE, mode)
      hazards:
        - finding: result-differs
          if: yDesc.dataType == CUDNN_DATA_HALF
          unless: algo == CUDNN_SOFTMAX_ACCURATE && yDesc.channels * yDesc.pixels <= 1024
          reason: MIOpen's softmax sums half in half, which loses digits on long rows and overflows early.
          instead: Use float tensors, or MIOPEN_SOFTMAX_ACCURATE on rows of up to 1024 elements.
        - finding: nan
          if: masked(x)
          unless: algo == CUDNN_SOFTMAX_FAST
          reason: This file names an infinite or lowest float. For a row that holds nothing else, cuDNN and
            MIOpen give 0, NaN or other shares, each depending on the row's length.
          instead: If a row can be wholly masked, mask with a finite number such as -1e30, or set its output
            yourself.
  cudnnSoftmaxBackward:
    params: [cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode, const void* alpha,
      cudnnTensorDescriptor_t yDesc, const void* y, cudnnTensorDescriptor_t dyDesc, const void* dy,
      const void* beta, cudnnTensorDescriptor_t dxDesc, void* dx]
    miopen: miopenSoftmaxBackward_V2(handle, alpha, yDesc, y, dyDesc, dy, beta, dxDesc, dx, algo, mode)
    differs: MIOpen reads four dimensions, reads NHWC as NCHW and double as float, and sums half in half.
    plain:
      takes: *dense
      hazards:
        - finding: result-differs
          if: yDesc.dataType == CUDNN_DATA_HALF
          reason: MIOpen's softmax gradient sums half in half, which loses digits and overflows early.
          instead: Use float tensors.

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
