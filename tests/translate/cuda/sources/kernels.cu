// Device code that needs a real HIP compiler. It is compiled, never run.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <curand_kernel.h>

#include <algorithm>
#include <type_traits>

#ifdef __CUDA_ARCH__
static_assert(__CUDA_ARCH__ >= 600, "The branch for old GPUs was chosen.");
#elif __CUDA_ARCH__ != 0
#error "The host pass must see no architecture."
#endif

// HIP alone would make an int of the first three, and a double of the others.
void hostArithmetic(size_t size) {
    static_assert(std::is_same<decltype(min(0.5f, 1.f)), float>::value, "");
    static_assert(std::is_same<decltype(max(0.5f, 1.0)), double>::value, "");
    static_assert(std::is_same<decltype(max(size, size)), size_t>::value, "");
    static_assert(std::is_same<decltype(sqrt(1.f) + rsqrtf(1.f)), float>::value, "");
#ifdef __HIP__
    static_assert(min(0.5f, 1.f) == 0.5f && max(0.5f, 1.0) == 1 && min(-1, 2u) == 2, "");
    static_assert(min(NAN, 1.f) == 1 && max(1.f, NAN) == 1, "");
#endif
    using namespace std;
    static_assert(std::is_same<decltype(min<size_t>(1u, 2)), const size_t&>::value, "");
    size = min(size, size) + max(1, 2);
}

__global__ void clampIndex(float* x, int last) {
    x[min(threadIdx.x, last)] = max(x[0], 0.f) + min(x[1], 1.0);
}

template <class T>
__global__ void mix(T* values) {
    curandState state;
    curand_init(1, threadIdx.x, 0, &state);
    T value = values[threadIdx.x % warpSize];
    __syncwarp();
    if (__any_sync(__activemask(), curand_uniform(&state) > 0.5f)) value = __shfl_xor_sync(~0u, value, 1);
    values[threadIdx.x] = value;
}

template <class T, int kSteps>
__global__ void __maxnreg__(32) accumulate(T* sums) {
    for (int step = 0; step < umin(kSteps, blockDim.x); ++step) atomicAdd(sums, __ldg(sums + step));
    __stcs(sums + 1, __ldcs(sums + 2));
    __nanosleep(100);
}

__global__ void mixPairs(__half2* pairs, unsigned short* flag) {
    pairs[0] = __hmul2_rn(__hmax2(pairs[1], pairs[2]), __hmin2(pairs[1], pairs[2]));
    float4 zeros = {0};
    int2 lanes[2] = {0};
    atomicCAS(flag, 0, 1);
}

extern "C" __device__ int lane(int thread) { return thread % 32; }

void launchAsNvccAllows(size_t count, __half* a, __half2* b, __nv_bfloat16* c, __nv_bfloat162* d) {
    const dim3 grid{count};
    // clang-format off
    accumulate<__half, 2> << <grid, 1 >> > (a);
    // clang-format on
    accumulate<__half2, 2><<<1, 1>>>(b);
    accumulate<__nv_bfloat16, 2><<<1, 1>>>(c);
    accumulate<__nv_bfloat162, 2><<<1, 1>>>(d);
    cudaFuncSetCacheConfig(accumulate<float, 2>, cudaFuncCachePreferL1);
}

cudaError_t launch(__half* halves, __nv_bfloat16* coarse) {
    void* arguments[] = {&coarse};
    mix<<<1, 64>>>(halves);
    cudaError_t error = cudaFuncSetCacheConfig(mix<__nv_bfloat16>, cudaFuncCachePreferL1);
    return error ? error : cudaLaunchKernel(mix<__nv_bfloat16>, dim3(1), dim3(64), arguments);
}
