// The general LRN kernels, with a thread for each element.
#include "../kernels/planes.h"
#include "../kernels/staging.h"
#include "lrn.h"

namespace hipify_dnn {
namespace {

// k + alpha * the mean of the squares around a channel.
template <class Real>
__device__ Real divisorBase(const LrnWindow& window, const Planes& x, int64_t image, int64_t channel,
                            int64_t pixel) {
    const Reach reach(channel, window.behind(), window.ahead(), x.view.dims[1]);
    Real squares = 0;
    for (int64_t other = reach.begin; other < reach.end; ++other) {
        const Real value = x(image, other, pixel).load<Real>();
        squares += value * value;
    }
    return Real(window.k) + Real(window.alpha) / window.size * squares;
}

// One launch that blends result(image, channel, pixel) into each element. Neighbours are read, so a call
// in place goes through scratch.
template <class Result>
void writeEach(Call& call, const TensorView& output, Scaling scaling, bool inPlace, Result result) {
    const Planes target(inPlace ? call.scratchLike(output, output.type) : output);
    const Scaling direct = inPlace ? Scaling{} : scaling;
    const int64_t channels = output.dims[1], pixels = output.count(2);
    const bool channelsLast = target.view.strides[1] == 1;
    forEachIndex(call, output.count(), [=] __device__(int64_t index) {
        const int64_t image = index / (channels * pixels), within = index % (channels * pixels);
        const int64_t channel = channelsLast ? within % channels : within / pixels;
        const int64_t pixel = channelsLast ? within / channels : within % pixels;
        target(image, channel, pixel).blend(result(image, channel, pixel), direct);
    });
    if (inPlace) blend(call, target.view, output, scaling);
}

template <class Real>
void normalizeEachElement(Call& call, const LrnForward& problem) {
    const LrnWindow window = problem.window;
    const Planes x(problem.x);
    const auto result = [=] __device__(int64_t image, int64_t channel, int64_t pixel) {
        const Real base = divisorBase<Real>(window, x, image, channel, pixel);
        return x(image, channel, pixel).load<Real>() * Real(pow(base, Real(-window.beta)));
    };
    writeEach(call, problem.y, problem.scaling, problem.y.overlaps(problem.x), result);
}

template <class Real>
void differentiateEachElement(Call& call, const LrnBackward& problem) {
    const LrnWindow window = problem.window;
    const Planes x(problem.x), dy(problem.dy);
    const auto result = [=] __device__(int64_t image, int64_t channel, int64_t pixel) {
        const Reach readers(channel, window.ahead(), window.behind(), x.view.dims[1]);
        Real direct = 0, throughDivisors = 0;
        for (int64_t other = readers.begin; other < readers.end; ++other) {
            const Real base = divisorBase<Real>(window, x, image, other, pixel);
            const Real scaled = dy(image, other, pixel).load<Real>() * Real(pow(base, Real(-window.beta)));
            throughDivisors += scaled * x(image, other, pixel).load<Real>() / base;
            if (other == channel) direct = scaled;
        }
        const Real rate = 2 * Real(window.alpha) * Real(window.beta) / window.size;
        return direct - rate * x(image, channel, pixel).load<Real>() * throughDivisors;
    };
    const bool inPlace = problem.dx.overlaps(problem.dy) || problem.dx.overlaps(problem.x);
    writeEach(call, problem.dx, problem.scaling, inPlace, result);
}

}  // namespace

void normalizeByGeneral(Call& call, const LrnForward& problem) {
    withReal(problem.x.type, [&](auto zero) { normalizeEachElement<decltype(zero)>(call, problem); });
}

void differentiateByGeneral(Call& call, const LrnBackward& problem) {
    withReal(problem.x.type, [&](auto zero) { differentiateEachElement<decltype(zero)>(call, problem); });
}

}  // namespace hipify_dnn
