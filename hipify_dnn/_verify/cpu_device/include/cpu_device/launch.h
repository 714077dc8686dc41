// Kernel launches. launches.py turns kernel<<<config>>>(args) into CpuDeviceLaunch(config).run(workItem).
#pragma once

#include <hip/hip_runtime_api.h>

#include <utility>

struct CpuDeviceLaunch;
extern "C" hipError_t cpuDeviceRun(const CpuDeviceLaunch& launch, void (*workItem)(void*), void* arguments);

// Identifies this thread's last launch, by which a test tells two routes of the bridge apart.
inline thread_local const void* cpuDeviceLastKernel;

struct CpuDeviceLaunch {
    CpuDeviceLaunch(dim3 grid, dim3 block, size_t sharedBytes = 0, hipStream_t stream = nullptr)
        : globalSize{grid.x * block.x, grid.y * block.y, grid.z * block.z},
          localSize{block.x, block.y, block.z},
          sharedBytes(sharedBytes),
          stream(stream) {}

    template <class WorkItem>
    void run(WorkItem workItem) const {
        (void)tryToRun(workItem);
    }

    template <class WorkItem>
    hipError_t tryToRun(WorkItem workItem) const {
        const auto call = +[](void* item) { (*static_cast<WorkItem*>(item))(); };
        cpuDeviceLastKernel = reinterpret_cast<const void*>(call);
        return cpuDeviceRun(*this, call, &workItem);
    }

    unsigned globalSize[3], localSize[3];
    size_t sharedBytes;
    hipStream_t stream;
};

template <class... Parameters, size_t... I>
void cpuDeviceCall(void (*kernel)(Parameters...), void** arguments, std::index_sequence<I...>) {
    kernel(*static_cast<Parameters*>(arguments[I])...);
}

// hipLaunchKernel, which launches.py calls without the cast that hides the kernel's parameters.
template <class... Parameters>
hipError_t cpuDeviceLaunchKernel(void (*kernel)(Parameters...), dim3 grid, dim3 block, void** arguments,
                                 size_t sharedBytes = 0, hipStream_t stream = nullptr) {
    return CpuDeviceLaunch(grid, block, sharedBytes, stream).tryToRun([&] {
        cpuDeviceCall(kernel, arguments, std::index_sequence_for<Parameters...>());
    });
}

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
