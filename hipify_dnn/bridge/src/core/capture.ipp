#include "capture.h"

namespace hipify_dnn {

std::optional<Capture> captureOf(hipStream_t stream) {
    // The null stream is never captured, and asking about it fails while another stream is.
    if (!stream) return std::nullopt;
    hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
    Capture capture{};
    check(hipStreamGetCaptureInfo_v2(stream, &status, &capture.id, &capture.graph));
    return status == hipStreamCaptureStatusActive ? std::optional(capture) : std::nullopt;
}

std::weak_ptr<void> watchLifetime(hipGraph_t graph) {
    using Token = std::shared_ptr<void>;
    auto token = std::make_unique<Token>(std::make_shared<char>());
    const hipHostFn_t drop = [](void* held) { delete static_cast<Token*>(held); };
    hipUserObject_t object = nullptr;
    check(hipUserObjectCreate(&object, token.get(), drop, 1, hipUserObjectNoDestructorSync));
    const std::weak_ptr<void> lifetime = *token.release();
    check(hipGraphRetainUserObject(graph, object, 1, hipGraphUserObjectMove));
    return lifetime;
}

}  // namespace hipify_dnn
