// The RNN calls that cuDNN 8 introduced. Like cuDNN since 8.9.1, they take the lengths from the descriptors.
#include "pass.h"

using namespace hipify_dnn;
using namespace hipify_dnn::rnn;

namespace {

bool isTraining(hipifyDnnForwardMode_t mode) {
    requireMember(mode, HIPIFY_DNN_FWD_MODE_TRAINING, "the forward mode");
    return mode == HIPIFY_DNN_FWD_MODE_TRAINING;
}

}  // namespace

miopenStatus_t hipifyDnnGetRNNTempSpaceSizes(miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc,
                                             hipifyDnnForwardMode_t fwdMode,
                                             hipifyDnnRNNDataDescriptor_t xDesc, size_t* workSpaceSize,
                                             size_t* reserveSpaceSize) {
    return guarded(__func__, handle, [&](Call& call) {
        const MemorySizes sizes =
            memorySizes(call, rnnDesc, sequencesOf(xDesc, "xDesc"), isTraining(fwdMode));
        setIfAsked(workSpaceSize, sizes.work);
        setIfAsked(reserveSpaceSize, sizes.reserve);
    });
}

miopenStatus_t hipifyDnnRNNForward(miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc,
                                   hipifyDnnForwardMode_t fwdMode, const int32_t* /*devSeqLengths*/,
                                   hipifyDnnRNNDataDescriptor_t xDesc, const void* x,
                                   hipifyDnnRNNDataDescriptor_t yDesc, void* y,
                                   miopenTensorDescriptor_t hDesc, const void* hx, void* hy,
                                   miopenTensorDescriptor_t cDesc, const void* cx, void* cy,
                                   size_t weightSpaceSize, const void* weightSpace, size_t workSpaceSize,
                                   void* workSpace, size_t reserveSpaceSize, void* reserveSpace) {
    return guarded(__func__, handle, [&](Call& call) {
        Spaces spaces = {{weightSpace, weightSpaceSize}, {workSpace, workSpaceSize}, std::nullopt};
        if (isTraining(fwdMode)) spaces.reserve = Space{reserveSpace, reserveSpaceSize};
        compute(call, rnnDesc, sequencesOf(xDesc, "xDesc"), sequencesOf(yDesc, "yDesc"), spaces,
                Forward{x, {hDesc, hx, cDesc, cx}, y, {hDesc, hy, cDesc, cy}});
    });
}

miopenStatus_t hipifyDnnRNNBackwardData_v8(miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc,
                                           const int32_t* /*devSeqLengths*/,
                                           hipifyDnnRNNDataDescriptor_t yDesc, const void* /*y*/,
                                           const void* dy, hipifyDnnRNNDataDescriptor_t xDesc, void* dx,
                                           miopenTensorDescriptor_t hDesc, const void* hx, const void* dhy,
                                           void* dhx, miopenTensorDescriptor_t cDesc, const void* cx,
                                           const void* dcy, void* dcx, size_t weightSpaceSize,
                                           const void* weightSpace, size_t workSpaceSize, void* workSpace,
                                           size_t reserveSpaceSize, void* reserveSpace) {
    return guarded(__func__, handle, [&](Call& call) {
        compute(
            call, rnnDesc, sequencesOf(xDesc, "xDesc"), sequencesOf(yDesc, "yDesc"),
            {{weightSpace, weightSpaceSize},
             {workSpace, workSpaceSize},
             Space{reserveSpace, reserveSpaceSize}},
            BackwardData{dy, {hDesc, hx, cDesc, cx}, {hDesc, dhy, cDesc, dcy}, dx, {hDesc, dhx, cDesc, dcx}});
    });
}

miopenStatus_t hipifyDnnRNNBackwardWeights_v8(miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc,
                                              hipifyDnnWgradMode_t addGrad, const int32_t* /*devSeqLengths*/,
                                              hipifyDnnRNNDataDescriptor_t xDesc, const void* x,
                                              miopenTensorDescriptor_t hDesc, const void* hx,
                                              hipifyDnnRNNDataDescriptor_t yDesc, const void* /*y*/,
                                              size_t weightSpaceSize, void* dweightSpace,
                                              size_t workSpaceSize, void* workSpace, size_t reserveSpaceSize,
                                              void* reserveSpace) {
    return guarded(__func__, handle, [&](Call& call) {
        requireMember(addGrad, HIPIFY_DNN_WGRAD_MODE_SET, "the gradient mode");
        requireSupported(addGrad == HIPIFY_DNN_WGRAD_MODE_ADD,
                         "as in cuDNN, weight gradients can only be added");
        compute(call, rnnDesc, sequencesOf(xDesc, "xDesc"), sequencesOf(yDesc, "yDesc"),
                {{dweightSpace, weightSpaceSize},
                 {workSpace, workSpaceSize},
                 Space{reserveSpace, reserveSpaceSize}},
                BackwardWeights{x, hDesc, hx});
    });
}
