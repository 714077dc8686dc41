// What the planners of the layers share.
#pragma once

#include "../graph_execution/layer.h"

namespace hipify_dnn::graph::layers {

// A node's place in its graph.
struct Site {
    const Graph& graph;
    size_t node;
    const std::vector<bool>& absorbed;

    const Tensor& operator[](TensorIndex tensor) const { return graph.tensors[tensor]; }

    // As declared, and without data. It refuses a tensor by value.
    TensorView shapeOf(TensorIndex tensor) const;

    // The places of the nodes that read the tensor, once for each time that they do.
    std::vector<size_t> readersOf(TensorIndex tensor) const;

    // The pointwise node that alone reads this virtual tensor, and that a layer may absorb, or null. It keeps
    // the tensor's shape, computes in floating point, and has only operands that a kernel can load.
    const Pointwise* followerOf(TensorIndex tensor) const;

    // The layer then reads the follower's other operand, and writes the follower's result in place of
    // `tensor`.
    void absorbFollower(Layer& layer, TensorIndex tensor) const;

    // With the node's own operands.
    Layer newLayer() const { return {operandsOf(graph.nodes[node])}; }
};

// The layout that a tensor has or, if it has gaps, comes nearest to.
Layout layoutOf(const TensorView& view);

// A view without data if the operand is absent.
TensorView optionalView(const LayerArguments& arguments, TensorIndex tensor);

Layer plan(const Site& site, const ConvolutionForward& node);
Layer plan(const Site& site, const ConvolutionBackwardData& node);
Layer plan(const Site& site, const ConvolutionBackwardFilter& node);
Layer plan(const Site& site, const NormForward& node);
Layer plan(const Site& site, const NormBackward& node);
Layer plan(const Site& site, const ResampleForward& node);
Layer plan(const Site& site, const ResampleBackward& node);

}  // namespace hipify_dnn::graph::layers
