#include "softmax.h"

#include <algorithm>

namespace hipify_dnn::graph::execution {
namespace {

const Pointwise* pointwiseInto(const Graph& graph, TensorIndex y, hipifyDnnPointwiseMode_t mode) {
    for (const Node& node : graph.nodes) {
        const Pointwise* const pointwise = std::get_if<Pointwise>(&node);
        if (pointwise && pointwise->y == y && pointwise->mode == mode) return pointwise;
    }
    return nullptr;
}

// Whether the node's second operand is this reduction of its first.
bool takesOwnReduction(const Graph& graph, const Pointwise& node, hipifyDnnReduceTensorOp_t op) {
    return std::any_of(graph.nodes.begin(), graph.nodes.end(), [&](const Node& other) {
        const Reduction* const reduction = std::get_if<Reduction>(&other);
        return reduction && reduction->op == op && reduction->x == node.x && reduction->y == node.b;
    });
}

bool isSameAlongRows(const Tensor& tensor) { return tensor.dims[tensor.rank - 1] == 1; }

bool isShortFloat(const Tensor& tensor) {
    return tensor.type == HIPIFY_DNN_DATA_HALF || tensor.type == HIPIFY_DNN_DATA_BFLOAT16;
}

}  // namespace

SoftmaxTensors softmaxIn(const Graph& graph) {
    SoftmaxTensors softmax;
    for (const Node& any : graph.nodes) {
        const Pointwise* const node = std::get_if<Pointwise>(&any);
        if (!node) continue;
        if (node->mode == HIPIFY_DNN_POINTWISE_DIV &&
            pointwiseInto(graph, node->x, HIPIFY_DNN_POINTWISE_EXP) &&
            takesOwnReduction(graph, *node, HIPIFY_DNN_REDUCE_TENSOR_ADD))
            softmax.shares.insert(node->y);
        if (node->mode != HIPIFY_DNN_POINTWISE_EXP) continue;

        TensorIndex scores = node->x;
        while (const Pointwise* const mask = pointwiseInto(graph, scores, HIPIFY_DNN_POINTWISE_BINARY_SELECT))
            scores = mask->x;
        const Pointwise* const shift = pointwiseInto(graph, scores, HIPIFY_DNN_POINTWISE_SUB);
        if (!shift || !isSameAlongRows(graph.tensors[shift->b])) continue;
        softmax.shifted.insert(scores);
        if (takesOwnReduction(graph, *shift, HIPIFY_DNN_REDUCE_TENSOR_MAX)) softmax.largest.insert(shift->b);
    }
    return softmax;
}

Graph asFusedAttention(Graph graph, const SoftmaxTensors& softmax) {
    const auto isProduct = [](const Node& node) { return std::holds_alternative<Matmul>(node); };
    if (softmax.shifted.empty() || std::count_if(graph.nodes.begin(), graph.nodes.end(), isProduct) < 2)
        return graph;
    // Frontend 1.5 gives ALiBi's slopes this stride by mistake, and cuDNN reads them as dense.
    for (Tensor& tensor : graph.tensors) {
        const int64_t heads = tensor.dims[1];
        const bool isOfHeads =
            tensor.rank == 4 && tensor.dims[0] == 1 && tensor.dims[2] == 1 && tensor.dims[3] == 1;
        if (isOfHeads && tensor.strides[0] == heads && tensor.strides[1] == heads) tensor.strides[1] = 1;
    }
    const auto widen = [&](TensorIndex index) {
        Tensor& tensor = graph.tensors[index];
        if (tensor.isVirtual && isShortFloat(tensor)) tensor.type = HIPIFY_DNN_DATA_FLOAT;
    };
    for (const Node& node : graph.nodes) {
        if (const auto* pointwise = std::get_if<Pointwise>(&node)) widen(pointwise->y);
        if (const auto* matmul = std::get_if<Matmul>(&node)) widen(matmul->c);
        if (const auto* reduction = std::get_if<Reduction>(&node)) widen(reduction->y);
        if (const auto* reshape = std::get_if<Reshape>(&node)) {
            const Tensor& x = graph.tensors[reshape->x];
            Tensor& y = graph.tensors[reshape->y];
            if (y.isVirtual && isShortFloat(x)) y.type = x.type;
        }
    }
    return graph;
}

}  // namespace hipify_dnn::graph::execution
