version: 1
title: Pooling

functions:
  cudnnCreatePoolingDescriptor:
    params: [cudnnPoolingDescriptor_t* poolingDesc]
    miopen: miopenCreatePoolingDescriptor
  cudnnSetPooling2dDescriptor:
    params: [cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t mode,
      cudnnNanPropagation_t maxpoolingNanOpt, int windowHeight, int windowWidth, int verticalPadding,
      int horizontalPadding, int verticalStride, int horizontalStride]
    miopen: miopenSet2dPoolingDescriptor(poolingDesc, mode, windowHeight, windowWidth, verticalPadding,
      horizontalPadding, verticalStride, horizontalStride)
    differs: MIOpen has no NaN option, and the numbers of its two average modes are swapped.
  cudnnGetPooling2dDescriptor:
    params: [cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t* mode,
      cudnnNanPropagation_t* maxpoolingNanOpt, int* windowHeight, int* windowWidth, int* verticalPadding,
      int* horizontalPadding, int* verticalStride, int* horizontalStride]
    miopen: miopenGet2dPoolingDescriptor(poolingDesc, mode, windowHeight, windowWidth, verticalPadding,
      horizontalPadding, verticalStride, horizontalStride)
    differs: MIOpen has no NaN option, and one max mode for cuDNN's two.
  cudnnSetPoolingNdDescriptor:
    params: [cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t mode,
      cudnnNanPropagation_t maxpoolingNanOpt, int nbDims, const int* windowDimA, const int* paddingA,
      const int* strideA]
    miopen: miopenSetNdPoolingDescriptor(poolingDesc, mode, nbDims, windowDimA, paddingA, strideA)
    differs: MIOpen has no NaN option, and the numbers of its two average modes are swapped.
  cudnnGetPoolingNdDescriptor:
    params: [cudnnPoolingDescriptor_t poolingDesc, int nbDimsRequested, cudnnPoolingMode_t* mode,
      cudnnNanPropagation_t* maxpoolingNanOpt, int* nbDims, int* windowDimA, int* paddingA, int* strideA]
    miopen: miopenGetNdPoolingDescriptor(poolingDesc, nbDimsRequested, mode, nbDims, windowDimA, paddingA,
      strideA)
    differs: MIOpen has no NaN option, and reads past its arrays when asked for more dimensions than were set.
  cudnnGetPoolingNdForwardOutputDim:
    params: [cudnnPoolingDescriptor_t poolingDesc, cudnnTensorDescriptor_t inputTensorDesc, int nbDims,
      int* outputTensorDimA]
    miopen: miopenGetPoolingNdForwardOutputDim
  cudnnGetPooling2dForwardOutputDim:
    params: [cudnnPoolingDescriptor_t poolingDesc, cudnnTensorDescriptor_t inputTensorDesc, int* n, int* c,
      int* h, int* w]
    miopen: miopenGetPoolingForwardOutputDim
  cudnnDestroyPoolingDescriptor:
    params: [cudnnPoolingDescriptor_t poolingDesc]
    miopen: miopenDestroyPoolingDescriptor
  cudnnPoolingForward:
    params: [cudnnHandle_t handle, cudnnPoolingDescriptor_t poolingDesc, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    miopen: miopenPoolingForward(handle, poolingDesc, alpha, xDesc, x, beta, yDesc, y, false, NULL, 0)
    differs: MIOpen takes only float and half, alpha 1 and beta 0, and its maximum always drops NaN. For
      NHWC it overruns its workspace.
  cudnnPoolingBackward:
    params: [cudnnHandle_t handle, cudnnPoolingDescriptor_t poolingDesc, const void* alpha,
      cudnnTensorDescriptor_t yDesc, const void* y, cudnnTensorDescriptor_t dyDesc, const void* dy,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t dxDesc,
      void* dx]
    miopen: miopenPoolingBackward(handle, poolingDesc, alpha, yDesc, y, dyDesc, dy, xDesc, x, beta, dxDesc,
      dx, NULL)
    differs: For a maximum, MIOpen ignores x and y and needs the indices that its forward call saved in a
      workspace. It takes only float and half, alpha 1 and beta 0.

types:
  cudnnPoolingDescriptor_t:
    tag: cudnnPoolingStruct
  cudnnPoolingMode_t:
    members:
      CUDNN_POOLING_MAX: 0
      CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: 1
      CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: 2
      CUDNN_POOLING_MAX_DETERMINISTIC: 3
