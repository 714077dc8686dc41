#include "guard.h"

#include <new>
#include <stdexcept>

#include "messages.h"

namespace hipify_dnn {
namespace {

struct Failure : std::runtime_error {
    Failure(miopenStatus_t status, const std::string& reason) : runtime_error(reason), status(status) {}
    miopenStatus_t status;
};

thread_local const char* runningFunction = nullptr;
thread_local int slowPathMutes = 0;

miopenStatus_t statusOf(hipError_t error) {
    return error == hipErrorOutOfMemory ? miopenStatusAllocFailed : miopenStatusUnknownError;
}

miopenStatus_t normalized(miopenStatus_t status) {
    switch (status) {
        case miopenStatusInvalidValue:
            return miopenStatusBadParm;
        case miopenStatusUnsupportedOp:
            return miopenStatusNotImplemented;
        case miopenStatusUnknownError: {
            // MIOpen says this both of a HIP call that failed and of a problem that it cannot solve.
            const hipError_t error = hipPeekAtLastError();
            return error == hipSuccess ? miopenStatusNotImplemented : statusOf(error);
        }
        default:
            return status;
    }
}

}  // namespace

void fail(miopenStatus_t status, const std::string& reason) { throw Failure(status, reason); }

void badParam(const std::string& reason) { fail(miopenStatusBadParm, reason); }

void notSupported(const std::string& reason) { fail(miopenStatusNotImplemented, reason); }

void nullArgument(const char* name) { badParam(std::string(name) + " is null"); }

void failWith(miopenStatus_t status) {
    fail(normalized(status), std::string("MIOpen returned ") + miopenGetErrorString(status));
}

void failWith(hipError_t error) {
    fail(statusOf(error), std::string("HIP returned ") + hipGetErrorName(error));
}

void slowPath(const char* reason) {
    if (slowPathMutes == 0) reportSlowPath(runningFunction, reason);
}

MutedSlowPaths::MutedSlowPaths() { ++slowPathMutes; }

MutedSlowPaths::~MutedSlowPaths() { --slowPathMutes; }

const char* runningEntryPoint() { return runningFunction; }

EntryPoint::EntryPoint(const char* name) noexcept : outermost_(!runningFunction) {
    if (!outermost_) return;
    runningFunction = name;
    reportEntry(name);
}

EntryPoint::~EntryPoint() {
    if (outermost_) runningFunction = nullptr;
}

miopenStatus_t EntryPoint::reportCurrentException() const noexcept {
    try {
        throw;
    } catch (const Failure& failure) {
        reportFailure(runningFunction, failure.what());
        return failure.status;
    } catch (const std::bad_alloc&) {
        reportFailure(runningFunction, "out of host memory");
        return miopenStatusAllocFailed;
    } catch (const std::exception& error) {
        reportFailure(runningFunction, error.what());
    } catch (...) {
        reportFailure(runningFunction, "an unknown exception was thrown");
    }
    return miopenStatusInternalError;
}

}  // namespace hipify_dnn
