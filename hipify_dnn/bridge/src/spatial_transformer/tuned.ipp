// The sampler's tuned kernels.
#include "../core/routes.h"
#include "../core/settings.h"
#include "../kernels/channel_runs.h"
#include "neighbours.h"
#include "spatial_transformer.h"

namespace hipify_dnn {
namespace {

// A thread samples a run of channels at one point.
template <class Runs>
void sampleRuns(Call& call, const Sampling& problem, const Runs& x) {
    constexpr int N = Runs::kLength;
    const RunNumbering<N> runs(problem.y);
    const Runs y(problem.y);
    const auto points = static_cast<decltype(x.data)>(problem.points.data);
    const uint32_t pixels = uint32_t(problem.y.count(2));
    const int height = int(problem.x.dims[2]), width = int(problem.x.dims[3]);
    const Blend blend(problem.scaling);
    launchTunedOver(call, runs.count, [=] __device__(uint32_t index) {
        const ChannelRun run = runs[index];
        const auto point = points + 2 * (run.image * pixels + run.pixel);
        Floats<N> sums = {};
        Neighbours<float>(float(point[0]), float(point[1]), width, height)
            .forEach([&](const Neighbour<float>& pixel) {
                const Floats<N> values = x.load(run, pixel.numberOrFirst(width));
                const auto add = [&](float sum, float value) {
                    return sum + pixel.weight * (pixel.isInside ? value : 0);
                };
                sums = mapped(add, sums, values);
            });
        y.store(run, sums, blend);
    });
}

// A thread takes one point, whose gradient is a sum over all channels.
template <class T>
void differentiatePoints(Call& call, const SamplingBackward& problem, const TensorView& sumsView) {
    const TypedPlanes<T> x(problem.x), dy(problem.dy);
    const TypedPlanes<float> sums(sumsView);
    const auto points = static_cast<const T*>(problem.points.data);
    const auto dPoints = static_cast<T*>(problem.dPoints.data);
    const Divisor pixels(problem.dy.count(2));
    const int height = int(problem.x.dims[2]), width = int(problem.x.dims[3]);
    const Blend blend(problem.pointsScaling);
    launchTunedOver(call, uint32_t(problem.points.count() / 2), [=] __device__(uint32_t point) {
        const uint32_t image = point / pixels;
        const Neighbours<float> around(float(points[2 * point]), float(points[2 * point + 1]), width, height);
        float alongX = 0, alongY = 0;
#pragma unroll 1
        for (uint32_t channel = 0; channel < x.channels; ++channel) {
            const float gradient = float(*dy.at(image, channel, point % pixels));
            around.forEach([&](const Neighbour<float>& pixel) {
                const float value = float(*x.at(image, channel, pixel.numberOrFirst(width)));
                alongX += gradient * (pixel.isInside ? value : 0) * pixel.slopeX;
                alongY += gradient * (pixel.isInside ? value : 0) * pixel.slopeY;
            });
            around.forEach([&](const Neighbour<float>& pixel) {
                if (pixel.isInside)
                    atomicAdd(sums.at(image, channel, pixel.numberOrFirst(width)), gradient * pixel.weight);
            });
        }
        blend.store(dPoints + 2 * point, Floats<1>{alongX});
        blend.store(dPoints + 2 * point + 1, Floats<1>{alongY});
    });
}

}  // namespace

const char* whyTunedCannotSample(const Sampling& problem) {
    return whyNotChannelRuns({&problem.x, &problem.y});
}

void sampleByTuned(Call& call, const Sampling& problem) {
    withChannelRuns({&problem.x, &problem.y}, [&](auto x) { sampleRuns(call, problem, x); });
}

const char* whyTunedCannotDifferentiateSampling(const SamplingBackward& problem) {
    return isDeterminismForced() ? kOtherCase : whyNotChannelRuns({&problem.x, &problem.dy, &problem.dx});
}

void differentiateSamplingByTuned(Call& call, const SamplingBackward& problem) {
    const StagedOutput sums = clearedSums(call, problem);
    withTunedType(problem.x.type,
                  [&](auto element) { differentiatePoints<decltype(element)>(call, problem, sums.view); });
    sums.commit();
}

}  // namespace hipify_dnn
