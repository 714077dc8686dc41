// The bridge's batch-norm kernels. Training and backward both sum over each group, then visit it again.
#include <algorithm>
#include <type_traits>

#include "../kernels/planes.h"
#include "../kernels/sigmoid.h"
#include "batch_norm.h"

namespace hipify_dnn {
namespace {

constexpr int kMostThreads = 1024;
constexpr int64_t kEnoughBlocks = 256;
constexpr int64_t kFewestVisitsWorthSplitting = 16;

// Welford's running moments of x - pivot. The pivot is a value near the mean, so no digits cancel.
template <class Real>
struct Sums {
    Real pivot, count, mean, squares;
    Real dy, dyTimesX;

    __device__ void add(Real x) {
        const Real step = x - pivot - mean;
        count += 1;
        mean += step / count;
        squares += step * (x - pivot - mean);
    }

    __device__ void merge(const Sums& other) {
        if (other.count == 0) return;
        const Real step = other.mean - mean, share = other.count / (count + other.count);
        squares += other.squares + step * step * count * share;
        mean += step * share;
        count += other.count;
        dy += other.dy;
        dyTimesX += other.dyTimesX;
    }

    __device__ Real inverseDeviation(double epsilon) const {
        return 1 / sqrt(squares / count + Real(epsilon));
    }
};

struct Place {
    uint32_t image, channel, pixel;
};

// Access with the type known at compile time, which keeps branches out of the loops.
template <miopenDataType_t kType>
struct Typed {
    using Real = std::conditional_t<kType == miopenDouble, double, float>;

    __device__ static Element element(const Planes& tensor, Place place) {
        return {tensor.view.data, tensor(place.image, place.channel, place.pixel).offset, kType};
    }

    __device__ static Real load(const Planes& tensor, Place place) {
        return element(tensor, place).template load<Real>();
    }

    __device__ static Real& entry(const void* array, int64_t slot) {
        return static_cast<Real*>(const_cast<void*>(array))[slot];
    }
};

using Flags = Typed<miopenInt8>;

// Whatever its NaN option, cuDNN's fused ReLU lets NaN and its gradient pass.
template <class Real>
__device__ bool passesRelu(Real value) {
    return !(value <= 0);
}

template <class Real>
__device__ Real activated(FusedActivation activation, Real value) {
    if (activation.kind == FusedActivation::Swish) return swish(value, activation.swishBeta);
    return activation.kind == FusedActivation::None || passesRelu(value) ? value : 0;
}

template <miopenDataType_t kType>
struct TrainingPass : Typed<kType> {
    using Data = Typed<kType>;
    using Real = typename Data::Real;

    explicit TrainingPass(const BatchNormTraining& problem)
        : problem(problem), x(problem.x), z(problem.z), y(problem.y), passed(problem.passed) {}

    __device__ Real pivot(int64_t, Place first) const { return Data::load(x, first); }

    __device__ void add(Sums<Real>& sums, int64_t, Place place) const { sums.add(Data::load(x, place)); }

    __device__ void writeGroup(const Sums<Real>& sums, int64_t slot) const {
        const Real mean = sums.pivot + sums.mean, factor = Real(problem.averageFactor);
        if (problem.saved.mean) {
            Data::entry(problem.saved.mean, slot) = mean;
            Data::entry(problem.saved.spread, slot) = sums.inverseDeviation(problem.epsilon);
        }
        const auto average = [=](void* running, Real value) {
            if (running)
                Data::entry(running, slot) = (1 - factor) * Data::entry(running, slot) + factor * value;
        };
        average(problem.running.mean, mean);
        average(problem.running.spread, sums.squares / (sums.count - 1));
    }

    __device__ auto elementWriter(const Sums<Real>& sums, int64_t slot) const {
        const Real gain = Data::entry(problem.scale.data, slot) * sums.inverseDeviation(problem.epsilon);
        const Real bias = Data::entry(problem.bias, slot);
        return [=](Place place) {
            Real value = (Data::load(x, place) - sums.pivot - sums.mean) * gain + bias;
            if (z.view.data) {
                value += Data::load(z, place);
                Flags::element(passed, place).store(Real(passesRelu(value)));
            }
            Data::element(y, place).blend(activated(problem.activation, value), problem.scaling);
        };
    }

    BatchNormTraining problem;
    Planes x, z, y, passed;
};

template <miopenDataType_t kType>
struct BackwardPass : Typed<kType> {
    using Data = Typed<kType>;
    using Real = typename Data::Real;

    explicit BackwardPass(const BatchNormBackward& problem)
        : problem(problem),
          x(problem.x),
          passed(problem.passed),
          dy(problem.dy),
          dz(problem.dz),
          dx(problem.dx) {}

    __device__ Real pivot(int64_t slot, Place first) const {
        return problem.saved.mean ? Data::entry(problem.saved.mean, slot) : Data::load(x, first);
    }

    // The gradient before the ReLU. Like cuDNN, it never reads y.
    __device__ Real incoming(int64_t slot, Place place) const {
        const Real gradient = Data::load(dy, place);
        if (problem.activation.kind == FusedActivation::None) return gradient;
        if (passed.view.data) return Flags::load(passed, place) != 0 ? gradient : 0;
        const Real gain = Data::entry(problem.scale.data, slot) * Data::entry(problem.saved.spread, slot);
        const Real value = (Data::load(x, place) - Data::entry(problem.saved.mean, slot)) * gain +
                           Data::entry(problem.bias, slot);
        return passesRelu(value) ? gradient : 0;
    }

    __device__ void add(Sums<Real>& sums, int64_t slot, Place place) const {
        const Real value = Data::load(x, place), gradient = incoming(slot, place);
        sums.add(value);
        sums.dy += gradient;
        sums.dyTimesX += gradient * (value - sums.pivot);
    }

    struct Gradients {
        Real meanPastPivot, inverseDeviation, dScale;
    };

    __device__ Gradients gradientsOf(const Sums<Real>& sums, int64_t slot) const {
        const bool saved = problem.saved.mean;
        const Real mean = saved ? 0 : sums.mean;
        const Real inverse =
            saved ? Data::entry(problem.saved.spread, slot) : sums.inverseDeviation(problem.epsilon);
        return {mean, inverse, (sums.dyTimesX - mean * sums.dy) * inverse};
    }

    __device__ void writeGroup(const Sums<Real>& sums, int64_t slot) const {
        Element{problem.dScale, slot, problem.scale.type}.blend(gradientsOf(sums, slot).dScale,
                                                                problem.parameterScaling);
        Element{problem.dBias, slot, problem.scale.type}.blend(sums.dy, problem.parameterScaling);
    }

    __device__ auto elementWriter(const Sums<Real>& sums, int64_t slot) const {
        const Gradients whole = gradientsOf(sums, slot);
        const Real gain = Data::entry(problem.scale.data, slot) * whole.inverseDeviation;
        const Real meanGradient = sums.dy / sums.count,
                   slope = whole.dScale * whole.inverseDeviation / sums.count;
        return [=](Place place) {
            const Real gradient = incoming(slot, place),
                       centered = Data::load(x, place) - sums.pivot - whole.meanPastPivot;
            if (dz.view.data) Data::element(dz, place).store(gradient);
            Data::element(dx, place).blend(gain * (gradient - meanGradient - slope * centered),
                                           problem.dataScaling);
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

template <template <miopenDataType_t> class Pass, class Problem>
void runPass(Call& call, const Problem& problem) {
    switch (problem.x.type) {
        case miopenHalf:
            return visitGroups(call, Pass<miopenHalf>(problem));
        case miopenBFloat16:
            return visitGroups(call, Pass<miopenBFloat16>(problem));
        case miopenDouble:
            return visitGroups(call, Pass<miopenDouble>(problem));
        default:
            return visitGroups(call, Pass<miopenFloat>(problem));
    }
}

}  // namespace

void inferByKernel(Call& call, const BatchNormForward& problem) {
    const double epsilon = problem.epsilon;
    const Scaling scaling = problem.scaling;
    const TensorView& scale = problem.scale;
    withReal(problem.x.type, [&](auto zero) {
        using Real = decltype(zero);
        const auto body = [=] __device__(Element y, Element x, Element gain, Element bias, Element mean,
                                         Element variance) {
            const Real normalized =
                (x.load<Real>() - mean.load<Real>()) / sqrt(variance.load<Real>() + Real(epsilon));
            y.blend(normalized * gain.load<Real>() + bias.load<Real>(), scaling);
        };
        forEachElement(call, body, problem.y, problem.x, scale, scale.withData(problem.bias),
                       scale.withData(problem.running.mean), scale.withData(problem.running.spread));
    });
}

void trainByKernel(Call& call, const BatchNormTraining& problem) { runPass<TrainingPass>(call, problem); }

void differentiateByKernel(Call& call, const BatchNormBackward& problem) {
    runPass<BackwardPass>(call, problem);
}

}  // namespace hipify_dnn
