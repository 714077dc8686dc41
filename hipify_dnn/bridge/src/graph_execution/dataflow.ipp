#include "dataflow.h"

#include <algorithm>
#include <numeric>

#include "../kernels/launch.h"

namespace hipify_dnn::graph::execution {

TensorView Value::held() const {
    TensorView shortened = view;
    for (int axis = 0; axis < view.rank; ++axis) {
        if (heldLengths[axis]) shortened.dims[axis] = heldLengths[axis];
    }
    return shortened;
}

Use Use::transposed() const {
    Use use = *this;
    std::swap(use.axes[rank() - 2], use.axes[rank() - 1]);
    return use;
}

Use Use::atRank(int newRank) const {
    Use use{value, std::vector<int>(newRank, kNoAxis)};
    std::copy_n(axes.rbegin(), std::min(newRank, rank()), use.axes.rbegin());
    return use;
}

Use Use::withUnitAxis(int position) const {
    requireSupported(rank() < kMaxRank, "the tensor has too many dimensions");
    Use use = *this;
    use.axes.insert(use.axes.begin() + position, kNoAxis);
    return use;
}

TensorView arranged(const TensorView& view, const Use& use) {
    TensorView result = view;
    result.rank = use.rank();
    for (int axis = 0; axis < use.rank(); ++axis) {
        const int own = use.axes[axis];
        const bool isUnit = own == kNoAxis || view.dims[own] == 1;
        result.dims[axis] = isUnit ? 1 : view.dims[own];
        result.strides[axis] = isUnit ? 0 : view.strides[own];
    }
    return result;
}

TensorView compacted(const TensorView& view, int64_t rowUnit) {
    std::vector<int> order(view.rank);
    std::iota(order.rbegin(), order.rend(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](int a, int b) { return view.strides[a] < view.strides[b]; });
    TensorView result = view;
    int64_t stride = 1;
    for (int axis : order) {
        result.strides[axis] = stride;
        const bool isLongRow = stride == 1 && view.dims[axis] > rowUnit;
        stride *= isLongRow ? dividedUp(view.dims[axis], rowUnit) * rowUnit : view.dims[axis];
    }
    return result;
}

std::vector<Use> Step::operands() const {
    std::vector<Use> all = inputs;
    all.insert(all.end(), outputs.begin(), outputs.end());
    return all;
}

int Step::axisOf(int label) const {
    const auto found = std::find(labels.begin(), labels.end(), label);
    return found == labels.end() ? kNoAxis : int(found - labels.begin());
}

Use Dataflow::add(const Value& value) {
    Use use{int(values.size()), std::vector<int>(value.view.rank)};
    std::iota(use.axes.begin(), use.axes.end(), 0);
    values.push_back(value);
    return use;
}

bool Dataflow::isDirect(const Use& use) const {
    const TensorView& view = values[use.value].view;
    if (use.rank() != view.rank) return false;
    for (int axis = 0; axis < view.rank; ++axis) {
        if (view.dims[axis] > 1 && use.axes[axis] != axis) return false;
    }
    return true;
}

bool Dataflow::varies(const Step& step, const Use& operand, int label) const {
    const int axis = step.axisOf(label);
    const int own = axis == kNoAxis ? kNoAxis : operand.axes[axis];
    return own != kNoAxis && values[operand.value].view.dims[own] > 1;
}

bool Dataflow::accumulates(const Step& step, int label) const {
    const bool sums = step.kind == StepKind::Product || step.kind == StepKind::Reduction;
    return sums && step.axisOf(label) != kNoAxis && !varies(step, step.outputs[0], label);
}

std::vector<int> Dataflow::writers() const {
    std::vector<int> writer(values.size(), -1);
    for (size_t place = 0; place < steps.size(); ++place) {
        for (const Use& output : steps[place].outputs) writer[output.value] = int(place);
    }
    return writer;
}

// A value that is used both inside and outside a loop lives through all of it.
std::vector<Lifetime> Dataflow::lifetimes() const {
    std::vector<Lifetime> lives(values.size());
    for (size_t place = 0; place < steps.size(); ++place) {
        for (const Use& use : steps[place].operands())
            lives[use.value] = {std::min(lives[use.value].first, place), place};
    }
    for (Lifetime& life : lives) {
        for (const Loop& loop : loops) {
            if (!life.isEmpty() && loop.contains(life.first) != loop.contains(life.last))
                life = {std::min(life.first, loop.begin), std::max(life.last, loop.end - 1)};
        }
    }
    return lives;
}

}  // namespace hipify_dnn::graph::execution
