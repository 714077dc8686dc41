// Local response normalization across channels.
#include <cudnn.h>

#include "layer.h"

static void run(cudnnHandle_t handle, const Setup& setup) {
    Layer(handle, setup).runAcrossChannels(setup.label());
}

static void blend(cudnnHandle_t handle, const Setup& setup) {
    Layer layer(handle, setup);
    layer.alpha = 0.5, layer.beta = -0.25;
    CHECK(layer.forward());
    layer.y.print(setup.label() + " blended y");
    layer.alpha = 1, layer.beta = 0;
    layer.y.fill(NAN);
    CHECK(layer.forward());
    layer.alpha = 2, layer.beta = 1;
    CHECK(layer.backward());
    layer.dx.print(setup.label() + " blended dx");
}

// AlexNet's constants, on inputs whose squares are beyond half's range.
static void runOnLargeInput(cudnnHandle_t handle, const Setup& setup) {
    Layer layer(handle, setup);
    CHECK(cudnnSetLRNDescriptor(layer.norm, 5, 1e-4, 0.75, 2));
    layer.x.write(layer.random.values(layer.x.count, -400, 400));
    layer.runAcrossChannels(setup.label() + " large");
}

// As when an activation follows in place: the gradient does not depend on y.
static void overwriteOutput(cudnnHandle_t handle, const Setup& setup) {
    Layer layer(handle, setup);
    layer.y.fill(NAN);
    CHECK(layer.backward());
    layer.dx.print(setup.label() + " dx without y");
}

static void forwardInPlace(cudnnHandle_t handle, const Setup& setup) {
    Layer layer(handle, setup);
    layer.yData = layer.x.data;
    CHECK(layer.forward());
    layer.x.print(setup.label() + " y in place");
}

int main() {
    Handle handle;
    const Dims dims = {2, 7, 2, 3};
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE}) {
        for (unsigned window : {1, 2, 4, 5, 7, 16}) run(handle, {type, dims, window});
        run(handle, {type, {2, 1, 2, 3}});
        run(handle, {type, {2, 7, 1, 2, 3}});
        run(handle, {type, {2, 7, 3}});
        run(handle, {type, {2, 7, 1, 2, 1, 3}});
        blend(handle, {type, dims});
        overwriteOutput(handle, {type, dims});
        forwardInPlace(handle, {type, dims});
        runOnLargeInput(handle, {type, dims});
    }
    run(handle, {CUDNN_DATA_FLOAT, {2, 96, 13, 13}});
}
