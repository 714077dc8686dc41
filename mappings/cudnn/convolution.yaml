version: 1
title: Convolution

functions:
  cudnnCreateConvolutionDescriptor:
    params: [cudnnConvolutionDescriptor_t* convDesc]
    miopen: miopenCreateConvolutionDescriptor
    differs: MIOpen's descriptor cannot hold the mode, the compute type or the math type.
  cudnnDestroyConvolutionDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc]
    miopen: miopenDestroyConvolutionDescriptor
  cudnnSetConvolutionMathType:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnMathType_t mathType]
    differs: MIOpen has no math type. It is kept for the getter, and changes no result.
  cudnnGetConvolutionMathType:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnMathType_t* mathType]
  cudnnSetConvolutionGroupCount:
    params: [cudnnConvolutionDescriptor_t convDesc, int groupCount]
    miopen: miopenSetConvolutionGroupCount
    differs: In MIOpen, setting the descriptor afterwards resets the count to 1.
  cudnnGetConvolutionGroupCount:
    params: [cudnnConvolutionDescriptor_t convDesc, int* groupCount]
    miopen: miopenGetConvolutionGroupCount
  cudnnSetConvolutionReorderType:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnReorderType_t reorderType]
    differs: It concerns only INT8x32 filters, which MIOpen lacks, and is kept for the getter.
  cudnnGetConvolutionReorderType:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnReorderType_t* reorderType]
  cudnnSetConvolution2dDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc, int pad_h, int pad_w, int u, int v, int dilation_h,
      int dilation_w, cudnnConvolutionMode_t mode, cudnnDataType_t computeType]
    miopen: miopenInitConvolutionDescriptor(convDesc, mode, pad_h, pad_w, u, v, dilation_h, dilation_w)
    differs: MIOpen has no true convolution and no compute type, and its setter resets the group count.
  cudnnGetConvolution2dDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc, int* pad_h, int* pad_w, int* u, int* v, int* dilation_h,
      int* dilation_w, cudnnConvolutionMode_t* mode, cudnnDataType_t* computeType]
    miopen: miopenGetConvolutionDescriptor(convDesc, mode, pad_h, pad_w, u, v, dilation_h, dilation_w)
    differs: MIOpen keeps no compute type.
  cudnnSetConvolutionNdDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc, int arrayLength, const int* padA,
      const int* filterStrideA, const int* dilationA, cudnnConvolutionMode_t mode,
      cudnnDataType_t computeType]
    miopen: miopenInitConvolutionNdDescriptor(convDesc, arrayLength, padA, filterStrideA, dilationA, mode)
    differs: MIOpen has no true convolution and no compute type, and its setter resets the group count. It
      cannot run a 1-D convolution.
  cudnnGetConvolutionNdDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc, int arrayLengthRequested, int* arrayLength, int* padA,
      int* strideA, int* dilationA, cudnnConvolutionMode_t* mode, cudnnDataType_t* computeType]
    miopen: miopenGetConvolutionNdDescriptor(convDesc, arrayLengthRequested, arrayLength, padA, strideA,
      dilationA, mode)
    differs: MIOpen keeps no compute type, and fails when asked for more dimensions than were set.
  cudnnGetConvolution2dForwardOutputDim:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t inputTensorDesc,
      cudnnFilterDescriptor_t filterDesc, int* n, int* c, int* h, int* w]
    miopen: miopenGetConvolutionForwardOutputDim
    differs: MIOpen gives a length of 1 where the filter is larger than the padded input.
  cudnnGetConvolutionNdForwardOutputDim:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t inputTensorDesc,
      cudnnFilterDescriptor_t filterDesc, int nbDims, int* tensorOuputDimA]
    differs: miopenGetConvolutionNdForwardOutputDim takes a pointer for the rank, and writes every length.
  cudnnGetConvolutionForwardAlgorithmMaxCount:
    params: [cudnnHandle_t handle, int* count]
    differs: MIOpen has no such count.
  cudnnGetConvolutionForwardAlgorithm_v7:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t srcDesc, cudnnFilterDescriptor_t filterDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t destDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionFwdAlgoPerf_t* perfResults]
    differs: MIOpen's heuristics name solvers, which only its immediate-mode calls run.
  cudnnFindConvolutionForwardAlgorithm:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t yDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionFwdAlgoPerf_t* perfResults]
    differs: MIOpen's Find needs the tensors' memory. MIOpen's results have no algo, status, determinism or
      mathType field.
  cudnnFindConvolutionForwardAlgorithmEx:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnFilterDescriptor_t wDesc, const void* w, cudnnConvolutionDescriptor_t convDesc,
      cudnnTensorDescriptor_t yDesc, void* y, int requestedAlgoCount, int* returnedAlgoCount,
      cudnnConvolutionFwdAlgoPerf_t* perfResults, void* workSpace, size_t workSpaceSizeInBytes]
    miopen: miopenFindConvolutionForwardAlgorithm(handle, xDesc, x, wDesc, w, convDesc, yDesc, y,
      requestedAlgoCount, returnedAlgoCount, perfResults, workSpace, workSpaceSizeInBytes, false)
    differs: MIOpen's results have no algo, status, determinism or mathType field.
  cudnnIm2Col:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnFilterDescriptor_t wDesc, cudnnConvolutionDescriptor_t convDesc, void* colBuffer]
    differs: MIOpen has no such call, so a kernel of the bridge runs.
  cudnnReorderFilterAndBias:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t filterDesc, cudnnReorderType_t reorderType,
      const void* filterData, void* reorderedFilterData, int reorderBias, const void* biasData,
      void* reorderedBiasData]
    unsupported: It prepares INT8x32 filters for NVIDIA's tensor cores, and MIOpen has no vectorized int8.
    instead: Use CUDNN_DATA_INT8 with CUDNN_TENSOR_NHWC, which needs no reordering.
  cudnnGetConvolutionForwardWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t yDesc, cudnnConvolutionFwdAlgo_t algo,
      size_t* sizeInBytes]
    miopen: miopenConvolutionForwardGetWorkSpaceSize(handle, wDesc, xDesc, convDesc, yDesc, sizeInBytes)
    differs: MIOpen gives one size for all algorithms.
  cudnnConvolutionForward:
    params: [cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnFilterDescriptor_t wDesc, const void* w, cudnnConvolutionDescriptor_t convDesc,
      cudnnConvolutionFwdAlgo_t algo, void* workSpace, size_t workSpaceSizeInBytes, const void* beta,
      cudnnTensorDescriptor_t yDesc, void* y]
    miopen: miopenConvolutionForward(handle, alpha, xDesc, x, wDesc, w, convDesc, algo, beta, yDesc, y,
      workSpace, workSpaceSizeInBytes)
    differs: MIOpen runs only after a Find for the same handle and shapes, with alpha 1 and beta 0, on dense
      tensors of one layout, and not on doubles.
  cudnnConvolutionBiasActivationForward:
    params: [cudnnHandle_t handle, const void* alpha1, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnFilterDescriptor_t wDesc, const void* w, cudnnConvolutionDescriptor_t convDesc,
      cudnnConvolutionFwdAlgo_t algo, void* workSpace, size_t workSpaceSizeInBytes, const void* alpha2,
      cudnnTensorDescriptor_t zDesc, const void* z, cudnnTensorDescriptor_t biasDesc, const void* bias,
      cudnnActivationDescriptor_t activationDesc, cudnnTensorDescriptor_t yDesc, void* y]
    miopen: miopenConvolutionBiasActivationForward
    differs: MIOpen takes only ReLU and channels-last data, on a few GPUs.
  cudnnGetConvolutionBackwardDataAlgorithmMaxCount:
    params: [cudnnHandle_t handle, int* count]
    differs: MIOpen has no such count.
  cudnnFindConvolutionBackwardDataAlgorithm:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t wDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t dxDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionBwdDataAlgoPerf_t* perfResults]
    differs: MIOpen's Find needs the tensors' memory. MIOpen's results have no algo, status, determinism or
      mathType field.
  cudnnFindConvolutionBackwardDataAlgorithmEx:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t wDesc, const void* w,
      cudnnTensorDescriptor_t dyDesc, const void* dy, cudnnConvolutionDescriptor_t convDesc,
      cudnnTensorDescriptor_t dxDesc, void* dx, int requestedAlgoCount, int* returnedAlgoCount,
      cudnnConvolutionBwdDataAlgoPerf_t* perfResults, void* workSpace, size_t workSpaceSizeInBytes]
    miopen: miopenFindConvolutionBackwardDataAlgorithm(handle, dyDesc, dy, wDesc, w, convDesc, dxDesc, dx,
      requestedAlgoCount, returnedAlgoCount, perfResults, workSpace, workSpaceSizeInBytes, false)
    differs: MIOpen's results have no algo, status, determinism or mathType field.
  cudnnGetConvolutionBackwardDataAlgorithm_v7:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t filterDesc, cudnnTensorDescriptor_t diffDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t gradDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionBwdDataAlgoPerf_t* perfResults]
    differs: MIOpen's heuristics name solvers, which only its immediate-mode calls run.
  cudnnGetConvolutionBackwardDataWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t wDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t dxDesc,
      cudnnConvolutionBwdDataAlgo_t algo, size_t* sizeInBytes]
    miopen: miopenConvolutionBackwardDataGetWorkSpaceSize(handle, dyDesc, wDesc, convDesc, dxDesc,
      sizeInBytes)
    differs: MIOpen gives one size for all algorithms.
  cudnnConvolutionBackwardData:
    params: [cudnnHandle_t handle, const void* alpha, cudnnFilterDescriptor_t wDesc, const void* w,
      cudnnTensorDescriptor_t dyDesc, const void* dy, cudnnConvolutionDescriptor_t convDesc,
      cudnnConvolutionBwdDataAlgo_t algo, void* workSpace, size_t workSpaceSizeInBytes, const void* beta,
      cudnnTensorDescriptor_t dxDesc, void* dx]
    miopen: miopenConvolutionBackwardData(handle, alpha, dyDesc, dy, wDesc, w, convDesc, algo, beta, dxDesc,
      dx, workSpace, workSpaceSizeInBytes)
    differs: MIOpen runs only after a Find for the same handle and shapes, with alpha 1 and beta 0, on dense
      tensors of one layout, and not on doubles.
  cudnnGetFoldedConvBackwardDataDescriptors:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t filterDesc, cudnnTensorDescriptor_t diffDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t gradDesc,
      cudnnTensorFormat_t transformFormat, cudnnFilterDescriptor_t foldedFilterDesc,
      cudnnTensorDescriptor_t paddedDiffDesc, cudnnConvolutionDescriptor_t foldedConvDesc,
      cudnnTensorDescriptor_t foldedGradDesc, cudnnTensorTransformDescriptor_t filterFoldTransDesc,
      cudnnTensorTransformDescriptor_t diffPadTransDesc, cudnnTensorTransformDescriptor_t gradFoldTransDesc,
      cudnnTensorTransformDescriptor_t gradUnfoldTransDesc]
    differs: MIOpen needs no folding, so the descriptors only change the layout. The gradient is the same.
  cudnnGetConvolutionBackwardFilterAlgorithmMaxCount:
    params: [cudnnHandle_t handle, int* count]
    differs: MIOpen has no such count.
  cudnnFindConvolutionBackwardFilterAlgorithm:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnFilterDescriptor_t dwDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionBwdFilterAlgoPerf_t* perfResults]
    differs: MIOpen's Find needs the tensors' memory. MIOpen's results have no algo, status, determinism or
      mathType field.
  cudnnFindConvolutionBackwardFilterAlgorithmEx:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnTensorDescriptor_t dyDesc, const void* y, cudnnConvolutionDescriptor_t convDesc,
      cudnnFilterDescriptor_t dwDesc, void* dw, int requestedAlgoCount, int* returnedAlgoCount,
      cudnnConvolutionBwdFilterAlgoPerf_t* perfResults, void* workSpace, size_t workSpaceSizeInBytes]
    miopen: miopenFindConvolutionBackwardWeightsAlgorithm(handle, dyDesc, y, xDesc, x, convDesc, dwDesc, dw,
      requestedAlgoCount, returnedAlgoCount, perfResults, workSpace, workSpaceSizeInBytes, false)
    differs: MIOpen's results have no algo, status, determinism or mathType field.
  cudnnGetConvolutionBackwardFilterAlgorithm_v7:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t srcDesc, cudnnTensorDescriptor_t diffDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnFilterDescriptor_t gradDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionBwdFilterAlgoPerf_t* perfResults]
    differs: MIOpen's heuristics name solvers, which only its immediate-mode calls run.
  cudnnGetConvolutionBackwardFilterWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnFilterDescriptor_t gradDesc,
      cudnnConvolutionBwdFilterAlgo_t algo, size_t* sizeInBytes]
    miopen: miopenConvolutionBackwardWeightsGetWorkSpaceSize(handle, dyDesc, xDesc, convDesc, gradDesc,
      sizeInBytes)
    differs: MIOpen gives one size for all algorithms.
  cudnnConvolutionBackwardFilter:
    params: [cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnTensorDescriptor_t dyDesc, const void* dy, cudnnConvolutionDescriptor_t convDesc,
      cudnnConvolutionBwdFilterAlgo_t algo, void* workSpace, size_t workSpaceSizeInBytes, const void* beta,
      cudnnFilterDescriptor_t dwDesc, void* dw]
    miopen: miopenConvolutionBackwardWeights(handle, alpha, dyDesc, dy, xDesc, x, convDesc, algo, beta,
      dwDesc, dw, workSpace, workSpaceSizeInBytes)
    differs: MIOpen runs only after a Find for the same handle and shapes, with alpha 1 and beta 0, on dense
      tensors of one layout, and not on doubles.
  cudnnConvolutionBackwardBias:
    params: [cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t dyDesc, const void* dy,
      const void* beta, cudnnTensorDescriptor_t dbDesc, void* db]
    miopen: miopenConvolutionBackwardBias
    differs: MIOpen misreads NHWC, takes only alpha 1 and beta 0, and drops this call in 3.6.
  cudnnGetConvolutionForwardAlgorithm:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t yDesc,
      cudnnConvolutionFwdPreference_t preference, size_t memoryLimitInBytes, cudnnConvolutionFwdAlgo_t* algo]
    versions: [7]
    differs: MIOpen's heuristics name solvers, which only its immediate-mode calls run.
  cudnnGetConvolutionBackwardFilterAlgorithm:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnFilterDescriptor_t dwDesc,
      cudnnConvolutionBwdFilterPreference_t preference, size_t memoryLimitInBytes,
      cudnnConvolutionBwdFilterAlgo_t* algo]
    versions: [7]
    differs: MIOpen's heuristics name solvers, which only its immediate-mode calls run.
  cudnnGetConvolutionBackwardDataAlgorithm:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t wDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t dxDesc,
      cudnnConvolutionBwdDataPreference_t preference, size_t memoryLimitInBytes,
      cudnnConvolutionBwdDataAlgo_t* algo]
    versions: [7]
    differs: MIOpen's heuristics name solvers, which only its immediate-mode calls run.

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
