// The activations' formulas, on the tuned and the general element-wise kernel.
#include <cmath>

#include "../kernels/elementwise.h"
#include "../kernels/sigmoid.h"
#include "operation.h"

namespace hipify_dnn {
namespace {

struct Activate {
    template <class Real, int N>
    __device__ Pack<Real, N> operator()(const Pack<Real, N>& xs) const {
        const Real coef = Real(activation.coef);
        const bool keepsNan = activation.nanOption == HIPIFY_DNN_PROPAGATE_NAN;
        switch (activation.mode) {
            case HIPIFY_DNN_ACTIVATION_SIGMOID:
                return mapped([](Real x) { return sigmoid(x); }, xs);
            case HIPIFY_DNN_ACTIVATION_RELU:
                return mapped([&](Real x) { return x > 0 || (keepsNan && x != x) ? x : 0; }, xs);
            case HIPIFY_DNN_ACTIVATION_TANH:
                return mapped([](Real x) { return std::tanh(x); }, xs);
            case HIPIFY_DNN_ACTIVATION_CLIPPED_RELU:
                return mapped([&](Real x) { return keepsNan && x != x ? x : std::fmin(x > 0 ? x : 0, coef); },
                              xs);
            case HIPIFY_DNN_ACTIVATION_ELU:
                return mapped([&](Real x) { return x > 0 ? x : coef * (std::exp(x) - 1); }, xs);
            default:
                return mapped([&](Real x) { return swish(x, activation.swishBeta); }, xs);
        }
    }

    Activation activation;
};

struct Differentiate {
    template <class Real, int N>
    __device__ Pack<Real, N> operator()(const Pack<Real, N>& saved, const Pack<Real, N>& dys) const {
        const Real coef = Real(activation.coef);
        switch (activation.mode) {
            case HIPIFY_DNN_ACTIVATION_SIGMOID:
                return mapped([](Real y, Real dy) { return dy * y * (1 - y); }, saved, dys);
            case HIPIFY_DNN_ACTIVATION_RELU:
                return mapped([](Real x, Real dy) { return x > 0 ? dy : 0; }, saved, dys);
            case HIPIFY_DNN_ACTIVATION_TANH:
                return mapped([](Real y, Real dy) { return dy * (1 - y * y); }, saved, dys);
            case HIPIFY_DNN_ACTIVATION_CLIPPED_RELU:
                return mapped([&](Real x, Real dy) { return x > 0 && x <= coef ? dy : 0; }, saved, dys);
            case HIPIFY_DNN_ACTIVATION_ELU:
                return mapped([&](Real y, Real dy) { return y >= 0 ? dy : dy * (y + coef); }, saved, dys);
            default:
                return mapped([&](Real x, Real dy) { return dy * swishSlope(x, activation.swishBeta); },
                              saved, dys);
        }
    }

    Activation activation;
};

}  // namespace

const char* whyNotPacks(const ActivationForward& forward) { return whyNotPacked(forward.y, forward.x); }

void byPacks(Call& call, const ActivationForward& forward) {
    mapByPacks(call, Activate{forward.activation}, forward.scaling, forward.y, forward.x);
}

void byElements(Call& call, const ActivationForward& forward) {
    mapByElements(call, Activate{forward.activation}, forward.scaling, forward.y, forward.x);
}

const char* whyNotPacks(const ActivationBackward& backward) {
    return whyNotPacked(backward.dx, backward.saved, backward.dy);
}

void byPacks(Call& call, const ActivationBackward& backward) {
    const auto& [activation, saved, dy, dx, scaling] = backward;
    mapByPacks(call, Differentiate{activation}, scaling, dx, saved, dy);
}

void byElements(Call& call, const ActivationBackward& backward) {
    const auto& [activation, saved, dy, dx, scaling] = backward;
    mapByElements(call, Differentiate{activation}, scaling, dx, saved, dy);
}

}  // namespace hipify_dnn
