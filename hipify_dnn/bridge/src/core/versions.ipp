// The versions that the bridge reports, and the checks of them.
#include <miopen/version.h>

#include "guard.h"
#include "hipify_dnn_cuda.h"

using namespace hipify_dnn;

size_t hipifyDnnGetVersion() { return HIPIFY_DNN_VERSION; }

size_t hipifyDnnGetMaxDeviceVersion() { return HIPIFY_DNN_MAX_DEVICE_VERSION; }

// Programs compare this with CUDART_VERSION, which keeps CUDA's numbering after translation.
size_t hipifyDnnGetCudartVersion() { return HIPIFY_DNN_CUDA_VERSION; }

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
