version: 1
title: CUDA half and bfloat16

headers:
  cuda_bf16.h:
    hip: hipify_dnn_bf16.h
    plain: &needs_hip_compiler
      call: hip/hip_bf16.h
      hazards:
        - finding: result-differs
          reason: hip_bf16.h compiles only as HIP, where cuda_bf16.h works with any C++ compiler.
          instead: Compile the files that include it with `-x hip`.
    differs: hip_bf16.h needs a HIP compiler. The bridge's header includes it there, and gives host compilers
      the scalar type.
  cuda_bf16.hpp:
    hip: hipify_dnn_bf16.h
    plain: *needs_hip_compiler
    differs: hip_bf16.h needs a HIP compiler. The bridge's header includes it there, and gives host compilers
      the scalar type.
  cuda_fp16.h: &half
    hip: hipify_dnn_fp16.h
    plain: hip/hip_fp16.h
    differs: The bridge's header includes hip_fp16.h, and gives the functions and comparisons CUDA's results.
  cuda_fp16.hpp: *half

functions:
  __float2bfloat162_rn:
    params: [value]
    hip: __bfloat162bfloat162(__float2bfloat16(value))
  __float2bfloat16_rn: __float2bfloat16
  __floats2bfloat162_rn:
    params: [low, high]
    hip: __halves2bfloat162(__float2bfloat16(low), __float2bfloat16(high))
  make_bfloat162: __halves2bfloat162

types:
  __nv_bfloat16:
    hip: __hip_bfloat16
    needs: hipify_dnn_bf16.h
    differs: cublas_v2.h declares it and hipBLAS does not, so a file that names it gets the header.
  __nv_bfloat162: __hip_bfloat162
  __nv_bfloat162_raw: __hip_bfloat162_raw
  __nv_bfloat16_raw: __hip_bfloat16_raw
  __nv_half: __half
  __nv_half2: __half2
  __nv_half2_raw: __half2_raw
  __nv_half_raw: __half_raw
  nv_bfloat16:
    hip: __hip_bfloat16
    needs: hipify_dnn_bf16.h
    differs: cublas_v2.h declares it and hipBLAS does not, so a file that names it gets the header.
  nv_bfloat162: __hip_bfloat162
  nv_half: __half
  nv_half2: __half2

constants:
  __CUDA_NO_HALF_CONVERSIONS__: __HIP_NO_HALF_CONVERSIONS__
  __CUDA_NO_HALF_OPERATORS__: __HIP_NO_HALF_OPERATORS__
  CUDART_INF_BF16: __ushort_as_bfloat16(0x7F80)
  CUDART_INF_FP16: __ushort_as_half(0x7C00)
  CUDART_MAX_NORMAL_BF16: __ushort_as_bfloat16(0x7F7F)
  CUDART_MAX_NORMAL_FP16: __ushort_as_half(0x7BFF)
  CUDART_MIN_DENORM_BF16: __ushort_as_bfloat16(0x0001)
  CUDART_MIN_DENORM_FP16: __ushort_as_half(0x0001)
  CUDART_NAN_BF16: __ushort_as_bfloat16(0x7FFF)
  CUDART_NAN_FP16: __ushort_as_half(0x7FFF)
  CUDART_NEG_ZERO_BF16: __ushort_as_bfloat16(0x8000)
  CUDART_NEG_ZERO_FP16: __ushort_as_half(0x8000)
  CUDART_ONE_BF16: __ushort_as_bfloat16(0x3F80)
  CUDART_ONE_FP16: __ushort_as_half(0x3C00)
  CUDART_ZERO_BF16: __ushort_as_bfloat16(0x0000)
  CUDART_ZERO_FP16: __ushort_as_half(0x0000)

supplied_groups:
  - needs: hipify_dnn_fp16.h
    differs: HIP's function does not round or saturate as its name says.
    also_in_hip: true
    functions: [__double2bfloat16, __half2int_rd, __half2int_rn, __half2int_ru, __half2int_rz, __half2ll_rd,
      __half2ll_rn, __half2ll_ru, __half2ll_rz, __half2short_rd, __half2short_rn, __half2short_ru,
      __half2short_rz, __half2uint_rd, __half2uint_rn, __half2uint_ru, __half2uint_rz, __half2ull_rd,
      __half2ull_rn, __half2ull_ru, __half2ull_rz, __half2ushort_rd, __half2ushort_rn, __half2ushort_ru,
      __half2ushort_rz, __int2half_rd, __int2half_ru, __int2half_rz, __ll2half_rd, __ll2half_ru, __ll2half_rz,
      __short2half_rd, __short2half_ru, __short2half_rz, __uint2half_rd, __uint2half_ru, __uint2half_rz,
      __ull2half_rd, __ull2half_ru, __ull2half_rz, __ushort2half_rd, __ushort2half_ru, __ushort2half_rz]
  - needs: hipify_dnn_fp16.h
    differs: HIP's function gives another result for a NaN, an infinity or a signed zero, or is wrong or
      missing for one of half and bfloat16.
    also_in_hip: true
    functions: [__hadd2_sat, __hadd_sat, __hbequ2, __hbgeu2, __hbgtu2, __hbleu2, __hbltu2, __hbne2, __hbneu2,
      __hequ2, __hfma2_sat, __hfma_sat, __hgeu2, __hgt2, __hgtu2, __hisinf, __hisnan2, __hleu2, __hltu2,
      __hmax, __hmax2, __hmax_nan, __hmin, __hmin2, __hmin_nan, __hmul2_sat, __hmul_sat, __hne, __hne2,
      __hneu2, __hsub2_sat, __hsub_sat]
  - needs: hipify_dnn_fp16.h
    differs: ROCm 6.4 lacks this function.
    functions: [__double2half, __hadd2_rn, __hadd_rn, __half2char_rz, __half2uchar_rz, __heq2_mask,
      __hequ2_mask, __hfma2_relu, __hfma_relu, __hge2_mask, __hgeu2_mask, __hgt2_mask, __hgtu2_mask,
      __hle2_mask, __hleu2_mask, __hlt2_mask, __hltu2_mask, __hmax2_nan, __hmin2_nan, __hmul2_rn, __hmul_rn,
      __hne2_mask, __hneu2_mask, __hsub2_rn, __hsub_rn]
  - needs: hipify_dnn_bf16.h
    differs: ROCm 6.4 lacks this function.
    functions: [__bfloat162char_rz, __bfloat162int_rd, __bfloat162int_rn, __bfloat162int_ru,
      __bfloat162int_rz, __bfloat162ll_rd, __bfloat162ll_rn, __bfloat162ll_ru, __bfloat162ll_rz,
      __bfloat162short_rd, __bfloat162short_rn, __bfloat162short_ru, __bfloat162short_rz, __bfloat162uchar_rz,
      __bfloat162uint_rd, __bfloat162uint_rn, __bfloat162uint_ru, __bfloat162uint_rz, __bfloat162ull_rd,
      __bfloat162ull_rn, __bfloat162ull_ru, __bfloat162ull_rz, __bfloat162ushort_rd, __bfloat162ushort_rn,
      __bfloat162ushort_ru, __bfloat162ushort_rz, __float2bfloat16_rd, __float2bfloat16_ru,
      __float2bfloat16_rz, __int2bfloat16_rd, __int2bfloat16_rn, __int2bfloat16_ru, __int2bfloat16_rz,
      __ll2bfloat16_rd, __ll2bfloat16_rn, __ll2bfloat16_ru, __ll2bfloat16_rz, __short2bfloat16_rd,
      __short2bfloat16_rn, __short2bfloat16_ru, __short2bfloat16_rz, __uint2bfloat16_rd, __uint2bfloat16_rn,
      __uint2bfloat16_ru, __uint2bfloat16_rz, __ull2bfloat16_rd, __ull2bfloat16_rn, __ull2bfloat16_ru,
      __ull2bfloat16_rz, __ushort2bfloat16_rd, __ushort2bfloat16_rn, __ushort2bfloat16_ru,
      __ushort2bfloat16_rz]

unsupported_groups:
  - unsupported: HIP lacks this half or bfloat16 function.
    instead: Convert to float, and compute there.
    functions: [__hcmadd, __nv_cvt_bfloat162raw_to_e8m0x2, __nv_cvt_bfloat16raw2_to_fp8x2,
      __nv_cvt_bfloat16raw_to_e8m0, __nv_cvt_bfloat16raw_to_fp8, h2tanh, h2tanh_approx, htanh, htanh_approx]
  - unsupported: AMD's 8-bit formats differ by GPU (MI300 has another bias and no negative zero), and ROCm 6
      has no narrower ones.
    instead: Choose a type from hip/hip_fp8.h, and convert stored data.
    headers: [cuda_fp4.h, cuda_fp6.h, cuda_fp8.h]
    types: [__nv_fp8_e4m3, __nv_fp8_e5m2, __nv_fp8_storage_t, __nv_fp8x2_e4m3, __nv_fp8x2_e5m2,
      __nv_fp8x4_e4m3, __nv_fp8x4_e5m2]
