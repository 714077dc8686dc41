// Convolutions by the bridge's own kernels: a tiled one for double, which MIOpen lacks, and a general one.
#include <numeric>

#include "../core/routes.h"
#include "../kernels/packs.h"
#include "sums.h"
#include "window_product.h"

namespace hipify_dnn::conv {
namespace {

// In three dimensions.
struct ScaledConvolution {
    Convolution convolution;
    Scaling scaling;

    Convolution asCrossCorrelation() const {
        Convolution c = convolution;
        if (c.geometry.flipped) c.w = withTapsReversed(c.w);
        return c;
    }
};

double* doublesOf(const TensorView& view) { return static_cast<double*>(view.data); }

// An axis whose steps move this far along one spatial axis of the image.
WindowAxis spatialAxis(const TensorView& image, int axis, int64_t length, int64_t shift,
                       int64_t otherStride) {
    WindowAxis result{length, shift * image.strides[axis + 2], otherStride};
    result.shifts[axis] = shift;
    return result;
}

void placeOrigin(WindowProduct& product, const TensorView& image, int axis, int64_t origin) {
    product.origin[axis] = origin;
    product.imageLengths[axis] = image.dims[axis + 2];
    product.originOffset += origin * image.strides[axis + 2];
}

// The rows are the places of y, and the terms are a filter's channels and taps.
WindowProduct forwardProduct(const Convolution& c) {
    const Geometry& geometry = c.geometry;
    const TensorView &x = c.x, &w = c.w, &y = c.y;
    const int64_t filters = w.dims[0] / geometry.groups, channels = w.dims[1];
    WindowProduct product{};
    product.image = doublesOf(x);
    product.factor = doublesOf(w);
    product.result = doublesOf(y);
    product.columns = {filters, w.strides[0], y.strides[1]};
    product.groups = {geometry.groups, channels * x.strides[1], filters * w.strides[0],
                      filters * y.strides[1]};
    product.rows[3] = {x.dims[0], x.strides[0], y.strides[0]};
    product.terms[3] = {channels, x.strides[1], w.strides[1]};
    for (int axis = 0; axis < 3; ++axis) {
        product.rows[axis] =
            spatialAxis(x, axis, y.dims[axis + 2], geometry.strides[axis], y.strides[axis + 2]);
        product.terms[axis] =
            spatialAxis(x, axis, w.dims[axis + 2], geometry.dilations[axis], w.strides[axis + 2]);
        placeOrigin(product, x, axis, -geometry.pads[axis]);
    }
    return product;
}

// The same windows, with w and y in each other's roles.
WindowProduct filterProduct(const Convolution& c) {
    WindowProduct product = forwardProduct(c);
    product.factor = doublesOf(c.y);
    product.result = doublesOf(c.w);
    std::swap(product.rows, product.terms);
    std::swap(product.columns.factorStride, product.columns.resultStride);
    std::swap(product.groups.factorStride, product.groups.resultStride);
    return product;
}

// The places of x that leave these remainders after division by the strides. They all meet the same taps, so
// their gradient is a convolution of y with a stride of 1.
WindowProduct dataProduct(const Convolution& c, const Place& remainders) {
    const Geometry& geometry = c.geometry;
    const TensorView &x = c.x, &w = c.w, &y = c.y;
    const int64_t filters = w.dims[0] / geometry.groups, channels = w.dims[1];
    WindowProduct product{};
    product.image = doublesOf(y);
    product.factor = doublesOf(w);
    product.result = doublesOf(x);
    product.columns = {channels, w.strides[1], x.strides[1]};
    product.groups = {geometry.groups, filters * y.strides[1], filters * w.strides[0],
                      channels * x.strides[1]};
    product.rows[3] = {x.dims[0], y.strides[0], x.strides[0]};
    product.terms[3] = {filters, y.strides[1], w.strides[0]};
    for (int axis = 0; axis < 3; ++axis) {
        const int64_t stride = geometry.strides[axis], dilation = geometry.dilations[axis],
                      taps = w.dims[axis + 2];
        const int64_t remainder = remainders.along[axis], padded = remainder + geometry.pads[axis];
        const int64_t period = stride / std::gcd(stride, dilation);
        int64_t firstTap = 0;
        while (firstTap < taps && (padded - firstTap * dilation) % stride != 0) ++firstTap;
        product.rows[axis] = spatialAxis(y, axis, dividedUp(x.dims[axis + 2] - remainder, stride), 1,
                                         stride * x.strides[axis + 2]);
        product.terms[axis] = spatialAxis(y, axis, dividedUp(taps - firstTap, period),
                                          -period * dilation / stride, period * w.strides[axis + 2]);
        placeOrigin(product, y, axis, (padded - firstTap * dilation) / stride);
        product.result += remainder * x.strides[axis + 2];
        if (firstTap < taps) product.factor += firstTap * w.strides[axis + 2];
    }
    return product;
}

const char* whyNotTiles(const ScaledConvolution& scaled) {
    const Convolution& c = scaled.convolution;
    bool fits = true;
    for (const TensorView* view : {&c.x, &c.w, &c.y}) {
        if (view->type != miopenDouble) return kOtherCase;
        fits &= hasSmallOffsets(*view);
    }
    for (int axis = 0; axis < 3; ++axis)
        fits &= c.x.dims[axis + 2] + 2 * int64_t{c.geometry.pads[axis]} < 1 << 29;
    return fits ? nullptr : "a tensor is too large for the tiled convolution of doubles";
}

void byTiles(Call& call, const ScaledConvolution& scaled) {
    const Convolution c = scaled.asCrossCorrelation();
    if (c.pass != Pass::Data)
        return multiplyWindows(call, c.pass == Pass::Forward ? forwardProduct(c) : filterProduct(c),
                               scaled.scaling);
    const auto remainders = [&](int axis) {
        return std::min<int64_t>(c.geometry.strides[axis], c.x.dims[axis + 2]);
    };
    for (int64_t i = 0; i < remainders(0); ++i) {
        for (int64_t j = 0; j < remainders(1); ++j) {
            for (int64_t k = 0; k < remainders(2); ++k)
                multiplyWindows(call, dataProduct(c, {{i, j, k}}), scaled.scaling);
        }
    }
}

// For any type.
void byDefinition(Call& call, const ScaledConvolution& scaled) {
    const Convolution c = scaled.asCrossCorrelation();
    const TensorView result = c.result();
    const Scaling scaling = scaled.scaling;
    forEachIndex(call, result.count(), [=] __device__(int64_t index) {
        const Place place = placeIn(result, index);
        const int64_t plane = index / placeCount(result), outer = plane / result.dims[1],
                      channel = plane % result.dims[1];
        const double sum = directSum<double>(c, outer, channel, place);
        at(result, offsetAt(result, outer, channel, place)).blend(sum, scaling);
    });
}

constexpr Route<ScaledConvolution> kOwnKernels[] = {{RouteKind::Tuned, whyNotTiles, byTiles},
                                                    {RouteKind::General, takesAll, byDefinition}};

}  // namespace

void convolveWithoutMiopen(Call& call, Convolution convolution, Scaling scaling) {
    runRoute(call, kOwnKernels, {inThreeDimensions(convolution), scaling});
}

}  // namespace hipify_dnn::conv
