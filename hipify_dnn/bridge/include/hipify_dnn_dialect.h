/* What CUDA's compiler and headers accept, and HIP's do not. Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_DIALECT_H
#define HIPIFY_DNN_DIALECT_H

/* nvcc warns of `int dims[] = {v.size()}`, `register` and `"%"PRId64`, where clang would stop. */
#ifdef __HIP__
#pragma clang diagnostic warning "-Wc++11-narrowing"
#pragma clang diagnostic warning "-Wregister"
#pragma clang diagnostic warning "-Wreserved-user-defined-literal"
#endif

/* HIP defines this for its own compiler only. The spelling is HIP's, so that both may define it. */
#ifndef __align__
#define __align__(x) __attribute__((aligned(x)))
#endif

/* A project's own function that HIP declares too gets the first. With two such attributes, clang prefers it
 * to HIP's, which has none, and to those in these headers, which have one. */
#if defined(__HIP__) && defined(__cplusplus)
#define HIPIFY_DNN_OWN __attribute__((enable_if(true, ""), enable_if(true, "")))
#define HIPIFY_DNN_HOST_DEVICE __host__ __device__
#else
#define HIPIFY_DNN_OWN
#define HIPIFY_DNN_HOST_DEVICE
#endif

#include "hipify_dnn_rounding.h"

#if defined(__HIP__) && defined(__cplusplus)
extern "C++" {

/* nvcc includes this unasked. Without it, sqrt(1.f) is a double in host code. */
#include <math.h>

#include <type_traits>

/* clang's min, max, pow and others ask this trait about each argument, and it fails to compile for a class
 * with many conversions. So no call of a project's own max with half would compile. */
#ifdef __CLANG_HIP_CMATH_H__
struct __half;
struct __hip_bfloat16;
namespace __hip {
template <>
struct __numeric_type<__half> : std::false_type {};
template <>
struct __numeric_type<__hip_bfloat16> : std::false_type {};
}  // namespace __hip
#endif

namespace hipify_dnn_cuda {

template <class T>
__host__ __device__ constexpr T smaller(T a, T b) {
    return b < a ? b : a;
}
__host__ __device__ constexpr float smaller(float a, float b) { return __builtin_fminf(a, b); }
__host__ __device__ constexpr double smaller(double a, double b) { return __builtin_fmin(a, b); }

template <class T>
__host__ __device__ constexpr T larger(T a, T b) {
    return a < b ? b : a;
}
__host__ __device__ constexpr float larger(float a, float b) { return __builtin_fmaxf(a, b); }
__host__ __device__ constexpr double larger(double a, double b) { return __builtin_fmax(a, b); }

template <class T>
using Float = typename std::enable_if<std::is_same<T, float>::value, T>::type;

template <class Vector>
struct Index : Vector {
    template <class Builtin>
    __device__ explicit Index(const Builtin& it) : Vector{it.x, it.y, it.z} {}
    __device__ operator dim3() const { return dim3(this->x, this->y, this->z); }
};

}  // namespace hipify_dnn_cuda

/* threadIdx or blockIdx as a value that is a uint3, as in CUDA, and converts to dim3. */
#define HIPIFY_DNN_WHOLE(index) (::hipify_dnn_cuda::Index<uint3>(index))

/* HIP's host code has only min(int, int), which silently truncates a float or a size_t, and its device code
 * makes a double of min(int, unsigned). These are CUDA's overloads. As templates they yield to any that a
 * later HIP adds, and the int parameter keeps them out of min<T>(a, b). */
#define HIPIFY_DNN_MIN_MAX(where, prefix, Result, Left, Right) \
    template <int = 0>                                         \
    where constexpr Result(prefix##min)(Left a, Right b) {     \
        return hipify_dnn_cuda::smaller((Result)a, (Result)b); \
    }                                                          \
    template <int = 0>                                         \
    where constexpr Result(prefix##max)(Left a, Right b) {     \
        return hipify_dnn_cuda::larger((Result)a, (Result)b);  \
    }
#define HIPIFY_DNN_MIXED_MIN_MAX(Result, Other)                      \
    HIPIFY_DNN_MIN_MAX(__host__, , Result, Result, Result)           \
    HIPIFY_DNN_MIN_MAX(__host__, , Other, Other, Other)              \
    HIPIFY_DNN_MIN_MAX(__host__ __device__, , Result, Result, Other) \
    HIPIFY_DNN_MIN_MAX(__host__ __device__, , Result, Other, Result)
HIPIFY_DNN_MIXED_MIN_MAX(unsigned, int)
HIPIFY_DNN_MIXED_MIN_MAX(unsigned long, long)
HIPIFY_DNN_MIXED_MIN_MAX(unsigned long long, long long)
HIPIFY_DNN_MIXED_MIN_MAX(double, float)
HIPIFY_DNN_MIN_MAX(__host__ __device__, u, unsigned, unsigned, unsigned)
HIPIFY_DNN_MIN_MAX(__host__ __device__, ll, long long, long long, long long)
HIPIFY_DNN_MIN_MAX(__host__ __device__, ull, unsigned long long, unsigned long long, unsigned long long)
#undef HIPIFY_DNN_MIXED_MIN_MAX
#undef HIPIFY_DNN_MIN_MAX

template <int = 0>
__host__ inline double rsqrt(double x) {
    return 1 / sqrt(x);
}

template <int = 0>
__host__ inline float rsqrtf(float x) {
    return 1 / sqrtf(x);
}

/* CUDA overloads its own mathematical functions for float. HIP would compute them in double. */
#define HIPIFY_DNN_FOR_FLOAT(where, name)               \
    template <class T>                                  \
    where inline hipify_dnn_cuda::Float<T>(name)(T x) { \
        return name##f(x);                              \
    }
HIPIFY_DNN_FOR_FLOAT(__host__ __device__, rsqrt)
HIPIFY_DNN_FOR_FLOAT(__host__ __device__, exp10)
HIPIFY_DNN_FOR_FLOAT(__device__, rcbrt)
HIPIFY_DNN_FOR_FLOAT(__device__, sinpi)
HIPIFY_DNN_FOR_FLOAT(__device__, cospi)
HIPIFY_DNN_FOR_FLOAT(__device__, erfinv)
HIPIFY_DNN_FOR_FLOAT(__device__, erfcinv)
HIPIFY_DNN_FOR_FLOAT(__device__, erfcx)
HIPIFY_DNN_FOR_FLOAT(__device__, normcdf)
HIPIFY_DNN_FOR_FLOAT(__device__, normcdfinv)
HIPIFY_DNN_FOR_FLOAT(__device__, cyl_bessel_i0)
HIPIFY_DNN_FOR_FLOAT(__device__, cyl_bessel_i1)
#undef HIPIFY_DNN_FOR_FLOAT

} /* extern "C++" */
#endif

#endif
