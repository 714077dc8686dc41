/* What the translated headers of NVIDIA's cudnn_frontend call in place of CUDA.
 * Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_FRONTEND_H
#define HIPIFY_DNN_FRONTEND_H

#include <hip/hiprtc.h>

#include "hipify_dnn_cuda.h"

/* The frontend refuses graphs by NVIDIA's compute capability, which means nothing to the bridge. At 9.0 it
 * passes on the most, and asks for no particular engine. */
enum { hipifyDnnFrontendMajor = 9, hipifyDnnFrontendMinor = 0 };

inline hipError_t hipifyDnnFrontendDeviceProperties(hipDeviceProp_t* properties, int device) {
    const hipError_t status = hipGetDeviceProperties(properties, device);
    if (status != hipSuccess) return status;
    properties->major = hipifyDnnFrontendMajor;
    properties->minor = hipifyDnnFrontendMinor;
    return status;
}

inline hipError_t hipifyDnnFrontendDeviceAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
    const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
    if (status != hipSuccess) return status;
    if (attribute == hipDeviceAttributeComputeCapabilityMajor) *value = hipifyDnnFrontendMajor;
    if (attribute == hipDeviceAttributeComputeCapabilityMinor) *value = hipifyDnnFrontendMinor;
    return status;
}

/* Its open-source engines compile kernels for NVIDIA's GPUs at run time. Their calls fail, and their handles
 * and constants are null. */
typedef void* hipifyDnnAbsent;

template <class... Arguments>
hipError_t hipifyDnnRefuseKernel(const Arguments&...) {
    return hipErrorNotSupported;
}

template <class... Arguments>
hiprtcResult hipifyDnnRefuseCompiling(const Arguments&...) {
    return HIPRTC_ERROR_COMPILATION;
}

inline const char* hipifyDnnWhyNoCompiler(hiprtcResult) {
    return "the frontend's own kernels are written for NVIDIA's GPUs";
}

#endif
