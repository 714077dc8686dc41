version: 1
title: Activation

functions:
  cudnnCreateActivationDescriptor:
    params: [cudnnActivationDescriptor_t* activationDesc]
    miopen: miopenCreateActivationDescriptor
  cudnnSetActivationDescriptor:
    params: [cudnnActivationDescriptor_t activationDesc, cudnnActivationMode_t mode,
      cudnnNanPropagation_t reluNanOpt, double coef]
    miopen: miopenSetActivationDescriptor(activationDesc, mode, coef, 1.0, 0.0)
    differs: MIOpen has no NaN option, numbers the modes differently, and its tanh needs an alpha of 1 in
      place of coef.
    plain:
      sets: activationDesc
      # MIOpen's ReLU turns -inf into NaN, but two other modes have ReLU as their limit. They ignore beta and
      # gamma, so gamma says that this is a ReLU, and beta keeps coef for the getter.
      forms:
        - when: mode == CUDNN_ACTIVATION_TANH
          call: miopenSetActivationDescriptor(activationDesc, mode, 1.0, 1.0, 0.0)
        - when: mode != CUDNN_ACTIVATION_TANH && mode != CUDNN_ACTIVATION_RELU
          call: miopenSetActivationDescriptor(activationDesc, mode, coef, 1.0, 0.0)
        - when: mode == CUDNN_ACTIVATION_RELU && reluNanOpt == CUDNN_PROPAGATE_NAN
          call: miopenSetActivationDescriptor(activationDesc, miopenActivationELU /* as ReLU */, -0.0, coef,
            1.0)
        - when: mode == CUDNN_ACTIVATION_RELU && reluNanOpt == CUDNN_NOT_PROPAGATE_NAN
          call: miopenSetActivationDescriptor(activationDesc, miopenActivationCLIPPEDRELU /* as ReLU */,
            __builtin_inf(), coef, 1.0)
      before:
        - miopenActivationMode_t $kind = mode
        - const int $keeps_nan = reluNanOpt == MIOPEN_PROPAGATE_NAN
        - double $first = coef, $second = 1, $is_relu = 0
        - if ($kind == miopenActivationTANH) $first = 1
        - if ($kind == miopenActivationRELU) {
        - /* MIOpen's own ReLU turns -inf into NaN. */
        - $second = $first
        - $is_relu = 1
        - "$kind = $keeps_nan ? miopenActivationELU : miopenActivationCLIPPEDRELU"
        - "$first = $keeps_nan ? -0.0 : __builtin_inf()"
        - "}"
      call: miopenSetActivationDescriptor(activationDesc, $kind, $first, $second, $is_relu)
      hazards:
        - finding: result-differs
          unless: mode != CUDNN_ACTIVATION_ELU || coef == 1 || contained(activationDesc)
          reason: &elu_at_zero At 0, the gradient of MIOpen's ELU is its coefficient, where cuDNN's is 1.
          instead: &elu_by_hand Unless the coefficient is 1 or no gradient is taken, compute it in a
            kernel of your own, as dy where y >= 0 and else dy * (y + coefficient).
        - finding: nan
          unless: mode != CUDNN_ACTIVATION_CLIPPED_RELU || reluNanOpt == CUDNN_NOT_PROPAGATE_NAN
          reason: MIOpen's clipped ReLU drops a NaN, which CUDNN_PROPAGATE_NAN keeps.
          instead: If NaN must come through a clipped ReLU, clip in a kernel of your own.
  cudnnGetActivationDescriptor:
    params: [cudnnActivationDescriptor_t activationDesc, cudnnActivationMode_t* mode,
      cudnnNanPropagation_t* reluNanOpt, double* coef]
    differs: MIOpen's getter gives three parameters and no NaN option.
    plain:
      before:
        - miopenActivationMode_t $kind = miopenActivationPASTHRU
        - double $first = 0, $second = 0, $is_relu = 0
      call: miopenGetActivationDescriptor(activationDesc, &$kind, &$first, &$second, &$is_relu)
      after:
        - "*mode = $is_relu != 0 ? miopenActivationRELU : $kind"
        - "*coef = $is_relu != 0 ? $second : $first"
      forgets: {reluNanOpt: MIOPEN_PROPAGATE_NAN}
      hazards:
        - finding: lost-setting
          if: activationDesc.mode == CUDNN_ACTIVATION_TANH
          unless: activationDesc.coef == 1
          reason: For tanh, which ignores coef, this gives 1 and not the coef that was set.
          instead: Keep the value beside the descriptor.
  cudnnSetActivationDescriptorSwishBeta:
    params: [cudnnActivationDescriptor_t activationDesc, double swish_beta]
    versions: [8, 9]
    differs: MIOpen has no swish.
    plain: &swish {instead: "Compute x * sigmoid(beta * x) in a kernel of your own."}
  cudnnGetActivationDescriptorSwishBeta:
    params: [cudnnActivationDescriptor_t activationDesc, double* swish_beta]
    versions: [8, 9]
    differs: MIOpen has no swish.
    plain: *swish
  cudnnDestroyActivationDescriptor:
    params: [cudnnActivationDescriptor_t activationDesc]
    miopen: miopenDestroyActivationDescriptor
  cudnnActivationForward:
    params: [cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void* alpha,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t yDesc, void* y]
    miopen: miopenActivationForward
    differs: MIOpen takes only float and half, alpha 1 and beta 0, and reads dense tensors as flat arrays
      whatever their layouts. Its ReLU keeps NaN and turns -inf into NaN; its clipped ReLU drops NaN.
    plain:
      takes: &flat {dataType: [CUDNN_DATA_FLOAT, CUDNN_DATA_HALF], format: [CUDNN_TENSOR_NCHW,
        CUDNN_TENSOR_NHWC]}
      unscaled: [[alpha, beta, yDesc, y]]
      hazards:
        - finding: precision
          if: yDesc.dataType == CUDNN_DATA_HALF
          unless: activationDesc.mode != CUDNN_ACTIVATION_SIGMOID && activationDesc.mode !=
            CUDNN_ACTIVATION_ELU
          reason: MIOpen computes sigmoid and ELU of half data in half, which turns small results into 0.
          instead: Use float tensors, if results under 0.001 matter.
  cudnnActivationBackward:
    params: [cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void* alpha,
      cudnnTensorDescriptor_t yDesc, const void* y, cudnnTensorDescriptor_t dyDesc, const void* dy,
      cudnnTensorDescriptor_t xDesc, const void* x, const void* beta, cudnnTensorDescriptor_t dxDesc,
      void* dx]
    miopen: miopenActivationBackward
    differs: MIOpen takes only float and half, alpha 1 and beta 0, and dense tensors of one layout. Its ReLUs
      turn an infinite dy into NaN where cuDNN gives 0, its ELU tests x where cuDNN tests y, and it needs both
      x and y.
    plain:
      takes: *flat
      unscaled: [[alpha, beta, dxDesc, dx]]
      # MIOpen's ReLUs multiply dy by 0 or 1. Only the gradient of its power function selects: given a mask as
      # its x and dy, and dy as its y, it gives dy where the mask is 1 and else 0.
      forms:
        - when: activationDesc.mode == CUDNN_ACTIVATION_SIGMOID || activationDesc.mode ==
            CUDNN_ACTIVATION_TANH
          call: miopenActivationBackward
        - when: activationDesc.mode == CUDNN_ACTIVATION_ELU
          call: miopenActivationBackward(handle, activationDesc, alpha, yDesc, y, dyDesc, dy, yDesc, y, beta,
            dxDesc, dx)
        - when: activationDesc.mode == CUDNN_ACTIVATION_RELU
          before:
            - const double $ceiling = __builtin_inf()
            - miopenActivationDescriptor_t $step
            - void* $mask = dx
            - &make_mask
              - /* One call would turn an infinite gradient into NaN where the ReLU is flat. */
              - size_t $bytes = 0
              - miopenGetTensorNumBytes(dxDesc, &$bytes)
              - if ($mask == (const void*)dy || $mask == (const void*)x) (void)hipMalloc(&$mask, $bytes)
              - miopenCreateActivationDescriptor(&$step)
              - miopenSetActivationDescriptor($step, miopenActivationPOWER, 1, 0, 0)
              - miopenActivationForward(handle, $step, alpha, xDesc, x, beta, dxDesc, $mask)
              - miopenSetActivationDescriptor($step, miopenActivationCLIPPEDRELU, $ceiling, 0, 0)
              - miopenActivationBackward(handle, $step, alpha, dxDesc, $mask, dxDesc, $mask, xDesc, x, beta,
                dxDesc, $mask)
              - miopenSetActivationDescriptor($step, miopenActivationPOWER, 0, 1, 1)
          call: miopenActivationBackward(handle, $step, alpha, dyDesc, dy, dxDesc, $mask, dxDesc, $mask, beta,
            dxDesc, dx)
          after:
            - miopenDestroyActivationDescriptor($step)
            - &free_mask if ($mask != (const void*)dx) (void)hipFree($mask)
      before:
        - miopenActivationMode_t $kind = miopenActivationPASTHRU
        - double $ceiling = 0, $unused, $is_relu = 0
        - miopenGetActivationDescriptor(activationDesc, &$kind, &$ceiling, &$unused, &$is_relu)
        - miopenActivationDescriptor_t $step = activationDesc
        - const void *$output = y, *$slope = dy, *$input = x
        - void* $mask = dx
        - if ($kind == miopenActivationELU) $input = $output
        - if ($is_relu != 0) $ceiling = __builtin_inf()
        - if ($is_relu != 0 || $kind == miopenActivationCLIPPEDRELU) {
        - *make_mask
        - $output = $slope
        - $slope = $input = $mask
        - "}"
      call: miopenActivationBackward(handle, $step, alpha, yDesc, $output, dyDesc, $slope, xDesc, $input,
        beta, dxDesc, dx)
      after:
        - if ($step != activationDesc) miopenDestroyActivationDescriptor($step)
        - *free_mask
      hazards:
        - finding: result-differs
          unless: activationDesc.mode != CUDNN_ACTIVATION_ELU || activationDesc.coef == 1 ||
            !contained(activationDesc)
          reason: *elu_at_zero
          instead: *elu_by_hand
        - finding: saved-state
          if: x == 0 || y == 0
          reason: miopenActivationBackward needs both x and y, whatever the mode.
          instead: Pass the one that you have for both.

types:
  cudnnActivationMode_t:
    miopen: miopenActivationMode_t
    renumbered: true
    members:
      CUDNN_ACTIVATION_SIGMOID: {value: 0, miopen: miopenActivationLOGISTIC}
      CUDNN_ACTIVATION_RELU: {value: 1, miopen: miopenActivationRELU}
      CUDNN_ACTIVATION_TANH: {value: 2, miopen: miopenActivationTANH}
      CUDNN_ACTIVATION_CLIPPED_RELU: {value: 3, miopen: miopenActivationCLIPPEDRELU}
      CUDNN_ACTIVATION_ELU: {value: 4, miopen: miopenActivationELU}
      CUDNN_ACTIVATION_IDENTITY: {value: 5, miopen: miopenActivationPASTHRU}
      CUDNN_ACTIVATION_SWISH: {value: 6, versions: [8, 9], plain: *swish}
  cudnnActivationDescriptor_t:
    miopen: miopenActivationDescriptor_t
    tag: cudnnActivationStruct
