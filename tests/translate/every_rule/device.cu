#include <cub/cub.cuh>
#include <cuda_fp16.h>
#include <thrust/sort.h>

extern "C" __device__ int withLinkage(int n) { return n; }

__global__ void kernel(half* sums, float* values, float scale, T unknown) {
    float4 zeros = {0}, copy = zeros;
    float2 scaled{scale};
    float4 either{unknown};
    int4 rows[2] = {0};
    atomicAdd(sums, sums[1]);
    values[0] = __shfl_down(values[0], warpSize / 2) + __shfl_xor(f<1, 2>(scale), 1) + __ballot(scale > 0);
    { const int64_t warpSize = 64; values[warpSize] = max(scale, 1.f); }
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
    kernel << <1, all[0].warpSize >> > (0, values, 1, {});
    thrust::sort(thrust::cuda::par.on(stream), values, values + 1);
    return min(values[0], 1.f);
}
