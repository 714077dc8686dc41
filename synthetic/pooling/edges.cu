// Max pooling over ties, NaN and infinities.
#include <cudnn.h>

#include "../common/pooling.h"

struct Window {
    const char* name;
    Values cells;
};

const Window kWindows[] = {{"tie", {1, 3, 3, 3}},
                           {"tie across rows", {1, 3, 3, 2}},
                           {"one nan", {1, NAN, 3, 2}},
                           {"first nan", {NAN, 1, 3, 2}},
                           {"two nans", {1, NAN, 3, NAN}},
                           {"all nan", {NAN, NAN, NAN, NAN}},
                           {"infinity", {1, 2, INFINITY, INFINITY}}};

// Prints the maximum of a 2x2 image, then its four gradients.
void oneWindow(cudnnHandle_t handle, const Pooling& pooling, const std::string& label, cudnnDataType_t type,
               const Values& cells) {
    Tensor x(type, {1, 1, 2, 2}), dx(type, x.dims), y(type, {1, 1, 1, 1}), dy(type, y.dims);
    x.write(cells);
    dy.fill(1);
    CHECK(pooling.forward(handle, x, y));
    CHECK(pooling.backward(handle, y, dy, x, dx));
    y.print(label + " y");
    dx.print(label + " dx");
}

// Whether such a window has a gradient depends on the kernel that cuDNN picks, so only y is printed.
void lowestWindow(cudnnHandle_t handle, const Pooling& pooling, const std::string& label,
                  cudnnDataType_t type) {
    Tensor x(type, {1, 1, 2, 2}), y(type, {1, 1, 1, 1});
    x.fill(-INFINITY);
    CHECK(pooling.forward(handle, x, y));
    y.print(label + " all minus infinity y");
}

// Mostly equal values, as after a ReLU, under windows that overlap.
void overlappingTies(cudnnHandle_t handle, cudnnPoolingMode_t mode, const Dims& dims, Layout layout) {
    Random random(1);
    const size_t spatial = dims.size() - 2;
    const Pooling pooling(mode, Dims(spatial, 2), Dims(spatial, 1), Dims(spatial, 1));
    Tensor x(CUDNN_DATA_FLOAT, dims, layout), dx(CUDNN_DATA_FLOAT, dims, layout);
    Values levels(x.count);
    for (double& level : levels) level = random.between(0, 1);
    x.write(levels);
    Tensor y(CUDNN_DATA_FLOAT, pooling.outputDims(x), layout), dy(CUDNN_DATA_FLOAT, y.dims, layout, random);
    CHECK(pooling.forward(handle, x, y));
    CHECK(pooling.backward(handle, y, dy, x, dx));
    dx.print(name(mode) + " ties " + std::to_string(spatial) + "-D " + name(layout));
}

int main() {
    Handle handle;
    for (cudnnPoolingMode_t mode : {CUDNN_POOLING_MAX, CUDNN_POOLING_MAX_DETERMINISTIC}) {
        for (cudnnNanPropagation_t nanOption : {CUDNN_NOT_PROPAGATE_NAN, CUDNN_PROPAGATE_NAN}) {
            const Pooling pooling(mode, {2, 2}, {0, 0}, {1, 1}, nanOption);
            const std::string label = name(mode) + (nanOption == CUDNN_PROPAGATE_NAN ? " propagating" : "");
            for (cudnnDataType_t type :
                 {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE, CUDNN_DATA_BFLOAT16}) {
                for (const Window& window : kWindows) {
                    oneWindow(handle, pooling, label + " " + name(type) + " " + window.name, type,
                              window.cells);
                }
                lowestWindow(handle, pooling, label + " " + name(type), type);
            }
        }
        for (Layout layout : {Layout::NCHW, Layout::NHWC}) {
            overlappingTies(handle, mode, {1, 2, 4, 4}, layout);
            overlappingTies(handle, mode, {1, 2, 3, 3, 3}, layout);
        }
    }
}
