version: 1
title: Spatial transformer

functions:
  cudnnCreateSpatialTransformerDescriptor:
    params: [cudnnSpatialTransformerDescriptor_t* stDesc]
  cudnnSetSpatialTransformerNdDescriptor:
    params: [cudnnSpatialTransformerDescriptor_t stDesc, cudnnSamplerType_t samplerType,
      cudnnDataType_t dataType, int nbDims, const int* dimA]
  cudnnDestroySpatialTransformerDescriptor:
    params: [cudnnSpatialTransformerDescriptor_t stDesc]
  cudnnSpatialTfGridGeneratorForward:
    params: [cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void* theta, void* grid]
    differs: MIOpen has no spatial transformer, so this is a kernel of the bridge.
  cudnnSpatialTfSamplerForward:
    params: [cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* grid, const void* beta,
      cudnnTensorDescriptor_t yDesc, void* y]
    differs: MIOpen has no spatial transformer, so this is a kernel of the bridge.
  cudnnSpatialTfGridGeneratorBackward:
    params: [cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void* dgrid,
      void* dtheta]
    differs: MIOpen has no spatial transformer, so this is a kernel of the bridge.
  cudnnSpatialTfSamplerBackward:
    params: [cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t dxDesc,
      void* dx, const void* alphaDgrid, cudnnTensorDescriptor_t dyDesc, const void* dy, const void* grid,
      const void* betaDgrid, void* dgrid]
    differs: MIOpen has no spatial transformer, so this is a kernel of the bridge.

types:
  cudnnSpatialTransformerDescriptor_t:
    tag: cudnnSpatialTransformerStruct
  cudnnSamplerType_t:
    members:
      CUDNN_SAMPLER_BILINEAR: 0
