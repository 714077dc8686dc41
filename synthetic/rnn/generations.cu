// The calls of cuDNN 7 and 8 must print what the same networks print through the newest API.
#include <cudnn.h>

#if CUDNN_MAJOR < 9
#include "classic.h"
#else
#include "network.h"
#endif

struct Part {
    void* address = nullptr;
    int rank = 0, dims[3] = {};
};

#if CUDNN_MAJOR < 9

static void locate(const Network& net, const Buffer& w, int layer, int id, Part& matrix, Part& bias) {
    cudnnFilterDescriptor_t desc;
    cudnnDataType_t type;
    cudnnTensorFormat_t format;
    CHECK(cudnnCreateFilterDescriptor(&desc));
    CHECK(cudnnGetRNNLinLayerMatrixParams(net.handle, net.desc, layer, net.xSteps[0], net.wDesc, w.data, id,
                                          desc, &matrix.address));
    if (matrix.address) CHECK(cudnnGetFilterNdDescriptor(desc, 3, &type, &format, &matrix.rank, matrix.dims));
    CHECK(cudnnGetRNNLinLayerBiasParams(net.handle, net.desc, layer, net.xSteps[0], net.wDesc, w.data, id,
                                        desc, &bias.address));
    if (bias.address) CHECK(cudnnGetFilterNdDescriptor(desc, 3, &type, &format, &bias.rank, bias.dims));
    CHECK(cudnnDestroyFilterDescriptor(desc));
}

#else

static void locate(const Network& net, const Buffer& w, int layer, int id, Part& matrix, Part& bias) {
    Tensor m(w.type, {1, 1, 1}), b(w.type, {1, 1, 1});
    cudnnDataType_t type;
    int strides[3];
    CHECK(cudnnGetRNNWeightParams(net.handle, net.desc, layer, w.bytes, w.data, id, m.desc, &matrix.address,
                                  b.desc, &bias.address));
    if (matrix.address)
        CHECK(cudnnGetTensorNdDescriptor(m.desc, 3, &type, &matrix.rank, matrix.dims, strides));
    if (bias.address) CHECK(cudnnGetTensorNdDescriptor(b.desc, 3, &type, &bias.rank, bias.dims, strides));
}

#endif

static void printLayout(cudnnHandle_t handle, const std::string& label, const Shape& shape) {
    Network net(handle, shape);
    Problem problem(shape, net.weightBytes, 1);
    printExact(label + " bytes", {static_cast<long long>(net.weightBytes)});
    for (int layer = 0; layer < shape.layers * shape.directions(); ++layer) {
        std::vector<long long> fields;
        for (int id = 0; id < 2 * shape.gates() + (shape.projection > 0); ++id) {
            Part matrix, bias;
            locate(net, problem.w, layer, id, matrix, bias);
            for (const Part& part : {matrix, bias}) {
                const long long offset =
                    static_cast<char*>(part.address) - static_cast<char*>(problem.w.data);
                fields.insert(fields.end(), {part.address ? offset : -1, part.rank, part.dims[0],
                                             part.dims[1], part.dims[2]});
            }
        }
        printExact(label + " layer " + std::to_string(layer), fields);
    }
}

static void printSettings(cudnnHandle_t handle, const std::string& label, const Shape& shape) {
    Network net(handle, shape);
    int hidden = 0, layers = 0, projection = 0;
    cudnnDropoutDescriptor_t dropout;
    cudnnRNNInputMode_t inputMode;
    cudnnDirectionMode_t direction;
    cudnnRNNMode_t cell;
    cudnnRNNAlgo_t algo;
    cudnnRNNBiasMode_t bias;
    cudnnDataType_t precision;
    cudnnMathType_t math;
    cudnnRNNClipMode_t clip;
    cudnnNanPropagation_t nan;
    double low = 0, high = 0;
#if CUDNN_MAJOR < 9
#if CUDNN_MAJOR < 8
    CHECK(cudnnGetRNNDescriptor(handle, net.desc, &hidden, &layers, &dropout, &inputMode, &direction, &cell,
                                &algo, &precision));
#else
    CHECK(cudnnGetRNNDescriptor_v6(handle, net.desc, &hidden, &layers, &dropout, &inputMode, &direction,
                                   &cell, &algo, &precision));
#endif
    cudnnRNNPaddingMode_t padding;
    int outputProjection = 0;
    CHECK(cudnnGetRNNBiasMode(net.desc, &bias));
    CHECK(cudnnGetRNNMatrixMathType(net.desc, &math));
    CHECK(cudnnGetRNNPaddingMode(net.desc, &padding));
    CHECK(cudnnGetRNNProjectionLayers(handle, net.desc, &projection, &outputProjection));
    CHECK(cudnnRNNGetClip(handle, net.desc, &clip, &nan, &low, &high));
#else
    uint32_t padding = 0;
    int input = 0;
    cudnnDataType_t type;
    CHECK(cudnnGetRNNDescriptor_v8(net.desc, &algo, &cell, &bias, &direction, &inputMode, &type, &precision,
                                   &math, &input, &hidden, &projection, &layers, &dropout, &padding));
    CHECK(cudnnRNNGetClip_v8(net.desc, &clip, &nan, &low, &high));
#endif
    printExact(label, {hidden, layers, projection, dropout == net.dropout.desc, inputMode, direction, cell,
                       algo, bias, precision, math, padding, clip, nan});
    print(label + " clip", CUDNN_DATA_DOUBLE, {low, high});
}

static void run(cudnnHandle_t handle, const std::string& label, const Shape& shape) {
    printLayout(handle, label, shape);
    infer(handle, label, shape);
    train(handle, label, shape);
}

int main() {
    Handle handle;
    for (cudnnRNNMode_t cell : {CUDNN_RNN_RELU, CUDNN_RNN_TANH, CUDNN_LSTM, CUDNN_GRU}) {
        Shape shape;
        shape.cell = cell;
        run(handle, name(cell), shape);
        shape.direction = CUDNN_BIDIRECTIONAL;
        shape.bias = CUDNN_RNN_SINGLE_REC_BIAS;
        shape.lengths = {3, 2, 1};
        shape.absent = HX | DCY;
        run(handle, name(cell) + " shrinking", shape);
        shape.layout = CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED;
        shape.bias = CUDNN_RNN_SINGLE_INP_BIAS;
        shape.lengths = {1, 3, 2};
        shape.fillsPadding = true;
        shape.absent = 0;
        run(handle, name(cell) + " padded", shape);
    }

    Shape shape;
    shape.inputMode = CUDNN_SKIP_INPUT;
    shape.input = shape.hidden;
    shape.bias = CUDNN_RNN_NO_BIAS;
    run(handle, "skip", shape);

    shape = Shape();
    shape.type = CUDNN_DATA_HALF;
    shape.direction = CUDNN_BIDIRECTIONAL;
    run(handle, "half", shape);
    shape.projection = 3;
    shape.clip = 0.25;
    shape.bias = CUDNN_RNN_SINGLE_INP_BIAS;
    shape.layout = CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED;
    printSettings(handle, "settings", shape);
    shape.type = CUDNN_DATA_DOUBLE;
    run(handle, "projected double", shape);

    shape = Shape();
    shape.algo = CUDNN_RNN_ALGO_PERSIST_STATIC;
    train(handle, "static", shape);
    shape.algo = CUDNN_RNN_ALGO_PERSIST_DYNAMIC;
    train(handle, "dynamic", shape);
}
