// Graphs of one convolution layer, which print their results.
#pragma once

#include "graph.h"

struct Layer {
    std::string label;
    Shape x, w;
    ConvolutionOptions options;
    cudnnDataType_t type = kFloat;
    Layout layout = Layout::NCHW;

    Shape y() const {
        Shape shape{x[0], w[0]};
        for (size_t i = 0; i + 2 < x.size(); ++i) {
            const int64_t padded = x[i + 2] + options.before[i] + options.after[i];
            shape.push_back((padded - (w[i + 2] - 1) * options.dilations[i] - 1) / options.strides[i] + 1);
        }
        return shape;
    }

    Shape bias() const {
        Shape shape(x.size(), 1);
        shape[1] = w[0];
        return shape;
    }
};

inline void runPass(const Handle& handle, const Layer& layer, ConvolutionPass pass,
                    const std::string& result) {
    Graph graph(handle);
    Operand& x = graph.input(layer.type, layer.x, layer.layout);
    Operand& w = graph.input(layer.type, layer.w, layer.layout == Layout::NHWC ? Layout::NHWC : Layout::NCHW);
    Operand& y = graph.input(layer.type, layer.y(), layer.layout);
    Operand& written = pass == ConvolutionPass::Forward ? y : pass == ConvolutionPass::Data ? x : w;
    if (layer.options.beta == 0) written.write({NAN});
    graph.printed(result, written);
    graph.convolution(pass, x, w, y, layer.options);
    graph.run(layer.label);
}

inline void runPasses(const Handle& handle, const Layer& layer) {
    runPass(handle, layer, ConvolutionPass::Forward, "y");
    runPass(handle, layer, ConvolutionPass::Data, "dx");
    runPass(handle, layer, ConvolutionPass::Filter, "dw");
}

struct Tail {
    std::string label;
    cudnnPointwiseMode_t activation = CUDNN_POINTWISE_RELU_FWD;
    PointwiseOptions clips = {};
    // The residual is added before the bias, after it, or not at all.
    enum { None, First, Last, InPlace } residual = None;
    float alpha1 = 1, alpha2 = 1;
    bool floatBias = false;
};

inline void runFused(const Handle& handle, const Layer& layer, const Tail& tail) {
    Graph graph(handle);
    Operand& x = graph.input(layer.type, layer.x, layer.layout);
    Operand& w = graph.input(layer.type, layer.w, layer.layout);
    Operand& bias = graph.input(tail.floatBias ? kFloat : layer.type, layer.bias(), layer.layout);
    Operand& y = graph.output("y", layer.type, layer.y(), layer.layout);
    Operand* sum = &graph.intermediate(kFloat, y.shape, layer.layout);
    graph.convolution(ConvolutionPass::Forward, x, w, *sum, layer.options);
    const auto addResidual = [&] {
        Operand& z = tail.residual == Tail::InPlace ? graph.view(y, y.shape, y.strides)
                                                    : graph.input(layer.type, y.shape, layer.layout);
        z.write(graph.draw(z.count));
        sum = &graph.pointwise(CUDNN_POINTWISE_ADD, {sum, &z}, kFloat, {{}, tail.alpha1, tail.alpha2});
    };
    if (tail.residual == Tail::First || tail.residual == Tail::InPlace) addResidual();
    sum = &graph.pointwise(CUDNN_POINTWISE_ADD, {sum, &bias});
    if (tail.residual == Tail::Last) addResidual();
    graph.pointwise(tail.activation, {sum}, y, tail.clips);
    graph.run(layer.label + " " + tail.label);
}
