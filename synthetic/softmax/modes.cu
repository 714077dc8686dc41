// Every softmax algorithm and mode, forward and backward: types, layouts, ranks, scalars and in place.
#include <cudnn.h>

#include "../common/softmax.h"

const Dims kDims = {2, 3, 2, 2};

void bothWays(cudnnHandle_t handle, const Softmax& softmax, const std::string& what, cudnnDataType_t type,
              const Dims& dims, Layout layout, double alpha = 1, double beta = 0) {
    Random random(1);
    Tensor x(type, dims, layout, random, -3, 3), dy(type, dims, layout, random);
    Tensor y(type, dims, layout), dx(type, dims, layout);
    if (beta != 0) {
        y.write(random.values(y.count));
        dx.write(random.values(dx.count));
    }
    const std::string label = name(softmax) + " " + name(type) + what;
    CHECK(softmax.forward(handle, x, y, alpha, beta));
    y.print(label + " y");
    CHECK(softmax.forward(handle, x, y));
    CHECK(softmax.backward(handle, y, dy, dx, alpha, beta));
    dx.print(label + " dx");
}

void inPlace(cudnnHandle_t handle, const Softmax& softmax, cudnnDataType_t type) {
    Random random(2);
    Tensor data(type, kDims, Layout::NCHW, random), gradient(type, kDims, Layout::NCHW, random);
    CHECK(softmax.forward(handle, data, data));
    CHECK(softmax.backward(handle, data, gradient, gradient));
    gradient.print(name(softmax) + " " + name(type) + " in place dx");
}

// Most of cuDNN's kernels mix up the strides of tensors in different layouts. This one does not.
void acrossLayouts(cudnnHandle_t handle) {
    const Softmax softmax{CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL};
    Random random(3);
    Tensor x(CUDNN_DATA_FLOAT, kDims, Layout::NCHW, random), y(CUDNN_DATA_FLOAT, kDims, Layout::NHWC);
    CHECK(softmax.forward(handle, x, y));
    y.print(name(softmax) + " nchw to nhwc y");
}

void integers(cudnnHandle_t handle) {
    Tensor x(CUDNN_DATA_INT8, {2, 4, 1, 1}), y(CUDNN_DATA_INT8, x.dims);
    x.write({1, 2, 3, 9, 1, 1, 2, 0});
    for (cudnnSoftmaxAlgorithm_t algorithm : kSoftmaxAlgorithms) {
        const Softmax softmax{algorithm, CUDNN_SOFTMAX_MODE_CHANNEL};
        CHECK(softmax.forward(handle, x, y, 100));
        y.print(name(softmax) + " int8 y");
    }
}

int main() {
    Handle handle;
    for (cudnnSoftmaxMode_t mode : kSoftmaxModes) {
        for (cudnnSoftmaxAlgorithm_t algorithm : kSoftmaxAlgorithms) {
            const Softmax softmax{algorithm, mode};
            for (cudnnDataType_t type :
                 {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE, CUDNN_DATA_BFLOAT16}) {
                bothWays(handle, softmax, "", type, kDims, Layout::NCHW);
                bothWays(handle, softmax, " strided", type, kDims, Layout::Strided, 0.75, -0.5);
            }
            bothWays(handle, softmax, " nhwc", CUDNN_DATA_FLOAT, kDims, Layout::NHWC);
        }
        const Softmax accurate{CUDNN_SOFTMAX_ACCURATE, mode};
        bothWays(handle, accurate, " blended", CUDNN_DATA_FLOAT, kDims, Layout::NCHW, 0.75, -0.5);
        bothWays(handle, accurate, " rows of four nhwc", CUDNN_DATA_HALF, {2, 4, 2, 2}, Layout::NHWC);
        bothWays(handle, accurate, " rank 3", CUDNN_DATA_FLOAT, {2, 3, 4}, Layout::NCHW);
        bothWays(handle, accurate, " rank 5", CUDNN_DATA_FLOAT, {2, 3, 2, 1, 2}, Layout::NCHW);
        bothWays(handle, accurate, " rank 5 nhwc", CUDNN_DATA_FLOAT, {2, 3, 2, 1, 2}, Layout::NHWC);
        for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_DOUBLE}) {
            bothWays(handle, accurate, " long rows", type, {2, 1000, 1, 1}, Layout::NCHW);
            inPlace(handle, accurate, type);
        }
    }
    acrossLayouts(handle);
    integers(handle);
}
