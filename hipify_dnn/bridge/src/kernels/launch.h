// Launches a kernel on the call's stream, and sizes its grid.
#pragma once

#include <hip/hip_runtime.h>

#include "../core/call.h"

namespace hipify_dnn {

constexpr int kBlockSize = 256;

template <class Integer, class Other>
__host__ __device__ constexpr Integer dividedUp(Integer count, Other divisor) {
    return (count + Integer(divisor) - 1) / Integer(divisor);
}

// The least power of two that reaches `count`, or `most` if that is less.
constexpr int powerOfTwoFor(int64_t count, int most) {
    int power = 1;
    while (power < count && power < most) power *= 2;
    return power;
}

// The device's compute units, which NVIDIA calls multiprocessors.
inline int computeUnits(Call& call) {
    struct Device {
        int units = 0;
    };
    int& units = call.slot<Device>().units;
    if (units == 0) {
        int device = 0;
        check(hipGetDevice(&device));
        check(hipDeviceGetAttribute(&units, hipDeviceAttributeMultiprocessorCount, device));
    }
    return units;
}

// How many blocks of this size the device can run at once, at 2,048 threads for each unit.
inline int blocksToFillDevice(Call& call, int threads = kBlockSize) {
    return computeUnits(call) * (2048 / threads);
}

namespace detail {

template <class... Arguments>
void launch(Call& call, void (*kernel)(Arguments...), dim3 blocks, int threads, Arguments... arguments) {
    if (hipPeekAtLastError() == hipSuccess) {
        kernel<<<blocks, dim3(threads), 0, call.stream>>>(arguments...);
        return check(hipGetLastError());
    }
    // The thread's last error must stay for the program to collect, and must not hide this launch's.
    void* addresses[] = {&arguments...};
    check(hipLaunchKernel(reinterpret_cast<const void*>(kernel), blocks, dim3(threads), addresses, 0,
                          call.stream));
}

// tests/bridge/test_assembly.py finds the tuned kernels by this name.
template <int kThreads, class Body>
__global__ void __launch_bounds__(kThreads) tunedKernel(Body body) {
    body();
}

}  // namespace detail

// One launch in which each thread runs body(). A block has kThreads, or fewer if `threads` says so.
// AMD's limits are 2^32 - 1 threads along x, and 65,535 blocks along y and z.
template <int kThreads = kBlockSize, class Body>
void launchTuned(Call& call, dim3 blocks, const Body& body, int threads = kThreads) {
    if (blocks.x && blocks.y && blocks.z)
        detail::launch(call, detail::tunedKernel<kThreads, Body>, blocks, threads, body);
}

// One launch of body(i) for every i below count, each on a thread of its own.
template <class Body>
void launchTunedOver(Call& call, uint32_t count, const Body& body) {
    launchTuned(call, dividedUp(count, kBlockSize), [=] __device__() {
        const uint32_t index = blockIdx.x * kBlockSize + threadIdx.x;
        if (index < count) body(index);
    });
}

}  // namespace hipify_dnn
