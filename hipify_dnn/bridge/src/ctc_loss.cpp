// Runs miopenCTCLoss on a padded copy of the batch, and puts cuDNN's results where MIOpen has none.
#include <algorithm>
#include <cfloat>

#include "ctc.h"
#include "kernels.h"
#include "upload.h"

namespace hipify_dnn::ctc {
namespace {

// MIOpen computes only ordinary samples: it misreads an empty label, and an impossible one fails the batch.
enum Kind { kOrdinary, kEmpty, kImpossible };

Kind kindOf(const Sample& sample) {
    if (sample.label.empty()) return kEmpty;
    size_t stepsNeeded = sample.label.size();
    for (size_t i = 1; i < sample.label.size(); ++i) stepsNeeded += sample.label[i] == sample.label[i - 1];
    return stepsNeeded <= size_t(sample.inputLength) ? kOrdinary : kImpossible;
}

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
            if (kindOf(sample) != kOrdinary) {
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

// What the kernels know of each sample, in device memory.
class SampleTable {
  public:
    SampleTable(Call& call, const std::vector<Sample>& samples, int64_t classesToList)
        : width_(kFirstClassWord + (classesToList + kBits - 1) / kBits) {
        std::vector<int> table(samples.size() * width_);
        for (size_t i = 0; i < samples.size(); ++i) {
            int* row = &table[i * width_];
            row[0] = kindOf(samples[i]);
            row[1] = samples[i].inputLength;
            if (classesToList == 0) continue;
            for (int symbol : samples[i].label) row[kFirstClassWord + symbol / kBits] |= 1 << symbol % kBits;
        }
        rows_ = upload(call, table);
    }

    __device__ Kind kind(int64_t sample) const { return Kind(rows_[sample * width_]); }
    __device__ int inputLength(int64_t sample) const { return rows_[sample * width_ + 1]; }
    __device__ bool labelHas(int64_t sample, int64_t symbol) const {
        return rows_[sample * width_ + kFirstClassWord + symbol / kBits] >> symbol % kBits & 1;
    }

  private:
    static constexpr int kFirstClassWord = 2, kBits = 31;

    int64_t width_;
    const int* rows_;
};

struct Position {
    __device__ Position(const TensorView& shape, int64_t index)
        : step(index / shape.dims[2] / shape.dims[1]),
          sample(index / shape.dims[2] % shape.dims[1]),
          symbol(index % shape.dims[2]) {}

    __device__ float& in(const TensorView& view) const {
        return static_cast<float*>(
            view.data)[step * view.strides[0] + sample * view.strides[1] + symbol * view.strides[2]];
    }

    int64_t step, sample, symbol;
};

// Without its softmax MIOpen takes logarithms. That of 0 is kept finite, or the gradient would be NaN.
void stage(Call& call, const TensorView& input, const TensorView& padded, bool takeLogarithm) {
    forEachIndex(call, padded.count(), [=] __device__(int64_t index) {
        const Position here(padded, index);
        const float value = here.step < input.dims[0] && here.sample < input.dims[1] ? here.in(input) : 1;
        here.in(padded) = takeLogarithm ? logf(value == 0 ? FLT_MIN : value) : value;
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

void softmaxInPlace(Call& call, const TensorView& activations) {
    const int64_t classes = activations.dims[2];
    const miopenTensorDescriptor_t rows =
        call.describe(activations.reshaped({activations.count() / classes, classes, 1, 1}));
    check(hipifyDnnSoftmaxForward(call.handle, HIPIFY_DNN_SOFTMAX_ACCURATE, HIPIFY_DNN_SOFTMAX_MODE_CHANNEL,
                                  &kOne, rows, activations.data, &kZero, rows, activations.data));
}

// Where cuDNN has no gradient to give, for an empty label or a class outside the label, it gives the
// probability.
void writeGradients(Call& call, Loss loss, SampleTable table, const TensorView& probabilities,
                    const TensorView& computed, const TensorView& gradients) {
    forEachIndex(call, gradients.count(), [=] __device__(int64_t index) {
        const Position here(gradients, index);
        const Kind kind = table.kind(here.sample);
        if (here.step >= table.inputLength(here.sample)) return;
        if (kind == kImpossible) {
            if (loss.zeroesImpossible) here.in(gradients) = 0;
            return;
        }
        const bool wasComputed = kind == kOrdinary && (loss.appliesSoftmax || here.symbol == kBlank ||
                                                       table.labelHas(here.sample, here.symbol));
        here.in(gradients) = here.in(wasComputed ? computed : probabilities);
    });
}

}  // namespace

void compute(Call& call, const Loss& loss, const std::vector<Sample>& samples, const TensorView& input,
             float* costs, const TensorView& gradients) {
    const auto any = [&](Kind kind) {
        return std::any_of(samples.begin(), samples.end(),
                           [&](const Sample& s) { return kindOf(s) == kind; });
    };
    const PaddedBatch batch(samples, input.dims[0]);
    const TensorView padded = call.scratchTensor(miopenFloat, {batch.steps, batch.size(), input.dims[2]});
    const TensorView paddedGradients = call.scratchLike(padded, miopenFloat);
    float* paddedCosts = static_cast<float*>(call.scratch(batch.size() * sizeof(float)));
    stage(call, input, padded, !loss.appliesSoftmax);
    if (any(kOrdinary)) runMiopen(call, loss, batch, padded, paddedCosts, paddedGradients);

    const SampleTable table(call, samples, loss.appliesSoftmax ? 0 : input.dims[2]);
    forEachIndex(call, input.dims[1], [=] __device__(int64_t sample) {
        costs[sample] = table.kind(sample) == kOrdinary ? paddedCosts[sample] : 0;
    });
    if (!gradients.data) return;
    if (loss.appliesSoftmax && any(kEmpty)) softmaxInPlace(call, padded);
    writeGradients(call, loss, table, loss.appliesSoftmax ? padded : input, paddedGradients, gradients);
}

}  // namespace hipify_dnn::ctc
