// What the self-check must know of an activation.
#include <cmath>

#include "operation.h"

namespace hipify_dnn {
namespace {

std::string activationText(const Activation& activation) {
    constexpr const char* kModes[] = {"sigmoid", "ReLU", "tanh", "clipped ReLU", "ELU", "identity", "swish"};
    return std::string(kModes[activation.mode]) +
           (activation.nanOption == HIPIFY_DNN_PROPAGATE_NAN ? " that keeps NaN" : "");
}

}  // namespace

Subject subjectOf(Call&, ActivationForward& forward) {
    auto& [activation, x, y, scaling] = forward;
    return {y, {{"x", x}, {"y", y}}, scaling, activationText(activation)};
}

Subject subjectOf(Call&, ActivationBackward& backward) {
    auto& [activation, saved, dy, dx, scaling] = backward;
    return {dx,
            {{differentiatesFromOutput(activation) ? "y" : "x", saved}, {"dy", dy}, {"dx", dx}},
            scaling,
            activationText(activation)};
}

Allowance allowanceOf(Call&, const ActivationForward& forward) {
    const Activation& activation = forward.activation;
    if (activation.mode == HIPIFY_DNN_ACTIVATION_RELU) return {0};
    // ELU's exp(x) - 1 cancels near 0.
    const bool cancels = activation.mode == HIPIFY_DNN_ACTIVATION_ELU;
    return {toleranceFor(forward.y.type), cancels ? std::abs(activation.coef) : 0};
}

Allowance allowanceOf(Call& call, const ActivationBackward& backward) {
    return {toleranceFor(backward.dx.type), magnitudesOf(call, backward.dy).largest};
}

}  // namespace hipify_dnn
