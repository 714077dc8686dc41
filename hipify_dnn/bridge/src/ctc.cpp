// The CTC loss descriptor, and the entry points with their checks.
#include "ctc.h"

#include <algorithm>

using namespace hipify_dnn;
using namespace hipify_dnn::ctc;

// MIOpen's descriptor holds the data type and the normalization mode.
struct hipifyDnnCTCLossStruct {
    hipifyDnnCTCLossStruct() { check(miopenSetCTCLossDescriptor(miopen, miopenFloat, kBlank, false)); }

    Owned<miopenCTCLossDescriptor_t, miopenCreateCTCLossDescriptor, miopenDestroyCTCLossDescriptor> miopen;
    hipifyDnnCTCGradMode_t gradientMode = HIPIFY_DNN_CTC_ZERO_OOB_GRADIENTS;
    int maxLabelLength = 0;
};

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

struct MiopenSettings {
    explicit MiopenSettings(hipifyDnnCTCLossDescriptor_t descriptor) {
        int blank = 0;
        check(miopenGetCTCLossDescriptor(notNull(descriptor, "the CTC loss descriptor")->miopen, &type,
                                         &blank, &appliesSoftmax));
    }

    miopenDataType_t type;
    bool appliesSoftmax;
};

template <class GradientMode = hipifyDnnCTCGradMode_t>
miopenStatus_t get(const char* name, hipifyDnnCTCLossDescriptor_t descriptor, hipifyDnnDataType_t* type,
                   hipifyDnnLossNormalizationMode_t* normalization = nullptr,
                   GradientMode* gradientMode = nullptr, int* maxLabelLength = nullptr) {
    return guarded(name, [&] {
        const MiopenSettings settings(descriptor);
        setIfAsked(type, fromMiopen(settings.type));
        setIfAsked(normalization, settings.appliesSoftmax ? HIPIFY_DNN_LOSS_NORMALIZATION_SOFTMAX
                                                          : HIPIFY_DNN_LOSS_NORMALIZATION_NONE);
        setIfAsked(gradientMode, descriptor->gradientMode);
        setIfAsked(maxLabelLength, descriptor->maxLabelLength);
    });
}

// A call's arguments other than its labels and its memory.
struct Request {
    Request(hipifyDnnCTCLossDescriptor_t descriptor, hipifyDnnCTCLossAlgo_t algo,
            miopenTensorDescriptor_t probsDesc, miopenTensorDescriptor_t gradientsDesc)
        : settings(descriptor),
          descriptor(descriptor),
          input(shapeOf(probsDesc, "probs")),
          hasGradients(gradientsDesc) {
        requireSupported(unsigned(algo) <= HIPIFY_DNN_CTC_LOSS_ALGO_NON_DETERMINISTIC,
                         "the algorithm is unknown");
        require(input.rank == 3, "probs must have three dimensions: time, batch and class");
        requireSupported(input.type == settings.type, "probs must have the descriptor's data type");
        requireSupported(input.strides[2] == 1 || input.dims[2] == 1, "the classes must have a stride of 1");
        if (!gradientsDesc) return;
        const TensorView gradients = shapeOf(gradientsDesc, "gradients");
        require(gradients.sameDims(input), "probs and gradients differ in shape");
        requireSupported(gradients.type == input.type, "probs and gradients differ in data type");
        requireSupported(
            gradients.bytes() >= input.bytes(),
            "as in cuDNN, gradients are written with the strides of probs, which would overrun them");
    }

    size_t batch() const { return size_t(input.dims[1]); }

    std::vector<Sample> samples(const int* labels, const int* labelLengths, const int* inputLengths) const {
        require(labelLengths && inputLengths, "an array of lengths is null");
        std::vector<Sample> all(batch());
        for (Sample& sample : all) {
            const int length = *labelLengths++;
            sample.inputLength = *inputLengths++;
            require(sample.inputLength >= 0 && sample.inputLength <= input.dims[0],
                    "an input length is negative or exceeds the time axis");
            require(length >= 0, "a label's length is negative");
            require(labels || length == 0, "the labels are null");
            sample.label = {labels, labels + length};
            labels += length;
            for (int symbol : sample.label)
                require(symbol >= 0 && symbol < input.dims[2], "a label holds a number that is no class");
        }
        return all;
    }

    void run(Call& call, const std::vector<Sample>& all, int64_t stepsToClear, const void* probs, void* costs,
             void* gradients) const {
        const bool clears = descriptor->gradientMode == HIPIFY_DNN_CTC_ZERO_OOB_GRADIENTS;
        compute(call, {descriptor->miopen, settings.appliesSoftmax, clears ? stepsToClear : 0}, all,
                input.withData(notNull(probs, "probs")),
                denseView(input.type, {input.dims[1]}, notNull(costs, "costs")),
                input.withData(hasGradients ? gradients : nullptr));
    }

    const MiopenSettings settings;
    const hipifyDnnCTCLossDescriptor_t descriptor;
    const TensorView input;
    const bool hasGradients;
};

std::vector<int> download(Call& call, const int* device, size_t count, const char* name) {
    std::vector<int> values(count);
    if (count == 0) return values;
    check(hipMemcpyAsync(values.data(), notNull(device, name), count * sizeof(int), hipMemcpyDeviceToHost,
                         call.stream));
    check(hipStreamSynchronize(call.stream));
    return values;
}

// The bridge works in its own scratch memory.
void reportWorkspace(miopenHandle_t handle, const Request&, size_t* bytes) {
    notNull(handle, "the handle");
    *notNull(bytes, "sizeInBytes") = 0;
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

miopenStatus_t hipifyDnnGetCTCLossWorkspaceSize(miopenHandle_t handle, miopenTensorDescriptor_t probsDesc,
                                                miopenTensorDescriptor_t gradientsDesc, const int* /*labels*/,
                                                const int* /*labelLengths*/, const int* /*inputLengths*/,
                                                hipifyDnnCTCLossAlgo_t algo,
                                                hipifyDnnCTCLossDescriptor_t ctcLossDesc,
                                                size_t* sizeInBytes) {
    return guarded(__func__, [&] {
        reportWorkspace(handle, {ctcLossDesc, algo, probsDesc, gradientsDesc}, sizeInBytes);
    });
}

miopenStatus_t hipifyDnnGetCTCLossWorkspaceSize_v8(miopenHandle_t handle, hipifyDnnCTCLossAlgo_t algo,
                                                   hipifyDnnCTCLossDescriptor_t ctcLossDesc,
                                                   miopenTensorDescriptor_t probsDesc,
                                                   miopenTensorDescriptor_t gradientsDesc,
                                                   size_t* sizeInBytes) {
    return guarded(__func__, [&] {
        reportWorkspace(handle, {ctcLossDesc, algo, probsDesc, gradientsDesc}, sizeInBytes);
    });
}

miopenStatus_t hipifyDnnCTCLoss(miopenHandle_t handle, miopenTensorDescriptor_t probsDesc, const void* probs,
                                const int* hostLabels, const int* hostLabelLengths,
                                const int* hostInputLengths, void* costs,
                                miopenTensorDescriptor_t gradientsDesc, void* gradients,
                                hipifyDnnCTCLossAlgo_t algo, hipifyDnnCTCLossDescriptor_t ctcLossDesc,
                                void* /*workspace*/, size_t /*workSpaceSizeInBytes*/) {
    return guarded(__func__, handle, [&](Call& call) {
        const Request request(ctcLossDesc, algo, probsDesc, gradientsDesc);
        const std::vector<Sample> samples = request.samples(hostLabels, hostLabelLengths, hostInputLengths);
        const int longestInput = *std::max_element(hostInputLengths, hostInputLengths + request.batch());
        request.run(call, samples, longestInput, probs, costs, gradients);
    });
}

miopenStatus_t hipifyDnnCTCLoss_v8(miopenHandle_t handle, hipifyDnnCTCLossAlgo_t algo,
                                   hipifyDnnCTCLossDescriptor_t ctcLossDesc,
                                   miopenTensorDescriptor_t probsDesc, const void* probs, const int* labels,
                                   const int* labelLengths, const int* inputLengths, void* costs,
                                   miopenTensorDescriptor_t gradientsDesc, void* gradients,
                                   size_t /*workSpaceSizeInBytes*/, void* /*workspace*/) {
    return guarded(__func__, handle, [&](Call& call) {
        const Request request(ctcLossDesc, algo, probsDesc, gradientsDesc);
        slowPath("MIOpen takes labels on the host, so they are copied back");
        const std::vector<int> inputs = download(call, inputLengths, request.batch(), "inputLengths");
        const std::vector<int> lengths = download(call, labelLengths, request.batch(), "labelLengths");
        size_t total = 0;
        for (int length : lengths) {
            require(length >= 0, "a label's length is negative");
            total += length;
        }
        const std::vector<int> symbols = download(call, labels, total, "labels");
        request.run(call, request.samples(symbols.data(), lengths.data(), inputs.data()),
                    request.input.dims[0], probs, costs, gradients);
    });
}
