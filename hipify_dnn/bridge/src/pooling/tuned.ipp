// The tuned pooling kernels. A thread takes a run of channels, and large windows are shared among threads.
#include "../kernels/channel_runs.h"
#include "windows.h"

namespace hipify_dnn {
namespace {

// The threads that share a window. They form a rectangle, which is moved over it.
struct WindowTeam {
    WindowTeam(Call& call, const Pooling& pooling, const TensorView& x, const TensorView& y,
               uint32_t windows) {
        constexpr int kFewestCellsOfThread = 4;
        const int last = pooling.rank - 1;
        const int64_t width = pooling.window[last], height = last > 0 ? pooling.window[last - 1] : 1;
        const int64_t room = int64_t{2} * blocksToFillDevice(call) * kBlockSize / windows;
        while (size < kBlockSize && 2 * size <= std::min(room, width * height / kFewestCellsOfThread))
            size *= 2;
        // In NCHW, neighbouring threads with windows of their own would read this far apart.
        const int64_t distance =
            y.dims[2 + last] == 1 ? width : std::min<int64_t>(width, pooling.stride[last]);
        if (x.strides[1] != 1 && distance >= 4) size = std::max(size, powerOfTwoFor(distance, kShuffleWidth));
        columns = Divisor(powerOfTwoFor(width, size));
    }

    template <class Visit>
    __device__ void forEachIn(Box box, Visit visit) const {
        const uint32_t member = threadIdx.x & (size - 1);
        box.begin[1] += member / columns;
        box.begin[2] += member % columns;
        box.forEach(visit, size / columns, columns.value());
    }

    int size = 1;
    Divisor columns;
};

template <class Runs>
struct WindowReader {
    static constexpr int N = Runs::kLength;
    using Maxima = Pack<Maximum<float>, N>;

    __device__ Floats<N> average(const ChannelRun& run) const {
        const Pixel out = windows.output.pixel(run.pixel);
        const auto add = [](const Floats<N>& first, const Floats<N>& second) {
            return mapped([](float a, float b) { return a + b; }, first, second);
        };
        Floats<N> sums = {};
        team.forEachIn(windows.inputsOf(out),
                       [&](const Pixel& in) { sums = add(sums, x.load(run, windows.input.numberOf(in))); });
        if (team.size > 1) sums = teamReduce(sums, team.size, add);
        const float share = 1 / windows.divisorOf<float>(out);
        return mapped([&](float sum) { return sum * share; }, sums);
    }

    __device__ Maxima maxima(const ChannelRun& run) const {
        Maxima best = repeated<N>(windows.noMaximum<float>());
        team.forEachIn(windows.inputsOf(windows.output.pixel(run.pixel)), [&](const Pixel& in) {
            const uint32_t place = windows.input.numberOf(in);
            const Floats<N> values = x.load(run, place);
#pragma unroll
            for (int i = 0; i < N; ++i) {
                if (windows.beats(values[i], best[i].value)) best[i] = {values[i], place};
            }
        });
        if (team.size == 1) return best;
        const auto better = [&](Maximum<float> a, Maximum<float> b) {
            const Maximum<float> first = a.place < b.place ? a : b, later = a.place < b.place ? b : a;
            return windows.beats(later.value, first.value) ? later : first;
        };
        return teamReduce(best, team.size,
                          [&](const Maxima& a, const Maxima& b) { return mapped(better, a, b); });
    }

    Runs x;
    Windows windows;
    WindowTeam team;
};

template <class Runs>
using Places = Pack<uint32_t, Runs::kLength>;

// The int8 indices of the maxima, if the call has them.
class RunIndices {
  public:
    explicit RunIndices(const TensorView& view) : planes_(view) {}

    __host__ __device__ explicit operator bool() const { return planes_.data; }

    // Past the last channel it repeats that, as a run does.
    __device__ int8_t& operator()(const ChannelRun& run, int member, uint32_t pixel) const {
        return *planes_.at(run.image, std::min(run.channel + member, planes_.channels - 1), pixel);
    }

  private:
    TypedPlanes<int8_t> planes_;
};

// Writes y or, if there is room for them, the places of the maxima in the order of y's runs.
template <class Runs>
void poolRuns(Call& call, const PoolingForward& problem, const Runs& x, Places<Runs>* places) {
    const RunNumbering<Runs::kLength> runs(problem.y);
    const WindowTeam team(call, problem.pooling, problem.x, problem.y, runs.count);
    const WindowReader<Runs> reader{x, Windows(problem.pooling, problem.x, problem.y), team};
    const Runs y(problem.y);
    const RunIndices indices(problem.indices);
    const Blend blend(problem.scaling);
    const bool isMax = problem.pooling.isMax();
    const Divisor teamSize(team.size);
    const uint32_t teams = kBlockSize / team.size;
    launchTuned(call, dividedUp(runs.count, teams), [=] __device__() {
        // Teams past the end repeat the last run, since the whole block must meet in a reduction.
        const uint32_t index = blockIdx.x * teams + threadIdx.x / teamSize;
        const ChannelRun run = runs[index < runs.count ? index : runs.count - 1];
        const bool writes = index < runs.count && threadIdx.x % teamSize == 0;
        Floats<Runs::kLength> values;
        if (isMax) {
            const auto maxima = reader.maxima(run);
            if (places && writes)
                places[index] = mapped([](Maximum<float> best) { return best.place; }, maxima);
            values = mapped([](Maximum<float> best) { return best.value; }, maxima);
            if (indices && writes) {
                const Pixel out = reader.windows.output.pixel(run.pixel);
#pragma unroll
                for (int i = 0; i < Runs::kLength; ++i)
                    indices(run, i, run.pixel) = int8_t(reader.windows.indexOfMaximum(maxima[i].place, out));
            }
        } else {
            values = reader.average(run);
        }
        if (!places && writes) y.store(run, values, blend);
    });
}

// Each run of dx gathers its own terms, so no atomics are needed and every call gives the same bits.
template <class Runs>
void unpoolRuns(Call& call, const PoolingBackward& problem, const Runs& x) {
    constexpr int N = Runs::kLength;
    const RunNumbering<N> inputs(problem.dx), outputs(problem.dy);
    Places<Runs>* places = nullptr;
    const RunIndices indices(problem.indices);
    if (problem.pooling.isMax() && !indices) {
        places = static_cast<Places<Runs>*>(call.scratch(outputs.count * sizeof(*places)));
        poolRuns(call, {problem.pooling, problem.x, problem.dy, {}}, x, places);
    }
    const Windows windows(problem.pooling, problem.dx, problem.dy);
    const Runs dy(problem.dy), dx(problem.dx);
    const Blend blend(problem.scaling);
    launchTunedOver(call, inputs.count, [=] __device__(uint32_t index) {
        const ChannelRun run = inputs[index];
        const Pixel in = windows.input.pixel(run.pixel);
        const Box readers = windows.outputsOf(in);
        Floats<N> sums = {};
        if (places) {
            const uint32_t first = outputs.first(run);
            const auto addIfChosen = [&](float sum, float gradient, uint32_t place) {
                return place == run.pixel ? sum + gradient : sum;
            };
            readers.forEach([&](const Pixel& out) {
                const uint32_t pixel = windows.output.numberOf(out);
                const Places<Runs> chosen = places[first + pixel * outputs.step()];
                sums = mapped(addIfChosen, sums, dy.load(run, pixel), chosen);
            });
        } else if (indices) {
            readers.forEach([&](const Pixel& out) {
                const uint32_t pixel = windows.output.numberOf(out);
                const int own = windows.indexOf(in, out);
                const Floats<N> gradients = dy.load(run, pixel);
#pragma unroll
                for (int i = 0; i < N; ++i) sums[i] += indices(run, i, pixel) == own ? gradients[i] : 0;
            });
        } else {
            readers.forEach([&](const Pixel& out) {
                const float share = 1 / windows.divisorOf<float>(out);
                sums = mapped([&](float sum, float gradient) { return sum + gradient * share; }, sums,
                              dy.load(run, windows.output.numberOf(out)));
            });
        }
        dx.store(run, sums, blend);
    });
}

const char* whyNotRuns(TensorViews tensors, const TensorView& indices) {
    for (const TensorView* tensor : tensors) {
        if (tensor->type != (*tensors.begin())->type) return "the tuned pooling converts no types";
    }
    if (indices.data &&
        (indices.type != miopenInt8 || !indices.isDenseInSomeOrder() || !Planes(indices).pixelStride))
        return "the tuned pooling takes only dense int8 indices";
    return whyNotChannelRuns(tensors);
}

}  // namespace

const char* whyTunedCannotPool(const PoolingForward& problem) {
    return whyNotRuns({&problem.x, &problem.y}, problem.indices);
}

const char* whyTunedCannotUnpool(const PoolingBackward& problem) {
    return whyNotRuns({&problem.x, &problem.dy, &problem.dx}, problem.indices);
}

void poolByTuned(Call& call, const PoolingForward& problem) {
    withChannelRuns({&problem.x, &problem.y}, [&](auto x) { poolRuns(call, problem, x, nullptr); });
}

void unpoolByTuned(Call& call, const PoolingBackward& problem) {
    withChannelRuns({&problem.x, &problem.dy, &problem.dx}, [&](auto x) { unpoolRuns(call, problem, x); });
}

}  // namespace hipify_dnn
