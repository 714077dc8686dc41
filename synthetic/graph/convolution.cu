// Convolution nodes in all three passes, alone and with the pointwise nodes that follow them in networks.
#include "../common/graph_convolution.h"

// A batch norm of inference, folded into a scale and a bias, on either side of the convolution.
void runScaled(const Handle& handle) {
    Graph graph(handle);
    const Shape shape{2, 16, 6, 6}, channels{1, 16, 1, 1};
    const auto scaleAndShift = [&](const Operand& x) {
        Operand& scale = graph.input(kHalf, channels, Layout::NHWC);
        Operand& shift = graph.input(kHalf, channels, Layout::NHWC);
        return &graph.pointwise(CUDNN_POINTWISE_ADD,
                                {&graph.pointwise(CUDNN_POINTWISE_MUL, {&x, &scale}), &shift});
    };
    Operand& x = graph.pointwise(CUDNN_POINTWISE_RELU_FWD,
                                 {scaleAndShift(graph.input(kHalf, shape, Layout::NHWC))}, kHalf);
    Operand& sums = graph.intermediate(kFloat, shape, Layout::NHWC);
    graph.convolution(ConvolutionPass::Forward, x, graph.input(kHalf, {16, 16, 3, 3}, Layout::NHWC), sums);
    const Operand* scaled = scaleAndShift(sums);
    graph.pointwise(CUDNN_POINTWISE_RELU_FWD, {scaled}, graph.output("y", kHalf, shape, Layout::NHWC));
    graph.run("scaled on both sides");
}

void runDataWithActivation(const Handle& handle) {
    Graph graph(handle);
    const Shape shape{2, 16, 6, 6};
    Operand& w = graph.input(kHalf, {16, 16, 3, 3}, Layout::NHWC);
    Operand& dy = graph.input(kHalf, shape, Layout::NHWC);
    Operand& x = graph.input(kHalf, shape, Layout::NHWC);
    Operand& gradient = graph.intermediate(kFloat, shape, Layout::NHWC);
    graph.convolution(ConvolutionPass::Data, gradient, w, dy);
    graph.pointwise(CUDNN_POINTWISE_RELU_BWD, {&x, &gradient},
                    graph.output("dx", kHalf, shape, Layout::NHWC));
    graph.run("data gradient through relu");
}

void runMixed(const Handle& handle, const std::string& label, cudnnDataType_t in, cudnnDataType_t out,
              cudnnDataType_t precision) {
    Graph graph(handle);
    const auto values = [&](size_t count) {
        Values drawn = graph.draw(count);
        if (precision == kInt32) {
            for (double& value : drawn) value = std::floor(value * 5);
        }
        return drawn;
    };
    Operand& x = graph.input(in, {2, 16, 5, 5}, Layout::NHWC, values(800));
    Operand& w = graph.input(in, {16, 16, 3, 3}, Layout::NHWC, values(2304));
    ConvolutionOptions options;
    options.precision = precision;
    graph.convolution(ConvolutionPass::Forward, x, w, graph.output("y", out, x.shape, Layout::NHWC), options);
    graph.run(label);
}

// cuDNN's guide gives the groups an axis of their own.
void runWithGroupAxis(const Handle& handle) {
    Graph graph(handle);
    Operand& x = graph.input(kFloat, {2, 2, 4, 5, 5});
    Operand& w = graph.input(kFloat, {2, 3, 4, 3, 3});
    graph.convolution(ConvolutionPass::Forward, x, w, graph.output("y", kFloat, {2, 2, 3, 5, 5}));
    graph.run("axis of groups");
}

int main() {
    Handle handle;
    const Shape x{2, 8, 7, 6}, w{16, 8, 3, 3};
    const ConvolutionOptions uneven{{0, 2}, {1, 0}, {2, 1}}, blended{{1, 1}, {1, 1}, {1, 1}, {1, 1}, 0.5, -2};
    const ConvolutionOptions volume{{1, 0, 1}, {1, 0, 1}, {1, 1, 2}, {1, 1, 1}};
    const Layer layers[] = {
        {"nchw", x, w},
        {"nhwc", x, w, {}, kFloat, Layout::NHWC},
        {"strided", x, w, {}, kFloat, Layout::Strided},
        {"half", x, w, {}, kHalf, Layout::NHWC},
        {"half sums", x, w, {{1, 1}, {1, 1}, {1, 1}, {1, 1}, 1, 0, kHalf}, kHalf},
        {"bfloat16", x, w, {}, kBfloat16, Layout::NHWC},
        {"double", x, w, {{1, 1}, {1, 1}, {1, 1}, {1, 1}, 0.3, 0.7, kDouble}, kDouble},
        {"blended", x, w, blended},
        {"flipped", x, w, {{1, 0}, {1, 0}, {1, 1}, {1, 1}, 1, 0, kFloat, CUDNN_CONVOLUTION}},
        {"strides and dilations", x, w, {{2, 1}, {2, 1}, {1, 2}, {2, 1}}},
        {"groups", x, {6, 4, 3, 3}},
        {"depthwise", x, {8, 1, 3, 3}, {}, kHalf, Layout::NHWC},
        {"uneven padding", x, w, uneven},
        {"uneven padding nhwc", x, w, uneven, kHalf, Layout::NHWC},
        {"more padding after", {2, 8, 8, 6}, w, {{0, 0}, {1, 1}, {2, 2}}, kFloat, Layout::NHWC},
        {"uneven padding blended", x, w, {{0, 2}, {1, 0}, {2, 1}, {1, 1}, 0.5, -2}, kHalf, Layout::NHWC},
        {"uneven padding flipped",
         x,
         w,
         {{0, 2}, {1, 0}, {2, 1}, {1, 1}, 1, 0, kFloat, CUDNN_CONVOLUTION},
         kHalf,
         Layout::NHWC},
        {"line", {2, 8, 9}, {8, 8, 3}, {{1}, {1}, {2}, {1}}},
        {"causal line", {2, 8, 9}, {8, 8, 3}, {{2}, {0}, {1}, {1}}, kHalf, Layout::NHWC},
        {"volume", {2, 8, 4, 5, 6}, {8, 8, 3, 2, 3}, volume},
        {"volume ndhwc", {2, 8, 4, 5, 6}, {8, 8, 3, 2, 3}, volume, kHalf, Layout::NHWC},
    };
    for (const Layer& layer : layers) runPasses(handle, layer);

    const PointwiseOptions six{{{CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP, 1.5}}};
    const PointwiseOptions leaky{{{CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE, 0.25}}};
    const Layer planar{"fused nchw", x, w}, interleaved{"fused half", x, w, {}, kHalf, Layout::NHWC};
    for (const Layer& layer : {planar, interleaved}) {
        runFused(handle, layer, {"relu"});
        runFused(handle, layer, {"residual", CUDNN_POINTWISE_RELU_FWD, {}, Tail::First});
        runFused(handle, layer, {"factors", CUDNN_POINTWISE_RELU_FWD, {}, Tail::First, 0.5, -2});
        runFused(handle, layer, {"in place", CUDNN_POINTWISE_RELU_FWD, {}, Tail::InPlace});
        runFused(handle, layer, {"clipped", CUDNN_POINTWISE_RELU_FWD, six});
    }
    runFused(handle, interleaved, {"identity", CUDNN_POINTWISE_IDENTITY});
    runFused(handle, interleaved, {"residual last", CUDNN_POINTWISE_RELU_FWD, {}, Tail::Last});
    runFused(handle, interleaved, {"leaky", CUDNN_POINTWISE_RELU_FWD, leaky});
    runFused(handle, interleaved, {"swish", CUDNN_POINTWISE_SWISH_FWD});
    runFused(handle, interleaved, {"float bias", CUDNN_POINTWISE_RELU_FWD, {}, Tail::None, 1, 1, true});
    runFused(handle, {"fused uneven", x, w, uneven, kHalf, Layout::NHWC}, {"relu"});
    runFused(handle, {"fused bfloat16", x, w, {}, kBfloat16, Layout::NHWC}, {"relu"});
    runWithGroupAxis(handle);
    runScaled(handle);
    runDataWithActivation(handle);
    runMixed(handle, "half to float", kHalf, kFloat, kFloat);
    runMixed(handle, "int8 to float", CUDNN_DATA_INT8, kFloat, kInt32);
    runMixed(handle, "int8 to int8", CUDNN_DATA_INT8, CUDNN_DATA_INT8, kInt32);
}
