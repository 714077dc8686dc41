// Descriptors and operands that the spatial transformer refuses.
#include "transformer.h"

static void sample(const std::string& label, cudnnHandle_t handle, const Dims& input, const Dims& output) {
    Random random(14);
    const TransformerDescriptor transformer(CUDNN_DATA_FLOAT, output);
    const Tensor x(CUDNN_DATA_FLOAT, input, Layout::NCHW, random), y(CUDNN_DATA_FLOAT, output);
    const Buffer grid(CUDNN_DATA_FLOAT, random.values(2 * y.count));
    printStatus(label, cudnnSpatialTfSamplerForward(handle, transformer, x.scalar(1), x.desc, x.data,
                                                    grid.data, x.scalar(0), y.desc, y.data));
}

int main() {
    Handle handle;
    const Dims dims = {2, 2, 3, 3}, noRows = {2, 2, 0, 3};
    const TransformerDescriptor transformer(CUDNN_DATA_FLOAT, dims);
    printStatus("no grid", cudnnSpatialTfGridGeneratorForward(handle, transformer, nullptr, nullptr));
    printStatus("no rows", cudnnSetSpatialTransformerNdDescriptor(transformer, CUDNN_SAMPLER_BILINEAR,
                                                                  CUDNN_DATA_FLOAT, 4, noRows.data()));
    sample("other channels", handle, {2, 3, 3, 3}, dims);
    sample("another batch", handle, {3, 2, 3, 3}, dims);
}
