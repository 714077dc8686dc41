// Makes each step's first allocation fail, then its second, and so on. A refused call is repeated.
// The arguments are the variant, and "host" or "device". Prints the name of each step that was refused.
#include <new>
#include <set>

#include "undisturbed.h"

static bool onHost;
// 0 while memory is plentiful.
static int allocationsUntilFailure;

static bool isTheOneToFail() { return allocationsUntilFailure > 0 && --allocationsUntilFailure == 0; }

// The linker's --wrap sends the bridge's allocations here, and leaves MIOpen's alone.
extern "C" {
hipError_t __real_hipMalloc(void** pointer, size_t bytes);
void* __real__Znwm(size_t bytes);

hipError_t __wrap_hipMalloc(void** pointer, size_t bytes) {
    if (onHost || allocationsUntilFailure == 0) return __real_hipMalloc(pointer, bytes);
    // With no room for a whole block of scratch, each piece of it is an allocation that can fail.
    constexpr size_t kSmallestBlock = 256 << 10;
    return bytes >= kSmallestBlock || isTheOneToFail() ? hipErrorOutOfMemory
                                                       : __real_hipMalloc(pointer, bytes);
}

// operator new
void* __wrap__Znwm(size_t bytes) {
    if (onHost && isTheOneToFail()) throw std::bad_alloc();
    return __real__Znwm(bytes);
}
}

static std::set<std::string> stepsRefusedAt(int allocation, const Model& model,
                                            const Undisturbed& undisturbed) {
    std::set<std::string> refused;
    MovingHandle handle;
    EveryCall steps(handle, model);
    for (const Step& step : steps) {
        handle.move();
        allocationsUntilFailure = allocation;
        cudnnStatus_t status = step.run(handle);
        allocationsUntilFailure = 0;
        if (status == CUDNN_STATUS_ALLOC_FAILED) {
            refused.insert(step.name);
            status = step.run(handle);
        }
        CHECK(status);
        CHECK(cudaGetLastError());
    }
    undisturbed.compare(steps);
    return refused;
}

int main(int, char** arguments) {
    const Model model(kVariants.at(arguments[1]));
    const Undisturbed undisturbed(model);
    onHost = arguments[2] == std::string("host");
    for (int allocation = 1;; ++allocation) {
        const std::set<std::string> refused = stepsRefusedAt(allocation, model, undisturbed);
        if (refused.empty()) break;
        for (const std::string& name : refused) std::printf("%s\n", name.c_str());
    }
}
