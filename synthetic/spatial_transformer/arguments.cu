// Descriptors and tensors that do not agree, which cuDNN mostly takes, and calls that it refuses.
#include "transformer.h"

static const cudnnDataType_t kType = CUDNN_DATA_FLOAT;
static const Dims kInput = {2, 2, 3, 4}, kOutput = {2, 2, 2, 3};

static void sample(const std::string& label, cudnnHandle_t handle, const Dims& described, const Dims& input) {
    Random random(14);
    const TransformerDescriptor transformer(kType, described);
    const Tensor x(kType, input, Layout::NCHW, random), dy(kType, kOutput, Layout::NCHW, random);
    const Tensor y(kType, kOutput), dx(kType, input);
    const Buffer grid(kType, random.values(y.count)), dgrid(kType, Values(grid.count, NAN));
    const Scalar one(kType, 1), zero(kType, 0);
    CHECK(cudnnSpatialTfSamplerForward(handle, transformer, one, x.desc, x.data, grid.data, zero, y.desc,
                                       y.data));
    y.print(label + " y");
    printStatus(label + " backward",
                cudnnSpatialTfSamplerBackward(handle, transformer, one, x.desc, x.data, zero, dx.desc,
                                              dx.data, one, dy.desc, dy.data, grid.data, zero, dgrid.data));
    dx.print(label + " dx");
    dgrid.print(label + " dgrid");
}

int main() {
    Handle handle;
    sample("described without channels", handle, {2, 0, 2, 3}, kInput);
    sample("described as the input", handle, kInput, kInput);
    sample("fewer channels", handle, kOutput, {2, 1, 3, 4});
    sample("fewer images", handle, kOutput, {1, 2, 3, 4});
    sample("more images", handle, kOutput, {3, 2, 3, 4});

    const TransformerDescriptor transformer(kType, kOutput);
    printStatus("no grid", cudnnSpatialTfGridGeneratorForward(handle, transformer, nullptr, nullptr));
    printStatus("integers", cudnnSetSpatialTransformerNdDescriptor(transformer, CUDNN_SAMPLER_BILINEAR,
                                                                   CUDNN_DATA_INT32, 4, kOutput.data()));
}
