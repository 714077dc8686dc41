// Divisive normalization over a spatial window, with and without means.
#include <cudnn.h>

#include "layer.h"

static void run(cudnnHandle_t handle, const Setup& setup) {
    Layer layer(handle, setup);
    layer.runDivisive(setup.label());
    layer.alpha = 0.5, layer.beta = -0.25;
    layer.runDivisive(setup.label() + " blended");
    layer.alpha = -2, layer.beta = 0.25;
    layer.runDivisive(setup.label() + " accumulated");
    layer.alpha = 1, layer.beta = 0;
    layer.meansData = nullptr;
    layer.runDivisive(setup.label() + " zero means");
    layer.dropMeans();
    layer.runDivisive(setup.label() + " no means");
}

int main() {
    Handle handle;
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE}) {
        for (unsigned window : {1, 3, 4, 9}) run(handle, {type, {2, 2, 4, 5}, window});
        run(handle, {type, {1, 2, 3, 4, 3}, 3});
    }
}
