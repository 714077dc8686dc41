// The OpenCL C built-ins that MIOpen's kernels use, for a CPU target.
#include <opencl-c-base.h>

#include "grid.h"

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define BUILTIN static inline __attribute__((overloadable))

BUILTIN size_t get_local_id(uint axis) { return cpuDeviceGrid.localId[axis]; }
BUILTIN size_t get_local_size(uint axis) { return cpuDeviceGrid.localSize[axis]; }
BUILTIN size_t get_group_id(uint axis) { return cpuDeviceGrid.groupId[axis]; }
BUILTIN size_t get_num_groups(uint axis) { return cpuDeviceGrid.groupCount[axis]; }
BUILTIN size_t get_global_size(uint axis) { return cpuDeviceGrid.globalSize[axis]; }
BUILTIN size_t get_global_id(uint axis) {
    return get_group_id(axis) * get_local_size(axis) + get_local_id(axis);
}
BUILTIN void barrier(uint fence) { cpuDeviceGroupBarrier(); }
BUILTIN void mem_fence(uint fence) {}

// Half is computed in float.
#define UNARY(name, function)                           \
    BUILTIN float name(float x) { return function(x); } \
    BUILTIN half name(half x) { return function((float)x); }

UNARY(exp, __builtin_expf)
UNARY(expm1, __builtin_expm1f)
UNARY(log, __builtin_logf)
UNARY(log1p, __builtin_log1pf)
UNARY(sqrt, __builtin_sqrtf)
UNARY(rsqrt, 1 / __builtin_sqrtf)
UNARY(fabs, __builtin_fabsf)
UNARY(floor, __builtin_floorf)
UNARY(ceil, __builtin_ceilf)
UNARY(round, __builtin_roundf)
UNARY(sin, __builtin_sinf)
UNARY(cos, __builtin_cosf)
UNARY(tanh, __builtin_tanhf)

#define BINARY(name, function)                                      \
    BUILTIN float name(float x, float y) { return function(x, y); } \
    BUILTIN half name(half x, half y) { return function((float)x, (float)y); }

BINARY(pow, __builtin_powf)
BINARY(powr, __builtin_powf)
BINARY(fmax, __builtin_fmaxf)
BINARY(fmin, __builtin_fminf)
BINARY(max, __builtin_fmaxf)
BINARY(min, __builtin_fminf)

#define REAL_FUNCTIONS(T)                              \
    BUILTIN T mad(T a, T b, T c) { return a * b + c; } \
    BUILTIN T fma(T a, T b, T c) { return a * b + c; } \
    BUILTIN int isnan(T x) { return x != x; }          \
    BUILTIN int isinf(T x) { return __builtin_isinf((float)x) != 0; }

REAL_FUNCTIONS(float)
REAL_FUNCTIONS(half)

BUILTIN double sqrt(double x) { return __builtin_sqrt(x); }
BUILTIN double rsqrt(double x) { return 1 / __builtin_sqrt(x); }
BUILTIN double fabs(double x) { return __builtin_fabs(x); }
BUILTIN double mad(double a, double b, double c) { return a * b + c; }

#define LANEWISE(Vector, lanes, name)                                     \
    BUILTIN Vector name(Vector x) {                                       \
        for (int lane = 0; lane < lanes; ++lane) x[lane] = name(x[lane]); \
        return x;                                                         \
    }

#define VECTOR_FUNCTIONS(Vector, lanes)                                    \
    LANEWISE(Vector, lanes, exp)                                           \
    LANEWISE(Vector, lanes, log)                                           \
    LANEWISE(Vector, lanes, fabs)                                          \
    LANEWISE(Vector, lanes, sqrt)                                          \
    LANEWISE(Vector, lanes, rsqrt)                                         \
    BUILTIN Vector fma(Vector a, Vector b, Vector c) { return a * b + c; } \
    BUILTIN Vector mad(Vector a, Vector b, Vector c) { return a * b + c; }

VECTOR_FUNCTIONS(float2, 2)
VECTOR_FUNCTIONS(float4, 4)
VECTOR_FUNCTIONS(float8, 8)
VECTOR_FUNCTIONS(half2, 2)
VECTOR_FUNCTIONS(half4, 4)
VECTOR_FUNCTIONS(half8, 8)

#define INTEGER_FUNCTIONS(T)                             \
    BUILTIN T max(T a, T b) { return a > b ? a : b; }    \
    BUILTIN T min(T a, T b) { return a < b ? a : b; }    \
    BUILTIN T mul24(T a, T b) { return a * b; }          \
    BUILTIN T mad24(T a, T b, T c) { return a * b + c; } \
    BUILTIN T clamp(T x, T low, T high) { return min(max(x, low), high); }

INTEGER_FUNCTIONS(int)
INTEGER_FUNCTIONS(uint)
INTEGER_FUNCTIONS(long)
INTEGER_FUNCTIONS(ulong)

// One work-item runs at a time, so plain code is atomic.
#define ATOMIC_FUNCTIONS(space, T)                                            \
    BUILTIN T atomic_cmpxchg(volatile space T* target, T expected, T value) { \
        const T old = *target;                                                \
        if (old == expected) *target = value;                                 \
        return old;                                                           \
    }                                                                         \
    BUILTIN T atomic_add(volatile space T* target, T value) {                 \
        const T old = *target;                                                \
        *target = old + value;                                                \
        return old;                                                           \
    }

ATOMIC_FUNCTIONS(__global, int)
ATOMIC_FUNCTIONS(__global, uint)
ATOMIC_FUNCTIONS(__local, int)
ATOMIC_FUNCTIONS(__local, uint)
