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
    plain:
      sets: dropoutDesc
      forms:
        - when: states == 0
          call: miopenRestoreDropoutDescriptor(dropoutDesc, handle, dropout, states, stateSizeInBytes, seed,
            false, false, MIOPEN_RNG_PSEUDO_XORWOW)
      hazards:
        - finding: lost-setting
          if: states == 0
          unless: dropout == 0
          reason: Given no states, MIOpen forgets the earlier ones, or crashes; cuDNN only sets the rate.
          instead: Pass the states and their size again, to miopenRestoreDropoutDescriptor.
  cudnnRestoreDropoutDescriptor:
    params: [cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float dropout, void* states,
      size_t stateSizeInBytes, unsigned long long seed]
    miopen: miopenRestoreDropoutDescriptor(dropoutDesc, handle, dropout, states, stateSizeInBytes, seed,
      false, false, MIOPEN_RNG_PSEUDO_XORWOW)
    differs: States that were saved on cuDNN are valid, but give other masks.
    plain:
      sets: dropoutDesc
  cudnnGetDropoutDescriptor:
    params: [cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float* dropout, void** states,
      unsigned long long* seed]
    differs: MIOpen's getter has three more outputs, and gives the address of its pointer to the states.
    plain:
      before: [float $rate, void* $where, unsigned long long $origin, bool $flag, miopenRNGType_t $generator]
      call: miopenGetDropoutDescriptor(dropoutDesc, handle, &$rate, &$where, &$origin, &$flag, &$flag,
        &$generator)
      after: ["*dropout = $rate", "*states = *(void**)$where", "*seed = $origin"]
  cudnnDropoutForward:
    params: [cudnnHandle_t handle, cudnnDropoutDescriptor_t dropoutDesc, cudnnTensorDescriptor_t xdesc,
      const void* x, cudnnTensorDescriptor_t ydesc, void* y, void* reserveSpace,
      size_t reserveSpaceSizeInBytes]
    miopen: miopenDropoutForward(handle, dropoutDesc, xdesc, xdesc, x, ydesc, y, reserveSpace,
      reserveSpaceSizeInBytes)
    differs: MIOpen's generator never advances, so every call draws the same mask. The bridge draws a fresh
      one, which is not cuDNN's for the same seed.
    plain:
      takes: &dense {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF], format: CUDNN_TENSOR_NCHW}
      hazards:
        - finding: repeated-mask
          unless: dropoutDesc.dropout == 0
          reason: MIOpen draws another mask than cuDNN for the same seed, and that one mask on every call.
          instead: >-
            Before each call, draw new states: `{ float rate; void* where; unsigned long long last; bool flag;
            miopenRNGType_t rng; size_t bytes; miopenDropoutGetStatesSize(handle, &bytes);
            miopenGetDropoutDescriptor(dropoutDesc, handle, &rate, &where, &last, &flag, &flag, &rng);
            miopenSetDropoutDescriptor(dropoutDesc, handle, rate, *(void**)where, bytes, last + 1, false,
            false, rng); }`.
  cudnnDropoutBackward:
    params: [cudnnHandle_t handle, cudnnDropoutDescriptor_t dropoutDesc, cudnnTensorDescriptor_t dydesc,
      const void* dy, cudnnTensorDescriptor_t dxdesc, void* dx, void* reserveSpace,
      size_t reserveSpaceSizeInBytes]
    miopen: miopenDropoutBackward(handle, dropoutDesc, dydesc, dydesc, dy, dxdesc, dx, reserveSpace,
      reserveSpaceSizeInBytes)
    differs: MIOpen reads every type but half as float, and takes the last stride to be 1.
    plain:
      takes: *dense

types:
  cudnnDropoutDescriptor_t:
    miopen: miopenDropoutDescriptor_t
    tag: cudnnDropoutStruct
