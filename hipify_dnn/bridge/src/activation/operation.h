// An activation's two passes as plain data, and their routes.
#pragma once

#include "../core/self_check.h"
#include "activation.h"

namespace hipify_dnn {

struct ActivationForward {
    Activation activation;
    TensorView x, y;
    Scaling scaling;
};

struct ActivationBackward {
    Activation activation;
    TensorView saved;  // y if it differentiates from the output, and otherwise x.
    TensorView dy, dx;
    Scaling scaling;
};

// cuDNN differentiates these from y and the others from x, which shows after a forward call in place.
inline bool differentiatesFromOutput(const Activation& activation) {
    return activation.mode == HIPIFY_DNN_ACTIVATION_SIGMOID ||
           activation.mode == HIPIFY_DNN_ACTIVATION_TANH || activation.mode == HIPIFY_DNN_ACTIVATION_ELU;
}

const char* whyNotMiopen(const ActivationForward& forward);
void byMiopen(Call& call, const ActivationForward& forward);
Subject subjectOf(Call& call, ActivationForward& forward);
Allowance allowanceOf(Call& call, const ActivationForward& forward);
const char* whyNotPacks(const ActivationForward& forward);
void byPacks(Call& call, const ActivationForward& forward);
void byElements(Call& call, const ActivationForward& forward);

const char* whyNotMiopen(const ActivationBackward& backward);
void byMiopen(Call& call, const ActivationBackward& backward);
Subject subjectOf(Call& call, ActivationBackward& backward);
Allowance allowanceOf(Call& call, const ActivationBackward& backward);
const char* whyNotPacks(const ActivationBackward& backward);
void byPacks(Call& call, const ActivationBackward& backward);
void byElements(Call& call, const ActivationBackward& backward);

template <class Pass>
inline constexpr Route<Pass> kActivationRoutes[] = {
    {RouteKind::Miopen, whyNotMiopen, byMiopen, Family::Activation, runChecked},
    {RouteKind::Tuned, whyNotPacks, byPacks},
    {RouteKind::General, takesAll, byElements}};

}  // namespace hipify_dnn
