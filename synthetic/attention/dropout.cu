// Both dropouts of multi-head attention. Masks differ between vendors, so only their properties are printed.
#include <numeric>

#include "attention_layer.h"

class Dropout {
  public:
    Dropout(cudnnHandle_t handle, float rate) : handle_(handle), rate_(rate), states_(statesBytes(handle)) {
        CHECK(cudnnCreateDropoutDescriptor(&desc));
        restart();
    }
    ~Dropout() { CHECK(cudnnDestroyDropoutDescriptor(desc)); }

    void restart() {
        CHECK(cudnnSetDropoutDescriptor(desc, handle_, rate_, states_.data, states_.bytes, 11));
    }

    cudnnDropoutDescriptor_t desc;

  private:
    static size_t statesBytes(cudnnHandle_t handle) {
        size_t bytes = 0;
        CHECK(cudnnDropoutGetStatesSize(handle, &bytes));
        return bytes;
    }

    cudnnHandle_t handle_;
    float rate_;
    Workspace states_;
};

static double dot(const Values& a, const Values& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

static Values trained(AttentionLayer& layer) {
    CHECK(layer.train());
    return layer.out.read();
}

// With one key and no projections, each output is its residual plus its value, dropped or scaled.
static void masks(const std::string& label, cudnnHandle_t handle,
                  cudnnDropoutDescriptor_t AttentionOptions::* place) {
    Random random(6);
    Dropout dropout(handle, 0.25);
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
    dropout.restart();
    printExact(label + ", the seed repeats the mask", {trained(layer) == first});
    CHECK(layer.infer());
    printExact(label + ", outputs that inference leaves alone", {count(layer.out.read(), 4)});
}

// Compares each gradient with a central difference of <dout, out> under the same masks.
static void gradients(cudnnHandle_t handle) {
    Random random(7);
    Dropout inner(handle, 0.3), outer(handle, 0.2);
    AttentionOptions options;
    options.type = CUDNN_DATA_DOUBLE;
    options.biases = true;
    options.attentionDropout = inner.desc;
    options.outputDropout = outer.desc;
    AttentionLayer layer(handle, options, random);
    CHECK(layer.train());
    CHECK(layer.backwardData());
    CHECK(layer.backwardWeights(CUDNN_WGRAD_MODE_SET));

    const auto compare = [&](const std::string& label, Buffer& input, const Buffer& gradient) {
        const Values original = input.read(), direction = random.values(input.count);
        const auto lossAt = [&](double distance) {
            Values moved = original;
            for (size_t i = 0; i < moved.size(); ++i) moved[i] += distance * direction[i];
            input.write(moved);
            inner.restart();
            outer.restart();
            return dot(trained(layer), layer.dout.read());
        };
        const double slope = (lossAt(1e-5) - lossAt(-1e-5)) / 2e-5;
        input.write(original);
        printExact(label + " match a finite difference",
                   {slope != 0 && std::fabs(slope - dot(gradient.read(), direction)) < 1e-5});
    };
    compare("dqueries", layer.queries.memory, layer.dqueries.memory);
    compare("dkeys", layer.keys.memory, layer.dkeys.memory);
    compare("dvalues", layer.values.memory, layer.dvalues.memory);
    compare("dweights", layer.weights, layer.dweights);
}

static void rateOfZero(cudnnHandle_t handle) {
    Random random(8);
    const Dropout none(handle, 0);
    AttentionOptions options;
    options.attentionDropout = options.outputDropout = none.desc;
    AttentionLayer(handle, options, random).printTrainingStep("rate 0");
}

int main() {
    Handle handle;
    masks("attention", handle, &AttentionOptions::attentionDropout);
    masks("output", handle, &AttentionOptions::outputDropout);
    gradients(handle);
    rateOfZero(handle);
}
