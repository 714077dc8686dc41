#include "activation.h"

#include <cmath>

#include "../core/operand_checks.h"
#include "../kernels/kernels.h"
#include "../kernels/sigmoid.h"

namespace hipify_dnn {
namespace {

template <class Real>
__device__ Real activate(const Activation& activation, Real x) {
    const Real coef = Real(activation.coef);
    const bool keepsNan = activation.nanOption == HIPIFY_DNN_PROPAGATE_NAN && x != x;
    switch (activation.mode) {
        case HIPIFY_DNN_ACTIVATION_SIGMOID:
            return sigmoid(x);
        case HIPIFY_DNN_ACTIVATION_RELU:
            return x > 0 || keepsNan ? x : 0;
        case HIPIFY_DNN_ACTIVATION_TANH:
            return std::tanh(x);
        case HIPIFY_DNN_ACTIVATION_CLIPPED_RELU:
            return keepsNan ? x : std::fmin(x > 0 ? x : 0, coef);
        case HIPIFY_DNN_ACTIVATION_ELU:
            return x > 0 ? x : coef * (std::exp(x) - 1);
        default:
            return swish(x, activation.swishBeta);
    }
}

// cuDNN differentiates these from y and the others from x, which shows after a forward call in place.
bool differentiatesFromOutput(const Activation& activation) {
    return activation.mode == HIPIFY_DNN_ACTIVATION_SIGMOID ||
           activation.mode == HIPIFY_DNN_ACTIVATION_TANH || activation.mode == HIPIFY_DNN_ACTIVATION_ELU;
}

// `saved` is y or x, as above.
template <class Real>
__device__ Real gradient(const Activation& activation, Real saved, Real dy) {
    const Real coef = Real(activation.coef);
    switch (activation.mode) {
        case HIPIFY_DNN_ACTIVATION_SIGMOID:
            return dy * saved * (1 - saved);
        case HIPIFY_DNN_ACTIVATION_RELU:
            return saved > 0 ? dy : 0;
        case HIPIFY_DNN_ACTIVATION_TANH:
            return dy * (1 - saved * saved);
        case HIPIFY_DNN_ACTIVATION_CLIPPED_RELU:
            return saved > 0 && saved <= coef ? dy : 0;
        case HIPIFY_DNN_ACTIVATION_ELU:
            return saved >= 0 ? dy : dy * (saved + coef);
        default:
            return dy * swishSlope(saved, activation.swishBeta);
    }
}

struct MiopenActivation {
    miopenActivationMode_t mode;
    double alpha;
};

// For any mode but swish and the identity.
MiopenActivation twinOf(const Activation& activation) {
    switch (activation.mode) {
        case HIPIFY_DNN_ACTIVATION_SIGMOID:
            return {miopenActivationLOGISTIC, 0};
        case HIPIFY_DNN_ACTIVATION_RELU:
            // MIOpen's ReLU keeps every NaN and turns -inf into one, but two other modes have ReLU as their
            // limit. Below 0, ELU multiplies its alpha by a negative number, so -0 gives +0.
            if (activation.nanOption == HIPIFY_DNN_PROPAGATE_NAN) return {miopenActivationELU, -0.0};
            return {miopenActivationCLIPPEDRELU, INFINITY};
        case HIPIFY_DNN_ACTIVATION_TANH:
            return {miopenActivationTANH, 1};
        case HIPIFY_DNN_ACTIVATION_CLIPPED_RELU:
            return {miopenActivationCLIPPEDRELU, activation.coef};
        default:
            return {miopenActivationELU, activation.coef};
    }
}

miopenActivationDescriptor_t describe(Call& call, MiopenActivation twin) {
    const miopenActivationDescriptor_t descriptor =
        call.slot<Owned<miopenActivationDescriptor_t, miopenCreateActivationDescriptor,
                        miopenDestroyActivationDescriptor>>();
    check(miopenSetActivationDescriptor(descriptor, twin.mode, twin.alpha, 1, 0));
    return descriptor;
}

// MIOpen reads dense tensors as flat arrays, whatever their layouts.
miopenTensorDescriptor_t describeFlat(Call& call, const TensorView& view) {
    return call.describe(denseView(view.type, {1, 1, 1, view.count()}));
}

// Why MIOpen cannot compute it, or null.
const char* reasonForOwnKernel(const Activation& activation, Scaling scaling, const TensorView& output,
                               std::initializer_list<const TensorView*> inputs) {
    if (activation.mode == HIPIFY_DNN_ACTIVATION_SWISH) return "MIOpen has no swish";
    if (!scaling.isPlain()) return "MIOpen's activations take only alpha 1 and beta 0";
    if (output.count() > INT_MAX) return "MIOpen's activations take fewer than 2^31 elements";
    for (const TensorView* input : inputs) {
        if (!isFloatOrHalf(output.type) || input->type != output.type)
            return "MIOpen's activations take only float and half";
        if (!input->sameStrides(output)) return "MIOpen's activations take only one layout for all tensors";
    }
    return output.isDenseInSomeOrder() ? nullptr : "MIOpen's activations take no tensor with gaps";
}

void forward(Call& call, const Activation& activation, const TensorView& x, const TensorView& y,
             Scaling scaling) {
    const char* reason = reasonForOwnKernel(activation, scaling, y, {&x});
    if (activation.mode == HIPIFY_DNN_ACTIVATION_CLIPPED_RELU &&
        activation.nanOption == HIPIFY_DNN_PROPAGATE_NAN)
        reason = "MIOpen's clipped ReLU drops NaN";
    if (y.type == miopenHalf &&
        (activation.mode == HIPIFY_DNN_ACTIVATION_ELU || activation.mode == HIPIFY_DNN_ACTIVATION_SIGMOID))
        reason = "MIOpen takes the exponential in half, which turns small results into 0";
    if (!reason) {
        const miopenTensorDescriptor_t flat = describeFlat(call, y);
        return check(miopenActivationForward(call.handle, describe(call, twinOf(activation)), &kOne, flat,
                                             x.data, &kZero, flat, y.data));
    }
    slowPath(reason);
    withReal(y.type, [&](auto zero) {
        using Real = decltype(zero);
        const auto body = [=] __device__(Element out, Element in) {
            out.blend(activate(activation, in.load<Real>()), scaling);
        };
        forEachElement(call, body, y, x);
    });
}

void backward(Call& call, const Activation& activation, const TensorView& saved, const TensorView& dy,
              const TensorView& dx, Scaling scaling) {
    const char* reason = reasonForOwnKernel(activation, scaling, dx, {&saved, &dy});
    if (reason) slowPath(reason);
    // MIOpen's ReLUs multiply dy by 0, which lets an infinite one through as NaN, and its ELU tests x.
    const bool agrees =
        activation.mode == HIPIFY_DNN_ACTIVATION_SIGMOID || activation.mode == HIPIFY_DNN_ACTIVATION_TANH;
    if (!reason && agrees) {
        const miopenTensorDescriptor_t flat = describeFlat(call, dx);
        return check(miopenActivationBackward(call.handle, describe(call, twinOf(activation)), &kOne, flat,
                                              saved.data, flat, dy.data, flat, saved.data, &kZero, flat,
                                              dx.data));
    }
    withReal(dx.type, [&](auto zero) {
        using Real = decltype(zero);
        const auto body = [=] __device__(Element out, Element savedAt, Element dyAt) {
            out.blend(gradient(activation, savedAt.load<Real>(), dyAt.load<Real>()), scaling);
        };
        forEachElement(call, body, dx, saved, dy);
    });
}

const Activation& runnable(hipifyDnnActivationDescriptor_t descriptor) {
    const Activation& activation = *notNull(descriptor, "activationDesc");
    require(activation.mode != HIPIFY_DNN_ACTIVATION_IDENTITY, "the identity is only for fused calls");
    return activation;
}

}  // namespace
}  // namespace hipify_dnn

using namespace hipify_dnn;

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
        forward(call, runnable(activationDesc), xView, yView, readScaling(yView.type, alpha, beta));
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
        backward(call, activation, saved, dyView, dxView, readScaling(dxView.type, alpha, beta));
    });
}
