// One element of a convolution's result, summed term by term from the definition.
#pragma once

#include "places.h"

namespace hipify_dnn::conv {

// The inverse of source. It lies outside y where the stride skips the input.
__device__ inline Place target(const Geometry& geometry, const Place& input, const Place& tap) {
    Place output;
    for (int axis = 0; axis < 3; ++axis) {
        const int64_t start =
            input.along[axis] + geometry.pads[axis] - tap.along[axis] * geometry.dilations[axis];
        output.along[axis] = start % geometry.strides[axis] == 0 ? start / geometry.strides[axis] : -1;
    }
    return output;
}

// Elements that lie a fixed number of elements apart.
struct Run {
    const TensorView& view;
    int64_t offset, step;
};

template <class Real>
__device__ Real dot(const Run& a, const Run& b, int64_t count) {
    Real sum = 0;
    for (int64_t i = 0; i < count; ++i)
        sum +=
            at(a.view, a.offset + i * a.step).load<Real>() * at(b.view, b.offset + i * b.step).load<Real>();
    return sum;
}

__device__ inline int64_t filtersPerGroup(const Convolution& c) { return c.w.dims[0] / c.geometry.groups; }

template <class Real>
__device__ Real forwardSum(const Convolution& c, int64_t image, int64_t filter, const Place& output) {
    const int64_t firstChannel = filter / filtersPerGroup(c) * c.w.dims[1];
    Real sum = 0;
    for (int64_t i = 0; i < placeCount(c.w); ++i) {
        const Place tap = placeIn(c.w, i), input = source(c.geometry, output, tap);
        if (!contains(c.x, input)) continue;
        sum += dot<Real>({c.x, offsetAt(c.x, image, firstChannel, input), c.x.strides[1]},
                         {c.w, offsetAt(c.w, filter, 0, tap), c.w.strides[1]}, c.w.dims[1]);
    }
    return sum;
}

template <class Real>
__device__ Real dataSum(const Convolution& c, int64_t image, int64_t channel, const Place& input) {
    const int64_t firstFilter = channel / c.w.dims[1] * filtersPerGroup(c);
    Real sum = 0;
    for (int64_t i = 0; i < placeCount(c.w); ++i) {
        const Place tap = placeIn(c.w, i), output = target(c.geometry, input, tap);
        if (!contains(c.y, output)) continue;
        sum += dot<Real>({c.y, offsetAt(c.y, image, firstFilter, output), c.y.strides[1]},
                         {c.w, offsetAt(c.w, firstFilter, channel % c.w.dims[1], tap), c.w.strides[0]},
                         filtersPerGroup(c));
    }
    return sum;
}

template <class Real>
__device__ Real filterSum(const Convolution& c, int64_t filter, int64_t channelInGroup, const Place& tap) {
    const int64_t channel = filter / filtersPerGroup(c) * c.w.dims[1] + channelInGroup;
    Real sum = 0;
    for (int64_t i = 0; i < placeCount(c.y); ++i) {
        const Place output = placeIn(c.y, i), input = source(c.geometry, output, tap);
        if (!contains(c.x, input)) continue;
        sum += dot<Real>({c.x, offsetAt(c.x, 0, channel, input), c.x.strides[0]},
                         {c.y, offsetAt(c.y, 0, filter, output), c.y.strides[0]}, c.x.dims[0]);
    }
    return sum;
}

// For a cross-correlation in three dimensions. `outer` and `channel` count along the result's first two axes.
template <class Real>
__device__ Real directSum(const Convolution& c, int64_t outer, int64_t channel, const Place& place) {
    if (c.pass == Pass::Forward) return forwardSum<Real>(c, outer, channel, place);
    if (c.pass == Pass::Data) return dataSum<Real>(c, outer, channel, place);
    return filterSum<Real>(c, outer, channel, place);
}

}  // namespace hipify_dnn::conv
