// The sampler's general kernels.
#include "../core/settings.h"
#include "../kernels/kernels.h"
#include "neighbours.h"
#include "spatial_transformer.h"

namespace hipify_dnn {
namespace {

// Where the channel-0 element of a pixel lies. Points count through images, rows and columns.
__device__ int64_t offsetOfPoint(const TensorView& view, int64_t point) {
    const int64_t row = point / view.dims[3];
    return row / view.dims[2] * view.strides[0] + row % view.dims[2] * view.strides[2] +
           point % view.dims[3] * view.strides[3];
}

// The pixels of x around one point of the grid.
template <class Real>
struct PointInImage : Neighbours<Real> {
    __device__ PointInImage(const TensorView& points, int64_t point, const TensorView& x)
        : Neighbours<Real>(at(points, 2 * point).load<Real>(), at(points, 2 * point + 1).load<Real>(),
                           int(x.dims[3]), int(x.dims[2])),
          image(point / (points.dims[1] * points.dims[2])) {}

    __device__ int64_t offset(const TensorView& view, int64_t channel, const Neighbour<Real>& pixel) const {
        return image * view.strides[0] + channel * view.strides[1] + pixel.row * view.strides[2] +
               pixel.column * view.strides[3];
    }

    __device__ Real value(const TensorView& view, int64_t channel, const Neighbour<Real>& pixel) const {
        return pixel.isInside ? at(view, offset(view, channel, pixel)).template load<Real>() : 0;
    }

    int64_t image;
};

template <class Real>
void sampleEachElement(Call& call, const Sampling& problem) {
    const int64_t points = problem.points.count() / 2;
    forEachIndex(call, problem.y.count(), [=] __device__(int64_t index) {
        const TensorView &x = problem.x, &y = problem.y;
        const int64_t channel = index / points, point = index % points;
        const PointInImage<Real> around(problem.points, point, x);
        Real sum = 0;
        around.forEach([&](const auto& pixel) { sum += pixel.weight * around.value(x, channel, pixel); });
        at(y, offsetOfPoint(y, point) + channel * y.strides[1]).blend(sum, problem.scaling);
    });
}

// Writes the grid's gradient. Adds the terms of dx to `sums`, if that has data, whose elements must be Real.
template <class Real>
void differentiateEachPoint(Call& call, const SamplingBackward& problem, const TensorView& sums) {
    forEachIndex(call, problem.points.count() / 2, [=] __device__(int64_t point) {
        const TensorView &x = problem.x, &dy = problem.dy;
        const PointInImage<Real> around(problem.points, point, x);
        Real alongX = 0, alongY = 0;
        for (int64_t channel = 0; channel < x.dims[1]; ++channel) {
            const Real gradient = at(dy, offsetOfPoint(dy, point) + channel * dy.strides[1]).load<Real>();
            around.forEach([&](const auto& pixel) {
                const Real value = around.value(x, channel, pixel);
                alongX += gradient * value * pixel.slopeX;
                alongY += gradient * value * pixel.slopeY;
                if (!pixel.isInside || !sums.data) return;
                atomicAdd(static_cast<Real*>(sums.data) + around.offset(sums, channel, pixel),
                          gradient * pixel.weight);
            });
        }
        at(problem.dPoints, 2 * point).blend(alongX, problem.pointsScaling);
        at(problem.dPoints, 2 * point + 1).blend(alongY, problem.pointsScaling);
    });
}

// A thread has a row of `sums` to itself, and looks for its terms among all the points of the image.
template <class Real>
void sumEachRow(Call& call, const SamplingBackward& problem, const TensorView& sums) {
    const int64_t channels = sums.dims[1], rows = sums.dims[2], pixels = problem.dy.count(2);
    forEachIndex(call, problem.dy.dims[0] * rows * channels, [=] __device__(int64_t index) {
        const TensorView& dy = problem.dy;
        const int64_t image = index / channels / rows, row = index / channels % rows,
                      channel = index % channels;
        for (int64_t point = image * pixels; point < (image + 1) * pixels; ++point) {
            const PointInImage<Real> around(problem.points, point, problem.x);
            around.forEach([&](const auto& pixel) {
                if (!pixel.isInside || pixel.row != row) return;
                const Real gradient =
                    at(dy, offsetOfPoint(dy, point) + channel * dy.strides[1]).template load<Real>();
                static_cast<Real*>(sums.data)[around.offset(sums, channel, pixel)] += gradient * pixel.weight;
            });
        }
    });
}

}  // namespace

void sampleByGeneral(Call& call, const Sampling& problem) {
    withReal(problem.x.type, [&](auto zero) { sampleEachElement<decltype(zero)>(call, problem); });
}

StagedOutput clearedSums(Call& call, const SamplingBackward& problem) {
    const TensorView& dx = problem.dx;
    const StagedOutput sums(call, dx, problem.scaling, dx.type == miopenDouble ? miopenDouble : miopenFloat,
                            dx.isDense() ? Layout::ChannelsFirst : Layout::ChannelsLast,
                            {problem.x, problem.dy});
    fill(call, sums.view, 0);
    return sums;
}

const char* whyNotAtomicSums(const SamplingBackward&) {
    return isDeterminismForced() ? "determinism is forced, so the sampler's gradient is summed in order"
                                 : nullptr;
}

void differentiateSamplingByAtomicSums(Call& call, const SamplingBackward& problem) {
    const StagedOutput sums = clearedSums(call, problem);
    withReal(problem.x.type,
             [&](auto zero) { differentiateEachPoint<decltype(zero)>(call, problem, sums.view); });
    sums.commit();
}

void differentiateSamplingInOrder(Call& call, const SamplingBackward& problem) {
    const StagedOutput sums = clearedSums(call, problem);
    withReal(problem.x.type, [&](auto zero) {
        sumEachRow<decltype(zero)>(call, problem, sums.view);
        differentiateEachPoint<decltype(zero)>(call, problem, {});
    });
    sums.commit();
}

}  // namespace hipify_dnn
