// The activation descriptor, for the activation calls and for the families that fuse one.
#pragma once

#include "hipify_dnn_bridge.h"

struct hipifyDnnActivationStruct {
    hipifyDnnActivationMode_t mode = HIPIFY_DNN_ACTIVATION_SIGMOID;
    hipifyDnnNanPropagation_t nanOption = HIPIFY_DNN_NOT_PROPAGATE_NAN;
    double coef = 0;
    double swishBeta = 1;
};

namespace hipify_dnn {

using Activation = hipifyDnnActivationStruct;

}  // namespace hipify_dnn
