// LSTM with a recurrent projection and with a clipped cell state.
#include <cudnn.h>

#include "network.h"

static void variant(cudnnHandle_t handle, const std::string& label, Shape shape) {
    infer(handle, label, shape);
    train(handle, label, shape);
    shape.direction = CUDNN_BIDIRECTIONAL;
    shape.lengths = {3, 2, 1};
    train(handle, label + " bidirectional", shape);
    shape.layout = CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED;
    shape.lengths = {1, 3, 2};
    shape.absent = HX | CX | DHY | DCY;
    train(handle, label + " padded from zero", shape);
}

static void clippedNan(cudnnHandle_t handle, cudnnNanPropagation_t option) {
    const Shape shape;
    Network network(handle, shape);
    CHECK(cudnnRNNSetClip_v8(network.desc, CUDNN_RNN_CLIP_MINMAX, option, -0.2, 0.3));
    Pass pass(network, shape);
    Values cx = pass.cx.read();
    cx[0] = NAN;
    pass.cx.write(cx);
    CHECK(pass.forward(CUDNN_FWD_MODE_INFERENCE));
    pass.printOutputs("NaN option " + std::to_string(option));
}

int main() {
    Handle handle;
    Shape shape;
    shape.projection = 3;
    variant(handle, "projection", shape);
    shape.clip = 0.15;
    variant(handle, "projection and clip", shape);
    shape.projection = 0;
    variant(handle, "clip", shape);
    shape.clip = 0;
    shape.projection = 2;
    shape.type = CUDNN_DATA_HALF;
    variant(handle, "half projection", shape);
    clippedNan(handle, CUDNN_NOT_PROPAGATE_NAN);
    clippedNan(handle, CUDNN_PROPAGATE_NAN);
}
