// Sequences of different lengths, packed and padded.
#include <cudnn.h>

#include "network.h"

static void lengths(cudnnHandle_t handle, cudnnRNNMode_t cell) {
    Shape shape;
    shape.cell = cell;
    shape.direction = CUDNN_BIDIRECTIONAL;
    shape.lengths = {3, 2, 1};
    train(handle, name(cell) + " packed", shape);

    for (cudnnRNNDataLayout_t layout :
         {CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED, CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED}) {
        const std::string label = name(cell) + " layout " + std::to_string(layout);
        shape.layout = layout;
        shape.fillsPadding = false;
        shape.steps = 3;
        shape.lengths = {3, 3, 3};
        train(handle, label + " full", shape);
        shape.lengths = {1, 3, 2};
        train(handle, label + " unsorted", shape);
        shape.fillsPadding = true;
        shape.steps = 4;
        infer(handle, label + " filled", shape);
        train(handle, label + " filled", shape);
        shape.lengths = {2, 0, 3, 1};
        train(handle, label + " one empty", shape);
    }
}

int main() {
    Handle handle;
    for (cudnnRNNMode_t cell : {CUDNN_RNN_TANH, CUDNN_LSTM, CUDNN_GRU}) lengths(handle, cell);

    Shape empty;
    empty.layout = CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED;
    empty.lengths = {0, 0, 0};
    train(handle, "all empty", empty);

    // From 32 steps on, MIOpen runs the layers of an LSTM on several streams.
    Shape shape;
    shape.steps = 33;
    shape.lengths = {33, 32, 2};
    infer(handle, "long", shape);
    train(handle, "long", shape);
}
