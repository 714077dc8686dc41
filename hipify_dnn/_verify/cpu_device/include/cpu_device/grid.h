// Where the running work-item is. Shared by the runtime and by OpenCL and HIP kernels.
#pragma once

typedef struct {
    unsigned localId[3], localSize[3], groupId[3], groupCount[3], globalSize[3];
} CpuDeviceGrid;

#ifdef __OPENCL_C_VERSION__
extern __global CpuDeviceGrid cpuDeviceGrid;
void cpuDeviceGroupBarrier(void) __attribute__((convergent));
#else
extern "C" {
extern CpuDeviceGrid cpuDeviceGrid;
extern void* cpuDeviceDynamicShared;
void cpuDeviceGroupBarrier();
void cpuDeviceWaveBarrier();
}
#endif
