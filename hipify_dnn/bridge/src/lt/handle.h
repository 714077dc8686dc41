// The boundary of cuBLASLt's calls: their statuses, and the handle through which they compute.
#pragma once

#include <functional>

#include "../core/call.h"
#include "hipify_dnn_lt.h"

namespace hipify_dnn::lt {

hipblasStatus_t toBlas(miopenStatus_t status);

// return guardedBlas(__func__, [&] { ... });
template <class Body>
hipblasStatus_t guardedBlas(const char* name, Body body) noexcept {
    return toBlas(guarded(name, body));
}

void requireHandle(hipifyDnnLtHandle_t handle);

// Runs the body on this stream of the current device. The handle may be one of hipBLAS.
void onStream(hipifyDnnLtHandle_t handle, hipStream_t stream, const std::function<void(Call&)>& body);

}  // namespace hipify_dnn::lt
