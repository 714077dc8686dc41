// MIOpen's own kernels. A "code object" is a line of text that names a prepared source, and
// kernel_compiler.py makes a shared library of each kernel that is asked for.
#include <cpu_device/launch.h>
#include <dlfcn.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>

#include "runtime.h"

using namespace cpu_device;

struct ihipModule_t {
    std::string sourcePath;
};

std::string cpu_device::kernelCompiler() {
    const char* command = std::getenv("CPU_DEVICE_KERNEL_COMPILER");
    if (!command) fail("this program runs only under 'hipify-dnn verify'");
    return command;
}

std::string cpu_device::shellQuoted(const std::string& word) {
    std::string quoted = "'";
    for (char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    return quoted + "'";
}

namespace {

std::string readFile(const std::string& path) {
    std::ifstream file(path);
    if (!file) fail("cannot read " + path);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

}  // namespace

// Debian's MIOpen 3.4 builds each kernel with popen("cd DIR; COMPILER ARGS"); swap the compiler.
extern "C" FILE* popen(const char* command, const char* mode) {
    static const auto realPopen = reinterpret_cast<decltype(&popen)>(dlsym(RTLD_NEXT, "popen"));
    std::string line = command;
    const size_t clang = line.find("clang", line.find(';'));
    if (line.rfind("cd ", 0) == 0 && clang != std::string::npos) {
        const size_t start = line.rfind(' ', clang) + 1;
        line.replace(start, line.find(' ', clang) - start, kernelCompiler() + " prepare");
    }
    return realPopen(line.c_str(), mode);
}

hipError_t hipModuleLoadData(hipModule_t* module, const void* image) {
    const char* text = static_cast<const char*>(image);
    return answer(module, new ihipModule_t{{text, std::strchr(text, '\n')}});
}

hipError_t hipModuleLoad(hipModule_t* module, const char* path) {
    return hipModuleLoadData(module, readFile(path).c_str());
}

hipError_t hipModuleUnload(hipModule_t module) {
    delete module;
    return hipSuccess;
}

hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* name) {
    const std::string& source = module->sourcePath;
    const std::string library = source + "." + name + ".so";
    if (access(library.c_str(), R_OK) != 0) {
        // MIOpen sometimes asks for a kernel that its source lacks, on a GPU too.
        if (readFile(source).find(name) == std::string::npos) return raise(hipErrorNotFound);
        const std::string command = kernelCompiler() + " compile " + shellQuoted(source) + " " + name;
        if (std::system(command.c_str()) != 0) {
            fail(std::string("MIOpen's kernel ") + name + " does not build for the CPU");
        }
    }
    void* handle = dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!handle) fail(dlerror());
    const std::string entry = std::string("cpuDeviceEntry_") + name;
    return answer(function, static_cast<hipFunction_t>(dlsym(handle, entry.c_str())));
}

extern "C" hipError_t hipExtModuleLaunchKernel(hipFunction_t function, uint32_t globalX, uint32_t globalY,
                                               uint32_t globalZ, uint32_t localX, uint32_t localY,
                                               uint32_t localZ, size_t sharedBytes, hipStream_t stream,
                                               void**, void** extra, hipEvent_t start, hipEvent_t stop,
                                               uint32_t) {
    CpuDeviceLaunch launch(dim3(), dim3(localX, localY, localZ), sharedBytes, stream);
    launch.globalSize[0] = globalX;
    launch.globalSize[1] = globalY;
    launch.globalSize[2] = globalZ;
    void* argumentSegment = extra[1];
    if (start) (void)hipEventRecord(start, stream);
    const hipError_t error =
        cpuDeviceRun(launch, reinterpret_cast<void (*)(void*)>(function), argumentSegment);
    if (stop) (void)hipEventRecord(stop, stream);
    return error;
}

hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t, unsigned, unsigned, unsigned, unsigned, unsigned,
                                            unsigned, unsigned, hipStream_t, void**) {
    fail("cooperative launches are not modelled");
}
