// Pointwise operations, matrix products and reductions. cuDNN takes reshapes only within attention.
#pragma once

#include "graph.h"

inline void pointwise(cudnnHandle_t handle) {
    using Mode = fe::PointwiseMode_t;
    const cudnnDataType_t type = CUDNN_DATA_FLOAT;
    const Dims dims{2, 8, 3, 4};
    Random random(4);
    const Tensor x(type, dims, Layout::NHWC, random, -2, 2), other(type, dims, Layout::NHWC, random);
    const Tensor channels(type, {1, 8, 1, 1}, Layout::NHWC, random);
    {
        Graph graph(handle, type);
        Value value = graph.apply(Mode::MUL, graph.input(x), graph.scalar(1.5f));
        value = graph.apply(Mode::SUB, value, graph.input(channels));
        graph.print("pointwise/chain", graph.apply(Mode::GELU_FWD, value), Tensor(type, dims, Layout::NHWC));
    }
    {
        Graph graph(handle, type);
        const auto leaky =
            fe::graph::Pointwise_attributes().set_mode(Mode::RELU_FWD).set_relu_lower_clip_slope(0.125f);
        graph.print("pointwise/leaky-relu", graph->pointwise(graph.input(x), leaky),
                    Tensor(type, dims, Layout::NHWC));
    }
    {
        Graph graph(handle, type);
        const Value first = graph.input(x), second = graph.input(other);
        const Value isLess = graph.apply(Mode::CMP_LT, first, graph.input(channels));
        isLess->set_data_type(fe::DataType_t::BOOLEAN);
        graph.print("pointwise/select", graph.apply(Mode::BINARY_SELECT, first, second, isLess),
                    Tensor(type, dims, Layout::NHWC));
    }
}

inline void matmul(cudnnHandle_t handle) {
    using Mode = fe::PointwiseMode_t;
    for (const cudnnDataType_t type : {CUDNN_DATA_HALF, CUDNN_DATA_BFLOAT16}) {
        Random random(5);
        const Tensor a(type, {3, 24, 32}, Layout::NCHW, random), b(type, {3, 32, 16}, Layout::NCHW, random);
        const Tensor weights(type, {1, 32, 16}, Layout::NHWC, random),
            bias(type, {1, 1, 16}, Layout::NCHW, random);
        Graph plain(handle, type), fused(handle, type);
        plain.print("matmul/" + name(type), plain->matmul(plain.input(a), plain.input(b), {}),
                    Tensor(CUDNN_DATA_FLOAT, {3, 24, 16}));
        const Value product = fused->matmul(fused.input(a), fused.input(weights), {});
        fused.print(
            "matmul/" + name(type) + "-bias-gelu",
            fused.apply(Mode::GELU_APPROX_TANH_FWD, fused.apply(Mode::ADD, product, fused.input(bias))),
            Tensor(type, {3, 24, 16}));
    }
}

inline void reduce(cudnnHandle_t handle, const std::string& label, fe::ReductionMode_t mode,
                   const Dims& dims) {
    Random random(6);
    const Tensor x(CUDNN_DATA_FLOAT, {2, 8, 4, 4}, Layout::NHWC, random);
    Graph graph(handle, x.type);
    graph.print(label, graph->reduction(graph.input(x), fe::graph::Reduction_attributes().set_mode(mode)),
                Tensor(x.type, dims, Layout::NHWC));
}

inline void reductions(cudnnHandle_t handle) {
    reduce(handle, "reduction/sum-of-channels", fe::ReductionMode_t::ADD, {1, 8, 1, 1});
    reduce(handle, "reduction/maximum", fe::ReductionMode_t::MAX, {1, 1, 1, 1});
    reduce(handle, "reduction/magnitude-of-pixels", fe::ReductionMode_t::AMAX, {2, 1, 4, 4});
}
