version: 1
title: cuRAND

headers:
  curand.h:
    hip: hiprand/hiprand.h
    needs: hipify_dnn_cuda.h
    differs: hiprand.h needs a type __half, which HIP does not give to C.
    plain:
      before_in_c: ["#ifndef __cplusplus", "typedef unsigned short __half; /* hiprand.h needs it in C */", "#endif"]
  curand_kernel.h: hiprand/hiprand_kernel.h
  curand_normal.h: hiprand/hiprand_kernel.h
  curand_philox4x32_x.h: hiprand/hiprand_kernel.h
  curand_uniform.h: hiprand/hiprand_kernel.h

functions:
  curand: hiprand
  curand4: hiprand4
  curand__discrete: hiprand_discrete
  curand_discrete: hiprand_discrete
  curand_discrete4: hiprand_discrete4
  curand_init:
    hip: hiprand_init
    warning: hipRAND draws from the same distributions, but a seed gives other numbers than in cuRAND.
  curand_log_normal: hiprand_log_normal
  curand_log_normal2: hiprand_log_normal2
  curand_log_normal2_double: hiprand_log_normal2_double
  curand_log_normal4: hiprand_log_normal4
  curand_log_normal4_double: hiprand_log_normal4_double
  curand_log_normal_double: hiprand_log_normal_double
  curand_normal: hiprand_normal
  curand_normal2: hiprand_normal2
  curand_normal2_double: hiprand_normal2_double
  curand_normal4: hiprand_normal4
  curand_normal4_double: hiprand_normal4_double
  curand_normal_double: hiprand_normal_double
  curand_poisson: hiprand_poisson
  curand_poisson4: hiprand_poisson4
  curand_uniform: hiprand_uniform
  curand_uniform2_double: hiprand_uniform2_double
  curand_uniform4: hiprand_uniform4
  curand_uniform4_double: hiprand_uniform4_double
  curand_uniform_double: hiprand_uniform_double
  curandCreateGenerator:
    hip: hiprandCreateGenerator
    warning: hipRAND draws from the same distributions, but a seed gives other numbers than in cuRAND.
  curandCreateGeneratorHost:
    hip: hiprandCreateGeneratorHost
    warning: hipRAND draws from the same distributions, but a seed gives other numbers than in cuRAND.
  curandCreatePoissonDistribution: hiprandCreatePoissonDistribution
  curandDestroyDistribution: hiprandDestroyDistribution
  curandDestroyGenerator: hiprandDestroyGenerator
  curandGenerate: hiprandGenerate
  curandGenerateLogNormal: hiprandGenerateLogNormal
  curandGenerateLogNormalDouble: hiprandGenerateLogNormalDouble
  curandGenerateLongLong: hiprandGenerateLongLong
  curandGenerateNormal: hiprandGenerateNormal
  curandGenerateNormalDouble: hiprandGenerateNormalDouble
  curandGeneratePoisson: hiprandGeneratePoisson
  curandGenerateSeeds: hiprandGenerateSeeds
  curandGenerateUniform: hiprandGenerateUniform
  curandGenerateUniformDouble: hiprandGenerateUniformDouble
  curandGetDirectionVectors32: hiprandGetDirectionVectors32
  curandGetDirectionVectors64: hiprandGetDirectionVectors64
  curandGetScrambleConstants32: hiprandGetScrambleConstants32
  curandGetScrambleConstants64: hiprandGetScrambleConstants64
  curandGetVersion:
    params: [version]
    hip: (*version = 10301, HIPRAND_STATUS_SUCCESS)
  curandSetGeneratorOffset: hiprandSetGeneratorOffset
  curandSetGeneratorOrdering: hiprandSetGeneratorOrdering
  curandSetPseudoRandomGeneratorSeed: hiprandSetPseudoRandomGeneratorSeed
  curandSetQuasiRandomGeneratorDimensions: hiprandSetQuasiRandomGeneratorDimensions
  curandSetStream: hiprandSetStream

types:
  curandDirectionVectors32_t: hiprandDirectionVectors32_t
  curandDirectionVectors64_t: hiprandDirectionVectors64_t
  curandDirectionVectorSet: hiprandDirectionVectorSet
  curandDirectionVectorSet_t: hiprandDirectionVectorSet_t
  curandDiscreteDistribution_st:
    hip: hiprandDiscreteDistribution_st
    lacks: [M2, host_M2, host_gen, mean, method, self_host_ptr, stddev]
  curandDiscreteDistribution_t: hiprandDiscreteDistribution_t
  curandGenerator_st: rocrand_generator_base_type
  curandGenerator_t: hiprandGenerator_t
  curandOrdering: hiprandOrdering
  curandOrdering_t: hiprandOrdering_t
  curandRngType:
    hip: hiprandRngType
    renumbered: true
    keeps_zero: true
  curandRngType_t:
    hip: hiprandRngType_t
    renumbered: true
    keeps_zero: true
    members_match: CURAND_RNG_
    argument_of:
      "curandCreateGenerator": 1
  curandState: hiprandState
  curandState_t: hiprandState_t
  curandStateMRG32k3a: hiprandStateMRG32k3a
  curandStateMRG32k3a_t: hiprandStateMRG32k3a_t
  curandStateMtgp32: hiprandStateMtgp32
  curandStateMtgp32_t: hiprandStateMtgp32_t
  curandStatePhilox4_32_10: hiprandStatePhilox4_32_10
  curandStatePhilox4_32_10_t: hiprandStatePhilox4_32_10_t
  curandStateScrambledSobol32: hiprandStateScrambledSobol32
  curandStateScrambledSobol32_t: hiprandStateScrambledSobol32_t
  curandStateScrambledSobol64: hiprandStateScrambledSobol64
  curandStateScrambledSobol64_t: hiprandStateScrambledSobol64_t
  curandStateSobol32: hiprandStateSobol32
  curandStateSobol32_t: hiprandStateSobol32_t
  curandStateSobol64: hiprandStateSobol64
  curandStateSobol64_t: hiprandStateSobol64_t
  curandStateXORWOW: hiprandStateXORWOW
  curandStateXORWOW_t: hiprandStateXORWOW_t
  curandStatus: hiprandStatus
  curandStatus_t: hiprandStatus_t

constants:
  CURAND_DIRECTION_VECTORS_32_JOEKUO6: HIPRAND_DIRECTION_VECTORS_32_JOEKUO6
  CURAND_DIRECTION_VECTORS_64_JOEKUO6: HIPRAND_DIRECTION_VECTORS_64_JOEKUO6
  CURAND_H_: HIPRAND_H_
  CURAND_KERNEL_H_: HIPRAND_KERNEL_H_
  CURAND_ORDERING_PSEUDO_BEST: HIPRAND_ORDERING_PSEUDO_BEST
  CURAND_ORDERING_PSEUDO_DEFAULT: HIPRAND_ORDERING_PSEUDO_DEFAULT
  CURAND_ORDERING_PSEUDO_DYNAMIC: HIPRAND_ORDERING_PSEUDO_DYNAMIC
  CURAND_ORDERING_PSEUDO_LEGACY: HIPRAND_ORDERING_PSEUDO_LEGACY
  CURAND_ORDERING_PSEUDO_SEEDED: HIPRAND_ORDERING_PSEUDO_SEEDED
  CURAND_ORDERING_QUASI_DEFAULT: HIPRAND_ORDERING_QUASI_DEFAULT
  CURAND_RNG_PSEUDO_DEFAULT: HIPRAND_RNG_PSEUDO_DEFAULT
  CURAND_RNG_PSEUDO_MRG32K3A: HIPRAND_RNG_PSEUDO_MRG32K3A
  CURAND_RNG_PSEUDO_MT19937: HIPRAND_RNG_PSEUDO_MT19937
  CURAND_RNG_PSEUDO_MTGP32: HIPRAND_RNG_PSEUDO_MTGP32
  CURAND_RNG_PSEUDO_PHILOX4_32_10: HIPRAND_RNG_PSEUDO_PHILOX4_32_10
  CURAND_RNG_PSEUDO_XORWOW: HIPRAND_RNG_PSEUDO_XORWOW
  CURAND_RNG_QUASI_DEFAULT: HIPRAND_RNG_QUASI_DEFAULT
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64
  CURAND_RNG_QUASI_SOBOL32: HIPRAND_RNG_QUASI_SOBOL32
  CURAND_RNG_QUASI_SOBOL64: HIPRAND_RNG_QUASI_SOBOL64
  CURAND_RNG_TEST: HIPRAND_RNG_TEST
  CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6
  CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6
  CURAND_STATUS_ALLOCATION_FAILED: HIPRAND_STATUS_ALLOCATION_FAILED
  CURAND_STATUS_ARCH_MISMATCH: HIPRAND_STATUS_ARCH_MISMATCH
  CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED
  CURAND_STATUS_INITIALIZATION_FAILED: HIPRAND_STATUS_INITIALIZATION_FAILED
  CURAND_STATUS_INTERNAL_ERROR: HIPRAND_STATUS_INTERNAL_ERROR
  CURAND_STATUS_LAUNCH_FAILURE: HIPRAND_STATUS_LAUNCH_FAILURE
  CURAND_STATUS_LENGTH_NOT_MULTIPLE: HIPRAND_STATUS_LENGTH_NOT_MULTIPLE
  CURAND_STATUS_NOT_INITIALIZED: HIPRAND_STATUS_NOT_INITIALIZED
  CURAND_STATUS_OUT_OF_RANGE: HIPRAND_STATUS_OUT_OF_RANGE
  CURAND_STATUS_PREEXISTING_FAILURE: HIPRAND_STATUS_PREEXISTING_FAILURE
  CURAND_STATUS_SUCCESS: HIPRAND_STATUS_SUCCESS
  CURAND_STATUS_TYPE_ERROR: HIPRAND_STATUS_TYPE_ERROR
  CURAND_STATUS_VERSION_MISMATCH: HIPRAND_STATUS_VERSION_MISMATCH
  CURAND_VER_MAJOR:
    hip: 10
    value: 10
    defined: HIPRAND_VERSION
  CURAND_VERSION:
    hip: 10301
    value: 10301
    defined: HIPRAND_VERSION
  CURANDAPI: HIPRANDAPI

unsupported_groups:
  - unsupported: hipRAND sets up the Mersenne Twister for device code from other tables.
    instead: Use hiprand/hiprand_mtgp32_host.h, or the Philox generator.
    headers: [curand_mtgp32_host.h, curand_mtgp32dc_p_11213.h]
  - unsupported: hipRAND has nothing that corresponds to it.
    instead: Rewrite the code without it, or leave it out of the AMD build.
    functions: [curandGenerateBinomial, curandGenerateBinomialMethod, curandGeneratePoissonMethod,
      curandGetProperty]
    types: [curandDistributionM2Shift_t, curandDistributionShift_t, curandDistribution_st,
      curandDistribution_t, curandHistogramM2K_st, curandHistogramM2K_t, curandHistogramM2V_st,
      curandHistogramM2V_t, curandHistogramM2_t, curandMethod, curandMethod_t]
    constants: [CURAND_3RD, CURAND_BINARY_SEARCH, CURAND_CHOOSE_BEST, CURAND_DEFINITION, CURAND_DEVICE_API,
      CURAND_DISCRETE_GAUSS, CURAND_FAST_REJECTION, CURAND_HITR, CURAND_ITR, CURAND_KNUTH, CURAND_M1,
      CURAND_M2, CURAND_POISSON, CURAND_REJECTION, CURAND_VER_BUILD, CURAND_VER_MINOR, CURAND_VER_PATCH]
