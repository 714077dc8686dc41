// The parts of the runtime's stand-in that the tables do not describe.

#include <limits.h>
#include <stddef.h>

#define HIPIFY_DNN_STAND_INS 1
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#define CUDARTAPI
#define CUDART_CB
#ifdef __CUDA__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#else
#define __host__
#define __device__
#endif
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)

#define HIPIFY_DNN_VECTOR(name, fields, ...) \
    HIPIFY_DNN_STRUCT(name, fields);         \
    __host__ __device__ name make_##name(__VA_ARGS__);
#define HIPIFY_DNN_VECTORS(name, T)                     \
    HIPIFY_DNN_VECTOR(name##1, T x;, T)                 \
    HIPIFY_DNN_VECTOR(name##2, T x; T y;, T, T)         \
    HIPIFY_DNN_VECTOR(name##3, T x; T y; T z;, T, T, T) \
    HIPIFY_DNN_VECTOR(name##4, T x; T y; T z; T w;, T, T, T, T)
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

typedef struct dim3 {
    unsigned x, y, z;
#ifdef __cplusplus
    __host__ __device__ dim3(unsigned = 1, unsigned = 1, unsigned = 1);
    __host__ __device__ dim3(uint3);
    __host__ __device__ operator uint3() const;
#endif
} dim3;

typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;
cuComplex make_cuComplex(float, float), make_cuFloatComplex(float, float);
cuDoubleComplex make_cuDoubleComplex(double, double);

HIPIFY_DNN_HANDLE(CUstream_st, cudaStream_t);
HIPIFY_DNN_HANDLE(CUevent_st, cudaEvent_t);
HIPIFY_DNN_HANDLE(CUgraph_st, cudaGraph_t);
HIPIFY_DNN_HANDLE(CUgraphExec_st, cudaGraphExec_t);
HIPIFY_DNN_HANDLE(CUgraphNode_st, cudaGraphNode_t);
HIPIFY_DNN_HANDLE(CUmemPoolHandle_st, cudaMemPool_t);
HIPIFY_DNN_HANDLE(cudaArray, cudaArray_t);
HIPIFY_DNN_HANDLE(cudaGraphicsResource, cudaGraphicsResource_t);
#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)

typedef struct cudaDeviceProp {
    char name[256];
    size_t totalGlobalMem, totalConstMem, sharedMemPerBlock, sharedMemPerBlockOptin,
        sharedMemPerMultiprocessor;
    size_t memPitch, textureAlignment;
    int major, minor, multiProcessorCount, warpSize, regsPerBlock, regsPerMultiprocessor, l2CacheSize;
    int maxThreadsPerBlock, maxThreadsPerMultiProcessor, maxThreadsDim[3], maxGridSize[3];
    int clockRate, memoryClockRate, memoryBusWidth, pciBusID, pciDeviceID, pciDomainID;
    int integrated, canMapHostMemory, computeMode, concurrentKernels, managedMemory, unifiedAddressing;
} cudaDeviceProp;

typedef struct cudaFuncAttributes {
    size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
    int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion;
} cudaFuncAttributes;

HIPIFY_DNN_STRUCT(cudaPointerAttributes, int type, device; void* devicePointer, *hostPointer;);
HIPIFY_DNN_STRUCT(cudaChannelFormatDesc, int x, y, z, w, f;);
HIPIFY_DNN_STRUCT(cudaExtent, size_t width, height, depth;);
HIPIFY_DNN_STRUCT(cudaPos, size_t x, y, z;);
HIPIFY_DNN_STRUCT(cudaPitchedPtr, void* ptr; size_t pitch, xsize, ysize;);
// Code names these with `struct`. Uses of their fields do not count as errors.
HIPIFY_DNN_STRUCT(cudaResourceDesc, int resType;);
HIPIFY_DNN_STRUCT(cudaTextureDesc, int addressMode[3];);
HIPIFY_DNN_STRUCT(cudaMemcpy3DParms, cudaArray_t srcArray;);

cudaExtent make_cudaExtent(HIPIFY_DNN_ANY);
cudaPos make_cudaPos(HIPIFY_DNN_ANY);
cudaPitchedPtr make_cudaPitchedPtr(HIPIFY_DNN_ANY);
#ifdef __cplusplus
template <class Element = void>
#endif
cudaChannelFormatDesc cudaCreateChannelDesc(HIPIFY_DNN_ANY);
