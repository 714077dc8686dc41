// Random pooling: mode, NaN option, type, rank, window, padding, stride, layout, scalars and rounding.
#include <cudnn.h>

#include "../common/pooling.h"

int main() {
    Handle handle;
    Random random(103);
    for (int index = 0; index < 72; ++index) {
        const cudnnDataType_t type = random.pick(
            {CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE, CUDNN_DATA_BFLOAT16});
        const Layout layout = random.pick({Layout::NCHW, Layout::NCHW, Layout::NHWC, Layout::Strided});
        const bool blended = random.between(0, 2) == 0;
        const double alpha = blended ? random.pick({1.0, -0.5, 2.0}) : 1;
        const double beta = blended ? random.pick({0.0, 1.0, 0.25}) : 0;
        const cudnnPoolingMode_t mode = kPoolingModes[random.between(0, 3)];
        const cudnnNanPropagation_t nanOption = random.pick({CUDNN_NOT_PROPAGATE_NAN, CUDNN_PROPAGATE_NAN});
        const int spatial = random.pick({2, 2, 3});
        const bool roundUp = random.between(0, 3) == 0;
        Dims input = {random.between(1, 3), random.between(1, 4)}, output = input, window, padding, stride;
        for (int axis = 0; axis < spatial; ++axis) {
            window.push_back(random.between(1, spatial == 2 ? 5 : 3));
            padding.push_back(random.between(0, window[axis] / 2));
            stride.push_back(random.between(1, 3));
            input.push_back(window[axis] + random.between(0, spatial == 2 ? 36 : 7));
            const int room = input.back() + 2 * padding[axis] - window[axis], steps = room / stride[axis];
            const bool nextStartsInside = (steps + 1) * stride[axis] < input.back() + padding[axis];
            output.push_back(steps + 1 + (roundUp && room % stride[axis] != 0 && nextStartsInside));
        }
        const Pooling pooling(mode, window, padding, stride, nanOption);

        Tensor x(type, input, layout, random), y(type, output, layout, random);
        Tensor dy(type, output, layout, random), dx(type, input, layout, random);
        const std::string label = std::to_string(index) + " " + name(mode) + " " + name(layout);
        CHECK(pooling.forward(handle, x, y, alpha, beta));
        y.print(label + " y");
        CHECK(pooling.forward(handle, x, y));
        CHECK(pooling.backward(handle, y, dy, x, dx, alpha, beta));
        dx.print(label + " dx");
    }
}
