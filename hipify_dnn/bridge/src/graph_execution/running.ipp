#include "running.h"

#include <algorithm>

#include "../matrix_product/matrix_product.h"
#include "../reduction/operation.h"
#include "small_kernels.h"

namespace hipify_dnn::graph::execution {
namespace {

TensorView withoutAxis(TensorView view, int axis) {
    std::copy(view.dims + axis + 1, view.dims + view.rank, view.dims + axis);
    std::copy(view.strides + axis + 1, view.strides + view.rank, view.strides + axis);
    --view.rank;
    return view;
}

void runProduct(Call& call, const std::vector<TensorView>& views, Scaling scaling) {
    const int depth = views[0].rank - 1, columns = depth - 1, rows = depth - 2;
    multiplyBatches(call, withoutAxis(views[0], columns), transposed(withoutAxis(views[1], rows)),
                    withoutAxis(views[2], depth), scaling);
}

// A reduction from 4 heads to 2 is one over a new axis, of the neighbours that form a group.
void runReduction(Call& call, hipifyDnnReduceTensorOp_t op, TensorView from, TensorView to, Scaling scaling) {
    for (int axis = from.rank - 1; axis >= 0; --axis) {
        if (to.dims[axis] == 1 || to.dims[axis] == from.dims[axis]) continue;
        from = from.withUnitAxis(axis + 1), to = to.withUnitAxis(axis + 1);
        from.dims[axis + 1] = from.dims[axis] / to.dims[axis];
        from.strides[axis + 1] = from.strides[axis];
        from.dims[axis] = to.dims[axis];
        from.strides[axis] *= from.dims[axis + 1];
    }
    // A graph's minima and maxima drop NaN.
    runRoute(call, kOwnReduceRoutes, {op, from, to, scaling, false});
}

class Run {
  public:
    Run(Call& call, const Dataflow& flow, const std::vector<void*>& pointers, char* workspace)
        : call_(call), flow_(flow), position_{flow} {
        for (const Value& value : flow.values) {
            void* const own =
                value.origin == Origin::Constant ? const_cast<double*>(&value.constant) : nullptr;
            position_.data.push_back(value.isInWorkspace()   ? workspace + value.workspaceOffset
                                     : value.tensor != kNone ? pointers[value.tensor]
                                                             : own);
        }
        for (int64_t extent : flow.extents) position_.windows.push_back({0, extent});
        saveEndangeredInputs();
        runSteps(0, flow.steps.size(), 0);
    }

  private:
    TensorView memoryOf(size_t value) const {
        return flow_.values[value].view.withData(position_.data[value]);
    }

    // Whether the step reads all it needs of the input before it writes there. Layers see to that themselves.
    bool runsInPlace(const Step& step, int input) const {
        if (step.kind != StepKind::Formula || step.outputs.size() > 1) return step.kind == StepKind::Whole;
        const TensorView to = position_.resolve(step, step.outputs[0]).view;
        return std::all_of(step.inputs.begin(), step.inputs.end(), [&](const Use& use) {
            const TensorView from = position_.resolve(step, use).view;
            return use.value != input || (from.data == to.data && from.sameDims(to) && from.sameStrides(to) &&
                                          sizeOf(from.type) == sizeOf(to.type));
        });
    }

    bool sharesLoop(size_t step, size_t other) const {
        return std::any_of(flow_.loops.begin(), flow_.loops.end(),
                           [&](const Loop& loop) { return loop.contains(step) && loop.contains(other); });
    }

    bool isReadAfter(int input, size_t writer) const {
        for (size_t place = 0; place < flow_.steps.size(); ++place) {
            const Step& step = flow_.steps[place];
            if (std::none_of(step.inputs.begin(), step.inputs.end(),
                             [&](const Use& use) { return use.value == input; }))
                continue;
            if (place == writer ? !runsInPlace(step, input) : place > writer || sharesLoop(place, writer))
                return true;
        }
        return false;
    }

    // An input may be an output's memory. If it would change while it is still needed, a copy is read.
    void saveEndangeredInputs() {
        const std::vector<int> writers = flow_.writers();
        std::vector<int> inputs, outputs;
        for (int value = 0; value < int(writers.size()); ++value) {
            if (flow_.values[value].origin == Origin::Tensor)
                (writers[value] < 0 ? inputs : outputs).push_back(value);
        }
        for (int input : inputs) {
            const TensorView memory = memoryOf(input);
            const auto endangers = [&](int output) {
                return memory.overlaps(memoryOf(output)) && isReadAfter(input, writers[output]);
            };
            if (std::none_of(outputs.begin(), outputs.end(), endangers)) continue;
            slowPath("an input of the graph shares memory with an output, and is copied first");
            position_.data[input] = call_.scratch(memory.bytes());
            check(hipMemcpyAsync(position_.data[input], memory.data, memory.bytes(), hipMemcpyDeviceToDevice,
                                 call_.stream));
        }
    }

    // Only loops from `firstLoop` on can lie among these steps.
    void runSteps(size_t begin, size_t end, size_t firstLoop) {
        while (begin < end) {
            while (firstLoop < flow_.loops.size() && flow_.loops[firstLoop].begin < begin) ++firstLoop;
            if (firstLoop < flow_.loops.size() && flow_.loops[firstLoop].begin == begin) {
                runLoop(firstLoop);
                begin = flow_.loops[firstLoop].end;
            } else {
                runStep(flow_.steps[begin++]);
            }
        }
    }

    // The first slice to run keeps all its columns, since it starts the sums. Of a causal mask it needs all.
    void runLoop(size_t index) {
        const Loop& loop = flow_.loops[index];
        const bool isInnermost = index + 1 == flow_.loops.size() || flow_.loops[index + 1].begin >= loop.end;
        const std::vector<Window> before = position_.windows;
        const int64_t extent = flow_.extents[loop.label];
        for (int64_t end = extent; end > 0;) {
            const int64_t start = (end - 1) / loop.sliceLength * loop.sliceLength;
            position_.windows[loop.label] = {start, end - start};
            if (end < extent && isInnermost && loop.maskedLabel != kNoLabel)
                position_.windows[loop.maskedLabel] = unmaskedWindow(position_, loop);
            if (end < extent) continuedLabels_.push_back(loop.label);
            runSteps(loop.begin, loop.end, index + 1);
            if (end < extent) continuedLabels_.pop_back();
            position_.windows = before;
            end = start;
        }
    }

    void runStep(const Step& step) {
        const std::vector<Operand> operands = position_.operandsOf(step);
        if (step.kind == StepKind::Formula)
            return runFormula(call_, step.formula, position_.domainOf(step), operands);
        std::vector<TensorView> views;
        for (const Operand& operand : operands) views.push_back(operand.view);
        const bool adds = std::any_of(continuedLabels_.begin(), continuedLabels_.end(),
                                      [&](int label) { return flow_.accumulates(step, label); });
        const Scaling scaling{1, adds ? 1.0 : 0.0};
        const ScratchScope scope(call_);
        if (step.kind == StepKind::Product) return runProduct(call_, views, scaling);
        if (step.kind == StepKind::Reduction)
            return runReduction(call_, step.reduction, views[0], views[1], scaling);

        step.runWhole(call_, views);
    }

    Call& call_;
    const Dataflow& flow_;
    Position position_;
    // Of the running loops that are past their first slice.
    std::vector<int> continuedLabels_;
};

// The window of an axis that may be shorter than its label's extent, as that of grouped heads is.
Window windowOf(const Position& position, int label, int64_t length) {
    const Window window = position.windows[label];
    const int64_t extent = position.flow.extents[label];
    if (length == 1 || window.length == extent) return {0, length};
    return {window.start / (extent / length), window.length / (extent / length)};
}

}  // namespace

TensorView Position::domainOf(const Step& step) const {
    TensorView domain = step.domain;
    for (int axis = 0; axis < domain.rank; ++axis)
        domain.dims[axis] = windowOf(*this, step.labels[axis], domain.dims[axis]).length;
    return domain;
}

Operand Position::resolve(const Step& step, const Use& use) const {
    const Value& value = flow[use];
    Operand operand{value.origin, step.kind == StepKind::Whole ? value.view : flow.shapeOf(use)};
    TensorView& view = operand.view;
    view.data = data[use.value];
    for (int axis = 0; axis < step.domain.rank; ++axis) {
        const Window window = windowOf(*this, step.labels[axis], view.dims[axis]);
        if (window.start && !value.heldLengths[use.axes[axis]])
            operand.offset += window.start * view.strides[axis];
        view.dims[axis] = window.length;
    }
    if (value.isInMemory())
        view.data = static_cast<char*>(view.data) + std::exchange(operand.offset, 0) * sizeOf(view.type);
    if (value.origin == Origin::Scalar || value.origin == Origin::Constant) operand.number = hostNumber(view);
    return operand;
}

std::vector<Operand> Position::operandsOf(const Step& step) const {
    std::vector<Operand> operands;
    operands.reserve(step.inputs.size() + step.outputs.size());
    for (const Use& input : step.inputs) operands.push_back(resolve(step, input));
    for (const Use& output : step.outputs) operands.push_back(resolve(step, output));
    return operands;
}

void runDataflow(Call& call, const Dataflow& flow, const std::vector<void*>& pointers, char* workspace) {
    Run(call, flow, pointers, workspace);
}

}  // namespace hipify_dnn::graph::execution
