version: 1
title: Convolution

functions:
  cudnnCreateConvolutionDescriptor:
    params: [cudnnConvolutionDescriptor_t* convDesc]
    unsupported: Not ported yet.
  cudnnDestroyConvolutionDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc]
    unsupported: Not ported yet.
  cudnnSetConvolutionMathType:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnMathType_t mathType]
    unsupported: Not ported yet.
  cudnnGetConvolutionMathType:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnMathType_t* mathType]
    unsupported: Not ported yet.
  cudnnSetConvolutionGroupCount:
    params: [cudnnConvolutionDescriptor_t convDesc, int groupCount]
    unsupported: Not ported yet.
  cudnnGetConvolutionGroupCount:
    params: [cudnnConvolutionDescriptor_t convDesc, int* groupCount]
    unsupported: Not ported yet.
  cudnnSetConvolutionReorderType:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnReorderType_t reorderType]
    unsupported: Not ported yet.
  cudnnGetConvolutionReorderType:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnReorderType_t* reorderType]
    unsupported: Not ported yet.
  cudnnSetConvolution2dDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc, int pad_h, int pad_w, int u, int v, int dilation_h,
      int dilation_w, cudnnConvolutionMode_t mode, cudnnDataType_t computeType]
    unsupported: Not ported yet.
  cudnnGetConvolution2dDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc, int* pad_h, int* pad_w, int* u, int* v, int* dilation_h,
      int* dilation_w, cudnnConvolutionMode_t* mode, cudnnDataType_t* computeType]
    unsupported: Not ported yet.
  cudnnSetConvolutionNdDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc, int arrayLength, const int* padA,
      const int* filterStrideA, const int* dilationA, cudnnConvolutionMode_t mode,
      cudnnDataType_t computeType]
    unsupported: Not ported yet.
  cudnnGetConvolutionNdDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc, int arrayLengthRequested, int* arrayLength, int* padA,
      int* strideA, int* dilationA, cudnnConvolutionMode_t* mode, cudnnDataType_t* computeType]
    unsupported: Not ported yet.
  cudnnGetConvolution2dForwardOutputDim:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t inputTensorDesc,
      cudnnFilterDescriptor_t filterDesc, int* n, int* c, int* h, int* w]
    unsupported: Not ported yet.
  cudnnGetConvolutionNdForwardOutputDim:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t inputTensorDesc,
      cudnnFilterDescriptor_t filterDesc, int nbDims, int* tensorOuputDimA]
    unsupported: Not ported yet.
  cudnnGetConvolutionForwardAlgorithmMaxCount:
    params: [cudnnHandle_t handle, int* count]
    unsupported: Not ported yet.
  cudnnGetConvolutionForwardAlgorithm_v7:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t srcDesc, cudnnFilterDescriptor_t filterDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t destDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionFwdAlgoPerf_t* perfResults]
    unsupported: Not ported yet.
  cudnnFindConvolutionForwardAlgorithm:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t yDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionFwdAlgoPerf_t* perfResults]
    unsupported: Not ported yet.
  cudnnFindConvolutionForwardAlgorithmEx:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnFilterDescriptor_t wDesc, const void* w, cudnnConvolutionDescriptor_t convDesc,
      cudnnTensorDescriptor_t yDesc, void* y, int requestedAlgoCount, int* returnedAlgoCount,
      cudnnConvolutionFwdAlgoPerf_t* perfResults, void* workSpace, size_t workSpaceSizeInBytes]
    unsupported: Not ported yet.
  cudnnIm2Col:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnFilterDescriptor_t wDesc, cudnnConvolutionDescriptor_t convDesc, void* colBuffer]
    unsupported: Not ported yet.
  cudnnReorderFilterAndBias:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t filterDesc, cudnnReorderType_t reorderType,
      const void* filterData, void* reorderedFilterData, int reorderBias, const void* biasData,
      void* reorderedBiasData]
    unsupported: Not ported yet.
  cudnnGetConvolutionForwardWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t yDesc, cudnnConvolutionFwdAlgo_t algo,
      size_t* sizeInBytes]
    unsupported: Not ported yet.
  cudnnConvolutionForward:
    params: [cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnFilterDescriptor_t wDesc, const void* w, cudnnConvolutionDescriptor_t convDesc,
      cudnnConvolutionFwdAlgo_t algo, void* workSpace, size_t workSpaceSizeInBytes, const void* beta,
      cudnnTensorDescriptor_t yDesc, void* y]
    unsupported: Not ported yet.
  cudnnConvolutionBiasActivationForward:
    params: [cudnnHandle_t handle, const void* alpha1, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnFilterDescriptor_t wDesc, const void* w, cudnnConvolutionDescriptor_t convDesc,
      cudnnConvolutionFwdAlgo_t algo, void* workSpace, size_t workSpaceSizeInBytes, const void* alpha2,
      cudnnTensorDescriptor_t zDesc, const void* z, cudnnTensorDescriptor_t biasDesc, const void* bias,
      cudnnActivationDescriptor_t activationDesc, cudnnTensorDescriptor_t yDesc, void* y]
    unsupported: Not ported yet.
  cudnnGetConvolutionBackwardDataAlgorithmMaxCount:
    params: [cudnnHandle_t handle, int* count]
    unsupported: Not ported yet.
  cudnnFindConvolutionBackwardDataAlgorithm:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t wDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t dxDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionBwdDataAlgoPerf_t* perfResults]
    unsupported: Not ported yet.
  cudnnFindConvolutionBackwardDataAlgorithmEx:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t wDesc, const void* w,
      cudnnTensorDescriptor_t dyDesc, const void* dy, cudnnConvolutionDescriptor_t convDesc,
      cudnnTensorDescriptor_t dxDesc, void* dx, int requestedAlgoCount, int* returnedAlgoCount,
      cudnnConvolutionBwdDataAlgoPerf_t* perfResults, void* workSpace, size_t workSpaceSizeInBytes]
    unsupported: Not ported yet.
  cudnnGetConvolutionBackwardDataAlgorithm_v7:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t filterDesc, cudnnTensorDescriptor_t diffDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t gradDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionBwdDataAlgoPerf_t* perfResults]
    unsupported: Not ported yet.
  cudnnGetConvolutionBackwardDataWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t wDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t dxDesc,
      cudnnConvolutionBwdDataAlgo_t algo, size_t* sizeInBytes]
    unsupported: Not ported yet.
  cudnnConvolutionBackwardData:
    params: [cudnnHandle_t handle, const void* alpha, cudnnFilterDescriptor_t wDesc, const void* w,
      cudnnTensorDescriptor_t dyDesc, const void* dy, cudnnConvolutionDescriptor_t convDesc,
      cudnnConvolutionBwdDataAlgo_t algo, void* workSpace, size_t workSpaceSizeInBytes, const void* beta,
      cudnnTensorDescriptor_t dxDesc, void* dx]
    unsupported: Not ported yet.
  cudnnGetFoldedConvBackwardDataDescriptors:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t filterDesc, cudnnTensorDescriptor_t diffDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t gradDesc,
      cudnnTensorFormat_t transformFormat, cudnnFilterDescriptor_t foldedFilterDesc,
      cudnnTensorDescriptor_t paddedDiffDesc, cudnnConvolutionDescriptor_t foldedConvDesc,
      cudnnTensorDescriptor_t foldedGradDesc, cudnnTensorTransformDescriptor_t filterFoldTransDesc,
      cudnnTensorTransformDescriptor_t diffPadTransDesc, cudnnTensorTransformDescriptor_t gradFoldTransDesc,
      cudnnTensorTransformDescriptor_t gradUnfoldTransDesc]
    unsupported: Not ported yet.
  cudnnGetConvolutionBackwardFilterAlgorithmMaxCount:
    params: [cudnnHandle_t handle, int* count]
    unsupported: Not ported yet.
  cudnnFindConvolutionBackwardFilterAlgorithm:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnFilterDescriptor_t dwDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionBwdFilterAlgoPerf_t* perfResults]
    unsupported: Not ported yet.
  cudnnFindConvolutionBackwardFilterAlgorithmEx:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnTensorDescriptor_t dyDesc, const void* y, cudnnConvolutionDescriptor_t convDesc,
      cudnnFilterDescriptor_t dwDesc, void* dw, int requestedAlgoCount, int* returnedAlgoCount,
      cudnnConvolutionBwdFilterAlgoPerf_t* perfResults, void* workSpace, size_t workSpaceSizeInBytes]
    unsupported: Not ported yet.
  cudnnGetConvolutionBackwardFilterAlgorithm_v7:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t srcDesc, cudnnTensorDescriptor_t diffDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnFilterDescriptor_t gradDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionBwdFilterAlgoPerf_t* perfResults]
    unsupported: Not ported yet.
  cudnnGetConvolutionBackwardFilterWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnFilterDescriptor_t gradDesc,
      cudnnConvolutionBwdFilterAlgo_t algo, size_t* sizeInBytes]
    unsupported: Not ported yet.
  cudnnConvolutionBackwardFilter:
    params: [cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnTensorDescriptor_t dyDesc, const void* dy, cudnnConvolutionDescriptor_t convDesc,
      cudnnConvolutionBwdFilterAlgo_t algo, void* workSpace, size_t workSpaceSizeInBytes, const void* beta,
      cudnnFilterDescriptor_t dwDesc, void* dw]
    unsupported: Not ported yet.
  cudnnConvolutionBackwardBias:
    params: [cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t dyDesc, const void* dy,
      const void* beta, cudnnTensorDescriptor_t dbDesc, void* db]
    unsupported: Not ported yet.
  cudnnGetConvolutionForwardAlgorithm:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t yDesc,
      cudnnConvolutionFwdPreference_t preference, size_t memoryLimitInBytes, cudnnConvolutionFwdAlgo_t* algo]
    versions: [7]
    unsupported: Not ported yet.
  cudnnGetConvolutionBackwardFilterAlgorithm:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnFilterDescriptor_t dwDesc,
      cudnnConvolutionBwdFilterPreference_t preference, size_t memoryLimitInBytes,
      cudnnConvolutionBwdFilterAlgo_t* algo]
    versions: [7]
    unsupported: Not ported yet.
  cudnnGetConvolutionBackwardDataAlgorithm:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t wDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t dxDesc,
      cudnnConvolutionBwdDataPreference_t preference, size_t memoryLimitInBytes,
      cudnnConvolutionBwdDataAlgo_t* algo]
    versions: [7]
    unsupported: Not ported yet.

types:
  cudnnMathType_t:
    members:
      CUDNN_DEFAULT_MATH: 0
      CUDNN_TENSOR_OP_MATH: 1
      CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION: 2
      CUDNN_FMA_MATH: {value: 3, versions: [8, 9]}
  cudnnConvolutionMode_t:
    members:
      CUDNN_CONVOLUTION: 0
      CUDNN_CROSS_CORRELATION: 1
  cudnnReorderType_t:
    members:
      CUDNN_DEFAULT_REORDER: 0
      CUDNN_NO_REORDER: 1
  cudnnDeterminism_t:
    members:
      CUDNN_NON_DETERMINISTIC: 0
      CUDNN_DETERMINISTIC: 1
  cudnnConvolutionFwdAlgo_t:
    members:
      CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM: 0
      CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM: 1
      CUDNN_CONVOLUTION_FWD_ALGO_GEMM: 2
      CUDNN_CONVOLUTION_FWD_ALGO_DIRECT: 3
      CUDNN_CONVOLUTION_FWD_ALGO_FFT: 4
      CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING: 5
      CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD: 6
      CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED: 7
      CUDNN_CONVOLUTION_FWD_ALGO_COUNT: 8
  cudnnConvolutionBwdFilterAlgo_t:
    members:
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0: 0
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1: 1
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT: 2
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3: 3
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD: 4
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED: 5
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING: 6
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT: 7
  cudnnConvolutionBwdDataAlgo_t:
    members:
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_0: 0
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_1: 1
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT: 2
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING: 3
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD: 4
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED: 5
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT: 6
  cudnnConvolutionDescriptor_t:
    tag: cudnnConvolutionStruct
  cudnnConvolutionFwdAlgoPerf_t:
    tag: cudnnConvolutionFwdAlgoPerfStruct
    fields: [cudnnConvolutionFwdAlgo_t algo, cudnnStatus_t status, float time, size_t memory,
      cudnnDeterminism_t determinism, cudnnMathType_t mathType, "int reserved[3]"]
  cudnnConvolutionBwdDataAlgoPerf_t:
    tag: cudnnConvolutionBwdDataAlgoPerfStruct
    fields: [cudnnConvolutionBwdDataAlgo_t algo, cudnnStatus_t status, float time, size_t memory,
      cudnnDeterminism_t determinism, cudnnMathType_t mathType, "int reserved[3]"]
  cudnnConvolutionBwdFilterAlgoPerf_t:
    tag: cudnnConvolutionBwdFilterAlgoPerfStruct
    fields: [cudnnConvolutionBwdFilterAlgo_t algo, cudnnStatus_t status, float time, size_t memory,
      cudnnDeterminism_t determinism, cudnnMathType_t mathType, "int reserved[3]"]
  cudnnConvolutionFwdPreference_t:
    versions: [7]
    members:
      CUDNN_CONVOLUTION_FWD_NO_WORKSPACE: 0
      CUDNN_CONVOLUTION_FWD_PREFER_FASTEST: 1
      CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT: 2
  cudnnConvolutionBwdFilterPreference_t:
    versions: [7]
    members:
      CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE: 0
      CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST: 1
      CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT: 2
  cudnnConvolutionBwdDataPreference_t:
    versions: [7]
    members:
      CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE: 0
      CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST: 1
      CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT: 2
