// Runs miopenCTCLoss on a padded copy of the batch, and puts cuDNN's results where MIOpen has none.
#include <algorithm>

#include "ctc_paths.h"
#include "staging.h"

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
        Sample filler{length, std::vector<int>(length)};
        for (int i = 0; i < length; i += 2) filler.label[i] = 1;
        add(filler);
    }
};

struct Position {
    __device__ Position(const TensorView& shape, int64_t index)
        : step(index / shape.dims[2] / shape.dims[1]),
          sample(index / shape.dims[2] % shape.dims[1]),
          symbol(index % shape.dims[2]) {}

    __device__ float& in(const TensorView& view) const { return entry(view, step, sample, symbol); }

    int64_t step, sample, symbol;
};

TensorView softmaxOf(Call& call, const TensorView& activations) {
    const TensorView dense = stagedInput(call, activations, miopenFloat);
    const TensorView result = call.scratchLike(dense, miopenFloat);
    const miopenTensorDescriptor_t rows =
        call.describe(dense.reshaped({dense.dims[0] * dense.dims[1], dense.dims[2], 1, 1}));
    check(hipifyDnnSoftmaxForward(call.handle, HIPIFY_DNN_SOFTMAX_ACCURATE, HIPIFY_DNN_SOFTMAX_MODE_CHANNEL,
                                  &kOne, rows, dense.data, &kZero, rows, result.data));
    return result;
}

// Logarithms serve both of MIOpen's modes, since their softmax is the probabilities again.
void stageLogarithms(Call& call, const TensorView& probabilities, const TensorView& padded) {
    forEachIndex(call, padded.count(), [=] __device__(int64_t index) {
        constexpr float kMiopenLogOfZero = -1e20f;
        const Position here(padded, index);
        const bool isPadding = here.step >= probabilities.dims[0] || here.sample >= probabilities.dims[1];
        const float value = isPadding ? 1 : here.in(probabilities);
        here.in(padded) = value > 0 ? logf(value) : kMiopenLogOfZero;
    });
}

void runMiopen(Call& call, const Loss& loss, const PaddedBatch& batch, const TensorView& input, float* costs,
               const TensorView& gradients) {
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
                        batch.inputLengths.data(), costs, shape, gradients.data, algo, loss.miopen, workspace,
                        bytes));
}

// cuDNN's gradient for an empty label is that of the one path, all blanks, with a cost of 0.
__device__ float emptyLabelGradient(const Loss& loss, const TensorView& probabilities, Position here,
                                    int steps) {
    float others = 1;
    for (int step = 0; step < steps; ++step)
        others *= step == here.step ? 1 : entry(probabilities, step, here.sample, kBlank);
    return loss.appliesSoftmax ? here.in(probabilities) * (1 - others) : -others;
}

// Where no path passes, cuDNN gives the probability. Without the softmax the true gradient there is 0.
void writeGradients(Call& call, Loss loss, Paths paths, const TensorView& probabilities, const float* costs,
                    const TensorView& computed, const TensorView& gradients) {
    forEachIndex(call, gradients.count(), [=] __device__(int64_t index) {
        const Position here(gradients, index);
        const DeviceSample sample = paths.sample(here.sample);
        if (here.step >= (sample.labelFits ? sample.steps : loss.stepsToClear)) return;
        float& gradient = here.in(gradients);
        if (!sample.labelFits) {
            gradient = 0;
        } else if (!paths.passThrough(here.step, here.sample, here.symbol)) {
            gradient = here.in(probabilities);
        } else if (costs[here.sample] != costs[here.sample]) {
            gradient = NAN;
        } else if (sample.labelLength == 0) {
            gradient = emptyLabelGradient(loss, probabilities, here, sample.steps);
        } else {
            gradient = here.in(computed);
        }
    });
}

}  // namespace

void compute(Call& call, const Loss& loss, const std::vector<Sample>& samples, const TensorView& input,
             float* costs, const TensorView& gradients) {
    const TensorView probabilities = loss.appliesSoftmax ? softmaxOf(call, input) : input;
    const PaddedBatch batch(samples, input.dims[0]);
    const TensorView padded = call.scratchTensor(miopenFloat, {batch.steps, batch.size(), input.dims[2]});
    const TensorView paddedGradients = call.scratchLike(padded, miopenFloat);
    float* paddedCosts = static_cast<float*>(call.scratch(batch.size() * sizeof(float)));
    if (std::any_of(samples.begin(), samples.end(), suitsMiopen)) {
        stageLogarithms(call, probabilities, padded);
        runMiopen(call, loss, batch, padded, paddedCosts, paddedGradients);
    }

    const Paths paths(call, samples, probabilities, paddedCosts);
    forEachIndex(call, input.dims[1], [=] __device__(int64_t index) {
        const DeviceSample sample = paths.sample(index);
        costs[index] = sample.labelFits && sample.labelLength > 0 ? paddedCosts[index] : 0;
    });
    if (gradients.data) writeGradients(call, loss, paths, probabilities, costs, paddedGradients, gradients);
}

}  // namespace hipify_dnn::ctc
