// The affine grid generator and the bilinear sampler. MIOpen has neither, so these are the bridge's kernels.
#include <algorithm>

#include "../kernels/kernels.h"
#include "../kernels/staging.h"

using namespace hipify_dnn;

// cuDNN's setter checks no length, and ignores the number of channels.
struct hipifyDnnSpatialTransformerStruct {
    miopenDataType_t type = miopenFloat;
    int rank = 0, images = 0, rows = 0, columns = 0;
};

namespace {

// Each image has a 2x3 matrix theta, and a grid with an x and a y for each output pixel.
struct Grid {
    TensorView points;  // Image, row, column, coordinate.

    __device__ int64_t pixels() const { return points.dims[1] * points.dims[2]; }
    int64_t count() const { return points.count() / 2; }

    // The vector that theta multiplies: the pixel's x and y, spread over [-1, 1], and a 1.
    template <class Real>
    __device__ Real source(int64_t pixel, int component) const {
        if (component == 2) return 1;
        const int64_t width = points.dims[2], length = component == 0 ? width : points.dims[1];
        const int64_t position = component == 0 ? pixel % width : pixel / width;
        return length == 1 ? -1 : Real(2 * position) / Real(length - 1) - 1;
    }
};

Grid gridOf(hipifyDnnSpatialTransformerDescriptor_t descriptor, const void* data, const char* name) {
    const auto& [type, rank, images, rows, columns] = *notNull(descriptor, "the transformer descriptor");
    requireSupported(rank == 4, "the transformer descriptor must be set for 2-D images");
    require(images > 0 && rows > 0 && columns > 0, "a length of the transformer descriptor is not positive");
    return {denseView(type, {images, rows, columns, 2}, notNull(data, name))};
}

Grid gridOf(const TensorView& output, const void* data, const char* name) {
    return {denseView(output.type, {output.dims[0], output.dims[2], output.dims[3], 2}, notNull(data, name))};
}

// Where the channel-0 element of a pixel lies. Points count through images, rows and columns.
__device__ int64_t offsetOfPoint(const TensorView& view, int64_t point) {
    const int64_t row = point / view.dims[3];
    return row / view.dims[2] * view.strides[0] + row % view.dims[2] * view.strides[2] +
           point % view.dims[3] * view.strides[3];
}

// The four pixels around a point of the grid. Those outside the image count as 0.
template <class Real>
class Neighbours {
  public:
    __device__ Neighbours(const Grid& grid, int64_t point, const TensorView& input)
        : image_(point / grid.pixels()),
          columns_(at(grid.points, 2 * point).load<Real>(), input.dims[3]),
          rows_(at(grid.points, 2 * point + 1).load<Real>(), input.dims[2]) {}

    struct Pixel {
        bool isInside;
        int64_t row, column;
        Real weight, slopeX, slopeY;  // The slopes are the weight's derivatives by the point's x and y.
    };

    template <class Visit>
    __device__ void forEach(Visit visit) const {
        for (int down = 0; down < 2; ++down) {
            for (int right = 0; right < 2; ++right) {
                visit(Pixel{rows_.isInside(down) && columns_.isInside(right), rows_.first + down,
                            columns_.first + right, rows_.weight(down) * columns_.weight(right),
                            rows_.weight(down) * columns_.slope(right),
                            rows_.slope(down) * columns_.weight(right)});
            }
        }
    }

    __device__ Real value(const TensorView& view, int64_t channel, const Pixel& pixel) const {
        return pixel.isInside ? at(view, offset(view, channel, pixel)).template load<Real>() : 0;
    }

    __device__ int64_t offset(const TensorView& view, int64_t channel, const Pixel& pixel) const {
        return image_ * view.strides[0] + channel * view.strides[1] + pixel.row * view.strides[2] +
               pixel.column * view.strides[3];
    }

  private:
    // -1 and 1 are the centres of the outermost pixels. As in cuDNN, a coordinate that is not finite gives
    // NaN weights.
    struct Axis {
        __device__ Axis(Real coordinate, int64_t length) : length(length) {
            const Real position = (coordinate + 1) * Real(length - 1) / 2;
            const bool near = position >= -1 && position < Real(length);
            first = near ? int64_t(floor(position)) : position != position ? 0 : -2;
            fraction = position - floor(position);
        }
        __device__ bool isInside(int side) const { return first + side >= 0 && first + side < length; }
        __device__ Real weight(int side) const { return side ? fraction : 1 - fraction; }
        __device__ Real slope(int side) const { return Real(side ? length - 1 : 1 - length) / 2; }

        int64_t length, first;
        Real fraction;
    };

    int64_t image_;
    Axis columns_, rows_;
};

// cuDNN samples the images that both tensors have, and each channel of the input.
TensorView sampledPart(const TensorView& input, const TensorView& output) {
    requireSupported(input.rank == 4 && output.rank == 4, "only 2-D images can be sampled");
    require(input.type == output.type, "input and output differ in data type");
    requireSupported(isFloating(input.type), "the data type is not a floating-point one");
    require(input.dims[1] <= output.dims[1], "the output has fewer channels than the input");
    return output.slice(0, 0, std::min(input.dims[0], output.dims[0])).slice(1, 0, input.dims[1]);
}

template <class Real>
void sample(Call& call, const TensorView& x, const Grid& grid, const TensorView& y, Scaling scaling) {
    const int64_t points = grid.count();
    forEachIndex(call, y.count(), [=] __device__(int64_t index) {
        const int64_t channel = index / points, point = index % points;
        const Neighbours<Real> around(grid, point, x);
        Real sum = 0;
        around.forEach([&](const auto& pixel) { sum += pixel.weight * around.value(x, channel, pixel); });
        at(y, offsetOfPoint(y, point) + channel * y.strides[1]).blend(sum, scaling);
    });
}

// Adds to dx, whose elements must be Real.
template <class Real>
void sampleBackward(Call& call, const TensorView& x, const Grid& grid, const TensorView& dy,
                    const TensorView& dx, const Grid& dgrid, Scaling gridScaling) {
    forEachIndex(call, grid.count(), [=] __device__(int64_t point) {
        const Neighbours<Real> around(grid, point, x);
        Real alongX = 0, alongY = 0;
        for (int64_t channel = 0; channel < x.dims[1]; ++channel) {
            const Real gradient = at(dy, offsetOfPoint(dy, point) + channel * dy.strides[1]).load<Real>();
            around.forEach([&](const auto& pixel) {
                const Real value = around.value(x, channel, pixel);
                alongX += gradient * value * pixel.slopeX;
                alongY += gradient * value * pixel.slopeY;
                if (!pixel.isInside) return;
                atomicAdd(static_cast<Real*>(dx.data) + around.offset(dx, channel, pixel),
                          gradient * pixel.weight);
            });
        }
        at(dgrid.points, 2 * point).blend(alongX, gridScaling);
        at(dgrid.points, 2 * point + 1).blend(alongY, gridScaling);
    });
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
        const Grid out = gridOf(stDesc, grid, "grid");
        const TensorView matrices = out.points.withData(notNull(theta, "theta"));
        withReal(matrices.type, [&](auto zero) {
            using Real = decltype(zero);
            forEachIndex(call, out.points.count(), [=] __device__(int64_t index) {
                const int64_t point = index / 2, row = point / out.pixels() * 2 + index % 2;
                Real sum = 0;
                for (int i = 0; i < 3; ++i)
                    sum += at(matrices, 3 * row + i).load<Real>() * out.source<Real>(point % out.pixels(), i);
                at(out.points, index).store(sum);
            });
        });
    });
}

miopenStatus_t hipifyDnnSpatialTfGridGeneratorBackward(miopenHandle_t handle,
                                                       hipifyDnnSpatialTransformerDescriptor_t stDesc,
                                                       const void* dgrid, void* dtheta) {
    return guarded(__func__, handle, [&](Call& call) {
        const Grid in = gridOf(stDesc, dgrid, "dgrid");
        const int64_t images = in.points.dims[0], pixels = in.count() / images;
        const TensorView matrices = denseView(in.points.type, {images, 2, 3}, notNull(dtheta, "dtheta"));
        withReal(matrices.type, [&](auto zero) {
            using Real = decltype(zero);
            forEachGroup(call, matrices.count(), pixels, [=] __device__(int64_t entry) {
                const int64_t first = entry / 6 * pixels * 2 + entry / 3 % 2;
                Real sum = 0;
                for (int64_t pixel = threadIdx.x; pixel < pixels; pixel += blockDim.x)
                    sum += at(in.points, first + 2 * pixel).load<Real>() * in.source<Real>(pixel, entry % 3);
                sum = blockSum(sum);
                if (threadIdx.x == 0) at(matrices, entry).store(sum);
            });
        });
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
        withReal(input.type, [&](auto zero) {
            sample<decltype(zero)>(call, input, gridOf(output, grid, "grid"), output,
                                   readScaling(input.type, alpha, beta));
        });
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
        require(gridOf(stDesc, grid, "grid").points.sameDims(gridOf(whole, grid, "grid").points),
                "dy does not have the transformer descriptor's images, rows and columns");
        require(dinput.sameDims(input) && dinput.type == input.type, "x and dx differ in shape or data type");
        const Grid points = gridOf(doutput, grid, "grid"), dpoints = gridOf(doutput, dgrid, "dgrid");
        const Scaling gridScaling = readScaling(input.type, alphaDgrid, betaDgrid);

        // Many points can touch one pixel, and atomic sums exist for float and double only.
        const StagedOutput sums(call, dinput, readScaling(input.type, alpha, beta),
                                input.type == miopenDouble ? miopenDouble : miopenFloat,
                                dinput.isDense() ? Layout::ChannelsFirst : Layout::ChannelsLast,
                                {input, doutput});
        fill(call, sums.view, 0);
        withReal(input.type, [&](auto zero) {
            sampleBackward<decltype(zero)>(call, input, points, doutput, sums.view, dpoints, gridScaling);
        });
        sums.commit();
    });
}
