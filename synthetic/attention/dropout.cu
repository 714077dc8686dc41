// Both dropouts of multi-head attention. Masks differ between vendors, so only their properties are printed.
#include "../common/dropout.h"
#include "attention_layer.h"

static const unsigned long long kSeed = 11;

static Values trained(AttentionLayer& layer) {
    CHECK(layer.train());
    return layer.out.read();
}

// With one key and no projections, each output is its residual plus its value, dropped or scaled.
static void masks(const std::string& label, cudnnHandle_t handle,
                  cudnnDropoutDescriptor_t AttentionOptions::* place) {
    Random random(6);
    const float rate = 0.25;
    const Dropout dropout(handle, rate, kSeed);
    AttentionOptions options;
    options.heads = options.kSteps = options.batch = options.qSize = options.kSize = options.vSize = 1;
    options.qProj = options.kProj = options.vProj = options.oProj = 0;
    options.qSteps = 2000;
    options.residuals = true;
    options.*place = dropout.desc;
    AttentionLayer layer(handle, options, random);
    layer.values.memory.write({3});
    layer.queries.memory.write(Values(options.qSteps, 1));
    const auto count = [](const Values& values, double wanted) {
        return std::count_if(values.begin(), values.end(),
                             [=](double v) { return std::fabs(v - wanted) < 1e-4; });
    };

    const Values first = trained(layer);
    printExact(label + ", every output is dropped or scaled", {count(first, 1) + count(first, 5)});
    printExact(label + ", about a quarter is dropped", {count(first, 1) > 400 && count(first, 1) < 600});
    printExact(label + ", the next mask differs", {trained(layer) != first});
    CHECK(cudnnSetDropoutDescriptor(dropout.desc, handle, rate, dropout.states.data, dropout.states.bytes,
                                    kSeed));
    printExact(label + ", the seed repeats the mask", {trained(layer) == first});
    CHECK(layer.infer());
    printExact(label + ", outputs that inference leaves alone", {count(layer.out.read(), 4)});
}

static void rateOfZero(cudnnHandle_t handle) {
    Random random(8);
    const Dropout none(handle, 0, kSeed);
    AttentionOptions options;
    options.attentionDropout = options.outputDropout = none.desc;
    AttentionLayer(handle, options, random).printTrainingStep("rate 0");
}

int main() {
    Handle handle;
    masks("attention", handle, &AttentionOptions::attentionDropout);
    masks("output", handle, &AttentionOptions::outputDropout);
    rateOfZero(handle);
}
