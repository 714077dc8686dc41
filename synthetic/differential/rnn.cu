// Seeded random recurrent networks: cells, options, types, layouts, lengths and absent states.
#include <cudnn.h>

#include <functional>

#include "../rnn/network.h"

static Shape draw(Random& random) {
    Shape shape;
    shape.type = random.pick(
        {CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE});
    shape.cell = random.pick({CUDNN_RNN_RELU, CUDNN_RNN_TANH, CUDNN_LSTM, CUDNN_LSTM, CUDNN_GRU, CUDNN_GRU});
    // Rounding to half can move a value across the kink of a ReLU.
    if (shape.type == CUDNN_DATA_HALF && shape.cell == CUDNN_RNN_RELU) shape.cell = CUDNN_RNN_TANH;
    shape.bias = cudnnRNNBiasMode_t(random.between(0, 3));
    shape.direction = random.pick({CUDNN_UNIDIRECTIONAL, CUDNN_BIDIRECTIONAL});
    shape.inputMode = random.pick({CUDNN_LINEAR_INPUT, CUDNN_LINEAR_INPUT, CUDNN_SKIP_INPUT});
    shape.layers = random.between(1, 3);
    shape.hidden = random.pick({1, 3, 6, 8});
    shape.input = shape.inputMode == CUDNN_SKIP_INPUT ? shape.hidden : random.between(1, 9);
    if (shape.cell == CUDNN_LSTM && random.between(0, 3) == 0)
        shape.projection = random.between(1, shape.hidden);
    if (shape.cell == CUDNN_LSTM && shape.type != CUDNN_DATA_HALF) shape.clip = random.pick({0.0, 0.0, 0.2});

    shape.layout = cudnnRNNDataLayout_t(random.between(0, 2));
    shape.steps = random.pick({1, 2, 3, 5, 5, 34});
    if (shape.type == CUDNN_DATA_HALF) shape.steps = std::min(shape.steps, 5);
    shape.lengths.assign(random.between(1, 5), shape.steps);
    if (random.between(0, 3)) {
        for (int& length : shape.lengths) length = random.between(shape.padded() ? 0 : 1, shape.steps);
    }
    if (!shape.padded()) {
        std::sort(shape.lengths.begin(), shape.lengths.end(), std::greater<int>());
        shape.steps = shape.lengths[0];
    }
    shape.fillsPadding = random.between(0, 1);
    shape.absent = random.between(0, 1) ? random.between(0, AllStates) : 0;
    return shape;
}

int main() {
    Handle handle;
    Random random(20);
    for (int index = 0; index < 48; ++index) {
        const Shape shape = draw(random);
        const std::string label = std::to_string(index) + " " + name(shape.cell);
        if (index % 3 == 0) infer(handle, label, shape, index);
        train(handle, label, shape, index);
    }

    // A batch so large that sums in half would lose their digits.
    for (cudnnRNNMode_t cell : {CUDNN_LSTM, CUDNN_GRU}) {
        Shape shape;
        shape.cell = cell;
        shape.type = CUDNN_DATA_HALF;
        shape.layout = CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED;
        shape.lengths.resize(4000);
        for (int& length : shape.lengths) length = random.between(1, shape.steps);
        train(handle, "large " + name(cell), shape);
    }
}
