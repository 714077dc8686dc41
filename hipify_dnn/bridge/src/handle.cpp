// The handle, its stream, statuses and versions.
#include <miopen/version.h>

#include "call.h"

using namespace hipify_dnn;

miopenStatus_t hipifyDnnCreate(miopenHandle_t* handle) {
    return guarded(__func__, [&] { check(miopenCreate(notNull(handle, "the address for the handle"))); });
}

miopenStatus_t hipifyDnnDestroy(miopenHandle_t handle) {
    return guarded(__func__, [&] {
        if (!handle) return;
        dropHandleState(handle);
        check(miopenDestroy(handle));
    });
}

miopenStatus_t hipifyDnnSetStream(miopenHandle_t handle, hipStream_t streamId) {
    return guarded(__func__, [&] { check(miopenSetStream(notNull(handle, "the handle"), streamId)); });
}

miopenStatus_t hipifyDnnGetStream(miopenHandle_t handle, hipStream_t* streamId) {
    return guarded(__func__, handle, [&](Call& call) { *notNull(streamId, "streamId") = call.stream; });
}

const char* hipifyDnnGetErrorString(miopenStatus_t status) { return miopenGetErrorString(status); }

// Only cuDNN's persistent batch norm raises such errors, on overflow. MIOpen has no such mode to overflow.
miopenStatus_t hipifyDnnQueryRuntimeError(miopenHandle_t handle, miopenStatus_t* rstatus,
                                          hipifyDnnErrQueryMode_t mode, hipifyDnnRuntimeTag_t*) {
    return guarded(__func__, handle, [&](Call& call) {
        *notNull(rstatus, "rstatus") = miopenStatusSuccess;
        requireMember(mode, HIPIFY_DNN_ERRQUERY_BLOCKING, "the query mode");
        if (mode == HIPIFY_DNN_ERRQUERY_BLOCKING) check(hipStreamSynchronize(call.stream));
    });
}

size_t hipifyDnnGetVersion() { return HIPIFY_DNN_VERSION; }

size_t hipifyDnnGetMaxDeviceVersion() { return HIPIFY_DNN_MAX_DEVICE_VERSION; }

// Programs compare this with the runtime's version, which after translation is HIP's.
size_t hipifyDnnGetCudartVersion() {
    int version = 0;
    return hipRuntimeGetVersion(&version) == hipSuccess ? version : 0;
}

miopenStatus_t hipifyDnnGetProperty(hipLibraryPropertyType type, int* value) {
    return guarded(__func__, [&] {
        const int parts[] = {HIPIFY_DNN_MAJOR, HIPIFY_DNN_MINOR, HIPIFY_DNN_PATCHLEVEL};
        if (type < HIP_LIBRARY_MAJOR_VERSION || type > HIP_LIBRARY_PATCH_LEVEL) {
            fail(miopenStatusInvalidValue, "the property is not one of cuDNN's");
        }
        *notNull(value, "value") = parts[type];
    });
}

// cuDNN compares the versions of its parts. Here the parts are the bridge and the MIOpen that was loaded.
static miopenStatus_t checkMiopenVersion(const char* name) {
    return guarded(name, [] {
        size_t major = 0, minor = 0, patch = 0;
        check(miopenGetVersion(&major, &minor, &patch));
        if (major == MIOPEN_VERSION_MAJOR && minor >= MIOPEN_VERSION_MINOR) return;
        fail(miopenStatusVersionMismatch,
             "the MIOpen that was loaded does not suit the one this was built for");
    });
}

miopenStatus_t hipifyDnnGraphVersionCheck() { return checkMiopenVersion(__func__); }
miopenStatus_t hipifyDnnOpsVersionCheck() { return checkMiopenVersion(__func__); }
miopenStatus_t hipifyDnnAdvVersionCheck() { return checkMiopenVersion(__func__); }
miopenStatus_t hipifyDnnCnnVersionCheck() { return checkMiopenVersion(__func__); }
miopenStatus_t hipifyDnnOpsInferVersionCheck() { return checkMiopenVersion(__func__); }
miopenStatus_t hipifyDnnOpsTrainVersionCheck() { return checkMiopenVersion(__func__); }
miopenStatus_t hipifyDnnAdvInferVersionCheck() { return checkMiopenVersion(__func__); }
miopenStatus_t hipifyDnnAdvTrainVersionCheck() { return checkMiopenVersion(__func__); }
miopenStatus_t hipifyDnnCnnInferVersionCheck() { return checkMiopenVersion(__func__); }
miopenStatus_t hipifyDnnCnnTrainVersionCheck() { return checkMiopenVersion(__func__); }
