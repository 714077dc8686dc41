// Runs miopenCTCLoss on a padded copy of the batch.
#include <algorithm>
#include <array>
#include <map>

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
class PaddedBatch {
  public:
    void assign(const Batch& batch, int64_t inputSteps) {
        steps = coarseSteps(inputSteps);
        longest_ = 16;
        while (longest_ < batch.longestOrdinaryLabel) longest_ *= 2;
        longest_ = int(std::min<int64_t>(longest_, steps));

        labelLengths.assign(batch.labelLengths, batch.labelLengths + batch.size);
        inputLengths.assign(batch.inputLengths, batch.inputLengths + batch.size);
        if (batch.ordinarySamples == batch.size) {
            labels.assign(batch.labels, batch.labels + batch.symbols);
        } else {
            keepOrdinaryLabels(batch);
        }
        addFiller(longest_);
        addFiller(longest_ - int(labels.size() % longest_));
    }

    int64_t size() const { return int64_t(labelLengths.size()); }

    // MIOpen's query reads every label, but its answer depends only on what the kernel does.
    size_t workspaceBytes(Call& call, const Loss& loss, miopenTensorDescriptor_t shape) {
        size_t& bytes = workspaces_[{steps, size(), loss.input.dims[2], longest_, int64_t(labels.size())}];
        if (bytes > 0) return bytes;
        check(miopenGetCTCLossWorkspaceSize(call.handle, shape, shape, labels.data(), labelLengths.data(),
                                            inputLengths.data(), kAlgorithm, loss.settings.miopen, &bytes));
        return bytes;
    }

    int64_t steps = 0;
    std::vector<int> labels, labelLengths, inputLengths;

  private:
    // Any other sample becomes one symbol in one step.
    void keepOrdinaryLabels(const Batch& batch) {
        labels.clear();
        for (int index = 0; index < batch.size; ++index) {
            const Sample sample = batch[index];
            if (sample.isOrdinary()) {
                labels.insert(labels.end(), sample.label, sample.label + sample.labelLength);
            } else {
                labels.push_back(1);
                labelLengths[index] = inputLengths[index] = 1;
            }
        }
    }

    // Its symbols alternate, so that it fits as many steps.
    void addFiller(int length) {
        const size_t start = labels.size();
        labels.resize(start + length);
        for (int i = 0; i < length; i += 2) labels[start + i] = 1;
        labelLengths.push_back(length);
        inputLengths.push_back(length);
    }

    int longest_ = 0;
    std::map<std::array<int64_t, 5>, size_t> workspaces_;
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

Results miopenLoss(Call& call, const Loss& loss, const TensorView& probabilities) {
    PaddedBatch& batch = call.slot<PaddedBatch>();
    batch.assign(loss.batch, probabilities.dims[0]);
    const TensorView input =
        call.scratchTensor(miopenFloat, {batch.steps, batch.size(), probabilities.dims[2]});
    const Results results{call.scratchTensor(miopenFloat, {batch.size()}),
                          input.withData(call.scratch(input.bytes()))};
    stageLogarithms(call, probabilities, input);

    const miopenTensorDescriptor_t shape = call.describe(input);
    const size_t bytes = batch.workspaceBytes(call, loss, shape);
    requireSupported(bytes / sizeof(float) <= INT32_MAX,
                     "MIOpen counts the elements of its CTC workspace in 31 bits; use a smaller batch");
    void* workspace = call.scratch(bytes);
    // MIOpen copies the labels there on the null stream, and waits. Earlier work may still use that memory.
    if (call.stream) check(hipStreamSynchronize(call.stream));
    check(miopenCTCLoss(call.handle, shape, input.data, batch.labels.data(), batch.labelLengths.data(),
                        batch.inputLengths.data(), results.costs.data, shape, results.gradients.data,
                        kAlgorithm, loss.settings.miopen, workspace, bytes));
    return results;
}

}  // namespace hipify_dnn::ctc
