version: 1
title: cuFFT

headers:
  cufft.h:
    hip: hipfft/hipfft.h
    before: ["#include <math.h>"]

functions:
  cufftCreate: hipfftCreate
  cufftDestroy: hipfftDestroy
  cufftEstimate1d: hipfftEstimate1d
  cufftEstimate2d: hipfftEstimate2d
  cufftEstimate3d: hipfftEstimate3d
  cufftEstimateMany: hipfftEstimateMany
  cufftExecC2C: hipfftExecC2C
  cufftExecC2R: hipfftExecC2R
  cufftExecD2Z: hipfftExecD2Z
  cufftExecR2C: hipfftExecR2C
  cufftExecZ2D: hipfftExecZ2D
  cufftExecZ2Z: hipfftExecZ2Z
  cufftGetSize: hipfftGetSize
  cufftGetSize1d: hipfftGetSize1d
  cufftGetSize2d: hipfftGetSize2d
  cufftGetSize3d: hipfftGetSize3d
  cufftGetSizeMany: hipfftGetSizeMany
  cufftGetSizeMany64: hipfftGetSizeMany64
  cufftGetVersion: hipfftGetVersion
  cufftMakePlan1d: hipfftMakePlan1d
  cufftMakePlan2d: hipfftMakePlan2d
  cufftMakePlan3d: hipfftMakePlan3d
  cufftMakePlanMany: hipfftMakePlanMany
  cufftMakePlanMany64: hipfftMakePlanMany64
  cufftPlan1d: hipfftPlan1d
  cufftPlan2d: hipfftPlan2d
  cufftPlan3d: hipfftPlan3d
  cufftPlanMany: hipfftPlanMany
  cufftSetAutoAllocation: hipfftSetAutoAllocation
  cufftSetStream: hipfftSetStream
  cufftSetWorkArea: hipfftSetWorkArea

types:
  cufftComplex: hipfftComplex
  cufftDoubleComplex: hipfftDoubleComplex
  cufftDoubleReal: hipfftDoubleReal
  cufftHandle:
    hip: hipfftHandle
    differs: A pointer, not an integer.
  cufftReal: hipfftReal
  cufftResult: hipfftResult
  cufftResult_t: hipfftResult_t
  cufftType: hipfftType
  cufftType_t: hipfftType_t

constants:
  CUFFT_ALLOC_FAILED: HIPFFT_ALLOC_FAILED
  CUFFT_C2C: HIPFFT_C2C
  CUFFT_C2R: HIPFFT_C2R
  CUFFT_D2Z: HIPFFT_D2Z
  CUFFT_EXEC_FAILED: HIPFFT_EXEC_FAILED
  CUFFT_FORWARD: HIPFFT_FORWARD
  CUFFT_INTERNAL_ERROR: HIPFFT_INTERNAL_ERROR
  CUFFT_INVALID_DEVICE: HIPFFT_INVALID_DEVICE
  CUFFT_INVALID_PLAN: HIPFFT_INVALID_PLAN
  CUFFT_INVALID_SIZE: HIPFFT_INVALID_SIZE
  CUFFT_INVALID_TYPE: HIPFFT_INVALID_TYPE
  CUFFT_INVALID_VALUE: HIPFFT_INVALID_VALUE
  CUFFT_INVERSE: HIPFFT_BACKWARD
  CUFFT_MISSING_DEPENDENCY: 117
  CUFFT_NO_WORKSPACE: HIPFFT_NO_WORKSPACE
  CUFFT_NOT_IMPLEMENTED: HIPFFT_NOT_IMPLEMENTED
  CUFFT_NOT_SUPPORTED: HIPFFT_NOT_SUPPORTED
  CUFFT_NVJITLINK_FAILURE: 119
  CUFFT_NVRTC_FAILURE: 118
  CUFFT_NVSHMEM_FAILURE: 120
  CUFFT_R2C: HIPFFT_R2C
  CUFFT_SETUP_FAILED: HIPFFT_SETUP_FAILED
  CUFFT_SUCCESS: HIPFFT_SUCCESS
  CUFFT_UNALIGNED_DATA: HIPFFT_UNALIGNED_DATA
  CUFFT_VERSION:
    hip: 11000
    value: 11000
    defined: hipfftVersionMajor
  CUFFT_Z2D: HIPFFT_Z2D
  CUFFT_Z2Z: HIPFFT_Z2Z

unsupported_groups:
  - unsupported: hipFFT's function of this name takes other parameters.
    instead: Adapt the call to hipFFT's declaration by hand.
    functions: [cufftGetProperty]
  - unsupported: hipFFT has nothing that corresponds to it.
    instead: Rewrite the code without it, or leave it out of the AMD build.
    functions: [cufftGetPlanPropertyInt64, cufftResetPlanProperty, cufftSetPlanPropertyInt64]
    types: [cufftCompatibility, cufftCompatibility_t, cufftProperty, cufftProperty_t]
    constants: [CUFFT_COMPATIBILITY_DEFAULT, CUFFT_COMPATIBILITY_FFTW_PADDING, CUFFT_PLAN_NULL,
      CUFFT_VER_BUILD, CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH]
