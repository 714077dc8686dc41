// The three passes and the bias gradient in each floating-point type and layout, with and without blending.
#include "layer.h"

static void printBiasGradient(Layer& layer, const std::string& label, double alpha, double beta) {
    Tensor db(layer.dy.type, usualShape().bias());
    if (beta != 0) db.write(layer.random.values(db.count));
    CHECK(cudnnConvolutionBackwardBias(layer.handle, db.scalar(alpha), layer.dy.desc, layer.dy.data,
                                       db.scalar(beta), db.desc, db.data));
    db.print(label + " db");
}

static void printFormat(cudnnHandle_t handle, cudnnDataType_t type, Layouts layouts) {
    const std::string label =
        name(type) + " " + name(layouts.x) + "*" + name(layouts.w) + "=" + name(layouts.y);
    Layer layer(handle, type, usualShape(), layouts);
    for (Pass pass : kPasses) {
        if (!cudnnTakes(pass, type, usualShape(), layouts)) continue;
        layer.print(label, pass);
        layer.print(label + " blended", pass, -0.75, 1.5);
    }
    // cuDNN has no bias gradient in bfloat16.
    if (type == CUDNN_DATA_BFLOAT16) return;
    printBiasGradient(layer, label, 1, 0);
    printBiasGradient(layer, label + " blended", -0.75, 1.5);
}

static void printFormats(cudnnHandle_t handle, cudnnDataType_t type) {
    printFormat(handle, type, {});
    printFormat(handle, type, kChannelsLast);
    printFormat(handle, type, {Layout::Strided, Layout::NCHW, Layout::NCHW});
    printFormat(handle, type, {Layout::NCHW, Layout::NCHW, Layout::Strided});
}

int main() {
    Handle handle;
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_BFLOAT16, CUDNN_DATA_DOUBLE})
        printFormats(handle, type);
    printFormat(handle, CUDNN_DATA_FLOAT, {Layout::NHWC, Layout::NCHW, Layout::NHWC});
    printFormat(handle, CUDNN_DATA_FLOAT, {Layout::NHWC, Layout::NCHW, Layout::NCHW});
    printFormat(handle, CUDNN_DATA_FLOAT, {Layout::NCHW, Layout::NCHW, Layout::NHWC});

    Layer layer(handle, CUDNN_DATA_FLOAT, usualShape());
    layer.printPasses("scaled", 3, 0);
    layer.printPasses("accumulated", 1, 1);
    layer.printPasses("alpha 0", 0, 2);
    for (Tensor* input : {&layer.x, &layer.dy}) input->fill(NAN);
    layer.printPasses("alpha 0 times NaN", 0, 2);

    const Shape volume = {{2, 4, 4, 5, 6},  {4, 2, 2, 3, 2}, {0, 1, 1}, {1, 2, 1}, {2, 1, 1}, 2,
                          CUDNN_CONVOLUTION};
    Layer(handle, CUDNN_DATA_DOUBLE, volume).printPasses("double flipped volume", 0.1, 0.3);
}
