// Multi-head attention against its definition, where cuDNN 9 refuses the layer or does not follow that
// itself.
#include "../../../synthetic/common/dropout.h"
#include "attention_definition.h"

static void compare(const std::string& label, cudnnHandle_t handle, const AttentionOptions& options) {
    Random random(1);
    AttentionLayer layer(handle, options, random);
    compare(label, layer);
}

// Each gradient, along a random direction, against the slope of <dout, out> under the same masks.
static void gradientsWithDropout(cudnnHandle_t handle) {
    Random random(7);
    const float rate = 0.25;
    const Dropout inner(handle, rate, 1), outer(handle, rate, 2);
    AttentionOptions options;
    options.type = CUDNN_DATA_DOUBLE;
    options.biases = true;
    options.attentionDropout = inner.desc;
    options.outputDropout = outer.desc;
    AttentionLayer layer(handle, options, random);
    const auto loss = [&] {
        CHECK(cudnnSetDropoutDescriptor(inner.desc, handle, rate, inner.states.data, inner.states.bytes, 1));
        CHECK(cudnnSetDropoutDescriptor(outer.desc, handle, rate, outer.states.data, outer.states.bytes, 2));
        CHECK(layer.train());
        return dot(layer.out.read(), layer.dout.read());
    };
    loss();
    CHECK(layer.backwardData());
    CHECK(layer.backwardWeights(CUDNN_WGRAD_MODE_SET));

    const auto compareSlope = [&](const std::string& label, Buffer& input, const Buffer& gradient) {
        const Values original = input.read(), direction = random.values(input.count);
        Values distance = {0};
        const auto movedLoss = [&] {
            Values moved = original;
            for (size_t i = 0; i < moved.size(); ++i) moved[i] += distance[0] * direction[i];
            input.write(moved);
            return loss();
        };
        expectClose(label + " with dropout", {dot(gradient.read(), direction)},
                    gradientOf(movedLoss, distance), 1e-7);
        input.write(original);
    };
    compareSlope("dqueries", layer.queries.memory, layer.dqueries.memory);
    compareSlope("dkeys", layer.keys.memory, layer.dkeys.memory);
    compareSlope("dvalues", layer.values.memory, layer.dvalues.memory);
    compareSlope("dweights", layer.weights, layer.dweights);
}

static void nanInPadding(cudnnHandle_t handle) {
    Random random(3);
    AttentionOptions options;
    options.qLengths = {3, 2};
    options.kLengths = {4, 3};
    AttentionLayer layer(handle, options, random);
    const Values wanted = Definition(layer).out();
    for (Sequences* input : {&layer.queries, &layer.keys, &layer.values}) {
        Values stored = input->read();
        stored.back() = NAN;
        input->memory.write(stored);
    }
    CHECK(layer.infer());
    expectClose("padding is not read", layer.out.read(), wanted, 2e-5);
}

// A decoder has not yet written the keys and values of later steps.
static void unwrittenFuture(cudnnHandle_t handle) {
    Random random(2);
    AttentionOptions options;
    options.windowEnd = {1, 2, 3};
    AttentionLayer layer(handle, options, random);
    const Values wanted = Definition(layer).out();
    const Values keys = layer.keys.memory.read(), values = layer.values.memory.read();
    for (int step = 0; step < options.qSteps; ++step) {
        const auto known = [&](Values all) {
            std::fill(all.begin() + all.size() / options.kSteps * (step + 1), all.end(), NAN);
            return all;
        };
        layer.keys.memory.write(known(keys));
        layer.values.memory.write(known(values));
        CHECK(layer.infer(step));
    }
    expectClose("keys past the window are not read", layer.out.read(), wanted, 2e-5);
}

// The output replaces the residuals, whose time and batch axes are in the other order.
static void residualsInPlace(cudnnHandle_t handle) {
    Random random(4);
    AttentionOptions options;
    options.residuals = true;
    AttentionLayer layer(handle, options, random);
    const Values timeMajor = Definition(layer).out();
    Values wanted;
    for (int sequence = 0; sequence < options.batch; ++sequence) {
        for (int step = 0; step < options.qSteps; ++step) {
            const Values vector = Definition::vectorAt(timeMajor, layer.out, step, sequence);
            wanted.insert(wanted.end(), vector.begin(), vector.end());
        }
    }
    SequenceShape batchMajor = options.queryShape(options.outSize());
    batchMajor.order = 2;
    Sequences out(options.type, batchMajor);
    out.memory.write(layer.queries.read());
    CHECK(cudnnMultiHeadAttnForward(handle, layer.desc, -1, layer.windowStart.data(), layer.windowEnd.data(),
                                    layer.queries.deviceLengths(), layer.keys.deviceLengths(),
                                    layer.queries.desc, layer.queries.memory.data, out.memory.data,
                                    layer.keys.desc, layer.keys.memory.data, layer.values.desc,
                                    layer.values.memory.data, out.desc, out.memory.data, layer.weights.bytes,
                                    layer.weights.data, 0, nullptr, 0, nullptr));
    expectClose("residuals in place", out.read(), wanted, 2e-5);
}

int main() {
    Handle handle;
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_DOUBLE}) {
        AttentionOptions o;
        o.type = type;
        o.biases = o.residuals = true;
        o.scaler = 0.5;
        o.beam = 2;
        o.qLengths = {3, 1, 2, 3};
        o.kLengths = {2, 4};
        o.windowStart = {0, 2, 1};
        o.windowEnd = {3, 9, 4};
        o.vProj = 0;
        compare(name(type) + " heads that share their values", handle, o);
        o.vProj = 2;
        o.oneToOne = true;
        o.kLengths = {4, 2, 1, 3};
        compare(name(type) + " beams of keys", handle, o);
    }
    gradientsWithDropout(handle);
    nanInPadding(handle);
    unwrittenFuture(handle);
    residualsInPlace(handle);
}
