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
    plain:
      takes: {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF]}
      hazards:
        - finding: tensor-form
          if: xDesc.dataType != yDesc.dataType
          reason: miopenTransformTensor converts no types.
          instead: Convert the elements in a kernel of your own.
        - finding: scaling
          unless: "*alpha == 1 && *beta == 0 || yDesc.dataType == CUDNN_DATA_FLOAT"
          reason: On half data, miopenTransformTensor misreads any alpha but 1 and any beta but 0.
          instead: For half, transform with 1 and 0 into a scratch tensor, and blend with miopenOpTensor.
  cudnnTransformTensorEx:
    params: [cudnnHandle_t handle, cudnnTensorTransformDescriptor_t transDesc, const void* alpha,
      cudnnTensorDescriptor_t srcDesc, const void* srcData, const void* beta,
      cudnnTensorDescriptor_t destDesc, void* destData]
  cudnnAddTensor:
    params: [cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t aDesc, const void* A,
      const void* beta, cudnnTensorDescriptor_t cDesc, void* C]
    differs: >-
      MIOpen has no such call, and miopenConvolutionForwardBias counts the output twice. miopenOpTensor can do it
      for dense NCHW, but reads C even when beta is 0.
    plain:
      takes: &dense {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF], format: CUDNN_TENSOR_NCHW, nbDims: [4, 5]}
      forms:
        - when: "*beta != 0"
          before: const float $zero = 0
          call: miopenOpTensor(handle, miopenTensorOpAdd, beta, cDesc, C, alpha, aDesc, A, &$zero, cDesc, C)
      before:
        - const float $zero = 0, $factor = *(const float*)(const void*)beta
        - if ($factor == 0) miopenSetTensor(handle, cDesc, C, &$zero)
      call: miopenOpTensor(handle, miopenTensorOpAdd, &$factor, cDesc, C, alpha, aDesc, A, &$zero, cDesc, C)
      hazards:
        - finding: precision
          if: cDesc.dataType == CUDNN_DATA_HALF
          unless: "*alpha == 1 && (*beta == 0 || *beta == 1)"
          reason: &half_steps On half data, miopenOpTensor rounds the factors and each product to half.
          instead: Use float tensors, if a factor or a product can leave the range of half.
  cudnnCreateOpTensorDescriptor:
    params: [cudnnOpTensorDescriptor_t* opTensorDesc]
    plain: miopenCreateReduceTensorDescriptor
  cudnnSetOpTensorDescriptor:
    params: [cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t opTensorOp,
      cudnnDataType_t opTensorCompType, cudnnNanPropagation_t opTensorNanOpt]
    plain:
      sets: opTensorDesc
      call: miopenSetReduceTensorDescriptor(opTensorDesc, (miopenReduceTensorOp_t)opTensorOp,
        opTensorCompType, opTensorNanOpt, MIOPEN_REDUCE_TENSOR_NO_INDICES, MIOPEN_32BIT_INDICES)
  cudnnGetOpTensorDescriptor:
    params: [cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t* opTensorOp,
      cudnnDataType_t* opTensorCompType, cudnnNanPropagation_t* opTensorNanOpt]
    plain:
      before: [miopenReduceTensorOp_t $op, miopenReduceTensorIndices_t $indices, miopenIndicesType_t $type]
      call: miopenGetReduceTensorDescriptor(opTensorDesc, &$op, opTensorCompType, opTensorNanOpt, &$indices,
        &$type)
      after: "*opTensorOp = (miopenTensorOp_t)$op"
  cudnnDestroyOpTensorDescriptor:
    params: [cudnnOpTensorDescriptor_t opTensorDesc]
    plain: miopenDestroyReduceTensorDescriptor
  cudnnOpTensor:
    params: [cudnnHandle_t handle, cudnnOpTensorDescriptor_t opTensorDesc, const void* alpha1,
      cudnnTensorDescriptor_t aDesc, const void* A, const void* alpha2, cudnnTensorDescriptor_t bDesc,
      const void* B, const void* beta, cudnnTensorDescriptor_t cDesc, void* C]
    differs: >-
      miopenOpTensor takes the operation instead of a descriptor. It lacks SQRT, NOT and the NaN option,
      computes half in half, and misreads NHWC biases and many strides.
    plain:
      takes: *dense
      forms:
        - call: miopenOpTensor(handle, opTensorDesc.opTensorOp, alpha1, aDesc, A, alpha2, bDesc, B, beta,
            cDesc, C)
      before:
        - miopenReduceTensorOp_t $op = MIOPEN_REDUCE_TENSOR_ADD
        - miopenDataType_t $type
        - miopenNanPropagation_t $nan
        - miopenReduceTensorIndices_t $indices
        - miopenIndicesType_t $width
        - miopenGetReduceTensorDescriptor(opTensorDesc, &$op, &$type, &$nan, &$indices, &$width)
      call: miopenOpTensor(handle, (miopenTensorOp_t)$op, alpha1, aDesc, A, alpha2, bDesc, B, beta, cDesc, C)
      hazards:
        - finding: nan
          unless: "*alpha1 != 0 && *alpha2 != 0"
          reason: miopenOpTensor reads an operand whose factor is 0, so a NaN in it reaches the output.
          instead: Where a factor can be 0, pass an operand that holds finite numbers.
        - finding: nan
          unless: opTensorDesc.opTensorOp < CUDNN_OP_TENSOR_MIN
          reason: The minimum and maximum of miopenOpTensor treat NaN as neither of cuDNN's options does.
          instead: If NaN can occur, use a kernel of your own.
        - finding: precision
          if: cDesc.dataType == CUDNN_DATA_HALF
          unless: "*alpha1 == 1 && *alpha2 == 1 && *beta == 0"
          reason: *half_steps
          instead: Use float tensors, if a factor or a product can leave the range of half.
        - finding: tensor-form
          if: aDesc.dataType != cDesc.dataType || bDesc.dataType != cDesc.dataType
          reason: miopenOpTensor converts no types.
          instead: Give all three tensors one type.
  cudnnCreateReduceTensorDescriptor:
    params: [cudnnReduceTensorDescriptor_t* reduceTensorDesc]
    miopen: miopenCreateReduceTensorDescriptor
  cudnnSetReduceTensorDescriptor:
    params: [cudnnReduceTensorDescriptor_t reduceTensorDesc, cudnnReduceTensorOp_t reduceTensorOp,
      cudnnDataType_t reduceTensorCompType, cudnnNanPropagation_t reduceTensorNanOpt,
      cudnnReduceTensorIndices_t reduceTensorIndices, cudnnIndicesType_t reduceTensorIndicesType]
    miopen: miopenSetReduceTensorDescriptor
    differs: MIOpen lacks MUL_NO_ZEROS, and numbers the data types differently.
    plain:
      sets: reduceTensorDesc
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
    plain:
      takes: {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF], format: CUDNN_TENSOR_NCHW, nbDims: [3, 4, 5, 6]}
      hazards:
        - finding: result-differs
          if: workspace == 0 || workspaceSizeInBytes == 0
          reason: miopenReduceTensor always needs a workspace.
          instead: Allocate what `miopenGetReductionWorkspaceSize(handle, reduceTensorDesc, aDesc, cDesc,
            &bytes)` gives.
        - finding: result-differs
          unless: indices == 0 || reduceTensorDesc.reduceTensorIndices == CUDNN_REDUCE_TENSOR_NO_INDICES
          reason: Among equal elements, MIOpen may give another one's index than cuDNN.
          instead: If ties occur and the first index is wanted, find it in a kernel of your own.
  cudnnSetTensor:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t yDesc, void* y, const void* valuePtr]
    miopen: miopenSetTensor
    differs: MIOpen reads the value in the tensor's type, where cuDNN reads a float for half.
    plain:
      hazards:
        - finding: scaling
          unless: "*valuePtr == 0 || yDesc.dataType == CUDNN_DATA_FLOAT || yDesc.dataType ==
            CUDNN_DATA_DOUBLE"
          reason: MIOpen reads the value in the tensor's type, where cuDNN reads a float.
          instead: For half data write `const _Float16 narrow = *(const float*)valuePtr;` and pass `&narrow`.
  cudnnScaleTensor:
    params: [cudnnHandle_t handle, cudnnTensorDescriptor_t yDesc, void* y, const void* alpha]
    miopen: miopenScaleTensor
    differs: >-
      MIOpen reads alpha in the tensor's type, where cuDNN reads a float for half. NaN times 0 stays NaN.
    plain:
      takes: {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF]}
      forms:
        - {when: "*alpha == 0", call: "miopenSetTensor(handle, yDesc, y, alpha)"}
      hazards:
        - finding: scaling
          unless: "*alpha == 0 || yDesc.dataType == CUDNN_DATA_FLOAT"
          reason: MIOpen reads alpha in the tensor's type, where cuDNN reads a float.
          instead: For half data write `const _Float16 narrow = *(const float*)alpha;` and pass `&narrow`.
        - finding: nan
          unless: ["*alpha != 0", "*alpha == 0"]
          reason: If alpha is 0, miopenScaleTensor keeps a NaN that cuDNN clears.
          instead: When alpha is 0, call `miopenSetTensor(handle, yDesc, y, alpha)` instead.
  cudnnTransformFilter:
    params: [cudnnHandle_t handle, cudnnTensorTransformDescriptor_t transDesc, const void* alpha,
      cudnnFilterDescriptor_t srcDesc, const void* srcData, const void* beta,
      cudnnFilterDescriptor_t destDesc, void* destData]

types:
  cudnnReduceTensorOp_t:
    miopen: miopenReduceTensorOp_t
    members:
      CUDNN_REDUCE_TENSOR_ADD: {value: 0, miopen: MIOPEN_REDUCE_TENSOR_ADD}
      CUDNN_REDUCE_TENSOR_MUL: {value: 1, miopen: MIOPEN_REDUCE_TENSOR_MUL}
      CUDNN_REDUCE_TENSOR_MIN: {value: 2, miopen: MIOPEN_REDUCE_TENSOR_MIN}
      CUDNN_REDUCE_TENSOR_MAX: {value: 3, miopen: MIOPEN_REDUCE_TENSOR_MAX}
      CUDNN_REDUCE_TENSOR_AMAX: {value: 4, miopen: MIOPEN_REDUCE_TENSOR_AMAX}
      CUDNN_REDUCE_TENSOR_AVG: {value: 5, miopen: MIOPEN_REDUCE_TENSOR_AVG}
      CUDNN_REDUCE_TENSOR_NORM1: {value: 6, miopen: MIOPEN_REDUCE_TENSOR_NORM1}
      CUDNN_REDUCE_TENSOR_NORM2: {value: 7, miopen: MIOPEN_REDUCE_TENSOR_NORM2}
      CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS: 8
  cudnnOpTensorDescriptor_t:
    plain: miopenReduceTensorDescriptor_t
    differs: MIOpen has none. Under --plain a reduce descriptor holds the operation, which has the same
      number.
    tag: cudnnOpTensorStruct
  cudnnReduceTensorDescriptor_t:
    miopen: miopenReduceTensorDescriptor_t
    tag: cudnnReduceTensorStruct
  cudnnTensorTransformDescriptor_t:
    tag: cudnnTensorTransformStruct
  cudnnFoldingDirection_t:
    members:
      CUDNN_TRANSFORM_FOLD: 0
      CUDNN_TRANSFORM_UNFOLD: 1
  cudnnOpTensorOp_t:
    miopen: miopenTensorOp_t
    members:
      CUDNN_OP_TENSOR_ADD: {value: 0, miopen: miopenTensorOpAdd}
      CUDNN_OP_TENSOR_MUL: {value: 1, miopen: miopenTensorOpMul}
      CUDNN_OP_TENSOR_MIN: {value: 2, miopen: miopenTensorOpMin}
      CUDNN_OP_TENSOR_MAX: {value: 3, miopen: miopenTensorOpMax}
      CUDNN_OP_TENSOR_SQRT: 4
      CUDNN_OP_TENSOR_NOT: 5
  cudnnReduceTensorIndices_t:
    miopen: miopenReduceTensorIndices_t
    members:
      CUDNN_REDUCE_TENSOR_NO_INDICES: {value: 0, miopen: MIOPEN_REDUCE_TENSOR_NO_INDICES}
      CUDNN_REDUCE_TENSOR_FLATTENED_INDICES: {value: 1, miopen: MIOPEN_REDUCE_TENSOR_FLATTENED_INDICES}
  cudnnIndicesType_t:
    miopen: miopenIndicesType_t
    members:
      CUDNN_32BIT_INDICES: {value: 0, miopen: MIOPEN_32BIT_INDICES}
      CUDNN_64BIT_INDICES: {value: 1, miopen: MIOPEN_64BIT_INDICES}
      CUDNN_16BIT_INDICES: {value: 2, miopen: MIOPEN_16BIT_INDICES}
      CUDNN_8BIT_INDICES: {value: 3, miopen: MIOPEN_8BIT_INDICES}
