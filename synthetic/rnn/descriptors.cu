// What the descriptors give back, and which arguments are refused.
#include <cudnn.h>

#include "network.h"

static void dataDescriptor() {
    Shape shape;
    shape.layout = CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED;
    shape.lengths = {1, 3, 2};
    shape.steps = 4;
    shape.fillsPadding = true;
    Sequences desc(shape, 7);
    cudnnDataType_t type;
    cudnnRNNDataLayout_t layout;
    int steps = 0, batch = 0, width = 0, lengths[3] = {};
    float fill = 0;
    CHECK(cudnnGetRNNDataDescriptor(desc, &type, &layout, &steps, &batch, &width, 3, lengths, &fill));
    printExact("data descriptor", {type, layout, steps, batch, width, lengths[0], lengths[1], lengths[2]});
    print("padding fill", type, {fill});
    for (int requested : {0, 2, 5}) {
        Dims some(5, -1);
        CHECK(cudnnGetRNNDataDescriptor(desc, &type, &layout, &steps, &batch, &width, requested, some.data(),
                                        &fill));
        printExact(std::to_string(requested) + " lengths", {some.begin(), some.end()});
    }

    printStatus("unsorted packed lengths",
                cudnnSetRNNDataDescriptor(desc, type, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED, 3, 3, 7,
                                          lengths, nullptr));
    printStatus("length over the maximum",
                cudnnSetRNNDataDescriptor(desc, type, layout, 2, 3, 7, lengths, nullptr));
    printStatus("empty vectors", cudnnSetRNNDataDescriptor(desc, type, layout, 3, 3, 0, lengths, nullptr));
}

static void networkDescriptor(cudnnHandle_t handle) {
    Network net(handle, Shape());
    cudnnRNNClipMode_t mode;
    double low = 0, high = 0;
    CHECK(cudnnRNNSetClip_v9(net.desc, CUDNN_RNN_CLIP_MINMAX, -1.5, 2.5));
    CHECK(cudnnRNNGetClip_v9(net.desc, &mode, &low, &high));
    print("clip", CUDNN_DATA_DOUBLE, {double(mode), low, high});
    printStatus("reversed clip", cudnnRNNSetClip_v9(net.desc, CUDNN_RNN_CLIP_MINMAX, 1, -1));
    printStatus("build", cudnnBuildRNNDynamic(handle, net.desc, 3));

    const auto set = [&](cudnnRNNMode_t cell, cudnnDataType_t type, int hidden, int projection, int layers) {
        return cudnnSetRNNDescriptor_v8(net.desc, CUDNN_RNN_ALGO_STANDARD, cell, CUDNN_RNN_DOUBLE_BIAS,
                                        CUDNN_UNIDIRECTIONAL, CUDNN_LINEAR_INPUT, type, CUDNN_DATA_FLOAT,
                                        CUDNN_DEFAULT_MATH, 5, hidden, projection, layers, nullptr, 0);
    };
    printStatus("no dropout descriptor", set(CUDNN_LSTM, CUDNN_DATA_FLOAT, 4, 4, 2));
    printStatus("no layers", set(CUDNN_LSTM, CUDNN_DATA_FLOAT, 4, 4, 0));
    printStatus("no hidden units", set(CUDNN_LSTM, CUDNN_DATA_FLOAT, 0, 0, 1));
    printStatus("projection too wide", set(CUDNN_LSTM, CUDNN_DATA_FLOAT, 4, 5, 1));
    printStatus("projected GRU", set(CUDNN_GRU, CUDNN_DATA_FLOAT, 4, 3, 1));
    printStatus("double in float precision", set(CUDNN_LSTM, CUDNN_DATA_DOUBLE, 4, 4, 1));
}

static void calls(cudnnHandle_t handle) {
    const Shape shape;
    Network net(handle, shape);
    Pass p(net, shape);
    Workspace work(p.sizes(CUDNN_FWD_MODE_TRAINING).work);
    printExact("inference reserve", {static_cast<long long>(p.sizes(CUDNN_FWD_MODE_INFERENCE).reserve)});

    const auto forward = [&](cudnnRNNDataDescriptor_t yDesc, cudnnTensorDescriptor_t hDesc, size_t weights,
                             size_t reserve) {
        return cudnnRNNForward(handle, net.desc, CUDNN_FWD_MODE_TRAINING, p.deviceLengths(), p.xDesc,
                               p.x.data, yDesc, p.y.data, hDesc, p[HX], p[HY], p.cx.desc, p[CX], p[CY],
                               weights, p.w.data, work.bytes, work.data, reserve, p.reserve.data);
    };
    Tensor otherBatch(shape.type, {2, 2, 4});
    printStatus("wrong y", forward(p.xDesc, p.hx.desc, p.w.bytes, p.reserve.bytes));
    printStatus("wrong h", forward(p.yDesc, otherBatch.desc, p.w.bytes, p.reserve.bytes));
    printStatus("short weights", forward(p.yDesc, p.hx.desc, p.w.bytes - 4, p.reserve.bytes));
    printStatus("short reserve", forward(p.yDesc, p.hx.desc, p.w.bytes, 4));

    const Tensor otherStrides(CUDNN_DATA_HALF, p.hx.dims, Layout::NHWC);
    printStatus("h of other strides and type",
                forward(p.yDesc, otherStrides.desc, p.w.bytes, p.reserve.bytes));
    p.printOutputs("h of other strides and type");

    CHECK(p.forward());
    CHECK(p.backwardData());
    printStatus("overwriting weight gradients", p.backwardWeights(CUDNN_WGRAD_MODE_SET));

    void *matrix = nullptr, *bias = nullptr;
    printStatus("no such layer", cudnnGetRNNWeightParams(handle, net.desc, 2, p.w.bytes, p.w.data, 0,
                                                         otherBatch.desc, &matrix, p.hy.desc, &bias));
    printStatus("no such gate", cudnnGetRNNWeightParams(handle, net.desc, 0, p.w.bytes, p.w.data, 9,
                                                        otherBatch.desc, &matrix, p.hy.desc, &bias));
}

int main() {
    Handle handle;
    dataDescriptor();
    networkDescriptor(handle);
    calls(handle);
}
