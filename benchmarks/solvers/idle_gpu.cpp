// Turns the CPU device into a GPU that has a real name, and that compiles, stores and launches nothing.
#include <cpu_device/launch.h>
#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <string_view>

#define CPU_DEVICES(function) reinterpret_cast<decltype(&function)>(dlsym(RTLD_NEXT, #function))

// A call that succeeds and does nothing, whatever its arguments are.
#define IDLE(function)                        \
    int idle_##function() __asm__(#function); \
    int idle_##function() { return 0; }

namespace {

constexpr size_t kMemoryBytes = size_t{64} << 30;
// What every compilation gives.
constexpr std::string_view kCode = "none";

int computeUnits() { return std::atoi(std::getenv("IDLE_GPU_COMPUTE_UNITS")); }

template <class Handle>
hipError_t invent(Handle* handle) {
    *handle = reinterpret_cast<Handle>(8);
    return hipSuccess;
}

}  // namespace

// Debian's MIOpen lists some assembly solvers whose source it leaves out. AMD's has them.
namespace miopen {
std::string_view GetKernelSrc(const std::filesystem::path&) { return kCode; }
}  // namespace miopen

extern "C" {

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
    static const auto describe =
        reinterpret_cast<decltype(&hipGetDeviceProperties)>(dlsym(RTLD_NEXT, "hipGetDevicePropertiesR0600"));
    const hipError_t error = describe(properties, device);
    std::strcpy(properties->gcnArchName, std::getenv("IDLE_GPU_ARCHITECTURE"));
    properties->multiProcessorCount = computeUnits();
    properties->totalGlobalMem = kMemoryBytes;
    return error;
}

hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
    const hipError_t error = CPU_DEVICES(hipDeviceGetAttribute)(value, attribute, device);
    if (attribute == hipDeviceAttributeMultiprocessorCount) *value = computeUnits();
    if (attribute == hipDeviceAttributeCooperativeLaunch) *value = 1;
    return error;
}

// A choice that follows this line rests on an invented time.
hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t, hipEvent_t) {
    std::puts("clock");
    *milliseconds = 1;
    return hipSuccess;
}

// The bridge's own kernels.
hipError_t cpuDeviceRun(const CpuDeviceLaunch&, void (*)(void*), void*) {
    std::puts("launch");
    return hipSuccess;
}

// Device addresses have no memory behind them.
hipError_t hipMalloc(void** address, size_t bytes) {
    static uintptr_t next = uintptr_t{1} << 56;
    *address = bytes ? reinterpret_cast<void*>(next) : nullptr;
    next += (bytes + 255) / 256 * 256;
    return hipSuccess;
}
hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t) { return *bytes = kMemoryBytes, hipSuccess; }
hipError_t hipMemGetInfo(size_t* free, size_t* total) { return *free = *total = kMemoryBytes, hipSuccess; }
hipError_t hipMemPtrGetInfo(void*, size_t* bytes) { return *bytes = 0, hipSuccess; }
IDLE(hipFree)
IDLE(hipMemset)
IDLE(hipMemsetAsync)
IDLE(hipMemcpy)
IDLE(hipMemcpyAsync)
IDLE(hipMemcpyWithStream)

hipError_t hipModuleLoad(hipModule_t* module, const char*) { return invent(module); }
hipError_t hipModuleLoadData(hipModule_t* module, const void*) { return invent(module); }
hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t, const char*) {
    return invent(function);
}
IDLE(hipModuleUnload)
IDLE(hipExtModuleLaunchKernel)
IDLE(hipModuleLaunchCooperativeKernel)
IDLE(rocblas_gemm_ex)
IDLE(rocblas_gemm_strided_batched_ex)

int hiprtcCreateProgram(void** program) { return invent(program); }
int hiprtcGetCodeSize(void*, size_t* bytes) { return *bytes = kCode.size(), 0; }
int hiprtcGetCode(void*, char* code) { return kCode.copy(code, kCode.size()), 0; }
IDLE(hiprtcCompileProgram)
IDLE(hiprtcDestroyProgram)

constexpr int kComgrLog = 5;
int amd_comgr_action_data_count(void*, int kind, size_t* count) { return *count = kind != kComgrLog, 0; }
int amd_comgr_action_data_get_data(void*, int, size_t, void** data) { return *data = nullptr, 0; }
int amd_comgr_get_data(void*, size_t* bytes, char* code) {
    return *bytes = code ? kCode.copy(code, *bytes) : kCode.size(), 0;
}
IDLE(amd_comgr_do_action)
}
