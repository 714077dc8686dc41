// What the normalization families share: tensors of one shape, addressed by image, channel and pixel.
#pragma once

#include "kernels.h"

namespace hipify_dnn {

// A dense NCHW tensor in four dimensions, since not every MIOpen call and release takes five.
inline miopenTensorDescriptor_t describeFolded(Call& call, const TensorView& tensor) {
    const int64_t width = tensor.dims[tensor.rank - 1];
    return call.describe(
        denseView(tensor.type, {tensor.dims[0], tensor.dims[1], tensor.count(2) / width, width}));
}

struct Planes {
    explicit Planes(const TensorView& tensor) : view(tensor) {
        int64_t pixels = 1;
        for (int axis = view.rank - 1; axis >= 2; --axis) {
            if (view.dims[axis] == 1) continue;
            if (pixels == 1) pixelStride = view.strides[axis];
            if (view.strides[axis] != pixels * pixelStride) pixelStride = 0;
            pixels *= view.dims[axis];
        }
    }

    __device__ Element operator()(int64_t image, int64_t channel, int64_t pixel) const {
        const int64_t withinPlane = pixelStride ? pixel * pixelStride : offsetOf(view, pixel);
        return at(view, image * view.strides[0] + channel * view.strides[1] + withinPlane);
    }

    TensorView view;
    // 0 where pixels are not evenly spaced, and each must be found by division.
    int64_t pixelStride = 1;
};

}  // namespace hipify_dnn
