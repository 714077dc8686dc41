#include <cstdlib>

#include "runtime.h"

using namespace cpu_device;

namespace {

long& allocationsUntilFailure() {
    static const char* const setting = std::getenv("CPU_DEVICE_FAIL_ALLOCATION");
    static long remaining = setting ? std::atol(setting) : 0;
    return remaining;
}

bool isDueToFail() {
    const DeviceLock lock;
    long& remaining = allocationsUntilFailure();
    return remaining > 0 && --remaining == 0;
}

hipError_t allocateOnDevice(void** start, size_t bytes, hipMemoryType type) {
    if (captureForbidsAllocation()) return raise(hipErrorStreamCaptureUnsupported);
    if (start && bytes > 0) {
        count(&CpuDeviceCounts::allocations);
        if (isDueToFail()) {
            *start = nullptr;
            return raise(hipErrorOutOfMemory);
        }
    }
    return allocateBlock(start, bytes, type);
}

}  // namespace

void cpuDeviceFailAllocation(long nth) {
    const DeviceLock lock;
    allocationsUntilFailure() = nth;
}

hipError_t hipMalloc(void** start, size_t bytes) {
    return allocateOnDevice(start, bytes, hipMemoryTypeDevice);
}
hipError_t hipMallocAsync(void** start, size_t bytes, hipStream_t) { return hipMalloc(start, bytes); }

hipError_t hipMallocManaged(void** start, size_t bytes, unsigned) {
    return allocateOnDevice(start, bytes, hipMemoryTypeManaged);
}

hipError_t hipMallocPitch(void** start, size_t* pitch, size_t width, size_t height) {
    constexpr size_t kRowAlignment = 256;
    *pitch = (width + kRowAlignment - 1) / kRowAlignment * kRowAlignment;
    return hipMalloc(start, *pitch * height);
}

hipError_t hipFree(void* start) {
    if (start) count(&CpuDeviceCounts::frees);
    return freeBlock(start);
}

hipError_t hipFreeAsync(void* start, hipStream_t) { return hipFree(start); }

hipError_t hipHostMalloc(void** start, size_t bytes, unsigned) {
    return allocateBlock(start, bytes, hipMemoryTypeHost);
}

hipError_t hipHostAlloc(void** start, size_t bytes, unsigned flags) {
    return hipHostMalloc(start, bytes, flags);
}
hipError_t hipMallocHost(void** start, size_t bytes) { return hipHostMalloc(start, bytes, 0); }
hipError_t hipHostFree(void* start) { return freeBlock(start); }
hipError_t hipFreeHost(void* start) { return freeBlock(start); }

hipError_t hipMemGetInfo(size_t* available, size_t* total) {
    *available = kDeviceBytes;
    return answer(total, kDeviceBytes);
}

// With one address space, there is nothing to pin, map or move.
hipError_t hipHostRegister(void*, size_t, unsigned) { return hipSuccess; }
hipError_t hipHostUnregister(void*) { return hipSuccess; }
hipError_t hipHostGetDevicePointer(void** device, void* host, unsigned) { return answer(device, host); }
hipError_t hipMemPrefetchAsync(const void*, size_t, int, hipStream_t) { return hipSuccess; }
hipError_t hipMemAdvise(const void*, size_t, hipMemoryAdvise, int) { return hipSuccess; }

hipError_t hipGetSymbolAddress(void** address, const void* symbol) {
    return answer(address, const_cast<void*>(symbol));
}
