// Sums that 16 bits cannot hold on the way, though the result fits.
#include "layer.h"

static void fillInputs(Layer& layer, double low, double high) {
    for (Tensor* input : std::initializer_list<Tensor*>{&layer.x, &layer.dy, &layer.w})
        input->write(layer.random.values(input->count, low, high));
}

static Shape manyImages(int images) { return {{images, 4, 3, 2}, {8, 4, 3, 2}, {1, 0}, {1, 1}, {1, 1}}; }

// A sum that is rounded after each image stops growing.
static void printLargeBatch(cudnnHandle_t handle, cudnnDataType_t type, int images) {
    Layer layer(handle, type, manyImages(images));
    fillInputs(layer, 0.5, 0.6);
    layer.print("large batch " + name(type), Pass::Filter);
}

// No query comes first, so whatever the library does to choose a kernel happens in the call.
static void printFirstAccumulation(cudnnHandle_t handle) {
    Layer layer(handle, CUDNN_DATA_HALF, manyImages(72), kChannelsLast);
    CHECK(layer.run(Pass::Filter, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1, Workspace(1 << 24), 1, 8));
    layer.dw.print("first accumulation");
}

static void printScaled(cudnnHandle_t handle, const std::string& label, double largestInput, double alpha) {
    Layer layer(handle, CUDNN_DATA_HALF, usualShape());
    fillInputs(layer, largestInput / 2, largestInput);
    layer.printPasses(label, alpha);
}

int main() {
    Handle handle;
    printLargeBatch(handle, CUDNN_DATA_HALF, 2048);
    printLargeBatch(handle, CUDNN_DATA_BFLOAT16, 512);
    printFirstAccumulation(handle);
    printScaled(handle, "huge sums scaled down", 200, 1.0 / 4096);
    printScaled(handle, "tiny sums scaled up", 1e-4, 1e7);
}
