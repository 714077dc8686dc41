// The general pooling kernels, with a thread for each element.
#include "../kernels/kernels.h"
#include "windows.h"

namespace hipify_dnn {
namespace {

struct Point {
    int64_t n, c;
    Pixel pixel;

    __device__ Point movedTo(const Pixel& other) const { return {n, c, other}; }
};

// A tensor with leading spatial axes of length 1 added, so that it has three.
class Volume {
  public:
    explicit Volume(const TensorView& view) : view_(view), channelsLast_(view.strides[1] == 1) {
        while (view_.rank < 2 + kAxes) view_ = view_.withUnitAxis(2);
    }

    // Counts in memory order, so that neighbouring threads touch neighbouring elements.
    __device__ Point point(int64_t index) const {
        const auto take = [&](int64_t length) {
            const int64_t position = index % length;
            index /= length;
            return position;
        };
        Point point;
        if (channelsLast_) point.c = take(view_.dims[1]);
        for (int axis = kAxes - 1; axis >= 0; --axis) point.pixel.at[axis] = int(take(view_.dims[2 + axis]));
        if (!channelsLast_) point.c = take(view_.dims[1]);
        point.n = index;
        return point;
    }

    __device__ Element operator[](const Point& point) const {
        int64_t offset = point.n * view_.strides[0] + point.c * view_.strides[1];
        for (int axis = 0; axis < kAxes; ++axis) offset += point.pixel.at[axis] * view_.strides[2 + axis];
        return at(view_, offset);
    }

    __device__ int64_t denseIndex(const Point& point) const {
        int64_t index = point.n * view_.dims[1] + point.c;
        for (int axis = 0; axis < kAxes; ++axis) index = index * view_.dims[2 + axis] + point.pixel.at[axis];
        return index;
    }

  private:
    TensorView view_;
    bool channelsLast_;
};

template <class Real>
__device__ Real averageOf(const Windows& windows, const Volume& x, const Point& out) {
    Real sum = 0;
    windows.inputsOf(out.pixel).forEach([&](const Pixel& in) { sum += x[out.movedTo(in)].load<Real>(); });
    return sum / windows.divisorOf<Real>(out.pixel);
}

template <class Real>
__device__ Maximum<Real> maximumOf(const Windows& windows, const Volume& x, const Point& out) {
    Maximum<Real> best = windows.noMaximum<Real>();
    windows.inputsOf(out.pixel).forEach([&](const Pixel& in) {
        const Real value = x[out.movedTo(in)].load<Real>();
        if (windows.beats(value, best.value)) best = {value, windows.input.numberOf(in)};
    });
    return best;
}

template <class Real>
void poolEachElement(Call& call, const PoolingForward& problem) {
    const Windows windows(problem.pooling, problem.x, problem.y);
    const bool isMax = problem.pooling.isMax(), indexed = problem.indices.data;
    const Volume x(problem.x), y(problem.y), indices(indexed ? problem.indices : problem.y);
    const Scaling scaling = problem.scaling;
    forEachIndex(call, problem.y.count(), [=] __device__(int64_t index) {
        const Point out = y.point(index);
        if (!isMax) return y[out].blend(averageOf<Real>(windows, x, out), scaling);
        const Maximum<Real> maximum = maximumOf<Real>(windows, x, out);
        y[out].blend(maximum.value, scaling);
        if (indexed) indices[out].store(Real(windows.indexOfMaximum(maximum.place, out.pixel)));
    });
}

// The place of each window's maximum, in dense NCHW order.
template <class Real>
const uint32_t* findMaxima(Call& call, const Windows& windows, const PoolingBackward& problem) {
    requireSupported(problem.x.count(2) < kNoMaximum, "a plane of x has 2^32 elements or more");
    const Volume x(problem.x), dy(problem.dy);
    const auto maxima = static_cast<uint32_t*>(call.scratch(problem.dy.count() * sizeof(uint32_t)));
    forEachIndex(call, problem.dy.count(), [=] __device__(int64_t index) {
        const Point out = dy.point(index);
        maxima[dy.denseIndex(out)] = maximumOf<Real>(windows, x, out).place;
    });
    return maxima;
}

// Each element of dx gathers its own terms, so no atomics are needed and every run gives the same bits.
template <class Real>
void unpoolEachElement(Call& call, const PoolingBackward& problem) {
    const Windows windows(problem.pooling, problem.dx, problem.dy);
    const bool isMax = problem.pooling.isMax(), indexed = problem.indices.data;
    const uint32_t* maxima = isMax && !indexed ? findMaxima<Real>(call, windows, problem) : nullptr;
    const Volume dy(problem.dy), dx(problem.dx), indices(indexed ? problem.indices : problem.dy);
    const Scaling scaling = problem.scaling;
    forEachIndex(call, problem.dx.count(), [=] __device__(int64_t index) {
        const Point in = dx.point(index);
        Real sum = 0;
        windows.outputsOf(in.pixel).forEach([&](const Pixel& pixel) {
            const Point out = in.movedTo(pixel);
            if (!isMax) {
                sum += dy[out].load<Real>() / windows.divisorOf<Real>(pixel);
            } else if (indexed ? indices[out].load<Real>() == Real(windows.indexOf(in.pixel, pixel))
                               : maxima[dy.denseIndex(out)] == windows.input.numberOf(in.pixel)) {
                sum += dy[out].load<Real>();
            }
        });
        dx[in].blend(sum, scaling);
    });
}

}  // namespace

void poolByGeneral(Call& call, const PoolingForward& problem) {
    withReal(problem.y.type, [&](auto zero) { poolEachElement<decltype(zero)>(call, problem); });
}

void unpoolByGeneral(Call& call, const PoolingBackward& problem) {
    withReal(problem.dx.type, [&](auto zero) { unpoolEachElement<decltype(zero)>(call, problem); });
}

}  // namespace hipify_dnn
