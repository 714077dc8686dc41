// What MIOpen has no kernel for: convolutions of doubles, and Im2Col.
#include "convolution.h"
#include "kernels.h"

namespace hipify_dnn::conv {
namespace {

// A place along the three spatial axes.
struct Place {
    int64_t along[3];
};

// A 2-D problem gets a last axis of length 1, so that the kernels know only one rank.
Convolution inThreeDimensions(Convolution c) {
    if (c.geometry.flipped) c.w = withTapsReversed(c.w);
    if (c.geometry.rank == 3) return c;
    c.geometry.pads[2] = 0;
    c.geometry.strides[2] = c.geometry.dilations[2] = 1;
    for (TensorView* view : {&c.x, &c.w, &c.y}) *view = view->paddedToRank(5);
    return c;
}

__device__ int64_t placeCount(const TensorView& view) { return view.dims[2] * view.dims[3] * view.dims[4]; }

__device__ Place placeIn(const TensorView& view, int64_t index) {
    return {{index / view.dims[4] / view.dims[3] % view.dims[2], index / view.dims[4] % view.dims[3],
             index % view.dims[4]}};
}

__device__ bool contains(const TensorView& view, const Place& place) {
    bool inside = true;
    for (int axis = 0; axis < 3; ++axis)
        inside &= place.along[axis] >= 0 && place.along[axis] < view.dims[axis + 2];
    return inside;
}

__device__ int64_t offsetAt(const TensorView& view, int64_t outer, int64_t channel, const Place& place) {
    int64_t offset = outer * view.strides[0] + channel * view.strides[1];
    for (int axis = 0; axis < 3; ++axis) offset += place.along[axis] * view.strides[axis + 2];
    return offset;
}

// The place in x that this tap reads for this place in y. It may lie in the padding.
__device__ Place source(const Geometry& geometry, const Place& output, const Place& tap) {
    Place input;
    for (int axis = 0; axis < 3; ++axis) {
        input.along[axis] = output.along[axis] * geometry.strides[axis] +
                            tap.along[axis] * geometry.dilations[axis] - geometry.pads[axis];
    }
    return input;
}

// The inverse of source. It lies outside y where the stride skips the input.
__device__ Place target(const Geometry& geometry, const Place& input, const Place& tap) {
    Place output;
    for (int axis = 0; axis < 3; ++axis) {
        const int64_t start =
            input.along[axis] + geometry.pads[axis] - tap.along[axis] * geometry.dilations[axis];
        output.along[axis] = start % geometry.strides[axis] == 0 ? start / geometry.strides[axis] : -1;
    }
    return output;
}

// Doubles that lie a fixed number of elements apart.
struct Run {
    const TensorView& view;
    int64_t offset, step;
};

__device__ double dot(const Run& a, const Run& b, int64_t count) {
    const double* left = static_cast<const double*>(a.view.data) + a.offset;
    const double* right = static_cast<const double*>(b.view.data) + b.offset;
    double sum = 0;
    for (int64_t i = 0; i < count; ++i) sum += left[i * a.step] * right[i * b.step];
    return sum;
}

__device__ int64_t filtersPerGroup(const Convolution& c) { return c.w.dims[0] / c.geometry.groups; }

__device__ double forwardSum(const Convolution& c, int64_t image, int64_t filter, const Place& output) {
    const int64_t firstChannel = filter / filtersPerGroup(c) * c.w.dims[1];
    double sum = 0;
    for (int64_t i = 0; i < placeCount(c.w); ++i) {
        const Place tap = placeIn(c.w, i), input = source(c.geometry, output, tap);
        if (!contains(c.x, input)) continue;
        sum += dot({c.x, offsetAt(c.x, image, firstChannel, input), c.x.strides[1]},
                   {c.w, offsetAt(c.w, filter, 0, tap), c.w.strides[1]}, c.w.dims[1]);
    }
    return sum;
}

__device__ double dataSum(const Convolution& c, int64_t image, int64_t channel, const Place& input) {
    const int64_t firstFilter = channel / c.w.dims[1] * filtersPerGroup(c);
    double sum = 0;
    for (int64_t i = 0; i < placeCount(c.w); ++i) {
        const Place tap = placeIn(c.w, i), output = target(c.geometry, input, tap);
        if (!contains(c.y, output)) continue;
        sum += dot({c.y, offsetAt(c.y, image, firstFilter, output), c.y.strides[1]},
                   {c.w, offsetAt(c.w, firstFilter, channel % c.w.dims[1], tap), c.w.strides[0]},
                   filtersPerGroup(c));
    }
    return sum;
}

__device__ double filterSum(const Convolution& c, int64_t filter, int64_t channelInGroup, const Place& tap) {
    const int64_t channel = filter / filtersPerGroup(c) * c.w.dims[1] + channelInGroup;
    double sum = 0;
    for (int64_t i = 0; i < placeCount(c.y); ++i) {
        const Place output = placeIn(c.y, i), input = source(c.geometry, output, tap);
        if (!contains(c.x, input)) continue;
        sum += dot({c.x, offsetAt(c.x, 0, channel, input), c.x.strides[0]},
                   {c.y, offsetAt(c.y, 0, filter, output), c.y.strides[0]}, c.x.dims[0]);
    }
    return sum;
}

// A row for each channel and tap of the filter, and a column for each image and place in y.
void writeColumns(Call& call, const Convolution& convolution, void* columns) {
    const Convolution c = inThreeDimensions(convolution);
    const bool flipped = convolution.geometry.flipped;
    const int64_t width = c.y.dims[0] * c.y.count(2), height = c.x.dims[1] * c.w.count(2);
    forEachIndex(call, width * height, [=] __device__(int64_t index) {
        const int64_t row = index / width, column = index % width, taps = placeCount(c.w);
        const Place tap = placeIn(c.w, flipped ? taps - 1 - row % taps : row % taps);
        const Place input = source(c.geometry, placeIn(c.y, column), tap);
        const Element element = at(c.x, offsetAt(c.x, column / placeCount(c.y), row / taps, input));
        Element{columns, index, c.x.type}.store(contains(c.x, input) ? element.load<double>() : 0.0);
    });
}

}  // namespace

void convolveDoubles(Call& call, Convolution convolution, Scaling scaling) {
    slowPath("MIOpen has no convolution of doubles, so a plain kernel runs");
    Convolution c = inThreeDimensions(convolution);
    const TensorView result = c.result();
    forEachIndex(call, result.count(), [=] __device__(int64_t index) {
        const Place place = placeIn(result, index);
        const int64_t plane = index / placeCount(result), outer = plane / result.dims[1],
                      channel = plane % result.dims[1];
        const double sum = c.pass == Pass::Forward ? forwardSum(c, outer, channel, place)
                           : c.pass == Pass::Data  ? dataSum(c, outer, channel, place)
                                                   : filterSum(c, outer, channel, place);
        at(result, offsetAt(result, outer, channel, place)).blend(sum, scaling);
    });
}

}  // namespace hipify_dnn::conv

using namespace hipify_dnn;
using namespace hipify_dnn::conv;

miopenStatus_t hipifyDnnIm2Col(miopenHandle_t handle, miopenTensorDescriptor_t xDesc, const void* xData,
                               hipifyDnnFilterDescriptor_t wDesc, hipifyDnnConvolutionDescriptor_t convDesc,
                               void* colBuffer) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView x = viewOf(xDesc, xData, "x"), w = shapeOf(wDesc, "w");
        const TensorView y = outputShape(notNull(convDesc, "the convolution descriptor")->geometry, x, w);
        writeColumns(call, checkedConvolution(Pass::Forward, convDesc, x, w, y),
                     notNull(colBuffer, "colBuffer"));
    });
}
