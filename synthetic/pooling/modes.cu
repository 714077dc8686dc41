// Every pooling mode, forward and backward: types, layouts, scalars, 3-D, large windows and call orders.
#include <cudnn.h>

#include "../common/pooling.h"

const Dims kImage = {2, 2, 5, 4};

void bothWays(cudnnHandle_t handle, const Pooling& pooling, const std::string& label, cudnnDataType_t type,
              const Dims& dims, Layout layout, double alpha = 1, double beta = 0) {
    Random random(1);
    Tensor x(type, dims, layout, random), dx(type, dims, layout);
    Tensor y(type, pooling.outputDims(x), layout), dy(type, y.dims, layout, random);
    if (beta != 0) {
        y.write(random.values(y.count));
        dx.write(random.values(dx.count));
    }
    CHECK(pooling.forward(handle, x, y, alpha, beta));
    y.print(label + " y");
    CHECK(pooling.forward(handle, x, y));
    CHECK(pooling.backward(handle, y, dy, x, dx, alpha, beta));
    dx.print(label + " dx");
}

// Two layers share a descriptor, and the gradients come from a handle and a descriptor that ran no forward.
void sharedDescriptor(cudnnHandle_t handle) {
    Random random(2);
    const Pooling shared(CUDNN_POOLING_MAX, {3, 2}, {1, 1}, {2, 1});
    Tensor x(CUDNN_DATA_FLOAT, kImage, Layout::NCHW, random), dx(CUDNN_DATA_FLOAT, kImage);
    Tensor hidden(CUDNN_DATA_FLOAT, shared.outputDims(x)), dHidden(CUDNN_DATA_FLOAT, hidden.dims);
    Tensor y(CUDNN_DATA_FLOAT, shared.outputDims(hidden)), dy(CUDNN_DATA_FLOAT, y.dims, Layout::NCHW, random);
    CHECK(shared.forward(handle, x, hidden));
    CHECK(shared.forward(handle, hidden, y));
    CHECK(shared.backward(handle, y, dy, hidden, dHidden));
    CHECK(shared.backward(handle, hidden, dHidden, x, dx));
    dx.print("shared descriptor dx");
    dx.fill(NAN);
    CHECK(Pooling(CUDNN_POOLING_MAX, {3, 2}, {1, 1}, {2, 1}).backward(Handle(), hidden, dHidden, x, dx));
    dx.print("no forward dx");
}

void acrossLayouts(cudnnHandle_t handle, const Pooling& pooling, const std::string& label) {
    Random random(3);
    Tensor x(CUDNN_DATA_FLOAT, kImage, Layout::NCHW, random), dx(CUDNN_DATA_FLOAT, kImage);
    Tensor y(CUDNN_DATA_FLOAT, pooling.outputDims(x), Layout::NHWC);
    Tensor dy(CUDNN_DATA_FLOAT, y.dims, Layout::NHWC, random);
    CHECK(pooling.forward(handle, x, y));
    y.print(label + " y");
    CHECK(pooling.backward(handle, y, dy, x, dx));
    dx.print(label + " dx");
}

void integers(cudnnHandle_t handle, const Pooling& pooling, const std::string& label) {
    Random random(4);
    Tensor x(CUDNN_DATA_INT8, {1, 4, 4, 4}, Layout::NHWC, random, -100, 100);
    Tensor y(CUDNN_DATA_INT8, pooling.outputDims(x), Layout::NHWC);
    CHECK(pooling.forward(handle, x, y));
    y.print(label + " y");
}

void averageWithoutForwardTensors(cudnnHandle_t handle) {
    Random random(5);
    const Pooling pooling(CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING, {3, 2}, {1, 1}, {2, 1});
    Tensor dx(CUDNN_DATA_FLOAT, kImage), dy(CUDNN_DATA_FLOAT, pooling.outputDims(dx), Layout::NCHW, random);
    CHECK(cudnnPoolingBackward(handle, pooling.desc, dx.scalar(1), nullptr, nullptr, dy.desc, dy.data,
                               nullptr, nullptr, dx.scalar(0), dx.desc, dx.data));
    dx.print("average without x and y dx");
}

int main() {
    Handle handle;
    for (cudnnPoolingMode_t mode : kPoolingModes) {
        const Pooling flat(mode, {3, 2}, {1, 1}, {2, 1});
        for (cudnnDataType_t type :
             {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE, CUDNN_DATA_BFLOAT16}) {
            const std::string label = name(mode) + " " + name(type);
            bothWays(handle, flat, label, type, kImage, Layout::NCHW);
            bothWays(handle, flat, label + " nhwc", type, kImage, Layout::NHWC, 0.75, -0.5);
        }
        const auto run = [&](const Pooling& pooling, const char* what, const Dims& dims, Layout layout) {
            bothWays(handle, pooling, name(mode) + what, CUDNN_DATA_FLOAT, dims, layout);
        };
        bothWays(handle, flat, name(mode) + " accumulating", CUDNN_DATA_FLOAT, kImage, Layout::NCHW, 1, 1);
        run(flat, " strided", kImage, Layout::Strided);
        acrossLayouts(handle, flat, name(mode) + " nchw to nhwc");
        integers(handle, Pooling(mode, {2, 2}, {0, 0}, {2, 2}), name(mode) + " int8");
        const Pooling cube(mode, {2, 3, 2}, {1, 1, 0}, {2, 1, 2});
        run(cube, " 3-D", {2, 2, 4, 3, 5}, Layout::NCHW);
        run(cube, " 3-D nhwc", {2, 2, 4, 3, 5}, Layout::NHWC);
        run(Pooling(mode, {37, 35}, {0, 0}, {1, 1}), " global", {2, 2, 37, 35}, Layout::NCHW);
        // A 1x1 output is dense in both layouts.
        run(Pooling(mode, {7, 7}, {0, 0}, {1, 1}), " small global", {2, 8, 7, 7}, Layout::NCHW);
        run(flat, " large planes", {1, 2, 141, 90}, Layout::NCHW);
    }
    sharedDescriptor(handle);
    averageWithoutForwardTensors(handle);
}
