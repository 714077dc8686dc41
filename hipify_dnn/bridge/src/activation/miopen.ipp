// The activations that MIOpen computes as cuDNN does.
#include <climits>
#include <cmath>

#include "operation.h"

namespace hipify_dnn {
namespace {

struct MiopenActivation {
    miopenActivationMode_t mode;
    double alpha;
};

// For any mode but swish and the identity.
MiopenActivation miopenActivationOf(const Activation& activation) {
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

miopenActivationDescriptor_t describe(Call& call, const Activation& activation) {
    const auto [mode, alpha] = miopenActivationOf(activation);
    const miopenActivationDescriptor_t descriptor =
        call.slot<Owned<miopenActivationDescriptor_t, miopenCreateActivationDescriptor,
                        miopenDestroyActivationDescriptor>>();
    check(miopenSetActivationDescriptor(descriptor, mode, alpha, 1, 0));
    return descriptor;
}

// MIOpen reads dense tensors as flat arrays, whatever their layouts.
miopenTensorDescriptor_t describeFlat(Call& call, const TensorView& view) {
    return call.describe(denseView(view.type, {1, 1, 1, view.count()}));
}

const char* whyNotInEitherPass(const Activation& activation, Scaling scaling, const TensorView& output,
                               std::initializer_list<TensorView> inputs) {
    if (activation.mode == HIPIFY_DNN_ACTIVATION_SWISH) return "MIOpen has no swish";
    if (!scaling.isPlain()) return "MIOpen's activations take only alpha 1 and beta 0";
    if (output.count() > INT_MAX) return "MIOpen's activations take fewer than 2^31 elements";
    for (const TensorView& input : inputs) {
        if (!isFloatOrHalf(output.type) || input.type != output.type)
            return "MIOpen's activations take only float and half";
        if (!input.sameStrides(output)) return "MIOpen's activations take only one layout for all tensors";
    }
    return output.isDenseInSomeOrder() ? nullptr : "MIOpen's activations take no tensor with gaps";
}

}  // namespace

const char* whyNotMiopen(const ActivationForward& forward) {
    const auto& [activation, x, y, scaling] = forward;
    if (activation.mode == HIPIFY_DNN_ACTIVATION_CLIPPED_RELU &&
        activation.nanOption == HIPIFY_DNN_PROPAGATE_NAN)
        return "MIOpen's clipped ReLU drops NaN";
    if (y.type == miopenHalf &&
        (activation.mode == HIPIFY_DNN_ACTIVATION_ELU || activation.mode == HIPIFY_DNN_ACTIVATION_SIGMOID))
        return "MIOpen takes the exponential in half, which turns small results into 0";
    return whyNotInEitherPass(activation, scaling, y, {x});
}

void byMiopen(Call& call, const ActivationForward& forward) {
    const miopenTensorDescriptor_t flat = describeFlat(call, forward.y);
    check(miopenActivationForward(call.handle, describe(call, forward.activation), &kOne, flat,
                                  forward.x.data, &kZero, flat, forward.y.data));
}

const char* whyNotMiopen(const ActivationBackward& backward) {
    const auto& [activation, saved, dy, dx, scaling] = backward;
    if (activation.mode == HIPIFY_DNN_ACTIVATION_RELU ||
        activation.mode == HIPIFY_DNN_ACTIVATION_CLIPPED_RELU)
        return "MIOpen's ReLUs multiply dy by 0, which lets an infinite one through as NaN";
    if (activation.mode == HIPIFY_DNN_ACTIVATION_ELU) return "MIOpen's ELU gradient tests x, and not y";
    return whyNotInEitherPass(activation, scaling, dx, {saved, dy});
}

void byMiopen(Call& call, const ActivationBackward& backward) {
    const auto& [activation, saved, dy, dx, scaling] = backward;
    const miopenTensorDescriptor_t flat = describeFlat(call, dx);
    check(miopenActivationBackward(call.handle, describe(call, activation), &kOne, flat, saved.data, flat,
                                   dy.data, flat, saved.data, &kZero, flat, dx.data));
}

}  // namespace hipify_dnn
