// Operation graphs: attention as cudnn_frontend states it, and products and chains of pointwise nodes.
#include "graph.h"

namespace {

constexpr int kHeadWidth = 64;
constexpr cudnnDataType_t kSingle = CUDNN_DATA_FLOAT;

// The shape is batch, heads, length and width. As in llm.c, Q, K and V interleave, and so do the heads.
struct Attention : Graph {
    explicit Attention(Setting setting)
        : v(setting.v),
          type(typeOf(v)),
          batch(setting.s.n),
          heads(std::min(setting.s.c, 12)),
          length(setting.isSmall ? 256 + 2 * setting.s.h : setting.s.h),
          count(batch * heads * length * kHeadWidth) {}

    GraphTensor part(void* data, int index, int parts, bool isTransposed = false) {
        const int64_t token = heads * kHeadWidth;
        Lengths dims = {batch, heads, length, kHeadWidth},
                strides = {length * parts * token, kHeadWidth, parts * token, 1};
        if (isTransposed) std::swap(dims[2], dims[3]), std::swap(strides[2], strides[3]);
        return tensor(type, dims, strides, static_cast<char*>(data) + index * token * bytesOf(v.type));
    }

    GraphTensor rows(void* data) { return tensor(kSingle, {batch, heads, length, 1}, {}, data); }
    GraphTensor scores(const GraphTensor& a, const GraphTensor& b) {
        return matmul(a, b, tensor(kSingle, {batch, heads, length, length}));
    }
    GraphTensor scaled(const GraphTensor& x) { return pointwise(CUDNN_POINTWISE_MUL, {x, number(0.125)}); }

    GraphTensor masked(const GraphTensor& x) {
        const GraphTensor row = pointwise(CUDNN_POINTWISE_GEN_INDEX, {x}, like(x, CUDNN_DATA_INT32), 2),
                          column = pointwise(CUDNN_POINTWISE_GEN_INDEX, {x}, like(x, CUDNN_DATA_INT32), 3),
                          isSeen =
                              pointwise(CUDNN_POINTWISE_CMP_GE, {row, column}, like(x, CUDNN_DATA_BOOLEAN));
        return pointwise(CUDNN_POINTWISE_BINARY_SELECT, {x, number(-INFINITY), isSeen});
    }

    Run forward(bool isCausal, void* qkv, void* o, void* statistics) {
        const GraphTensor q = part(qkv, 0, 3), kT = part(qkv, 1, 3, true);
        GraphTensor x = scaled(scores(q, kT));
        if (isCausal) x = masked(x);
        const GraphTensor largest = reducedRows(CUDNN_REDUCE_TENSOR_MAX, x),
                          powers =
                              pointwise(CUDNN_POINTWISE_EXP, {pointwise(CUDNN_POINTWISE_SUB, {x, largest})}),
                          sums = reducedRows(CUDNN_REDUCE_TENSOR_ADD, powers);
        pointwise(CUDNN_POINTWISE_ADD, {largest, pointwise(CUDNN_POINTWISE_LOG, {sums})}, rows(statistics));
        const GraphTensor shares = pointwise(CUDNN_POINTWISE_DIV, {powers, sums}, like(powers, type));
        matmul(shares, part(qkv, 2, 3), part(o, 0, 1));
        return planned();
    }

    Run backward(bool isCausal, void* qkv, void* oData, void* statistics) {
        void* const gradients = output(3 * count, v.type, NAN, NAN);
        const GraphTensor q = part(qkv, 0, 3), kT = part(qkv, 1, 3, true),
                          dO = part(input(count, v.type), 0, 1);
        const GraphTensor products =
            pointwise(CUDNN_POINTWISE_MUL, {dO, part(oData, 0, 1)}, tensor(kSingle, q.dims));
        const GraphTensor sums =
            pointwise(CUDNN_POINTWISE_MUL, {reducedRows(CUDNN_REDUCE_TENSOR_ADD, products), number(1)},
                      rows(workspace(count / kHeadWidth * sizeof(float))));
        GraphTensor x = pointwise(CUDNN_POINTWISE_SUB, {scaled(scores(q, kT)), rows(statistics)});
        if (isCausal) x = masked(x);
        const GraphTensor shares = pointwise(CUDNN_POINTWISE_EXP, {x});
        matmul(transposed(shares, type), dO, part(gradients, 2, 3));
        x = pointwise(CUDNN_POINTWISE_SUB, {scores(dO, part(qkv, 2, 3, true)), sums});
        x = scaled(pointwise(CUDNN_POINTWISE_MUL, {x, shares}));
        matmul(transposed(x, type), q, part(gradients, 1, 3));
        const GraphTensor dQ =
            matmul(x, transposed(kT, kSingle), tensor(kSingle, q.dims, {}, workspace(count * sizeof(float))));
        pointwise(CUDNN_POINTWISE_IDENTITY, {dQ}, part(gradients, 0, 3));
        return planned();
    }

    const Variant v;
    const cudnnDataType_t type;
    const int64_t batch, heads, length, count;
};

Run attention(Setting setting, Pass pass, bool isCausal) {
    Attention graph(setting);
    const Type type = setting.v.type;
    const size_t rows = graph.count / kHeadWidth;
    void* const qkv = input(3 * graph.count, type);
    bytesMoved += (pass == kForward ? 4.0 : 8.0) * graph.count * bytesOf(type);
    if (pass == kForward) {
        void* const o = output(graph.count, type, NAN, NAN);
        return graph.forward(isCausal, qkv, o, output(rows, kFloat, NAN, NAN));
    }
    void *const o = input(graph.count, type), *const statistics = input(rows, kFloat);
    if (preparesInputs()) Attention(setting).forward(isCausal, qkv, o, statistics)();
    return graph.backward(isCausal, qkv, o, statistics);
}

// The shape is batch, depth, rows and columns.
Run biasedProduct(Setting setting, cudnnPointwiseMode_t activation) {
    const Variant v = setting.v;
    const int batch = setting.s.n, depth = setting.s.c / 8 * 8, rows = setting.s.h,
              columns = setting.s.w / 8 * 8;
    Graph graph;
    const GraphTensor a = graph.tensor(typeOf(v), {batch, rows, depth}, {}, in({batch, rows, depth}, v).data),
                      b = graph.tensor(typeOf(v), {batch, depth, columns}, {},
                                       in({batch, depth, columns}, v).data),
                      bias = graph.tensor(typeOf(v), {1, 1, columns}, {}, in({1, columns}, v).data),
                      c = graph.matmul(a, b, graph.tensor(kSingle, {batch, rows, columns}));
    graph.pointwise(activation, {graph.pointwise(CUDNN_POINTWISE_ADD, {c, bias})},
                    graph.tensor(typeOf(v), c.dims, {}, out({batch, rows, columns}, v).data));
    return graph.planned();
}

// activation(scale * x + bias + z), with a scale and a bias for each channel.
Run chain(Setting setting, cudnnPointwiseMode_t activation) {
    const Variant v = setting.v;
    Shape s = setting.s;
    s.c = s.c / 8 * 8;
    const Lengths dims = {s.n, s.c, s.h, s.w}, strides = {s.c * s.h * s.w, 1, s.c * s.w, s.c};
    Graph graph;
    const auto whole = [&](const Tensor& memory) {
        return graph.tensor(typeOf(v), dims, strides, memory.data);
    };
    const auto ofChannels = [&] {
        return graph.tensor(typeOf(v), {1, s.c, 1, 1}, {s.c, 1, s.c, s.c}, in({1, s.c}, v).data);
    };
    GraphTensor x = graph.pointwise(CUDNN_POINTWISE_MUL, {whole(in(s, v)), ofChannels()});
    x = graph.pointwise(CUDNN_POINTWISE_ADD, {x, ofChannels()});
    x = graph.pointwise(CUDNN_POINTWISE_ADD, {x, whole(in(s, v))});
    graph.pointwise(activation, {x}, whole(out(s, v)));
    return graph.planned();
}

GraphTensor channelsLast(Graph& graph, cudnnDataType_t type, Shape s, void* data = nullptr) {
    return graph.tensor(type, {s.n, s.c, s.h, s.w}, {s.c * s.h * s.w, 1, s.c * s.w, s.c}, data);
}

// activation(convolution + z + bias). The shape is the result's, and the filter has one tap and 64 channels.
Run fusedConvolution(Setting setting, cudnnPointwiseMode_t activation) {
    const Variant v = setting.v;
    Shape s = setting.s;
    s.c = s.c / 8 * 8;
    Graph graph;
    const auto read = [&](Shape shape) { return channelsLast(graph, typeOf(v), shape, in(shape, v).data); };
    Attributes how(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR);
    how.set(CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, kSingle)
        .set(CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_TYPE_CONVOLUTION_MODE, CUDNN_CROSS_CORRELATION)
        .set(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, CUDNN_TYPE_INT64, int64_t{2})
        .set(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, CUDNN_TYPE_INT64, Lengths{0, 0})
        .set(CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, CUDNN_TYPE_INT64, Lengths{0, 0})
        .set(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, CUDNN_TYPE_INT64, Lengths{1, 1})
        .set(CUDNN_ATTR_CONVOLUTION_DILATIONS, CUDNN_TYPE_INT64, Lengths{1, 1});
    GraphTensor y = channelsLast(graph, kSingle, s);
    graph.operation(CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR)
        .set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC, how.finalized())
        .set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA, CUDNN_TYPE_FLOAT, 1.f)
        .set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA, CUDNN_TYPE_FLOAT, 0.f)
        .set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X, read({s.n, 64, s.h, s.w}).raw)
        .set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, read({s.c, 64}).raw)
        .set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y, y.raw);
    y = graph.pointwise(CUDNN_POINTWISE_ADD, {y, read(s)});
    y = graph.pointwise(CUDNN_POINTWISE_ADD, {y, read({1, s.c})});
    // The stand-in for MIOpen leaves in the result what the bridge then takes for the sums.
    graph.pointwise(activation, {y}, channelsLast(graph, typeOf(v), s, inOut(s, v).data));
    return graph.planned();
}

// Instance norm takes images, and the others rows.
Run norm(Setting setting, Pass pass, cudnnBackendNormMode_t mode) {
    const Variant v = setting.v;
    const Shape s = setting.s, weights{1, s.c}, statistics{s.n, mode == CUDNN_INSTANCE_NORM ? s.c : 1};
    Graph graph;
    const auto data = [&](const Tensor& memory) {
        return channelsLast(graph, typeOf(v), s, memory.data).raw;
    };
    const auto read = [&](Shape shape) {
        return channelsLast(graph, kSingle, shape, input(shape.count(), kFloat)).raw;
    };
    const auto written = [&](Shape shape) {
        return channelsLast(graph, kSingle, shape, output(shape.count(), kFloat, NAN, NAN)).raw;
    };
    const bool centers = mode != CUDNN_RMS_NORM;
    if (pass == kForward) {
        graph.operation(CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_NORM_FWD_MODE, CUDNN_TYPE_NORM_MODE, mode)
            .set(CUDNN_ATTR_OPERATION_NORM_FWD_PHASE, CUDNN_TYPE_NORM_FWD_PHASE, CUDNN_NORM_FWD_TRAINING)
            .set(CUDNN_ATTR_OPERATION_NORM_FWD_XDESC, data(in(s, v)))
            .set(CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC, read(weights))
            .set(CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC, centers ? read(weights) : nullptr)
            .set(CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC, graph.number(1e-5).raw)
            .set(CUDNN_ATTR_OPERATION_NORM_FWD_YDESC, data(out(s, v)))
            .set(CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC, centers ? written(statistics) : nullptr)
            .set(CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC, written(statistics));
    } else {
        graph.operation(CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_MODE, CUDNN_TYPE_NORM_MODE, mode)
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_XDESC, data(in(s, v)))
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC, data(in(s, v)))
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC, read(weights))
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC, centers ? read(statistics) : nullptr)
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC, read(statistics))
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC, data(out(s, v)))
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC, written(weights))
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC, centers ? written(weights) : nullptr);
    }
    return graph.planned();
}

void addCases() {
    constexpr Variant kBf16Rows{"bfloat16", kBFloat16, false, 0}, kF16Rows{"half", kHalf, false, 0};
    for (Pass pass : {kForward, kBackward}) {
        const std::string causal = named("graph of causal attention", pass);
        for (int batch : {4, 16, 64})
            add(causal, {batch, 12, 1024, kHeadWidth}, kBf16Rows, attention, pass, true);
        add(causal, {8, 12, 4096, kHeadWidth}, kBf16Rows, attention, pass, true);
        add(named("graph of attention", pass), {32, 12, 384, kHeadWidth}, kF16Rows, attention, pass, false);
        const std::string layer = named("graph of layer norm", pass);
        add(layer, {65536, 768}, kBf16Rows, norm, pass, CUDNN_LAYER_NORM);
        add(layer, {8192, 1024}, Variant{"float", kFloat, false, 0}, norm, pass, CUDNN_LAYER_NORM);
        add(named("graph of RMS norm", pass), {16384, 4096}, kBf16Rows, norm, pass, CUDNN_RMS_NORM);
        add(named("graph of instance norm", pass), {16, 64, 128, 128}, kF16, norm, pass, CUDNN_INSTANCE_NORM);
    }
    add("graph of matmul, bias and ReLU", {1, 768, 16384, 3072}, kF16Rows, biasedProduct,
        CUDNN_POINTWISE_RELU_FWD);
    add("graph of matmul, bias and GELU", {1, 768, 16384, 3072}, kBf16Rows, biasedProduct,
        CUDNN_POINTWISE_GELU_FWD);
    add("graph of scale, bias, sum and ReLU", kEarly, kF16, chain, CUDNN_POINTWISE_RELU_FWD);
    add("graph of scale, bias, sum and swish", kEarly, kF16, chain, CUDNN_POINTWISE_SWISH_FWD);
    add("graph of convolution, sum, bias and ReLU", kEarly, kF16, fusedConvolution, CUDNN_POINTWISE_RELU_FWD);
    add("graph of convolution, sum, bias and swish", kEarly, kF16, fusedConvolution,
        CUDNN_POINTWISE_SWISH_FWD);
}

}  // namespace
