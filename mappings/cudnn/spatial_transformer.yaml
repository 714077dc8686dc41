version: 1
title: Spatial transformer

functions:
  cudnnCreateSpatialTransformerDescriptor:
    params: [cudnnSpatialTransformerDescriptor_t* stDesc]
    unsupported: Not ported yet.
  cudnnSetSpatialTransformerNdDescriptor:
    params: [cudnnSpatialTransformerDescriptor_t stDesc, cudnnSamplerType_t samplerType,
      cudnnDataType_t dataType, int nbDims, const int* dimA]
    unsupported: Not ported yet.
  cudnnDestroySpatialTransformerDescriptor:
    params: [cudnnSpatialTransformerDescriptor_t stDesc]
    unsupported: Not ported yet.
  cudnnSpatialTfGridGeneratorForward:
    params: [cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void* theta, void* grid]
    unsupported: Not ported yet.
  cudnnSpatialTfSamplerForward:
    params: [cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* grid, const void* beta,
      cudnnTensorDescriptor_t yDesc, void* y]
    unsupported: Not ported yet.
  cudnnSpatialTfGridGeneratorBackward:
    params: [cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void* dgrid,
      void* dtheta]
    unsupported: Not ported yet.
  cudnnSpatialTfSamplerBackward:
    params: [cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t dxDesc,
      void* dx, const void* alphaDgrid, cudnnTensorDescriptor_t dyDesc, const void* dy, const void* grid,
      const void* betaDgrid, void* dgrid]
    unsupported: Not ported yet.

types:
  cudnnSpatialTransformerDescriptor_t:
    tag: cudnnSpatialTransformerStruct
  cudnnSamplerType_t:
    members:
      CUDNN_SAMPLER_BILINEAR: 0
