// The affine grid generator and the bilinear sampler. MIOpen has neither, so these are the bridge's kernels.
#include "kernels.h"
#include "staging.h"

using namespace hipify_dnn;

struct hipifyDnnSpatialTransformerStruct {
    TensorView output;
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
        return Real(2 * position) / Real(length - 1) - 1;
    }
};

Grid gridOf(const TensorView& output, const void* data, const char* name) {
    requireSupported(output.rank == 4, "only 2-D images can be transformed");
    return {denseView(output.type, {output.dims[0], output.dims[2], output.dims[3], 2}, notNull(data, name))};
}

const TensorView& outputOf(hipifyDnnSpatialTransformerDescriptor_t descriptor) {
    require(notNull(descriptor, "the transformer descriptor")->output.rank != 0,
            "the transformer descriptor was never set");
    return descriptor->output;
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

    // Calls visit(row, column, weight, d weight / dx, d weight / dy) for each pixel inside.
    template <class Visit>
    __device__ void forEach(Visit visit) const {
        for (int down = 0; down < 2; ++down) {
            for (int right = 0; right < 2; ++right) {
                if (!rows_.isInside(down) || !columns_.isInside(right)) continue;
                visit(rows_.first + down, columns_.first + right, rows_.weight(down) * columns_.weight(right),
                      rows_.weight(down) * columns_.slope(right), rows_.slope(down) * columns_.weight(right));
            }
        }
    }

    __device__ int64_t offset(const TensorView& view, int64_t channel, int64_t row, int64_t column) const {
        return image_ * view.strides[0] + channel * view.strides[1] + row * view.strides[2] +
               column * view.strides[3];
    }

  private:
    // -1 and 1 are the centres of the outermost pixels.
    struct Axis {
        __device__ Axis(Real coordinate, int64_t length) : length(length) {
            const Real position = (coordinate + 1) * Real(length - 1) / 2;
            const bool near = position >= -1 && position < Real(length);
            first = near ? int64_t(floor(position)) : -2;
            fraction = position - Real(first);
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

void checkSampling(const TensorView& described, const TensorView& input, const TensorView& output) {
    requireSupported(input.rank == 4 && output.rank == 4, "only 2-D images can be sampled");
    require(output.sameDims(described), "the output's shape is not the transformer descriptor's");
    require(input.dims[0] == output.dims[0] && input.dims[1] == output.dims[1],
            "input and output differ in their number of images or channels");
    require(input.type == described.type && output.type == described.type, "the data types differ");
}

template <class Real>
void sample(Call& call, const TensorView& x, const Grid& grid, const TensorView& y, Scaling scaling) {
    const int64_t points = grid.count();
    forEachIndex(call, y.count(), [=] __device__(int64_t index) {
        const int64_t channel = index / points, point = index % points;
        const Neighbours<Real> around(grid, point, x);
        Real sum = 0;
        around.forEach([&](int64_t row, int64_t column, Real weight, Real, Real) {
            sum += weight * at(x, around.offset(x, channel, row, column)).template load<Real>();
        });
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
            around.forEach([&](int64_t row, int64_t column, Real weight, Real slopeX, Real slopeY) {
                const Real value = at(x, around.offset(x, channel, row, column)).template load<Real>();
                alongX += gradient * value * slopeX;
                alongY += gradient * value * slopeY;
                atomicAdd(static_cast<Real*>(dx.data) + around.offset(dx, channel, row, column),
                          gradient * weight);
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
        const TensorView output = checkedShape(dataType, nbDims, dimA);
        requireSupported(isFloating(output.type), "the data type is not a floating-point one");
        notNull(stDesc, "the transformer descriptor")->output = output;
    });
}

miopenStatus_t hipifyDnnSpatialTfGridGeneratorForward(miopenHandle_t handle,
                                                      hipifyDnnSpatialTransformerDescriptor_t stDesc,
                                                      const void* theta, void* grid) {
    return guarded(__func__, handle, [&](Call& call) {
        const Grid out = gridOf(outputOf(stDesc), grid, "grid");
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
        const Grid in = gridOf(outputOf(stDesc), dgrid, "dgrid");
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
        const TensorView input = viewOf(xDesc, x, "x"), output = viewOf(yDesc, y, "y");
        checkSampling(outputOf(stDesc), input, output);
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
        const TensorView doutput = viewOf(dyDesc, dy, "dy");
        checkSampling(outputOf(stDesc), input, doutput);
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
