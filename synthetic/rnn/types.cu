// The data types other than float.
#include <cudnn.h>

#include "network.h"

int main() {
    Handle handle;
    for (cudnnDataType_t type : {CUDNN_DATA_HALF, CUDNN_DATA_BFLOAT16, CUDNN_DATA_DOUBLE}) {
        for (cudnnRNNMode_t cell : {CUDNN_RNN_TANH, CUDNN_LSTM, CUDNN_GRU}) {
            const std::string label = name(type) + " " + name(cell);
            Shape shape;
            shape.type = type;
            shape.cell = cell;
            shape.direction = CUDNN_BIDIRECTIONAL;
            infer(handle, label, shape);
            train(handle, label, shape);
            shape.layout = CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED;
            shape.lengths = {1, 3, 2};
            shape.fillsPadding = true;
            train(handle, label + " padded", shape);
        }
    }
}
