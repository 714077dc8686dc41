// The CTC loss against a sum over every path.
#include "../../../synthetic/ctc/ctc_batch.h"
#include "expect.h"

static const Dims kDims = {5, 3, 3};

// The probability of the paths that go on from this step to spell the rest of the label.
static double pathsFrom(const Values& p, int index, const Sample& sample, int step, size_t spelt,
                        int previous) {
    if (step == sample.inputLength) return spelt == sample.label.size();
    double sum = 0;
    for (int symbol = 0; symbol < kDims[2]; ++symbol) {
        const bool spells = symbol != 0 && symbol != previous;
        if (spells && (spelt == sample.label.size() || symbol != sample.label[spelt])) continue;
        sum += p[(step * kDims[1] + index) * kDims[2] + symbol] *
               pathsFrom(p, index, sample, step + 1, spelt + spells, symbol);
    }
    return sum;
}

static Values softmax(Values values) {
    for (double& value : values) value = std::exp(value);
    for (auto row = values.begin(); row != values.end(); row += kDims[2]) {
        const double sum = std::accumulate(row, row + kDims[2], 0.0);
        std::for_each(row, row + kDims[2], [&](double& value) { value /= sum; });
    }
    return values;
}

// Each label holds every class, since cuDNN's gradient for the others is not the true one.
static void compare(const std::string& label, cudnnHandle_t handle, cudnnLossNormalizationMode_t mode) {
    Random random(1);
    const std::vector<Sample> samples = {{5, {1, 2}}, {5, {2, 2, 1}}, {4, {2, 1, 1}}};
    CtcBatch batch(kDims, samples, random, {4, 21, 1}, {20, 6, 2});
    CtcDescriptor ctc;
    CHECK(cudnnSetCTCLossDescriptor_v9(ctc, CUDNN_DATA_FLOAT, mode, CUDNN_CTC_ZERO_OOB_GRADIENTS, 3));
    Values input = batch.input.read();
    const auto costs = [&] {
        const Values p = mode == CUDNN_LOSS_NORMALIZATION_SOFTMAX ? softmax(input) : input;
        Values all;
        for (int i = 0; i < kDims[1]; ++i) all.push_back(-std::log(pathsFrom(p, i, samples[i], 0, 0, 0)));
        return all;
    };
    Values gradients = gradientOf([&] { return dot(costs(), {1, 1, 1}); }, input);
    // The last sample ends a step early.
    std::fill(gradients.end() - kDims[2], gradients.end(), CtcBatch::kUnwritten);
    for (bool onDevice : {false, true}) {
        CHECK(onDevice ? batch.withDeviceLabels(handle, ctc) : batch.withHostLabels(handle, ctc));
        expectClose(label + " costs", batch.costs.read(), costs(), 1e-5);
        expectClose(label + " gradients", batch.gradients.read(), gradients, 1e-4);
    }
}

static void badLabels(cudnnHandle_t handle) {
    Random random(2);
    CtcDescriptor ctc;
    CHECK(cudnnSetCTCLossDescriptor(ctc, CUDNN_DATA_FLOAT));
    for (const Sample& sample : {Sample{5, {3}}, Sample{5, {-1}}, Sample{6, {1}}, Sample{-1, {1}}}) {
        CtcBatch batch({5, 1, 3}, {sample}, random);
        expect("a label or a length out of range is refused",
               batch.withHostLabels(handle, ctc) == CUDNN_STATUS_BAD_PARAM &&
                   batch.withDeviceLabels(handle, ctc) == CUDNN_STATUS_BAD_PARAM);
    }
}

int main() {
    Handle handle;
    compare("probabilities", handle, CUDNN_LOSS_NORMALIZATION_NONE);
    compare("activations", handle, CUDNN_LOSS_NORMALIZATION_SOFTMAX);
    badLabels(handle);
}
