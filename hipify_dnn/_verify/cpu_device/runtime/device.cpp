// The one device: a gfx90a with wavefronts of 64.
#include <algorithm>
#include <climits>
#include <cstring>

#include "runtime.h"

using namespace cpu_device;

namespace {

hipDeviceProp_t describeDevice() {
    hipDeviceProp_t device{};
    std::strcpy(device.name, "CPU device");
    // On gfx906 and gfx908 even the plain convolution is assembly.
    std::strcpy(device.gcnArchName, "gfx90a");
    device.major = 9;
    device.totalGlobalMem = kDeviceBytes;
    device.sharedMemPerBlock = kSharedBytes;
    device.warpSize = 64;
    device.maxThreadsPerBlock = kMaxGroupItems;
    std::fill_n(device.maxThreadsDim, 3, kMaxGroupItems);
    std::fill_n(device.maxGridSize, 3, INT_MAX);
    device.maxThreadsPerMultiProcessor = 2560;
    device.multiProcessorCount = 4;
    device.managedMemory = 1;
    return device;
}

const hipDeviceProp_t kDevice = describeDevice();

int attributeValue(hipDeviceAttribute_t attribute) {
    switch (attribute) {
        case hipDeviceAttributeComputeCapabilityMajor:
            return kDevice.major;
        case hipDeviceAttributeManagedMemory:
            return kDevice.managedMemory;
        case hipDeviceAttributeMaxBlockDimX:
        case hipDeviceAttributeMaxBlockDimY:
        case hipDeviceAttributeMaxBlockDimZ:
            return kDevice.maxThreadsDim[0];
        case hipDeviceAttributeMaxGridDimX:
        case hipDeviceAttributeMaxGridDimY:
        case hipDeviceAttributeMaxGridDimZ:
            return kDevice.maxGridSize[0];
        case hipDeviceAttributeMaxSharedMemoryPerBlock:
            return kDevice.sharedMemPerBlock;
        case hipDeviceAttributeMaxThreadsPerBlock:
            return kDevice.maxThreadsPerBlock;
        case hipDeviceAttributeMaxThreadsPerMultiProcessor:
            return kDevice.maxThreadsPerMultiProcessor;
        case hipDeviceAttributeMultiprocessorCount:
            return kDevice.multiProcessorCount;
        case hipDeviceAttributeWarpSize:
            return kDevice.warpSize;
        default:
            return 0;
    }
}

}  // namespace

hipError_t hipInit(unsigned) { return hipSuccess; }
hipError_t hipRuntimeGetVersion(int* version) { return answer(version, HIP_VERSION); }
hipError_t hipDriverGetVersion(int* version) { return answer(version, HIP_VERSION); }

hipError_t hipGetDeviceCount(int* devices) { return answer(devices, 1); }
hipError_t hipGetDevice(int* device) { return answer(device, 0); }
hipError_t hipSetDevice(int device) { return device == 0 ? hipSuccess : raise(hipErrorInvalidDevice); }
hipError_t hipSetDeviceFlags(unsigned) { return hipSuccess; }
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t) { return hipSuccess; }
hipError_t hipFuncSetCacheConfig(const void*, hipFuncCache_t) { return hipSuccess; }
hipError_t hipFuncSetAttribute(const void*, hipFuncAttribute, int) { return hipSuccess; }
hipError_t hipDeviceReset() { return hipSuccess; }

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int) { return answer(properties, kDevice); }
hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t) { return answer(bytes, kDevice.totalGlobalMem); }
hipError_t hipDeviceCanAccessPeer(int* can, int, int) { return answer(can, 0); }

hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int) {
    return answer(value, attributeValue(attribute));
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void*, int blockSize, size_t) {
    if (blockSize <= 0) return raise(hipErrorInvalidValue);
    return answer(blocks, kDevice.maxThreadsPerMultiProcessor / blockSize);
}

hipError_t hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, const void*, size_t, int limit) {
    *blockSize = limit > 0 ? std::min(limit, kDevice.maxThreadsPerBlock) : kDevice.maxThreadsPerBlock;
    return answer(gridSize, kDevice.multiProcessorCount * (kDevice.maxThreadsPerMultiProcessor / *blockSize));
}
