// Sums, norms, minima and maxima of float, half and bfloat16. Few long reductions would leave most of a GPU
// idle, so each is cut into parts that a second launch joins.
#include <algorithm>
#include <optional>

#include "../kernels/kernels.h"
#include "../kernels/partial_packs.h"
#include "accumulators.h"
#include "operation.h"

namespace hipify_dnn {
namespace {

constexpr int kLoadsAtOnce = 4;
// Below this many packs for each thread, a second launch costs more than it gains.
constexpr int kLeastPacksInPart = 16;
constexpr int kMostIdleBlocks = 1024;

struct Axis {
    int length = 1, stride = 0;
};

// The input's axes. Its contiguous one is `row` if that is reduced, and otherwise `inner`.
struct ReducedShape {
    Axis outer, inner;  // These are kept.
    Axis reduced;
    int row = 1;

    int results() const { return outer.length * inner.length; }
};

struct Plan {
    ReducedShape shape;
    ReductionResults results;
};

// Nothing if the tensors have more axes than that, or no contiguous one.
std::optional<Plan> planOf(const Reduction& reduction) {
    TensorView views[] = {reduction.from, reduction.to};
    simplifyTogether(views, 2);
    const auto& [from, to] = views;
    const int last = from.rank - 1;
    if (from.strides[last] != 1) return {};
    ReducedShape shape;
    ReductionResults results{to.data, to.type, Divisor(), 0, 0, reduction.scaling};
    for (int axis = last; axis >= 0; --axis) {
        const Axis next{int(from.dims[axis]), int(from.strides[axis])};
        const bool isKept = to.strides[axis] != 0;
        if (!isKept && axis == last) {
            shape.row = next.length;
        } else if (!isKept && shape.reduced.length == 1) {
            shape.reduced = next;
        } else if (isKept && shape.inner.length == 1) {
            shape.inner = next;
            results.inner = Divisor(next.length);
            results.innerStride = uint32_t(to.strides[axis]);
        } else if (isKept && shape.outer.length == 1) {
            shape.outer = next;
            results.outerStride = uint32_t(to.strides[axis]);
        } else {
            return {};
        }
    }
    if (reduction.op == HIPIFY_DNN_REDUCE_TENSOR_AVG)
        results.divisor = float(shape.reduced.length * shape.row);
    if (reduction.op == HIPIFY_DNN_REDUCE_TENSOR_MIN) results.divisor = -1;
    results.takesRoot = reduction.op == HIPIFY_DNN_REDUCE_TENSOR_NORM2;
    return Plan{shape, results};
}

// With several loads under way in each thread, half of the device's threads use all of its bandwidth.
int blocksWanted(Call& call) { return blocksToFillDevice(call) / 2; }

int partsFor(Call& call, int blocks, int packsForEachThread) {
    return std::max(1, std::min(blocksWanted(call) / blocks, packsForEachThread / kLeastPacksInPart));
}

// Calls enter(values) for the packs numbered member, member + team and so on, in this block's part of
// `packs`.
template <class T, class Locate, class Enter>
__device__ void forPacksOfPart(const T* data, uint32_t packs, int member, int team, float filler,
                               Locate locate, Enter enter) {
    const uint32_t turn = kLoadsAtOnce * team;
    for (uint32_t first = blockIdx.y * turn + member; first < packs; first += gridDim.y * turn) {
        PackBits<T> loaded[kLoadsAtOnce];
#pragma unroll
        for (int i = 0; i < kLoadsAtOnce; ++i) {
            if (first + i * team < packs)
                loaded[i] = loadSpan<kPackLength<T>>(data, locate(first + i * team), filler);
        }
#pragma unroll
        for (int i = 0; i < kLoadsAtOnce; ++i) {
            if (first + i * team < packs) enter(loaded[i].floats());
        }
    }
}

// A team of threads for each result, which is reduced from one or more contiguous rows.
template <class T>
struct ByRows {
    ByRows(Call& call, const T* data, ReducedShape shape)
        : data(data),
          shape(shape),
          inner(shape.inner.length),
          packsInRow(
              packsOfRow(data, shape.outer.stride | shape.inner.stride | shape.reduced.stride, shape.row)),
          packs(shape.reduced.length * packsInRow.value()),
          resultCount(shape.results()) {
        // Teams of more than 32 need barriers, which pay only where results are few.
        const int most =
            std::max(kShuffleWidth, powerOfTwoFor(blocksWanted(call) * kBlockSize / resultCount, kBlockSize));
        team = Divisor(powerOfTwoFor(dividedUp(packs, kLoadsAtOnce), most));
        blocks = dividedUp(resultCount, kBlockSize / team.value());
        parts = partsFor(call, blocks, packs / team.value());
    }

    template <class Accumulator>
    __device__ void reduce(Accumulator accumulator, const ReductionResults& results) const {
        const uint32_t result = blockIdx.x * (kBlockSize / team) + threadIdx.x / team,
                       member = threadIdx.x % team;
        float total = accumulator.start();
        if (result < resultCount) {
            const int start = result / inner * shape.outer.stride + result % inner * shape.inner.stride;
            const auto locate = [&](uint32_t pack) {
                return packOfRow(data, start + pack / packsInRow * shape.reduced.stride, shape.row,
                                 pack % packsInRow);
            };
            forPacksOfPart(data, packs, member, team.value(), accumulator.filler(), locate,
                           [&](const auto& values) {
#pragma unroll
                               for (float value : values.elements) total = accumulator.enter(total, value);
                           });
        }
        total = teamReduce(total, team.value(), accumulator);
        if (member == 0 && result < resultCount) results.write(result, total);
    }

    const T* data;
    ReducedShape shape;
    Divisor inner, packsInRow, team;
    uint32_t packs, resultCount, blocks, parts;
};

// A block for each strip of neighbouring results. Its threads lie across the strip and down the reduced axis.
template <class T>
struct ByColumns {
    static constexpr int N = kPackLength<T>;

    ByColumns(Call& call, const T* data, ReducedShape shape) : data(data), shape(shape) {
        const int packsAcross = dividedUp(shape.inner.length, N);
        const int mostDown = powerOfTwoFor(dividedUp(shape.reduced.length, kLoadsAtOnce), kBlockSize / 16);
        across = Divisor(powerOfTwoFor(packsAcross, kBlockSize / mostDown));
        strips = Divisor(dividedUp(packsAcross, across.value()));
        blocks = shape.outer.length * strips.value();
        parts = partsFor(call, blocks, shape.reduced.length / (kBlockSize / across.value()));
    }

    template <class Accumulator>
    __device__ void reduce(Accumulator accumulator, const ReductionResults& results) const {
        const int down = kBlockSize / across, width = across.value() * N;
        const int outer = blockIdx.x / strips, left = blockIdx.x % strips * width;
        const int column = left + threadIdx.x % across * N;
        Floats<N> totals = repeated<N>(accumulator.start());
        if (column < shape.inner.length) {
            const auto locate = [&](int row) {
                return PackSpan{outer * shape.outer.stride + row * shape.reduced.stride + column, 0,
                                shape.inner.length - column};
            };
            forPacksOfPart(
                data, shape.reduced.length, threadIdx.x / across, down, 0, locate, [&](const auto& values) {
                    totals = mapped([&](float total, float value) { return accumulator.enter(total, value); },
                                    totals, values);
                });
        }
        __shared__ Floats<N> shared[kBlockSize];
        shared[threadIdx.x] = totals;
        __syncthreads();
        for (int i = threadIdx.x; i < width && left + i < shape.inner.length; i += kBlockSize) {
            float total = accumulator.start();
            for (int row = 0; row < down; ++row)
                total = accumulator(total, shared[row * across.value() + i / N][i % N]);
            results.write(outer * shape.inner.length + left + i, total);
        }
    }

    const T* data;
    ReducedShape shape;
    Divisor across, strips;
    uint32_t blocks, parts;
};

template <class Way, class Accumulator>
void launchReduction(Call& call, const Way& way, Accumulator accumulator, const ReductionResults& results) {
    launchTuned(call, dim3(way.blocks, way.parts), [=] __device__() { way.reduce(accumulator, results); });
}

template <class Way, class Accumulator>
void reduceAndJoin(Call& call, const Way& way, Accumulator accumulator, const ReductionResults& results) {
    if (way.parts == 1) return launchReduction(call, way, accumulator, results);
    const int count = way.shape.results(), parts = way.parts;
    float* const totals = static_cast<float*>(call.scratch(sizeof(float) * count * parts));
    launchReduction(call, way, accumulator, {totals, miopenFloat, Divisor(), way.parts, 0});
    reduceAndJoin(call, ByRows<float>(call, totals, {{}, {count, parts}, {}, parts}), accumulator.ofTotals(),
                  results);
}

template <class Accumulator>
void reduceWith(Call& call, const Reduction& reduction, Accumulator accumulator) {
    const Plan plan = *planOf(reduction);
    withTunedType(reduction.from.type, [&](auto element) {
        using T = decltype(element);
        const T* data = static_cast<const T*>(reduction.from.data);
        if (plan.shape.row > 1)
            return reduceAndJoin(call, ByRows<T>(call, data, plan.shape), accumulator, plan.results);
        reduceAndJoin(call, ByColumns<T>(call, data, plan.shape), accumulator, plan.results);
    });
}

}  // namespace

const char* whyNotPacks(const Reduction& reduction) {
    for (const TensorView& view : {reduction.from, reduction.to}) {
        if (const char* reason = whyNotTuned(view)) return reason;
    }
    if (reduction.indices) return "the tuned reductions give no indices";
    if (reduction.op == HIPIFY_DNN_REDUCE_TENSOR_MUL || reduction.op == HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS)
        return "the tuned reductions take no products";
    const std::optional<Plan> plan = planOf(reduction);
    if (!plan) return "the tuned reductions need a contiguous axis, and few others";
    const auto& [outer, inner, reduced, row] = plan->shape;
    const bool idles =
        row == 1 && reduced.length * inner.length < kBlockSize && outer.length > kMostIdleBlocks;
    return idles ? "the tuned reduction would give each of many blocks only a few elements" : nullptr;
}

void byPacks(Call& call, const Reduction& reduction) {
    const hipifyDnnReduceTensorOp_t op = reduction.op;
    if (!selectsOne(op))
        return reduceWith(
            call, reduction,
            Summing{op == HIPIFY_DNN_REDUCE_TENSOR_NORM1, op == HIPIFY_DNN_REDUCE_TENSOR_NORM2});
    reduceWith(call, reduction,
               Maximizing{op == HIPIFY_DNN_REDUCE_TENSOR_MIN ? -1.f : 1.f,
                          op == HIPIFY_DNN_REDUCE_TENSOR_AMAX, reduction.propagateNan});
}

}  // namespace hipify_dnn
