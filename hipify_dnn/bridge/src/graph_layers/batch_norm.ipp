#include "batch_norm.h"

#include <utility>

#include "../batch_norm/batch_norm.h"
#include "../kernels/staging.h"

namespace hipify_dnn::graph::layers {
namespace {

// The family wants a dense array of floats for each of its per-channel operands.
class ChannelArrays {
  public:
    ChannelArrays(Call& call, const LayerArguments& arguments, const TensorView& x)
        : call_(call), arguments_(arguments), shape_(x) {
        for (int axis = 0; axis < x.rank; ++axis) {
            if (axis != 1) shape_.dims[axis] = 1;
        }
    }

    TensorView input(TensorIndex tensor, double absent = 0) const {
        if (tensor != kNone) return stagedInput(call_, arguments_[tensor], miopenFloat);
        const TensorView filled = call_.scratchLike(shape_, miopenFloat);
        fill(call_, filled, absent);
        return filled;
    }

    TensorView output(TensorIndex tensor) {
        if (tensor == kNone) return call_.scratchLike(shape_, miopenFloat);
        return outputs_.emplace_back(call_, arguments_[tensor], Scaling{}, miopenFloat).view;
    }

    // The family updates running statistics in place.
    void* running(TensorIndex previous, TensorIndex next) {
        if (next == kNone) return nullptr;
        const TensorView updated = output(next);
        if (updated.data != arguments_[previous].data) blend(call_, arguments_[previous], updated);
        return updated.data;
    }

    void commit() const {
        for (const StagedOutput& output : outputs_) output.commit();
    }

  private:
    Call& call_;
    const LayerArguments& arguments_;
    TensorView shape_;
    std::vector<StagedOutput> outputs_;
};

bool isPlainRelu(const Pointwise* node) {
    return node && node->mode == HIPIFY_DNN_POINTWISE_RELU_FWD && node->alpha1 == 1 &&
           node->reluLowerClip == 0 && node->reluLowerClipSlope == 0 &&
           node->reluUpperClip >= std::numeric_limits<float>::max();
}

struct Training {
    // The family fuses a ReLU, and before that the sum with a tensor like x.
    void absorbRelu(const Site& site, Layer& layer) {
        // The layer runs in the place of the last node that it absorbs, which is too late for other readers.
        for (const TensorIndex output : layer.operands.outputs) {
            if (output != node.y && !site.readersOf(output).empty()) return;
        }
        const Pointwise* relu = site.followerOf(node.y);
        if (const Pointwise* const sum = relu; sum && sum->mode == HIPIFY_DNN_POINTWISE_ADD) {
            const TensorIndex addend = sum->x == node.y ? sum->b : sum->x;
            relu = site.followerOf(sum->y);
            if (!isPlainRelu(relu) || sum->alpha1 != 1 || sum->alpha2 != 1 ||
                !site.shapeOf(addend).sameDims(site.shapeOf(node.x)))
                return;
            site.absorbFollower(layer, node.y);
            z = addend;
        }
        if (!isPlainRelu(relu)) return;
        site.absorbFollower(layer, relu->x);
        node.y = relu->y;
        activation = {FusedActivation::Relu};
    }

    void operator()(Call& call, const LayerArguments& arguments) const {
        const TensorView& x = arguments[node.x];
        ChannelArrays arrays(call, arguments, x);
        BatchNormTraining problem = {};
        static_cast<BatchNorm&>(problem) = {false, x, arrays.input(node.scale, 1),
                                            arguments.scalar(node.epsilon), activation};
        problem.bias = arrays.input(node.bias).data;
        problem.y = arguments[node.y];
        problem.saved = {arrays.output(node.mean).data, arrays.output(node.inverseVariance).data};
        problem.running = {arrays.running(node.runningMean, node.newRunningMean),
                           arrays.running(node.runningVariance, node.newRunningVariance)};
        if (node.averageFactor != kNone) problem.averageFactor = arguments.scalar(node.averageFactor);
        problem.z = optionalView(arguments, z);
        if (z != kNone) problem.passed = call.scratchLike(x, miopenInt8, layoutOf(x));
        train(call, problem);
        arrays.commit();
    }

    NormForward node;
    TensorIndex z = kNone;
    FusedActivation activation = {};
};

// A new virtual tensor, laid out like another.
TensorIndex addTemporary(Graph& graph, TensorIndex like, hipifyDnnDataType_t type) {
    Tensor tensor = graph.tensors[like];
    tensor.type = type;
    tensor.isVirtual = true;
    graph.tensors.push_back(tensor);
    return TensorIndex(graph.tensors.size() - 1);
}

// y = (x - mean) * inverse deviation * scale + bias
void addInferenceNodes(Graph& graph, const NormForward& norm) {
    require(norm.mean != kNone && norm.inverseVariance != kNone,
            "batch-norm inference needs the mean and the inverse variance");
    const bool doubles = graph.tensors[norm.x].type == HIPIFY_DNN_DATA_DOUBLE;
    const hipifyDnnDataType_t type = doubles ? HIPIFY_DNN_DATA_DOUBLE : HIPIFY_DNN_DATA_FLOAT;
    const std::pair<hipifyDnnPointwiseMode_t, TensorIndex> steps[] = {
        {HIPIFY_DNN_POINTWISE_SUB, norm.mean},
        {HIPIFY_DNN_POINTWISE_MUL, norm.inverseVariance},
        {HIPIFY_DNN_POINTWISE_MUL, norm.scale},
        {HIPIFY_DNN_POINTWISE_ADD, norm.bias}};
    TensorIndex value = norm.x;
    for (const auto& [mode, operand] : steps) {
        if (operand == kNone) continue;
        const TensorIndex result = addTemporary(graph, norm.y, type);
        graph.nodes.push_back(Pointwise{mode, type, value, operand, kNone, result});
        value = result;
    }
    // The last node writes y itself.
    graph.tensors.pop_back();
    std::get<Pointwise>(graph.nodes.back()).y = norm.y;
}

}  // namespace

Layer planBatchNorm(const Site& site, const NormForward& node) {
    require((node.runningMean == kNone) == (node.newRunningMean == kNone) &&
                (node.runningVariance == kNone) == (node.newRunningVariance == kNone) &&
                (node.averageFactor != kNone || (node.runningMean == kNone && node.runningVariance == kNone)),
            "a running statistic needs its input, its output and the averaging factor");
    Layer layer = site.newLayer();
    Training training{node};
    training.absorbRelu(site, layer);
    layer.run = training;
    return layer;
}

Layer planBatchNorm(const Site& site, const NormBackward& node) {
    Layer layer = site.newLayer();
    layer.run = [node](Call& call, const LayerArguments& arguments) {
        ChannelArrays arrays(call, arguments, arguments[node.x]);
        BatchNormBackward problem = {};
        static_cast<BatchNorm&>(problem) = {false, arguments[node.x], arrays.input(node.scale, 1), 0};
        problem.dy = arguments[node.dy];
        problem.dx = arguments[node.dx];
        problem.dScale = arrays.output(node.dScale).data;
        problem.dBias = arrays.output(node.dBias).data;
        problem.saved = {arrays.input(node.mean).data, arrays.input(node.inverseVariance).data};
        differentiate(call, problem);
        arrays.commit();
    };
    return layer;
}

}  // namespace hipify_dnn::graph::layers

namespace hipify_dnn::graph {

Graph withNormsExpanded(Graph graph) {
    for (const Node& node : std::exchange(graph.nodes, {})) {
        const NormForward* const norm = std::get_if<NormForward>(&node);
        if (norm && norm->mode == HIPIFY_DNN_BATCH_NORM && !norm->isTraining) {
            layers::addInferenceNodes(graph, *norm);
        } else {
            graph.nodes.push_back(node);
        }
    }
    return graph;
}

}  // namespace hipify_dnn::graph
