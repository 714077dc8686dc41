// Completes a loss with what cuDNN gives for empty labels, labels that do not fit and unused classes.
#pragma once

#include "loss.h"

namespace hipify_dnn::ctc {

// Right for an ordinary sample, and for classes on its paths. They may have extra steps and samples.
struct Results {
    TensorView costs, gradients;
};

// Writes the loss's costs and gradients.
void complete(Call& call, const Loss& loss, const Inputs& inputs, const Results& computed);

}  // namespace hipify_dnn::ctc
