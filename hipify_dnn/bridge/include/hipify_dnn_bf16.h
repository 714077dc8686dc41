/* Stands for cuda_bf16.h. That works with any C++ compiler, while hip_bf16.h needs a HIP compiler, so host
 * code gets the scalar type from here. Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_BF16_H
#define HIPIFY_DNN_BF16_H
#if defined(__cplusplus) && (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__))
extern "C++" {

#include "hipify_dnn_fp16.h"

#ifdef __HIP__
/* This header needs HIP's own float2. */
#pragma push_macro("float2")
#pragma push_macro("make_float2")
#undef float2
#undef make_float2
#include <hip/hip_bf16.h>
#pragma pop_macro("make_float2")
#pragma pop_macro("float2")

/* From ROCm 7 on, host code rounds to bfloat16 through these. libgcc has them only from GCC 13 on. */
#if HIP_VERSION_MAJOR >= 7 && defined(__CLANG_HIP_CMATH_H__) && !defined(__HIP_DEVICE_COMPILE__)
extern "C" inline __attribute__((used)) __bf16 __truncsfbf2(float value) {
    const unsigned bits = __builtin_bit_cast(unsigned, value);
    const bool is_nan = (bits & 0x7fffffff) > 0x7f800000;
    const unsigned rounded = is_nan ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1);
    return __builtin_bit_cast(__bf16, static_cast<unsigned short>(rounded >> 16));
}

/* A float that is cut short, and made odd if that lost digits, rounds as the double would. */
extern "C" inline __attribute__((used)) __bf16 __truncdfbf2(double value) {
    const float nearest = static_cast<float>(value);
    const unsigned cut =
        __builtin_bit_cast(unsigned, nearest) - (__builtin_fabs(nearest) > __builtin_fabs(value));
    return __truncsfbf2(__builtin_bit_cast(float, cut | (nearest != value)));
}
#endif

#define HIPIFY_DNN_ONE __hip_bfloat16
#define HIPIFY_DNN_TWO __hip_bfloat162
#define HIPIFY_DNN_FROM(type) __##type##2bfloat16
#define HIPIFY_DNN_TO(type) __bfloat162##type
#define HIPIFY_DNN_NEAREST __float2bfloat16
#define HIPIFY_DNN_WIDE __bfloat162float
#define HIPIFY_DNN_HAS_OPERATORS 1
#include "hipify_dnn_16_bit.h"
#else
#include <cstdint>
#include <cstring>

typedef struct {
    unsigned short x;
} __hip_bfloat16_raw;

/* Has the name and layout of HIP's type, so that host and HIP objects link. */
struct __hip_bfloat16 {
    __hip_bfloat16() = default;
    __hip_bfloat16(__hip_bfloat16_raw raw) : bits_(raw.x) {}
    __hip_bfloat16(float value) {
        std::uint32_t wide;
        std::memcpy(&wide, &value, sizeof wide);
        const bool is_nan = (wide & 0x7fffffff) > 0x7f800000;
        const std::uint32_t to_nearest_even = 0x7fff + (wide >> 16 & 1);
        bits_ = static_cast<unsigned short>(is_nan ? 0x7fff : (wide + to_nearest_even) >> 16);
    }

    operator __hip_bfloat16_raw() const { return {bits_}; }
    operator float() const {
        const std::uint32_t wide = static_cast<std::uint32_t>(bits_) << 16;
        float value;
        std::memcpy(&value, &wide, sizeof value);
        return value;
    }

    __hip_bfloat16& operator+=(float other) { return *this = *this + other; }
    __hip_bfloat16& operator-=(float other) { return *this = *this - other; }
    __hip_bfloat16& operator*=(float other) { return *this = *this * other; }
    __hip_bfloat16& operator/=(float other) { return *this = *this / other; }

  private:
    unsigned short bits_;
};

#define HIPIFY_DNN_OPERATOR(sign)                                                                        \
    template <class T>                                                                                   \
    typename std::enable_if<std::is_same<T, __hip_bfloat16>::value, T>::type operator sign(const T& a,   \
                                                                                           const T& b) { \
        return static_cast<float>(a) sign static_cast<float>(b);                                         \
    }
HIPIFY_DNN_OPERATOR(+)
HIPIFY_DNN_OPERATOR(-)
HIPIFY_DNN_OPERATOR(*)
HIPIFY_DNN_OPERATOR(/)
#undef HIPIFY_DNN_OPERATOR

static inline __hip_bfloat16 __float2bfloat16_rn(float value) { return value; }
static inline __hip_bfloat16 __float2bfloat16(float value) { return value; }
static inline float __bfloat162float(__hip_bfloat16 value) { return value; }
static inline __hip_bfloat16 __ushort_as_bfloat16(unsigned short bits) { return __hip_bfloat16_raw{bits}; }
static inline unsigned short __bfloat16_as_ushort(__hip_bfloat16 value) {
    const __hip_bfloat16_raw raw = value;
    return raw.x;
}
#endif

} /* extern "C++" */
#endif
#endif
