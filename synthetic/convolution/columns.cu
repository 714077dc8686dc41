// Im2Col: the matrix whose product with the filter is the convolution.
#include "layer.h"

static void printColumns(cudnnHandle_t handle, const std::string& label, cudnnDataType_t type,
                         const Shape& shape, Layouts layouts = {}) {
    const Layer layer(handle, type, shape, layouts);
    const Buffer columns(type, Values(layer.w.count / shape.w[0] * layer.y.count / shape.w[0], NAN));
    CHECK(cudnnIm2Col(handle, layer.x.desc, layer.x.data, layer.w.desc, layer.conv, columns.data));
    columns.print(label);
}

int main() {
    Handle handle;
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE}) {
        printColumns(handle, name(type), type, usualShape());
    }
    printColumns(handle, "nhwc data", CUDNN_DATA_FLOAT, usualShape(), {Layout::NHWC});
    printColumns(handle, "nhwc data and filter", CUDNN_DATA_FLOAT, usualShape(), kChannelsLast);
    printColumns(handle, "strided data", CUDNN_DATA_FLOAT, usualShape(), {Layout::Strided});
    Shape shape = {{2, 2, 3, 4}, {1, 2, 2, 2}, {0, 1}, {1, 3}, {2, 1}};
    printColumns(handle, "strided and dilated", CUDNN_DATA_FLOAT, shape);
    shape.mode = CUDNN_CONVOLUTION;
    printColumns(handle, "flipped", CUDNN_DATA_FLOAT, shape);
}
