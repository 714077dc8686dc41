// Runs miopenCTCLoss on a padded copy of the batch.
#include <algorithm>

#include "completion.h"
#include "lattice.h"

namespace hipify_dnn::ctc {
namespace {

constexpr miopenCTCLossAlgo_t kAlgorithm = MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC;

// The next multiple of 16 that has at most three significant bits.
int64_t coarseSteps(int64_t steps) {
    int64_t unit = 16;
    while (steps > 8 * unit) unit *= 2;
    return (steps + unit - 1) / unit * unit;
}

// MIOpen compiles a kernel for each number of steps, longest label and sum of label lengths, which would be
// one for nearly every batch. Extra steps and two extra samples round all three up, so that few kernels
// serve.
struct PaddedShape {
    explicit PaddedShape(const Loss& loss)
        : steps(coarseSteps(loss.input.dims[0])),
          samples(loss.batch.size + 2),
          longestLabel(int(std::min<int64_t>(
              steps, std::max(16, powerOfTwoFor(loss.batch.longestOrdinaryLabel, 1 << 30))))) {}

    int64_t steps, samples;
    int longestLabel;
};

struct PaddedLabels {
    PaddedLabels(const Batch& batch, int longest) {
        for (int index = 0; index < batch.size; ++index) {
            const Sample sample = batch[index];
            sample.isOrdinary() ? add(sample) : addFiller(1);
        }
        addFiller(longest);
        addFiller(longest - int(labels.size() % longest));
    }

    std::vector<int> labels, labelLengths, inputLengths;

  private:
    void add(const Sample& sample) {
        labels.insert(labels.end(), sample.label, sample.label + sample.labelLength);
        labelLengths.push_back(sample.labelLength);
        inputLengths.push_back(sample.steps);
    }

    // Its symbols alternate, so that it fits as many steps.
    void addFiller(int length) {
        for (int i = 0; i < length; ++i) labels.push_back(1 - i % 2);
        labelLengths.push_back(length);
        inputLengths.push_back(length);
    }
};

// Logarithms serve both of MIOpen's modes, since their softmax is the probabilities again.
void stageLogarithms(Call& call, const TensorView& probabilities, const TensorView& padded) {
    forEachIndex(call, padded.count(), [=] __device__(int64_t index) {
        constexpr float kMiopenLogOfZero = -1e20f;
        const Position here = Position::of(padded, index);
        const bool isPadding = here.step >= probabilities.dims[0] || here.sample >= probabilities.dims[1];
        const float value = isPadding ? 1 : here.in(probabilities).load<float>();
        at(padded, index).store(value > 0 ? logf(value) : kMiopenLogOfZero);
    });
}

}  // namespace

const char* whyNotMiopen(const Loss& loss) {
    if (loss.input.type == miopenDouble) return "MIOpen has no CTC loss in double";
    if (loss.batch.hasLabelEndingInBlank)
        return "MIOpen's CTC gradient is wrong for a label that ends in the blank";
    if (loss.batch.ordinarySamples == 0) return "MIOpen's CTC loss takes no label that is empty or too long";
    // It holds the classes and the states of every step, and a few more rows of states.
    const PaddedShape shape(loss);
    const double workspace =
        double(shape.steps + 8) * shape.samples * (loss.input.dims[2] + 2.0 * shape.longestLabel + 1);
    return workspace > INT32_MAX ? "MIOpen counts the elements of its CTC workspace in 31 bits" : nullptr;
}

void byMiopen(Call& call, const Loss& loss) {
    slowPath("the CTC loss runs on a padded copy of the batch");
    const Inputs inputs = inputsOf(call, loss);
    const PaddedShape shape(loss);
    const PaddedLabels padded(loss.batch, shape.longestLabel);
    const TensorView input =
        call.scratchTensor(miopenFloat, {shape.steps, shape.samples, loss.input.dims[2]});
    const Results results{call.scratchTensor(miopenFloat, {shape.samples}),
                          call.scratchLike(input, miopenFloat)};
    stageLogarithms(call, inputs.probabilities, input);

    const miopenTensorDescriptor_t described = call.describe(input);
    size_t bytes = 0;
    check(miopenGetCTCLossWorkspaceSize(call.handle, described, described, padded.labels.data(),
                                        padded.labelLengths.data(), padded.inputLengths.data(), kAlgorithm,
                                        loss.settings.miopen, &bytes));
    void* workspace = call.scratch(bytes);
    // MIOpen copies the labels there on the null stream, and waits. Earlier work may still use that memory.
    if (call.stream) check(hipStreamSynchronize(call.stream));
    check(miopenCTCLoss(call.handle, described, input.data, padded.labels.data(), padded.labelLengths.data(),
                        padded.inputLengths.data(), results.costs.data, described, results.gradients.data,
                        kAlgorithm, loss.settings.miopen, workspace, bytes));
    complete(call, loss, inputs, results);
}

}  // namespace hipify_dnn::ctc
