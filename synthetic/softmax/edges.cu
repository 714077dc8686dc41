// Softmax over large, masked and NaN inputs, over rows too long for half, and with bad arguments.
#include <cudnn.h>

#include <cfloat>

#include "../common/softmax.h"

struct Row {
    const char* name;
    Values logits;
};

const Row kRows[] = {{"beyond half's exp", {20, 19, 12}},
                     {"beyond float's exp", {1000, 999, 990}},
                     {"far below zero", {-1000, -999, -990}},
                     {"masked", {1, -INFINITY, 2}},
                     {"all masked", {-INFINITY, -INFINITY, -INFINITY}},
                     {"all the lowest float", {-FLT_MAX, -FLT_MAX, -FLT_MAX}},
                     {"infinite", {1, INFINITY, 2}},
                     {"nan", {1, NAN, 2}}};

void edges(cudnnHandle_t handle, const Softmax& softmax, cudnnDataType_t type) {
    for (const Row& row : kRows) {
        Tensor x(type, {1, 3, 1, 1}), y(type, x.dims);
        x.write(row.logits);
        CHECK(softmax.forward(handle, x, y));
        y.print(name(softmax) + " " + name(type) + " " + row.name);
    }
}

// A row that is all -inf gives zeros if it is dense, short and not a power of two long, and otherwise NaN.
void maskedRows(cudnnHandle_t handle, const Softmax& softmax) {
    const auto run = [&](const char* what, const Dims& dims, Layout layout) {
        Tensor x(CUDNN_DATA_FLOAT, dims, layout), y(CUDNN_DATA_FLOAT, dims, layout);
        x.fill(-INFINITY);
        CHECK(softmax.forward(handle, x, y));
        print(name(softmax) + " all masked, " + what, CUDNN_DATA_FLOAT, {y.read().back()});
    };
    run("16", {2, 16, 1, 1}, Layout::NCHW);
    run("511", {2, 511, 1, 1}, Layout::NCHW);
    run("512", {2, 512, 1, 1}, Layout::NCHW);
    run("513", {2, 513, 1, 1}, Layout::NCHW);
    run("nchw", {2, 3, 2, 2}, Layout::NCHW);
    run("nhwc", {2, 3, 2, 2}, Layout::NHWC);
    run("strided", {2, 3, 2, 2}, Layout::Strided);
}

// The sum of the exponentials is above the largest half.
void longHalfRow(cudnnHandle_t handle, const Softmax& softmax) {
    Random random(1);
    Tensor x(CUDNN_DATA_HALF, {1, 90000, 1, 1}, Layout::NCHW, random, 0, 0.25), y(CUDNN_DATA_HALF, x.dims);
    CHECK(softmax.forward(handle, x, y));
    y.print(name(softmax) + " long half row");
}

void refusals(cudnnHandle_t handle) {
    Random random(2);
    const Softmax softmax{CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL};
    Tensor x(CUDNN_DATA_FLOAT, {2, 3, 2, 2}, Layout::NCHW, random), out(CUDNN_DATA_FLOAT, x.dims);
    Tensor reshaped(CUDNN_DATA_FLOAT, {2, 2, 3, 2}), half(CUDNN_DATA_HALF, x.dims);
    printStatus("forward, other shape", softmax.forward(handle, x, reshaped));
    printStatus("forward, other type", softmax.forward(handle, x, half));
    printStatus("backward, other shape", softmax.backward(handle, x, x, reshaped));
    printStatus("backward, other type", softmax.backward(handle, x, x, half));
    printStatus("unknown algorithm",
                Softmax{cudnnSoftmaxAlgorithm_t(3), softmax.mode}.forward(handle, x, out));
}

int main() {
    Handle handle;
    for (cudnnSoftmaxAlgorithm_t algorithm : kSoftmaxAlgorithms) {
        const Softmax softmax{algorithm, CUDNN_SOFTMAX_MODE_CHANNEL};
        for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE}) {
            edges(handle, softmax, type);
        }
        longHalfRow(handle, softmax);
        for (cudnnSoftmaxMode_t mode : kSoftmaxModes) maskedRows(handle, {algorithm, mode});
    }
    refusals(handle);
}
