// Graphs of one norm, which print their results.
#pragma once

#include "graph.h"

struct Norm {
    std::string label;
    cudnnBackendNormMode_t mode;
    Shape x, scale, statistics;
    cudnnDataType_t type = kFloat, weights = kFloat;
    Layout layout = Layout::NCHW;
    bool biased = true, scaled = true;
};

inline Backend& forwardNode(Graph& graph, const Norm& norm, cudnnBackendNormFwdPhase_t phase,
                            const Operand& x, const Operand& y) {
    Backend& node = graph.operation(CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR)
                        .set(CUDNN_ATTR_OPERATION_NORM_FWD_MODE, CUDNN_TYPE_NORM_MODE, norm.mode)
                        .set(CUDNN_ATTR_OPERATION_NORM_FWD_PHASE, CUDNN_TYPE_NORM_FWD_PHASE, phase)
                        .set(CUDNN_ATTR_OPERATION_NORM_FWD_XDESC, x)
                        .set(CUDNN_ATTR_OPERATION_NORM_FWD_YDESC, y);
    if (norm.scaled)
        node.set(CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC,
                 graph.input(norm.weights, norm.scale, norm.layout));
    if (norm.biased)
        node.set(CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC, graph.input(norm.weights, norm.scale, norm.layout));
    return node;
}

inline Backend& trainingNode(Graph& graph, const Norm& norm, const Operand& x, const Operand& y) {
    Backend& node = forwardNode(graph, norm, CUDNN_NORM_FWD_TRAINING, x, y);
    node.set(CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC, graph.scalar(0.125, norm.x.size()));
    if (norm.mode != CUDNN_RMS_NORM) {
        node.set(CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC,
                 graph.output("mean", kFloat, norm.statistics, norm.layout));
    }
    return node.set(CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC,
                    graph.output("inverse deviation", kFloat, norm.statistics, norm.layout));
}

inline void runTraining(const Handle& handle, const Norm& norm) {
    Graph graph(handle);
    Operand& x = graph.input(norm.type, norm.x, norm.layout, -1, 3);
    trainingNode(graph, norm, x, graph.output("y", norm.type, norm.x, norm.layout));
    graph.run(norm.label + " training");
}

inline void runInference(const Handle& handle, const Norm& norm) {
    Graph graph(handle);
    Operand& x = graph.input(norm.type, norm.x, norm.layout, -1, 3);
    forwardNode(graph, norm, CUDNN_NORM_FWD_INFERENCE, x, graph.output("y", norm.type, norm.x, norm.layout))
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC, graph.scalar(0.125, norm.x.size()));
    graph.run(norm.label + " inference");
}

// The statistics are not those of x, which shows that they are used.
struct Saved {
    Saved(Graph& graph, const Norm& norm) : x(&graph.input(norm.type, norm.x, norm.layout, -1, 3)) {
        if (norm.mode != CUDNN_RMS_NORM) mean = &graph.input(kFloat, norm.statistics, norm.layout, 0.5, 1.5);
        inverse = &graph.input(kFloat, norm.statistics, norm.layout, 0.5, 1);
        if (norm.scaled) scale = &graph.input(norm.weights, norm.scale, norm.layout);
    }

    const Operand *x, *mean = nullptr, *inverse, *scale = nullptr;
};

inline void backwardNode(Graph& graph, const Norm& norm, const Saved& saved, const Operand& dy) {
    Backend& node =
        graph.operation(CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_MODE, CUDNN_TYPE_NORM_MODE, norm.mode)
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_XDESC, saved.x)
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC, saved.mean)
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC, saved.inverse)
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC, saved.scale)
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC, dy)
            .set(CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC, graph.output("dx", norm.type, norm.x, norm.layout));
    if (norm.scaled) {
        node.set(CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC,
                 graph.output("dscale", norm.weights, norm.scale, norm.layout));
    }
    if (norm.biased) {
        node.set(CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC,
                 graph.output("dbias", norm.weights, norm.scale, norm.layout));
    }
}

inline void runBackward(const Handle& handle, const Norm& norm) {
    Graph graph(handle);
    const Saved saved(graph, norm);
    backwardNode(graph, norm, saved, graph.input(norm.type, norm.x, norm.layout));
    graph.run(norm.label + " backward");
}
