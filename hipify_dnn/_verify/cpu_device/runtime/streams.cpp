// Streams, events and profiler ranges. All work is finished when the call that starts it returns.
#include <chrono>

#include "runtime.h"

using namespace cpu_device;
using Clock = std::chrono::steady_clock;

struct ihipStream_t {};

struct ihipEvent_t {
    Clock::time_point recorded;
};

hipError_t hipDeviceSynchronize() {
    if (anyStreamIsCaptured()) return raise(hipErrorStreamCaptureUnsupported);
    count(&CpuDeviceCounts::synchronisations);
    return hipSuccess;
}

hipError_t hipStreamCreate(hipStream_t* stream) { return answer(stream, new ihipStream_t); }
hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned) { return hipStreamCreate(stream); }
hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned, int) { return hipStreamCreate(stream); }
hipError_t hipStreamQuery(hipStream_t) { return hipSuccess; }
hipError_t hipStreamSynchronize(hipStream_t) { return hipDeviceSynchronize(); }
hipError_t hipStreamWaitEvent(hipStream_t, hipEvent_t, unsigned) { return hipSuccess; }

hipError_t hipStreamDestroy(hipStream_t stream) {
    delete stream;
    return hipSuccess;
}

hipError_t hipDeviceGetStreamPriorityRange(int* least, int* greatest) {
    if (least) *least = 0;
    if (greatest) *greatest = 0;
    return hipSuccess;
}

hipError_t hipLaunchHostFunc(hipStream_t, hipHostFn_t function, void* data) {
    function(data);
    return hipSuccess;
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data, unsigned) {
    callback(stream, hipSuccess, data);
    return hipSuccess;
}

hipError_t hipEventCreate(hipEvent_t* event) { return answer(event, new ihipEvent_t); }
hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned) { return hipEventCreate(event); }
hipError_t hipEventQuery(hipEvent_t) { return hipSuccess; }
hipError_t hipEventSynchronize(hipEvent_t) { return hipDeviceSynchronize(); }

hipError_t hipEventRecord(hipEvent_t event, hipStream_t) {
    if (!event) return raise(hipErrorInvalidHandle);
    event->recorded = Clock::now();
    return hipSuccess;
}

hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop) {
    if (!start || !stop) return raise(hipErrorInvalidHandle);
    const std::chrono::duration<float, std::milli> elapsed = stop->recorded - start->recorded;
    return answer(milliseconds, elapsed.count());
}

hipError_t hipEventDestroy(hipEvent_t event) {
    delete event;
    return hipSuccess;
}

extern "C" int roctxRangePushA(const char*) { return 0; }
extern "C" int roctxRangePop() { return 0; }
