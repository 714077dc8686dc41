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
    refuses: &graph_types
      - when: {dataType: CUDNN_DATA_BOOLEAN}
        reason: Only the graph API takes this type.
        instead: Convert to int8, int32 or float.
    plain:
      sets: tensorDesc
      implies: {nbDims: 4}
      dims: [n, c, h, w]
      forms:
        - when: format == CUDNN_TENSOR_NCHW
          call: miopenSet4dTensorDescriptor(tensorDesc, dataType, n, c, h, w)
      before: "const int $dims[] = {(int)n, (int)c, (int)h, (int)w}"
      call: miopenSetNdTensorDescriptorWithLayout(tensorDesc, dataType, format, $dims, 4)
  cudnnSetTensor4dDescriptorEx:
    params: [cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t dataType, int n, int c, int h, int w,
      int nStride, int cStride, int hStride, int wStride]
    miopen: >-
      miopenSet4dTensorDescriptorEx(tensorDesc, dataType, n, c, h, w, nStride, cStride, hStride, wStride)
    exact_when: {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF]}
    differs: &strides MIOpen numbers the data types differently, and refuses strides below 1. The bridge takes
      0 on an axis of length 1, and refuses negative strides.
    refuses: *graph_types
    plain:
      sets: tensorDesc
      implies: {nbDims: 4}
      dims: [n, c, h, w]
      strides: [nStride, cStride, hStride, wStride]
  cudnnGetTensor4dDescriptor:
    params: [cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t* dataType, int* n, int* c, int* h, int* w,
      int* nStride, int* cStride, int* hStride, int* wStride]
    miopen: miopenGet4dTensorDescriptor
    differs: MIOpen numbers the data types differently, and needs a tensor of rank 4.
    plain:
      takes: {nbDims: 4}
  cudnnSetTensorNdDescriptor:
    params: [cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t dataType, int nbDims, const int* dimA,
      const int* strideA]
    miopen: miopenSetTensorDescriptor
    differs: *strides
    refuses: *graph_types
    plain: {sets: tensorDesc, dims: dimA, strides: strideA}
  cudnnSetTensorNdDescriptorEx:
    params: [cudnnTensorDescriptor_t tensorDesc, cudnnTensorFormat_t format, cudnnDataType_t dataType,
      int nbDims, const int* dimA]
    miopen: miopenSetNdTensorDescriptorWithLayout(tensorDesc, dataType, format, dimA, nbDims)
    differs: MIOpen takes rank 4 or 5 only, and has other layout constants for rank 5.
    refuses: *graph_types
    plain:
      sets: tensorDesc
      dims: dimA
      forms:
        - when: format == CUDNN_TENSOR_NCHW
          call: miopenSetTensorDescriptor(tensorDesc, dataType, nbDims, dimA, NULL)
        - when: nbDims == 4
          call: miopenSetNdTensorDescriptorWithLayout(tensorDesc, dataType, format, dimA, nbDims)
      call: >-
        (format == miopenTensorNCHW ? miopenSetTensorDescriptor(tensorDesc, dataType, nbDims, dimA, NULL) :
        miopenSetNdTensorDescriptorWithLayout(tensorDesc, dataType, nbDims == 5 ? miopenTensorNDHWC :
        miopenTensorNHWC, dimA, nbDims))
  cudnnGetTensorNdDescriptor:
    params: [cudnnTensorDescriptor_t tensorDesc, int nbDimsRequested, cudnnDataType_t* dataType,
      int* nbDims, int* dimA, int* strideA]
    miopen: miopenGetTensorDescriptor(tensorDesc, dataType, dimA, strideA)
    differs: MIOpen writes every dimension, however few were asked for, and gives the rank in another call.
    plain:
      forms:
        - when: nbDimsRequested >= 8 || nbDimsRequested >= tensorDesc.nbDims
          before: miopenGetTensorDescriptorSize(tensorDesc, nbDims)
          call: miopenGetTensorDescriptor(tensorDesc, dataType, dimA, strideA)
      before:
        - int $rank = 0, $dims[8], $strides[8]
        - miopenGetTensorDescriptorSize(tensorDesc, &$rank)
      call: miopenGetTensorDescriptor(tensorDesc, dataType, $dims, $strides)
      after:
        - "*nbDims = $rank"
        - for (int $i = 0; $i < $rank && $i < (int)nbDimsRequested; ++$i) dimA[$i] = $dims[$i]
        - for (int $i = 0; $i < $rank && $i < (int)nbDimsRequested; ++$i) strideA[$i] = $strides[$i]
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
    refuses: *graph_types
    plain:
      sets: filterDesc
      implies: {nbDims: 4}
      dims: [k, c, h, w]
      forms:
        - when: format == CUDNN_TENSOR_NCHW
          call: miopenSet4dTensorDescriptor(filterDesc, dataType, k, c, h, w)
      before: "const int $dims[] = {(int)k, (int)c, (int)h, (int)w}"
      call: miopenSetNdTensorDescriptorWithLayout(filterDesc, dataType, format, $dims, 4)
  cudnnGetFilter4dDescriptor:
    params: [cudnnFilterDescriptor_t filterDesc, cudnnDataType_t* dataType, cudnnTensorFormat_t* format,
      int* k, int* c, int* h, int* w]
    differs: MIOpen keeps strides, which do not tell the format of a 1x1 filter or of one with one channel.
    plain:
      takes: {format: CUDNN_TENSOR_NCHW, nbDims: 4}
      before: [int $stride, "*format = miopenTensorNCHW"]
      call: miopenGet4dTensorDescriptor(filterDesc, dataType, k, c, h, w, &$stride, &$stride, &$stride,
        &$stride)
  cudnnSetFilterNdDescriptor:
    params: [cudnnFilterDescriptor_t filterDesc, cudnnDataType_t dataType, cudnnTensorFormat_t format,
      int nbDims, const int* filterDimA]
    miopen: miopenSetTensorDescriptor(filterDesc, dataType, nbDims, filterDimA, NULL)
    differs: MIOpen's setter takes strides instead of a format. Without them it means NCHW.
    refuses: *graph_types
    plain:
      sets: filterDesc
      dims: filterDimA
      forms:
        - when: format == CUDNN_TENSOR_NCHW
          call: miopenSetTensorDescriptor(filterDesc, dataType, nbDims, filterDimA, NULL)
        - when: nbDims == 4
          call: miopenSetNdTensorDescriptorWithLayout(filterDesc, dataType, format, filterDimA, nbDims)
      call: >-
        (format == miopenTensorNCHW ? miopenSetTensorDescriptor(filterDesc, dataType, nbDims, filterDimA,
        NULL) : miopenSetNdTensorDescriptorWithLayout(filterDesc, dataType, nbDims == 5 ? miopenTensorNDHWC :
        miopenTensorNHWC, filterDimA, nbDims))
  cudnnGetFilterNdDescriptor:
    params: [cudnnFilterDescriptor_t filterDesc, int nbDimsRequested, cudnnDataType_t* dataType,
      cudnnTensorFormat_t* format, int* nbDims, int* filterDimA]
    miopen: miopenGetTensorDescriptor(filterDesc, dataType, filterDimA, NULL)
    differs: MIOpen gives no format, writes every dimension, and gives the rank in another call.
    plain:
      takes: {format: CUDNN_TENSOR_NCHW}
      forms:
        - when: nbDimsRequested >= 8 || nbDimsRequested >= filterDesc.nbDims
          before: ["*format = miopenTensorNCHW", "miopenGetTensorDescriptorSize(filterDesc, nbDims)"]
          call: miopenGetTensorDescriptor(filterDesc, dataType, filterDimA, NULL)
      before:
        - int $rank = 0, $dims[8]
        - miopenGetTensorDescriptorSize(filterDesc, &$rank)
      call: miopenGetTensorDescriptor(filterDesc, dataType, $dims, NULL)
      after:
        - "*format = miopenTensorNCHW"
        - "*nbDims = $rank"
        - for (int $i = 0; $i < $rank && $i < (int)nbDimsRequested; ++$i) filterDimA[$i] = $dims[$i]
  cudnnGetFilterSizeInBytes:
    params: [cudnnFilterDescriptor_t filterDesc, size_t* size]
    miopen: miopenGetTensorNumBytes
  cudnnDestroyFilterDescriptor:
    params: [cudnnFilterDescriptor_t filterDesc]
    miopen: miopenDestroyTensorDescriptor

types:
  cudnnDataType_t:
    miopen: miopenDataType_t
    renumbered: true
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
      CUDNN_DATA_BOOLEAN: {value: 11, versions: [8, 9], differs: Only the graph API takes it.}
      CUDNN_DATA_FP8_E4M3: {value: 12, versions: [8, 9], refused: MIOpen's stable API has no such type.,
        instead: Use half or bfloat16.}
      CUDNN_DATA_FP8_E5M2: {value: 13, versions: [8, 9], refused: MIOpen's stable API has no such type.,
        instead: Use half or bfloat16.}
      CUDNN_DATA_FAST_FLOAT_FOR_FP8: {value: 14, versions: [8, 9], refused: MIOpen's stable API has no such
        type., instead: Use half or bfloat16.}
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
    miopen: miopenNanPropagation_t
    members:
      CUDNN_NOT_PROPAGATE_NAN: {value: 0, miopen: MIOPEN_NOT_PROPAGATE_NAN}
      CUDNN_PROPAGATE_NAN: {value: 1, miopen: MIOPEN_PROPAGATE_NAN}
  cudnnTensorFormat_t:
    miopen: miopenTensorLayout_t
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
    miopen: miopenTensorDescriptor_t
    tag: cudnnFilterStruct

constants:
  CUDNN_DIM_MAX: {value: 8}
