// HIP's half types, with the names and layouts that a host compiler also gives them.
#pragma once

#include <hip/hip_runtime.h>

typedef struct {
    unsigned short x;
} __half_raw;

typedef struct {
    unsigned short x, y;
} __half2_raw;

struct __half {
    __half() = default;
    __half(const __half_raw& raw) : __x(raw.x) {}
    operator __half_raw() const { return {__x}; }
#ifndef __HIP_NO_HALF_CONVERSIONS__
    template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
    __half(T value) : __x(__builtin_bit_cast(unsigned short, static_cast<_Float16>(value))) {}
    operator float() const { return __builtin_bit_cast(_Float16, __x); }
#endif

    unsigned short __x;
};

struct alignas(4) __half2 {
    __half2() = default;
    __half2(const __half& low, const __half& high) : x(low), y(high) {}
    __half2(const __half2_raw& raw) : x(__half_raw{raw.x}), y(__half_raw{raw.y}) {}
    operator __half2_raw() const { return {x.__x, y.__x}; }

    __half x, y;
};

typedef __half half;
typedef __half2 half2;

inline __half __ushort_as_half(unsigned short bits) { return __half_raw{bits}; }
inline __half __short_as_half(short bits) { return __ushort_as_half(bits); }
inline unsigned short __half_as_ushort(__half value) { return value.__x; }
inline short __half_as_short(__half value) { return value.__x; }

inline float __half2float(__half value) { return __builtin_bit_cast(_Float16, value.__x); }
inline __half __float2half(float value) { return __builtin_bit_cast(__half, static_cast<_Float16>(value)); }
inline __half __float2half_rn(float value) { return __float2half(value); }

inline __half2 make_half2(__half low, __half high) { return {low, high}; }
inline __half2 __halves2half2(__half low, __half high) { return {low, high}; }
inline __half2 __half2half2(__half value) { return {value, value}; }
inline __half2 __floats2half2_rn(float low, float high) { return {__float2half(low), __float2half(high)}; }
inline __half2 __float2half2_rn(float value) { return __floats2half2_rn(value, value); }
inline __half2 __float22half2_rn(float2 pair) { return __floats2half2_rn(pair.x, pair.y); }
inline float2 __half22float2(__half2 pair) { return {__half2float(pair.x), __half2float(pair.y)}; }
inline __half __low2half(__half2 pair) { return pair.x; }
inline __half __high2half(__half2 pair) { return pair.y; }
inline __half2 __low2half2(__half2 pair) { return {pair.x, pair.x}; }
inline __half2 __high2half2(__half2 pair) { return {pair.y, pair.y}; }
inline __half2 __lows2half2(__half2 a, __half2 b) { return {a.x, b.x}; }
inline __half2 __highs2half2(__half2 a, __half2 b) { return {a.y, b.y}; }

#define CPU_ONE __half
#define CPU_TWO __half2
#define CPU_WIDE __half2float
#define CPU_NEAREST __float2half
#ifdef __HIP_NO_HALF_OPERATORS__
#define CPU_DEVICE_OPERATORS(...)
#else
#define CPU_DEVICE_OPERATORS(...) __VA_ARGS__
#endif
#include "../cpu_device/sixteen_bits.h"
