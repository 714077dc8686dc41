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
    differs: MIOpen has no math type up to ROCm 7.2. Later, CUDNN_FMA_MATH forbids TF32; the others change
      nothing.
    plain: {sets: convDesc, call: miopenStatusSuccess}
  cudnnGetConvolutionMathType:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnMathType_t* mathType]
    plain: {call: miopenStatusSuccess, forgets: {mathType: 0}}
  cudnnSetConvolutionGroupCount:
    params: [cudnnConvolutionDescriptor_t convDesc, int groupCount]
    miopen: miopenSetConvolutionGroupCount
    differs: In MIOpen, setting the descriptor afterwards resets the count to 1. cuDNN 9's passes take the
      count from the channels; MIOpen needs it set.
    plain:
      sets: convDesc
  cudnnGetConvolutionGroupCount:
    params: [cudnnConvolutionDescriptor_t convDesc, int* groupCount]
    miopen: miopenGetConvolutionGroupCount
  cudnnSetConvolutionReorderType:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnReorderType_t reorderType]
    differs: It concerns only INT8x32 filters, which MIOpen lacks, and is kept for the getter.
    plain: {sets: convDesc, call: miopenStatusSuccess}
  cudnnGetConvolutionReorderType:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnReorderType_t* reorderType]
    plain: {call: miopenStatusSuccess, forgets: {reorderType: 0}}
  cudnnSetConvolution2dDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc, int pad_h, int pad_w, int u, int v, int dilation_h,
      int dilation_w, cudnnConvolutionMode_t mode, cudnnDataType_t computeType]
    miopen: miopenInitConvolutionDescriptor(convDesc, mode, pad_h, pad_w, u, v, dilation_h, dilation_w)
    differs: MIOpen has no true convolution and no compute type, and its setter resets the group count.
    plain:
      sets: convDesc
      implies: {arrayLength: 2}
      forms:
        - when: given(convDesc.groupCount)
          before: &read_groups [int $groups = 1, "miopenGetConvolutionGroupCount(convDesc, &$groups)"]
          call: miopenInitConvolutionDescriptor(convDesc, mode, pad_h, pad_w, u, v, dilation_h, dilation_w)
          after: &restore_groups miopenSetConvolutionGroupCount(convDesc, $groups)
  cudnnGetConvolution2dDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc, int* pad_h, int* pad_w, int* u, int* v, int* dilation_h,
      int* dilation_w, cudnnConvolutionMode_t* mode, cudnnDataType_t* computeType]
    miopen: miopenGetConvolutionDescriptor(convDesc, mode, pad_h, pad_w, u, v, dilation_h, dilation_w)
    differs: MIOpen keeps no compute type.
    plain:
      forgets: {computeType: miopenFloat}
  cudnnSetConvolutionNdDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc, int arrayLength, const int* padA,
      const int* filterStrideA, const int* dilationA, cudnnConvolutionMode_t mode,
      cudnnDataType_t computeType]
    miopen: miopenInitConvolutionNdDescriptor(convDesc, arrayLength, padA, filterStrideA, dilationA, mode)
    differs: MIOpen has no true convolution and no compute type, and its setter resets the group count.
    plain:
      sets: convDesc
      forms:
        - when: given(convDesc.groupCount)
          before: *read_groups
          call: miopenInitConvolutionNdDescriptor(convDesc, arrayLength, padA, filterStrideA, dilationA, mode)
          after: *restore_groups
      hazards:
        - finding: tensor-form
          unless: arrayLength == 2 || arrayLength == 3
          reason: MIOpen convolves only in 2-D and 3-D.
          instead: For 1-D, add a dimension of length 1, with padding 0, stride 1 and dilation 1.
  cudnnGetConvolutionNdDescriptor:
    params: [cudnnConvolutionDescriptor_t convDesc, int arrayLengthRequested, int* arrayLength, int* padA,
      int* strideA, int* dilationA, cudnnConvolutionMode_t* mode, cudnnDataType_t* computeType]
    miopen: miopenGetConvolutionNdDescriptor(convDesc, arrayLengthRequested, arrayLength, padA, strideA,
      dilationA, mode)
    differs: MIOpen keeps no compute type, and fails when asked for more dimensions than were set.
    plain:
      forms:
        - when: arrayLengthRequested <= 2 || arrayLengthRequested <= convDesc.arrayLength
          call: miopenGetConvolutionNdDescriptor(convDesc, arrayLengthRequested, arrayLength, padA, strideA,
            dilationA, mode)
      before: [int $rank = 0, "miopenGetConvolutionSpatialDim(convDesc, &$rank)"]
      call: "miopenGetConvolutionNdDescriptor(convDesc, $rank < (int)arrayLengthRequested ? $rank :
        (int)arrayLengthRequested, arrayLength, padA, strideA, dilationA, mode)"
      forgets: {computeType: miopenFloat}
  cudnnGetConvolution2dForwardOutputDim:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t inputTensorDesc,
      cudnnFilterDescriptor_t filterDesc, int* n, int* c, int* h, int* w]
    miopen: miopenGetConvolutionForwardOutputDim
    differs: MIOpen gives a length of 1 where the filter is larger than the padded input.
  cudnnGetConvolutionNdForwardOutputDim:
    params: [cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t inputTensorDesc,
      cudnnFilterDescriptor_t filterDesc, int nbDims, int* tensorOuputDimA]
    differs: miopenGetConvolutionNdForwardOutputDim takes a pointer for the rank, and writes every length.
    plain:
      before: int $rank
      call: miopenGetConvolutionNdForwardOutputDim(convDesc, inputTensorDesc, filterDesc, &$rank,
        tensorOuputDimA)
  cudnnGetConvolutionForwardAlgorithmMaxCount:
    params: [cudnnHandle_t handle, int* count]
    differs: MIOpen has no such count.
    plain: &count {before: "*count = 5", call: miopenStatusSuccess}
  cudnnGetConvolutionForwardAlgorithm_v7:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t srcDesc, cudnnFilterDescriptor_t filterDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t destDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionFwdAlgoPerf_t* perfResults]
    differs: MIOpen's heuristics name solvers, which only its immediate-mode calls run.
    plain:
      takes: &convolved
        dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_BFLOAT16]
        format: [CUDNN_TENSOR_NCHW, CUDNN_TENSOR_NHWC]
        nbDims: [4, 5]
      finds: {field: fwd_algo, problem: [handle, srcDesc, filterDesc, convDesc, destDesc], into:
        perfResults}
      before:
        - miopenTensorDescriptor_t $tensors[] = {srcDesc, filterDesc, destDesc}
        - size_t $bytes[4] = {0}
        - miopenConvolutionForwardGetWorkSpaceSize(handle, filterDesc, srcDesc, convDesc, destDesc,
          &$bytes[3])
        - &allocate
          - void* $memory[4] = {0}
          - for (int $i = 0; $i < 3; ++$i) miopenGetTensorNumBytes($tensors[$i], &$bytes[$i])
          - for (int $i = 0; $i < 4; ++$i) (void)hipMalloc(&$memory[$i], $bytes[$i])
      call: miopenFindConvolutionForwardAlgorithm(handle, srcDesc, $memory[0], filterDesc, $memory[1],
        convDesc, destDesc, $memory[2], requestedAlgoCount, returnedAlgoCount, perfResults, $memory[3],
        $bytes[3], false)
      after: &release for (int $i = 0; $i < 4; ++$i) (void)hipFree($memory[$i])
  cudnnFindConvolutionForwardAlgorithm:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t yDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionFwdAlgoPerf_t* perfResults]
    differs: MIOpen's Find needs the tensors' memory. MIOpen's results have no algo, status, determinism or
      mathType field.
    plain:
      takes: *convolved
      finds: {field: fwd_algo, problem: [handle, xDesc, wDesc, convDesc, yDesc], into: perfResults}
      before:
        - miopenTensorDescriptor_t $tensors[] = {xDesc, wDesc, yDesc}
        - size_t $bytes[4] = {0}
        - miopenConvolutionForwardGetWorkSpaceSize(handle, wDesc, xDesc, convDesc, yDesc, &$bytes[3])
        - *allocate
      call: miopenFindConvolutionForwardAlgorithm(handle, xDesc, $memory[0], wDesc, $memory[1], convDesc,
        yDesc, $memory[2], requestedAlgoCount, returnedAlgoCount, perfResults, $memory[3], $bytes[3], false)
      after: *release
  cudnnFindConvolutionForwardAlgorithmEx:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnFilterDescriptor_t wDesc, const void* w, cudnnConvolutionDescriptor_t convDesc,
      cudnnTensorDescriptor_t yDesc, void* y, int requestedAlgoCount, int* returnedAlgoCount,
      cudnnConvolutionFwdAlgoPerf_t* perfResults, void* workSpace, size_t workSpaceSizeInBytes]
    miopen: miopenFindConvolutionForwardAlgorithm(handle, xDesc, x, wDesc, w, convDesc, yDesc, y,
      requestedAlgoCount, returnedAlgoCount, perfResults, workSpace, workSpaceSizeInBytes, false)
    differs: MIOpen's results have no algo, status, determinism or mathType field.
    plain:
      takes: *convolved
      finds: {field: fwd_algo, problem: [handle, xDesc, wDesc, convDesc, yDesc], into: perfResults, bare:
        workSpaceSizeInBytes == 0}
  cudnnIm2Col:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnFilterDescriptor_t wDesc, cudnnConvolutionDescriptor_t convDesc, void* colBuffer]
    differs: MIOpen has no such call, so a kernel of the bridge runs.
    plain: {instead: Write the columns in a kernel of your own.}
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
    plain:
      takes: *convolved
      unscaled: [[alpha, beta, yDesc, y]]
      runs: {field: fwd_algo, problem: [handle, xDesc, wDesc, convDesc, yDesc]}
      hazards:
        - &groups
          finding: lost-setting
          if: xDesc.channels != wDesc.channels
          unless: &ungrouped given(convDesc.groupCount)
          reason: &no_groups The filter has fewer channels than the input, and MIOpen infers no groups.
          instead: &set_groups Call miopenSetConvolutionGroupCount after setting the convolution descriptor.
        - &find_forward
          finding: missing-find
          unless: found(algo)
          reason: &no_find MIOpen runs only an algorithm that a Find gave for the same handle, descriptors and
            workspace.
          instead: >-
            For each shape, first run `size_t bytes; void* space; int count; miopenConvAlgoPerf_t best;
            miopenConvolutionForwardGetWorkSpaceSize(handle, wDesc, xDesc, convDesc, yDesc, &bytes);
            hipMalloc(&space, bytes); miopenFindConvolutionForwardAlgorithm(handle, xDesc, x, wDesc, w,
            convDesc, yDesc, y, 1, &count, &best, space, bytes, false);`, which overwrites the output. Then
            pass `best.fwd_algo`, and `space, bytes` as the last arguments.
  cudnnConvolutionBiasActivationForward:
    params: [cudnnHandle_t handle, const void* alpha1, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnFilterDescriptor_t wDesc, const void* w, cudnnConvolutionDescriptor_t convDesc,
      cudnnConvolutionFwdAlgo_t algo, void* workSpace, size_t workSpaceSizeInBytes, const void* alpha2,
      cudnnTensorDescriptor_t zDesc, const void* z, cudnnTensorDescriptor_t biasDesc, const void* bias,
      cudnnActivationDescriptor_t activationDesc, cudnnTensorDescriptor_t yDesc, void* y]
    miopen: miopenConvolutionBiasActivationForward
    differs: MIOpen takes only ReLU and channels-last data, on a few GPUs.
    plain:
      before: const float $one = 1, $zero = 0
      call: miopenConvolutionForward(handle, alpha1, xDesc, x, wDesc, w, convDesc, algo, &$zero, yDesc, y,
        workSpace, workSpaceSizeInBytes)
      after:
        - if (!$status) $status = miopenOpTensor(handle, miopenTensorOpAdd, &$one, yDesc, y, &$one, biasDesc,
          bias, &$zero, yDesc, y)
        - if (!$status) $status = miopenActivationForward(handle, activationDesc, &$one, yDesc, y, &$zero,
          yDesc, y)
      takes: &dense {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF], format: CUDNN_TENSOR_NCHW, nbDims: [4, 5]}
      runs: {field: fwd_algo, problem: [handle, xDesc, wDesc, convDesc, yDesc]}
      hazards:
        - *groups
        - *find_forward
        - finding: scaling
          unless: "*alpha1 == 1 && *alpha2 == 0"
          reason: These MIOpen calls take only an alpha1 of 1, and add no z.
          instead: Convolve with 1 into a scratch tensor, and before the bias call `miopenOpTensor(handle,
            miopenTensorOpAdd, alpha1, yDesc, scratch, alpha2, zDesc, z, &zero, yDesc, y)`.
  cudnnGetConvolutionBackwardDataAlgorithmMaxCount:
    params: [cudnnHandle_t handle, int* count]
    differs: MIOpen has no such count.
    plain: *count
  cudnnFindConvolutionBackwardDataAlgorithm:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t wDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t dxDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionBwdDataAlgoPerf_t* perfResults]
    differs: MIOpen's Find needs the tensors' memory. MIOpen's results have no algo, status, determinism or
      mathType field.
    plain:
      takes: *convolved
      finds: {field: bwd_data_algo, problem: [handle, dyDesc, wDesc, convDesc, dxDesc], into: perfResults}
      before:
        - miopenTensorDescriptor_t $tensors[] = {dyDesc, wDesc, dxDesc}
        - size_t $bytes[4] = {0}
        - miopenConvolutionBackwardDataGetWorkSpaceSize(handle, dyDesc, wDesc, convDesc, dxDesc, &$bytes[3])
        - *allocate
      call: miopenFindConvolutionBackwardDataAlgorithm(handle, dyDesc, $memory[0], wDesc, $memory[1],
        convDesc, dxDesc, $memory[2], requestedAlgoCount, returnedAlgoCount, perfResults, $memory[3],
        $bytes[3], false)
      after: *release
  cudnnFindConvolutionBackwardDataAlgorithmEx:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t wDesc, const void* w,
      cudnnTensorDescriptor_t dyDesc, const void* dy, cudnnConvolutionDescriptor_t convDesc,
      cudnnTensorDescriptor_t dxDesc, void* dx, int requestedAlgoCount, int* returnedAlgoCount,
      cudnnConvolutionBwdDataAlgoPerf_t* perfResults, void* workSpace, size_t workSpaceSizeInBytes]
    miopen: miopenFindConvolutionBackwardDataAlgorithm(handle, dyDesc, dy, wDesc, w, convDesc, dxDesc, dx,
      requestedAlgoCount, returnedAlgoCount, perfResults, workSpace, workSpaceSizeInBytes, false)
    differs: MIOpen's results have no algo, status, determinism or mathType field.
    plain:
      takes: *convolved
      finds: {field: bwd_data_algo, problem: [handle, dyDesc, wDesc, convDesc, dxDesc], into: perfResults,
        bare: workSpaceSizeInBytes == 0}
  cudnnGetConvolutionBackwardDataAlgorithm_v7:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t filterDesc, cudnnTensorDescriptor_t diffDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t gradDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionBwdDataAlgoPerf_t* perfResults]
    differs: MIOpen's heuristics name solvers, which only its immediate-mode calls run.
    plain:
      takes: *convolved
      finds: {field: bwd_data_algo, problem: [handle, diffDesc, filterDesc, convDesc, gradDesc], into:
        perfResults}
      before:
        - miopenTensorDescriptor_t $tensors[] = {diffDesc, filterDesc, gradDesc}
        - size_t $bytes[4] = {0}
        - miopenConvolutionBackwardDataGetWorkSpaceSize(handle, diffDesc, filterDesc, convDesc, gradDesc,
          &$bytes[3])
        - *allocate
      call: miopenFindConvolutionBackwardDataAlgorithm(handle, diffDesc, $memory[0], filterDesc, $memory[1],
        convDesc, gradDesc, $memory[2], requestedAlgoCount, returnedAlgoCount, perfResults, $memory[3],
        $bytes[3], false)
      after: *release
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
    plain:
      takes: *convolved
      unscaled: [[alpha, beta, dxDesc, dx]]
      runs: {field: bwd_data_algo, problem: [handle, dyDesc, wDesc, convDesc, dxDesc]}
      hazards:
        - {finding: lost-setting, if: dxDesc.channels != wDesc.channels, unless: *ungrouped, reason:
          *no_groups, instead: *set_groups}
        - finding: missing-find
          unless: found(algo)
          reason: *no_find
          instead: >-
            For each shape, first run `size_t bytes; void* space; int count; miopenConvAlgoPerf_t best;
            miopenConvolutionBackwardDataGetWorkSpaceSize(handle, dyDesc, wDesc, convDesc, dxDesc, &bytes);
            hipMalloc(&space, bytes); miopenFindConvolutionBackwardDataAlgorithm(handle, dyDesc, dy, wDesc, w,
            convDesc, dxDesc, dx, 1, &count, &best, space, bytes, false);`, which overwrites the output. Then
            pass `best.bwd_data_algo`, and `space, bytes` as the last arguments.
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
    plain: *count
  cudnnFindConvolutionBackwardFilterAlgorithm:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnFilterDescriptor_t dwDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionBwdFilterAlgoPerf_t* perfResults]
    differs: MIOpen's Find needs the tensors' memory. MIOpen's results have no algo, status, determinism or
      mathType field.
    plain:
      takes: *convolved
      finds: {field: bwd_weights_algo, problem: [handle, dyDesc, xDesc, convDesc, dwDesc], into:
        perfResults}
      before:
        - miopenTensorDescriptor_t $tensors[] = {dyDesc, xDesc, dwDesc}
        - size_t $bytes[4] = {0}
        - miopenConvolutionBackwardWeightsGetWorkSpaceSize(handle, dyDesc, xDesc, convDesc, dwDesc,
          &$bytes[3])
        - *allocate
      call: miopenFindConvolutionBackwardWeightsAlgorithm(handle, dyDesc, $memory[0], xDesc, $memory[1],
        convDesc, dwDesc, $memory[2], requestedAlgoCount, returnedAlgoCount, perfResults, $memory[3],
        $bytes[3], false)
      after: *release
  cudnnFindConvolutionBackwardFilterAlgorithmEx:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, const void* x,
      cudnnTensorDescriptor_t dyDesc, const void* y, cudnnConvolutionDescriptor_t convDesc,
      cudnnFilterDescriptor_t dwDesc, void* dw, int requestedAlgoCount, int* returnedAlgoCount,
      cudnnConvolutionBwdFilterAlgoPerf_t* perfResults, void* workSpace, size_t workSpaceSizeInBytes]
    miopen: miopenFindConvolutionBackwardWeightsAlgorithm(handle, dyDesc, y, xDesc, x, convDesc, dwDesc, dw,
      requestedAlgoCount, returnedAlgoCount, perfResults, workSpace, workSpaceSizeInBytes, false)
    differs: MIOpen's results have no algo, status, determinism or mathType field.
    plain:
      takes: *convolved
      finds: {field: bwd_weights_algo, problem: [handle, dyDesc, xDesc, convDesc, dwDesc], into:
        perfResults, bare: workSpaceSizeInBytes == 0}
  cudnnGetConvolutionBackwardFilterAlgorithm_v7:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t srcDesc, cudnnTensorDescriptor_t diffDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnFilterDescriptor_t gradDesc, int requestedAlgoCount,
      int* returnedAlgoCount, cudnnConvolutionBwdFilterAlgoPerf_t* perfResults]
    differs: MIOpen's heuristics name solvers, which only its immediate-mode calls run.
    plain:
      takes: *convolved
      finds: {field: bwd_weights_algo, problem: [handle, diffDesc, srcDesc, convDesc, gradDesc], into:
        perfResults}
      before:
        - miopenTensorDescriptor_t $tensors[] = {diffDesc, srcDesc, gradDesc}
        - size_t $bytes[4] = {0}
        - miopenConvolutionBackwardWeightsGetWorkSpaceSize(handle, diffDesc, srcDesc, convDesc, gradDesc,
          &$bytes[3])
        - *allocate
      call: miopenFindConvolutionBackwardWeightsAlgorithm(handle, diffDesc, $memory[0], srcDesc, $memory[1],
        convDesc, gradDesc, $memory[2], requestedAlgoCount, returnedAlgoCount, perfResults, $memory[3],
        $bytes[3], false)
      after: *release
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
    plain:
      takes: *convolved
      unscaled: [[alpha, beta, dwDesc, dw]]
      runs: {field: bwd_weights_algo, problem: [handle, dyDesc, xDesc, convDesc, dwDesc]}
      hazards:
        - {finding: lost-setting, if: xDesc.channels != dwDesc.channels, unless: *ungrouped, reason:
          *no_groups, instead: *set_groups}
        - finding: missing-find
          unless: found(algo)
          reason: *no_find
          instead: >-
            For each shape, first run `size_t bytes; void* space; int count; miopenConvAlgoPerf_t best;
            miopenConvolutionBackwardWeightsGetWorkSpaceSize(handle, dyDesc, xDesc, convDesc, dwDesc, &bytes);
            hipMalloc(&space, bytes); miopenFindConvolutionBackwardWeightsAlgorithm(handle, dyDesc, dy, xDesc,
            x, convDesc, dwDesc, dw, 1, &count, &best, space, bytes, false);`, which overwrites the output.
            Then pass `best.bwd_weights_algo`, and `space, bytes` as the last arguments.
        - finding: precision
          if: dwDesc.dataType == CUDNN_DATA_HALF
          reason: On gfx90a, MIOpen's half gradients use a format with more range and fewer digits.
          instead: To switch it off, call
            `miopenSetConvolutionAttribute(convDesc, MIOPEN_CONVOLUTION_ATTRIB_FP16_ALT_IMPL, 0);`.
  cudnnConvolutionBackwardBias:
    params: [cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t dyDesc, const void* dy,
      const void* beta, cudnnTensorDescriptor_t dbDesc, void* db]
    miopen: miopenConvolutionBackwardBias
    differs: MIOpen misreads NHWC, takes only alpha 1 and beta 0, and drops this call in 3.6.
    plain:
      takes: *dense
      unscaled: [[alpha, beta, dbDesc, db]]
      hazards:
        - finding: result-differs
          severity: warning
          reason: From MIOpen 3.6 on, miopenConvolutionBackwardBias returns a not-implemented status.
          instead: There, sum dy into db with miopenReduceTensor and MIOPEN_REDUCE_TENSOR_ADD.
  cudnnGetConvolutionForwardAlgorithm:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t yDesc,
      cudnnConvolutionFwdPreference_t preference, size_t memoryLimitInBytes, cudnnConvolutionFwdAlgo_t* algo]
    versions: [7]
    differs: MIOpen's heuristics name solvers, which only its immediate-mode calls run.
    plain:
      takes: *convolved
      finds: {field: fwd_algo, problem: [handle, xDesc, wDesc, convDesc, yDesc], into: algo, bare:
        preference == 0}
      before:
        - miopenTensorDescriptor_t $tensors[] = {xDesc, wDesc, yDesc}
        - size_t $bytes[4] = {0}
        - miopenConvolutionForwardGetWorkSpaceSize(handle, wDesc, xDesc, convDesc, yDesc, &$bytes[3])
        - &limit
          - "const size_t $limits[] = {0, $bytes[3], (size_t)memoryLimitInBytes}"
          - if ($bytes[3] > $limits[preference]) $bytes[3] = $limits[preference]
          - miopenConvAlgoPerf_t $best
          - int $count
        - *allocate
      call: miopenFindConvolutionForwardAlgorithm(handle, xDesc, $memory[0], wDesc, $memory[1], convDesc,
        yDesc, $memory[2], 1, &$count, &$best, $memory[3], $bytes[3], false)
      after: [*release, "*algo = $best.fwd_algo"]
  cudnnGetConvolutionBackwardFilterAlgorithm:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t xDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnFilterDescriptor_t dwDesc,
      cudnnConvolutionBwdFilterPreference_t preference, size_t memoryLimitInBytes,
      cudnnConvolutionBwdFilterAlgo_t* algo]
    versions: [7]
    differs: MIOpen's heuristics name solvers, which only its immediate-mode calls run.
    plain:
      takes: *convolved
      finds: {field: bwd_weights_algo, problem: [handle, dyDesc, xDesc, convDesc, dwDesc], into: algo, bare:
        preference == 0}
      before:
        - miopenTensorDescriptor_t $tensors[] = {dyDesc, xDesc, dwDesc}
        - size_t $bytes[4] = {0}
        - miopenConvolutionBackwardWeightsGetWorkSpaceSize(handle, dyDesc, xDesc, convDesc, dwDesc,
          &$bytes[3])
        - *limit
        - *allocate
      call: miopenFindConvolutionBackwardWeightsAlgorithm(handle, dyDesc, $memory[0], xDesc, $memory[1],
        convDesc, dwDesc, $memory[2], 1, &$count, &$best, $memory[3], $bytes[3], false)
      after: [*release, "*algo = $best.bwd_weights_algo"]
  cudnnGetConvolutionBackwardDataAlgorithm:
    params: [cudnnHandle_t handle, cudnnFilterDescriptor_t wDesc, cudnnTensorDescriptor_t dyDesc,
      cudnnConvolutionDescriptor_t convDesc, cudnnTensorDescriptor_t dxDesc,
      cudnnConvolutionBwdDataPreference_t preference, size_t memoryLimitInBytes,
      cudnnConvolutionBwdDataAlgo_t* algo]
    versions: [7]
    differs: MIOpen's heuristics name solvers, which only its immediate-mode calls run.
    plain:
      takes: *convolved
      finds: {field: bwd_data_algo, problem: [handle, dyDesc, wDesc, convDesc, dxDesc], into: algo, bare:
        preference == 0}
      before:
        - miopenTensorDescriptor_t $tensors[] = {dyDesc, wDesc, dxDesc}
        - size_t $bytes[4] = {0}
        - miopenConvolutionBackwardDataGetWorkSpaceSize(handle, dyDesc, wDesc, convDesc, dxDesc, &$bytes[3])
        - *limit
        - *allocate
      call: miopenFindConvolutionBackwardDataAlgorithm(handle, dyDesc, $memory[0], wDesc, $memory[1],
        convDesc, dxDesc, $memory[2], 1, &$count, &$best, $memory[3], $bytes[3], false)
      after: [*release, "*algo = $best.bwd_data_algo"]

types:
  cudnnMathType_t:
    plain: int
    members:
      CUDNN_DEFAULT_MATH: 0
      CUDNN_TENSOR_OP_MATH: 1
      CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION: 2
      CUDNN_FMA_MATH: {value: 3, versions: [8, 9]}
  cudnnConvolutionMode_t:
    miopen: miopenConvolutionMode_t
    renumbered: true
    members:
      CUDNN_CONVOLUTION:
        value: 0
        plain:
          call: miopenConvolution
          hazards:
            - finding: result-differs
              reason: MIOpen only cross-correlates, so the filter is not flipped.
              instead: Reverse the filter along each spatial axis, and its gradient likewise.
      CUDNN_CROSS_CORRELATION: {value: 1, miopen: miopenConvolution}
  cudnnReorderType_t:
    plain: int
    members:
      CUDNN_DEFAULT_REORDER: 0
      CUDNN_NO_REORDER: 1
  cudnnDeterminism_t:
    plain: int
    members:
      CUDNN_NON_DETERMINISTIC: 0
      CUDNN_DETERMINISTIC: 1
  cudnnConvolutionFwdAlgo_t:
    miopen: miopenConvFwdAlgorithm_t
    renumbered: true
    plain: {is_choice: true}
    members:
      CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM: {value: 0, miopen: miopenConvolutionFwdAlgoImplicitGEMM}
      CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM: {value: 1,
        miopen: miopenConvolutionFwdAlgoImplicitGEMM}
      CUDNN_CONVOLUTION_FWD_ALGO_GEMM: {value: 2, miopen: miopenConvolutionFwdAlgoGEMM}
      CUDNN_CONVOLUTION_FWD_ALGO_DIRECT: {value: 3, miopen: miopenConvolutionFwdAlgoDirect}
      CUDNN_CONVOLUTION_FWD_ALGO_FFT: {value: 4, miopen: miopenConvolutionFwdAlgoFFT}
      CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING: {value: 5, miopen: miopenConvolutionFwdAlgoFFT}
      CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD: {value: 6, miopen: miopenConvolutionFwdAlgoWinograd}
      CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED: {value: 7, miopen: miopenConvolutionFwdAlgoWinograd}
      CUDNN_CONVOLUTION_FWD_ALGO_COUNT: {value: 8, plain: 8}
  cudnnConvolutionBwdFilterAlgo_t:
    miopen: miopenConvBwdWeightsAlgorithm_t
    renumbered: true
    plain: {is_choice: true}
    members:
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0: {value: 0, miopen: miopenConvolutionBwdWeightsAlgoGEMM}
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1: {value: 1, miopen: miopenConvolutionBwdWeightsAlgoDirect,
        slow: &slow_filter "It is deterministic, which rules out MIOpen's fastest solvers. By AMD's timings,
          ResNet-50's filter gradient takes up to 19 times as long.",
        instead: &faster_filter "Unless the bits must repeat, use ALGO_0 or the first result of
          cudnnGetConvolutionBackwardFilterAlgorithm_v7."}
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT: {value: 2, miopen: miopenConvolutionBwdWeightsAlgoGEMM,
        slow: *slow_filter, instead: *faster_filter}
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3: {value: 3, miopen: miopenConvolutionBwdWeightsAlgoImplicitGEMM}
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD: {value: 4, miopen: miopenConvolutionBwdWeightsAlgoWinograd,
        slow: *slow_filter, instead: *faster_filter}
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED: {value: 5,
        miopen: miopenConvolutionBwdWeightsAlgoWinograd,
        slow: *slow_filter, instead: *faster_filter}
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING: {value: 6, miopen: miopenConvolutionBwdWeightsAlgoGEMM,
        slow: *slow_filter, instead: *faster_filter}
      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT: {value: 7, plain: 7}
  cudnnConvolutionBwdDataAlgo_t:
    miopen: miopenConvBwdDataAlgorithm_t
    renumbered: true
    plain: {is_choice: true}
    members:
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_0: {value: 0, miopen: miopenConvolutionBwdDataAlgoGEMM}
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_1: {value: 1, miopen: miopenConvolutionBwdDataAlgoDirect,
        slow: &slow_data "It is deterministic, which rules out MIOpen's fastest solvers. By AMD's timings,
          ResNet-50's data gradient takes up to 6 times as long.",
        instead: &faster_data "Unless the bits must repeat, use ALGO_0 or the first result of
          cudnnGetConvolutionBackwardDataAlgorithm_v7."}
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT: {value: 2, miopen: miopenConvolutionBwdDataAlgoFFT,
        slow: *slow_data, instead: *faster_data}
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING: {value: 3, miopen: miopenConvolutionBwdDataAlgoFFT,
        slow: *slow_data, instead: *faster_data}
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD: {value: 4, miopen: miopenConvolutionBwdDataAlgoWinograd,
        slow: *slow_data, instead: *faster_data}
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED: {value: 5,
        miopen: miopenConvolutionBwdDataAlgoWinograd,
        slow: *slow_data, instead: *faster_data}
      CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT: {value: 6, plain: 6}
  cudnnConvolutionDescriptor_t:
    miopen: miopenConvolutionDescriptor_t
    tag: cudnnConvolutionStruct
  cudnnConvolutionFwdAlgoPerf_t:
    miopen: miopenConvAlgoPerf_t
    plain: {fields: {algo: .fwd_algo, status: miopenStatusSuccess, mathType: 0}}
    tag: cudnnConvolutionFwdAlgoPerfStruct
    fields: [cudnnConvolutionFwdAlgo_t algo, cudnnStatus_t status, float time, size_t memory,
      cudnnDeterminism_t determinism, cudnnMathType_t mathType, "int reserved[3]"]
  cudnnConvolutionBwdDataAlgoPerf_t:
    miopen: miopenConvAlgoPerf_t
    plain: {fields: {algo: .bwd_data_algo, status: miopenStatusSuccess, mathType: 0}}
    tag: cudnnConvolutionBwdDataAlgoPerfStruct
    fields: [cudnnConvolutionBwdDataAlgo_t algo, cudnnStatus_t status, float time, size_t memory,
      cudnnDeterminism_t determinism, cudnnMathType_t mathType, "int reserved[3]"]
  cudnnConvolutionBwdFilterAlgoPerf_t:
    miopen: miopenConvAlgoPerf_t
    plain: {fields: {algo: .bwd_weights_algo, status: miopenStatusSuccess, mathType: 0}}
    tag: cudnnConvolutionBwdFilterAlgoPerfStruct
    fields: [cudnnConvolutionBwdFilterAlgo_t algo, cudnnStatus_t status, float time, size_t memory,
      cudnnDeterminism_t determinism, cudnnMathType_t mathType, "int reserved[3]"]
  cudnnConvolutionFwdPreference_t:
    plain: int
    versions: [7]
    members:
      CUDNN_CONVOLUTION_FWD_NO_WORKSPACE: 0
      CUDNN_CONVOLUTION_FWD_PREFER_FASTEST: 1
      CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT: 2
  cudnnConvolutionBwdFilterPreference_t:
    plain: int
    versions: [7]
    members:
      CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE: 0
      CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST: 1
      CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT: 2
  cudnnConvolutionBwdDataPreference_t:
    plain: int
    versions: [7]
    members:
      CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE: 0
      CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST: 1
      CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT: 2
