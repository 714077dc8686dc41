version: 1
title: Tensor operations

functions:
  cudnnInitTransformDest:
    params: [cudnnTensorTransformDescriptor_t transformDesc, cudnnTensorDescriptor_t srcDesc,
      cudnnTensorDescriptor_t destDesc, size_t* destSizeInBytes]
  cudnnCreateTensorTransformDescriptor:
    params: [cudnnTensorTransformDescriptor_t* transformDesc]
  cudnnSetTensorTransformDescriptor:
    params: [cudnnTensorTransformDescriptor_t transformDesc, uint32_t nbDims,
      cudnnTensorFormat_t destFormat, const int32_t* padBeforeA, const int32_t* padAfterA,
      const uint32_t* foldA, cudnnFoldingDirection_t direction]
  cudnnGetTensorTransformDescriptor:
    params: [cudnnTensorTransformDescriptor_t transformDesc, uint32_t nbDimsRequested,
      cudnnTensorFormat_t* destFormat, int32_t* padBeforeA, int32_t* padAfterA, uint32_t* foldA,
      cudnnFoldingDirection_t* direction]
  cudnnDestroyTensorTransformDescriptor:
    params: [cudnnTensorTransformDescriptor_t transformDesc]
  cudnnTransformTensor:
    params: [cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t xDesc, const void* x,
      const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    miopen: miopenTransformTensor
    differs: MIOpen converts no types, misreads alpha and beta on half, and ignores the strides of int8.
  cudnnTransformTensorEx:
    params: [cudnnHandle_t handle, cudnnTensorTransformDescriptor_t transDesc, const void* alpha,
      cudnnTensorDescriptor_t srcDesc, const void* srcData, const void* beta,
      cudnnTensorDescriptor_t destDesc, void* destData]
  cudnnAddTensor:
    params: [cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t aDesc, const void* A,
      const void* beta, cudnnTensorDescriptor_t cDesc, void* C]
    differs: >-
      MIOpen has no twin, and miopenConvolutionForwardBias counts the output twice. miopenOpTensor can do it
      for dense NCHW, but reads C even when beta is 0.
  cudnnCreateOpTensorDescriptor:
    params: [cudnnOpTensorDescriptor_t* opTensorDesc]
  cudnnSetOpTensorDescriptor:
    params: [cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t opTensorOp,
      cudnnDataType_t opTensorCompType, cudnnNanPropagation_t opTensorNanOpt]
  cudnnGetOpTensorDescriptor:
    params: [cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t* opTensorOp,
      cudnnDataType_t* opTensorCompType, cudnnNanPropagation_t* opTensorNanOpt]
  cudnnDestroyOpTensorDescriptor:
    params: [cudnnOpTensorDescriptor_t opTensorDesc]
  cudnnOpTensor:
    params: [cudnnHandle_t handle, cudnnOpTensorDescriptor_t opTensorDesc, const void* alpha1,
      cudnnTensorDescriptor_t aDesc, const void* A, const void* alpha2, cudnnTensorDescriptor_t bDesc,
      const void* B, const void* beta, cudnnTensorDescriptor_t cDesc, void* C]
    differs: >-
      miopenOpTensor takes the operation instead of a descriptor. It lacks SQRT, NOT and the NaN option,
      computes half in half, and misreads NHWC biases and many strides.
  cudnnCreateReduceTensorDescriptor:
    params: [cudnnReduceTensorDescriptor_t* reduceTensorDesc]
    miopen: miopenCreateReduceTensorDescriptor
  cudnnSetReduceTensorDescriptor:
    params: [cudnnReduceTensorDescriptor_t reduceTensorDesc, cudnnReduceTensorOp_t reduceTensorOp,
      cudnnDataType_t reduceTensorCompType, cudnnNanPropagation_t reduceTensorNanOpt,
      cudnnReduceTensorIndices_t reduceTensorIndices, cudnnIndicesType_t reduceTensorIndicesType]
    miopen: miopenSetReduceTensorDescriptor
    differs: MIOpen lacks MUL_NO_ZEROS, and numbers the data types differently.
  cudnnGetReduceTensorDescriptor:
    params: [cudnnReduceTensorDescriptor_t reduceTensorDesc, cudnnReduceTensorOp_t* reduceTensorOp,
      cudnnDataType_t* reduceTensorCompType, cudnnNanPropagation_t* reduceTensorNanOpt,
      cudnnReduceTensorIndices_t* reduceTensorIndices, cudnnIndicesType_t* reduceTensorIndicesType]
    miopen: miopenGetReduceTensorDescriptor
    differs: MIOpen numbers the data types differently.
  cudnnDestroyReduceTensorDescriptor:
    params: [cudnnReduceTensorDescriptor_t reduceTensorDesc]
    miopen: miopenDestroyReduceTensorDescriptor
  cudnnGetReductionIndicesSize:
    params: [cudnnHandle_t handle, cudnnReduceTensorDescriptor_t reduceTensorDesc,
      cudnnTensorDescriptor_t aDesc, cudnnTensorDescriptor_t cDesc, size_t* sizeInBytes]
    miopen: miopenGetReductionIndicesSize
  cudnnGetReductionWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnReduceTensorDescriptor_t reduceTensorDesc,
      cudnnTensorDescriptor_t aDesc, cudnnTensorDescriptor_t cDesc, size_t* sizeInBytes]
    miopen: miopenGetReductionWorkspaceSize
    differs: MIOpen always needs a workspace. The bridge asks for none and uses its own.
  cudnnReduceTensor:
    params: [cudnnHandle_t handle, cudnnReduceTensorDescriptor_t reduceTensorDesc, void* indices,
      size_t indicesSizeInBytes, void* workspace, size_t workspaceSizeInBytes, const void* alpha,
      cudnnTensorDescriptor_t aDesc, const void* A, const void* beta, cudnnTensorDescriptor_t cDesc, void* C]
    miopen: miopenReduceTensor
    differs: >-
      MIOpen always needs a workspace, takes rank 6 at most, and narrows a double alpha and beta to float.
  cudnnSetTensor:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t yDesc, void* y, const void* valuePtr]
    miopen: miopenSetTensor
    differs: MIOpen reads the value in the tensor's type, where cuDNN reads a float for half.
  cudnnScaleTensor:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t yDesc, void* y, const void* alpha]
    miopen: miopenScaleTensor
    differs: >-
      MIOpen reads alpha in the tensor's type, where cuDNN reads a float for half. NaN times 0 stays NaN.
  cudnnTransformFilter:
    params: [cudnnHandle_t handle, cudnnTensorTransformDescriptor_t transDesc, const void* alpha,
      cudnnFilterDescriptor_t srcDesc, const void* srcData, const void* beta,
      cudnnFilterDescriptor_t destDesc, void* destData]

types:
  cudnnReduceTensorOp_t:
    members:
      CUDNN_REDUCE_TENSOR_ADD: 0
      CUDNN_REDUCE_TENSOR_MUL: 1
      CUDNN_REDUCE_TENSOR_MIN: 2
      CUDNN_REDUCE_TENSOR_MAX: 3
      CUDNN_REDUCE_TENSOR_AMAX: 4
      CUDNN_REDUCE_TENSOR_AVG: 5
      CUDNN_REDUCE_TENSOR_NORM1: 6
      CUDNN_REDUCE_TENSOR_NORM2: 7
      CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS: 8
  cudnnOpTensorDescriptor_t:
    tag: cudnnOpTensorStruct
  cudnnReduceTensorDescriptor_t:
    tag: cudnnReduceTensorStruct
  cudnnTensorTransformDescriptor_t:
    tag: cudnnTensorTransformStruct
  cudnnFoldingDirection_t:
    members:
      CUDNN_TRANSFORM_FOLD: 0
      CUDNN_TRANSFORM_UNFOLD: 1
  cudnnOpTensorOp_t:
    members:
      CUDNN_OP_TENSOR_ADD: 0
      CUDNN_OP_TENSOR_MUL: 1
      CUDNN_OP_TENSOR_MIN: 2
      CUDNN_OP_TENSOR_MAX: 3
      CUDNN_OP_TENSOR_SQRT: 4
      CUDNN_OP_TENSOR_NOT: 5
  cudnnReduceTensorIndices_t:
    members:
      CUDNN_REDUCE_TENSOR_NO_INDICES: 0
      CUDNN_REDUCE_TENSOR_FLATTENED_INDICES: 1
  cudnnIndicesType_t:
    members:
      CUDNN_32BIT_INDICES: 0
      CUDNN_64BIT_INDICES: 1
      CUDNN_16BIT_INDICES: 2
      CUDNN_8BIT_INDICES: 3
