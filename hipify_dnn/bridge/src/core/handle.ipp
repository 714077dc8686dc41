// The handle, its stream and statuses.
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
