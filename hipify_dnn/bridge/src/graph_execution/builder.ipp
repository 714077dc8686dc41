#include "builder.h"

#include <algorithm>
#include <numeric>

#include "../kernels/element.h"
#include "small_kernels.h"

namespace hipify_dnn::graph::execution {
namespace {

TensorView withType(TensorView view, miopenDataType_t type) {
    view.type = type;
    return view;
}

bool repeatsElements(const TensorView& view) { return view.bytes() < view.count() * sizeOf(view.type); }

// The type in which a GEMM takes both factors. As on matrix cores, a float that the graph itself computed is
// rounded to the other factor's 16 bits.
miopenDataType_t factorType(const Value& a, const Value& b) {
    const miopenDataType_t left = a.view.type, right = b.view.type;
    if (!isTunedType(left) || !isTunedType(right)) return miopenDouble;
    if (left == right || (right == miopenFloat && b.origin == Origin::Temporary)) return left;
    return left == miopenFloat && a.origin == Origin::Temporary ? right : miopenFloat;
}

void checkProduct(const TensorView& a, const TensorView& b, const TensorView& c) {
    const int rows = c.rank - 2, columns = c.rank - 1;
    require(
        a.dims[rows] == c.dims[rows] && b.dims[columns] == c.dims[columns] && a.dims[columns] == b.dims[rows],
        "a matmul's matrices must be M by K, K by N and M by N");
    for (int axis = 0; axis < rows; ++axis) {
        const auto [fewer, more] = std::minmax(a.dims[axis], b.dims[axis]);
        require(c.dims[axis] == more && more % fewer == 0,
                "each batch length of a matmul's result must be one factor's, and a multiple of the other's");
    }
}

}  // namespace

Use Builder::direct(int value) const {
    Use use{value, std::vector<int>(flow.values[value].view.rank)};
    std::iota(use.axes.begin(), use.axes.end(), 0);
    return use;
}

Step& Builder::addStep(StepKind kind, const TensorView& domain, std::vector<Use> inputs, const Use& output) {
    Step& step = flow.steps.emplace_back();
    step.kind = kind;
    step.domain = domain;
    step.inputs = std::move(inputs);
    step.outputs = {output};
    return step;
}

void Builder::addWhole(std::vector<Use> inputs, std::vector<Use> outputs, decltype(Step::runWhole) run) {
    Step& step = flow.steps.emplace_back();
    step.kind = StepKind::Whole;
    step.inputs = std::move(inputs);
    step.outputs = std::move(outputs);
    step.runWhole = std::move(run);
}

// A formula has room for only so many operands.
Use Builder::shared(const Value& value) {
    const auto isSame = [&](const Value& other) {
        return other.origin == value.origin && other.constant == value.constant &&
               other.view.sameDims(value.view) && other.view.sameStrides(value.view);
    };
    const auto known = std::find_if(flow.values.begin(), flow.values.end(), isSame);
    return known == flow.values.end() ? flow.add(value) : direct(int(known - flow.values.begin()));
}

Use Builder::constant(double number) {
    return shared({Origin::Constant, denseView(miopenDouble, {1}), kNone, number});
}

Use Builder::index(const TensorView& shape, int axis) {
    TensorView view = withType(shape, miopenInt32);
    for (int other = 0; other < view.rank; ++other) view.strides[other] = other == axis;
    return shared({Origin::Index, view});
}

Use Builder::random(const TensorView& shape, const Use& seed, const Use& offset) {
    const Use numbers = flow.add({Origin::Random, shape.dense(miopenFloat)});
    const bool seedIsOnHost = !flow[seed].isInMemory(), offsetIsOnHost = !flow[offset].isInMemory();
    addWhole({seed, offset}, {numbers}, [=](Call& call, const std::vector<TensorView>& views) {
        writeRandomKey(call, integerAt(views[0], seedIsOnHost), integerAt(views[1], offsetIsOnHost),
                       views[2].data);
    });
    return numbers;
}

Use Builder::temporary(const TensorView& view, bool isDense) {
    return flow.add({Origin::Temporary, view, kNone, 0, isDense});
}

Use Builder::apply(const Function& function, const std::vector<Use>& inputs, const TensorView& shape) {
    TensorView result = shape.dense(shape.type);
    std::vector<Use> aligned;
    bool hasOrder = false;
    for (const Use& input : inputs) {
        const TensorView view = flow.shapeOf(aligned.emplace_back(input.atRank(shape.rank)));
        require(view.broadcastsTo(shape) && view.count() == flow.shapeOf(input).count(),
                "each length of a pointwise node's input must be the output's, or 1");
        if (hasOrder || !flow[input].isInMemory() || !view.sameDims(shape) || repeatsElements(view)) continue;
        result = compacted(withType(view, shape.type));
        hasOrder = true;
    }
    const Use output = temporary(result);
    addStep(StepKind::Function, shape, aligned, output).function = function;
    return output;
}

Use Builder::apply(Code code, const std::vector<Use>& inputs, miopenDataType_t type) {
    return apply({code}, inputs, withType(flow.shapeOf(inputs[0]), type));
}

// This and cutOff keep the value's own axes, so that they can join the kernel that computes it.
Use Builder::rounded(const Use& use, miopenDataType_t type) {
    if (flow[use].view.type == type) return use;
    const Use source = direct(use.value);
    for (const Step& step : flow.steps) {
        const bool isSame = step.function.code == Code::Round && step.inputs[0] == source;
        if (isSame && flow[step.outputs[0]].view.type == type) return {step.outputs[0].value, use.axes};
    }
    return {apply(Code::Round, {source}, type).value, use.axes};
}

Use Builder::cutOff(const Use& use, int axis, const Use& lengths, double filler) {
    const TensorView shape = flow.shapeOf(use);
    const Use aligned = lengths.atRank(use.rank());
    const TensorView counts = flow.shapeOf(aligned);
    require(counts.type == miopenInt32, "a tensor of lengths must be int32");
    require(lengths.rank() == use.rank() && counts.count(counts.rank - 2) == 1,
            "a tensor of lengths must have the matrices' rank, and end in two axes of length 1");
    flow.values[lengths.value].holdsLengths = true;
    if (!counts.broadcastsTo(shape)) {
        // One matrix serves batches of different lengths.
        TensorView wider = shape;
        for (int batch = 0; batch < shape.rank; ++batch)
            wider.dims[batch] = std::max(shape.dims[batch], counts.dims[batch]);
        require(counts.broadcastsTo(wider), "a tensor of lengths must have one for each batch");
        return cutOff(apply({Code::Load}, {use}, wider), axis, lengths, filler);
    }

    const TensorView own = flow[use].view;
    Use ownLengths{lengths.value, std::vector<int>(own.rank, kNoAxis)};
    for (int batch = 0; batch < use.rank(); ++batch) {
        if (use.axes[batch] != kNoAxis) ownLengths.axes[use.axes[batch]] = aligned.axes[batch];
    }
    const Use isInside = apply(Code::Less, {index(own, use.axes[axis]), ownLengths}, miopenInt8);
    return {apply(Code::Select, {direct(use.value), constant(filler), isInside}, own.type).value, use.axes};
}

Use Builder::copied(const Use& use) { return apply(Code::Load, {use}, flow[use].view.type); }

Use Builder::inMemory(const Use& use) { return flow[use].isInMemory() ? use : copied(use); }

Use Builder::factor(const Use& use, const std::optional<Use>& depths, int depthAxis, miopenDataType_t type) {
    // What lies beyond the depth may be NaN, so both factors are cleared there.
    const Use matrix = inMemory(rounded(depths ? cutOff(use, depthAxis, *depths, 0) : use, type));
    Value& value = flow.values[matrix.value];
    if (value.origin != Origin::Temporary || value.isDense) return matrix;
    // The batch's axes go outermost, and the matrix's keep their order.
    const TensorView shape = flow.shapeOf(matrix);
    const bool byColumns = shape.strides[shape.rank - 2] < shape.strides[shape.rank - 1];
    const Use ordered = byColumns ? matrix.transposed() : matrix;
    const TensorView dense = flow.shapeOf(ordered).dense(type);
    for (int axis = 0; axis < dense.rank; ++axis) {
        if (ordered.axes[axis] != kNoAxis) value.view.strides[ordered.axes[axis]] = dense.strides[axis];
    }
    return matrix;
}

Use Builder::product(Use a, Use b, const TensorView& shape, const Overrides& overrides) {
    require(std::min(a.rank(), b.rank()) >= 2 && std::max(a.rank(), b.rank()) <= shape.rank,
            "a matmul's factors must have two axes or more, and no more than its result");
    a = a.atRank(shape.rank), b = b.atRank(shape.rank);
    checkProduct(flow.shapeOf(a), flow.shapeOf(b), shape);
    const int rows = shape.rank - 2, columns = shape.rank - 1, depth = shape.rank;
    const miopenDataType_t type = factorType(flow[a], flow[b]);
    a = factor(a, overrides.depth, columns, type);
    b = factor(b, overrides.depth, rows, type);
    checkProduct(flow.shapeOf(a), flow.shapeOf(b), shape);

    const bool isWritable = shape.type == type || (shape.type == miopenFloat && type != miopenDouble);
    Use c = temporary(shape.dense(isWritable ? shape.type : type == miopenDouble ? type : miopenFloat));
    TensorView domain = shape.withUnitAxis(depth);
    domain.dims[depth] = flow.shapeOf(a).dims[columns];
    addStep(StepKind::Product, domain, {a.withUnitAxis(columns), b.transposed().withUnitAxis(rows)},
            c.withUnitAxis(depth));
    if (overrides.rows) c = cutOff(c, rows, *overrides.rows, overrides.padding);
    if (overrides.columns) c = cutOff(c, columns, *overrides.columns, overrides.padding);
    require(flow.shapeOf(c).sameDims(shape), "a tensor of lengths must have one for each batch");
    return rounded(c, shape.type);
}

Use Builder::reduced(hipifyDnnReduceTensorOp_t op, const Use& use, const TensorView& shape) {
    const TensorView from = flow.shapeOf(use);
    require(from.rank == shape.rank, "a reduction's input and output must have one rank");
    TensorView result = shape;
    int splitRank = from.rank;
    for (int axis = 0; axis < from.rank; ++axis) {
        require(from.dims[axis] % shape.dims[axis] == 0,
                "each length of a reduction's output must divide the input's");
        splitRank += shape.dims[axis] > 1 && shape.dims[axis] < from.dims[axis];
        result.strides[axis] = from.strides[axis];
    }
    requireSupported(splitRank <= kMaxRank, "the reduction has too many dimensions");

    const int64_t row = from.dims[from.rank - 1];
    const bool isOverRows = row > 1 && shape.dims[shape.rank - 1] == 1 && shape.count() * row == from.count();
    const bool isSum = op == HIPIFY_DNN_REDUCE_TENSOR_ADD;
    if (isOverRows && row <= kLongestRow && (isSum || op == HIPIFY_DNN_REDUCE_TENSOR_MAX)) {
        const Use output = temporary(shape.dense(isFloating(shape.type) ? shape.type : miopenDouble));
        addStep(StepKind::Function, from, {use}, output).function = {isSum ? Code::RowSum : Code::RowMax};
        return rounded(output, shape.type);
    }
    // The reductions compute in their input's precision.
    const Use input = inMemory(needsDouble(shape.type) ? rounded(use, miopenDouble) : use);
    const Use output = temporary(compacted(result));
    addStep(StepKind::Reduction, from, {input}, output).reduction = op;
    return output;
}

}  // namespace hipify_dnn::graph::execution
