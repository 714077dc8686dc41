// Layer calls whose results on cuDNN depend on the kernel that it picks or on its random generator, or that
// overrun memory there.
#include "../../../synthetic/common/dropout.h"
#include "../../../synthetic/common/pooling.h"
#include "../../../synthetic/common/softmax.h"
#include "../../../synthetic/ctc/ctc_batch.h"
#include "../../../synthetic/spatial_transformer/transformer.h"
#include "expect.h"

static void poolMaxima(cudnnHandle_t handle, cudnnPoolingMode_t mode, Layout layout) {
    const Pooling pooling(mode, {2, 2}, {0, 0}, {2, 2});
    Tensor x(CUDNN_DATA_FLOAT, {1, 2, 2, 2}, layout), dx(x.type, x.dims, layout);
    Tensor y(x.type, {1, 2, 1, 1}, layout), dy(x.type, y.dims, layout);
    x.write({1, 2, 4, 2, -INFINITY, -INFINITY, -INFINITY, -INFINITY});
    y.fill(2);
    dy.fill(3);
    CHECK(pooling.backward(handle, y, dy, x, dx));
    expectClose("the gradient goes to the maximum of x whatever y holds, and never to -inf", dx.read(),
                {0, 0, 3, 0, 0, 0, 0, 0}, 0);
}

static void poolCropped(cudnnHandle_t handle) {
    const Pooling pooling(CUDNN_POOLING_MAX, {2, 2}, {0, -1}, {2, 2});
    Tensor x(CUDNN_DATA_FLOAT, {1, 1, 2, 4}), y(x.type, pooling.outputDims(x));
    expect("the gradient for a negative padding is refused",
           pooling.backward(handle, y, y, x, x) == CUDNN_STATUS_NOT_SUPPORTED);
}

static void softmaxAcrossLayouts(cudnnHandle_t handle, Layout from, Layout to) {
    Random random(1);
    const Softmax softmax{CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_INSTANCE};
    Tensor x(CUDNN_DATA_FLOAT, {1, 3, 2, 2}, from, random), y(x.type, x.dims, to);
    Tensor dy(x.type, x.dims, to, random), dx(x.type, x.dims, from);
    CHECK(softmax.forward(handle, x, y));
    CHECK(softmax.backward(handle, y, dy, dx));
    Values logits = x.read();
    const auto probabilities = [&] {
        Values p;
        for (double logit : logits) p.push_back(std::exp(logit));
        const double sum = std::accumulate(p.begin(), p.end(), 0.0);
        for (double& value : p) value /= sum;
        return p;
    };
    const std::string what = "softmax from " + name(from) + " to " + name(to);
    expectClose(what, y.read(), probabilities(), 1e-6);
    expectClose(what + ", gradient", dx.read(),
                gradientOf([&] { return dot(probabilities(), dy.read()); }, logits), 1e-6);
}

// States that were saved on cuDNN hold many equal words.
static void dropWithForeignStates(cudnnHandle_t handle) {
    const Dropout dropout(handle, 0.5f, 7);
    CHECK(cudaMemset(dropout.states.data, 0, dropout.states.bytes));
    Tensor x(CUDNN_DATA_FLOAT, {4, 10, 10, 10});
    x.fill(1);
    CHECK(dropout.forward(x, x, Workspace(dropoutReserveSize(x))));
    expect("states of equal words give a fair mask", shareIsNear(keptIn(x), 0.5));
}

static void sampleTooManyChannels(cudnnHandle_t handle) {
    const Tensor x(CUDNN_DATA_FLOAT, {2, 3, 4, 5}), y(x.type, {2, 2, 3, 4}), grid(x.type, {2, 3, 4, 2});
    expect("an input with more channels than the output is refused",
           cudnnSpatialTfSamplerForward(handle, TransformerDescriptor(x.type, y.dims), x.scalar(1), x.desc,
                                        x.data, grid.data, x.scalar(0), y.desc,
                                        y.data) == CUDNN_STATUS_BAD_PARAM);
}

static void refuseLabels(cudnnHandle_t handle) {
    Random random(1);
    const CtcDescriptor ctc;
    const auto refuses = [&](const std::string& what, Dims CtcBatch::* array, int value) {
        CtcBatch batch({4, 2, 3}, {{4, {1}}, {4, {2}}}, random);
        (batch.*array)[1] = value;
        expect(what + " is refused", batch.withHostLabels(handle, ctc) == CUDNN_STATUS_BAD_PARAM &&
                                         batch.withDeviceLabels(handle, ctc) == CUDNN_STATUS_BAD_PARAM);
    };
    for (int symbol : {-1, 3, INT_MIN, INT_MAX})
        refuses("a symbol that is no class", &CtcBatch::labels, symbol);
    for (int steps : {-1, 5}) refuses("an input length outside the tensor", &CtcBatch::inputLengths, steps);
    refuses("a negative label length", &CtcBatch::labelLengths, -1);
}

// The last of a classic RNN's time steps differs from those before it.
static void refuseOddTimeSteps(cudnnHandle_t handle) {
    cudnnRNNDescriptor_t rnn;
    CHECK(cudnnCreateRNNDescriptor(&rnn));
    CHECK(cudnnSetRNNDescriptor_v8(rnn, CUDNN_RNN_ALGO_STANDARD, CUDNN_LSTM, CUDNN_RNN_DOUBLE_BIAS,
                                   CUDNN_UNIDIRECTIONAL, CUDNN_LINEAR_INPUT, CUDNN_DATA_FLOAT,
                                   CUDNN_DATA_FLOAT, CUDNN_DEFAULT_MATH, 3, 3, 3, 1, nullptr, 0));
    const auto type = CUDNN_DATA_FLOAT;
    const Tensor first(type, {2, 3, 1}), second(type, {2, 3, 1});
    const auto statusWith = [&](cudnnTensorDescriptor_t last) {
        const cudnnTensorDescriptor_t steps[] = {first.desc, second.desc, last};
        size_t bytes = 0;
        return cudnnGetRNNWorkspaceSize(handle, rnn, 3, steps, &bytes);
    };
    const auto refuses = [&](const std::string& what, cudnnTensorDescriptor_t last) {
        expect("a time step " + what + " is refused", statusWith(last) == CUDNN_STATUS_BAD_PARAM);
    };
    CHECK(statusWith(Tensor(type, {1, 3, 1}).desc));
    refuses("with more sequences", Tensor(type, {3, 3, 1}).desc);
    refuses("with longer vectors", Tensor(type, {2, 3, 1, 2}).desc);
    refuses("with gaps", Tensor(type, {2, 3, 1}, Dims{4, 1, 1}).desc);
    refuses("of another type", Tensor(CUDNN_DATA_HALF, {2, 3, 1}).desc);
    refuses("without a descriptor", nullptr);
    CHECK(cudnnDestroyRNNDescriptor(rnn));
}

// On NVIDIA these are equal only where cuDNN was built with the program's own toolkit.
static void compareRuntimeVersions() {
    int runtime = 0;
    CHECK(cudaRuntimeGetVersion(&runtime));
    expect("cuDNN's runtime is the header's", cudnnGetCudartVersion() == CUDART_VERSION);
    expect("cuDNN's runtime is the program's", cudnnGetCudartVersion() == size_t(runtime));
}

int main() {
    Handle handle;
    for (cudnnPoolingMode_t mode : {CUDNN_POOLING_MAX, CUDNN_POOLING_MAX_DETERMINISTIC}) {
        for (Layout layout : {Layout::NCHW, Layout::NHWC}) poolMaxima(handle, mode, layout);
    }
    poolCropped(handle);
    softmaxAcrossLayouts(handle, Layout::NCHW, Layout::NHWC);
    softmaxAcrossLayouts(handle, Layout::NHWC, Layout::Strided);
    dropWithForeignStates(handle);
    sampleTooManyChannels(handle);
    refuseLabels(handle);
    refuseOddTimeSteps(handle);
    compareRuntimeVersions();
}
