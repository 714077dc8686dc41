// HIP's bfloat16 types.
#pragma once

#include <hip/hip_bfloat16.h>
#include <hip/hip_runtime.h>

typedef struct {
    unsigned short x;
} __hip_bfloat16_raw;

typedef struct {
    unsigned short x, y;
} __hip_bfloat162_raw;

struct __hip_bfloat16 {
    __hip_bfloat16() = default;
    __hip_bfloat16(const __hip_bfloat16_raw& raw) : __x(raw.x) {}
    template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
    __hip_bfloat16(T value) : __x(hip_bfloat16(value).data) {}
    operator __hip_bfloat16_raw() const { return {__x}; }
    operator float() const { return __builtin_bit_cast(hip_bfloat16, __x); }

    unsigned short __x;
};

struct alignas(4) __hip_bfloat162 {
    __hip_bfloat162() = default;
    __hip_bfloat162(const __hip_bfloat16& low, const __hip_bfloat16& high) : x(low), y(high) {}
    __hip_bfloat162(const __hip_bfloat162_raw& raw)
        : x(__hip_bfloat16_raw{raw.x}), y(__hip_bfloat16_raw{raw.y}) {}
    operator __hip_bfloat162_raw() const { return {x.__x, y.__x}; }

    __hip_bfloat16 x, y;
};

inline __hip_bfloat16 __ushort_as_bfloat16(unsigned short bits) { return __hip_bfloat16_raw{bits}; }
inline __hip_bfloat16 __short_as_bfloat16(short bits) { return __ushort_as_bfloat16(bits); }
inline unsigned short __bfloat16_as_ushort(__hip_bfloat16 value) { return value.__x; }
inline short __bfloat16_as_short(__hip_bfloat16 value) { return value.__x; }

inline float __bfloat162float(__hip_bfloat16 value) { return value; }
inline __hip_bfloat16 __float2bfloat16(float value) { return value; }

inline __hip_bfloat162 __halves2bfloat162(__hip_bfloat16 low, __hip_bfloat16 high) { return {low, high}; }
inline __hip_bfloat162 __bfloat162bfloat162(__hip_bfloat16 value) { return {value, value}; }
inline __hip_bfloat162 __float22bfloat162_rn(float2 pair) { return {float{pair.x}, float{pair.y}}; }
inline float2 __bfloat1622float2(__hip_bfloat162 pair) { return {float{pair.x}, float{pair.y}}; }
inline __hip_bfloat16 __low2bfloat16(__hip_bfloat162 pair) { return pair.x; }
inline __hip_bfloat16 __high2bfloat16(__hip_bfloat162 pair) { return pair.y; }
inline __hip_bfloat162 __low2bfloat162(__hip_bfloat162 pair) { return {pair.x, pair.x}; }
inline __hip_bfloat162 __high2bfloat162(__hip_bfloat162 pair) { return {pair.y, pair.y}; }
inline __hip_bfloat162 __lows2bfloat162(__hip_bfloat162 a, __hip_bfloat162 b) { return {a.x, b.x}; }
inline __hip_bfloat162 __highs2bfloat162(__hip_bfloat162 a, __hip_bfloat162 b) { return {a.y, b.y}; }

#define CPU_ONE __hip_bfloat16
#define CPU_TWO __hip_bfloat162
#define CPU_WIDE __bfloat162float
#define CPU_NEAREST __float2bfloat16
#define CPU_DEVICE_OPERATORS(...) __VA_ARGS__
#include "../cpu_device/sixteen_bits.h"
