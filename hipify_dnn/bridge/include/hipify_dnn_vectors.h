/* CUDA's vector types. HIP's are classes with operators, other initialisers and, from 32 bytes on, another
 * alignment. Macros give the names to plain structs, so that pasted names get them too.
 * Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_VECTORS_H
#define HIPIFY_DNN_VECTORS_H
#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)

#include "hipify_dnn_cuda.h"

/* C has no other vector types. */
#if HIPIFY_DNN_PLAIN_VECTORS || !defined(__cplusplus)

#ifdef __cplusplus
extern "C++" {
#endif

#ifdef __HIP__
#define HIPIFY_DNN_MAKER __host__ __device__ inline
#define HIPIFY_DNN_LOADER(Vector) \
    __device__ inline Vector __ldg(const Vector* address) { return *address; }
#else
#define HIPIFY_DNN_MAKER static inline
#define HIPIFY_DNN_LOADER(Vector)
#endif

#define HIPIFY_DNN_VECTOR(Vector, T, alignment, parameters, ...) \
    typedef struct __attribute__((aligned(alignment))) Vector {  \
        T __VA_ARGS__;                                           \
    } Vector;                                                    \
    HIPIFY_DNN_MAKER Vector Vector##_of parameters {             \
        const Vector made = {__VA_ARGS__};                       \
        return made;                                             \
    }                                                            \
    HIPIFY_DNN_LOADER(Vector)
#define HIPIFY_DNN_VECTORS(name, T)                                                                         \
    HIPIFY_DNN_VECTOR(hipify_dnn_##name##2, T, 2 * sizeof(T), (T x, T y), x, y)                             \
    HIPIFY_DNN_VECTOR(hipify_dnn_##name##3, T, sizeof(T), (T x, T y, T z), x, y, z)                         \
    HIPIFY_DNN_VECTOR(hipify_dnn_##name##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16, (T x, T y, T z, T w), x, \
                      y, z, w)
HIPIFY_DNN_VECTORS(char, signed char)
HIPIFY_DNN_VECTORS(uchar, unsigned char)
HIPIFY_DNN_VECTORS(short, short)
HIPIFY_DNN_VECTORS(ushort, unsigned short)
HIPIFY_DNN_VECTORS(int, int)
HIPIFY_DNN_VECTORS(uint, unsigned)
HIPIFY_DNN_VECTORS(long, long)
HIPIFY_DNN_VECTORS(ulong, unsigned long)
HIPIFY_DNN_VECTORS(longlong, long long)
HIPIFY_DNN_VECTORS(ulonglong, unsigned long long)
HIPIFY_DNN_VECTORS(float, float)
HIPIFY_DNN_VECTORS(double, double)
#undef HIPIFY_DNN_VECTORS
#undef HIPIFY_DNN_VECTOR
#undef HIPIFY_DNN_LOADER
#undef HIPIFY_DNN_MAKER

#ifdef __cplusplus
} /* extern "C++" */
#endif

#define char2 hipify_dnn_char2
#define char3 hipify_dnn_char3
#define char4 hipify_dnn_char4
#define uchar2 hipify_dnn_uchar2
#define uchar3 hipify_dnn_uchar3
#define uchar4 hipify_dnn_uchar4
#define short2 hipify_dnn_short2
#define short3 hipify_dnn_short3
#define short4 hipify_dnn_short4
#define ushort2 hipify_dnn_ushort2
#define ushort3 hipify_dnn_ushort3
#define ushort4 hipify_dnn_ushort4
#define int2 hipify_dnn_int2
#define int3 hipify_dnn_int3
#define int4 hipify_dnn_int4
#define uint2 hipify_dnn_uint2
#define uint3 hipify_dnn_uint3
#define uint4 hipify_dnn_uint4
#define long2 hipify_dnn_long2
#define long3 hipify_dnn_long3
#define long4 hipify_dnn_long4
#define ulong2 hipify_dnn_ulong2
#define ulong3 hipify_dnn_ulong3
#define ulong4 hipify_dnn_ulong4
#define longlong2 hipify_dnn_longlong2
#define longlong3 hipify_dnn_longlong3
#define longlong4 hipify_dnn_longlong4
#define ulonglong2 hipify_dnn_ulonglong2
#define ulonglong3 hipify_dnn_ulonglong3
#define ulonglong4 hipify_dnn_ulonglong4
#define float2 hipify_dnn_float2
#define float3 hipify_dnn_float3
#define float4 hipify_dnn_float4
#define double2 hipify_dnn_double2
#define double3 hipify_dnn_double3
#define double4 hipify_dnn_double4

#define make_char2 hipify_dnn_char2_of
#define make_char3 hipify_dnn_char3_of
#define make_char4 hipify_dnn_char4_of
#define make_uchar2 hipify_dnn_uchar2_of
#define make_uchar3 hipify_dnn_uchar3_of
#define make_uchar4 hipify_dnn_uchar4_of
#define make_short2 hipify_dnn_short2_of
#define make_short3 hipify_dnn_short3_of
#define make_short4 hipify_dnn_short4_of
#define make_ushort2 hipify_dnn_ushort2_of
#define make_ushort3 hipify_dnn_ushort3_of
#define make_ushort4 hipify_dnn_ushort4_of
#define make_int2 hipify_dnn_int2_of
#define make_int3 hipify_dnn_int3_of
#define make_int4 hipify_dnn_int4_of
#define make_uint2 hipify_dnn_uint2_of
#define make_uint3 hipify_dnn_uint3_of
#define make_uint4 hipify_dnn_uint4_of
#define make_long2 hipify_dnn_long2_of
#define make_long3 hipify_dnn_long3_of
#define make_long4 hipify_dnn_long4_of
#define make_ulong2 hipify_dnn_ulong2_of
#define make_ulong3 hipify_dnn_ulong3_of
#define make_ulong4 hipify_dnn_ulong4_of
#define make_longlong2 hipify_dnn_longlong2_of
#define make_longlong3 hipify_dnn_longlong3_of
#define make_longlong4 hipify_dnn_longlong4_of
#define make_ulonglong2 hipify_dnn_ulonglong2_of
#define make_ulonglong3 hipify_dnn_ulonglong3_of
#define make_ulonglong4 hipify_dnn_ulonglong4_of
#define make_float2 hipify_dnn_float2_of
#define make_float3 hipify_dnn_float3_of
#define make_float4 hipify_dnn_float4_of
#define make_double2 hipify_dnn_double2_of
#define make_double3 hipify_dnn_double3_of
#define make_double4 hipify_dnn_double4_of

#endif /* plain structs */
#endif /* a ROCm build */
#endif
