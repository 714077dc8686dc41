// Orders a norm's axes so that its tensors are matrices, and copies those that do not lie that way.
#include "rows.h"

#include <algorithm>

#include "../kernels/staging.h"

namespace hipify_dnn::graph::layers {
namespace {

class RowOrder {
  public:
    // `weights` has the lengths of the scale and the bias, or no axes.
    RowOrder(const RowNorm& problem, const TensorView& weights) : x_(problem.x), weights_(weights) {
        std::vector<int> kept, normalized;
        for (int axis = 0; axis < x_.rank; ++axis) {
            if (x_.dims[axis] > 1)
                (problem.statisticsShape.dims[axis] > 1 ? kept : normalized).push_back(axis);
        }
        append(kept, matrix.rows, matrix.byRow);
        append(normalized, matrix.columns, matrix.byColumn);
    }

    TensorView operator()(const TensorView& view) const {
        TensorView ordered = denseView(view.type, {1}, view.data);
        for (size_t place = 0; place < axes_.size(); ++place) {
            ordered.rank = int(place) + 1;
            ordered.dims[place] = view.dims[axes_[place]];
            ordered.strides[place] = view.strides[axes_[place]];
        }
        return ordered;
    }

    RowMatrix matrix;

  private:
    // In the order of x's memory, except that the axes along which the weights vary must follow each other.
    void append(std::vector<int> axes, int64_t& length, WeightPattern& pattern) {
        std::stable_sort(axes.begin(), axes.end(),
                         [&](int a, int b) { return x_.strides[a] > x_.strides[b]; });
        const auto varies = [&](int axis) { return weights_.dims[axis] > 1; };
        const auto first = std::find_if(axes.begin(), axes.end(), varies);
        std::stable_partition(first, axes.end(), varies);
        for (auto axis = axes.begin(); axis != axes.end(); ++axis) {
            length *= x_.dims[*axis];
            if (axis >= first) (varies(*axis) ? pattern.count : pattern.repeats) *= x_.dims[*axis];
        }
        if (pattern.count == 1) pattern.repeats = length;
        axes_.insert(axes_.end(), axes.begin(), axes.end());
    }

    TensorView x_, weights_;
    std::vector<int> axes_;
};

// Replaces each tensor by one that is dense in the order.
class RowStaging {
  public:
    RowStaging(Call& call, const RowOrder& order) : call_(call), order_(order) {}

    void input(TensorView& view, miopenDataType_t type) const {
        if (view.data) view = stagedInput(call_, order_(view), type);
    }

    void output(TensorView& view, miopenDataType_t type) {
        if (view.data) view = outputs_.emplace_back(call_, order_(view), Scaling{}, type).view;
    }

    void commit() const {
        for (const StagedOutput& output : outputs_) output.commit();
    }

  private:
    Call& call_;
    const RowOrder& order_;
    std::vector<StagedOutput> outputs_;
};

TensorView firstPresent(std::initializer_list<TensorView> views) {
    for (const TensorView& view : views) {
        if (view.data) return view;
    }
    return {};
}

}  // namespace

void normalizeRows(Call& call, const RowNormForward& problem) {
    const RowOrder order(problem, firstPresent({problem.scale, problem.bias}));
    RowStaging staging(call, order);
    RowNormForward dense = problem;
    for (TensorView* view : {&dense.x, &dense.scale, &dense.bias}) staging.input(*view, view->type);
    for (TensorView* view : {&dense.mean, &dense.inverseDeviation}) staging.output(*view, miopenFloat);
    staging.output(dense.y, dense.y.type);
    launchForward(call, order.matrix, dense);
    staging.commit();
}

void differentiateRows(Call& call, const RowNormBackward& problem) {
    const RowOrder order(problem, firstPresent({problem.scale, problem.dScale, problem.dBias}));
    RowStaging staging(call, order);
    RowNormBackward dense = problem;
    for (TensorView* view : {&dense.x, &dense.dy, &dense.scale}) staging.input(*view, view->type);
    for (TensorView* view : {&dense.mean, &dense.inverseDeviation}) staging.input(*view, miopenFloat);
    for (TensorView* view : {&dense.dx, &dense.dScale, &dense.dBias}) staging.output(*view, view->type);
    launchBackward(call, order.matrix, dense);
    staging.commit();
}

}  // namespace hipify_dnn::graph::layers
