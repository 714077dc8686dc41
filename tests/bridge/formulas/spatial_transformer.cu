// A whole spatial transformer against its definition as a sum of tent functions.
#include "../../../synthetic/spatial_transformer/transformer.h"
#include "expect.h"

static const Dims kInput = {2, 2, 4, 5}, kOutput = {2, 2, 3, 4};

static double tent(double coordinate, int pixel, int length) {
    return std::max(0.0, 1 - std::fabs((coordinate + 1) * (length - 1) / 2 - pixel));
}

static Values transformed(const Values& x, const Values& theta) {
    Values y(elementCount(kOutput));
    const int pixels = kInput[2] * kInput[3];
    for (size_t i = 0; i < y.size(); ++i) {
        const int column = i % kOutput[3], row = i / kOutput[3] % kOutput[2],
                  plane = i / kOutput[3] / kOutput[2];
        const double u = 2.0 * column / (kOutput[3] - 1) - 1, v = 2.0 * row / (kOutput[2] - 1) - 1;
        const double* m = &theta[plane / kOutput[1] * 6];
        for (int pixel = 0; pixel < pixels; ++pixel) {
            y[i] += x[plane * pixels + pixel] *
                    tent(m[0] * u + m[1] * v + m[2], pixel % kInput[3], kInput[3]) *
                    tent(m[3] * u + m[4] * v + m[5], pixel / kInput[3], kInput[2]);
        }
    }
    return y;
}

static void compare(cudnnHandle_t handle, cudnnDataType_t type, Layout layout) {
    Random random(1);
    const TransformerDescriptor transformer(type, kOutput);
    const Tensor x(type, kInput, layout, random), dy(type, kOutput, layout, random);
    const Tensor y(type, kOutput, layout), dx(type, kInput, layout);
    const Values unwritten(2 * y.count / kOutput[1], NAN);
    const Buffer theta(type, random.values(12)), dtheta(type, Values(12, NAN)), grid(type, unwritten),
        dgrid(type, unwritten);
    const Scalar one(type, 1), zero(type, 0);
    expectQuietWhenWarm(handle, [&] {
        CHECK(cudnnSpatialTfGridGeneratorForward(handle, transformer, theta.data, grid.data));
        CHECK(cudnnSpatialTfSamplerForward(handle, transformer, one, x.desc, x.data, grid.data, zero, y.desc,
                                           y.data));
        CHECK(cudnnSpatialTfSamplerBackward(handle, transformer, one, x.desc, x.data, zero, dx.desc, dx.data,
                                            one, dy.desc, dy.data, grid.data, zero, dgrid.data));
        CHECK(cudnnSpatialTfGridGeneratorBackward(handle, transformer, dgrid.data, dtheta.data));
    });

    Values image = x.read(), matrices = theta.read();
    const Values upstream = dy.read();
    const auto loss = [&] { return dot(transformed(image, matrices), upstream); };
    const std::string label = name(type) + " " + name(layout);
    const double tolerance = type == CUDNN_DATA_DOUBLE ? 1e-7 : 1e-5;
    expectClose(label + " y", y.read(), transformed(image, matrices), tolerance);
    expectClose(label + " dx", dx.read(), gradientOf(loss, image), tolerance);
    expectClose(label + " dtheta", dtheta.read(), gradientOf(loss, matrices), tolerance);
}

int main() {
    Handle handle;
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_DOUBLE}) {
        for (Layout layout : {Layout::NCHW, Layout::NHWC, Layout::Strided}) compare(handle, type, layout);
    }
}
