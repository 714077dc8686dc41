// The activation calls and their descriptor.
#include "../core/operand_checks.h"
#include "operation.h"

using namespace hipify_dnn;

namespace {

const Activation& runnable(hipifyDnnActivationDescriptor_t descriptor) {
    const Activation& activation = *notNull(descriptor, "activationDesc");
    require(activation.mode != HIPIFY_DNN_ACTIVATION_IDENTITY, "the identity is only for fused calls");
    return activation;
}

}  // namespace

miopenStatus_t hipifyDnnCreateActivationDescriptor(hipifyDnnActivationDescriptor_t* activationDesc) {
    return createDescriptor(__func__, activationDesc);
}

miopenStatus_t hipifyDnnDestroyActivationDescriptor(hipifyDnnActivationDescriptor_t activationDesc) {
    return destroyDescriptor(__func__, activationDesc);
}

miopenStatus_t hipifyDnnSetActivationDescriptor(hipifyDnnActivationDescriptor_t activationDesc,
                                                hipifyDnnActivationMode_t mode,
                                                hipifyDnnNanPropagation_t reluNanOpt, double coef) {
    return guarded(__func__, [&] {
        Activation& activation = *notNull(activationDesc, "activationDesc");
        requireMember(mode, HIPIFY_DNN_ACTIVATION_SWISH, "the activation mode");
        requireMember(reluNanOpt, HIPIFY_DNN_PROPAGATE_NAN, "the NaN option");
        activation.mode = mode;
        activation.nanOption = reluNanOpt;
        activation.coef = coef;
    });
}

miopenStatus_t hipifyDnnGetActivationDescriptor(hipifyDnnActivationDescriptor_t activationDesc,
                                                hipifyDnnActivationMode_t* mode,
                                                hipifyDnnNanPropagation_t* reluNanOpt, double* coef) {
    return guarded(__func__, [&] {
        const Activation& activation = *notNull(activationDesc, "activationDesc");
        setIfAsked(mode, activation.mode);
        setIfAsked(reluNanOpt, activation.nanOption);
        setIfAsked(coef, activation.coef);
    });
}

miopenStatus_t hipifyDnnSetActivationDescriptorSwishBeta(hipifyDnnActivationDescriptor_t activationDesc,
                                                         double swish_beta) {
    return guarded(__func__, [&] { notNull(activationDesc, "activationDesc")->swishBeta = swish_beta; });
}

miopenStatus_t hipifyDnnGetActivationDescriptorSwishBeta(hipifyDnnActivationDescriptor_t activationDesc,
                                                         double* swish_beta) {
    return guarded(__func__,
                   [&] { setIfAsked(swish_beta, notNull(activationDesc, "activationDesc")->swishBeta); });
}

miopenStatus_t hipifyDnnActivationForward(miopenHandle_t handle,
                                          hipifyDnnActivationDescriptor_t activationDesc, const void* alpha,
                                          miopenTensorDescriptor_t xDesc, const void* x, const void* beta,
                                          miopenTensorDescriptor_t yDesc, void* y) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView xView = viewOf(xDesc, x, "x"), yView = viewOf(yDesc, y, "y");
        requireAlike(xView, yView);
        requireSameStridesIfInPlace(xView, yView);
        runRoute(call, kActivationRoutes<ActivationForward>,
                 {runnable(activationDesc), xView, yView, readScaling(yView.type, alpha, beta)});
    });
}

miopenStatus_t hipifyDnnActivationBackward(miopenHandle_t handle,
                                           hipifyDnnActivationDescriptor_t activationDesc, const void* alpha,
                                           miopenTensorDescriptor_t yDesc, const void* y,
                                           miopenTensorDescriptor_t dyDesc, const void* dy,
                                           miopenTensorDescriptor_t xDesc, const void* x, const void* beta,
                                           miopenTensorDescriptor_t dxDesc, void* dx) {
    return guarded(__func__, handle, [&](Call& call) {
        const Activation& activation = runnable(activationDesc);
        const TensorView saved =
            differentiatesFromOutput(activation) ? viewOf(yDesc, y, "y") : viewOf(xDesc, x, "x");
        const TensorView dyView = viewOf(dyDesc, dy, "dy"), dxView = viewOf(dxDesc, dx, "dx");
        for (const TensorView* input : {&saved, &dyView}) requireAlike(*input, dxView, notSupported);
        requireSameStridesIfInPlace(dyView, dxView);
        runRoute(call, kActivationRoutes<ActivationBackward>,
                 {activation, saved, dyView, dxView, readScaling(dxView.type, alpha, beta)});
    });
}
