// Finds the few nodes of a softmax that cuDNN computes otherwise than it would alone: a row that is wholly
// masked gives shares of 0 and a statistic of minus infinity, where the nodes' definitions give NaN.
#pragma once

#include <set>

#include "../graph/graph.h"

namespace hipify_dnn::graph::execution {

// The nodes' outputs.
struct SoftmaxTensors {
    // Scores less a number for each row, on their way to an exponential.
    std::set<TensorIndex> shifted;
    // That number, where it is the row's maximum.
    std::set<TensorIndex> largest;
    // Exponentials over their sum.
    std::set<TensorIndex> shares;
};

SoftmaxTensors softmaxIn(const Graph& graph);

// If the graph is attention, its tensors as cuDNN takes them. A fused kernel multiplies in 16 bits and
// computes all else in float, whatever its virtual tensors declare.
Graph asFusedAttention(Graph graph, const SoftmaxTensors& softmax);

}  // namespace hipify_dnn::graph::execution
