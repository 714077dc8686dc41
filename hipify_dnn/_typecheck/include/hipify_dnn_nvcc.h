// What nvcc declares unasked. It serves with the toolkit's headers and with the stand-ins.
#pragma once

#include <cuda_runtime.h>

#if __has_include(<math.h>)
#include <math.h>
#include <stdlib.h>
#include <string.h>
#endif

// Defined after the runtime's header, which would otherwise ask for nvcc's built-in functions.
#define __CUDACC__ 1
#define __NVCC__ 1

#undef __host__
#undef __device__
#undef __global__
#undef __shared__
#undef __constant__
#undef __managed__
#undef __grid_constant__
#undef __launch_bounds__
#undef __maxnreg__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __device__
#define __grid_constant__
#define __launch_bounds__(...)
#define __maxnreg__(count)

extern "C" {
extern const uint3 threadIdx, blockIdx;
extern const dim3 blockDim, gridDim;
extern const int warpSize;
}

// clang looks this up at each launch.
int cudaConfigureCall(dim3 grid, dim3 block, size_t sharedBytes = 0, cudaStream_t stream = 0);

// Host code may call these too. They are no templates, so that a call prefers them to std::min.
#define HIPIFY_DNN_MIN_MAX(Result, A, B) __host__ __device__ Result min(A, B), max(A, B);
#define HIPIFY_DNN_MIN_MAX_OF(Narrow, Wide)    \
    HIPIFY_DNN_MIN_MAX(Narrow, Narrow, Narrow) \
    HIPIFY_DNN_MIN_MAX(Wide, Wide, Wide)       \
    HIPIFY_DNN_MIN_MAX(Wide, Narrow, Wide)     \
    HIPIFY_DNN_MIN_MAX(Wide, Wide, Narrow)
HIPIFY_DNN_MIN_MAX_OF(int, unsigned)
HIPIFY_DNN_MIN_MAX_OF(long, unsigned long)
HIPIFY_DNN_MIN_MAX_OF(long long, unsigned long long)
HIPIFY_DNN_MIN_MAX_OF(float, double)
__host__ __device__ double rsqrt(double), rcbrt(double), erfinv(double), normcdf(double), normcdfinv(double);
__host__ __device__ float rsqrtf(float), rcbrtf(float), erfinvf(float), normcdff(float), normcdfinvf(float);

// The usual functions of device code. Errors there do not count, so the others need no declaration.
#define HIPIFY_DNN_MATH(Real, f)                                                                             \
    __device__ Real exp##f(Real), log##f(Real), sqrt##f(Real), fabs##f(Real), floor##f(Real), ceil##f(Real), \
        sin##f(Real), cos##f(Real), tanh##f(Real), pow##f(Real, Real), fmin##f(Real, Real),                  \
        fmax##f(Real, Real);
HIPIFY_DNN_MATH(float, f)
HIPIFY_DNN_MATH(float, )
HIPIFY_DNN_MATH(double, )
__device__ float __expf(float), __logf(float), __fdividef(float, float);
__device__ void __syncwarp(unsigned = ~0u), __threadfence();
__device__ unsigned __activemask(), __ballot_sync(unsigned, int);

#define HIPIFY_DNN_GENERIC              \
    template <class T, class... Others> \
    __device__ T
HIPIFY_DNN_GENERIC __ldg(const T*);
HIPIFY_DNN_GENERIC __shfl_sync(unsigned, T, Others...);
HIPIFY_DNN_GENERIC __shfl_up_sync(unsigned, T, Others...);
HIPIFY_DNN_GENERIC __shfl_down_sync(unsigned, T, Others...);
HIPIFY_DNN_GENERIC __shfl_xor_sync(unsigned, T, Others...);
HIPIFY_DNN_GENERIC atomicAdd(T*, Others...);
HIPIFY_DNN_GENERIC atomicMax(T*, Others...);
HIPIFY_DNN_GENERIC atomicExch(T*, Others...);
HIPIFY_DNN_GENERIC atomicCAS(T*, Others...);
