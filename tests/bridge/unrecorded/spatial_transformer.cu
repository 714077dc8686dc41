// What a spatial transformer costs once it is warm, and the call that would overrun its output on cuDNN.
#include "../../../synthetic/spatial_transformer/transformer.h"
#include "expect.h"

static const Dims kInput = {2, 2, 4, 5}, kOutput = {2, 2, 3, 4};

static void warmCalls(cudnnHandle_t handle, cudnnDataType_t type, Layout layout) {
    Random random(1);
    const TransformerDescriptor transformer(type, kOutput);
    const Tensor x(type, kInput, layout, random), dy(type, kOutput, layout, random);
    const Tensor y(type, kOutput, layout), dx(type, kInput, layout);
    const Buffer theta(type, random.values(12)), grid(type, Values(y.count)), dgrid(type, Values(y.count));
    const Scalar one(type, 1), zero(type, 0);
    expectQuietWhenWarm(handle, [&] {
        CHECK(cudnnSpatialTfGridGeneratorForward(handle, transformer, theta.data, grid.data));
        CHECK(cudnnSpatialTfSamplerForward(handle, transformer, one, x.desc, x.data, grid.data, zero, y.desc,
                                           y.data));
        CHECK(cudnnSpatialTfSamplerBackward(handle, transformer, one, x.desc, x.data, zero, dx.desc, dx.data,
                                            one, dy.desc, dy.data, grid.data, zero, dgrid.data));
        CHECK(cudnnSpatialTfGridGeneratorBackward(handle, transformer, dgrid.data, theta.data));
    });

    const Tensor wider(type, {2, 3, 4, 5});
    expect("an input with more channels than the output is refused",
           cudnnSpatialTfSamplerForward(handle, transformer, one, wider.desc, wider.data, grid.data, zero,
                                        y.desc, y.data) == CUDNN_STATUS_BAD_PARAM);
}

int main() {
    Handle handle;
    warmCalls(handle, CUDNN_DATA_FLOAT, Layout::NCHW);
    warmCalls(handle, CUDNN_DATA_HALF, Layout::Strided);
}
