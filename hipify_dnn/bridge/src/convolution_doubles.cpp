// Convolutions of doubles, for which MIOpen has no kernel.
#include "convolution_places.h"

namespace hipify_dnn::conv {
namespace {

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

}  // namespace

void convolveDoubles(Call& call, Convolution convolution, Scaling scaling) {
    slowPath("MIOpen has no convolution of doubles, so a plain kernel runs");
    Convolution c = inThreeDimensions(convolution);
    if (c.geometry.flipped) c.w = withTapsReversed(c.w);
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
