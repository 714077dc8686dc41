// HIP's device functions as plain C++.
#pragma once

// The .h forms put every overload in the global namespace, as HIP does; without them abs(0.5f) is 0.
#include <math.h>
#include <stdlib.h>

#include <cassert>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <type_traits>
#include <utility>

// One work-item runs at a time, so plain code is atomic.
template <class T, class U>
T atomicExch(T* target, U value) {
    return std::exchange(*target, T(value));
}

#define CPU_DEVICE_ATOMIC(name, updated)       \
    template <class T, class U>                \
    T name(T* target, U operand) {             \
        const T old = *target, value(operand); \
        return atomicExch(target, updated);    \
    }

CPU_DEVICE_ATOMIC(atomicAdd, old + value)
CPU_DEVICE_ATOMIC(atomicSub, old - value)
CPU_DEVICE_ATOMIC(atomicMax, old < value ? value : old)
CPU_DEVICE_ATOMIC(atomicMin, old > value ? value : old)
CPU_DEVICE_ATOMIC(atomicAnd, (old & value))
CPU_DEVICE_ATOMIC(atomicOr, old | value)
CPU_DEVICE_ATOMIC(atomicXor, old ^ value)
CPU_DEVICE_ATOMIC(atomicInc, old >= value ? 0 : old + 1)

template <class T, class U, class V>
T atomicCAS(T* target, U expected, V value) {
    return atomicExch(target, *target == T(expected) ? T(value) : *target);
}

template <class T>
T __ldg(const T* source) {
    return *source;
}

// As on the device, min and max drop NaN.
template <class A, class B, class T = std::common_type_t<A, B>>
T min(A a, B b) {
    return T(a) < T(b) || b != b ? a : b;
}

template <class A, class B, class T = std::common_type_t<A, B>>
T max(A a, B b) {
    return T(a) > T(b) || b != b ? a : b;
}

// The C library already declares these names, with nothing behind them.
#define __expf expf
#define __logf logf
#define __powf powf
#define __sinf sinf
#define __cosf cosf

inline float __fdividef(float a, float b) { return a / b; }
inline float __saturatef(float x) { return min(max(x, 0.f), 1.f); }
inline float rsqrtf(float x) { return 1 / std::sqrt(x); }
inline double normcdf(double x) { return std::erfc(-x * M_SQRT1_2) / 2; }
inline int __popc(unsigned bits) { return __builtin_popcount(bits); }
inline int __popcll(unsigned long long bits) { return __builtin_popcountll(bits); }
inline unsigned __umulhi(unsigned a, unsigned b) { return uint64_t{a} * b >> 32; }

inline int __float_as_int(float value) { return __builtin_bit_cast(int, value); }
inline float __int_as_float(int bits) { return __builtin_bit_cast(float, bits); }
inline unsigned __float_as_uint(float value) { return __builtin_bit_cast(unsigned, value); }
inline float __uint_as_float(unsigned bits) { return __builtin_bit_cast(float, bits); }
inline long long __double_as_longlong(double value) { return __builtin_bit_cast(long long, value); }
inline double __longlong_as_double(long long bits) { return __builtin_bit_cast(double, bits); }
