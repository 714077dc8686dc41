// HIP's keywords and built-in variables as plain C++.
#pragma once

#include "grid.h"

#undef __global__
#undef __device__
#undef __host__
#undef __shared__
#undef __constant__
#undef __forceinline__
#define __global__
#define __device__
#define __host__
#define __constant__
#define __shared__ static
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))

struct CpuDeviceIndex {
    template <class Triple, class = decltype(Triple::z)>
    operator Triple() const {
        return {x, y, z};
    }

    const unsigned &x, &y, &z;
};

#define CPU_DEVICE_INDEX(name, alias, field)                                         \
    static const CpuDeviceIndex name{cpuDeviceGrid.field[0], cpuDeviceGrid.field[1], \
                                     cpuDeviceGrid.field[2]};                        \
    static const unsigned &alias##_x = name.x, &alias##_y = name.y, &alias##_z = name.z;

CPU_DEVICE_INDEX(threadIdx, hipThreadIdx, localId)
CPU_DEVICE_INDEX(blockDim, hipBlockDim, localSize)
CPU_DEVICE_INDEX(blockIdx, hipBlockIdx, groupId)
CPU_DEVICE_INDEX(gridDim, hipGridDim, groupCount)

inline void __syncthreads() { cpuDeviceGroupBarrier(); }
inline void __threadfence() {}
inline void __threadfence_block() {}
