/* The few parts of CUDA that have no spelling in HIP. Header only; part of hipify-dnn, MIT licence.
 * Valid in C99 and C++11, inside extern "C", and in a build that has no ROCm. */
#ifndef HIPIFY_DNN_CUDA_H
#define HIPIFY_DNN_CUDA_H

#include "hipify_dnn_dialect.h"
#include "hipify_dnn_project.h"

/* Version tests keep CUDA's numbering. They see CUDA 12.0, the release that HIP's API is closest to. */
#ifndef HIPIFY_DNN_CUDA_VERSION
#define HIPIFY_DNN_CUDA_VERSION 12000
#endif
#define HIPIFY_DNN_CUDA_MAJOR (HIPIFY_DNN_CUDA_VERSION / 1000)
#define HIPIFY_DNN_CUDA_MINOR (HIPIFY_DNN_CUDA_VERSION % 1000 / 10)

/* A warp stays 32 lanes. A wavefront of 64 holds two, which the functions below keep apart. */
#define HIPIFY_DNN_WARP_SIZE 32

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
#ifdef __cplusplus
extern "C++" {
#endif

#include <hip/hip_runtime.h>
#include <hip/library_types.h>

static inline hipError_t hipifyDnnGetCudaVersion(int* version) {
    if (!version) return hipErrorInvalidValue;
    *version = HIPIFY_DNN_CUDA_VERSION;
    return hipSuccess;
}

/* Host code chooses kernels and sizes launches by these, so it must be told what device code assumes. */
static inline hipError_t hipifyDnnGetDeviceProperties(hipDeviceProp_t* properties, int device) {
    const hipError_t status = hipGetDeviceProperties(properties, device);
    if (status != hipSuccess) return status;
    properties->warpSize = HIPIFY_DNN_WARP_SIZE;
    properties->major = hipifyDnnComputeCapability / 100;
    properties->minor = hipifyDnnComputeCapability % 100 / 10;
    return status;
}

static inline hipError_t hipifyDnnDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
    const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
    if (status != hipSuccess) return status;
    if (attribute == hipDeviceAttributeWarpSize) *value = HIPIFY_DNN_WARP_SIZE;
    if (attribute == hipDeviceAttributeComputeCapabilityMajor) *value = hipifyDnnComputeCapability / 100;
    if (attribute == hipDeviceAttributeComputeCapabilityMinor) *value = hipifyDnnComputeCapability % 100 / 10;
    return status;
}

static inline hipError_t hipifyDnnDeviceComputeCapability(int* major, int* minor, int device) {
    const hipError_t status =
        hipifyDnnDeviceGetAttribute(major, hipDeviceAttributeComputeCapabilityMajor, device);
    if (status != hipSuccess) return status;
    return hipifyDnnDeviceGetAttribute(minor, hipDeviceAttributeComputeCapabilityMinor, device);
}

#ifndef __cplusplus
#define hipifyDnnBlasComputeType(type) (type)

/* hiprand.h names this type, and HIP declares it only for C++. No call that cuRAND has passes one. */
#ifdef __FLT16_MAX__
__extension__ typedef _Float16 __half;
#else
typedef unsigned short __half;
#endif

#else

/* In C++, cuBLAS also takes a data type as the compute type. Templates spare us including hipBLAS. */
#define hipifyDnnBlasComputeType(type) hipify_dnn_cuda::compute_type<hipblasComputeType_t>(type)

namespace hipify_dnn_cuda {

template <class Compute>
Compute compute_type(Compute type) {
    return type;
}

template <class Compute>
Compute compute_type(hipDataType type) {
    if (type == HIP_R_16F) return Compute::HIPBLAS_COMPUTE_16F;
    if (type == HIP_R_32I) return Compute::HIPBLAS_COMPUTE_32I;
    if (type == HIP_R_64F || type == HIP_C_64F) return Compute::HIPBLAS_COMPUTE_64F;
    return Compute::HIPBLAS_COMPUTE_32F;
}

}  // namespace hipify_dnn_cuda

/* HIP defines this macro only where it declares its device functions, so not for a host compiler. */
#ifdef HIP_DYNAMIC_SHARED

namespace hipify_dnn_cuda {

/* HIP has no shuffle for bfloat16, so every type travels as plain words. */
template <class T, class Shuffle>
__device__ inline T shuffle_words(T value, Shuffle shuffle) {
    int words[(sizeof(T) + sizeof(int) - 1) / sizeof(int)] = {};
    __builtin_memcpy(words, &value, sizeof(T));
    for (int& word : words) word = shuffle(word);
    __builtin_memcpy(static_cast<void*>(&value), words, sizeof(T));
    return value;
}

}  // namespace hipify_dnn_cuda

/* The lanes of a wavefront move together, so a shuffle's mask has nothing to wait for. */
template <class T>
__device__ inline T hipifyDnnShflSync(unsigned, T value, int lane, int width = HIPIFY_DNN_WARP_SIZE) {
    return hipify_dnn_cuda::shuffle_words(value, [=](int word) { return __shfl(word, lane, width); });
}

template <class T>
__device__ inline T hipifyDnnShflUpSync(unsigned, T value, unsigned by, int width = HIPIFY_DNN_WARP_SIZE) {
    return hipify_dnn_cuda::shuffle_words(value, [=](int word) { return __shfl_up(word, by, width); });
}

template <class T>
__device__ inline T hipifyDnnShflDownSync(unsigned, T value, unsigned by, int width = HIPIFY_DNN_WARP_SIZE) {
    return hipify_dnn_cuda::shuffle_words(value, [=](int word) { return __shfl_down(word, by, width); });
}

template <class T>
__device__ inline T hipifyDnnShflXorSync(unsigned, T value, int bits, int width = HIPIFY_DNN_WARP_SIZE) {
    return hipify_dnn_cuda::shuffle_words(value, [=](int word) { return __shfl_xor(word, bits, width); });
}

__device__ inline unsigned hipifyDnnBallotSync(unsigned mask, int predicate) {
    const unsigned first_lane_of_warp = __lane_id() & HIPIFY_DNN_WARP_SIZE;
    return static_cast<unsigned>(__ballot(predicate) >> first_lane_of_warp) & mask;
}

__device__ inline int hipifyDnnAnySync(unsigned mask, int predicate) {
    return hipifyDnnBallotSync(mask, predicate) != 0;
}

__device__ inline int hipifyDnnAllSync(unsigned mask, int predicate) {
    return hipifyDnnBallotSync(mask, !predicate) == 0;
}

__device__ inline unsigned hipifyDnnActiveMask() { return hipifyDnnBallotSync(~0u, 1); }

__device__ inline void hipifyDnnSyncWarp(unsigned = ~0u) {
#ifdef __HIP_DEVICE_COMPILE__
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
#else
    static_cast<void>(__any(1)); /* Where kernels run on a CPU, lanes meet at a vote. */
#endif
}

#endif /* HIP_DYNAMIC_SHARED */
} /* extern "C++" */
#endif /* __cplusplus */
#endif /* a ROCm build */

#endif
