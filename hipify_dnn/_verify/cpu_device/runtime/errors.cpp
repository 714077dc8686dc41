#include <cstdio>
#include <cstdlib>
#include <utility>

#include "runtime.h"

namespace cpu_device {
namespace {
thread_local hipError_t lastError;
}

void fail(const std::string& reason) {
    std::fprintf(stderr, "cpu-device: %s\n", reason.c_str());
    std::fflush(nullptr);
    std::abort();
}

hipError_t raise(hipError_t error) { return lastError = error; }

}  // namespace cpu_device

hipError_t hipGetLastError() { return std::exchange(cpu_device::lastError, hipSuccess); }
hipError_t hipPeekAtLastError() { return cpu_device::lastError; }

const char* hipGetErrorName(hipError_t error) {
    switch (error) {
        case hipSuccess:
            return "hipSuccess";
        case hipErrorInvalidValue:
            return "hipErrorInvalidValue";
        case hipErrorOutOfMemory:
            return "hipErrorOutOfMemory";
        case hipErrorInvalidConfiguration:
            return "hipErrorInvalidConfiguration";
        case hipErrorNotFound:
            return "hipErrorNotFound";
        case hipErrorInvalidDevice:
            return "hipErrorInvalidDevice";
        case hipErrorInvalidHandle:
            return "hipErrorInvalidHandle";
        default:
            return "hipErrorUnknown";
    }
}

const char* hipGetErrorString(hipError_t error) { return error ? hipGetErrorName(error) : "no error"; }
