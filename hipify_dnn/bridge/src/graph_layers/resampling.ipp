// Resampling nodes: pooling on the pooling family, and bilinear upsampling.
#include <algorithm>
#include <climits>

#include "../kernels/kernels.h"
#include "../pooling/pooling.h"
#include "layers.h"

namespace hipify_dnn::graph::layers {
namespace {

void checkImages(const Resample& node, const TensorView& x, const TensorView& y) {
    require(x.rank == node.spatialRank + 2 && y.rank == x.rank, "the data and the resampling differ in rank");
    require(x.dims[0] == y.dims[0] && x.dims[1] == y.dims[1],
            "resampling changes the batch size or the channels");
    requireSupported(node.spatialRank <= 3, "resampling has at most three spatial dimensions");
    requireSupported(std::max(x.count(2), y.count(2)) <= INT_MAX / 4,
                     "a resampled plane has 2^29 elements or more");
}

int wholeNumber(hipifyDnnFraction_t fraction) {
    requireSupported(fraction.denominator > 0 && fraction.numerator % fraction.denominator == 0,
                     "a pooling's window, stride or padding is not a whole number");
    const int64_t value = fraction.numerator / fraction.denominator;
    requireSupported(value >= 0 && value <= INT_MAX / 4,
                     "a pooling's window, stride or padding is negative, or 2^29 or more");
    return int(value);
}

hipifyDnnPoolingMode_t poolingModeOf(const Resample& node) {
    if (node.mode == HIPIFY_DNN_RESAMPLE_MAXPOOL) return HIPIFY_DNN_POOLING_MAX;
    if (node.mode == HIPIFY_DNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING)
        return HIPIFY_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING;
    if (node.mode == HIPIFY_DNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING)
        return HIPIFY_DNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING;
    notSupported("as in cuDNN, there is no nearest-neighbour resampling, and bilinear has no backward pass");
}

void checkIndices(const Pooling& pooling, const TensorView& indices, const TensorView& y) {
    requireSupported(pooling.isMax(), "only max pooling has indices");
    require(indices.sameDims(y), "the indices of the maxima and the pooled data differ in shape");
    // The kernels pass them as floats.
    const double most = indices.type == miopenInt8 ? 128 : 0x1p24;
    double cells = 1;
    for (int axis = 0; axis < pooling.rank; ++axis) cells *= pooling.window[axis];
    requireSupported(!isFloating(indices.type) && cells <= most,
                     "the type of the indices cannot number a window's elements");
}

Pooling checkedPooling(const Site& site, const Resample& node, const TensorView& x, const TensorView& y) {
    Pooling pooling{poolingModeOf(node),
                    node.propagatesNan ? HIPIFY_DNN_PROPAGATE_NAN : HIPIFY_DNN_NOT_PROPAGATE_NAN,
                    node.spatialRank};
    checkImages(node, x, y);
    bool isPadded = false;
    for (int axis = 0; axis < pooling.rank; ++axis) {
        pooling.window[axis] = wholeNumber(node.window[axis]);
        pooling.stride[axis] = wholeNumber(node.strides[axis]);
        pooling.padding[axis] = wholeNumber(node.prePadding[axis]);
        pooling.morePaddingAfter[axis] = wholeNumber(node.postPadding[axis]) - pooling.padding[axis];
        const int64_t slack = pooling.paddedLength(x, axis) - pooling.window[axis];
        require(pooling.window[axis] > 0 && pooling.stride[axis] > 0, "a pooling's window or stride is 0");
        require(slack >= 0 && y.dims[axis + 2] == slack / pooling.stride[axis] + 1,
                "the pooled data's shape does not follow from the input's");
        isPadded |= pooling.paddedLength(x, axis) > x.dims[axis + 2];
    }
    requireSupported(
        !isPadded || node.paddingMode == (pooling.isMax() ? HIPIFY_DNN_NEG_INF_PAD : HIPIFY_DNN_ZERO_PAD),
        "as in cuDNN, a maximum is padded only with minus infinity, and an average with zeros");
    if (node.indices != kNone) checkIndices(pooling, site.shapeOf(node.indices), y);
    return pooling;
}

bool equals(hipifyDnnFraction_t fraction, double value) {
    return fraction.numerator == value * fraction.denominator;
}

// cuDNN has this one case.
void checkDoubling(const ResampleForward& node, const TensorView& x, const TensorView& y) {
    checkImages(node, x, y);
    bool doubles =
        node.spatialRank == 2 && node.paddingMode == HIPIFY_DNN_EDGE_VAL_PAD && node.indices == kNone;
    for (int axis = 0; axis < node.spatialRank; ++axis) {
        doubles &= equals(node.window[axis], 2) && equals(node.strides[axis], 0.5) &&
                   equals(node.prePadding[axis], 0.5) && equals(node.postPadding[axis], 1) &&
                   y.dims[axis + 2] == 2 * x.dims[axis + 2];
    }
    requireSupported(doubles,
                     "as in cuDNN, bilinear resampling only doubles an image: its window is 2, its stride "
                     "1/2, and it is padded with the edge's values by 1/2 before and 1 after");
    requireSupported(isTunedType(x.type) && isTunedType(y.type),
                     "bilinear resampling takes only float, half and bfloat16");
}

// An even row or column is an input's, and an odd one lies halfway to the next.
void doubleImages(Call& call, const TensorView& x, const TensorView& y, Scaling scaling) {
    const bool channelsLast = layoutOf(y) == Layout::ChannelsLast;
    forEachIndex(call, y.count(), [=] __device__(int64_t index) {
        const int64_t channels = y.dims[1], width = y.dims[3], pixels = y.dims[2] * width;
        const int64_t image = index / (channels * pixels),
                      channel = (channelsLast ? index : index / pixels) % channels,
                      pixel = (channelsLast ? index / channels : index) % pixels;
        const auto in = [&](const TensorView& view, int64_t row, int64_t column) {
            return at(view, image * view.strides[0] + channel * view.strides[1] + row * view.strides[2] +
                                column * view.strides[3]);
        };
        const auto next = [&](int64_t position, int axis) {
            return std::min((position + 1) / 2, x.dims[axis] - 1);
        };
        const int64_t row = pixel / width, column = pixel % width;
        const auto along = [&](int64_t from) {
            return in(x, from, column / 2).load<float>() / 2 + in(x, from, next(column, 3)).load<float>() / 2;
        };
        in(y, row, column).blend(along(row / 2) / 2 + along(next(row, 2)) / 2, scaling);
    });
}

void requireRealIfBlended(const Site& site, const Resample& node, TensorIndex result) {
    require(node.scaling.beta == 0 || !site[result].isVirtual,
            "beta is not 0, but the resampling's result is virtual");
}

}  // namespace

Layer plan(const Site& site, const ResampleForward& node) {
    requireRealIfBlended(site, node, node.y);
    Layer layer = site.newLayer();
    if (node.mode == HIPIFY_DNN_RESAMPLE_BILINEAR) {
        checkDoubling(node, site.shapeOf(node.x), site.shapeOf(node.y));
        layer.run = [node](Call& call, const LayerArguments& arguments) {
            doubleImages(call, arguments[node.x], arguments[node.y], node.scaling);
        };
        return layer;
    }
    const Pooling pooling = checkedPooling(site, node, site.shapeOf(node.x), site.shapeOf(node.y));
    layer.run = [node, pooling](Call& call, const LayerArguments& arguments) {
        pool(call, {pooling, arguments[node.x], arguments[node.y], node.scaling,
                    optionalView(arguments, node.indices)});
    };
    return layer;
}

Layer plan(const Site& site, const ResampleBackward& node) {
    requireRealIfBlended(site, node, node.dx);
    const TensorView dx = site.shapeOf(node.dx);
    const Pooling pooling = checkedPooling(site, node, dx, site.shapeOf(node.dy));
    const bool readsX = pooling.isMax() && node.indices == kNone;
    if (readsX) {
        require(node.x != kNone, "max pooling's backward pass needs the indices of the maxima, or x");
        require(site.shapeOf(node.x).sameDims(dx), "x and dx differ in shape");
    }
    Layer layer = site.newLayer();
    layer.run = [node, pooling, readsX](Call& call, const LayerArguments& arguments) {
        unpool(call, {pooling, arguments[readsX ? node.x : node.dx], arguments[node.dy], arguments[node.dx],
                      node.scaling, optionalView(arguments, node.indices)});
    };
    return layer;
}

}  // namespace hipify_dnn::graph::layers
