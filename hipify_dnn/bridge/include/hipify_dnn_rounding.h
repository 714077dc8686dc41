/* CUDA's rounding, saturation and result types, where HIP's function of the same name has others.
 * Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_ROUNDING_H
#define HIPIFY_DNN_ROUNDING_H
#if defined(__cplusplus) && defined(__HIP__)
extern "C++" {

#include <hip/hip_runtime.h>

#include <limits>
#include <type_traits>

/* Of two overloads that fit equally well, clang calls the one with this attribute. So a function below
 * takes the place of HIP's however a program spells the call. */
#define HIPIFY_DNN_ON_DEVICE __attribute__((enable_if(true, ""))) __device__ inline
#define HIPIFY_DNN_ANYWHERE __host__ HIPIFY_DNN_ON_DEVICE

/* To nearest, towards zero, down and up. */
#define HIPIFY_DNN_EACH_ROUNDING(define, name, ...)                                                          \
    define(name##_rn, rn, __VA_ARGS__) define(name##_rz, rz, __VA_ARGS__) define(name##_rd, rd, __VA_ARGS__) \
        define(name##_ru, ru, __VA_ARGS__)

namespace hipify_dnn_cuda {

enum class Rounding { rn, rz, rd, ru };

/* The compiler cannot see through this, and so cannot fuse the operations on either side. */
template <class Real>
__host__ __device__ inline Real unfused(Real value) {
#ifdef __HIP_DEVICE_COMPILE__
    __asm__("" : "+v"(value));
#endif
    return value;
}

/* A value out of range gives the nearest integer that is in range. */
template <class Integer, class Real>
__host__ __device__ inline Integer to_integer(Real value, Rounding mode) {
    using Limits = std::numeric_limits<Integer>;
    constexpr bool is_wide = sizeof(Integer) == 8 || sizeof(Real) == 8;
    if (value != value) return is_wide ? static_cast<Integer>(1ull << (8 * sizeof(Integer) - 1)) : 0;
    const Real whole = mode == Rounding::rn   ? __builtin_elementwise_rint(value)
                       : mode == Rounding::rd ? __builtin_elementwise_floor(value)
                       : mode == Rounding::ru ? __builtin_elementwise_ceil(value)
                                              : value;
    if (whole <= static_cast<Real>((Limits::min)())) return (Limits::min)();
    return whole >= static_cast<Real>((Limits::max)()) ? (Limits::max)() : static_cast<Integer>(whole);
}

/* Both round to odd: the last bit says whether anything was lost, so a second rounding is as good as one. */
__host__ __device__ inline float to_odd_float(double value) {
    const float nearest = static_cast<float>(value);
    if (nearest == value || value != value) return nearest;
    const bool has_grown = __builtin_fabs(nearest) > __builtin_fabs(value);
    return __builtin_bit_cast(float, (__builtin_bit_cast(unsigned, nearest) - has_grown) | 1);
}

template <class Integer, class = typename std::enable_if<std::is_integral<Integer>::value>::type>
__host__ __device__ inline float to_odd_float(Integer value) {
    const auto bits = static_cast<unsigned long long>(value);
    const bool is_negative = std::is_signed<Integer>::value && bits >> 63;
    const unsigned long long size = is_negative ? 0 - bits : bits;
    const int lost = size >> 24 ? 40 - __builtin_clzll(size) : 0;
    const auto kept = static_cast<unsigned>(size >> lost) | (size >> lost << lost != size);
    const float magnitude = __builtin_ldexpf(static_cast<float>(kept), lost);
    return is_negative ? -magnitude : magnitude;
}

}  // namespace hipify_dnn_cuda

#define HIPIFY_DNN_TO_INTEGER(name, mode, Integer, Real)                                     \
    HIPIFY_DNN_ON_DEVICE Integer name(Real value) {                                          \
        return hipify_dnn_cuda::to_integer<Integer>(value, hipify_dnn_cuda::Rounding::mode); \
    }
HIPIFY_DNN_EACH_ROUNDING(HIPIFY_DNN_TO_INTEGER, __float2int, int, float)
HIPIFY_DNN_EACH_ROUNDING(HIPIFY_DNN_TO_INTEGER, __float2uint, unsigned, float)
HIPIFY_DNN_EACH_ROUNDING(HIPIFY_DNN_TO_INTEGER, __float2ll, long long, float)
HIPIFY_DNN_EACH_ROUNDING(HIPIFY_DNN_TO_INTEGER, __float2ull, unsigned long long, float)
HIPIFY_DNN_EACH_ROUNDING(HIPIFY_DNN_TO_INTEGER, __double2int, int, double)
HIPIFY_DNN_EACH_ROUNDING(HIPIFY_DNN_TO_INTEGER, __double2uint, unsigned, double)
HIPIFY_DNN_EACH_ROUNDING(HIPIFY_DNN_TO_INTEGER, __double2ll, long long, double)
HIPIFY_DNN_EACH_ROUNDING(HIPIFY_DNN_TO_INTEGER, __double2ull, unsigned long long, double)
#undef HIPIFY_DNN_TO_INTEGER

#define HIPIFY_DNN_UNFUSED(name, Real, operation)        \
    HIPIFY_DNN_ON_DEVICE Real name(Real a, Real b) {     \
        using hipify_dnn_cuda::unfused;                  \
        return unfused(unfused(a) operation unfused(b)); \
    }
HIPIFY_DNN_UNFUSED(__fadd_rn, float, +)
HIPIFY_DNN_UNFUSED(__fsub_rn, float, -)
HIPIFY_DNN_UNFUSED(__fmul_rn, float, *)
HIPIFY_DNN_UNFUSED(__dadd_rn, double, +)
HIPIFY_DNN_UNFUSED(__dsub_rn, double, -)
HIPIFY_DNN_UNFUSED(__dmul_rn, double, *)
#undef HIPIFY_DNN_UNFUSED

HIPIFY_DNN_ON_DEVICE float __fsqrt_rn(float x) { return __builtin_sqrtf(x); }
HIPIFY_DNN_ON_DEVICE float __frsqrt_rn(float x) { return static_cast<float>(1 / __builtin_sqrt(x)); }
HIPIFY_DNN_ON_DEVICE float __saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }

HIPIFY_DNN_ON_DEVICE double pow(float x, int n) { return pow(static_cast<double>(x), n); }

/* HIP's results have the other signedness. */
HIPIFY_DNN_ON_DEVICE int __popc(unsigned bits) { return __builtin_popcount(bits); }
HIPIFY_DNN_ON_DEVICE int __popcll(unsigned long long bits) { return __builtin_popcountll(bits); }
HIPIFY_DNN_ON_DEVICE unsigned __umul24(unsigned a, unsigned b) { return (a & 0xffffff) * (b & 0xffffff); }

} /* extern "C++" */
#endif
#endif
