// Graphs of one resampling, which print their results.
#pragma once

#include "graph.h"

struct Geometry {
    Shape x{2, 8, 7, 6}, window{3, 2}, strides{2, 1}, before{1, 1}, after{1, 1};
    // Of the strides and the paddings.
    int64_t denominator = 1;

    Shape y() const {
        Shape shape = x;
        for (size_t i = 0; i < window.size(); ++i) {
            shape[i + 2] = ((x[i + 2] - window[i]) * denominator + before[i] + after[i]) / strides[i] + 1;
        }
        return shape;
    }
};

struct Resampling {
    std::string label;
    cudnnResampleMode_t mode;
    Layout layout = Layout::NHWC;
    cudnnDataType_t type = kFloat;
    Geometry geometry = {};
    cudnnNanPropagation_t nan = CUDNN_PROPAGATE_NAN;

    // cuDNN takes one for each mode.
    cudnnPaddingMode_t padding() const {
        if (mode == CUDNN_RESAMPLE_BILINEAR) return CUDNN_EDGE_VAL_PAD;
        return mode == CUDNN_RESAMPLE_MAXPOOL ? CUDNN_NEG_INF_PAD : CUDNN_ZERO_PAD;
    }

    Backend& describe(Graph& graph) const {
        const auto& [x, window, strides, before, after, denominator] = geometry;
        Backend& how = graph.descriptor(CUDNN_BACKEND_RESAMPLE_DESCRIPTOR)
                           .set(CUDNN_ATTR_RESAMPLE_MODE, CUDNN_TYPE_RESAMPLE_MODE, mode)
                           .set(CUDNN_ATTR_RESAMPLE_COMP_TYPE, kFloat)
                           .set(CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION, CUDNN_TYPE_NAN_PROPOGATION, nan)
                           .set(CUDNN_ATTR_RESAMPLE_PADDING_MODE, CUDNN_TYPE_PADDING_MODE, padding())
                           .set(CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS, int64_t(window.size()));
        const auto setFractions = [&](cudnnBackendAttributeName_t name, const Shape& numerators,
                                      int64_t over) {
            std::vector<cudnnFraction_t> fractions;
            for (int64_t numerator : numerators) fractions.push_back({numerator, over});
            how.set(name, CUDNN_TYPE_FRACTION, fractions.size(), fractions.data());
        };
        setFractions(CUDNN_ATTR_RESAMPLE_WINDOW_DIMS, window, 1);
        setFractions(CUDNN_ATTR_RESAMPLE_STRIDES, strides, denominator);
        setFractions(CUDNN_ATTR_RESAMPLE_PRE_PADDINGS, before, denominator);
        setFractions(CUDNN_ATTR_RESAMPLE_POST_PADDINGS, after, denominator);
        return graph.finalized(how);
    }

    Backend& forward(Graph& graph, const Operand& from, const Operand& to) const {
        return graph.operation(CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC, describe(graph))
            .set(CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC, from)
            .set(CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC, to);
    }
};

// What the backward pass is given beside dy.
enum class Kept { Nothing, Index, Values };

inline void runBothPasses(const Handle& handle, const Resampling& resampling, Kept kept,
                          const Values& given = {}) {
    const Shape pooled = resampling.geometry.y();
    const Layout layout = resampling.layout;
    Graph forward(handle);
    Operand& x = forward.input(resampling.type, resampling.geometry.x, layout);
    if (!given.empty()) x.write(given);
    Operand& y = forward.output("y", resampling.type, pooled, layout);
    Operand* index =
        kept == Kept::Index ? &forward.output("index", CUDNN_DATA_INT8, pooled, layout) : nullptr;
    resampling.forward(forward, x, y).set(CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC, index);
    if (!forward.run(resampling.label) || resampling.mode == CUDNN_RESAMPLE_BILINEAR) return;
    if (resampling.type == CUDNN_DATA_INT8) return;

    Graph backward(handle);
    const auto copy = [&](const Operand& from) -> Operand& {
        return backward.input(from.type, from.shape, layout, from.read());
    };
    Backend& node = backward.operation(CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR);
    node.set(CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC, resampling.describe(backward));
    node.set(CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC, backward.input(y.type, pooled, layout));
    node.set(CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC, backward.output("dx", x.type, x.shape, layout));
    if (index) node.set(CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC, copy(*index));
    if (kept == Kept::Values) {
        node.set(CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC, copy(x));
        node.set(CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC, copy(y));
    }
    backward.run(resampling.label + " backward");
}
