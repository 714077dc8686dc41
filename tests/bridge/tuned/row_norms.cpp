// The kernels of layer, RMS and instance norm against the definition, as they have no general route.
#include <algorithm>
#include <optional>

#include "graph_layers/rows.h"
#include "oracle.h"

using namespace hipify_dnn::graph::layers;

namespace {

struct Case {
    std::string name;
    Dims x, weights, statistics;
    bool centers = true;
    Layout layout = kNchw;
    int misalignment = 0;
    double mean = 0;
};

// Calls visit(offset in x, in the weights, in the statistics) for each element.
template <class Visit>
void forEachPlace(const TensorView& x, const TensorView& weights, const TensorView& statistics, Visit visit) {
    for (int64_t index = 0; index < x.count(); ++index) {
        int64_t rest = index, inX = 0, inWeights = 0, inStatistics = 0;
        for (int axis = x.rank - 1; axis >= 0; rest /= x.dims[axis--]) {
            const int64_t position = rest % x.dims[axis];
            inX += position * x.strides[axis];
            inWeights += position % weights.dims[axis] * weights.strides[axis];
            inStatistics += position % statistics.dims[axis] * statistics.strides[axis];
        }
        visit(inX, inWeights, inStatistics);
    }
}

// Both passes run in place: y replaces a copy of x, and dx replaces dy.
void compare(const Case& c, miopenDataType_t type, miopenDataType_t weightType) {
    const double epsilon = 0.01;
    const Tensor x(type, c.x, c.layout, c.misalignment, c.mean - 2, c.mean + 2), y(type, c.x, c.layout),
        dy(type, c.x, c.layout);
    const Tensor scale(weightType, c.weights, c.layout), bias(weightType, c.weights, c.layout),
        dScale(weightType, c.weights, c.layout), dBias(weightType, c.weights, c.layout);
    const Tensor mean(miopenFloat, c.statistics), inverse(miopenFloat, c.statistics);
    const Values xs = x.read(), dys = dy.read(), scales = scale.read(), biases = bias.read();
    const auto each = [&](auto visit) { forEachPlace(x.view, scale.view, mean.view, visit); };
    const size_t rows = mean.view.count();
    const double length = xs.size() / rows;

    Values means(rows), inverses(rows), ys(xs.size());
    if (c.centers) each([&](int64_t i, int64_t, int64_t row) { means[row] += xs[i] / length; });
    each([&](int64_t i, int64_t, int64_t row) { inverses[row] += std::pow(xs[i] - means[row], 2) / length; });
    for (double& value : inverses) value = 1 / std::sqrt(value + epsilon);
    const auto normalized = [&](int64_t i, int64_t row) { return (xs[i] - means[row]) * inverses[row]; };
    each([&](int64_t i, int64_t w, int64_t row) { ys[i] = normalized(i, row) * scales[w] + biases[w]; });

    Call call(handle);
    RowNorm common{mean.view,   c.centers, y.view, scale.view, c.centers ? mean.view : TensorView{},
                   inverse.view};
    y.write(xs);
    normalizeRows(call, {common, bias.view, y.view, epsilon});
    expect(c.name + " forward, " + x.name, agree(y.read(), ys, type, 2) &&
                                               agree(inverse.read(), inverses, miopenFloat, 2) &&
                                               (!c.centers || agree(mean.read(), means, miopenFloat, 16)));

    if (c.centers) means = mean.read();
    Values dScales(scales.size()), dBiases(scales.size()), shifts(rows), slopes(rows), dxs(xs.size());
    each([&](int64_t i, int64_t w, int64_t row) {
        dScales[w] += dys[i] * normalized(i, row);
        dBiases[w] += dys[i];
        if (c.centers) shifts[row] += dys[i] * scales[w] / length;
        slopes[row] += dys[i] * scales[w] * normalized(i, row) / length;
    });
    each([&](int64_t i, int64_t w, int64_t row) {
        dxs[i] = inverses[row] * (dys[i] * scales[w] - shifts[row] - slopes[row] * normalized(i, row));
    });
    common.x = x.view;
    differentiateRows(call, {common, dy.view, dy.view, dScale.view, dBias.view});
    expect(c.name + " backward, " + x.name, agree(dy.read(), dxs, type, 2) &&
                                                agree(dScale.read(), dScales, weightType, 4) &&
                                                agree(dBias.read(), dBiases, weightType, 4));
}

}  // namespace

int main() {
    const Case cases[] = {
        {"many short rows", {300, 8}, {1, 8}, {300, 1}},
        {"tokens", {3, 7, 200}, {1, 1, 200}, {3, 7, 1}},
        {"odd rows", {37, 21}, {1, 21}, {37, 1}},
        {"misaligned", {5, 64}, {1, 64}, {5, 1}, true, kNchw, 3},
        {"rms", {9, 96}, {1, 96}, {9, 1}, false},
        {"longer than a team holds", {1, 16400}, {1, 16400}, {1, 1}},
        {"odd and longer than a team holds", {2, 4101}, {1, 4101}, {2, 1}, false},
        {"adaptive", {3, 20, 16}, {3, 1, 16}, {3, 20, 1}},
        {"adaptive with the batch inside", {20, 3, 16}, {1, 3, 16}, {20, 3, 1}},
        {"instance", {18, 3, 4, 4}, {1, 3, 1, 1}, {18, 3, 1, 1}},
        {"instance nhwc", {2, 5, 3, 3}, {1, 5, 1, 1}, {2, 5, 1, 1}, true, kNhwc},
        {"channels nchw", {2, 8, 3, 3}, {1, 8, 1, 1}, {2, 1, 3, 3}},
        {"weights by row and by column", {2, 2, 3, 8}, {1, 2, 3, 1}, {2, 2, 1, 1}},
        {"weights that repeat along a row", {2, 8, 3, 2}, {1, 8, 1, 1}, {2, 1, 1, 1}, true, kNhwc},
        {"weights on axes apart", {2, 3, 4, 8}, {1, 3, 1, 8}, {2, 1, 1, 1}},
    };
    int turn = 0;
    for (const Case& c : cases) {
        compare(c, miopenFloat, miopenFloat);
        const miopenDataType_t narrow = ++turn % 2 ? miopenHalf : miopenBFloat16;
        compare(c, narrow, turn % 3 ? narrow : miopenFloat);
    }
    compare({"a mean of 100,000 deviations", {4, 256}, {1, 256}, {4, 1}, true, kNchw, 0, 1e5}, miopenFloat,
            miopenFloat);
}
