// Kernels written for warps of 32 lanes. They must keep their meaning where a wavefront holds 64.
#include <cuda_runtime.h>

#include <cstdio>
#include <vector>

constexpr int kRows = 4, kThreads = 32 * kRows;
constexpr unsigned kAllLanes = 0xffffffff;

// Each row of the block reduces over warpSize, and its first lane keeps the sum.
__global__ void sumRows(long long* out) {
    int sum = threadIdx.x + 100 * threadIdx.y;
    for (int offset = warpSize / 2; offset > 0; offset /= 2) sum += __shfl_down_sync(kAllLanes, sum, offset);
    out[threadIdx.y * 32 + threadIdx.x] = (threadIdx.x & (warpSize - 1)) == 0 ? sum : 0;
}

__device__ int threadNumber() { return threadIdx.y * blockDim.x + threadIdx.x; }

__global__ void broadcastLaneThree(long long* out) {
    const int thread = threadNumber();
    out[thread] = __shfl_sync(kAllLanes, (1ll << 40) + thread, 3);
}

__global__ void scanUp(long long* out) {
    const int thread = threadNumber();
    double sum = thread;
    for (int offset = 1; offset < warpSize; offset *= 2) {
        const double below = __shfl_up_sync(kAllLanes, sum, offset);
        if (thread % warpSize >= offset) sum += below;
    }
    out[thread] = static_cast<long long>(sum);
}

__global__ void shiftDownByOne(long long* out) {
    const int thread = threadNumber();
    out[thread] = __shfl_down_sync(__activemask(), thread, 1);
}

__global__ void sumGroupsOfEight(long long* out) {
    const int thread = threadNumber();
    float sum = thread;
    for (int bit = 4; bit > 0; bit /= 2) sum += __shfl_xor_sync(kAllLanes, sum, bit, 8);
    out[thread] = static_cast<long long>(sum);
}

__global__ void ballotOnMultiplesOfFive(long long* out) {
    const int thread = threadNumber();
    out[thread] = __ballot_sync(kAllLanes, thread % 5 == 0);
}

__global__ void vote(long long* out) {
    const int thread = threadNumber();
    const int any = __any_sync(kAllLanes, thread == 40);
    const int all = __all_sync(kAllLanes, thread != 70);
    out[thread] = 10 * any + all;
}

__global__ void reverseThroughSharedMemory(long long* out) {
    __shared__ int staged[kThreads];
    const int thread = threadNumber();
    staged[thread] = thread;
    __syncwarp();
    out[thread] = staged[thread ^ (warpSize - 1)];
}

void run(const char* label, void (*kernel)(long long*)) {
    std::vector<long long> host(kThreads);
    const size_t bytes = kThreads * sizeof(long long);
    long long* device = nullptr;
    if (cudaMalloc(&device, bytes) != cudaSuccess) std::printf("FAILED: no memory\n");
    kernel<<<1, dim3(32, kRows)>>>(device);
    if (cudaMemcpy(host.data(), device, bytes, cudaMemcpyDeviceToHost) != cudaSuccess ||
        cudaFree(device) != cudaSuccess) {
        std::printf("FAILED: %s\n", label);
    }
    std::printf("%s: exact", label);
    for (long long value : host) std::printf(" %lld", value);
    std::printf("\n");
}

int main() {
    run("row sums", sumRows);
    run("broadcast", broadcastLaneThree);
    run("scan", scanUp);
    run("shift", shiftDownByOne);
    run("groups of eight", sumGroupsOfEight);
    run("ballot", ballotOnMultiplesOfFive);
    run("votes", vote);
    run("reversed", reverseThroughSharedMemory);
}
