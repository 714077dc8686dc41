// What the stand-ins for CUDA's headers share. They are only ever parsed.
#pragma once

typedef __SIZE_TYPE__ size_t;
typedef __INT32_TYPE__ int32_t;
typedef __INT64_TYPE__ int64_t;

#ifndef NULL
#define NULL 0
#endif

#ifdef __cplusplus
#define LOOSE_FUNCTION(name) int name(...)
#else
#define LOOSE_FUNCTION(name) int name()
#endif

#define __global__
#define __device__
#define __host__
#define __shared__
#define __constant__
#define __managed__
#define __forceinline__ inline
#define __launch_bounds__(...)

#ifdef __cplusplus
struct dim3 {
    unsigned x, y, z;
    dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1);
};
#endif
