// Comes before each source that hipcc would compile, and adds the device functions that programs call.
#pragma once

#include <hip/hip_runtime.h>

// Only now, since ROCm's own headers would take them for a promise of the GPU's built-in functions.
#define __HIPCC__ 1
#define __HIP__ 1

#undef __noinline__
#undef __managed__
#define __noinline__
#define __managed__

// The C library already declares these names, with nothing behind them.
#define __exp10f exp10f
#define __log2f log2f
#define __log10f log10f
#define __tanf tanf
#define __sincosf sincosf

inline double rsqrt(double x) { return 1 / std::sqrt(x); }
inline float normcdff(float x) { return normcdf(x); }
inline float __fdiv_rn(float a, float b) { return a / b; }
inline float __frcp_rn(float x) { return 1 / x; }
inline float __fmaf_rn(float a, float b, float c) { return std::fma(a, b, c); }
inline double __fma_rn(double a, double b, double c) { return std::fma(a, b, c); }
inline float __int2float_rn(int value) { return value; }
inline float __uint2float_rn(unsigned value) { return value; }
inline float __double2float_rn(double value) { return value; }

// The angle is reduced first, so that whole numbers give exact results.
inline double sinpi(double x) {
    const double angle = std::remainder(x, 2);
    return std::sin(M_PI * (std::fabs(angle) > 0.5 ? std::copysign(1, angle) - angle : angle));
}
inline double cospi(double x) { return sinpi(0.5 - std::fabs(std::remainder(x, 2))); }
inline float sinpif(float x) { return sinpi(x); }
inline float cospif(float x) { return cospi(x); }
inline void sincospi(double x, double* sine, double* cosine) { *sine = sinpi(x), *cosine = cospi(x); }
inline void sincospif(float x, float* sine, float* cosine) { *sine = sinpif(x), *cosine = cospif(x); }

inline long long clock64() { return __builtin_readcyclecounter(); }

inline int __ffs(int bits) { return __builtin_ffs(bits); }
inline int __ffsll(long long bits) { return __builtin_ffsll(bits); }
inline int __clz(int bits) { return bits ? __builtin_clz(bits) : 32; }
inline int __clzll(long long bits) { return bits ? __builtin_clzll(bits) : 64; }
inline unsigned __brev(unsigned bits) { return __builtin_bitreverse32(bits); }
inline int __mulhi(int a, int b) { return int64_t{a} * b >> 32; }
inline int __mul24(int a, int b) {
    return int64_t{int(unsigned(a) << 8) >> 8} * (int(unsigned(b) << 8) >> 8);
}

CPU_DEVICE_ATOMIC(atomicDec, old == 0 || old > value ? value : old - 1)
CPU_DEVICE_ATOMIC(unsafeAtomicAdd, old + value)

inline void __threadfence_system() {}

inline int __syncthreads_count(int vote) {
    static int votes;
    votes += vote != 0;
    __syncthreads();
    const int result = votes;
    __syncthreads();
    votes = 0;
    __syncthreads();
    return result;
}

inline int __syncthreads_or(int vote) { return __syncthreads_count(vote) != 0; }
inline int __syncthreads_and(int vote) { return __syncthreads_count(!vote) == 0; }
