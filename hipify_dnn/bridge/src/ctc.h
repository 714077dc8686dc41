// The CTC loss, on operands that have been checked.
#pragma once

#include <vector>

#include "call.h"

namespace hipify_dnn::ctc {

constexpr int kBlank = 0;

struct Sample {
    int inputLength;
    std::vector<int> label;
};

struct Loss {
    miopenCTCLossDescriptor_t miopen;
    bool appliesSoftmax;
    bool zeroesImpossible;  // Otherwise the gradient of a label that does not fit is left alone.
};

// Input and gradients are time by batch by class. Gradients without data are not wanted.
void compute(Call& call, const Loss& loss, const std::vector<Sample>& samples, const TensorView& input,
             float* costs, const TensorView& gradients);

}  // namespace hipify_dnn::ctc
