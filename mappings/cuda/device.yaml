version: 1
title: CUDA device code

headers:
  common_functions.h: hip/hip_runtime.h
  cooperative_groups.h:
    hip: hipify_dnn_groups.h
    plain: hip/hip_cooperative_groups.h
  cooperative_groups/memcpy_async.h: hipify_dnn_group_algorithms.h
  cooperative_groups/reduce.h: hipify_dnn_group_algorithms.h
  cooperative_groups/scan.h: hipify_dnn_group_algorithms.h
  device_atomic_functions.h: hip/hip_runtime.h
  device_functions.h: hip/hip_runtime.h
  device_launch_parameters.h: hip/hip_runtime.h
  device_types.h: hip/hip_runtime.h
  math_functions.h: hip/hip_runtime.h
  mma.h:
    hip: hipify_dnn_fp16.h
    plain: hip/hip_fp16.h
    differs: Only the half type comes with it. Uses of the nvcuda namespace are reported where they are built.
  sm_20_atomic_functions.h: hip/hip_runtime.h
  sm_20_intrinsics.h: hip/hip_runtime.h
  sm_30_intrinsics.h: hip/hip_runtime.h
  sm_32_intrinsics.h: hip/hip_runtime.h
  sm_35_intrinsics.h: hip/hip_runtime.h
  sm_60_atomic_functions.h: hip/hip_runtime.h
  texture_fetch_functions.h: hip/hip_runtime.h
  vector_functions.h: hip/hip_runtime.h
  vector_types.h: hip/hip_runtime.h

functions:
  __activemask:
    params: []
    hip: hipifyDnnActiveMask
    needs: hipify_dnn_cuda.h
    plain: ((unsigned)(__ballot(1) >> (__lane_id() & 32)))
  __align__:
    params: [bytes]
    hip: __align__
    needs: hipify_dnn_dialect.h
    plain: __attribute__((aligned(bytes)))
    differs: HIP defines it for its own compiler only.
  __all:
    params: [predicate]
    hip: hipifyDnnAllSync(~0u, predicate)
    needs: hipify_dnn_cuda.h
    plain: ((unsigned)(__ballot(!predicate) >> (__lane_id() & 32)) == 0)
    also_in_hip: true
  __all_sync:
    params: [mask, predicate]
    hip: hipifyDnnAllSync
    needs: hipify_dnn_cuda.h
    plain: (((unsigned)(__ballot(!predicate) >> (__lane_id() & 32)) & mask) == 0)
  __any:
    params: [predicate]
    hip: hipifyDnnAnySync(~0u, predicate)
    needs: hipify_dnn_cuda.h
    plain: ((unsigned)(__ballot(predicate) >> (__lane_id() & 32)) != 0)
    also_in_hip: true
  __any_sync:
    params: [mask, predicate]
    hip: hipifyDnnAnySync
    needs: hipify_dnn_cuda.h
    plain: (((unsigned)(__ballot(predicate) >> (__lane_id() & 32)) & mask) != 0)
  __ballot:
    params: [predicate]
    hip: hipifyDnnBallotSync(~0u, predicate)
    needs: hipify_dnn_cuda.h
    plain: ((unsigned)(__ballot(predicate) >> (__lane_id() & 32)))
    also_in_hip: true
  __ballot_sync:
    params: [mask, predicate]
    hip: hipifyDnnBallotSync
    needs: hipify_dnn_cuda.h
    plain: ((unsigned)(__ballot(predicate) >> (__lane_id() & 32)) & mask)
  __brkpt: __builtin_debugtrap
  __builtin_align__:
    params: [bytes]
    hip: __attribute__((aligned(bytes)))
  __ldca:
    params: [address]
    hip: hipifyDnnLoad
    needs: hipify_dnn_intrinsics.h
    plain: (*address)
  __ldcg:
    params: [address]
    hip: hipifyDnnLoad
    needs: hipify_dnn_intrinsics.h
    plain: (*address)
  __ldcs:
    params: [address]
    hip: hipifyDnnLoad
    needs: hipify_dnn_intrinsics.h
    plain: (*address)
  __ldg:
    hip: __ldg
    needs: hipify_dnn_intrinsics.h
    also_in_hip: true
    differs: HIP lacks the overloads for bfloat16. The bridge's header adds them.
  __ldlu:
    params: [address]
    hip: hipifyDnnLoad
    needs: hipify_dnn_intrinsics.h
    plain: (*address)
  __maxnreg__:
    params: [registers]
    hip: __attribute__(())
    differs: The compiler chooses the number of registers.
  __nanosleep:
    params: [nanoseconds]
    hip: ((void)nanoseconds, __builtin_amdgcn_s_sleep(1))
    differs: Always takes the shortest pause. CUDA promises only a time between none and twice the argument.
  __nv_bswap16: __builtin_bswap16
  __nv_bswap32: __builtin_bswap32
  __nv_bswap64: __builtin_bswap64
  __shfl:
    params: [value, lane, width=32]
    hip: __shfl(value, lane, width)
    also_in_hip: true
  __shfl_down:
    params: [value, delta, width=32]
    hip: __shfl_down(value, delta, width)
    also_in_hip: true
  __shfl_down_sync:
    params: [mask, value, delta, width=32]
    hip: hipifyDnnShflDownSync
    needs: hipify_dnn_cuda.h
    plain: __shfl_down(value, delta, width)
  __shfl_sync:
    params: [mask, value, lane, width=32]
    hip: hipifyDnnShflSync
    needs: hipify_dnn_cuda.h
    plain: __shfl(value, lane, width)
  __shfl_up:
    params: [value, delta, width=32]
    hip: __shfl_up(value, delta, width)
    also_in_hip: true
  __shfl_up_sync:
    params: [mask, value, delta, width=32]
    hip: hipifyDnnShflUpSync
    needs: hipify_dnn_cuda.h
    plain: __shfl_up(value, delta, width)
  __shfl_xor:
    params: [value, bits, width=32]
    hip: __shfl_xor(value, bits, width)
    also_in_hip: true
  __shfl_xor_sync:
    params: [mask, value, bits, width=32]
    hip: hipifyDnnShflXorSync
    needs: hipify_dnn_cuda.h
    plain: __shfl_xor(value, bits, width)
  __stcg:
    params: [address, value]
    hip: hipifyDnnStore
    needs: hipify_dnn_intrinsics.h
    plain: ((void)(*address = value))
  __stcs:
    params: [address, value]
    hip: hipifyDnnStore
    needs: hipify_dnn_intrinsics.h
    plain: ((void)(*address = value))
  __stwb:
    params: [address, value]
    hip: hipifyDnnStore
    needs: hipify_dnn_intrinsics.h
    plain: ((void)(*address = value))
  __syncwarp:
    params: [mask=0]
    hip: hipifyDnnSyncWarp
    needs: hipify_dnn_cuda.h
    plain: (__threadfence(), (void)__ballot(__lane_id()))
  __tanhf: tanhf
  __trap: __builtin_trap
  atomicAdd:
    hip: atomicAdd
    needs: hipify_dnn_intrinsics.h
    also_in_hip: true
    differs: HIP lacks the overloads for half and bfloat16. The bridge's header adds them.
  atomicAdd_block:
    hip: atomicAdd
    differs: HIP lacks the overloads for vectors, 128 bits and some signed types.
  atomicAnd_block:
    hip: atomicAnd
    differs: HIP lacks the overloads for vectors, 128 bits and some signed types.
  atomicCAS:
    hip: atomicCAS
    needs: hipify_dnn_intrinsics.h
    also_in_hip: true
    differs: HIP lacks the overloads for unsigned short. The bridge's header adds them.
  atomicCAS_block:
    hip: atomicCAS
    differs: HIP lacks the overloads for vectors, 128 bits and some signed types.
  atomicDec_block: atomicDec
  atomicExch_block:
    hip: atomicExch
    differs: HIP lacks the overloads for vectors, 128 bits and some signed types.
  atomicInc_block: atomicInc
  atomicMax_block: atomicMax
  atomicMin_block: atomicMin
  atomicOr_block:
    hip: atomicOr
    differs: HIP lacks the overloads for vectors, 128 bits and some signed types.
  atomicSub_block: atomicSub
  atomicXor_block:
    hip: atomicXor
    differs: HIP lacks the overloads for vectors, 128 bits and some signed types.
  llmax:
    params: [a, b]
    hip: llmax
    needs: hipify_dnn_dialect.h
    plain: max((long long)a, (long long)b)
  llmin:
    params: [a, b]
    hip: llmin
    needs: hipify_dnn_dialect.h
    plain: min((long long)a, (long long)b)
  ullmax:
    params: [a, b]
    hip: ullmax
    needs: hipify_dnn_dialect.h
    plain: max((unsigned long long)a, (unsigned long long)b)
  ullmin:
    params: [a, b]
    hip: ullmin
    needs: hipify_dnn_dialect.h
    plain: min((unsigned long long)a, (unsigned long long)b)
  umax:
    params: [a, b]
    hip: umax
    needs: hipify_dnn_dialect.h
    plain: max((unsigned)a, (unsigned)b)
  umin:
    params: [a, b]
    hip: umin
    needs: hipify_dnn_dialect.h
    plain: min((unsigned)a, (unsigned)b)

constants:
  __CUDA_ARCH__:
    hip: HIPIFY_DNN_CUDA_ARCH
    needs: hipify_dnn_cuda.h
    plain: (__HIP_DEVICE_COMPILE__ * 700)
    defined: __HIP_DEVICE_COMPILE__
    differs: Device code sees the compute capability that hipify_dnn_project.h holds, or 7.0 under --plain.
  __CUDACC__: __HIPCC__
  __CUDACC_RTC__: __HIPCC_RTC__
  __CUDACC_VER_BUILD__:
    hip: 0
    value: 0
    defined: __HIPCC__
  __CUDACC_VER_MAJOR__:
    hip: HIPIFY_DNN_CUDA_MAJOR
    needs: hipify_dnn_cuda.h
    plain: 12
    value: 12
    defined: __HIPCC__
  __CUDACC_VER_MINOR__:
    hip: HIPIFY_DNN_CUDA_MINOR
    needs: hipify_dnn_cuda.h
    plain: 0
    value: 0
    defined: __HIPCC__
  __grid_constant__: /* grid constant */
  __NVCC__: __HIPCC__
  warpSize:
    hip: HIPIFY_DNN_WARP_SIZE
    needs: hipify_dnn_cuda.h
    plain: 32
    also_in_hip: true
    differs: HIP's warpSize is the wavefront's width, often 64.

supplied_groups:
  # Not those from float to 32 bits: AMD's instruction saturates as NVIDIA's does.
  - needs: hipify_dnn_dialect.h
    differs: HIP's function is undefined for a NaN or a value out of range, where CUDA's saturates.
    also_in_hip: true
    functions: [__double2int_rd, __double2int_rn, __double2int_ru, __double2int_rz, __double2ll_rd,
      __double2ll_rn, __double2ll_ru, __double2ll_rz, __double2uint_rd, __double2uint_rn, __double2uint_ru,
      __double2uint_rz, __double2ull_rd, __double2ull_rn, __double2ull_ru, __double2ull_rz, __float2ll_rd,
      __float2ll_rn, __float2ll_ru, __float2ll_rz, __float2ull_rd, __float2ull_rn, __float2ull_ru,
      __float2ull_rz]
  - needs: hipify_dnn_dialect.h
    differs: HIP's function is fused with a neighbouring operation, which CUDA's never is.
    also_in_hip: true
    functions: [__dadd_rn, __dmul_rn, __dsub_rn, __fadd_rn, __fmul_rn, __fsub_rn]
  - needs: hipify_dnn_dialect.h
    differs: HIP's function is not correctly rounded.
    also_in_hip: true
    functions: [__frsqrt_rn, __fsqrt_rn]
  - needs: hipify_dnn_dialect.h
    differs: HIP's function gives NaN for NaN, and CUDA's 0.
    also_in_hip: true
    functions: [__saturatef]

unsupported_groups:
  - unsupported: HIP has no warp-wide match or reduction over a mask of 32 lanes.
    instead: Build it from shuffles and ballots.
    functions: [__match_all_sync, __match_any_sync, __reduce_add_sync, __reduce_and_sync, __reduce_max_sync,
      __reduce_min_sync, __reduce_or_sync, __reduce_xor_sync, __uni_sync]
  - unsupported: HIP declares directed rounding only on request, and not every release implements it.
    instead: Use the _rn form, or build with -DOCML_BASIC_ROUNDED_OPERATIONS.
    functions: [__dadd_rd, __dadd_ru, __dadd_rz, __ddiv_rd, __ddiv_ru, __ddiv_rz, __dmul_rd, __dmul_ru,
      __dmul_rz, __drcp_rd, __drcp_ru, __drcp_rz, __dsqrt_rd, __dsqrt_ru, __dsqrt_rz, __dsub_rd, __dsub_ru,
      __dsub_rz, __fadd_rd, __fadd_ru, __fadd_rz, __fdiv_rd, __fdiv_ru, __fdiv_rz, __fma_rd, __fma_ru,
      __fma_rz, __fmaf_rd, __fmaf_ru, __fmaf_rz, __fmul_rd, __fmul_ru, __fmul_rz, __frcp_rd, __frcp_ru,
      __frcp_rz, __fsqrt_rd, __fsqrt_ru, __fsqrt_rz, __fsub_rd, __fsub_ru, __fsub_rz]
  - unsupported: HIP has no loads and stores that pass every cache.
    instead: Use a volatile or an atomic access.
    functions: [__ldcv, __stwt]
  - unsupported: This names an instruction of NVIDIA's GPUs.
    instead: Write it out in plain C++, or use one of the __builtin_amdgcn functions.
    functions: [__barrier_sync, __barrier_sync_count, __cvta_generic_to_global, __cvta_generic_to_shared,
      __cvta_global_to_generic, __cvta_shared_to_generic, __dp2a_hi, __dp2a_lo, __dp4a, __fmaf_ieee_rn,
      __isConstant, __isGlobal, __isLocal, __isShared, __prof_trigger, __threadfence_cluster,
      atomicDec_system, atomicInc_system]
  - unsupported: HIP has no warp matrix functions.
    instead: Port the kernel to rocWMMA, whose fragments span a whole wavefront.
    types: [nvcuda]
  - unsupported: HIP has no asynchronous copies or barriers in device code.
    instead: Use plain loads and __syncthreads.
    headers: [cuda_awbarrier.h, cuda_awbarrier_primitives.h, cuda_pipeline.h, cuda_pipeline_primitives.h]
  - unsupported: ROCm 6 has no libcu++.
    instead: Use the standard header, whose constexpr parts work in HIP device code, or libhipcxx.
    headers: [cuda/atomic, cuda/barrier, cuda/functional, cuda/pipeline, cuda/std/array, cuda/std/atomic,
      cuda/std/complex, cuda/std/cstdint, cuda/std/functional, cuda/std/limits, cuda/std/tuple,
      cuda/std/type_traits, cuda/std/utility]
  - unsupported: HIP has no arithmetic on the bytes or halves of a word.
    instead: Unpack the word, and compute on each part.
    functions: [__vabs2, __vabs4, __vabsdiffs2, __vabsdiffs4, __vabsdiffu2, __vabsdiffu4, __vabsss2,
      __vabsss4, __vadd2, __vadd4, __vaddss2, __vaddss4, __vaddus2, __vaddus4, __vavgs2, __vavgs4, __vavgu2,
      __vavgu4, __vcmpeq2, __vcmpeq4, __vcmpges2, __vcmpges4, __vcmpgeu2, __vcmpgeu4, __vcmpgts2, __vcmpgts4,
      __vcmpgtu2, __vcmpgtu4, __vcmples2, __vcmples4, __vcmpleu2, __vcmpleu4, __vcmplts2, __vcmplts4,
      __vcmpltu2, __vcmpltu4, __vcmpne2, __vcmpne4, __vhaddu2, __vhaddu4, __viaddmax_s16x2,
      __viaddmax_s16x2_relu, __viaddmax_s32, __viaddmax_s32_relu, __viaddmax_u16x2, __viaddmax_u32,
      __viaddmin_s16x2, __viaddmin_s16x2_relu, __viaddmin_s32, __viaddmin_s32_relu, __viaddmin_u16x2,
      __viaddmin_u32, __vibmax_s16x2, __vibmax_s32, __vibmax_u16x2, __vibmax_u32, __vibmin_s16x2,
      __vibmin_s32, __vibmin_u16x2, __vibmin_u32, __vimax3_s16x2, __vimax3_s16x2_relu, __vimax3_s32,
      __vimax3_s32_relu, __vimax3_u16x2, __vimax3_u32, __vimax_s16x2_relu, __vimax_s32_relu, __vimin3_s16x2,
      __vimin3_s16x2_relu, __vimin3_s32, __vimin3_s32_relu, __vimin3_u16x2, __vimin3_u32, __vimin_s16x2_relu,
      __vimin_s32_relu, __vmaxs2, __vmaxs4, __vmaxu2, __vmaxu4, __vmins2, __vmins4, __vminu2, __vminu4,
      __vneg2, __vneg4, __vnegss2, __vnegss4, __vsads2, __vsads4, __vsadu2, __vsadu4, __vseteq2, __vseteq4,
      __vsetges2, __vsetges4, __vsetgeu2, __vsetgeu4, __vsetgts2, __vsetgts4, __vsetgtu2, __vsetgtu4,
      __vsetles2, __vsetles4, __vsetleu2, __vsetleu4, __vsetlts2, __vsetlts4, __vsetltu2, __vsetltu4,
      __vsetne2, __vsetne4, __vsub2, __vsub4, __vsubss2, __vsubss4, __vsubus2, __vsubus4]
  - unsupported: AMD's GPUs have no clusters of blocks.
    instead: Synchronise through global memory, or launch several kernels.
    functions: [__cluster_dims__]
