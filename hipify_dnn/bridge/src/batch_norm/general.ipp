// The general batch-norm kernels. Training and backward both sum over each group, then visit it again.
#include <algorithm>

#include "../kernels/planes.h"
#include "../kernels/sigmoid.h"
#include "formulas.h"

namespace hipify_dnn {
namespace {

constexpr int kMostThreads = 1024;
constexpr int64_t kEnoughBlocks = 256;
constexpr int64_t kFewestVisitsWorthSplitting = 16;

// x counts from the pivot in both.
template <class Real>
struct Sums {
    Real pivot;
    Moments<Real> moments;
    GradientSums<Real> gradients;

    __device__ void merge(const Sums& other) {
        moments.merge(other.moments);
        gradients.merge(other.gradients);
    }
};

struct Place {
    uint32_t image, channel, pixel;

    __device__ Element in(const Planes& tensor) const { return tensor(image, channel, pixel); }
};

template <class Real>
__device__ Real activated(FusedActivation activation, Real value) {
    if (activation.kind == FusedActivation::Swish) return swish(value, activation.swishBeta);
    return activation.kind == FusedActivation::None || passesRelu(value) ? value : 0;
}

template <class RealType>
struct TrainingPass {
    using Real = RealType;

    explicit TrainingPass(const BatchNormTraining& problem)
        : problem(problem), x(problem.x), z(problem.z), y(problem.y), passed(problem.passed) {}

    __device__ Real pivot(int64_t, Place first) const { return first.in(x).load<Real>(); }

    __device__ void add(Sums<Real>& sums, int64_t, Place place) const {
        sums.moments.add(place.in(x).load<Real>() - sums.pivot, sums.moments.count + 1);
    }

    __device__ void writeGroup(const Sums<Real>& sums, int64_t slot) const {
        writeStatistics(problem, slot, sums.pivot, sums.moments);
    }

    __device__ auto elementWriter(const Sums<Real>& sums, int64_t slot) const {
        const Real gain =
            entry<Real>(problem.scale.data, slot) * sums.moments.inverseDeviation(problem.epsilon);
        const Real bias = entry<Real>(problem.bias, slot);
        return [=](Place place) {
            Real value = (place.in(x).load<Real>() - sums.pivot - sums.moments.mean) * gain + bias;
            if (z.view.data) {
                value += place.in(z).load<Real>();
                place.in(passed).store(Real(passesRelu(value)));
            }
            place.in(y).blend(activated(problem.activation, value), problem.scaling);
        };
    }

    BatchNormTraining problem;
    Planes x, z, y, passed;
};

template <class RealType>
struct BackwardPass {
    using Real = RealType;

    explicit BackwardPass(const BatchNormBackward& problem)
        : problem(problem),
          x(problem.x),
          passed(problem.passed),
          dy(problem.dy),
          dz(problem.dz),
          dx(problem.dx) {}

    __device__ Real pivot(int64_t slot, Place first) const {
        return problem.saved.mean ? entry<Real>(problem.saved.mean, slot) : first.in(x).load<Real>();
    }

    // The gradient before the ReLU. Like cuDNN, it never reads y.
    __device__ Real incoming(int64_t slot, Place place, Real pastPivot) const {
        const Real gradient = place.in(dy).load<Real>();
        if (problem.activation.kind == FusedActivation::None) return gradient;
        if (passed.view.data) return place.in(passed).load<Real>() != 0 ? gradient : 0;
        const Real gain = entry<Real>(problem.scale.data, slot) * entry<Real>(problem.saved.spread, slot);
        return passesRelu(pastPivot * gain + entry<Real>(problem.bias, slot)) ? gradient : 0;
    }

    __device__ void add(Sums<Real>& sums, int64_t slot, Place place) const {
        const Real pastPivot = place.in(x).load<Real>() - sums.pivot;
        sums.moments.add(pastPivot, sums.moments.count + 1);
        sums.gradients.add(incoming(slot, place, pastPivot), pastPivot);
    }

    struct Gradients {
        Real meanPastPivot, inverseDeviation, dScale;
    };

    __device__ Gradients gradientsOf(const Sums<Real>& sums, int64_t slot) const {
        const bool saved = problem.saved.mean;
        const Real mean = saved ? 0 : sums.moments.mean;
        const Real inverse =
            saved ? entry<Real>(problem.saved.spread, slot) : sums.moments.inverseDeviation(problem.epsilon);
        return {mean, inverse, (sums.gradients.dyTimesX - mean * sums.gradients.dy) * inverse};
    }

    __device__ void writeGroup(const Sums<Real>& sums, int64_t slot) const {
        writeParameterGradients(problem, slot, gradientsOf(sums, slot).dScale, sums.gradients.dy);
    }

    __device__ auto elementWriter(const Sums<Real>& sums, int64_t slot) const {
        const Gradients whole = gradientsOf(sums, slot);
        const Real gain = entry<Real>(problem.scale.data, slot) * whole.inverseDeviation;
        const Real meanGradient = sums.gradients.dy / sums.moments.count,
                   slope = whole.dScale * whole.inverseDeviation / sums.moments.count;
        return [=](Place place) {
            const Real pastPivot = place.in(x).load<Real>() - sums.pivot;
            const Real gradient = incoming(slot, place, pastPivot),
                       centered = pastPivot - whole.meanPastPivot;
            if (dz.view.data) place.in(dz).store(gradient);
            place.in(dx).blend(gain * (gradient - meanGradient - slope * centered), problem.dataScaling);
        };
    }

    BatchNormBackward problem;
    Planes x, passed, dy, dz, dx;
};

// A block takes `lanes` neighbouring groups, so that its threads read neighbouring memory in any layout.
// Where that leaves too few blocks, each group is shared among `splits` of them.
struct Tiling {
    explicit Tiling(const BatchNorm& problem)
        : perActivation(problem.perActivation),
          pixels(uint32_t(problem.x.count(2))),
          groups(uint32_t(problem.scale.count())),
          members(uint32_t(problem.x.count() / groups)) {
        const bool interleaved = perActivation || problem.x.strides[1] == 1;
        while (interleaved && lanes < 32 && lanes < groups) lanes *= 2;
        while (threads < kMostThreads && threads / lanes * 4 < members) threads *= 2;
        tiles = (groups + lanes - 1) / lanes;
        const int64_t visits = members / (threads / lanes);
        if (lanes > 1)
            splits =
                std::max<int64_t>(1, std::min(kEnoughBlocks / tiles, visits / kFewestVisitsWorthSplitting));
    }

    __device__ Place place(uint32_t group, uint32_t member) const {
        if (perActivation) return {member, group / pixels, group % pixels};
        return {member / pixels, group, member % pixels};
    }

    bool perActivation;
    uint32_t pixels, groups, members;
    uint32_t lanes = 1, threads = 64, tiles = 1, splits = 1;
};

template <class Real>
__device__ Sums<Real> mergeWithinLane(Sums<Real> sums, uint32_t lanes) {
    __shared__ Sums<Real> partial[kMostThreads];
    partial[threadIdx.x] = sums;
    __syncthreads();
    for (uint32_t half = blockDim.x / 2; half >= lanes; half /= 2) {
        if (threadIdx.x < half) partial[threadIdx.x].merge(partial[threadIdx.x + half]);
        __syncthreads();
    }
    sums = partial[threadIdx.x % lanes];
    __syncthreads();
    return sums;
}

// Split groups take two launches, with each block's sums in `shares` between them.
template <class Pass>
struct TileVisit {
    using Real = typename Pass::Real;

    __device__ void operator()(int64_t block) const {
        const uint32_t split = uint32_t(block) / tiling.tiles, rows = blockDim.x / tiling.lanes;
        const uint32_t group = uint32_t(block) % tiling.tiles * tiling.lanes + threadIdx.x % tiling.lanes;
        const uint32_t row = threadIdx.x / tiling.lanes, first = split * rows + row,
                       step = tiling.splits * rows;
        const bool active = group < tiling.groups;
        const int64_t slot = offsetOf(pass.problem.scale, group);
        Sums<Real> sums = {};
        if (active && summing) {
            sums.pivot = pass.pivot(slot, tiling.place(group, 0));
            for (uint32_t i = first; i < tiling.members; i += step)
                pass.add(sums, slot, tiling.place(group, i));
        } else if (active) {
            sums.pivot = shares[group].pivot;
            for (uint32_t i = row; i < tiling.splits; i += rows)
                sums.merge(shares[i * tiling.groups + group]);
        }
        sums = mergeWithinLane(sums, tiling.lanes);
        if (!active) return;
        if (summing && shares) {
            if (row == 0) shares[split * tiling.groups + group] = sums;
            return;
        }
        if (first == 0) pass.writeGroup(sums, slot);
        const auto write = pass.elementWriter(sums, slot);
        for (uint32_t i = first; i < tiling.members; i += step) write(tiling.place(group, i));
    }

    Pass pass;
    Tiling tiling;
    Sums<Real>* shares = nullptr;
    bool summing = true;
};

template <class Pass>
void visitGroups(Call& call, const Pass& pass) {
    TileVisit<Pass> visit{pass, Tiling(pass.problem)};
    const Tiling& tiling = visit.tiling;
    const auto launch = [&] { forEachBlock(call, tiling.tiles * tiling.splits, tiling.threads, visit); };
    if (tiling.splits > 1) {
        const size_t bytes = sizeof(*visit.shares) * tiling.groups * tiling.splits;
        visit.shares = static_cast<decltype(visit.shares)>(call.scratch(bytes));
        launch();
        visit.summing = false;
    }
    launch();
}

template <class Real>
void inferEachElement(Call& call, const BatchNormForward& problem) {
    const Real epsilon = Real(problem.epsilon);
    const Scaling scaling = problem.scaling;
    const auto body = [=] __device__(Element y, Element x, Element gain, Element bias, Element mean,
                                     Element variance) {
        const Real normalized = (x.load<Real>() - mean.load<Real>()) / sqrt(variance.load<Real>() + epsilon);
        y.blend(normalized * gain.load<Real>() + bias.load<Real>(), scaling);
    };
    const TensorView& scale = problem.scale;
    forEachElement(call, body, problem.y, problem.x, scale, scale.withData(problem.bias),
                   scale.withData(problem.running.mean), scale.withData(problem.running.spread));
}

}  // namespace

void inferByGeneral(Call& call, const BatchNormForward& problem) {
    withReal(problem.x.type, [&](auto zero) { inferEachElement<decltype(zero)>(call, problem); });
}

void trainByGeneral(Call& call, const BatchNormTraining& problem) {
    withReal(problem.x.type, [&](auto zero) { visitGroups(call, TrainingPass<decltype(zero)>(problem)); });
}

void differentiateByGeneral(Call& call, const BatchNormBackward& problem) {
    withReal(problem.x.type, [&](auto zero) { visitGroups(call, BackwardPass<decltype(zero)>(problem)); });
}

}  // namespace hipify_dnn
