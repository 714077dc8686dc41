// Layer, RMS, instance and batch norm nodes, forward and backward.
#include "../common/graph_norm.h"

void runRunningStatistics(const Handle& handle, const Norm& norm, bool inPlace, cudnnDataType_t scalars) {
    Graph graph(handle);
    Operand& x = graph.input(norm.type, norm.x, norm.layout, -1, 3);
    Operand& mean = graph.input(kFloat, norm.scale, norm.layout);
    Operand& variance = graph.input(kFloat, norm.scale, norm.layout, 1, 2);
    const auto next = [&](const std::string& label, Operand& previous) -> Operand& {
        return inPlace ? graph.printed(label, graph.view(previous, previous.shape, previous.strides))
                       : graph.output(label, kFloat, norm.scale, norm.layout);
    };
    trainingNode(graph, norm, x, graph.output("y", norm.type, norm.x, norm.layout))
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC, graph.scalar(0.25, norm.x.size(), scalars))
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC, mean)
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC, variance)
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC, next("running mean", mean))
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC, next("running variance", variance));
    graph.run(norm.label + (inPlace ? " running in place " : " running ") + name(scalars));
}

// No tensor then says which axes share a mean.
void runWithoutWeights(const Handle& handle, const std::string& label, const Shape& x) {
    runInference(handle, {"layer without weights " + label,
                          CUDNN_LAYER_NORM,
                          x,
                          {},
                          {},
                          kFloat,
                          kFloat,
                          Layout::NCHW,
                          false,
                          false});
}

void runAddAndRelu(const Handle& handle, const Norm& norm) {
    Graph graph(handle);
    Operand& x = graph.input(norm.type, norm.x, norm.layout, -1, 3);
    Operand& residual = graph.input(norm.type, norm.x, norm.layout);
    Operand& y = graph.intermediate(kFloat, norm.x, norm.layout);
    trainingNode(graph, norm, x, y);
    Operand& sum = graph.pointwise(CUDNN_POINTWISE_ADD, {&y, &residual});
    graph.pointwise(CUDNN_POINTWISE_RELU_FWD, {&sum}, graph.output("y", norm.type, norm.x, norm.layout));
    graph.run(norm.label + " add and relu");
}

// Only here does cuDNN take batch norm's inference, which finds again where the ReLU let values pass.
void runReluBackward(const Handle& handle, const Norm& norm) {
    Graph graph(handle);
    const Saved saved(graph, norm);
    Operand& y = graph.intermediate(kFloat, norm.x, norm.layout);
    Norm unscaled = norm;
    unscaled.scaled = false;
    forwardNode(graph, unscaled, CUDNN_NORM_FWD_INFERENCE, *saved.x, y)
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC, saved.scale)
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC, saved.mean)
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC, saved.inverse);
    Operand& dy = graph.input(norm.type, norm.x, norm.layout);
    backwardNode(graph, norm, saved, graph.pointwise(CUDNN_POINTWISE_RELU_BWD, {&y, &dy}, norm.type));
    graph.run(norm.label + " backward through relu");
}

int main() {
    Handle handle;
    const Layout nhwc = Layout::NHWC;
    const Shape volumes{2, 8, 2, 3, 2}, ofVolumes{1, 8, 1, 1, 1}, image{1, 8, 3, 4};
    const Shape rows{6, 64, 1, 1}, columns{1, 64, 1, 1}, perRow{6, 1, 1, 1};
    const Shape images{4, 8, 3, 4}, channels{1, 8, 1, 1}, planes{4, 8, 1, 1};
    const Norm layer{"layer half", CUDNN_LAYER_NORM, rows, columns, perRow, kHalf};
    const Norm batch{"batch half nhwc", CUDNN_BATCH_NORM, images, channels, channels, kHalf, kFloat, nhwc};
    const Norm planar{"batch", CUDNN_BATCH_NORM, images, channels, channels};
    const Norm norms[] = {
        {"layer", CUDNN_LAYER_NORM, rows, columns, perRow},
        layer,
        {"layer bfloat16 tokens", CUDNN_LAYER_NORM, {2, 5, 40}, {1, 1, 40}, {2, 5, 1}, kBfloat16, kBfloat16},
        {"layer odd", CUDNN_LAYER_NORM, {3, 37}, {1, 37}, {3, 1}},
        {"layer images nhwc", CUDNN_LAYER_NORM, images, image, {4, 1, 1, 1}, kFloat, kFloat, nhwc},
        {"layer channels", CUDNN_LAYER_NORM, images, channels, {4, 1, 3, 4}, kFloat, kFloat, nhwc},
        {"layer without weights", CUDNN_LAYER_NORM, rows, columns, perRow, kFloat, kFloat, Layout::NCHW,
         false, false},
        {"adaptive layer", CUDNN_ADA_LAYER_NORM, {2, 5, 64}, {2, 1, 64}, {2, 5, 1}},
        {"rms", CUDNN_RMS_NORM, rows, columns, perRow},
        {"rms half without bias", CUDNN_RMS_NORM, rows, columns, perRow, kHalf, kHalf, Layout::NCHW, false},
        {"instance", CUDNN_INSTANCE_NORM, images, channels, planes},
        {"instance half nhwc", CUDNN_INSTANCE_NORM, images, channels, planes, kHalf, kFloat, nhwc},
        planar,
        batch,
        {"batch bfloat16 volume", CUDNN_BATCH_NORM, volumes, ofVolumes, ofVolumes, kBfloat16, kFloat, nhwc},
    };
    for (const Norm& norm : norms) {
        runTraining(handle, norm);
        if (norm.mode != CUDNN_BATCH_NORM) runInference(handle, norm);
        runBackward(handle, norm);
    }
    runRunningStatistics(handle, planar, false, kFloat);
    runRunningStatistics(handle, batch, true, kFloat);
    runRunningStatistics(handle, batch, false, kDouble);
    runWithoutWeights(handle, "tokens", {2, 5, 40});
    runWithoutWeights(handle, "images", images);
    runWithoutWeights(handle, "volumes", {2, 4, 2, 3, 8});
    runAddAndRelu(handle, batch);
    runReluBackward(handle, batch);
}
