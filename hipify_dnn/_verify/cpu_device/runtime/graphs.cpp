// As much of stream capture as tests of memory need. Captured work is dropped: no graph can be launched.
#include <map>
#include <utility>
#include <vector>

#include "runtime.h"

using namespace cpu_device;

struct hipUserObject {
    hipHostFn_t destroy;
    void* data;
    unsigned references;
};

struct ihipGraph {
    unsigned long long captureId;
    hipStreamCaptureMode mode;
    std::vector<hipUserObject_t> objects;
};

namespace {

thread_local hipStreamCaptureMode threadMode = hipStreamCaptureModeGlobal;

// Never destroyed, since static destructors may still free memory.
std::map<hipStream_t, hipGraph_t>& captures() {
    static auto& instance = *new std::map<hipStream_t, hipGraph_t>;
    return instance;
}

}  // namespace

bool cpu_device::isCaptured(hipStream_t stream) {
    const DeviceLock lock;
    return captures().count(stream);
}

bool cpu_device::anyStreamIsCaptured() {
    const DeviceLock lock;
    return !captures().empty();
}

bool cpu_device::captureForbidsAllocation() {
    if (threadMode == hipStreamCaptureModeRelaxed) return false;
    const DeviceLock lock;
    for (const auto& [stream, graph] : captures()) {
        if (graph->mode != hipStreamCaptureModeRelaxed) return true;
    }
    return false;
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
    std::swap(*mode, threadMode);
    return hipSuccess;
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
    static unsigned long long lastId = 0;
    const DeviceLock lock;
    if (!stream) return raise(hipErrorStreamCaptureUnsupported);
    captures()[stream] = new ihipGraph{++lastId, mode, {}};
    return hipSuccess;
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph) {
    const DeviceLock lock;
    const auto capture = captures().extract(stream);
    return capture ? answer(graph, capture.mapped()) : raise(hipErrorIllegalState);
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* status,
                                      unsigned long long* id, hipGraph_t* graph, const hipGraphNode_t**,
                                      size_t*) {
    const DeviceLock lock;
    if (!stream && !captures().empty()) return raise(hipErrorStreamCaptureImplicit);
    const auto capture = captures().find(stream);
    if (capture == captures().end()) return answer(status, hipStreamCaptureStatusNone);
    if (id) *id = capture->second->captureId;
    if (graph) *graph = capture->second;
    return answer(status, hipStreamCaptureStatusActive);
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status) {
    return hipStreamGetCaptureInfo_v2(stream, status);
}

hipError_t hipUserObjectCreate(hipUserObject_t* object, void* data, hipHostFn_t destroy, unsigned references,
                               unsigned) {
    return answer(object, new hipUserObject{destroy, data, references});
}

hipError_t hipUserObjectRelease(hipUserObject_t object, unsigned count) {
    {
        const DeviceLock lock;
        if (object->references -= count) return hipSuccess;
    }
    object->destroy(object->data);
    delete object;
    return hipSuccess;
}

hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count,
                                    unsigned flags) {
    const DeviceLock lock;
    if (flags != hipGraphUserObjectMove) object->references += count;
    graph->objects.insert(graph->objects.end(), count, object);
    return hipSuccess;
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
    for (const hipUserObject_t object : graph->objects) static_cast<void>(hipUserObjectRelease(object, 1));
    delete graph;
    return hipSuccess;
}
