// No .cu file includes this.
#include <cublas_v2.h>

__device__ bool isAtMost(half a, half b) { return a <= b; }
__host__ __device__ float clip(float x) { return min(x, 1.f); }

__global__ void waits(int* lock) {
    const uint3 thread = threadIdx;
    while (atomicCAS(lock, 0, thread.x) != 0);
}
