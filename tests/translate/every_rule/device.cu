#include <cuda_fp16.h>
#include <thrust/sort.h>
#include <cub/cub.cuh>

extern "C" __device__ int withLinkage(int n) { return n; }

__global__ void kernel(half* sums, float* values, float scale, T unknown) {
    float4 zeros = {0}, copy = zeros;
    float2 scaled{scale};
    float4 either{unknown};
    int4 rows[2] = {0};
    atomicAdd(sums, sums[1]);
    values[0] = __shfl_down(values[0], warpSize / 2) + __shfl_xor(f<1, 2>(scale), 1) + __ballot(scale > 0);
    {
        const int64_t warpSize = 64;
        values[warpSize] = max(scale, 1.f);
    }
    volatile float* shared = values;
    shared[threadIdx.x] += shared[threadIdx.x + 16];
    cub::WarpReduce<Pair<int, int>> reduction;
    int cub = cub::LaneId();
#if __CUDA_ARCH__ >= 800
    asm volatile("mov.u32 %0, %%laneid;" : "=r"(cub));
#endif
}

float launch(float* values, cudaStream_t stream) {
    cudaDeviceProp properties;
    kernel<<<1, properties.warpSize, 0, stream>>>(0, values, 1, {});
    kernel<<<1, all[0].warpSize>>>(0, values, 1, {});
    thrust::sort(thrust::cuda::par.on(stream), values, values + 1);
    return min(values[0], 1.f);
}

#ifdef __HIP_PLATFORM_AMD__
#define WARP_SIZE 64
#define FIRST(value) __shfl(value, 0)
#else
#define WARP_SIZE 32
#endif

#ifdef __CUDA_ARCH__
#define EITHER_SIDE __host__ __device__
#else
#define EITHER_SIDE
#endif

struct Record {
    double4 position;
};
template <class Vector>
Vector unit(Pool pool) {
    return pool.as<void>() ? Vector{1} : unit<float2>();
}
__device__ float atomicMax(float* slot, float value);
bool succeeded(CUresult result) { return true; }
bool succeeded(cudaError_t error) { return true; }

__global__ void __launch_bounds__(256, 4) parent() {
    auto group = coalesced_threads();
    auto wide = tiled_partition<64>(this_cluster());
#if __CUDA_ARCH__ >= 900
    kernel<<<1, 1>>>();
#endif
}

float ask(cudaDeviceProp properties, int width) {
    cudaDeviceGetAttribute(&width, cudaDevAttrWarpSize, 0);
    cudaFuncSetAttribute(parent, cudaFuncAttributeMaxDynamicSharedMemorySize, 96 * 1024);
    return sqrt(2.f) * properties.major;
}

void* after(void* p) { return p + 4; }

struct Storage { void* bytes; };
__global__ void converts(uint3 index, float2 pair, Storage storage) {
    dim3 size = index;
    auto [first, second] = pair;
    use(__popc(size.x), storage.bytes + 4, cub::MatchAny<4>(size.y));
}
void lists() { int count = 2; int ids[count] = {1, 2}; }
