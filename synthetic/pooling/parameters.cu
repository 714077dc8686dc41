// What the pooling descriptor remembers, the output shapes that it gives, and which arguments are refused.
#include <cudnn.h>

#include "../common/pooling.h"

void printNd(const std::string& label, cudnnPoolingDescriptor_t desc, int requested) {
    cudnnPoolingMode_t mode;
    cudnnNanPropagation_t nanOption;
    int rank = 0, window[4] = {}, padding[4] = {}, stride[4] = {};
    CHECK(cudnnGetPoolingNdDescriptor(desc, requested, &mode, &nanOption, &rank, window, padding, stride));
    std::vector<long long> values = {mode, nanOption, rank};
    for (const int* array : {window, padding, stride}) values.insert(values.end(), array, array + 4);
    printExact(label, values);
}

void descriptor() {
    cudnnPoolingDescriptor_t desc;
    CHECK(cudnnCreatePoolingDescriptor(&desc));
    CHECK(cudnnSetPooling2dDescriptor(desc, CUDNN_POOLING_MAX_DETERMINISTIC, CUDNN_PROPAGATE_NAN, 7, 4, 2, 1,
                                      5, 6));
    cudnnPoolingMode_t mode;
    cudnnNanPropagation_t nanOption;
    int v[6];
    CHECK(cudnnGetPooling2dDescriptor(desc, &mode, &nanOption, v, v + 1, v + 2, v + 3, v + 4, v + 5));
    printExact("2-D", {mode, nanOption, v[0], v[1], v[2], v[3], v[4], v[5]});
    printNd("2-D as Nd", desc, 4);
    CHECK(cudnnGetPooling2dForwardOutputDim(desc, Tensor(CUDNN_DATA_FLOAT, {2, 3, 17, 20}).desc, v, v + 1,
                                            v + 2, v + 3));
    printExact("2-D output", {v[0], v[1], v[2], v[3]});

    printStatus("window larger than the padded input",
                cudnnGetPooling2dForwardOutputDim(desc, Tensor(CUDNN_DATA_FLOAT, {2, 3, 17, 1}).desc, v,
                                                  v + 1, v + 2, v + 3));

    const auto set = [&](const char* label, cudnnPoolingMode_t mode, int window, int padding, int stride) {
        printStatus(label, cudnnSetPooling2dDescriptor(desc, mode, CUDNN_PROPAGATE_NAN, 2, window, 0, padding,
                                                       1, stride));
    };
    set("empty window", CUDNN_POOLING_MAX, 0, 0, 1);
    set("negative padding", CUDNN_POOLING_MAX, 2, -1, 1);
    set("no stride", CUDNN_POOLING_MAX, 2, 0, 0);
    CHECK(cudnnDestroyPoolingDescriptor(desc));

    const Pooling cube(CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING, {2, 3, 4}, {0, 1, 2}, {3, 2, 1});
    printNd("3-D", cube.desc, 3);
    printNd("3-D, two requested", cube.desc, 2);
    const Dims dims = cube.outputDims(Tensor(CUDNN_DATA_FLOAT, {2, 3, 7, 8, 9}));
    printExact("3-D output", {dims.begin(), dims.end()});
}

void refusals(cudnnHandle_t handle) {
    Random random(1);
    const Pooling pooling(CUDNN_POOLING_MAX, {2, 2}, {0, 0}, {2, 2});
    Tensor x(CUDNN_DATA_FLOAT, {2, 3, 4, 4}, Layout::NCHW, random), dx(CUDNN_DATA_FLOAT, x.dims);
    Tensor y(CUDNN_DATA_FLOAT, {2, 3, 2, 2}, Layout::NCHW, random), half(CUDNN_DATA_HALF, y.dims);
    Tensor otherBatch(CUDNN_DATA_FLOAT, {3, 3, 2, 2}), otherChannels(CUDNN_DATA_FLOAT, {2, 4, 2, 2});
    Tensor otherWidth(CUDNN_DATA_FLOAT, {2, 3, 2, 3});
    printStatus("other batch", pooling.forward(handle, x, otherBatch));
    printStatus("other channels", pooling.forward(handle, x, otherChannels));
    printStatus("other type", pooling.forward(handle, x, half));
    printStatus("dy unlike y", pooling.backward(handle, y, otherWidth, x, dx));
    printStatus("dx unlike x", pooling.backward(handle, y, y, x, otherWidth));
    printStatus("null x", cudnnPoolingForward(handle, pooling.desc, x.scalar(1), x.desc, nullptr, x.scalar(0),
                                              y.desc, y.data));
}

int main() {
    Handle handle;
    descriptor();
    refusals(handle);
}
