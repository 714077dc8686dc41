// Every cell with every option that changes its formula or its weights.
#include <cudnn.h>

#include "network.h"

static void options(cudnnHandle_t handle, cudnnRNNMode_t cell) {
    Shape shape;
    shape.cell = cell;
    infer(handle, name(cell), shape);
    train(handle, name(cell), shape);

    shape.direction = CUDNN_BIDIRECTIONAL;
    infer(handle, name(cell) + " bidirectional", shape);
    for (cudnnRNNBiasMode_t bias :
         {CUDNN_RNN_NO_BIAS, CUDNN_RNN_SINGLE_INP_BIAS, CUDNN_RNN_SINGLE_REC_BIAS, CUDNN_RNN_DOUBLE_BIAS}) {
        shape.bias = bias;
        train(handle, name(cell) + " bidirectional bias mode " + std::to_string(bias), shape);
    }

    shape.absent = HX | CX | DHY | DCY;
    infer(handle, name(cell) + " from zero", shape);
    train(handle, name(cell) + " from zero", shape);
    shape.absent = AllStates;
    train(handle, name(cell) + " no states", shape);

    shape.absent = 0;
    shape.inputMode = CUDNN_SKIP_INPUT;
    shape.input = shape.hidden;
    train(handle, name(cell) + " bidirectional skip", shape);
    shape.direction = CUDNN_UNIDIRECTIONAL;
    infer(handle, name(cell) + " skip", shape);
    train(handle, name(cell) + " skip", shape);
}

// Two batches are in flight at once, and one adds its weight gradients twice.
static void interleaved(cudnnHandle_t handle, cudnnRNNMode_t cell) {
    Shape shape;
    shape.cell = cell;
    Network network(handle, shape);
    Pass first(network, shape, 2), second(network, shape, 3);
    CHECK(first.forward());
    CHECK(second.forward());
    CHECK(first.backwardData());
    CHECK(second.backwardData());
    CHECK(first.backwardWeights());
    CHECK(second.backwardWeights());
    CHECK(first.backwardWeights());
    first.printGradients(name(cell) + " first batch");
    second.printGradients(name(cell) + " second batch");
}

int main() {
    Handle handle;
    for (cudnnRNNMode_t cell : {CUDNN_RNN_RELU, CUDNN_RNN_TANH, CUDNN_LSTM, CUDNN_GRU}) {
        options(handle, cell);
        interleaved(handle, cell);
    }
}
