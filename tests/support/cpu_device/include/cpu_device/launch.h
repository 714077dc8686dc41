// Kernel launches. launches.py turns kernel<<<config>>>(args) into CpuDeviceLaunch(config).run(workItem).
#pragma once

#include <hip/hip_runtime_api.h>

struct CpuDeviceLaunch;
extern "C" hipError_t cpuDeviceRun(const CpuDeviceLaunch& launch, void (*workItem)(void*), void* arguments);

struct CpuDeviceLaunch {
    CpuDeviceLaunch(dim3 grid, dim3 block, size_t sharedBytes = 0, hipStream_t stream = nullptr)
        : globalSize{grid.x * block.x, grid.y * block.y, grid.z * block.z},
          localSize{block.x, block.y, block.z},
          sharedBytes(sharedBytes),
          stream(stream) {}

    template <class WorkItem>
    void run(WorkItem workItem) const {
        (void)cpuDeviceRun(*this, [](void* item) { (*static_cast<WorkItem*>(item))(); }, &workItem);
    }

    unsigned globalSize[3], localSize[3];
    size_t sharedBytes;
    hipStream_t stream;
};

// HIP declares the form with default arguments only for its own compiler.
template <class Kernel>
hipError_t hipOccupancyMaxPotentialBlockSize(int* grid, int* block, Kernel kernel, size_t sharedBytes = 0) {
    return hipOccupancyMaxPotentialBlockSize(grid, block, reinterpret_cast<const void*>(kernel), sharedBytes,
                                             0);
}

#define hipLaunchKernelGGL(kernel, grid, block, sharedBytes, stream, ...) \
    (kernel)<<<grid, block, sharedBytes, stream>>>(__VA_ARGS__)
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define HIP_SYMBOL(name) name
#define HIP_KERNEL_NAME(...) __VA_ARGS__
