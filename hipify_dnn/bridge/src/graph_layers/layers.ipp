#include "layers.h"

#include <algorithm>

namespace hipify_dnn::graph::layers {
namespace {

bool holdsFloats(hipifyDnnDataType_t type) {
    return type == HIPIFY_DNN_DATA_FLOAT || type == HIPIFY_DNN_DATA_HALF || type == HIPIFY_DNN_DATA_BFLOAT16;
}

bool isLoadable(const Tensor& tensor) {
    return !tensor.isByValue && (holdsFloats(tensor.type) || tensor.type == HIPIFY_DNN_DATA_INT8);
}

}  // namespace

template <class Other>
Layer plan(const Site&, const Other&) {
    fail(miopenStatusInternalError, "the node is no layer");
}

TensorView Site::shapeOf(TensorIndex index) const {
    const Tensor& tensor = graph.tensors[index];
    requireSupported(!tensor.isByValue, "a convolution, norm or resampling cannot take its data by value");
    TensorView view{toMiopen(tensor.type), tensor.rank};
    std::copy_n(tensor.dims, tensor.rank, view.dims);
    std::copy_n(tensor.strides, tensor.rank, view.strides);
    return view;
}

std::vector<size_t> Site::readersOf(TensorIndex tensor) const {
    std::vector<size_t> readers;
    for (size_t place = 0; place < graph.nodes.size(); ++place) {
        for (const TensorIndex input : operandsOf(graph.nodes[place]).inputs) {
            if (input == tensor) readers.push_back(place);
        }
    }
    return readers;
}

const Pointwise* Site::followerOf(TensorIndex tensor) const {
    const std::vector<size_t> readers = readersOf(tensor);
    const Tensor& passed = graph.tensors[tensor];
    if (!passed.isVirtual || readers.size() != 1 || absorbed[readers[0]]) return nullptr;
    const Pointwise* const follower = std::get_if<Pointwise>(&graph.nodes[readers[0]]);
    if (!follower || !holdsFloats(passed.type) || !holdsFloats(follower->computeType)) return nullptr;
    const TensorView shape = shapeOf(tensor);
    for (const TensorIndex operand : {follower->x, follower->b, follower->y}) {
        if (operand == kNone) continue;
        if (!isLoadable(graph.tensors[operand]) || !shapeOf(operand).broadcastsTo(shape)) return nullptr;
    }
    return shapeOf(follower->y).sameDims(shape) ? follower : nullptr;
}

void Site::absorbFollower(Layer& layer, TensorIndex tensor) const {
    const size_t place = readersOf(tensor)[0];
    const Operands added = operandsOf(graph.nodes[place]);
    layer.absorbedNodes.push_back(place);
    for (const TensorIndex input : added.inputs) {
        if (input != tensor) layer.operands.inputs.push_back(input);
    }
    std::replace(layer.operands.outputs.begin(), layer.operands.outputs.end(), tensor, added.outputs[0]);
}

Layout layoutOf(const TensorView& view) {
    if (view.isDense() || view.rank < 3) return Layout::ChannelsFirst;
    const bool interleaved =
        view.isDense(Layout::ChannelsLast) || view.strides[1] < view.strides[view.rank - 1];
    return interleaved ? Layout::ChannelsLast : Layout::ChannelsFirst;
}

TensorView optionalView(const LayerArguments& arguments, TensorIndex tensor) {
    return tensor == kNone ? TensorView{} : arguments[tensor];
}

}  // namespace hipify_dnn::graph::layers

namespace hipify_dnn::graph {

Layer planLayer(const Graph& graph, size_t node, const std::vector<bool>& absorbed) {
    const layers::Site site{graph, node, absorbed};
    return std::visit([&](const auto& operation) { return layers::plan(site, operation); },
                      graph.nodes[node]);
}

}  // namespace hipify_dnn::graph
