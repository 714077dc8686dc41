// One library stands in for the ROCm libraries that libMIOpen loads, so that the real libMIOpen runs on a
// CPU. Device memory is host memory, streams are synchronous, and work-items are fibers.
#pragma once

#include <cpu_device.h>
#include <hip/hip_runtime_api.h>

#include <cstddef>
#include <string>

namespace cpu_device {

constexpr size_t kDeviceBytes = size_t{8} << 30;
constexpr size_t kSharedBytes = 64 << 10;
constexpr unsigned kMaxGroupItems = 1024;

// For what must not pass as an ordinary status that the program might ignore or expect.
[[noreturn]] void fail(const std::string& reason);

// Returns the error and keeps it for hipGetLastError.
hipError_t raise(hipError_t error);

template <class T, class Value>
hipError_t answer(T* result, Value value) {
    if (!result) return raise(hipErrorInvalidValue);
    *result = value;
    return hipSuccess;
}

// Host threads take turns at launches and allocations. The thread sanitizer sees neither the lock, which
// would order accesses that race on a real device, nor what is done under it.
class DeviceLock {
  public:
    DeviceLock();
    DeviceLock(const DeviceLock&) = delete;
    ~DeviceLock();
};

using Counter = long CpuDeviceCounts::*;
void count(Counter counter);
// Counts it, and says whether to do it. Work on a captured stream only enters a graph.
bool submitWork(Counter counter, hipStream_t stream);

// Blocks with guard bands. Unlike hipMalloc and hipFree, these are not counted and never made to fail.
hipError_t allocateBlock(void** start, size_t bytes, hipMemoryType type);
hipError_t freeBlock(void* start);

bool isCaptured(hipStream_t stream);
bool anyStreamIsCaptured();
bool captureForbidsAllocation();

// The shell command that starts kernel_compiler.py.
std::string kernelCompiler();
std::string shellQuoted(const std::string& word);

// Whether the range is null, or starts in a block and ends outside it.
bool overruns(const void* start, size_t bytes);

}  // namespace cpu_device
