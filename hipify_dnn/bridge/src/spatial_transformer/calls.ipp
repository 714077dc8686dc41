// The spatial transformer's calls: each checks its arguments as cuDNN does, and states the problem.
#include <algorithm>

#include "spatial_transformer.h"

using namespace hipify_dnn;

// cuDNN's setter checks no length, and ignores the number of channels.
struct hipifyDnnSpatialTransformerStruct {
    miopenDataType_t type = miopenFloat;
    int rank = 0, images = 0, rows = 0, columns = 0;
};

namespace {

TensorView gridOf(hipifyDnnSpatialTransformerDescriptor_t descriptor, const void* data, const char* name) {
    const auto& [type, rank, images, rows, columns] = *notNull(descriptor, "the transformer descriptor");
    requireSupported(rank == 4, "the transformer descriptor must be set for 2-D images");
    require(images > 0 && rows > 0 && columns > 0, "a length of the transformer descriptor is not positive");
    return denseView(type, {images, rows, columns, 2}, notNull(data, name));
}

TensorView gridOf(const TensorView& output, const void* data, const char* name) {
    return denseView(output.type, {output.dims[0], output.dims[2], output.dims[3], 2}, notNull(data, name));
}

AffineGrid withTheta(const TensorView& points, const void* theta, const char* name) {
    return {denseView(points.type, {points.dims[0], 2, 3}, notNull(theta, name)), points};
}

// cuDNN samples the images that both tensors have, and each channel of the input.
TensorView sampledPart(const TensorView& input, const TensorView& output) {
    requireSupported(input.rank == 4 && output.rank == 4, "only 2-D images can be sampled");
    require(input.type == output.type, "input and output differ in data type");
    requireSupported(isFloating(input.type), "the data type is not a floating-point one");
    require(input.dims[1] <= output.dims[1], "the output has fewer channels than the input");
    return output.slice(0, 0, std::min(input.dims[0], output.dims[0])).slice(1, 0, input.dims[1]);
}

}  // namespace

miopenStatus_t hipifyDnnCreateSpatialTransformerDescriptor(hipifyDnnSpatialTransformerDescriptor_t* stDesc) {
    return createDescriptor(__func__, stDesc);
}

miopenStatus_t hipifyDnnDestroySpatialTransformerDescriptor(hipifyDnnSpatialTransformerDescriptor_t stDesc) {
    return destroyDescriptor(__func__, stDesc);
}

miopenStatus_t hipifyDnnSetSpatialTransformerNdDescriptor(hipifyDnnSpatialTransformerDescriptor_t stDesc,
                                                          hipifyDnnSamplerType_t samplerType,
                                                          hipifyDnnDataType_t dataType, int nbDims,
                                                          const int* dimA) {
    return guarded(__func__, [&] {
        requireMember(samplerType, HIPIFY_DNN_SAMPLER_BILINEAR, "the sampler type");
        const miopenDataType_t type = toMiopen(dataType);
        require(isFloating(type), "the data type is not a floating-point one");
        const auto length = [&](int axis) { return axis < nbDims ? notNull(dimA, "dimA")[axis] : 0; };
        *notNull(stDesc, "the transformer descriptor") = {type, nbDims, length(0), length(2), length(3)};
    });
}

miopenStatus_t hipifyDnnSpatialTfGridGeneratorForward(miopenHandle_t handle,
                                                      hipifyDnnSpatialTransformerDescriptor_t stDesc,
                                                      const void* theta, void* grid) {
    return guarded(__func__, handle, [&](Call& call) {
        generateGrid(call, withTheta(gridOf(stDesc, grid, "grid"), theta, "theta"));
    });
}

miopenStatus_t hipifyDnnSpatialTfGridGeneratorBackward(miopenHandle_t handle,
                                                       hipifyDnnSpatialTransformerDescriptor_t stDesc,
                                                       const void* dgrid, void* dtheta) {
    return guarded(__func__, handle, [&](Call& call) {
        differentiateGrid(call, withTheta(gridOf(stDesc, dgrid, "dgrid"), dtheta, "dtheta"));
    });
}

miopenStatus_t hipifyDnnSpatialTfSamplerForward(miopenHandle_t handle,
                                                hipifyDnnSpatialTransformerDescriptor_t stDesc,
                                                const void* alpha, miopenTensorDescriptor_t xDesc,
                                                const void* x, const void* grid, const void* beta,
                                                miopenTensorDescriptor_t yDesc, void* y) {
    return guarded(__func__, handle, [&](Call& call) {
        notNull(stDesc, "the transformer descriptor");
        const TensorView input = viewOf(xDesc, x, "x"), output = sampledPart(input, viewOf(yDesc, y, "y"));
        sample(call, {input, gridOf(output, grid, "grid"), output, readScaling(input.type, alpha, beta)});
    });
}

miopenStatus_t hipifyDnnSpatialTfSamplerBackward(
    miopenHandle_t handle, hipifyDnnSpatialTransformerDescriptor_t stDesc, const void* alpha,
    miopenTensorDescriptor_t xDesc, const void* x, const void* beta, miopenTensorDescriptor_t dxDesc,
    void* dx, const void* alphaDgrid, miopenTensorDescriptor_t dyDesc, const void* dy, const void* grid,
    const void* betaDgrid, void* dgrid) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView input = viewOf(xDesc, x, "x"), dinput = viewOf(dxDesc, dx, "dx");
        const TensorView whole = viewOf(dyDesc, dy, "dy"), doutput = sampledPart(input, whole);
        require(gridOf(stDesc, grid, "grid").sameDims(gridOf(whole, grid, "grid")),
                "dy does not have the transformer descriptor's images, rows and columns");
        require(dinput.sameDims(input) && dinput.type == input.type, "x and dx differ in shape or data type");
        differentiateSampling(
            call, {input, gridOf(doutput, grid, "grid"), doutput, dinput, gridOf(doutput, dgrid, "dgrid"),
                   readScaling(input.type, alpha, beta), readScaling(input.type, alphaDgrid, betaDgrid)});
    });
}
