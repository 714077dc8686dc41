version: 1
title: Pooling

functions:
  cudnnCreatePoolingDescriptor:
    params: [cudnnPoolingDescriptor_t* poolingDesc]
    unsupported: Not ported yet.
  cudnnSetPooling2dDescriptor:
    params: [cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t mode,
      cudnnNanPropagation_t maxpoolingNanOpt, int windowHeight, int windowWidth, int verticalPadding,
      int horizontalPadding, int verticalStride, int horizontalStride]
    unsupported: Not ported yet.
  cudnnGetPooling2dDescriptor:
    params: [cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t* mode,
      cudnnNanPropagation_t* maxpoolingNanOpt, int* windowHeight, int* windowWidth, int* verticalPadding,
      int* horizontalPadding, int* verticalStride, int* horizontalStride]
    unsupported: Not ported yet.
  cudnnSetPoolingNdDescriptor:
    params: [cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t mode,
      cudnnNanPropagation_t maxpoolingNanOpt, int nbDims, const int* windowDimA, const int* paddingA,
      const int* strideA]
    unsupported: Not ported yet.
  cudnnGetPoolingNdDescriptor:
    params: [cudnnPoolingDescriptor_t poolingDesc, int nbDimsRequested, cudnnPoolingMode_t* mode,
      cudnnNanPropagation_t* maxpoolingNanOpt, int* nbDims, int* windowDimA, int* paddingA, int* strideA]
    unsupported: Not ported yet.
  cudnnGetPoolingNdForwardOutputDim:
    params: [cudnnPoolingDescriptor_t poolingDesc, cudnnTensorDescriptor_t inputTensorDesc, int nbDims,
      int* outputTensorDimA]
    unsupported: Not ported yet.
  cudnnGetPooling2dForwardOutputDim:
    params: [cudnnPoolingDescriptor_t poolingDesc, cudnnTensorDescriptor_t inputTensorDesc, int* n, int* c,
      int* h, int* w]
    unsupported: Not ported yet.
  cudnnDestroyPoolingDescriptor:
    params: [cudnnPoolingDescriptor_t poolingDesc]
    unsupported: Not ported yet.
  cudnnPoolingForward:
    params: [cudnnHandle_t handle, cudnnPoolingDescriptor_t poolingDesc, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    unsupported: Not ported yet.
  cudnnPoolingBackward:
    params: [cudnnHandle_t handle, cudnnPoolingDescriptor_t poolingDesc, const void* alpha,
      cudnnTensorDescriptor_t yDesc, const void* y, cudnnTensorDescriptor_t dyDesc, const void* dy,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t dxDesc,
      void* dx]
    unsupported: Not ported yet.

types:
  cudnnPoolingDescriptor_t:
    tag: cudnnPoolingStruct
  cudnnPoolingMode_t:
    members:
      CUDNN_POOLING_MAX: 0
      CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: 1
      CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: 2
      CUDNN_POOLING_MAX_DETERMINISTIC: 3
