// Layer, RMS and batch norm, forward and backward.
#pragma once

#include "graph.h"

// The tensors of a norm in training. Its backward pass reads the statistics of its forward pass.
struct Norm {
    Norm(cudnnDataType_t type, const Dims& dims, const Dims& parameters, const Dims& statistics)
        : x(type, dims, Layout::NHWC, random, -1, 3),
          dy(type, dims, Layout::NHWC, random),
          scale(CUDNN_DATA_FLOAT, parameters, Layout::NHWC, random, 0.5, 1.5),
          bias(CUDNN_DATA_FLOAT, parameters, Layout::NHWC, random),
          y(type, dims, Layout::NHWC),
          dx(type, dims, Layout::NHWC),
          dScale(CUDNN_DATA_FLOAT, parameters, Layout::NHWC),
          dBias(CUDNN_DATA_FLOAT, parameters, Layout::NHWC),
          mean(CUDNN_DATA_FLOAT, statistics, Layout::NHWC),
          inverse(CUDNN_DATA_FLOAT, statistics, Layout::NHWC) {}

    Random random{8};
    const Tensor x, dy, scale, bias, y, dx, dScale, dBias, mean, inverse;
};

struct Result {
    const char* name;
    Value value;
    const Tensor& tensor;
};

inline void printResults(Graph& graph, const std::string& label, std::initializer_list<Result> results) {
    for (const Result& result : results) graph.output(result.value, result.tensor);
    if (!graph.run(label)) return;
    for (const Result& result : results) result.tensor.print(label + "/" + result.name);
}

inline void layerNorm(cudnnHandle_t handle, cudnnDataType_t type) {
    const std::string label = "layer-norm/" + name(type);
    const Norm norm(type, {12, 64, 1, 1}, {1, 64, 1, 1}, {12, 1, 1, 1});
    Graph inference(handle, type), training(handle, type), backward(handle, type);
    const auto forward = [&](Graph& graph, fe::NormFwdPhase_t phase) {
        Value epsilon = graph.scalar(0.01f);
        return graph->layernorm(
            graph.input(norm.x), graph.input(norm.scale), graph.input(norm.bias),
            fe::graph::Layernorm_attributes().set_forward_phase(phase).set_epsilon(epsilon));
    };
    inference.print(label + "/inference", forward(inference, fe::NormFwdPhase_t::INFERENCE)[0],
                    Tensor(type, norm.x.dims, Layout::NHWC));
    const auto [y, mean, inverse] = forward(training, fe::NormFwdPhase_t::TRAINING);
    printResults(training, label,
                 {{"y", y, norm.y}, {"mean", mean, norm.mean}, {"inverse", inverse, norm.inverse}});
    const auto [dx, dScale, dBias] = backward->layernorm_backward(
        backward.input(norm.dy), backward.input(norm.x), backward.input(norm.scale),
        fe::graph::Layernorm_backward_attributes().set_saved_mean_and_inv_variance(
            backward.input(norm.mean), backward.input(norm.inverse)));
    printResults(backward, label,
                 {{"dx", dx, norm.dx}, {"dscale", dScale, norm.dScale}, {"dbias", dBias, norm.dBias}});
}

inline void rmsNorm(cudnnHandle_t handle, cudnnDataType_t type) {
    const std::string label = "rms-norm/" + name(type);
    const Norm norm(type, {12, 64, 1, 1}, {1, 64, 1, 1}, {12, 1, 1, 1});
    Graph forward(handle, type), backward(handle, type);
    Value epsilon = forward.scalar(0.01f);
    const auto [y, inverse] = forward->rmsnorm(
        forward.input(norm.x), forward.input(norm.scale),
        fe::graph::Rmsnorm_attributes().set_forward_phase(fe::NormFwdPhase_t::TRAINING).set_epsilon(epsilon));
    printResults(forward, label, {{"y", y, norm.y}, {"inverse", inverse, norm.inverse}});
    const auto gradients = backward->rmsnorm_backward(
        backward.input(norm.dy), backward.input(norm.x), backward.input(norm.scale),
        backward.input(norm.inverse), fe::graph::Rmsnorm_backward_attributes().has_dbias(false));
    printResults(backward, label, {{"dx", gradients[0], norm.dx}, {"dscale", gradients[1], norm.dScale}});
}

inline void batchNorm(cudnnHandle_t handle, cudnnDataType_t type) {
    const std::string label = "batch-norm/" + name(type);
    const Dims channels{1, 16, 1, 1};
    Norm norm(type, {4, 16, 4, 4}, channels, channels);
    const Tensor oldMean(CUDNN_DATA_FLOAT, channels, Layout::NHWC, norm.random);
    const Tensor oldVariance(CUDNN_DATA_FLOAT, channels, Layout::NHWC, norm.random, 0.5, 2);
    const Tensor newMean(CUDNN_DATA_FLOAT, channels, Layout::NHWC),
        newVariance(CUDNN_DATA_FLOAT, channels, Layout::NHWC);
    Graph training(handle, type), backward(handle, type);
    Value epsilon = training.scalar(0.01f), momentum = training.scalar(0.25f);
    Value earlierMean = training.input(oldMean), earlierVariance = training.input(oldVariance);
    const auto [y, mean, inverse, runningMean, runningVariance] =
        training->batchnorm(training.input(norm.x), training.input(norm.scale), training.input(norm.bias),
                            fe::graph::Batchnorm_attributes().set_epsilon(epsilon).set_previous_running_stats(
                                earlierMean, earlierVariance, momentum));
    printResults(training, label,
                 {{"y", y, norm.y},
                  {"mean", mean, norm.mean},
                  {"inverse", inverse, norm.inverse},
                  {"running-mean", runningMean, newMean},
                  {"running-variance", runningVariance, newVariance}});
    const auto [dx, dScale, dBias] = backward->batchnorm_backward(
        backward.input(norm.dy), backward.input(norm.x), backward.input(norm.scale),
        fe::graph::Batchnorm_backward_attributes().set_saved_mean_and_inv_variance(
            backward.input(norm.mean), backward.input(norm.inverse)));
    printResults(backward, label,
                 {{"dx", dx, norm.dx}, {"dscale", dScale, norm.dScale}, {"dbias", dBias, norm.dBias}});
}

inline void norms(cudnnHandle_t handle) {
    for (const cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_BFLOAT16}) {
        layerNorm(handle, type);
        rmsNorm(handle, type);
    }
    batchNorm(handle, CUDNN_DATA_HALF);
}
