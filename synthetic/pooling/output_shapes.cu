// Outputs that differ from the queried shape: Caffe rounds up, and darknet pads one side only.
#include <cudnn.h>

#include "../common/pooling.h"

void bothWays(cudnnHandle_t handle, const Pooling& pooling, const std::string& label, const Dims& input,
              const Dims& output) {
    Random random(1);
    Tensor x(CUDNN_DATA_FLOAT, input, Layout::NCHW, random), dx(CUDNN_DATA_FLOAT, input);
    Tensor y(CUDNN_DATA_FLOAT, output), dy(CUDNN_DATA_FLOAT, output, Layout::NCHW, random);
    printStatus(label + " forward", pooling.forward(handle, x, y));
    printStatus(label + " backward", pooling.backward(handle, y, dy, x, dx));
    // An empty window may give the lowest float, beside which no other difference would show.
    Values values = y.read();
    for (double& value : values) value = value < -1e38 ? -2 : value;
    print(label + " y", CUDNN_DATA_FLOAT, values);
    dx.print(label + " dx");
}

// cuDNN's gradient for a negative padding is not that of its forward call, and differs between its kernels.
void cropped(cudnnHandle_t handle, cudnnPoolingMode_t mode) {
    Random random(2);
    const Pooling pooling(mode, {2, 3}, {0, -1}, {2, 2});
    Tensor x(CUDNN_DATA_FLOAT, {1, 2, 4, 8}, Layout::NCHW, random), y(CUDNN_DATA_FLOAT, {1, 2, 2, 3});
    CHECK(pooling.forward(handle, x, y));
    y.print(name(mode) + " negative padding y");
}

int main() {
    Handle handle;
    for (cudnnPoolingMode_t mode : kPoolingModes) {
        const Pooling plain(mode, {3, 3}, {0, 0}, {2, 2}), padded(mode, {3, 3}, {1, 1}, {2, 2});
        const Dims image = {1, 1, 6, 6};
        bothWays(handle, plain, name(mode) + " rounded up", image, {1, 1, 3, 3});
        bothWays(handle, padded, name(mode) + " padded, rounded up", image, {1, 1, 4, 4});
        bothWays(handle, padded, name(mode) + " smaller", image, {1, 1, 2, 1});
        bothWays(handle, plain, name(mode) + " far larger", image, {1, 1, 5, 4});
        bothWays(handle, plain, name(mode) + " window over the image", {1, 1, 2, 2}, {1, 1, 1, 1});
        bothWays(handle, Pooling(mode, {2, 2}, {0, 0}, {1, 1}), name(mode) + " same size", {1, 1, 3, 3},
                 {1, 1, 3, 3});
        bothWays(handle, Pooling(mode, {2, 2}, {2, 2}, {2, 2}), name(mode) + " all padding", {1, 1, 2, 2},
                 {1, 1, 3, 3});
        bothWays(handle, Pooling(mode, {2, 2, 2}, {0, 0, 0}, {2, 2, 2}), name(mode) + " 3-D rounded up",
                 {1, 1, 3, 3, 3}, {1, 1, 2, 2, 2});
        cropped(handle, mode);
    }
}
