/* Stands for cuda_fp16.h: HIP's half type, with CUDA's functions of it.
 * Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_FP16_H
#define HIPIFY_DNN_FP16_H
#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
#ifndef __cplusplus
#include <hip/hip_fp16.h>
#else
extern "C++" {

#include <hip/hip_runtime.h>

#include <algorithm>
#include <cstring>
#include <type_traits>
#include <utility>

/* For a host compiler, HIP's type is made from float or double, so from an integer it would be ambiguous.
 * This adds two members at the one `protected` of its header, if that was not included earlier. The standard
 * headers that it includes must not meet the macro. */
#if !defined(__HIP__) && !defined(__HIP_NO_HALF_CONVERSIONS__)
// clang-format off
#define protected                                                                          \
    public:                                                                                \
    template <class T, typename std::enable_if<std::is_integral<T>::value, int>::type = 0> \
    __half(T value) : __half(static_cast<float>(value)) {}                                 \
    template <class T, typename std::enable_if<std::is_integral<T>::value, int>::type = 0> \
    __half& operator=(T value) { return *this = static_cast<float>(value); }               \
    protected
// clang-format on
#include <hip/hip_fp16.h>
#undef protected
#else
#include <hip/hip_fp16.h>
#endif

#include "hipify_dnn_dialect.h"
#include "hipify_dnn_intrinsics.h"

#ifdef __HIP__

#define HIPIFY_DNN_ONE __half
#define HIPIFY_DNN_TWO __half2
#define HIPIFY_DNN_FROM(type) __##type##2half
#define HIPIFY_DNN_TO(type) __half2##type
#define HIPIFY_DNN_NEAREST __float2half
#define HIPIFY_DNN_WIDE __half2float
#ifdef __HIP_NO_HALF_OPERATORS__
#define HIPIFY_DNN_HAS_OPERATORS 0
#else
#define HIPIFY_DNN_HAS_OPERATORS 1
#endif
#include "hipify_dnn_16_bit.h"

#elif defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H) && !defined(__HIP_NO_HALF_OPERATORS__)

/* For a host compiler HIP's type only converts to float, so its sums would not be rounded. */
namespace hipify_dnn_cuda {
template <class T>
using Half = typename std::enable_if<std::is_same<T, __half>::value, T>::type;
}

#define HIPIFY_DNN_OPERATOR(sign, name)                                                    \
    template <class T>                                                                     \
    hipify_dnn_cuda::Half<T> operator sign(const T & a, const T & b) {                     \
        return __float2half(__half2float(a) sign __half2float(b));                         \
    }                                                                                      \
    template <class T>                                                                     \
    hipify_dnn_cuda::Half<T>& operator sign##=(T & a, const hipify_dnn_cuda::Half<T>& b) { \
        return a = __float2half(__half2float(a) sign __half2float(b));                     \
    }                                                                                      \
    template <class T>                                                                     \
    hipify_dnn_cuda::Half<T> name(T a, T b) {                                              \
        return __float2half(__half2float(a) sign __half2float(b));                         \
    }
HIPIFY_DNN_OPERATOR(+, __hadd)
HIPIFY_DNN_OPERATOR(-, __hsub)
HIPIFY_DNN_OPERATOR(*, __hmul)
HIPIFY_DNN_OPERATOR(/, __hdiv)
#undef HIPIFY_DNN_OPERATOR

#define HIPIFY_DNN_COMPARISON(name, test)                            \
    template <class T, class = hipify_dnn_cuda::Half<T>>             \
    bool name(T left, T right) {                                     \
        const float a = __half2float(left), b = __half2float(right); \
        return test;                                                 \
    }
HIPIFY_DNN_COMPARISON(__heq, a == b)
HIPIFY_DNN_COMPARISON(__hne, a<b || a> b)
HIPIFY_DNN_COMPARISON(__hlt, a < b)
HIPIFY_DNN_COMPARISON(__hle, a <= b)
HIPIFY_DNN_COMPARISON(__hgt, a > b)
HIPIFY_DNN_COMPARISON(__hge, a >= b)
#undef HIPIFY_DNN_COMPARISON

template <class T>
hipify_dnn_cuda::Half<T> operator-(const T& a) {
    return __float2half(-__half2float(a));
}

template <class T>
hipify_dnn_cuda::Half<T>& operator++(T& a) {
    return a += __float2half(1);
}

template <class T>
hipify_dnn_cuda::Half<T>& operator--(T& a) {
    return a -= __float2half(1);
}

template <class T>
hipify_dnn_cuda::Half<T> operator++(T& a, int) {
    const T old = a;
    return ++a, old;
}

template <class T>
hipify_dnn_cuda::Half<T> operator--(T& a, int) {
    const T old = a;
    return --a, old;
}

/* Rounds to odd first, so that the second rounding is as good as a single one. */
template <class = void>
__half __double2half(double value) {
    float near = static_cast<float>(value);
    unsigned bits;
    std::memcpy(&bits, &near, sizeof bits);
    if (near < value || near > value) bits = (bits - ((near > value) == (value > 0))) | 1;
    std::memcpy(&near, &bits, sizeof bits);
    return __float2half(near);
}

template <class = void>
unsigned short __half_as_ushort(__half value) {
    return static_cast<__half_raw>(value).x;
}

template <class = void>
__half __ushort_as_half(unsigned short bits) {
    return __half_raw{bits};
}

#endif

} /* extern "C++" */
#endif /* __cplusplus */
#endif /* a ROCm build */
#endif
