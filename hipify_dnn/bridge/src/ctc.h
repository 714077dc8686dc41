// The CTC loss, on operands that have been checked.
#pragma once

#include <vector>

#include "call.h"

namespace hipify_dnn::ctc {

constexpr int kBlank = 0;

struct Sample {
    int inputLength;
    std::vector<int> label;

    // A repeated symbol needs a blank in between.
    bool labelFits() const {
        size_t stepsNeeded = label.size();
        for (size_t i = 1; i < label.size(); ++i) stepsNeeded += label[i] == label[i - 1];
        return inputLength > 0 && stepsNeeded <= size_t(inputLength);
    }
};

struct Loss {
    miopenCTCLossDescriptor_t miopen;
    bool appliesSoftmax;
    // How many steps of its gradient are cleared when a label does not fit.
    int64_t stepsToClear;
};

// Input and gradients are time by batch by class. Gradients without data are not wanted.
void compute(Call& call, const Loss& loss, const std::vector<Sample>& samples, const TensorView& input,
             float* costs, const TensorView& gradients);

}  // namespace hipify_dnn::ctc
