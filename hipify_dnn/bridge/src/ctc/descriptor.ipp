// The CTC loss descriptor's setters and getters.
#include "loss.h"

using namespace hipify_dnn;
using namespace hipify_dnn::ctc;

// MIOpen's descriptor holds the data type and the normalization mode.
struct hipifyDnnCTCLossStruct {
    hipifyDnnCTCLossStruct() { check(miopenSetCTCLossDescriptor(miopen, miopenFloat, kBlank, false)); }

    Owned<miopenCTCLossDescriptor_t, miopenCreateCTCLossDescriptor, miopenDestroyCTCLossDescriptor> miopen;
    hipifyDnnCTCGradMode_t gradientMode = HIPIFY_DNN_CTC_ZERO_OOB_GRADIENTS;
    int maxLabelLength = 0;
};

Settings ctc::settingsOf(hipifyDnnCTCLossDescriptor_t descriptor) {
    Settings settings{notNull(descriptor, "the CTC loss descriptor")->miopen};
    int blank = 0;
    check(miopenGetCTCLossDescriptor(settings.miopen, &settings.type, &blank, &settings.appliesSoftmax));
    settings.clearsGradients = descriptor->gradientMode == HIPIFY_DNN_CTC_ZERO_OOB_GRADIENTS;
    return settings;
}

namespace {

// The older calls give the gradient mode as a NaN option with the same numbers.
template <class GradientMode>
miopenStatus_t set(const char* name, hipifyDnnCTCLossDescriptor_t descriptor, hipifyDnnDataType_t type,
                   hipifyDnnLossNormalizationMode_t normalization, GradientMode gradientMode,
                   int maxLabelLength = 0) {
    return guarded(name, [&] {
        notNull(descriptor, "the CTC loss descriptor");
        requireSupported(type == HIPIFY_DNN_DATA_FLOAT || type == HIPIFY_DNN_DATA_DOUBLE,
                         "the compute type must be float or double");
        requireMember(normalization, HIPIFY_DNN_LOSS_NORMALIZATION_SOFTMAX, "the normalization mode");
        requireMember(gradientMode, GradientMode(HIPIFY_DNN_CTC_SKIP_OOB_GRADIENTS), "the gradient mode");
        check(miopenSetCTCLossDescriptor(descriptor->miopen, toMiopen(type), kBlank,
                                         normalization == HIPIFY_DNN_LOSS_NORMALIZATION_SOFTMAX));
        descriptor->gradientMode = hipifyDnnCTCGradMode_t(gradientMode);
        descriptor->maxLabelLength = maxLabelLength;
    });
}

template <class GradientMode = hipifyDnnCTCGradMode_t>
miopenStatus_t get(const char* name, hipifyDnnCTCLossDescriptor_t descriptor, hipifyDnnDataType_t* type,
                   hipifyDnnLossNormalizationMode_t* normalization = nullptr,
                   GradientMode* gradientMode = nullptr, int* maxLabelLength = nullptr) {
    return guarded(name, [&] {
        const Settings settings = settingsOf(descriptor);
        setIfAsked(type, fromMiopen(settings.type));
        setIfAsked(normalization, settings.appliesSoftmax ? HIPIFY_DNN_LOSS_NORMALIZATION_SOFTMAX
                                                          : HIPIFY_DNN_LOSS_NORMALIZATION_NONE);
        setIfAsked(gradientMode, descriptor->gradientMode);
        setIfAsked(maxLabelLength, descriptor->maxLabelLength);
    });
}

}  // namespace

miopenStatus_t hipifyDnnCreateCTCLossDescriptor(hipifyDnnCTCLossDescriptor_t* ctcLossDesc) {
    return createDescriptor(__func__, ctcLossDesc);
}

miopenStatus_t hipifyDnnDestroyCTCLossDescriptor(hipifyDnnCTCLossDescriptor_t ctcLossDesc) {
    return destroyDescriptor(__func__, ctcLossDesc);
}

miopenStatus_t hipifyDnnSetCTCLossDescriptor(hipifyDnnCTCLossDescriptor_t ctcLossDesc,
                                             hipifyDnnDataType_t compType) {
    return set(__func__, ctcLossDesc, compType, HIPIFY_DNN_LOSS_NORMALIZATION_NONE,
               HIPIFY_DNN_NOT_PROPAGATE_NAN);
}

miopenStatus_t hipifyDnnSetCTCLossDescriptorEx(hipifyDnnCTCLossDescriptor_t ctcLossDesc,
                                               hipifyDnnDataType_t compType,
                                               hipifyDnnLossNormalizationMode_t normMode,
                                               hipifyDnnNanPropagation_t gradMode) {
    return set(__func__, ctcLossDesc, compType, normMode, gradMode);
}

miopenStatus_t hipifyDnnSetCTCLossDescriptor_v8(hipifyDnnCTCLossDescriptor_t ctcLossDesc,
                                                hipifyDnnDataType_t compType,
                                                hipifyDnnLossNormalizationMode_t normMode,
                                                hipifyDnnNanPropagation_t gradMode, int maxLabelLength) {
    return set(__func__, ctcLossDesc, compType, normMode, gradMode, maxLabelLength);
}

miopenStatus_t hipifyDnnSetCTCLossDescriptor_v9(hipifyDnnCTCLossDescriptor_t ctcLossDesc,
                                                hipifyDnnDataType_t compType,
                                                hipifyDnnLossNormalizationMode_t normMode,
                                                hipifyDnnCTCGradMode_t ctcGradMode, int maxLabelLength) {
    return set(__func__, ctcLossDesc, compType, normMode, ctcGradMode, maxLabelLength);
}

miopenStatus_t hipifyDnnGetCTCLossDescriptor(hipifyDnnCTCLossDescriptor_t ctcLossDesc,
                                             hipifyDnnDataType_t* compType) {
    return get(__func__, ctcLossDesc, compType);
}

miopenStatus_t hipifyDnnGetCTCLossDescriptorEx(hipifyDnnCTCLossDescriptor_t ctcLossDesc,
                                               hipifyDnnDataType_t* compType,
                                               hipifyDnnLossNormalizationMode_t* normMode,
                                               hipifyDnnNanPropagation_t* gradMode) {
    return get(__func__, ctcLossDesc, compType, normMode, gradMode);
}

miopenStatus_t hipifyDnnGetCTCLossDescriptor_v8(hipifyDnnCTCLossDescriptor_t ctcLossDesc,
                                                hipifyDnnDataType_t* compType,
                                                hipifyDnnLossNormalizationMode_t* normMode,
                                                hipifyDnnNanPropagation_t* gradMode, int* maxLabelLength) {
    return get(__func__, ctcLossDesc, compType, normMode, gradMode, maxLabelLength);
}

miopenStatus_t hipifyDnnGetCTCLossDescriptor_v9(hipifyDnnCTCLossDescriptor_t ctcLossDesc,
                                                hipifyDnnDataType_t* compType,
                                                hipifyDnnLossNormalizationMode_t* normMode,
                                                hipifyDnnCTCGradMode_t* ctcGradMode, int* maxLabelLength) {
    return get(__func__, ctcLossDesc, compType, normMode, ctcGradMode, maxLabelLength);
}
