// How convolution, norm and resample nodes join a plan. Such a step always runs on whole tensors.
#pragma once

#include <functional>
#include <utility>

#include "../core/call.h"
#include "../graph/graph.h"

namespace hipify_dnn::graph {

struct LayerArguments {
    // By TensorIndex, and set only for the layer's inputs and outputs. A real tensor has its declared
    // strides. A virtual one is dense, and a virtual boolean is an int8 of 0 or 1. The data of a tensor by
    // value is on the host. An input may be the memory of one of the layer's own outputs.
    std::vector<TensorView> views;
    // Aligned to 256 bytes.
    void* workspace = nullptr;
    // Whether the engine allows results that vary in their last bits from run to run.
    bool mayVary = false;

    const TensorView& operator[](TensorIndex tensor) const { return views[tensor]; }
    // The value of an input that is by value.
    double scalar(TensorIndex tensor) const;
};

struct Layer {
    Operands operands;
    // Places in Graph::nodes of later nodes that this step also computes, such as a convolution's bias. What
    // passes between them must be virtual and have no other reader, and is not among the operands.
    std::vector<size_t> absorbedNodes;
    // Wishes for virtual operands. Without one, or if another step's wish wins, the axes lie in another
    // order: usually that of the declared strides.
    std::vector<std::pair<TensorIndex, Layout>> layouts;
    size_t workspaceBytes = 0;
    // It outlives the graph, so it captures by value. It may use the call's scratch memory.
    std::function<void(Call&, const LayerArguments&)> run;
};

// The step for a convolution, norm or resample node. Nodes are asked in order, and `absorbed` marks those
// that earlier layers took. It refuses through notSupported or badParam. graph_layers/ defines it.
Layer planLayer(const Graph& graph, size_t node, const std::vector<bool>& absorbed);

// Batch-norm inference becomes pointwise nodes, which fuse with their neighbours. The tensors keep their
// places, and virtual ones follow. planLayer needs this done.
Graph withNormsExpanded(Graph graph);

}  // namespace hipify_dnn::graph
