// The sampler's tuned kernel. A thread samples a run of channels at one point.
#include "../kernels/channel_runs.h"
#include "neighbours.h"
#include "spatial_transformer.h"

namespace hipify_dnn {
namespace {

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
                // Any pixel will do for one outside, which keeps branches from between the loads.
                const Floats<N> values = x.load(run, pixel.isInside ? pixel.row * width + pixel.column : 0);
                const auto add = [&](float sum, float value) {
                    return sum + pixel.weight * (pixel.isInside ? value : 0);
                };
                sums = mapped(add, sums, values);
            });
        y.store(run, sums, blend);
    });
}

}  // namespace

const char* whyTunedCannotSample(const Sampling& problem) {
    return whyNotChannelRuns({&problem.x, &problem.y});
}

void sampleByTuned(Call& call, const Sampling& problem) {
    withChannelRuns({&problem.x, &problem.y}, [&](auto x) { sampleRuns(call, problem, x); });
}

}  // namespace hipify_dnn
