version: 1
title: Dropout

functions:
  cudnnCreateDropoutDescriptor:
    params: [cudnnDropoutDescriptor_t* dropoutDesc]
    miopen: miopenCreateDropoutDescriptor
  cudnnDestroyDropoutDescriptor:
    params: [cudnnDropoutDescriptor_t dropoutDesc]
    miopen: miopenDestroyDropoutDescriptor
  cudnnDropoutGetStatesSize:
    params: [cudnnHandle_t handle, size_t* sizeInBytes]
    miopen: miopenDropoutGetStatesSize
  cudnnDropoutGetReserveSpaceSize:
    params: [cudnnTensorDescriptor_t xdesc, size_t* sizeInBytes]
    miopen: miopenDropoutGetReserveSpaceSize
  cudnnSetDropoutDescriptor:
    params: [cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float dropout, void* states,
      size_t stateSizeInBytes, unsigned long long seed]
    miopen: miopenSetDropoutDescriptor(dropoutDesc, handle, dropout, states, stateSizeInBytes, seed, false,
      false, MIOPEN_RNG_PSEUDO_XORWOW)
    differs: With NULL states cuDNN only sets the rate; MIOpen fails or crashes.
  cudnnRestoreDropoutDescriptor:
    params: [cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float dropout, void* states,
      size_t stateSizeInBytes, unsigned long long seed]
    miopen: miopenRestoreDropoutDescriptor(dropoutDesc, handle, dropout, states, stateSizeInBytes, seed,
      false, false, MIOPEN_RNG_PSEUDO_XORWOW)
    differs: States that were saved on cuDNN are valid, but give other masks.
  cudnnGetDropoutDescriptor:
    params: [cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float* dropout, void** states,
      unsigned long long* seed]
    differs: MIOpen's getter has three more outputs, and gives the address of its pointer to the states.
  cudnnDropoutForward:
    params: [cudnnHandle_t handle, cudnnDropoutDescriptor_t dropoutDesc, cudnnTensorDescriptor_t xdesc,
      const void* x, cudnnTensorDescriptor_t ydesc, void* y, void* reserveSpace,
      size_t reserveSpaceSizeInBytes]
    miopen: miopenDropoutForward(handle, dropoutDesc, xdesc, xdesc, x, ydesc, y, reserveSpace,
      reserveSpaceSizeInBytes)
    differs: MIOpen's generator never advances, so every call draws the same mask. The bridge draws a fresh
      one, which is not cuDNN's for the same seed.
  cudnnDropoutBackward:
    params: [cudnnHandle_t handle, cudnnDropoutDescriptor_t dropoutDesc, cudnnTensorDescriptor_t dydesc,
      const void* dy, cudnnTensorDescriptor_t dxdesc, void* dx, void* reserveSpace,
      size_t reserveSpaceSizeInBytes]
    miopen: miopenDropoutBackward(handle, dropoutDesc, dydesc, dydesc, dy, dxdesc, dx, reserveSpace,
      reserveSpaceSizeInBytes)
    differs: MIOpen reads every type but half as float, and takes the last stride to be 1.

types:
  cudnnDropoutDescriptor_t:
    tag: cudnnDropoutStruct
