// The entry points of the CTC loss, and their checks.
#include "loss.h"

using namespace hipify_dnn;
using namespace hipify_dnn::ctc;

namespace {

// A call's arguments other than its labels and its memory.
struct Request {
    Request(hipifyDnnCTCLossDescriptor_t descriptor, hipifyDnnCTCLossAlgo_t algo,
            miopenTensorDescriptor_t probsDesc, miopenTensorDescriptor_t gradientsDesc)
        : settings(settingsOf(descriptor)), input(shapeOf(probsDesc, "probs")), hasGradients(gradientsDesc) {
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

    void run(Call& call, const Batch& batch, int64_t stepsToClear, const void* probs, void* costs,
             void* gradients) const {
        compute(call, {settings, batch, input.withData(notNull(probs, "probs")), notNull(costs, "costs"),
                       hasGradients ? gradients : nullptr, settings.clearsGradients ? stepsToClear : 0});
    }

    const Settings settings;
    const TensorView input;
    const bool hasGradients;
};

// Waits for the stream.
std::vector<int> downloaded(Call& call, const int* device, size_t count, const char* name) {
    std::vector<int> host(count);
    if (count == 0) return host;
    check(hipMemcpyAsync(host.data(), notNull(device, name), count * sizeof(int), hipMemcpyDeviceToHost,
                         call.stream));
    check(hipStreamSynchronize(call.stream));
    return host;
}

// The bridge works in its own scratch memory.
void reportWorkspace(miopenHandle_t handle, const Request&, size_t* bytes) {
    notNull(handle, "the handle");
    *notNull(bytes, "sizeInBytes") = 0;
}

}  // namespace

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
        const Batch batch(request.input, hostLabels, hostLabelLengths, hostInputLengths);
        request.run(call, batch, batch.longestInput, probs, costs, gradients);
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
        slowPath("the labels are checked on the host, so they are copied back");
        const int samples = int(request.input.dims[1]);
        const std::vector<int> steps = downloaded(call, inputLengths, samples, "inputLengths"),
                               lengths = downloaded(call, labelLengths, samples, "labelLengths"),
                               symbols =
                                   downloaded(call, labels, totalLength(lengths.data(), samples), "labels");
        const Batch batch(request.input, symbols.data(), lengths.data(), steps.data());
        request.run(call, batch, request.input.dims[0], probs, costs, gradients);
    });
}
