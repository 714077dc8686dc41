// The three passes of a convolution, alone and fused, and pooling.
#pragma once

#include "graph.h"

struct Window {
    Longs before, after, stride, dilation;

    template <class Attributes>
    Attributes as() const {
        return Attributes().set_pre_padding(before).set_post_padding(after).set_stride(stride).set_dilation(
            dilation);
    }
};

inline void convolutionPasses(cudnnHandle_t handle, const std::string& label, cudnnDataType_t type,
                              Layout layout, const Dims& xDims, const Dims& wDims, const Dims& yDims,
                              const Window& window) {
    Random random(1);
    const Tensor x(type, xDims, layout, random), w(type, wDims, layout, random),
        dy(type, yDims, layout, random);
    const Tensor y(type, yDims, layout), dx(type, xDims, layout), dw(type, wDims, layout);
    Graph forward(handle, type), data(handle, type), filter(handle, type);
    for (Graph* graph : {&forward, &data, &filter}) graph->avoidsTensorCores = type == CUDNN_DATA_FLOAT;
    forward.print(label + "/y",
                  forward->conv_fprop(forward.input(x), forward.input(w),
                                      window.as<fe::graph::Conv_fprop_attributes>()),
                  y);
    data.print(label + "/dx",
               data->conv_dgrad(data.input(dy), data.input(w), window.as<fe::graph::Conv_dgrad_attributes>()),
               dx);
    filter.print(
        label + "/dw",
        filter->conv_wgrad(filter.input(dy), filter.input(x), window.as<fe::graph::Conv_wgrad_attributes>()),
        dw);
}

inline void fusedConvolutions(cudnnHandle_t handle) {
    using Mode = fe::PointwiseMode_t;
    const cudnnDataType_t type = CUDNN_DATA_HALF;
    const Dims image{2, 16, 6, 6}, channels{1, 16, 1, 1};
    const Window window{{1, 1}, {1, 1}, {1, 1}, {1, 1}};
    const auto forward = window.as<fe::graph::Conv_fprop_attributes>();
    Random random(2);
    const Tensor x(type, image, Layout::NHWC, random), other(type, image, Layout::NHWC, random);
    const Tensor w(type, {16, 16, 3, 3}, Layout::NHWC, random, -0.25, 0.25);
    const Tensor scale(type, channels, Layout::NHWC, random), bias(type, channels, Layout::NHWC, random);
    {
        Graph graph(handle, type);
        const Value product = graph->conv_fprop(graph.input(x), graph.input(w), forward);
        graph.print("convolution/bias-relu",
                    graph.apply(Mode::RELU_FWD, graph.apply(Mode::ADD, product, graph.input(bias))),
                    Tensor(type, image, Layout::NHWC));
    }
    {
        Graph graph(handle, type);
        Value value = graph->conv_fprop(graph.input(x), graph.input(w), forward);
        value = graph.apply(Mode::MUL, value, graph.input(scale));
        value = graph.apply(Mode::ADD, value, graph.input(bias));
        value = graph.apply(Mode::ADD, value, graph.input(other));
        graph.print("convolution/scale-bias-residual-swish", graph.apply(Mode::SWISH_FWD, value),
                    Tensor(type, image, Layout::NHWC));
    }
    {
        Graph graph(handle, type);
        const Value gradient =
            graph->conv_dgrad(graph.input(x), graph.input(w), window.as<fe::graph::Conv_dgrad_attributes>());
        gradient->set_dim(longs(image));
        graph.print("convolution/data-relu", graph.apply(Mode::RELU_BWD, gradient, graph.input(other)),
                    Tensor(type, image, Layout::NHWC));
    }
}

inline void convolutions(cudnnHandle_t handle) {
    convolutionPasses(handle, "convolution/float", CUDNN_DATA_FLOAT, Layout::NCHW, {2, 3, 7, 6}, {4, 3, 3, 3},
                      {2, 4, 7, 6}, {{1, 1}, {1, 1}, {1, 1}, {1, 1}});
    convolutionPasses(handle, "convolution/half-strided-dilated", CUDNN_DATA_HALF, Layout::NHWC, {2, 8, 9, 9},
                      {16, 8, 3, 3}, {2, 16, 5, 5}, {{1, 0}, {1, 0}, {2, 1}, {1, 2}});
    convolutionPasses(handle, "convolution/bfloat16-grouped", CUDNN_DATA_BFLOAT16, Layout::NHWC,
                      {2, 16, 5, 5}, {16, 8, 3, 3}, {2, 16, 5, 5}, {{1, 1}, {1, 1}, {1, 1}, {1, 1}});
    fusedConvolutions(handle);
}

inline void pool(cudnnHandle_t handle, const std::string& label, fe::ResampleMode_t mode,
                 fe::PaddingMode_t padding) {
    auto attributes = fe::graph::Resample_attributes()
                          .set_resampling_mode(mode)
                          .set_padding_mode(padding)
                          .set_window(Longs{3, 2})
                          .set_stride(Longs{2, 2})
                          .set_pre_padding(Longs{1, 0})
                          .set_post_padding(Longs{1, 0});
#if CUDNN_FRONTEND_VERSION >= 12300
    attributes.set_generate_index(false);
#else
    attributes.set_is_inference(true);
#endif
    Random random(3);
    const Tensor x(CUDNN_DATA_HALF, {2, 8, 7, 6}, Layout::NHWC, random);
    Graph graph(handle, x.type);
    graph.print(label, graph->resample(graph.input(x), attributes)[0],
                Tensor(x.type, {2, 8, 4, 3}, Layout::NHWC));
}

inline void pooling(cudnnHandle_t handle) {
    using Mode = fe::ResampleMode_t;
    pool(handle, "pooling/max", Mode::MAXPOOL, fe::PaddingMode_t::NEG_INF_PAD);
    pool(handle, "pooling/mean-with-padding", Mode::AVGPOOL_INCLUDE_PADDING, fe::PaddingMode_t::ZERO_PAD);
    pool(handle, "pooling/mean-without-padding", Mode::AVGPOOL_EXCLUDE_PADDING, fe::PaddingMode_t::ZERO_PAD);
}
