// Runs the translated threads.cu so that each bridged call first finds the device full, and is then repeated.
#include <atomic>
#include <cstring>
#include <utility>

#include "common/results.h"

static thread_local bool deviceIsFull = false;
static std::atomic<int> refusedCalls{0};

// The linker's --wrap sends the bridge's allocations here.
extern "C" hipError_t __real_hipMalloc(void** pointer, size_t bytes);
extern "C" hipError_t __wrap_hipMalloc(void** pointer, size_t bytes) {
    return deviceIsFull ? hipErrorOutOfMemory : __real_hipMalloc(pointer, bytes);
}

template <class Call>
int shortOfMemory(const char* text, Call call) {
    deviceIsFull = std::strstr(text, "hipifyDnn") == text;
    const int status = call();
    if (!std::exchange(deviceIsFull, false) || status != miopenStatusAllocFailed) return status;
    ++refusedCalls;
    return call();
}

#undef CHECK
#define CHECK(call) reportFailure(shortOfMemory(#call, [&] { return int(call); }), __LINE__)
#define main threadsMain
#include "differential/threads.cu"
#undef main

int main() {
    threadsMain();
    if (refusedCalls < kThreads * kHandlesPerThread * kStreamsPerHandle) {
        std::printf("FAILED: only %d calls ran out of memory\n", refusedCalls.load());
    }
}
