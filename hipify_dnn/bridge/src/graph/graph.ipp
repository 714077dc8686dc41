#include "graph.h"

namespace hipify_dnn::graph {
namespace {

Operands listed(const Pointwise& node) { return {{node.x, node.b, node.t}, {node.y}}; }

Operands listed(const Matmul& node) {
    return {{node.a, node.b, node.mOverride, node.nOverride, node.kOverride}, {node.c}};
}

Operands listed(const Reduction& node) { return {{node.x}, {node.y}}; }

Operands listed(const Reshape& node) { return {{node.x}, {node.y}}; }

Operands listed(const Rng& node) { return {{node.seed, node.offset}, {node.y}}; }

Operands listed(const SdpaForward& node) {
    return {{node.q, node.k, node.v, node.scale, node.queryLengths, node.keyLengths}, {node.o, node.stats}};
}

Operands listed(const ConvolutionForward& node) { return {{node.x, node.w}, {node.y}}; }

Operands listed(const ConvolutionBackwardData& node) { return {{node.y, node.w}, {node.x}}; }

Operands listed(const ConvolutionBackwardFilter& node) { return {{node.x, node.y}, {node.w}}; }

Operands listed(const NormForward& node) {
    Operands operands{{node.x, node.scale, node.bias, node.epsilon, node.averageFactor, node.runningMean,
                       node.runningVariance},
                      {node.y, node.newRunningMean, node.newRunningVariance}};
    std::vector<TensorIndex>& statistics = node.isTraining ? operands.outputs : operands.inputs;
    statistics.push_back(node.mean);
    statistics.push_back(node.inverseVariance);
    return operands;
}

Operands listed(const NormBackward& node) {
    return {{node.x, node.dy, node.scale, node.mean, node.inverseVariance, node.epsilon},
            {node.dx, node.dScale, node.dBias}};
}

Operands listed(const ResampleForward& node) { return {{node.x}, {node.y, node.indices}}; }

Operands listed(const ResampleBackward& node) { return {{node.dy, node.x, node.y, node.indices}, {node.dx}}; }

std::vector<TensorIndex> present(const std::vector<TensorIndex>& tensors) {
    std::vector<TensorIndex> found;
    for (const TensorIndex tensor : tensors) {
        if (tensor != kNone) found.push_back(tensor);
    }
    return found;
}

}  // namespace

Operands operandsOf(const Node& node) {
    const Operands all = std::visit([](const auto& operation) { return listed(operation); }, node);
    return {present(all.inputs), present(all.outputs)};
}

}  // namespace hipify_dnn::graph
