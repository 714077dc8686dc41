// Completes the loss with what cuDNN gives for empty labels, labels that do not fit and unused classes.
#include <algorithm>

#include "ctc_lattice.h"
#include "row_softmax.h"
#include "staging.h"

namespace hipify_dnn::ctc {
namespace {

TensorView softmaxOf(Call& call, const TensorView& activations) {
    const TensorView dense = stagedInput(call, activations, activations.type);
    const TensorView result = call.scratchLike(dense, dense.type);
    softmaxOfRows(call, dense, result);
    return result;
}

const char* reasonToAvoidMiopen(const std::vector<Sample>& samples, miopenDataType_t type) {
    if (type == miopenDouble) return "MIOpen has no CTC loss in double";
    const bool endsInBlank = std::any_of(samples.begin(), samples.end(), [](const Sample& sample) {
        return !sample.label.empty() && sample.label.back() == kBlank;
    });
    return endsInBlank ? "MIOpen's CTC gradient is wrong for a label that ends in the blank" : nullptr;
}

// cuDNN's gradient for an empty label is that of the one path, all blanks, with a cost of 0.
__device__ double emptyLabelGradient(const Loss& loss, const TensorView& probabilities, Position here,
                                     int steps) {
    double others = 1;
    for (int step = 0; step < steps; ++step) {
        if (step != here.step) others *= Position{step, here.sample, kBlank}.in(probabilities).load<double>();
    }
    return loss.appliesSoftmax ? here.in(probabilities).load<double>() * (1 - others) : -others;
}

}  // namespace

void compute(Call& call, const Loss& loss, const std::vector<Sample>& samples, const TensorView& input,
             const TensorView& costs, const TensorView& gradients) {
    const TensorView probabilities = loss.appliesSoftmax ? softmaxOf(call, input) : input;
    const SampleTable table(call, samples);
    const char* reason = reasonToAvoidMiopen(samples, input.type);
    if (reason) slowPath(reason);
    const Results computed =
        reason ? plainLoss(call, loss, table, probabilities) : miopenLoss(call, loss, samples, probabilities);
    const TensorView onPath = markPaths(call, table, probabilities, computed.costs);

    forEachIndex(call, costs.count(), [=] __device__(int64_t index) {
        const bool hasCost = table[index].labelFits() && table[index].labelLength > 0;
        at(costs, index).store(hasCost ? at(computed.costs, index).load<double>() : 0);
    });
    if (!gradients.data) return;
    forEachIndex(call, gradients.count(), [=] __device__(int64_t index) {
        const Position here = Position::of(gradients, index);
        const DeviceSample sample = table[here.sample];
        const Element gradient = here.in(gradients);
        if (!sample.labelFits() || here.step >= sample.steps) {
            if (sample.spareSteps <= 0 && here.step < loss.stepsToClear) gradient.store(0.0);
        } else if (here.in(onPath).load<float>() == 0) {
            // So says cuDNN. Without the softmax, the true gradient here is 0.
            gradient.store(here.in(probabilities).load<double>());
        } else if (std::isnan(at(costs, here.sample).load<double>())) {
            gradient.store(NAN);
        } else if (sample.labelLength == 0) {
            gradient.store(emptyLabelGradient(loss, probabilities, here, sample.steps));
        } else {
            gradient.store(here.in(computed.gradients).load<double>());
        }
    });
}

}  // namespace hipify_dnn::ctc
