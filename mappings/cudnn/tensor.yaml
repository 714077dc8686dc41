version: 1
title: Tensor and filter descriptors

functions:
  cudnnCreateTensorDescriptor:
    params: [cudnnTensorDescriptor_t* tensorDesc]
    miopen: miopenCreateTensorDescriptor
    exact_when: always
  cudnnSetTensor4dDescriptor:
    params: [cudnnTensorDescriptor_t tensorDesc, cudnnTensorFormat_t format, cudnnDataType_t dataType,
      int n, int c, int h, int w]
    miopen: miopenSet4dTensorDescriptor(tensorDesc, dataType, n, c, h, w)
    exact_when: {format: CUDNN_TENSOR_NCHW, dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF]}
    differs: MIOpen's setter has no format and always means NCHW.
  cudnnSetTensor4dDescriptorEx:
    params: [cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t dataType, int n, int c, int h, int w,
      int nStride, int cStride, int hStride, int wStride]
    miopen: >-
      miopenSet4dTensorDescriptorEx(tensorDesc, dataType, n, c, h, w, nStride, cStride, hStride, wStride)
    exact_when: {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF]}
    differs: MIOpen numbers the data types differently.
  cudnnGetTensor4dDescriptor:
    params: [cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t* dataType, int* n, int* c, int* h, int* w,
      int* nStride, int* cStride, int* hStride, int* wStride]
    miopen: miopenGet4dTensorDescriptor
    differs: MIOpen numbers the data types differently, and needs a tensor of rank 4.
  cudnnSetTensorNdDescriptor:
    params: [cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t dataType, int nbDims, const int* dimA,
      const int* strideA]
    miopen: miopenSetTensorDescriptor
    differs: MIOpen numbers the data types differently.
  cudnnSetTensorNdDescriptorEx:
    params: [cudnnTensorDescriptor_t tensorDesc, cudnnTensorFormat_t format, cudnnDataType_t dataType,
      int nbDims, const int* dimA]
    miopen: miopenSetNdTensorDescriptorWithLayout(tensorDesc, dataType, format, dimA, nbDims)
    differs: MIOpen takes rank 4 or 5 only, and has other layout constants for rank 5.
  cudnnGetTensorNdDescriptor:
    params: [cudnnTensorDescriptor_t tensorDesc, int nbDimsRequested, cudnnDataType_t* dataType,
      int* nbDims, int* dimA, int* strideA]
    miopen: miopenGetTensorDescriptor(tensorDesc, dataType, dimA, strideA)
    differs: MIOpen writes every dimension, however few were asked for, and gives the rank in another call.
  cudnnGetTensorSizeInBytes:
    params: [cudnnTensorDescriptor_t tensorDesc, size_t* size]
    miopen: miopenGetTensorNumBytes
    exact_when: always
  cudnnDestroyTensorDescriptor:
    params: [cudnnTensorDescriptor_t tensorDesc]
    miopen: miopenDestroyTensorDescriptor
    exact_when: always
  cudnnCreateFilterDescriptor:
    params: [cudnnFilterDescriptor_t* filterDesc]
    miopen: miopenCreateTensorDescriptor
    differs: MIOpen describes a filter with a tensor descriptor.
  cudnnSetFilter4dDescriptor:
    params: [cudnnFilterDescriptor_t filterDesc, cudnnDataType_t dataType, cudnnTensorFormat_t format,
      int k, int c, int h, int w]
    miopen: miopenSet4dTensorDescriptor(filterDesc, dataType, k, c, h, w)
    differs: MIOpen's setter has no format and always means NCHW.
  cudnnGetFilter4dDescriptor:
    params: [cudnnFilterDescriptor_t filterDesc, cudnnDataType_t* dataType, cudnnTensorFormat_t* format,
      int* k, int* c, int* h, int* w]
    differs: MIOpen keeps strides, which do not tell the format of a 1x1 filter or of one with one channel.
  cudnnSetFilterNdDescriptor:
    params: [cudnnFilterDescriptor_t filterDesc, cudnnDataType_t dataType, cudnnTensorFormat_t format,
      int nbDims, const int* filterDimA]
    miopen: miopenSetTensorDescriptor(filterDesc, dataType, nbDims, filterDimA, NULL)
    differs: MIOpen's setter takes strides instead of a format. Without them it means NCHW.
  cudnnGetFilterNdDescriptor:
    params: [cudnnFilterDescriptor_t filterDesc, int nbDimsRequested, cudnnDataType_t* dataType,
      cudnnTensorFormat_t* format, int* nbDims, int* filterDimA]
    miopen: miopenGetTensorDescriptor(filterDesc, dataType, filterDimA, NULL)
    differs: MIOpen gives no format, writes every dimension, and gives the rank in another call.
  cudnnGetFilterSizeInBytes:
    params: [cudnnFilterDescriptor_t filterDesc, size_t* size]
    miopen: miopenGetTensorNumBytes
  cudnnDestroyFilterDescriptor:
    params: [cudnnFilterDescriptor_t filterDesc]
    miopen: miopenDestroyTensorDescriptor

types:
  cudnnDataType_t:
    members:
      CUDNN_DATA_FLOAT: {value: 0, miopen: miopenFloat}
      CUDNN_DATA_DOUBLE: {value: 1, miopen: miopenDouble}
      CUDNN_DATA_HALF: {value: 2, miopen: miopenHalf}
      CUDNN_DATA_INT8: {value: 3, miopen: miopenInt8}
      CUDNN_DATA_INT32: {value: 4, miopen: miopenInt32}
      CUDNN_DATA_INT8x4: {value: 5, refused: MIOpen has no vectorized integers.,
        instead: Use CUDNN_DATA_INT8 with NCHW or NHWC.}
      CUDNN_DATA_UINT8: {value: 6, refused: MIOpen has no such type.,
        instead: "Convert to int8, int32 or float."}
      CUDNN_DATA_UINT8x4: {value: 7, refused: MIOpen has no vectorized integers.,
        instead: Use CUDNN_DATA_INT8 with NCHW or NHWC.}
      CUDNN_DATA_INT8x32: {value: 8, refused: MIOpen has no vectorized integers.,
        instead: Use CUDNN_DATA_INT8 with NCHW or NHWC.}
      CUDNN_DATA_BFLOAT16: {value: 9, versions: [8, 9], miopen: miopenBFloat16}
      CUDNN_DATA_INT64: {value: 10, versions: [8, 9], miopen: miopenInt64}
      CUDNN_DATA_BOOLEAN: {value: 11, versions: [8, 9], refused: MIOpen has no such type.,
        instead: "Convert to int8, int32 or float."}
      CUDNN_DATA_FP8_E4M3: {value: 12, versions: [8, 9], refused: MIOpen's stable API has no such type.,
        instead: Use half or bfloat16.}
      CUDNN_DATA_FP8_E5M2: {value: 13, versions: [8, 9], refused: MIOpen's stable API has no such type.,
        instead: Use half or bfloat16.}
      CUDNN_DATA_FAST_FLOAT_FOR_FP8: {value: 14, versions: [8, 9], refused: MIOpen's stable API has no such type.,
        instead: Use half or bfloat16.}
      CUDNN_DATA_FP8_E8M0: {value: 15, versions: [9], refused: MIOpen's stable API has no such type.,
        instead: Use half or bfloat16.}
      CUDNN_DATA_FP4_E2M1: {value: 16, versions: [9], refused: MIOpen's stable API has no such type.,
        instead: Use half or bfloat16.}
      CUDNN_DATA_INT4: {value: 17, versions: [9], refused: MIOpen has no such type.,
        instead: "Convert to int8, int32 or float."}
      CUDNN_DATA_UINT4: {value: 18, versions: [9], refused: MIOpen has no such type.,
        instead: "Convert to int8, int32 or float."}
      CUDNN_DATA_UINT32: {value: 19, versions: [9], refused: MIOpen has no such type.,
        instead: "Convert to int8, int32 or float."}
      CUDNN_DATA_COMPLEX_FP32: {value: 20, versions: [9], refused: MIOpen has no complex types.,
        instead: Keep the two parts in tensors of their own.}
      CUDNN_DATA_COMPLEX_FP64: {value: 21, versions: [9], refused: MIOpen has no complex types.,
        instead: Keep the two parts in tensors of their own.}
  cudnnNanPropagation_t:
    members:
      CUDNN_NOT_PROPAGATE_NAN: 0
      CUDNN_PROPAGATE_NAN: 1
  cudnnTensorFormat_t:
    members:
      CUDNN_TENSOR_NCHW: {value: 0, miopen: miopenTensorNCHW}
      CUDNN_TENSOR_NHWC: {value: 1, miopen: miopenTensorNHWC}
      CUDNN_TENSOR_NCHW_VECT_C: {value: 2, refused: MIOpen has no such format.,
        instead: Use NCHW or NHWC.}
  cudnnTensorDescriptor_t:
    miopen: miopenTensorDescriptor_t
    exact_when: always
    tag: cudnnTensorStruct
    miopen_tag: miopenTensorDescriptor
  cudnnFilterDescriptor_t:
    tag: cudnnFilterStruct

constants:
  CUDNN_DIM_MAX: {value: 8}
