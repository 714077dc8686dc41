version: 1
title: Dropout

functions:
  cudnnCreateDropoutDescriptor:
    params: [cudnnDropoutDescriptor_t* dropoutDesc]
    unsupported: Not ported yet.
  cudnnDestroyDropoutDescriptor:
    params: [cudnnDropoutDescriptor_t dropoutDesc]
    unsupported: Not ported yet.
  cudnnDropoutGetStatesSize:
    params: [cudnnHandle_t handle, size_t* sizeInBytes]
    unsupported: Not ported yet.
  cudnnDropoutGetReserveSpaceSize:
    params: [cudnnTensorDescriptor_t xdesc, size_t* sizeInBytes]
    unsupported: Not ported yet.
  cudnnSetDropoutDescriptor:
    params: [cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float dropout, void* states,
      size_t stateSizeInBytes, unsigned long long seed]
    unsupported: Not ported yet.
  cudnnRestoreDropoutDescriptor:
    params: [cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float dropout, void* states,
      size_t stateSizeInBytes, unsigned long long seed]
    unsupported: Not ported yet.
  cudnnGetDropoutDescriptor:
    params: [cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float* dropout, void** states,
      unsigned long long* seed]
    unsupported: Not ported yet.
  cudnnDropoutForward:
    params: [cudnnHandle_t handle, cudnnDropoutDescriptor_t dropoutDesc, cudnnTensorDescriptor_t xdesc,
      const void* x, cudnnTensorDescriptor_t ydesc, void* y, void* reserveSpace,
      size_t reserveSpaceSizeInBytes]
    unsupported: Not ported yet.
  cudnnDropoutBackward:
    params: [cudnnHandle_t handle, cudnnDropoutDescriptor_t dropoutDesc, cudnnTensorDescriptor_t dydesc,
      const void* dy, cudnnTensorDescriptor_t dxdesc, void* dx, void* reserveSpace,
      size_t reserveSpaceSizeInBytes]
    unsupported: Not ported yet.

types:
  cudnnDropoutDescriptor_t:
    tag: cudnnDropoutStruct
