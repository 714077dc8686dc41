// Device code that needs a real HIP compiler. It is compiled, never run.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <curand_kernel.h>

#ifdef __CUDA_ARCH__
static_assert(__CUDA_ARCH__ >= 600, "The branch for old GPUs was chosen.");
#elif __CUDA_ARCH__ != 0
#error "The host pass must see no architecture."
#endif

template <class T>
__global__ void mix(T* values) {
    curandState state;
    curand_init(1, threadIdx.x, 0, &state);
    T value = values[threadIdx.x % warpSize];
    __syncwarp();
    if (__any_sync(__activemask(), curand_uniform(&state) > 0.5f)) value = __shfl_xor_sync(~0u, value, 1);
    values[threadIdx.x] = value;
}

cudaError_t launch(__half* halves, __nv_bfloat16* coarse) {
    void* arguments[] = {&coarse};
    mix<<<1, 64>>>(halves);
    cudaError_t error = cudaFuncSetCacheConfig(mix<__nv_bfloat16>, cudaFuncCachePreferL1);
    return error ? error : cudaLaunchKernel(mix<__nv_bfloat16>, dim3(1), dim3(64), arguments);
}
