// The tuned LRN kernels. A thread keeps a run of channels and their neighbours in registers, so the window
// has a largest size: that of AlexNet and GoogLeNet.
#include "../kernels/channel_runs.h"
#include "lrn.h"

namespace hipify_dnn {
namespace {

constexpr int kLargestWindow = 5, kMargin = kLargestWindow / 2, kRunLength = 8;

template <class T>
using LrnRuns = SpreadRuns<T, kRunLength>;

// A run with this many more channels on each side. Those outside the tensor are 0.
template <int kMore, class T>
__device__ Floats<kRunLength + 2 * kMore> loadWidened(const LrnRuns<T>& tensor, const ChannelRun& run) {
    Floats<kRunLength + 2 * kMore> values;
#pragma unroll
    for (int i = 0; i < kRunLength + 2 * kMore; ++i) {
        const uint32_t channel = run.channel + i - kMore;
        const bool inside = channel < tensor.channels;
        const float value = float(*tensor.at(run.image, inside ? channel : run.channel, run.pixel));
        values[i] = inside ? value : 0;
    }
    return values;
}

// All but the margins.
template <int N>
__device__ Floats<N - 2 * kMargin> inner(const Floats<N>& values) {
    Floats<N - 2 * kMargin> kept;
#pragma unroll
    for (int i = 0; i < N - 2 * kMargin; ++i) kept[i] = values[i + kMargin];
    return kept;
}

// For all but the margins, the sum of the values around it.
template <int N>
__device__ Floats<N - 2 * kMargin> windowSums(const Floats<N>& values, int behind, int ahead) {
    Floats<N - 2 * kMargin> sums = inner(values);
#pragma unroll
    for (int distance = -kMargin; distance <= kMargin; ++distance) {
        if (distance == 0 || distance < -behind || distance > ahead) continue;
#pragma unroll
        for (int i = 0; i < N - 2 * kMargin; ++i) sums[i] += values[i + kMargin + distance];
    }
    return sums;
}

struct Response {
    explicit Response(const LrnWindow& window)
        : window(window),
          k(float(window.k)),
          weight(float(window.alpha / window.size)),
          beta(float(window.beta)) {}

    template <int N>
    __device__ Floats<N - 2 * kMargin> bases(const Floats<N>& x) const {
        const Floats<N> squares = mapped([](float value) { return value * value; }, x);
        return mapped([&](float sum) { return k + weight * sum; },
                      windowSums(squares, window.behind(), window.ahead()));
    }

    // pow takes several times as long, for cases that a positive base does not have.
    __device__ float divided(float value, float base) const { return value * __expf(-beta * __logf(base)); }

    LrnWindow window;
    float k, weight, beta;
};

template <class T>
void normalizeRuns(Call& call, const LrnForward& problem) {
    const RunNumbering<kRunLength> runs(problem.y);
    const LrnRuns<T> x(problem.x), y(problem.y);
    const Response response(problem.window);
    const Blend blend(problem.scaling);
    launchTunedOver(call, runs.count, [=] __device__(uint32_t index) {
        const ChannelRun run = runs[index];
        const auto values = loadWidened<kMargin>(x, run);
        const auto divided = [&](float value, float base) { return response.divided(value, base); };
        y.store(run, mapped(divided, inner(values), response.bases(values)), blend);
    });
}

template <class T>
void differentiateRuns(Call& call, const LrnBackward& problem) {
    const RunNumbering<kRunLength> runs(problem.dx);
    const LrnRuns<T> x(problem.x), dy(problem.dy), dx(problem.dx);
    const Response response(problem.window);
    const float rate = 2 * response.weight * response.beta;
    const Blend blend(problem.scaling);
    launchTunedOver(call, runs.count, [=] __device__(uint32_t index) {
        const ChannelRun run = runs[index];
        const auto values = loadWidened<2 * kMargin>(x, run);
        const auto bases = response.bases(values);
        const auto direct =
            mapped([&](float gradient, float base) { return response.divided(gradient, base); },
                   loadWidened<kMargin>(dy, run), bases);
        const auto terms =
            mapped([](float scaled, float value, float base) { return __fdividef(scaled * value, base); },
                   direct, inner(values), bases);
        const auto throughDivisors = windowSums(terms, response.window.ahead(), response.window.behind());
        const auto gradient = [&](float own, float value, float through) {
            return own - rate * value * through;
        };
        dx.store(run, mapped(gradient, inner(direct), inner(inner(values)), throughDivisors), blend);
    });
}

const char* whyNotLrnRuns(const LrnWindow& window, bool inPlace, TensorViews tensors) {
    if (window.size > kLargestWindow) return "the tuned LRN takes a window of up to 5 channels";
    if (window.alpha < 0) return "the tuned LRN takes no negative lrnAlpha";
    return inPlace ? "the tuned LRN does not work in place" : whyNotChannelRuns(tensors);
}

}  // namespace

const char* whyTunedCannotNormalize(const LrnForward& problem) {
    const auto& [window, x, y, scaling] = problem;
    return whyNotLrnRuns(window, y.overlaps(x), {&x, &y});
}

const char* whyTunedCannotDifferentiate(const LrnBackward& problem) {
    const auto& [window, x, dy, dx, scaling] = problem;
    return whyNotLrnRuns(window, dx.overlaps(x) || dx.overlaps(dy), {&x, &dy, &dx});
}

void normalizeByTuned(Call& call, const LrnForward& problem) {
    withTunedType(problem.x.type, [&](auto element) { normalizeRuns<decltype(element)>(call, problem); });
}

void differentiateByTuned(Call& call, const LrnBackward& problem) {
    withTunedType(problem.x.type, [&](auto element) { differentiateRuns<decltype(element)>(call, problem); });
}

}  // namespace hipify_dnn
