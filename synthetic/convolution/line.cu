// One-dimensional convolutions, which cuDNN runs only as an image of one row or one column.
#include "layer.h"

int main() {
    Handle handle;
    Shape row = {{2, 4, 1, 9}, {8, 4, 1, 3}, {0, 1}, {1, 2}, {1, 1}};
    Layer(handle, CUDNN_DATA_FLOAT, row).printPasses("row");
    row.mode = CUDNN_CONVOLUTION;
    Layer(handle, CUDNN_DATA_FLOAT, row).printPasses("flipped row", 0.5, 2);
    const Shape column = {{2, 4, 9, 1}, {8, 4, 3, 1}, {2, 0}, {1, 1}, {2, 1}};
    Layer(handle, CUDNN_DATA_FLOAT, column).printPasses("dilated column");
}
