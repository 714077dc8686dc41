// Dropout forward and backward. Masks differ between vendors, so their properties are printed.
#include <cudnn.h>

#include "../common/dropout.h"

const Dims kDims = {4, 6, 9, 10};

// Prints: the share kept fits the rate, y is x scaled, and dx follows the same mask.
void bothWays(cudnnHandle_t handle, const std::string& label, cudnnDataType_t type, const Dims& dims,
              Layout layout, float rate) {
    Random random(1);
    const Dropout dropout(handle, rate, 7);
    Tensor x(type, dims, layout, random, 1, 2), y(type, dims, layout), later(type, dims, layout);
    Tensor dy(type, dims, layout, random, 1, 2), dx(type, dims, layout);
    const Workspace reserve(dropoutReserveSize(x)), laterReserve(reserve.bytes);
    CHECK(dropout.forward(x, y, reserve));
    CHECK(dropout.forward(x, later, laterReserve));
    CHECK(dropout.backward(dy, dx, reserve));
    const Mask kept = keptIn(y);
    printExact(label, {shareIsNear(kept, 1 - rate), followsMask(x.read(), y, kept, rate),
                       followsMask(dy.read(), dx, kept, rate)});
}

void inPlace(cudnnHandle_t handle) {
    Random random(2);
    const Dropout dropout(handle, 0.5f, 7);
    Tensor data(CUDNN_DATA_FLOAT, kDims, Layout::NCHW, random, 1, 2);
    Tensor gradient(CUDNN_DATA_FLOAT, kDims, Layout::NCHW, random, 1, 2);
    const Values x = data.read(), dy = gradient.read();
    const Workspace reserve(dropoutReserveSize(data));
    CHECK(dropout.forward(data, data, reserve));
    CHECK(dropout.backward(gradient, gradient, reserve));
    const Mask kept = keptIn(data);
    printExact("in place", {shareIsNear(kept, 0.5), followsMask(x, data, kept, 0.5f),
                            followsMask(dy, gradient, kept, 0.5f)});
}

// A rate outside 0 to 1 is taken as it is, and leaves nothing to chance.
void rateOutOfRange(cudnnHandle_t handle, float rate) {
    Random random(3);
    Tensor x(CUDNN_DATA_FLOAT, {1, 2, 2, 3}, Layout::NCHW, random), y(CUDNN_DATA_FLOAT, x.dims);
    CHECK(Dropout(handle, rate, 7).forward(x, y, Workspace(dropoutReserveSize(x))));
    y.print("rate " + std::to_string(rate));
}

int main() {
    Handle handle;
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE}) {
        for (Layout layout : {Layout::NCHW, Layout::NHWC, Layout::Strided}) {
            bothWays(handle, name(type) + " " + name(layout), type, kDims, layout, 0.3f);
        }
    }
    bothWays(handle, "rate 0", CUDNN_DATA_FLOAT, kDims, Layout::NCHW, 0);
    bothWays(handle, "rate 1", CUDNN_DATA_FLOAT, kDims, Layout::NCHW, 1);
    bothWays(handle, "rank 3", CUDNN_DATA_FLOAT, {1001, 1, 1}, Layout::NCHW, 0.8f);
    bothWays(handle, "rank 5, large", CUDNN_DATA_FLOAT, {3, 10, 20, 20, 21}, Layout::NCHW, 0.1f);
    inPlace(handle);
    for (float rate : {-0.5f, 1.5f}) rateOutOfRange(handle, rate);
}
