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
    plain:
      sets: poolingDesc
      implies: {nbDims: 2}
      # With no padding cuDNN's two averages are the same, and only this one of MIOpen's stops at the edge.
      forms:
        - when: mode != CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING
          call: miopenSet2dPoolingDescriptor(poolingDesc, mode, windowHeight, windowWidth, verticalPadding,
            horizontalPadding, verticalStride, horizontalStride)
        - when: mode == CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING && verticalPadding == 0 &&
            horizontalPadding == 0
          call: miopenSet2dPoolingDescriptor(poolingDesc, miopenPoolingAverage, windowHeight, windowWidth,
            verticalPadding, horizontalPadding, verticalStride, horizontalStride)
        - when: verticalPadding == 0 && horizontalPadding == 0
          call: "miopenSet2dPoolingDescriptor(poolingDesc, mode == miopenPoolingMax ? miopenPoolingMax :
            miopenPoolingAverage, windowHeight, windowWidth, verticalPadding, horizontalPadding,
            verticalStride, horizontalStride)"
      hazards:
        - finding: result-differs
          unless: mode != CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING || verticalPadding == 0 &&
            horizontalPadding == 0 || contained(poolingDesc)
          reason: &overhang Where the output is rounded up, MIOpen's average with padding also counts the
            cells beyond the padding.
          instead: &overhang_by_hand If the output can be larger than miopenGetPoolingForwardOutputDim says,
            pad the input with zeros yourself, and use miopenPoolingAverage with no padding.
        - &negative_padding
          finding: result-differs
          unless: (poolingDesc.verticalPadding == 0 || 0 < poolingDesc.verticalPadding) &&
            (poolingDesc.horizontalPadding == 0 || 0 < poolingDesc.horizontalPadding)
          reason: The padding may be negative, which MIOpen misreads.
          instead: If it can be, crop the input yourself.
        - &empty_windows
          finding: result-differs
          unless:
            - mode != CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING
            - (poolingDesc.verticalPadding == 0 || poolingDesc.verticalPadding < poolingDesc.windowHeight) &&
              (poolingDesc.horizontalPadding == 0 || poolingDesc.horizontalPadding < poolingDesc.windowWidth)
          reason: The padding may be as wide as the window. MIOpen averages padding alone to 0, not to NaN.
          instead: If the padding is always narrower than the window, ignore this. Else pad the input yourself.
        - &nan
          finding: nan
          unless: maxpoolingNanOpt == CUDNN_NOT_PROPAGATE_NAN ||
            mode != CUDNN_POOLING_MAX && mode != CUDNN_POOLING_MAX_DETERMINISTIC
          reason: MIOpen's max pooling drops a NaN, which CUDNN_PROPAGATE_NAN keeps.
          instead: If NaN must come through, test the input for it or pool in a kernel of your own.
  cudnnGetPooling2dDescriptor:
    params: [cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t* mode,
      cudnnNanPropagation_t* maxpoolingNanOpt, int* windowHeight, int* windowWidth, int* verticalPadding,
      int* horizontalPadding, int* verticalStride, int* horizontalStride]
    miopen: miopenGet2dPoolingDescriptor(poolingDesc, mode, windowHeight, windowWidth, verticalPadding,
      horizontalPadding, verticalStride, horizontalStride)
    differs: MIOpen has no NaN option, and one max mode for cuDNN's two.
    plain:
      forgets: {maxpoolingNanOpt: MIOPEN_NOT_PROPAGATE_NAN}
      hazards:
        - &one_average
          finding: lost-setting
          unless: poolingDesc.mode != CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING ||
            poolingDesc.verticalPadding != 0 || poolingDesc.horizontalPadding != 0
          reason: An average with no padding is set as miopenPoolingAverage, whichever mode was asked for.
          instead: Keep the mode beside the descriptor.
  cudnnSetPoolingNdDescriptor:
    params: [cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t mode,
      cudnnNanPropagation_t maxpoolingNanOpt, int nbDims, const int* windowDimA, const int* paddingA,
      const int* strideA]
    miopen: miopenSetNdPoolingDescriptor(poolingDesc, mode, nbDims, windowDimA, paddingA, strideA)
    differs: MIOpen has no NaN option, and the numbers of its two average modes are swapped.
    plain:
      sets: poolingDesc
      implies: {windowHeight: "*windowDimA", windowWidth: "*windowDimA", verticalPadding: "*paddingA",
        horizontalPadding: "*paddingA", verticalStride: "*strideA", horizontalStride: "*strideA"}
      forms:
        - when: mode != CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING
          call: miopenSetNdPoolingDescriptor(poolingDesc, mode, nbDims, windowDimA, paddingA, strideA)
        - when: "*paddingA == 0"
          call: "miopenSetNdPoolingDescriptor(poolingDesc, mode == miopenPoolingMax ? miopenPoolingMax :
            miopenPoolingAverage, nbDims, windowDimA, paddingA, strideA)"
      hazards:
        - finding: result-differs
          unless: mode != CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING || *paddingA == 0 ||
            contained(poolingDesc)
          reason: *overhang
          instead: *overhang_by_hand
        - *negative_padding
        - *empty_windows
        - *nan
        - finding: tensor-form
          unless: nbDims == 2 || nbDims == 3
          reason: MIOpen pools only in 2-D and 3-D.
          instead: For 1-D, add a dimension of length 1 to the window and the tensors.
  cudnnGetPoolingNdDescriptor:
    params: [cudnnPoolingDescriptor_t poolingDesc, int nbDimsRequested, cudnnPoolingMode_t* mode,
      cudnnNanPropagation_t* maxpoolingNanOpt, int* nbDims, int* windowDimA, int* paddingA, int* strideA]
    miopen: miopenGetNdPoolingDescriptor(poolingDesc, nbDimsRequested, mode, nbDims, windowDimA, paddingA,
      strideA)
    differs: MIOpen has no NaN option, and reads past its arrays when asked for more dimensions than were set.
    plain:
      forms:
        - when: nbDimsRequested <= 2 || nbDimsRequested <= poolingDesc.nbDims
          call: miopenGetNdPoolingDescriptor(poolingDesc, nbDimsRequested, mode, nbDims, windowDimA, paddingA,
            strideA)
      before:
        - int $rank = 0
        - miopenGetNdPoolingDescriptor(poolingDesc, 0, NULL, &$rank, NULL, NULL, NULL)
      call: "miopenGetNdPoolingDescriptor(poolingDesc, $rank < (int)nbDimsRequested ? $rank :
        (int)nbDimsRequested, mode, nbDims, windowDimA, paddingA, strideA)"
      forgets: {maxpoolingNanOpt: MIOPEN_NOT_PROPAGATE_NAN}
      hazards: [*one_average]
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
    plain:
      takes: &dense {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF], format: CUDNN_TENSOR_NCHW, nbDims: [4, 5]}
      unscaled: [[alpha, beta, yDesc, y]]
      hazards:
        - &fits
          finding: result-differs
          unless:
            - "!contained(poolingDesc) || poolingDesc.mode != CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING"
            - poolingDesc.verticalPadding == 0 && poolingDesc.horizontalPadding == 0
            - poolingDesc.nbDims == 2 &&
              (yDesc.height - 1) * poolingDesc.verticalStride + poolingDesc.windowHeight <=
              xDesc.height + 2 * poolingDesc.verticalPadding &&
              (yDesc.width - 1) * poolingDesc.horizontalStride + poolingDesc.windowWidth <=
              xDesc.width + 2 * poolingDesc.horizontalPadding
          reason: *overhang
          instead: *overhang_by_hand
  cudnnPoolingBackward:
    params: [cudnnHandle_t handle, cudnnPoolingDescriptor_t poolingDesc, const void* alpha,
      cudnnTensorDescriptor_t yDesc, const void* y, cudnnTensorDescriptor_t dyDesc, const void* dy,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t dxDesc,
      void* dx]
    miopen: miopenPoolingBackward(handle, poolingDesc, alpha, yDesc, y, dyDesc, dy, xDesc, x, beta, dxDesc,
      dx, NULL)
    differs: For a maximum, MIOpen ignores x and y and needs the indices that its forward call saved in a
      workspace. It takes only float and half, alpha 1 and beta 0.
    plain:
      takes: *dense
      unscaled: [[alpha, beta, dxDesc, dx]]
      hazards:
        - *fits
        - finding: saved-state
          unless: poolingDesc.mode != CUDNN_POOLING_MAX && poolingDesc.mode != CUDNN_POOLING_MAX_DETERMINISTIC
          reason: For max pooling, MIOpen needs the indices that its forward call saved in a workspace.
          instead: >-
            Run `size_t bytes; void* saved; miopenSetPoolingIndexType(poolingDesc, miopenIndexUint32);
            miopenPoolingGetWorkSpaceSizeV2(poolingDesc, yDesc, &bytes); hipMalloc(&saved, bytes);
            miopenPoolingForward(handle, poolingDesc, alpha, xDesc, x, beta, yDesc, (void*)y, true, saved,
            bytes);` as the layer's forward call or before this one, and pass `saved` as the last argument
            here.

types:
  cudnnPoolingDescriptor_t:
    miopen: miopenPoolingDescriptor_t
    tag: cudnnPoolingStruct
  cudnnPoolingMode_t:
    miopen: miopenPoolingMode_t
    renumbered: true
    members:
      CUDNN_POOLING_MAX: {value: 0, miopen: miopenPoolingMax}
      CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: {value: 1, miopen: miopenPoolingAverageInclusive}
      CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: {value: 2, miopen: miopenPoolingAverage}
      CUDNN_POOLING_MAX_DETERMINISTIC: {value: 3, miopen: miopenPoolingMax}
