version: 1
title: Tensor operations

functions:
  cudnnInitTransformDest:
    params: [cudnnTensorTransformDescriptor_t transformDesc, cudnnTensorDescriptor_t srcDesc,
      cudnnTensorDescriptor_t destDesc, size_t* destSizeInBytes]
    unsupported: Not ported yet.
  cudnnCreateTensorTransformDescriptor:
    params: [cudnnTensorTransformDescriptor_t* transformDesc]
    unsupported: Not ported yet.
  cudnnSetTensorTransformDescriptor:
    params: [cudnnTensorTransformDescriptor_t transformDesc, uint32_t nbDims,
      cudnnTensorFormat_t destFormat, const int32_t* padBeforeA, const int32_t* padAfterA,
      const uint32_t* foldA, cudnnFoldingDirection_t direction]
    unsupported: Not ported yet.
  cudnnGetTensorTransformDescriptor:
    params: [cudnnTensorTransformDescriptor_t transformDesc, uint32_t nbDimsRequested,
      cudnnTensorFormat_t* destFormat, int32_t* padBeforeA, int32_t* padAfterA, uint32_t* foldA,
      cudnnFoldingDirection_t* direction]
    unsupported: Not ported yet.
  cudnnDestroyTensorTransformDescriptor:
    params: [cudnnTensorTransformDescriptor_t transformDesc]
    unsupported: Not ported yet.
  cudnnTransformTensor:
    params: [cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t xDesc, const void* x,
      const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    unsupported: Not ported yet.
  cudnnTransformTensorEx:
    params: [cudnnHandle_t handle, cudnnTensorTransformDescriptor_t transDesc, const void* alpha,
      cudnnTensorDescriptor_t srcDesc, const void* srcData, const void* beta,
      cudnnTensorDescriptor_t destDesc, void* destData]
    unsupported: Not ported yet.
  cudnnAddTensor:
    params: [cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t aDesc, const void* A,
      const void* beta, cudnnTensorDescriptor_t cDesc, void* C]
    unsupported: Not ported yet.
  cudnnCreateOpTensorDescriptor:
    params: [cudnnOpTensorDescriptor_t* opTensorDesc]
    unsupported: Not ported yet.
  cudnnSetOpTensorDescriptor:
    params: [cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t opTensorOp,
      cudnnDataType_t opTensorCompType, cudnnNanPropagation_t opTensorNanOpt]
    unsupported: Not ported yet.
  cudnnGetOpTensorDescriptor:
    params: [cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t* opTensorOp,
      cudnnDataType_t* opTensorCompType, cudnnNanPropagation_t* opTensorNanOpt]
    unsupported: Not ported yet.
  cudnnDestroyOpTensorDescriptor:
    params: [cudnnOpTensorDescriptor_t opTensorDesc]
    unsupported: Not ported yet.
  cudnnOpTensor:
    params: [cudnnHandle_t handle, cudnnOpTensorDescriptor_t opTensorDesc, const void* alpha1,
      cudnnTensorDescriptor_t aDesc, const void* A, const void* alpha2, cudnnTensorDescriptor_t bDesc,
      const void* B, const void* beta, cudnnTensorDescriptor_t cDesc, void* C]
    unsupported: Not ported yet.
  cudnnCreateReduceTensorDescriptor:
    params: [cudnnReduceTensorDescriptor_t* reduceTensorDesc]
    unsupported: Not ported yet.
  cudnnSetReduceTensorDescriptor:
    params: [cudnnReduceTensorDescriptor_t reduceTensorDesc, cudnnReduceTensorOp_t reduceTensorOp,
      cudnnDataType_t reduceTensorCompType, cudnnNanPropagation_t reduceTensorNanOpt,
      cudnnReduceTensorIndices_t reduceTensorIndices, cudnnIndicesType_t reduceTensorIndicesType]
    unsupported: Not ported yet.
  cudnnGetReduceTensorDescriptor:
    params: [cudnnReduceTensorDescriptor_t reduceTensorDesc, cudnnReduceTensorOp_t* reduceTensorOp,
      cudnnDataType_t* reduceTensorCompType, cudnnNanPropagation_t* reduceTensorNanOpt,
      cudnnReduceTensorIndices_t* reduceTensorIndices, cudnnIndicesType_t* reduceTensorIndicesType]
    unsupported: Not ported yet.
  cudnnDestroyReduceTensorDescriptor:
    params: [cudnnReduceTensorDescriptor_t reduceTensorDesc]
    unsupported: Not ported yet.
  cudnnGetReductionIndicesSize:
    params: [cudnnHandle_t handle, cudnnReduceTensorDescriptor_t reduceTensorDesc,
      cudnnTensorDescriptor_t aDesc, cudnnTensorDescriptor_t cDesc, size_t* sizeInBytes]
    unsupported: Not ported yet.
  cudnnGetReductionWorkspaceSize:
    params: [cudnnHandle_t handle, cudnnReduceTensorDescriptor_t reduceTensorDesc,
      cudnnTensorDescriptor_t aDesc, cudnnTensorDescriptor_t cDesc, size_t* sizeInBytes]
    unsupported: Not ported yet.
  cudnnReduceTensor:
    params: [cudnnHandle_t handle, cudnnReduceTensorDescriptor_t reduceTensorDesc, void* indices,
      size_t indicesSizeInBytes, void* workspace, size_t workspaceSizeInBytes, const void* alpha,
      cudnnTensorDescriptor_t aDesc, const void* A, const void* beta, cudnnTensorDescriptor_t cDesc, void* C]
    unsupported: Not ported yet.
  cudnnSetTensor:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t yDesc, void* y, const void* valuePtr]
    unsupported: Not ported yet.
  cudnnScaleTensor:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t yDesc, void* y, const void* alpha]
    unsupported: Not ported yet.
  cudnnTransformFilter:
    params: [cudnnHandle_t handle, cudnnTensorTransformDescriptor_t transDesc, const void* alpha,
      cudnnFilterDescriptor_t srcDesc, const void* srcData, const void* beta,
      cudnnFilterDescriptor_t destDesc, void* destData]
    unsupported: Not ported yet.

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
