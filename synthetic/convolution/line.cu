// A one-dimensional convolution on tensors of rank 3.
#include "layer.h"

int main() {
    Handle handle;
    Shape line = {{2, 4, 9}, {8, 4, 3}, {1}, {2}, {1}};
    Layer(handle, CUDNN_DATA_FLOAT, line).printPasses("line");
    line.mode = CUDNN_CONVOLUTION;
    Layer(handle, CUDNN_DATA_FLOAT, line).printPasses("flipped line", 0.5, 2);
}
