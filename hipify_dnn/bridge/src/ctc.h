// The CTC loss, on operands that have been checked.
#pragma once

#include <vector>

#include "call.h"

namespace hipify_dnn::ctc {

constexpr int kBlank = 0;

// A stretch of the caller's labels.
struct Label {
    const int *first, *last;

    const int* begin() const { return first; }
    const int* end() const { return last; }
    size_t size() const { return last - first; }
    bool empty() const { return first == last; }
    int back() const { return last[-1]; }
    int operator[](size_t index) const { return first[index]; }
};

struct Sample {
    int inputLength;
    Label label;

    // The steps that the label leaves over. A repeated symbol needs a blank in between.
    int spareSteps() const {
        int spare = inputLength - int(label.size());
        for (size_t i = 1; i < label.size(); ++i) spare -= label[i] == label[i - 1];
        return inputLength > 0 ? spare : -1;
    }
    bool labelFits() const { return spareSteps() >= 0; }
};

inline size_t totalLabelLength(const std::vector<Sample>& samples) {
    return samples.back().label.end() - samples.front().label.begin();
}

struct Loss {
    miopenCTCLossDescriptor_t miopen;
    bool appliesSoftmax;
    // How many steps of its gradient cuDNN clears for a sample without a spare step, before it computes any.
    int64_t stepsToClear;
};

// Right for a label that fits and is not empty, and for classes on its paths. They may have extra steps and
// samples.
struct Results {
    TensorView costs, gradients;
};

Results miopenLoss(Call& call, const Loss& loss, const std::vector<Sample>& samples,
                   const TensorView& probabilities);

// Input and gradients are time by batch by class. Gradients without data are not wanted.
void compute(Call& call, const Loss& loss, const std::vector<Sample>& samples, const TensorView& input,
             const TensorView& costs, const TensorView& gradients);

}  // namespace hipify_dnn::ctc
