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

#if defined(__HIP__) && defined(__cplusplus)
extern "C++" {

/* nvcc includes this unasked. Without it, sqrt(1.f) is a double in host code. */
#include <math.h>

/* HIP's host code has only min(int, int), which silently truncates a float or a size_t, and its device code
 * makes a double of min(int, unsigned). These are CUDA's overloads. As templates they yield to any that a
 * later HIP adds, and the int parameter keeps them out of min<T>(a, b). A NaN loses, as in fmin. */
#define HIPIFY_DNN_MIN_MAX(where, prefix, Result, Left, Right)          \
    template <int = 0>                                                  \
    where constexpr Result(prefix##min)(Left a, Right b) {              \
        return (Result)a < (Result)b || b != b ? (Result)a : (Result)b; \
    }                                                                   \
    template <int = 0>                                                  \
    where constexpr Result(prefix##max)(Left a, Right b) {              \
        return (Result)a > (Result)b || b != b ? (Result)a : (Result)b; \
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

} /* extern "C++" */
#endif

#endif
