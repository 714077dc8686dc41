// The tuned batch-norm kernels. Training and backward take three launches: blocks sum over their parts of
// the tensor, a small launch merges their shares, and the blocks visit the tensor again.
#include "../core/routes.h"
#include "formulas.h"
#include "tiles.h"

namespace hipify_dnn {
namespace {

// Up to here the general kernel's one launch takes less time than three.
constexpr int64_t kMostElementsForOneLaunch = 1 << 14;

// Those without data are not part of the call.
using Tensors = std::initializer_list<const TensorView*>;

const char* whyNotTiles(const BatchNorm& problem, Tensors others) {
    const TensorView& x = problem.x;
    if (const char* reason = whyNotTuned(x)) return reason;
    if (problem.activation.kind == FusedActivation::Swish) return "the tuned batch norm does not fuse swish";
    const Layout layout = x.isDense() ? Layout::ChannelsFirst : Layout::ChannelsLast;
    bool alike = x.isDense(layout) && problem.scale.isDense(layout);
    for (const TensorView* other : others) alike = alike && (!other->data || other->isDense(layout));
    for (const TensorView* other : others) {
        if (other->data && other->type != x.type)
            return "the tuned batch norm takes only tensors of one type";
    }
    if (!alike) return "the tuned batch norm takes only dense tensors of one layout";
    return !problem.passed.data || problem.passed.isDense(layout)
               ? nullptr
               : "the tuned batch norm adds z only in NHWC";
}

// Calls body(Pack<T, N>{}): with 16 bytes if the lengths and addresses allow it, and else with one element.
template <class Body>
void withPack(const BatchNorm& problem, Tensors others, Body body) {
    const int64_t run = runLengthOf(problem), length = packLength(problem.x.type);
    bool wide = (run == 1 ? problem.scale.count() : run) % length == 0 && isAligned(problem.x.data) &&
                isAligned(problem.passed.data, length);
    for (const TensorView* other : others) wide = wide && isAligned(other->data);
    withTunedType(problem.x.type, [&](auto element) {
        using T = decltype(element);
        wide ? body(Pack<T>{}) : body(Pack<T, 1>{});
    });
}

template <class Item>
Item* scratchArray(Call& call, size_t count) {
    return static_cast<Item*>(call.scratch(count * sizeof(Item)));
}

// Without the tensor, any pack that can be read will do. A branch would make each load wait for the last.
template <int N, class T>
__device__ PackBits<T, N> loadIfGiven(const T* tensor, uint32_t offset, const void* readable) {
    return PackBits<T, N>::at(tensor ? tensor + offset : static_cast<const T*>(readable));
}

// How a group's elements become y.
struct Normalizer {
    float center, gain, shift;

    __device__ float operator()(float x) const { return (x - center) * gain + shift; }
};

// Writes the statistics that the problem asks for, and each group's normalizer if there is room for it.
void finishStatistics(Call& call, const Tiles& tiles, const BatchNormTraining& problem,
                      const Moments<float>* shares, Normalizer* normalizers) {
    const uint32_t runLength = tiles.runLength;
    mergeShares(call, tiles, shares, [=] __device__(uint32_t group, const Moments<float>& moments) {
        const float pivot = at(problem.x, group * runLength).load<float>();
        if (normalizers) {
            const float gain =
                entry<float>(problem.scale.data, group) * moments.inverseDeviation(problem.epsilon);
            // The shift makes up for the digits of the mean that one float cannot hold.
            const float center = pivot + moments.mean, rest = pivot - center + moments.mean;
            normalizers[group] = {center, gain, entry<float>(problem.bias, group) - rest * gain};
        }
        writeStatistics(problem, group, pivot, moments);
    });
}

template <class T, int N>
void findStatistics(Call& call, const Tiles& tiles, const BatchNormTraining& problem,
                    Normalizer* normalizers) {
    const auto shares = scratchArray<Moments<float>>(call, size_t{tiles.groups} * tiles.sharesOfGroup);
    const auto x = static_cast<const T*>(problem.x.data);
    launchTuned(call, tiles.blocks(), [=] __device__() {
        const TileWalk<N> walk(tiles, Order::Forwards);
        const auto pivots =
            walk.perElement([&](uint32_t group) { return float(x[group * tiles.runLength]); });
        Moments<float> moments[N] = {};
        float count = 0;
        walk.forEachPack([&](uint32_t offset) { return PackBits<T, N>::at(x + offset); },
                         [&](uint32_t, const PackBits<T, N>& pack) {
                             const Floats<N> values = pack.floats();
                             count += 1;
#pragma unroll
                             for (int i = 0; i < N; ++i) moments[i].add(values[i] - pivots[i], count);
                         });
        walk.leaveShares(moments, shares);
    });
    finishStatistics(call, tiles, problem, shares, normalizers);
}

// Without normalizers, the running statistics give them.
template <class T, int N>
void normalize(Call& call, const Tiles& tiles, const BatchNormForward& problem, const void* zData,
               const Normalizer* normalizers) {
    const auto x = static_cast<const T*>(problem.x.data), z = static_cast<const T*>(zData);
    const auto y = static_cast<T*>(problem.y.data);
    const auto passed = static_cast<uint8_t*>(problem.passed.data);
    const void *scale = problem.scale.data, *bias = problem.bias;
    const Statistics running = problem.running;
    const float epsilon = float(problem.epsilon);
    const bool relu = problem.activation.kind == FusedActivation::Relu;
    const Blend blend(problem.scaling);
    launchTuned(call, tiles.blocks(), [=] __device__() {
        const TileWalk<N> walk(tiles, Order::Backwards);
        const auto own = walk.perElement([&](uint32_t group) -> Normalizer {
            if (normalizers) return normalizers[group];
            const float gain =
                entry<float>(scale, group) / sqrtf(entry<float>(running.spread, group) + epsilon);
            return {entry<float>(running.mean, group), gain, entry<float>(bias, group)};
        });
        struct Inputs {
            PackBits<T, N> x, z;
        };
        const auto load = [&](uint32_t offset) {
            return Inputs{PackBits<T, N>::at(x + offset), loadIfGiven<N>(z, offset, x)};
        };
        walk.forEachPack(load, [&](uint32_t offset, const Inputs& in) {
            Floats<N> values =
                mapped([](float x, Normalizer normalizer) { return normalizer(x); }, in.x.floats(), own);
            if (z) {
                values = mapped([](float value, float z) { return value + z; }, values, in.z.floats());
                storePack(passed + offset,
                          mapped([](float value) { return uint8_t(passesRelu(value)); }, values));
            }
            if (relu) values = mapped([](float value) { return passesRelu(value) ? value : 0.f; }, values);
            blend.store(y + offset, values);
        });
    });
}

template <class T, int N>
void inferInPacks(Call& call, const BatchNormForward& problem, Pack<T, N>) {
    normalize<T, N>(call, Tiles(call, problem, N), problem, nullptr, nullptr);
}

template <class T, int N>
void trainInPacks(Call& call, const BatchNormTraining& problem, Pack<T, N>) {
    const Tiles tiles(call, problem, N);
    const auto normalizers = scratchArray<Normalizer>(call, tiles.groups);
    findStatistics<T, N>(call, tiles, problem, normalizers);
    normalize<T, N>(call, tiles, problem, problem.z.data, normalizers);
}

// What both passes of the backward call read.
template <class T, int N>
struct BackwardInputs {
    explicit BackwardInputs(const BatchNormBackward& problem)
        : x(static_cast<const T*>(problem.x.data)),
          dy(static_cast<const T*>(problem.dy.data)),
          passed(static_cast<const uint8_t*>(problem.passed.data)),
          scale(problem.scale.data),
          bias(problem.bias),
          saved(problem.saved) {}

    struct Packs {
        PackBits<T, N> x, dy;
        PackBits<uint8_t, N> passed;
    };

    __device__ Packs operator()(uint32_t offset) const {
        return {PackBits<T, N>::at(x + offset), PackBits<T, N>::at(dy + offset),
                loadIfGiven<N>(passed, offset, x)};
    }

    __device__ Normalizer normalizer(uint32_t group) const {
        const float gain = entry<float>(scale, group) * entry<float>(saved.spread, group);
        return {entry<float>(saved.mean, group), gain, bias ? entry<float>(bias, group) : 0};
    }

    // The gradient before the ReLU. Like cuDNN, it never reads y.
    template <class Normalizers>
    __device__ Floats<N> incoming(const Packs& packs, const Normalizers& normalizers) const {
        const Floats<N> gradients = packs.dy.floats();
        if (passed)
            return mapped([](float dy, uint8_t passed) { return passed ? dy : 0.f; }, gradients,
                          packs.passed.elements());
        if (!bias) return gradients;
        return mapped(
            [](float dy, float x, const Normalizer& forward) { return passesRelu(forward(x)) ? dy : 0.f; },
            gradients, packs.x.floats(), normalizers);
    }

    const T *x, *dy;
    const uint8_t* passed;
    const void *scale, *bias;
    Statistics saved;
};

// What each element's gradient loses because the element moves its group's mean and variance.
struct Correction {
    float meanGradient, slope;
};

struct BackwardGroup : Normalizer, Correction {};

// Writes the gradients of the scale and the bias, and returns each group's correction.
const Correction* finishGradientSums(Call& call, const Tiles& tiles, const BatchNormBackward& problem,
                                     const GradientSums<float>* shares) {
    const auto corrections = scratchArray<Correction>(call, tiles.groups);
    const float members = float(problem.x.count() / tiles.groups);
    mergeShares(call, tiles, shares, [=] __device__(uint32_t group, const GradientSums<float>& sums) {
        const float inverseDeviation = entry<float>(problem.saved.spread, group);
        const float dScale = sums.dyTimesX * inverseDeviation;
        corrections[group] = {sums.dy / members, dScale * inverseDeviation / members};
        writeParameterGradients(problem, group, dScale, sums.dy);
    });
    return corrections;
}

template <class T, int N>
const Correction* findCorrections(Call& call, const Tiles& tiles, const BatchNormBackward& problem) {
    const auto shares = scratchArray<GradientSums<float>>(call, size_t{tiles.groups} * tiles.sharesOfGroup);
    const BackwardInputs<T, N> inputs(problem);
    launchTuned(call, tiles.blocks(), [=] __device__() {
        const TileWalk<N> walk(tiles, Order::Forwards);
        const auto own = walk.perElement([&](uint32_t group) { return inputs.normalizer(group); });
        GradientSums<float> sums[N] = {};
        walk.forEachPack(inputs, [&](uint32_t, const typename BackwardInputs<T, N>::Packs& packs) {
            const Floats<N> gradients = inputs.incoming(packs, own), values = packs.x.floats();
#pragma unroll
            for (int i = 0; i < N; ++i) sums[i].add(gradients[i], values[i] - own[i].center);
        });
        walk.leaveShares(sums, shares);
    });
    return finishGradientSums(call, tiles, problem, shares);
}

template <class T, int N>
void writeGradients(Call& call, const Tiles& tiles, const BatchNormBackward& problem,
                    const Correction* corrections) {
    const BackwardInputs<T, N> inputs(problem);
    const auto dx = static_cast<T*>(problem.dx.data), dz = static_cast<T*>(problem.dz.data);
    const Blend blend(problem.dataScaling);
    launchTuned(call, tiles.blocks(), [=] __device__() {
        const TileWalk<N> walk(tiles, Order::Backwards);
        const auto own = walk.perElement(
            [&](uint32_t group) { return BackwardGroup{inputs.normalizer(group), corrections[group]}; });
        const auto corrected = [](float dy, float x, const BackwardGroup& group) {
            return group.gain * (dy - group.meanGradient - group.slope * (x - group.center));
        };
        walk.forEachPack(inputs, [&](uint32_t offset, const typename BackwardInputs<T, N>::Packs& packs) {
            const Floats<N> gradients = inputs.incoming(packs, own);
            if (dz) storeFloats(dz + offset, gradients);
            blend.store(dx + offset, mapped(corrected, gradients, packs.x.floats(), own));
        });
    });
}

template <class T, int N>
void differentiateInPacks(Call& call, BatchNormBackward problem, Pack<T, N>) {
    const Tiles tiles(call, problem, N);
    if (!problem.saved.mean) {
        slowPath("batch norm backward has no saved statistics, so it finds them again");
        problem.saved = {scratchArray<float>(call, tiles.groups), scratchArray<float>(call, tiles.groups)};
        BatchNormTraining forward = {};
        static_cast<BatchNorm&>(forward) = problem;
        forward.saved = problem.saved;
        findStatistics<T, N>(call, tiles, forward, nullptr);
    }
    writeGradients<T, N>(call, tiles, problem, findCorrections<T, N>(call, tiles, problem));
}

}  // namespace

const char* whyTunedCannotInfer(const BatchNormForward& problem) {
    return whyNotTiles(problem, {&problem.y});
}

const char* whyTunedCannotTrain(const BatchNormTraining& problem) {
    if (problem.x.count() <= kMostElementsForOneLaunch) return kOtherCase;
    return whyNotTiles(problem, {&problem.y, &problem.z});
}

const char* whyTunedCannotDifferentiate(const BatchNormBackward& problem) {
    if (problem.x.count() <= kMostElementsForOneLaunch) return kOtherCase;
    return whyNotTiles(problem, {&problem.dy, &problem.dx, &problem.dz});
}

void inferByTuned(Call& call, const BatchNormForward& problem) {
    withPack(problem, {&problem.y}, [&](auto pack) { inferInPacks(call, problem, pack); });
}

void trainByTuned(Call& call, const BatchNormTraining& problem) {
    withPack(problem, {&problem.y, &problem.z}, [&](auto pack) { trainInPacks(call, problem, pack); });
}

void differentiateByTuned(Call& call, const BatchNormBackward& problem) {
    withPack(problem, {&problem.dy, &problem.dx, &problem.dz},
             [&](auto pack) { differentiateInPacks(call, problem, pack); });
}

}  // namespace hipify_dnn
