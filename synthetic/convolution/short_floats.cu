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

// The largest sums pass 65504, and what is added to them brings them back.
constexpr double kLargestSum = 110000, kCounterweight = -60000;

static void printBroughtBack(cudnnHandle_t handle, const std::string& label, Layouts layouts,
                             cudnnConvolutionMode_t mode) {
    Shape shape = usualShape();
    shape.mode = mode;
    Layer layer(handle, CUDNN_DATA_HALF, shape, layouts);
    const int mostTerms[] = {24, 48, 70};
    for (Pass pass : kPasses) {
        // Here cuDNN itself rounds the sum to half first, and gives infinity.
        if (pass == Pass::Data && layouts.x == Layout::NHWC) continue;
        const double largestInput = std::sqrt(kLargestSum / mostTerms[int(pass)]);
        fillInputs(layer, 0.8 * largestInput, largestInput);
        layer.output(pass).fill(kCounterweight);
        CHECK(layer.launch(pass, 1, Workspace(1 << 24), 1, 1));
        layer.output(pass).print(label + " brought back " + name(pass));
    }
}

static void printBroughtBackByBias(cudnnHandle_t handle) {
    Layer layer(handle, CUDNN_DATA_HALF, usualShape());
    fillInputs(layer, 54, 67);
    Tensor bias(CUDNN_DATA_HALF, usualShape().bias());
    bias.fill(kCounterweight);
    cudnnActivationDescriptor_t relu;
    CHECK(cudnnCreateActivationDescriptor(&relu));
    CHECK(cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_NOT_PROPAGATE_NAN, 0));
    const Workspace workspace(1 << 24);
    const Tensor &x = layer.x, &y = layer.y;
    CHECK(cudnnConvolutionBiasActivationForward(
        handle, x.scalar(1), x.desc, x.data, layer.w.desc, layer.w.data, layer.conv,
        CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM, workspace.data, workspace.bytes, x.scalar(0),
        y.desc, y.data, bias.desc, bias.data, relu, y.desc, y.data));
    y.print("brought back by the bias");
    CHECK(cudnnDestroyActivationDescriptor(relu));
}

// Loss scaling looks for infinities.
static void printOverflow(cudnnHandle_t handle, cudnnDataType_t type, double largestInput) {
    Layer layer(handle, type, usualShape());
    fillInputs(layer, largestInput / 2, largestInput);
    layer.printPasses(name(type) + " overflow");
}

int main() {
    Handle handle;
    printLargeBatch(handle, CUDNN_DATA_HALF, 2048);
    printLargeBatch(handle, CUDNN_DATA_BFLOAT16, 512);
    printFirstAccumulation(handle);
    printScaled(handle, "huge sums scaled down", 200, 1.0 / 4096);
    printScaled(handle, "tiny sums scaled up", 1e-4, 1e7);
    printBroughtBack(handle, "nchw", {}, CUDNN_CROSS_CORRELATION);
    printBroughtBack(handle, "flipped nhwc", kChannelsLast, CUDNN_CONVOLUTION);
    printBroughtBackByBias(handle);
    printOverflow(handle, CUDNN_DATA_HALF, 200);
    printOverflow(handle, CUDNN_DATA_BFLOAT16, 2e19);

    // Parts of a sum overflow in both directions.
    Layer mixed(handle, CUDNN_DATA_HALF, usualShape());
    fillInputs(mixed, -400, 400);
    mixed.printPasses("huge sums of either sign", -1.0 / 4096, 2);
}
