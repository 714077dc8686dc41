// Activations on tensor views, for the activation calls and for the families that fuse one.
#pragma once

#include "call.h"

struct hipifyDnnActivationStruct {
    hipifyDnnActivationMode_t mode = HIPIFY_DNN_ACTIVATION_SIGMOID;
    hipifyDnnNanPropagation_t nanOption = HIPIFY_DNN_NOT_PROPAGATE_NAN;
    double coef = 0;
    double swishBeta = 1;
};

namespace hipify_dnn {

using Activation = hipifyDnnActivationStruct;

// One launch, for views of equal lengths and any strides and types, in place too. It takes the identity.
void activationForward(Call& call, const Activation& activation, const TensorView& x, const TensorView& y,
                       Scaling scaling = {});

}  // namespace hipify_dnn
