// What the bridge's memory must know of streams that are being captured into HIP graphs.
#pragma once

#include <memory>
#include <optional>

#include "guard.h"

namespace hipify_dnn {

struct Capture {
    unsigned long long id;
    hipGraph_t graph;
};

std::optional<Capture> captureOf(hipStream_t stream);

// Expires when the graph, its clones and its executables have all been destroyed.
std::weak_ptr<void> watchLifetime(hipGraph_t graph);

// While it lives, this thread may allocate and free without spoiling any thread's capture.
class RelaxedCapture {
  public:
    RelaxedCapture() { (void)hipThreadExchangeStreamCaptureMode(&mode_); }
    RelaxedCapture(const RelaxedCapture&) = delete;
    ~RelaxedCapture() { (void)hipThreadExchangeStreamCaptureMode(&mode_); }

  private:
    hipStreamCaptureMode mode_ = hipStreamCaptureModeRelaxed;
};

}  // namespace hipify_dnn
