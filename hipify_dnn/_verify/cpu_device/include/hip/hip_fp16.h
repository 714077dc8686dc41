// HIP's half type as the compiler's own.
#pragma once

typedef _Float16 __half;
typedef _Float16 half;

typedef struct {
    unsigned short x;
} __half_raw;

static inline float __half2float(__half value) { return value; }
static inline __half __float2half(float value) { return (__half)value; }
static inline __half __float2half_rn(float value) { return (__half)value; }
static inline __half __hadd(__half a, __half b) { return a + b; }
static inline __half __hsub(__half a, __half b) { return a - b; }
static inline __half __hmul(__half a, __half b) { return a * b; }
static inline __half __hdiv(__half a, __half b) { return a / b; }
static inline __half __hneg(__half value) { return -value; }
static inline __half __habs(__half value) { return value < 0 ? -value : value; }
static inline __half hsqrt(__half value) { return (__half)__builtin_sqrtf(value); }
static inline int __hisnan(__half value) { return value != value; }
