// States each of cuDNN's nodes as functions, products, reductions and whole steps.
#include <algorithm>
#include <cmath>

#include "../kernels/blend.h"
#include "builder.h"
#include "layer.h"
#include "small_kernels.h"
#include "softmax.h"

namespace hipify_dnn::graph {

double LayerArguments::scalar(TensorIndex tensor) const { return execution::hostNumber(views[tensor]); }

namespace execution {
namespace {

bool isBoolean(const Tensor& tensor) { return tensor.type == HIPIFY_DNN_DATA_BOOLEAN; }

TensorView declaredView(const Tensor& tensor) {
    TensorView view{isBoolean(tensor) ? miopenInt8 : toMiopen(tensor.type), tensor.rank};
    std::copy_n(tensor.dims, tensor.rank, view.dims);
    std::copy_n(tensor.strides, tensor.rank, view.strides);
    double count = 1, reach = 0;
    for (int axis = 0; axis < view.rank; ++axis)
        count *= view.dims[axis], reach += double(view.dims[axis]) * view.strides[axis];
    requireSupported(std::max(count, reach) < 0x1p52, "a tensor is too large");
    return view;
}

bool givesBoolean(hipifyDnnPointwiseMode_t mode) {
    return mode >= HIPIFY_DNN_POINTWISE_CMP_EQ && mode <= HIPIFY_DNN_POINTWISE_LOGICAL_NOT;
}

bool keepsIntegers(Code code) {
    return code == Code::Add || code == Code::Subtract || code == Code::Multiply || code == Code::Select;
}

Function functionOf(const Pointwise& node) {
    switch (node.mode) {
        case HIPIFY_DNN_POINTWISE_IDENTITY:
            return {Code::Load};
        case HIPIFY_DNN_POINTWISE_ADD:
            return {Code::Add};
        case HIPIFY_DNN_POINTWISE_SUB:
            return {Code::Subtract};
        case HIPIFY_DNN_POINTWISE_MUL:
            return {Code::Multiply};
        case HIPIFY_DNN_POINTWISE_DIV:
            return {Code::Divide};
        case HIPIFY_DNN_POINTWISE_CMP_GE:
        case HIPIFY_DNN_POINTWISE_CMP_LE:
            return {Code::AtLeast};
        case HIPIFY_DNN_POINTWISE_CMP_LT:
        case HIPIFY_DNN_POINTWISE_CMP_GT:
            return {Code::Less};
        case HIPIFY_DNN_POINTWISE_LOGICAL_AND:
            return {Code::And};
        case HIPIFY_DNN_POINTWISE_EXP:
            return {Code::Exp};
        case HIPIFY_DNN_POINTWISE_BINARY_SELECT:
            return {Code::Select};
        case HIPIFY_DNN_POINTWISE_RELU_FWD:
            return {Code::Relu, 0, {node.reluLowerClip, node.reluUpperClip, node.reluLowerClipSlope}};
        case HIPIFY_DNN_POINTWISE_RELU_BWD:
            return {
                Code::Other, node.mode, {node.reluLowerClip, node.reluUpperClip, node.reluLowerClipSlope}};
        case HIPIFY_DNN_POINTWISE_ELU_FWD:
        case HIPIFY_DNN_POINTWISE_ELU_BWD:
            return {Code::Other, node.mode, {node.eluAlpha}};
        case HIPIFY_DNN_POINTWISE_SOFTPLUS_FWD:
        case HIPIFY_DNN_POINTWISE_SOFTPLUS_BWD:
            return {Code::Other, node.mode, {node.softplusBeta}};
        case HIPIFY_DNN_POINTWISE_SWISH_FWD:
        case HIPIFY_DNN_POINTWISE_SWISH_BWD:
            return {Code::Other, node.mode, {node.swishBeta}};
        default:
            return {Code::Other, node.mode};
    }
}

// For each of y's axes, the axis of x with its length and stride, if the reshape only reorders them.
std::optional<std::vector<int>> matchingAxes(const TensorView& x, const TensorView& y) {
    std::vector<int> axes(y.rank, kNoAxis);
    for (int axis = 0; axis < y.rank; ++axis) {
        if (y.dims[axis] == 1) continue;
        int own = 0;
        while (own < x.rank && (x.dims[own] != y.dims[axis] || x.strides[own] != y.strides[axis] ||
                                std::count(axes.begin(), axes.end(), own)))
            ++own;
        if (own == x.rank) return {};
        axes[axis] = own;
    }
    return axes;
}

class Lowering : Builder {
  public:
    Lowering(const Graph& graph, bool mayVary)
        : softmax_(softmaxIn(graph)),
          graph_(asFusedAttention(graph, softmax_)),
          mayVary_(mayVary),
          uses_(graph.tensors.size()) {}

    Dataflow lower() {
        // A layer takes the place of its last node, where all its inputs are known.
        std::vector<bool> absorbed(graph_.nodes.size());
        std::vector<std::optional<Layer>> layers(graph_.nodes.size());
        for (size_t place = 0; place < graph_.nodes.size(); ++place) {
            if (!absorbed[place] &&
                !std::visit([&](const auto& node) { return addNode(node); }, graph_.nodes[place])) {
                const Layer layer = planLayer(graph_, place, absorbed);
                size_t last = place;
                for (size_t node : layer.absorbedNodes) absorbed[node] = true, last = std::max(last, node);
                layers[last] = layer;
            }
            if (layers[place]) addLayer(*layers[place]);
        }
        return std::move(flow);
    }

  private:
    TensorView declared(TensorIndex tensor) const { return declaredView(graph_.tensors[tensor]); }

    Use bitsOf(TensorIndex tensor) {
        const TensorView view = declared(tensor);
        requireSupported(view.isDenseInSomeOrder(), "a real boolean tensor must have no gaps");
        return flow.add({Origin::Tensor, denseView(miopenInt8, {(view.count() + 7) / 8}), tensor});
    }

    Use read(TensorIndex index) {
        if (uses_[index]) return *uses_[index];
        const Tensor& tensor = graph_.tensors[index];
        const TensorView view = declared(index);
        require(!tensor.isByValue || view.count() == 1, "a tensor by value must have one element");
        if (tensor.isByValue || !isBoolean(tensor))
            return *(uses_[index] =
                         flow.add({tensor.isByValue ? Origin::Scalar : Origin::Tensor, view, index}));
        uses_[index] = temporary(view, true);
        addWhole({bitsOf(index)}, {*uses_[index]}, [](Call& call, const std::vector<TensorView>& views) {
            unpackBits(call, views[0].data, views[1]);
        });
        return *uses_[index];
    }

    std::optional<Use> readIfThere(TensorIndex tensor) {
        return tensor == kNone ? std::nullopt : std::optional(read(tensor));
    }

    // Whether it is a step's result that nothing has used, so that its memory is still free to choose.
    bool isUnused(const Use& use) const {
        const auto isIt = [&](const std::optional<Use>& other) { return other && other->value == use.value; };
        const auto readsIt = [&](const Step& step) {
            return std::any_of(step.inputs.begin(), step.inputs.end(), isIt);
        };
        return flow[use].origin == Origin::Temporary && flow.isDirect(use) &&
               std::none_of(uses_.begin(), uses_.end(), isIt) &&
               std::none_of(flow.steps.begin(), flow.steps.end(), readsIt);
    }

    // The result has the tensor's lengths.
    void write(TensorIndex index, Use result) {
        const Tensor& tensor = graph_.tensors[index];
        const TensorView view = declared(index);
        require(!tensor.isByValue, "a node cannot write a tensor by value");
        result = rounded(result, view.type);
        if (!tensor.isVirtual) {
            if (!isUnused(result)) result = copied(result);
            flow.values[result.value] = {isBoolean(tensor) ? Origin::Temporary : Origin::Tensor, view, index,
                                         0, true};
            if (isBoolean(tensor)) {
                addWhole({result}, {bitsOf(index)}, [](Call& call, const std::vector<TensorView>& views) {
                    packBits(call, views[0], views[1].data);
                });
            }
        }
        uses_[index] = result;
    }

    // For results that may be other than 0 and 1.
    void writeNumbers(TensorIndex index, const Use& result) {
        if (!isBoolean(graph_.tensors[index])) return write(index, result);
        write(index, apply(Code::And, {result, constant(1)}, miopenInt8));
    }

    miopenDataType_t widest(const std::vector<Use>& uses) const {
        const auto isWide = [&](const Use& use) {
            return flow[use].isInMemory() && !isTunedType(flow[use].view.type) &&
                   flow[use].view.type != miopenInt8;
        };
        return std::any_of(uses.begin(), uses.end(), isWide) ? miopenDouble : miopenFloat;
    }

    Use scaled(TensorIndex tensor, double factor) {
        const Use use = read(tensor);
        return factor == 1 ? use : apply(Code::Multiply, {use, constant(factor)}, widest({use}));
    }

    // The reciprocal is computed once for each row, and gives the quotients but for their last bit.
    Use shares(const Use& powers, const Use& sums, const TensorView& shape) {
        const Use reciprocals = apply({Code::Other, kReciprocalOfSum}, {sums}, flow.shapeOf(sums));
        return apply({Code::Multiply}, {powers, reciprocals}, shape);
    }

    Use largestScores(const Use& scores, const TensorView& shape) {
        return apply({Code::Other, kLargestScore}, {reduced(HIPIFY_DNN_REDUCE_TENSOR_MAX, scores, shape)},
                     shape);
    }

    // The type in which a function's result is held until it is rounded to the output's.
    miopenDataType_t unroundedType(Code code, const std::vector<Use>& inputs, miopenDataType_t output) const {
        if (code == Code::Load) return flow[inputs[0]].view.type;
        if (isTunedType(output)) return miopenFloat;
        if (output == miopenInt8) return widest(inputs);
        const auto isInteger = [&](const Use& input) { return !isFloating(flow[input].view.type); };
        return keepsIntegers(code) && std::all_of(inputs.begin(), inputs.end(), isInteger) ? output
                                                                                           : miopenDouble;
    }

    Use resultOf(const Pointwise& node) {
        TensorView shape = declared(node.y);
        if (node.mode == HIPIFY_DNN_POINTWISE_GEN_INDEX) {
            require(node.axis >= 0 && node.axis < shape.rank, "GEN_INDEX needs one of its output's axes");
            return index(shape, node.axis);
        }
        std::vector<Use> inputs = {scaled(node.x, node.alpha1)};
        if (node.b != kNone) inputs.push_back(scaled(node.b, node.alpha2));
        if (node.t != kNone) inputs.push_back(read(node.t));
        if (node.mode == HIPIFY_DNN_POINTWISE_CMP_GT || node.mode == HIPIFY_DNN_POINTWISE_CMP_LE)
            std::swap(inputs[0], inputs[1]);
        Function function = softmax_.shifted.count(node.y) ? Function{Code::Shift} : functionOf(node);
        function.isInFloat = node.computeType == HIPIFY_DNN_DATA_FLOAT && function.code != Code::Load;
        if (!givesBoolean(node.mode)) shape.type = unroundedType(function.code, inputs, shape.type);
        if (softmax_.shares.count(node.y)) return shares(inputs[0], inputs[1], shape);
        const bool isInIntegers =
            node.computeType == HIPIFY_DNN_DATA_INT32 || node.computeType == HIPIFY_DNN_DATA_INT64;
        if (function.code == Code::Divide && isInIntegers) {
            const Use remainder = apply({Code::Other, HIPIFY_DNN_POINTWISE_MOD}, inputs, shape);
            inputs[0] = apply({Code::Subtract}, {inputs[0], remainder}, shape);
        }
        return apply(function, inputs, shape);
    }

    bool addNode(const Pointwise& node) {
        givesBoolean(node.mode) ? write(node.y, resultOf(node)) : writeNumbers(node.y, resultOf(node));
        return true;
    }

    bool addNode(const Matmul& node) {
        const Overrides overrides{readIfThere(node.mOverride), readIfThere(node.nOverride),
                                  readIfThere(node.kOverride), node.paddingValue};
        writeNumbers(node.c, product(read(node.a), read(node.b), declared(node.c), overrides));
        return true;
    }

    bool addNode(const Reduction& node) {
        const TensorView shape = declared(node.y);
        const Use x = read(node.x);
        writeNumbers(node.y,
                     softmax_.largest.count(node.y) ? largestScores(x, shape) : reduced(node.op, x, shape));
        return true;
    }

    bool addNode(const Reshape& node) {
        const TensorView from = declared(node.x);
        TensorView to = declared(node.y);
        require(from.count() == to.count(), "a reshape must keep the number of elements");
        const Use x = read(node.x);
        to.type = from.type;
        std::optional<std::vector<int>> axes = matchingAxes(from, to);
        const bool isReal = flow[x].origin == Origin::Tensor && !graph_.tensors[node.x].isVirtual;
        if (axes) {
            for (int& axis : *axes) axis = axis == kNoAxis ? kNoAxis : x.axes[axis];
            writeNumbers(node.y, {x.value, *axes});
            return true;
        }
        if (isReal)
            require(to.bytes() <= from.bytes(), "a reshape's strides must stay within its input's memory");
        else
            to = compacted(to);
        if (isReal && flow.writers()[x.value] < 0) {
            writeNumbers(node.y, flow.add({Origin::Tensor, to, node.x}));
            return true;
        }
        const Use source = isReal ? x : copied(x), y = temporary(to);
        if (!isReal) flow.values[source.value] = {Origin::Temporary, from, kNone, 0, true};
        addWhole({source}, {y}, [to](Call& call, const std::vector<TensorView>& views) {
            blend(call, to.withData(views[0].data), views[1]);
        });
        writeNumbers(node.y, y);
        return true;
    }

    Use integer(TensorIndex tensor, int64_t otherwise) {
        if (tensor == kNone) return constant(double(otherwise));
        const TensorView view = declared(tensor);
        require(view.count() == 1, "a seed or an offset must have one element");
        return graph_.tensors[tensor].isByValue ? read(tensor) : inMemory(rounded(read(tensor), miopenInt64));
    }

    bool addNode(const Rng& node) {
        requireSupported(node.distribution == HIPIFY_DNN_RNG_DISTRIBUTION_BERNOULLI,
                         "the only random distribution is Bernoulli's");
        const double probability = node.bernoulliProbability;
        require(probability >= 0 && probability <= 1, "a Bernoulli probability must be from 0 to 1");
        const TensorView shape = declared(node.y);
        const Use numbers = random(shape, integer(node.seed, node.fixedSeed), integer(node.offset, 0));
        write(node.y, apply({Code::Less}, {numbers, constant(probability)}, shape));
        return true;
    }

    bool addNode(const SdpaForward& node) {
        const TensorView q = declared(node.q), k = declared(node.k), o = declared(node.o);
        require(q.rank == 4 && k.rank == 4 && o.rank == 4, "attention's tensors must have four axes");
        const TensorView all = denseView(miopenFloat, {q.dims[0], q.dims[1], q.dims[2], k.dims[2]}),
                         rows = denseView(miopenFloat, {q.dims[0], q.dims[1], q.dims[2], 1});
        const std::optional<Use> queries = readIfThere(node.queryLengths),
                                 keys = readIfThere(node.keyLengths);

        Use scores = product(read(node.q), read(node.k).transposed(), all, {});
        if (node.scale != kNone) scores = apply(Code::Multiply, {scores, read(node.scale)});
        if (keys) scores = cutOff(scores, 3, *keys, -INFINITY);
        const Use largest = largestScores(scores, rows);
        const Use powers = apply(Code::Exp, {apply(Code::Shift, {scores, largest})});
        const Use sums = reduced(HIPIFY_DNN_REDUCE_TENSOR_ADD, powers, rows);
        if (node.stats != kNone) {
            require(declared(node.stats).sameDims(rows),
                    "attention's statistics must have one number for each query");
            const Use logarithms = apply({Code::Other, HIPIFY_DNN_POINTWISE_LOG}, {sums}, rows);
            const Use statistics = apply(Code::Add, {largest, logarithms});
            write(node.stats, queries ? cutOff(statistics, 2, *queries, -INFINITY) : statistics);
        }
        write(node.o, product(shares(powers, sums, all), read(node.v), o, {queries, {}, keys}));
        return true;
    }

    // The other nodes are layers.
    template <class Other>
    bool addNode(const Other&) {
        return false;
    }

    // Settles a temporary's order, which the first layer to use it decides.
    void makeDense(const Use& use, TensorIndex tensor, const Layer& layer) {
        Value& value = flow.values[use.value];
        if (value.origin != Origin::Temporary || std::exchange(value.isDense, true)) return;
        for (const auto& [wishedFor, layout] : layer.layouts) {
            if (wishedFor == tensor) value.view = value.view.dense(value.view.type, layout);
        }
    }

    void addLayer(const Layer& layer) {
        std::vector<Use> inputs, outputs;
        for (TensorIndex tensor : layer.operands.inputs) {
            const Use use = read(tensor);
            inputs.push_back(graph_.tensors[tensor].isByValue ? use
                             : flow.isDirect(use)             ? inMemory(use)
                                                              : copied(use));
            makeDense(inputs.back(), tensor, layer);
        }
        for (TensorIndex tensor : layer.operands.outputs) {
            outputs.push_back(temporary(declared(tensor)));
            makeDense(outputs.back(), tensor, layer);
        }
        if (layer.workspaceBytes)
            outputs.push_back(temporary(denseView(miopenInt8, {int64_t(layer.workspaceBytes)})));
        addWhole(inputs, outputs,
                 [layer, mayVary = mayVary_, count = graph_.tensors.size()](
                     Call& call, const std::vector<TensorView>& views) {
                     LayerArguments arguments{std::vector<TensorView>(count),
                                              layer.workspaceBytes ? views.back().data : nullptr, mayVary};
                     auto view = views.begin();
                     for (TensorIndex tensor : layer.operands.inputs) arguments.views[tensor] = *view++;
                     for (TensorIndex tensor : layer.operands.outputs) arguments.views[tensor] = *view++;
                     layer.run(call, arguments);
                 });
        for (size_t i = 0; i < layer.operands.outputs.size(); ++i)
            write(layer.operands.outputs[i], outputs[i]);
    }

    const SoftmaxTensors softmax_;
    const Graph graph_;
    const bool mayVary_;
    // By tensor, once it has been read or written.
    std::vector<std::optional<Use>> uses_;
};

}  // namespace

Dataflow lowered(const Graph& graph, bool mayVary) { return Lowering(graph, mayVary).lower(); }

}  // namespace execution
}  // namespace hipify_dnn::graph
