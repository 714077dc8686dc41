// Puts steps into loops over slices of their axes, until no temporary that can be sliced is large.
#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "../kernels/launch.h"
#include "dataflow.h"

namespace hipify_dnn::graph::execution {
namespace {

// Of one temporary. Attention's backward pass holds three or four times as much.
int64_t mostSliceBytes() {
    const char* const forTests = std::getenv("HIPIFY_DNN_TEST_SLICE_BYTES");
    return forTests ? std::atoll(forTests) : int64_t{128} << 20;
}

// A GEMM's tiles are up to this long.
constexpr int64_t kTileLength = 128;
// A causal mask then leaves five eighths of the scores. More slices cost more in launches than they save.
constexpr int64_t kSlicesUnderMask = 4;

// Axes get one label if a step writes a value along one and a step reads it along the other.
void labelAxes(Dataflow& flow) {
    std::vector<int> parents((flow.steps.size() + flow.values.size()) * kMaxRank);
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](size_t owner, int axis) {
        int node = int(owner) * kMaxRank + axis;
        while (parents[node] != node) node = parents[node] = parents[parents[node]];
        return node;
    };
    const std::vector<int> writers = flow.writers();
    for (size_t place = 0; place < flow.steps.size(); ++place) {
        const Step& step = flow.steps[place];
        for (const Use& use : step.operands()) {
            if (writers[use.value] < 0 || !flow[use].isInMemory()) continue;
            for (int axis = 0; axis < step.domain.rank; ++axis) {
                if (flow.shapeOf(use).dims[axis] > 1)
                    parents[rootOf(place, axis)] = rootOf(flow.steps.size() + use.value, use.axes[axis]);
            }
        }
    }
    std::vector<int> labels(parents.size(), kNoLabel);
    for (size_t place = 0; place < flow.steps.size(); ++place) {
        Step& step = flow.steps[place];
        for (int axis = 0; axis < step.domain.rank; ++axis) {
            int& label = labels[rootOf(place, axis)];
            if (label == kNoLabel) label = int(flow.extents.size()), flow.extents.push_back(1);
            flow.extents[label] = std::max(flow.extents[label], step.domain.dims[axis]);
            step.labels.push_back(label);
        }
    }
}

using Steps = std::vector<Step>;

// The steps that can run on slices of a label, and those that must come before or after all slices.
struct Split {
    Steps before, inside, after;
    // Slices are multiples of this long, which keeps grouped heads together.
    int64_t unit = 1;
};

class Slicer {
  public:
    explicit Slicer(Dataflow& flow) : flow_(flow) {
        const Steps steps = std::exchange(flow.steps, {});
        for (const Step& step : steps) {
            for (const Use& use : step.operands()) countUse(use);
        }
        schedule(steps, {});
    }

  private:
    void countUse(const Use& use) {
        useCounts_.resize(flow_.values.size());
        ++useCounts_[use.value];
    }

    // The temporaries that only these steps use, largest first.
    std::vector<int> ownTemporaries(const Steps& steps) const {
        std::vector<int> usesLeft = useCounts_, own;
        for (const Step& step : steps) {
            for (const Use& use : step.operands()) {
                if (--usesLeft[use.value] == 0 && flow_[use].origin == Origin::Temporary)
                    own.push_back(use.value);
            }
        }
        std::stable_sort(own.begin(), own.end(), [&](int a, int b) { return heldBytes(a) > heldBytes(b); });
        return own;
    }

    int64_t heldBytes(int value) const {
        const TensorView held = flow_.values[value].held();
        return held.count() * int64_t(sizeOf(held.type));
    }

    // 0 if the step cannot run on slices of the label.
    int64_t sliceUnit(const Step& step, int label) const {
        const int axis = step.axisOf(label);
        if (std::count(step.labels.begin(), step.labels.end(), label) != 1) return 0;
        if (step.formula.reducesRows && axis == step.domain.rank - 1) return 0;
        if (flow_.accumulates(step, label) && step.reduction != HIPIFY_DNN_REDUCE_TENSOR_ADD) return 0;
        int64_t unit = 1;
        for (const Use& use : step.operands()) {
            for (int64_t length : {flow_.shapeOf(use).dims[axis], step.domain.dims[axis]}) {
                if (flow_.extents[label] % length) return 0;
                if (length > 1) unit = std::lcm(unit, flow_.extents[label] / length);
            }
        }
        return unit;
    }

    Split splitBy(const Steps& steps, int label) const {
        enum Time { kBefore, kInside, kAfter };
        std::vector<Time> completeAt(flow_.values.size(), kBefore);
        Split split;
        for (const Step& step : steps) {
            Time time = kBefore;
            for (const Use& input : step.inputs) time = std::max(time, completeAt[input.value]);
            const int64_t unit = sliceUnit(step, label);
            time = unit && time != kAfter ? kInside : time == kBefore ? kBefore : kAfter;
            (time == kBefore ? split.before : time == kInside ? split.inside : split.after).push_back(step);
            if (time == kInside) split.unit = std::lcm(split.unit, unit);
            for (const Use& output : step.outputs)
                completeAt[output.value] = time == kInside && flow_.accumulates(step, label) ? kAfter : time;
        }
        return split;
    }

    // The labels of the value's axes, in the order of the step that writes it.
    std::vector<int> labelsOf(int value, const Steps& steps) const {
        std::vector<int> labels;
        for (const Step& step : steps) {
            for (const Use& output : step.outputs) {
                for (int label : step.labels) {
                    if (output.value == value && flow_.varies(step, output, label)) labels.push_back(label);
                }
            }
        }
        return labels;
    }

    // Whether a formula uses the positions along these rows and columns, as a causal mask does.
    bool hasMask(const Steps& steps, int rows, int columns) const {
        const auto usesIndex = [&](const Step& step, int label) {
            const int axis = step.axisOf(label);
            return axis != kNoAxis &&
                   std::any_of(step.inputs.begin(), step.inputs.end(), [&](const Use& input) {
                       return flow_[input].origin == Origin::Index && flow_.shapeOf(input).strides[axis];
                   });
        };
        return std::any_of(steps.begin(), steps.end(), [&](const Step& step) {
            return usesIndex(step, rows) && usesIndex(step, columns);
        });
    }

    void holdSlice(const Step& step, const Use& output, const Loop& loop) {
        if (!flow_.varies(step, output, loop.label)) return;
        Value& value = flow_.values[output.value];
        const int axis = output.axes[step.axisOf(loop.label)];
        value.heldLengths[axis] = loop.sliceLength / (flow_.extents[loop.label] / value.view.dims[axis]);
    }

    // Sums over slices are kept in float or double, and copied to their place at the end.
    void widenSums(Split& split, int label, const std::vector<Loop>& outer) {
        for (Step& step : split.inside) {
            Use& output = step.outputs[0];
            const TensorView view = flow_[output].view;
            if (!flow_.accumulates(step, label) || view.type == miopenFloat || view.type == miopenDouble)
                continue;
            Value sums{Origin::Temporary, view.dense(isFloating(view.type) ? miopenFloat : miopenDouble)};

            Step copy;

            copy.domain = view;
            copy.inputs = {flow_.add(sums)};
            copy.outputs = {{output.value, copy.inputs[0].axes}};
            // The output's axes come first in both kinds of step.
            copy.labels.assign(step.labels.begin(), step.labels.begin() + view.rank);
            for (int axis = 0; axis < view.rank; ++axis) {
                if (view.dims[axis] > 1) continue;
                copy.labels[axis] = int(flow_.extents.size());
                flow_.extents.push_back(1);
            }
            output.value = copy.inputs[0].value;
            countUse(output), countUse(output);
            for (const Loop& loop : outer) holdSlice(step, output, loop);
            Step formula = *compiled(flow_, {&copy}, std::vector(flow_.values.size(), true), view);
            formula.labels = copy.labels;
            split.after.insert(split.after.begin(), formula);
        }
    }

    void addLoop(Split split, Loop loop, const std::vector<Loop>& outer) {
        widenSums(split, loop.label, outer);
        const std::vector<int> own = ownTemporaries(split.inside);
        for (const Step& step : split.inside) {
            for (const Use& output : step.outputs) {
                if (std::count(own.begin(), own.end(), output.value)) holdSlice(step, output, loop);
            }
        }
        schedule(split.before, outer);
        const size_t place = flow_.loops.size();
        loop.begin = flow_.steps.size();
        flow_.loops.push_back(loop);
        std::vector<Loop> enclosing = outer;
        enclosing.push_back(loop);
        schedule(split.inside, enclosing);
        flow_.loops[place].end = flow_.steps.size();
        schedule(split.after, outer);
    }

    // Slices the value along its outermost axis that allows it, if it is too large or a mask rewards that.
    bool tryToSlice(int value, const Steps& steps, const std::vector<Loop>& outer) {
        std::vector<int> labels = labelsOf(value, steps);
        // A batch axis that is summed over goes inside the others, which then slice the sums too.
        std::stable_partition(
            labels.begin(), labels.end() - std::min<size_t>(labels.size(), 2), [&](int label) {
                return std::none_of(steps.begin(), steps.end(),
                                    [&](const Step& step) { return flow_.accumulates(step, label); });
            });
        const auto isFree = [&](int label) {
            return std::none_of(outer.begin(), outer.end(),
                                [&](const Loop& loop) { return loop.label == label; });
        };
        const int rows = labels.size() < 2 ? kNoLabel : labels[labels.size() - 2];
        const bool isMasked =
            rows != kNoLabel && isFree(rows) && isFree(labels.back()) && hasMask(steps, rows, labels.back());
        const int64_t rowsUnderMask =
            isMasked ? dividedUp(flow_.extents[rows], kSlicesUnderMask * kTileLength) * kTileLength : 0;

        for (int label : labels) {
            const int64_t extent = flow_.extents[label];
            double bytes = double(heldBytes(value));
            if (isMasked && label != rows)
                bytes *= std::min(1.0, double(rowsUnderMask) / flow_.extents[rows]);
            int64_t length = int64_t(std::min(1.0, mostBytes_ / bytes) * extent);
            if (isMasked && label == rows) length = std::min(length, rowsUnderMask);
            if (!isFree(label) || length >= extent) continue;

            Split split = splitBy(steps, label);
            const std::vector<int> own = ownTemporaries(split.inside);
            const int64_t unit = length >= kTileLength && split.unit == 1 ? kTileLength : split.unit;
            const int64_t units = dividedUp(extent, unit),
                          slices = dividedUp(units, std::max(length / unit, int64_t{1}));
            if (slices == 1 || !std::count(own.begin(), own.end(), value)) continue;
            const int maskedLabel = isMasked && label == rows ? labels.back() : kNoLabel;
            addLoop(std::move(split), {0, 0, label, dividedUp(units, slices) * unit, maskedLabel}, outer);
            return true;
        }
        return false;
    }

    void schedule(const Steps& steps, const std::vector<Loop>& outer) {
        for (int value : ownTemporaries(steps)) {
            if (tryToSlice(value, steps, outer)) return;
        }
        flow_.steps.insert(flow_.steps.end(), steps.begin(), steps.end());
    }

    Dataflow& flow_;
    const double mostBytes_ = double(mostSliceBytes());
    // By value.
    std::vector<int> useCounts_;
};

}  // namespace

void slice(Dataflow& flow) {
    labelAxes(flow);
    Slicer{flow};
}

}  // namespace hipify_dnn::graph::execution
