// The attention and sequence descriptors, and where each weight lies in the weight buffer.
#include "attention_layer.h"

static void sequenceDescriptor() {
    const Sequences sequences(CUDNN_DATA_HALF, {3, 2, 2, 5, {3, 1, 2, 3}, 3});
    cudnnDataType_t type;
    int rank = 0, dims[4] = {}, lengths[4] = {};
    AxisOrder axes = {};
    size_t count = 0;
    CHECK(cudnnGetSeqDataDescriptor(sequences.desc, &type, &rank, 4, dims, axes.data(), &count, 4, lengths,
                                    nullptr));
    printExact("sequence type, rank and count", {type, rank, static_cast<long long>(count)});
    printExact("sequence dims", {dims, dims + 4});
    printExact("sequence axes", {axes.begin(), axes.end()});
    printExact("sequence lengths", {lengths, lengths + 4});

    const auto set = [&](const std::string& label, int newRank, const AxisOrder& newAxes,
                         const Dims& newLengths, void* fill = nullptr) {
        const int newDims[] = {3, 2, 1, 5};
        printStatus(label,
                    cudnnSetSeqDataDescriptor(sequences.desc, CUDNN_DATA_FLOAT, newRank, newDims,
                                              newAxes.data(), newLengths.size(), newLengths.data(), fill));
    };
    float fill = 1;
    AxisOrder vectorFirst = axisOrder(0);
    std::swap(vectorFirst[0], vectorFirst[3]);
    set("an empty sequence", 4, axisOrder(0), {0, 3});
    set("three dimensions", 3, axisOrder(0), {3, 3});
    set("the vector outermost", 4, vectorFirst, {3, 3});
    set("too few lengths", 4, axisOrder(0), {3});
    set("a length past the end", 4, axisOrder(0), {3, 4});
    set("a negative length", 4, axisOrder(0), {-1, 3});
    set("a padding value", 4, axisOrder(0), {3, 3}, &fill);
    fill = 0;
    CHECK(cudnnGetSeqDataDescriptor(sequences.desc, &type, &rank, 4, dims, axes.data(), &count, 4, lengths,
                                    &fill));
    print("the padding value", type, {fill});
}

static void attentionDescriptor(cudnnHandle_t handle) {
    AttentionOptions options;
    options.type = CUDNN_DATA_HALF;
    options.biases = options.oneToOne = true;
    options.scaler = 0.375;
    const AttentionDescriptor attention(handle, options);
    unsigned mode = 0;
    int heads = 0, sizes[11] = {};
    double scaler = 0;
    cudnnDataType_t type, precision;
    cudnnMathType_t math;
    cudnnDropoutDescriptor_t dropouts[2];
    CHECK(cudnnGetAttnDescriptor(attention.desc, &mode, &heads, &scaler, &type, &precision, &math, dropouts,
                                 dropouts + 1, sizes, sizes + 1, sizes + 2, sizes + 3, sizes + 4, sizes + 5,
                                 sizes + 6, sizes + 7, sizes + 8, sizes + 9, sizes + 10));
    printExact("settings", {mode, heads, type, precision, math, !dropouts[0], !dropouts[1]});
    print("scaler", CUDNN_DATA_DOUBLE, {scaler});
    printExact("sizes", {sizes, sizes + 11});

    const auto set = [&](const std::string& label, auto member, auto value) {
        AttentionOptions changed;
        changed.*member = value;
        printStatus(label, changed.describe(attention.desc));
    };
    set("no heads", &AttentionOptions::heads, 0);
    set("a negative scaler", &AttentionOptions::scaler, -1);
    set("a scaler of 0", &AttentionOptions::scaler, 0);
    set("a negative projection", &AttentionOptions::oProj, -1);
    set("queries and keys of different sizes", &AttentionOptions::kProj, 2);
    set("an empty batch", &AttentionOptions::batch, 0);
    set("bfloat16", &AttentionOptions::type, CUDNN_DATA_BFLOAT16);
}

static void weightLayout(const std::string& label, cudnnHandle_t handle, const AttentionOptions& options) {
    const AttentionDescriptor attention(handle, options);
    const Workspace weights(attention.weightBytes);
    const Tensor part(options.type, {1, 1, 1});
    printExact(label + " bytes", {static_cast<long long>(weights.bytes)});
    for (int kind = 0; kind < CUDNN_ATTN_WKIND_COUNT; ++kind) {
        void* address = nullptr;
        CHECK(cudnnGetMultiHeadAttnWeights(handle, attention.desc, cudnnMultiHeadAttnWeightKind_t(kind),
                                           weights.bytes, weights.data, part.desc, &address));
        if (!address) continue;
        cudnnDataType_t type;
        int rank = 0, dims[3] = {}, strides[3] = {};
        CHECK(cudnnGetTensorNdDescriptor(part.desc, 3, &type, &rank, dims, strides));
        printExact(label + " kind " + std::to_string(kind),
                   {static_cast<char*>(address) - static_cast<char*>(weights.data), type, rank, dims[0],
                    dims[1], dims[2], strides[0], strides[1], strides[2]});
    }
}

static void unfitOperands(cudnnHandle_t handle) {
    Random random(5);
    AttentionOptions options;
    AttentionLayer layer(handle, options, random);
    printStatus("a single step in training",
                layer.forward(1, layer.training, layer.reserve.bytes, layer.reserve.data));
    printStatus("a short reserve", layer.forward(-1, layer.training, 4, layer.reserve.data));
    options.batch = 1;
    CHECK(options.describe(layer.desc));
    printStatus("a batch above the limit", layer.infer());

    options.oProj = 4;
    options.residuals = true;
    printStatus("residuals of another size than the output", AttentionLayer(handle, options, random).infer());
}

int main() {
    Handle handle;
    sequenceDescriptor();
    attentionDescriptor(handle);
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE}) {
        AttentionOptions options;
        options.type = type;
        options.heads = 3;
        weightLayout(name(type), handle, options);
        options.biases = true;
        weightLayout(name(type) + " with biases", handle, options);
        options.qSize = options.kProj;
        options.qProj = options.vProj = 0;
        weightLayout(name(type) + " with two projections", handle, options);
    }
    unfitOperands(handle);
}
