#include <cuda.h>
#include <cuda_runtime.h>

#include <cstdio>

#ifdef __CUDA_ARCH__
#error This is host code.
#endif

int main() {
    cudaDeviceProp all[1];
    int width, major, minor;
    cudaGetDeviceProperties(all, 0);
    std::printf("properties: exact %d %d %d\n", all->warpSize, all->major, all->minor);
    cudaDeviceGetAttribute(&width, cudaDevAttrWarpSize, 0);
    cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0);
    cuDeviceGetAttribute(&minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 0);
    std::printf("attributes: exact %d %d %d\n", width, major, minor);
    cuDeviceComputeCapability(&major, &minor, 0);
    std::printf("driver: exact %d %d\n", major, minor);
}
