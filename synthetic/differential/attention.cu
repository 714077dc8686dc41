// Attention layers with random sizes, projections, lengths, windows and call orders.
#include <utility>

#include "../attention/attention_layer.h"

static Dims randomInts(int count, int low, int high, Random& random) {
    Dims drawn(count);
    for (int& value : drawn) value = random.between(low, high);
    return drawn;
}

static AttentionOptions randomOptions(Random& random) {
    AttentionOptions o;
    o.type = random.pick({CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE});
    for (bool* flag : {&o.biases, &o.oneToOne, &o.residuals}) *flag = random.between(0, 1);
    for (int* count : {&o.heads, &o.batch, &o.beam}) *count = random.between(1, 3);
    for (int* size : {&o.qSize, &o.kSize, &o.vSize, &o.qSteps, &o.kSteps}) *size = random.between(2, 7);
    for (int* size : {&o.qProj, &o.vProj, &o.oProj}) *size = random.pick({0, 2, 3, 5});
    o.kProj = o.qProj ? o.qProj : o.qSize;
    if (random.between(0, 3) == 0) o.kSize = std::exchange(o.kProj, 0);
    if (o.residuals) o.oProj = o.qSize;
    o.scaler = random.pick({1.0, 0.5, 0.125});
    o.order = random.between(0, 5);
    // With beams and limits above the data, cuDNN's gradients change from run to run.
    o.spare = o.beam > 1 ? 0 : random.between(0, 1);
    // cuDNN 9 refuses beams of keys, and reads past values that several heads share on their way to O.
    if (o.beam + o.spare > 1) o.oneToOne = false;
    if (o.oProj && !o.vProj) o.heads = 1;
    o.qLengths = randomInts(o.batch * o.beam, 1, o.qSteps, random);
    o.kLengths = randomInts(o.batch, 2, o.kSteps, random);
    if (random.between(0, 1)) {
        o.windowStart = randomInts(o.qSteps, 0, 2, random);
        o.windowEnd = randomInts(o.qSteps, 2, o.kSteps + 1, random);
    }
    return o;
}

int main() {
    Handle handle;
    Random random(32);
    for (int index = 0; index < 60; ++index) {
        const std::string label = "case " + std::to_string(index);
        const AttentionOptions options = randomOptions(random);
        AttentionLayer layer(handle, options, random);
        if (random.between(0, 1)) {
            for (int step = 0; step < options.qSteps; ++step) CHECK(layer.infer(step));
        } else {
            CHECK(layer.infer());
        }
        layer.out.print(label + " inferred");
        layer.queries.memory.write(random.values(layer.queries.memory.count));
        layer.printTrainingStep(label, random.pick({CUDNN_WGRAD_MODE_ADD, CUDNN_WGRAD_MODE_SET}));
    }
}
