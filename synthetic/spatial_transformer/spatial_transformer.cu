// The grid generator and the bilinear sampler, forward and backward.
#include "transformer.h"

// A quarter of the coordinates lie outside the image.
static void sampleAtRandom(const std::string& label, cudnnHandle_t handle, const Sampling& s,
                           Random& random) {
    const Values points = random.values(s.gridCount(), -1.35, 1.35);
    printSampler(label, handle, s, points, random);
}

static void typesAndLayouts(cudnnHandle_t handle, Random& random) {
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE}) {
        Sampling s;
        s.type = type;
        printGridGenerator(name(type), handle, s, random);
        for (Layout layout : {Layout::NCHW, Layout::NHWC, Layout::Strided}) {
            s.inputLayout = s.outputLayout = layout;
            sampleAtRandom(name(type) + " " + name(layout), handle, s, random);
        }
        s.inputLayout = Layout::NHWC;
        s.outputLayout = Layout::NCHW;
        s.alpha = 1.5, s.beta = -0.5, s.gridAlpha = 0.25, s.gridBeta = 2;
        sampleAtRandom(name(type) + " blended", handle, s, random);
    }
}

// Corners, pixel centres, half a pixel outside, a whole pixel outside, and far away.
static void edges(cudnnHandle_t handle, Random& random) {
    Sampling s;
    s.input = {1, 2, 3, 5};
    s.output = {1, 2, 2, 5};
    const Values points = {-1, -1, 1, 1, 0, 0, 0.5, -1, 1.25, 0, 0, -1.5, -1.5, 0, 1.5, 2, 40, -40, 1e6, 0};
    printSampler("edges", handle, s, points, random);

    s.output = {1, 2, 1, 3};
    printSampler("not finite", handle, s, {NAN, 0.3, 0.2, INFINITY, 0.6, 0.9}, random);
    printGridGenerator("one row", handle, s, random);
    s.output = {1, 2, 3, 1};
    printGridGenerator("one column", handle, s, random);

    s.input = {1, 2, 1, 1};
    sampleAtRandom("one pixel", handle, s, random);
}

static void largeGrid(cudnnHandle_t handle, Random& random) {
    Sampling s;
    s.input = {3, 2, 9, 7};
    s.output = {3, 2, 19, 23};
    printGridGenerator("large", handle, s, random);
    sampleAtRandom("large", handle, s, random);
}

int main() {
    Handle handle;
    Random random(1);
    typesAndLayouts(handle, random);
    edges(handle, random);
    largeGrid(handle, random);
}
