// Random convolutions: shapes, groups, modes, types, layouts, scalars, handles and the order of the passes.
#include "../convolution/layer.h"

static Shape randomShape(Random& random) {
    Shape shape;
    shape.groups = random.pick({1, 1, 2, 3});
    shape.mode = random.pick({CUDNN_CROSS_CORRELATION, CUDNN_CROSS_CORRELATION, CUDNN_CONVOLUTION});
    const int batch = random.between(1, 3);
    const int inputs = random.between(1, 4);
    const int outputs = random.between(1, 4);
    shape.x = {batch, inputs * shape.groups};
    shape.w = {outputs * shape.groups, inputs};
    const bool pointwise = random.between(0, 4) == 0;
    for (int axes = random.pick({2, 2, 2, 3}); axes > 0; --axes) {
        const int taps = pointwise ? 1 : random.between(1, 3);
        const int dilation = random.pick({1, 1, 2});
        shape.w.push_back(taps);
        shape.dilations.push_back(dilation);
        shape.pads.push_back(random.between(0, taps));
        shape.strides.push_back(random.pick({1, 1, 2, 3}));
        shape.x.push_back(dilation * (taps - 1) + random.between(1, 6));
    }
    return shape;
}

static Layouts randomLayouts(Random& random) {
    if (random.between(0, 2) == 0) return kChannelsLast;
    if (random.between(0, 2) == 0) return {};
    Layouts layouts;
    layouts.x = random.pick({Layout::NCHW, Layout::NHWC, Layout::Strided});
    layouts.y = random.pick({Layout::NCHW, Layout::NHWC, Layout::Strided});
    return layouts;
}

int main() {
    Random random(20);
    const Handle handles[2];
    for (int index = 0; index < 40; ++index) {
        const Shape shape = randomShape(random);
        const cudnnDataType_t type = random.pick(
            {CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_BFLOAT16, CUDNN_DATA_DOUBLE});
        const int first = random.between(0, 2);
        for (int step = 0; step < 3; ++step) {
            const Pass pass = kPasses[(first + step) % 3];
            Layouts layouts = randomLayouts(random);
            while (!cudnnTakes(pass, type, shape, layouts)) layouts = randomLayouts(random);
            Layer layer(handles[random.between(0, 1)], type, shape, layouts, index);
            const double alpha = random.pick({1.0, 1.0, -0.5, 2.25});
            const double beta = random.pick({0.0, 0.0, 1.0, -1.5});
            layer.print("case " + std::to_string(index), pass, alpha, beta);
        }
    }
}
