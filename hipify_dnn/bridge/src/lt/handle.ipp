#include "handle.h"

#include <map>
#include <mutex>

#include "../core/capture.h"

// Scratch memory and rocBLAS's handle belong to a MIOpen handle, so this holds one for each device.
struct hipifyDnnLtContext {
    struct Destroy {
        void operator()(miopenHandle_t handle) const { hipifyDnnDestroy(handle); }
    };

    miopenHandle_t forCurrentDevice() {
        int device = 0;
        hipify_dnn::check(hipGetDevice(&device));
        auto& held = handles[device];
        if (!held) {
            const hipify_dnn::RelaxedCapture relaxed;
            miopenHandle_t created = nullptr;
            hipify_dnn::check(miopenCreateWithStream(&created, nullptr));
            held.reset(created);
        }
        return held.get();
    }

    std::mutex mutex;
    std::map<int, std::unique_ptr<miopenHandle, Destroy>> handles;
};

namespace hipify_dnn::lt {
namespace {

struct Contexts {
    std::mutex mutex;
    std::map<hipifyDnnLtHandle_t, std::unique_ptr<hipifyDnnLtContext>> created;
    hipifyDnnLtContext forBlasHandles;
};

// Never destroyed: programs destroy handles from static destructors, and HIP may be gone by exit.
Contexts& contexts() {
    static Contexts& instance = *new Contexts;
    return instance;
}

hipifyDnnLtContext& contextOf(hipifyDnnLtHandle_t handle) {
    const std::lock_guard<std::mutex> lock(contexts().mutex);
    return contexts().created.count(handle) ? *handle : contexts().forBlasHandles;
}

struct StatusTexts {
    hipblasStatus_t status;
    const char *name, *description;
};

constexpr StatusTexts kStatusTexts[] = {
    {HIPBLAS_STATUS_SUCCESS, "HIPBLAS_STATUS_SUCCESS", "success"},
    {HIPBLAS_STATUS_NOT_INITIALIZED, "HIPBLAS_STATUS_NOT_INITIALIZED", "there is no handle"},
    {HIPBLAS_STATUS_ALLOC_FAILED, "HIPBLAS_STATUS_ALLOC_FAILED", "out of memory"},
    {HIPBLAS_STATUS_INVALID_VALUE, "HIPBLAS_STATUS_INVALID_VALUE", "an argument is invalid"},
    {HIPBLAS_STATUS_NOT_SUPPORTED, "HIPBLAS_STATUS_NOT_SUPPORTED", "the operation is not supported"},
    {HIPBLAS_STATUS_EXECUTION_FAILED, "HIPBLAS_STATUS_EXECUTION_FAILED", "the operation failed to run"}};

StatusTexts textsOf(hipblasStatus_t status) {
    for (const StatusTexts& texts : kStatusTexts) {
        if (texts.status == status) return texts;
    }
    return {status, "HIPBLAS_STATUS_UNKNOWN", "a status that only hipBLAS returns"};
}

}  // namespace

hipblasStatus_t toBlas(miopenStatus_t status) {
    switch (status) {
        case miopenStatusSuccess:
            return HIPBLAS_STATUS_SUCCESS;
        case miopenStatusNotInitialized:
            return HIPBLAS_STATUS_NOT_INITIALIZED;
        case miopenStatusAllocFailed:
            return HIPBLAS_STATUS_ALLOC_FAILED;
        case miopenStatusBadParm:
            return HIPBLAS_STATUS_INVALID_VALUE;
        case miopenStatusNotImplemented:
            return HIPBLAS_STATUS_NOT_SUPPORTED;
        default:
            return HIPBLAS_STATUS_EXECUTION_FAILED;
    }
}

void requireHandle(hipifyDnnLtHandle_t handle) {
    if (!handle) fail(miopenStatusNotInitialized, "the handle is null");
}

void onStream(hipifyDnnLtHandle_t handle, hipStream_t stream, const std::function<void(Call&)>& body) {
    requireHandle(handle);
    hipifyDnnLtContext& context = contextOf(handle);
    // Threads may share a handle, each with a stream of its own.
    const std::lock_guard<std::mutex> lock(context.mutex);
    const miopenHandle_t miopen = context.forCurrentDevice();
    hipStream_t last = nullptr;
    check(miopenGetStream(miopen, &last));
    if (last != stream) check(miopenSetStream(miopen, stream));
    Call call(miopen);
    body(call);
}

}  // namespace hipify_dnn::lt

using namespace hipify_dnn;
using namespace hipify_dnn::lt;

hipblasStatus_t hipifyDnnLtCreate(hipifyDnnLtHandle_t* handle) {
    return guardedBlas(__func__, [&] {
        notNull(handle, "the address for the handle");
        auto context = std::make_unique<hipifyDnnLtContext>();
        context->forCurrentDevice();
        *handle = context.get();
        const std::lock_guard<std::mutex> lock(contexts().mutex);
        contexts().created.emplace(*handle, std::move(context));
    });
}

hipblasStatus_t hipifyDnnLtDestroy(hipifyDnnLtHandle_t handle) {
    return guardedBlas(__func__, [&] {
        std::unique_lock<std::mutex> lock(contexts().mutex);
        const auto destroyed = contexts().created.extract(handle);
        lock.unlock();  // Freeing its memory waits for the device, and other handles need not.
    });
}

const char* hipifyDnnLtGetStatusName(hipblasStatus_t status) { return textsOf(status).name; }

const char* hipifyDnnLtGetStatusString(hipblasStatus_t status) { return textsOf(status).description; }

// What CUBLAS_VERSION and CUDART_VERSION become.
size_t hipifyDnnLtGetVersion() { return 120001; }

size_t hipifyDnnLtGetCudartVersion() { return 12000; }
