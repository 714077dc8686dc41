// Attention, forward and backward.
#pragma once

#include "graph.h"

enum Feature {
    kCausal = 1,
    kBias = 2,
    kPadding = 4,
    kGrouped = 8,
    kUneven = 16,  // Q is shorter than K, and V narrower.
    kWindow = 32,
    kBottomRight = 64,
    kAlibi = 128,
    kBiasGradient = 256,
    kInference = 512,
};

struct Operands {
    View q, k, v;
};

inline fe::graph::SDPA_attributes forwardAttributes(bool hasStatistics) {
#if CUDNN_FRONTEND_VERSION >= 12300
    return fe::graph::SDPA_attributes().set_generate_stats(hasStatistics);
#else
    return fe::graph::SDPA_attributes().set_is_inference(!hasStatistics);
#endif
}

// `configure` takes the graph and the attributes of either pass.
template <class Configure>
bool attend(cudnnHandle_t handle, const std::string& label, const Operands& in, const Tensor& o,
            const Tensor* statistics, Configure configure) {
    Graph graph(handle, o.type);
    auto attributes = forwardAttributes(statistics != nullptr);
    configure(graph, attributes);
    const auto results = graph->sdpa(graph.input(in.q), graph.input(in.k), graph.input(in.v), attributes);
    graph.output(results[0], o);
    if (statistics) graph.output(results[1], *statistics);
    return graph.run(label + "/forward");
}

template <class Configure>
bool attendBackward(cudnnHandle_t handle, const std::string& label, const Operands& in, const Tensor& o,
                    const Tensor& dO, const Tensor& statistics, const Operands& gradients,
                    Configure configure) {
    Graph graph(handle, o.type);
    fe::graph::SDPA_backward_attributes attributes;
    configure(graph, attributes);
    const auto [dq, dk, dv] =
        graph->sdpa_backward(graph.input(in.q), graph.input(in.k), graph.input(in.v), graph.input(o),
                             graph.input(dO), graph.input(statistics), attributes);
    graph.output(dq, gradients.q);
    graph.output(dk, gradients.k);
    graph.output(dv, gradients.v);
    return graph.run(label + "/backward");
}

inline void attentionWith(cudnnHandle_t handle, const std::string& title, cudnnDataType_t type,
                          int features) {
    const std::string label = "attention/" + name(type) + "-" + title;
    const int heads = features & kGrouped ? 4 : 2, queries = features & kUneven ? 24 : 64;
    const int keys = features & kUneven ? 40 : features & kBottomRight ? 128 : 64;
    const int width = 32, valueWidth = features & kUneven ? 16 : width;
    Random random(9);
    const Tensor q(type, {2, heads, queries, width}, Layout::NCHW, random, -2, 2);
    const Tensor k(type, {2, 2, keys, width}, Layout::NCHW, random, -2, 2);
    const Tensor v(type, {2, 2, keys, valueWidth}, Layout::NCHW, random);
    const Tensor dO(type, {2, heads, queries, valueWidth}, Layout::NCHW, random);
    const Tensor bias(type, {1, heads, queries, keys}, Layout::NCHW, random, -2, 2), dBias(type, bias.dims);
    Tensor o(type, dO.dims), dq(type, q.dims), dk(type, k.dims), dv(type, v.dims);
    Tensor statistics(CUDNN_DATA_FLOAT, {2, heads, queries, 1});
    Tensor queryLengths(CUDNN_DATA_INT32, {2, 1, 1, 1}), keyLengths(CUDNN_DATA_INT32, {2, 1, 1, 1});
    const Values usedQueries{double(queries), features & kPadding ? 19. : queries};
    queryLengths.write(usedQueries);
    keyLengths.write({37, double(keys)});
    // Beyond a length, cuDNN may write zeros or nothing.
    if (features & kPadding) {
        for (Tensor* result : {&o, &dq, &dk, &dv, &statistics}) result->fill(0);
    }

    const auto configure = [&](Graph& graph, auto& attributes) {
        attributes.set_attn_scale(0.2f).set_causal_mask(features & kCausal).set_alibi_mask(features & kAlibi);
        if (features & kBottomRight) attributes.set_causal_mask_bottom_right(true);
        if (features & kWindow) attributes.set_sliding_window_length(10);
        if (features & kBias) attributes.set_bias(graph.input(bias));
        if (features & kPadding) {
            attributes.set_padding_mask(true)
                .set_seq_len_q(graph.input(queryLengths))
                .set_seq_len_kv(graph.input(keyLengths));
        }
    };
    if (!attend(handle, label, {q, k, v}, o, features & kInference ? nullptr : &statistics, configure))
        return;
    o.print(label + "/o");
    if (features & kInference) return;
    Values used = statistics.read();
    for (size_t i = 0; i < used.size(); ++i) {
        if (i % queries >= usedQueries[i / queries / heads]) used[i] = 0;
    }
    print(label + "/statistics", CUDNN_DATA_HALF, used);

    const auto configureBackward = [&](Graph& graph, fe::graph::SDPA_backward_attributes& attributes) {
        configure(graph, attributes);
        if (features & kBiasGradient) attributes.set_dbias(graph.input(dBias));
    };
    if (!attendBackward(handle, label, {q, k, v}, o, dO, statistics, {dq, dk, dv}, configureBackward)) return;
    dq.print(label + "/dq");
    dk.print(label + "/dk");
    dv.print(label + "/dv");
    if (features & kBiasGradient) dBias.print(label + "/dbias");
}

// Q, K and V share a buffer, the heads lie inside the sequence axis, and the scale is a host tensor.
inline void interleavedAttention(cudnnHandle_t handle, cudnnDataType_t type) {
    const std::string label = "attention/" + name(type) + "-interleaved";
    const int heads = 3, length = 48, width = 32, row = heads * width;
    const Dims dims{2, heads, length, width}, strides{length * row, width, row, 1};
    const auto partsOf = [&](const Tensor& whole) {
        const auto part = [&](int index) {
            return View(type, dims, {3 * length * row, width, 3 * row, 1},
                        static_cast<uint16_t*>(whole.data) + index * row);
        };
        return Operands{part(0), part(1), part(2)};
    };
    const auto configure = [](Graph& graph, auto& attributes) {
        attributes.set_attn_scale(graph.scalar(0.25f)).set_causal_mask(true);
    };
    Random random(10);
    const Tensor qkv(type, {2, length, 3, row}, Layout::NCHW, random, -2, 2), gradients(type, qkv.dims);
    const Tensor o(type, dims, strides), statistics(CUDNN_DATA_FLOAT, {2, heads, length, 1});
    Tensor dO(type, dims, strides);
    dO.write(random.values(dO.count));
    if (!attend(handle, label, partsOf(qkv), o, &statistics, configure)) return;
    o.print(label + "/o");
    print(label + "/statistics", CUDNN_DATA_HALF, statistics.read());
    const auto configureBackward = [&](Graph& graph, fe::graph::SDPA_backward_attributes& attributes) {
        configure(graph, attributes.set_deterministic_algorithm(true));
    };
    if (attendBackward(handle, label, partsOf(qkv), o, dO, statistics, partsOf(gradients),
                       configureBackward)) {
        gradients.print(label + "/dqkv");
    }
}

inline void attention(cudnnHandle_t handle) {
    for (const cudnnDataType_t type : {CUDNN_DATA_HALF, CUDNN_DATA_BFLOAT16}) {
        attentionWith(handle, "plain", type, 0);
        attentionWith(handle, "causal-bias-padding-grouped", type, kCausal | kBias | kPadding | kGrouped);
        interleavedAttention(handle, type);
    }
    attentionWith(handle, "causal", CUDNN_DATA_HALF, kCausal);
    attentionWith(handle, "bias", CUDNN_DATA_HALF, kBias | kBiasGradient);
    attentionWith(handle, "padding", CUDNN_DATA_HALF, kPadding);
    attentionWith(handle, "grouped-uneven", CUDNN_DATA_HALF, kGrouped | kUneven);
    attentionWith(handle, "inference", CUDNN_DATA_HALF, kInference | kGrouped | kUneven | kBias);
    attentionWith(handle, "window", CUDNN_DATA_HALF, kCausal | kWindow);
    attentionWith(handle, "bottom-right", CUDNN_DATA_HALF, kBottomRight);
    attentionWith(handle, "alibi", CUDNN_DATA_HALF, kCausal | kAlibi);
}
