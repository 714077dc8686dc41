// Index arithmetic for the bridge's own convolution kernels.
#pragma once

#include "../kernels/kernels.h"
#include "convolution.h"

namespace hipify_dnn::conv {

// A place along the three spatial axes.
struct Place {
    int64_t along[3];
};

// A 2-D problem gets a last axis of length 1, so that the kernels know only one rank.
inline Convolution inThreeDimensions(Convolution c) {
    if (c.geometry.rank == 3) return c;
    c.geometry.pads[2] = 0;
    c.geometry.strides[2] = c.geometry.dilations[2] = 1;
    for (TensorView* view : {&c.x, &c.w, &c.y}) *view = view->paddedToRank(5);
    return c;
}

__device__ inline int64_t placeCount(const TensorView& view) {
    return view.dims[2] * view.dims[3] * view.dims[4];
}

__device__ inline Place placeIn(const TensorView& view, int64_t index) {
    return {{index / view.dims[4] / view.dims[3] % view.dims[2], index / view.dims[4] % view.dims[3],
             index % view.dims[4]}};
}

__device__ inline bool contains(const TensorView& view, const Place& place) {
    bool inside = true;
    for (int axis = 0; axis < 3; ++axis)
        inside &= place.along[axis] >= 0 && place.along[axis] < view.dims[axis + 2];
    return inside;
}

__device__ inline int64_t offsetAt(const TensorView& view, int64_t outer, int64_t channel,
                                   const Place& place) {
    int64_t offset = outer * view.strides[0] + channel * view.strides[1];
    for (int axis = 0; axis < 3; ++axis) offset += place.along[axis] * view.strides[axis + 2];
    return offset;
}

// The place in x that this tap reads for this place in y. It may lie in the padding.
__device__ inline Place source(const Geometry& geometry, const Place& output, const Place& tap) {
    Place input;
    for (int axis = 0; axis < 3; ++axis) {
        input.along[axis] = output.along[axis] * geometry.strides[axis] +
                            tap.along[axis] * geometry.dilations[axis] - geometry.pads[axis];
    }
    return input;
}

}  // namespace hipify_dnn::conv
