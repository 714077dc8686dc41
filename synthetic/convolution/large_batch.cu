// The filter gradient of many images, whose sum stops growing if it is kept in 16 bits.
#include "layer.h"

static void printGradient(cudnnHandle_t handle, cudnnDataType_t type, int images) {
    Layer layer(handle, type, {{images, 4, 3, 2}, {8, 4, 3, 2}, {1, 0}, {1, 1}, {1, 1}});
    layer.x.write(layer.random.values(layer.x.count, 0.5, 0.6));
    layer.dy.write(layer.random.values(layer.dy.count, 0.5, 0.6));
    layer.print(name(type), Pass::Filter);
}

int main() {
    Handle handle;
    printGradient(handle, CUDNN_DATA_HALF, 2048);
#if CUDNN_MAJOR >= 8
    printGradient(handle, CUDNN_DATA_BFLOAT16, 512);
#endif
}
