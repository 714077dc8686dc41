// Counts in neighbouring 16-bit values, through the update that stands behind atomicAdd on half.
#include <cuda_runtime.h>
#include <hipify_dnn_intrinsics.h>

#include <cstdio>

__global__ void count(unsigned short* counts, unsigned* oldSums) {
    const unsigned slot = threadIdx.x % 3;
    const auto add = [=](unsigned short old) -> unsigned short { return old + slot + 1; };
    atomicAdd(oldSums + slot, unsigned{hipify_dnn_cuda::update_atomically(counts + slot, add)});
}

int main() {
    struct {
        unsigned short counts[4];
        unsigned oldSums[3];
    } host = {{0, 0, 0, 7}, {}}, *device;
    cudaMalloc(&device, sizeof host);
    cudaMemcpy(device, &host, sizeof host, cudaMemcpyHostToDevice);
    count<<<1, 30>>>(device->counts, device->oldSums);
    cudaMemcpy(&host, device, sizeof host, cudaMemcpyDeviceToHost);
    std::printf("counts: exact %d %d %d %d\n", host.counts[0], host.counts[1], host.counts[2],
                host.counts[3]);
    std::printf("old sums: exact %u %u %u\n", host.oldSums[0], host.oldSums[1], host.oldSums[2]);
}
