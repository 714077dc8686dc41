// Runs miopenCTCLoss on a padded copy of the batch.
#include <algorithm>

#include "ctc_lattice.h"

namespace hipify_dnn::ctc {
namespace {

// MIOpen misreads an empty label, and fails the whole batch for one that does not fit.
bool suitsMiopen(const Sample& sample) { return !sample.label.empty() && sample.labelFits(); }

// The next multiple of 16 that has at most three significant bits.
int64_t coarseSteps(int64_t steps) {
    int64_t unit = 16;
    while (steps > 8 * unit) unit *= 2;
    return (steps + unit - 1) / unit * unit;
}

// MIOpen compiles a kernel for each number of steps, longest label and sum of label lengths, which would be
// one for nearly every batch. Extra steps and two extra samples round all three up, so that few kernels
// serve.
struct PaddedBatch {
    PaddedBatch(const std::vector<Sample>& samples, int64_t inputSteps) : steps(coarseSteps(inputSteps)) {
        labels.reserve(totalLabelLength(samples) + samples.size() + 2 * steps);
        labelLengths.reserve(samples.size() + 2);
        inputLengths.reserve(samples.size() + 2);
        int longest = 16;
        for (const Sample& sample : samples) {
            if (!suitsMiopen(sample)) {
                addFiller(1);
                continue;
            }
            add(sample);
            while (longest < labelLengths.back()) longest *= 2;
        }
        longest = int(std::min<int64_t>(longest, steps));
        addFiller(longest);
        addFiller(longest - int(labels.size() % longest));
    }

    int64_t size() const { return int64_t(labelLengths.size()); }

    int64_t steps;
    std::vector<int> labels, labelLengths, inputLengths;

  private:
    void add(const Sample& sample) {
        labels.insert(labels.end(), sample.label.begin(), sample.label.end());
        labelLengths.push_back(int(sample.label.size()));
        inputLengths.push_back(sample.inputLength);
    }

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

Results miopenLoss(Call& call, const Loss& loss, const std::vector<Sample>& samples,
                   const TensorView& probabilities) {
    slowPath("the CTC loss runs on a padded copy of the batch");
    const PaddedBatch batch(samples, probabilities.dims[0]);
    const TensorView input =
        call.scratchTensor(miopenFloat, {batch.steps, batch.size(), probabilities.dims[2]});
    const Results results{call.scratchTensor(miopenFloat, {batch.size()}),
                          call.scratchLike(input, miopenFloat)};
    if (std::none_of(samples.begin(), samples.end(), suitsMiopen)) return results;
    stageLogarithms(call, probabilities, input);

    const miopenTensorDescriptor_t shape = call.describe(input);
    const miopenCTCLossAlgo_t algo = MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC;
    size_t bytes = 0;
    check(miopenGetCTCLossWorkspaceSize(call.handle, shape, shape, batch.labels.data(),
                                        batch.labelLengths.data(), batch.inputLengths.data(), algo,
                                        loss.miopen, &bytes));
    void* workspace = call.scratch(bytes);
    // MIOpen copies the labels there on the null stream, while earlier work may still use that memory.
    if (call.stream) check(hipStreamSynchronize(call.stream));
    check(miopenCTCLoss(call.handle, shape, input.data, batch.labels.data(), batch.labelLengths.data(),
                        batch.inputLengths.data(), results.costs.data, shape, results.gradients.data, algo,
                        loss.miopen, workspace, bytes));
    return results;
}

}  // namespace hipify_dnn::ctc
