// A spatial transformer that prints each of its four steps.
#pragma once

#include "../common/tensors.h"

struct TransformerDescriptor {
    TransformerDescriptor(cudnnDataType_t type, const Dims& output) {
        CHECK(cudnnCreateSpatialTransformerDescriptor(&desc));
        CHECK(cudnnSetSpatialTransformerNdDescriptor(desc, CUDNN_SAMPLER_BILINEAR, type, int(output.size()),
                                                     output.data()));
    }
    TransformerDescriptor(const TransformerDescriptor&) = delete;
    ~TransformerDescriptor() { CHECK(cudnnDestroySpatialTransformerDescriptor(desc)); }
    operator cudnnSpatialTransformerDescriptor_t() const { return desc; }

    cudnnSpatialTransformerDescriptor_t desc;
};

struct Sampling {
    cudnnDataType_t type = CUDNN_DATA_FLOAT;
    Dims input = {2, 3, 4, 5}, output = {2, 3, 3, 4};
    Layout inputLayout = Layout::NCHW, outputLayout = Layout::NCHW;
    double alpha = 1, beta = 0, gridAlpha = 1, gridBeta = 0;

    size_t gridCount() const { return size_t(output[0]) * output[2] * output[3] * 2; }
};

inline void printGridGenerator(const std::string& label, cudnnHandle_t handle, const Sampling& s,
                               Random& random) {
    const TransformerDescriptor transformer(s.type, s.output);
    Buffer theta(s.type, random.values(s.output[0] * 6)), grid(s.type, Values(s.gridCount(), NAN));
    CHECK(cudnnSpatialTfGridGeneratorForward(handle, transformer, theta.data, grid.data));
    grid.print(label + " grid");

    Buffer dgrid(s.type, random.values(grid.count)), dtheta(s.type, Values(theta.count, NAN));
    CHECK(cudnnSpatialTfGridGeneratorBackward(handle, transformer, dgrid.data, dtheta.data));
    dtheta.print(label + " dtheta");
}

// Where a beta is 0, the result starts as NaN.
inline void printSampler(const std::string& label, cudnnHandle_t handle, const Sampling& s,
                         const Values& points, Random& random) {
    const TransformerDescriptor transformer(s.type, s.output);
    const Scalar alpha(s.type, s.alpha), beta(s.type, s.beta);
    const Buffer grid(s.type, points);
    Tensor x(s.type, s.input, s.inputLayout, random), y(s.type, s.output, s.outputLayout);
    if (s.beta != 0) y.write(random.values(y.count));
    CHECK(cudnnSpatialTfSamplerForward(handle, transformer, alpha, x.desc, x.data, grid.data, beta, y.desc,
                                       y.data));
    y.print(label + " y");

    Tensor dy(s.type, s.output, s.outputLayout, random), dx(s.type, s.input, s.inputLayout);
    if (s.beta != 0) dx.write(random.values(dx.count));
    Buffer dgrid(s.type, s.gridBeta != 0 ? random.values(grid.count) : Values(grid.count, NAN));
    CHECK(cudnnSpatialTfSamplerBackward(handle, transformer, alpha, x.desc, x.data, beta, dx.desc, dx.data,
                                        Scalar(s.type, s.gridAlpha), dy.desc, dy.data, grid.data,
                                        Scalar(s.type, s.gridBeta), dgrid.data));
    dx.print(label + " dx");
    dgrid.print(label + " dgrid");
}
