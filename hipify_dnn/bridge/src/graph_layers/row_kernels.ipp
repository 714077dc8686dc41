// The kernels of the row norms. Types are told apart as they run, so each is built only for packs of 8
// elements and of one.
#include <algorithm>

#include "../batch_norm/formulas.h"
#include "../kernels/any_floats.h"
#include "../kernels/divisor.h"
#include "../kernels/launch.h"
#include "../kernels/shuffles.h"
#include "../reduction/reduction.h"
#include "rows.h"

namespace hipify_dnn::graph::layers {
namespace {

constexpr int kMostRowThreads = 1024;

struct WeightIndex {
    WeightIndex(WeightPattern pattern) : repeats(pattern.repeats), count(pattern.count) {}

    __device__ uint32_t operator()(uint32_t index) const { return index / repeats % count; }

    Divisor repeats, count;
};

// A scale or a bias. A pack has weights of its own, or one for all its elements.
struct RowWeights {
    RowWeights(const RowMatrix& matrix, const TensorView& view, float absent)
        : weights(view), byRow(matrix.byRow), byColumn(matrix.byColumn), absent(absent) {}

    template <int N>
    __device__ Floats<N> load(uint32_t row, uint32_t column) const {
        if (!weights.data) return repeated<N>(absent);
        const uint32_t offset = byRow(row) * byColumn.count.value() + byColumn(column);
        return byColumn.repeats.value() == 1 ? weights.load<N>(offset)
                                             : repeated<N>(weights.load<1>(offset)[0]);
    }

    AnyFloats weights;
    WeightIndex byRow, byColumn;
    float absent;
};

bool takesWidePacks(const RowMatrix& matrix, std::initializer_list<const TensorView*> tensors) {
    const WeightPattern& pattern = matrix.byColumn;
    const bool fits =
        (pattern.repeats == 1 ? pattern.count : pattern.repeats) % kWidePack == 0 &&
        std::all_of(tensors.begin(), tensors.end(), [](auto* view) { return isAligned(view->data); });
    if (!fits) slowPath("a norm's rows do not divide into aligned packs of 8, so it takes single elements");
    return fits;
}

// A team of threads takes a row, and visits it twice. Each thread holds a few packs, so that a row which the
// team holds whole is read once.
template <int N>
class RowTeams {
  public:
    RowTeams(Call& call, const RowMatrix& matrix)
        : rows_(uint32_t(matrix.rows)), columns_(uint32_t(matrix.columns)) {
        const int64_t packs = matrix.columns / N,
                      fillsDevice = int64_t{computeUnits(call)} * kBlockSize / rows_;
        size_ = Divisor(
            powerOfTwoFor(std::max(dividedUp(packs, kHeld), std::min(packs, fillsDevice)), kMostRowThreads));
    }

    template <class Body>
    void launch(Call& call, const Body& body) const {
        const int threads = std::max(size(), kBlockSize);
        launchTuned<kMostRowThreads>(call, dividedUp(rows_, threads / size()), body, threads);
    }

    // Teams past the end repeat the last row without writing, since the whole block must meet in a reduction.
    __device__ uint32_t row() const { return isActive() ? team() : rows_ - 1; }
    __device__ bool leads() const { return isActive() && threadIdx.x % size_ == 0; }
    __device__ uint32_t offsetOf(uint32_t column) const { return row() * columns_ + column; }

    // First add(sum, load(column)) for each pack, and then write(column, load(column), total) with the row's
    // total.
    template <class Sum, class Load, class Add, class Write>
    __device__ Sum visitTwice(Load load, Add add, Write write) const {
        decltype(load(0)) held[kHeld];
        const uint32_t first = threadIdx.x % size_ * N, step = size() * N;
        const auto forEachHeld = [&](uint32_t start, auto visit) {
#pragma unroll
            for (int slot = 0; slot < kHeld; ++slot) {
                if (start + slot * step < columns_) visit(held[slot], start + slot * step);
            }
        };
        const auto loadInto = [&](auto& pack, uint32_t column) { pack = load(column); };
        Sum sum = {};
#pragma unroll 1
        for (uint32_t start = first; isActive() && start < columns_; start += kHeld * step) {
            forEachHeld(start, loadInto);
            forEachHeld(start, [&](const auto& pack, uint32_t) { add(sum, pack); });
        }
        sum = teamReduce(sum, size(), [](Sum one, const Sum& other) {
            one.merge(other);
            return one;
        });
#pragma unroll 1
        for (uint32_t start = first; isActive() && start < columns_; start += kHeld * step) {
            if (columns_ > kHeld * step) forEachHeld(start, loadInto);
            forEachHeld(start, [&](const auto& pack, uint32_t column) { write(column, pack, sum); });
        }
        return sum;
    }

  private:
    static constexpr int kHeld = N == 1 ? 4 : 2;

    __host__ __device__ int size() const { return int(size_.value()); }
    __device__ uint32_t team() const { return blockIdx.x * (blockDim.x / size_) + threadIdx.x / size_; }
    __device__ bool isActive() const { return team() < rows_; }

    uint32_t rows_, columns_;
    Divisor size_;
};

template <int N>
__device__ Moments<float> momentsOf(const Floats<N>& values) {
    Moments<float> moments = {N, 0, 0};
#pragma unroll
    for (int i = 0; i < N; ++i) moments.mean += values[i] * (1.f / N);
#pragma unroll
    for (int i = 0; i < N; ++i) moments.squares += (values[i] - moments.mean) * (values[i] - moments.mean);
    return moments;
}

template <int N>
void normalizeRowPacks(Call& call, const RowMatrix& matrix, const RowNormForward& problem) {
    const RowTeams<N> teams(call, matrix);
    const AnyFloats x(problem.x), y(problem.y);
    const RowWeights scale(matrix, problem.scale, 1), bias(matrix, problem.bias, 0);
    const auto means = static_cast<float*>(problem.mean.data),
               inverses = static_cast<float*>(problem.inverseDeviation.data);
    const float epsilon = float(problem.epsilon);
    const bool centers = problem.centers;
    teams.launch(call, [=] __device__() {
        const uint32_t row = teams.row();
        const float pivot = centers ? x.load<1>(teams.offsetOf(0))[0] : 0;
        const auto inverseOf = [&](const Moments<float>& moments) {
            const float offCenter = centers ? 0 : moments.mean * moments.mean;
            return 1 / sqrtf(moments.squares / moments.count + offCenter + epsilon);
        };
        const auto load = [&](uint32_t column) {
            return mapped([&](float value) { return value - pivot; }, x.load<N>(teams.offsetOf(column)));
        };
        const auto add = [](Moments<float>& moments, const Floats<N>& values) {
            moments.merge(momentsOf(values));
        };
        const auto write = [&](uint32_t column, const Floats<N>& values, const Moments<float>& moments) {
            const float center = centers ? moments.mean : 0, inverse = inverseOf(moments);
            const auto normalized = [&](float value, float gain, float shift) {
                return (value - center) * inverse * gain + shift;
            };
            y.store(teams.offsetOf(column),
                    mapped(normalized, values, scale.load<N>(row, column), bias.load<N>(row, column)));
        };
        const auto moments = teams.template visitTwice<Moments<float>>(load, add, write);
        if (means && teams.leads()) means[row] = pivot + moments.mean;
        if (inverses && teams.leads()) inverses[row] = inverseOf(moments);
    });
}

// x as the forward pass normalized it.
struct NormalizedRows {
    explicit NormalizedRows(const RowNorm& problem)
        : x(problem.x),
          means(problem.centers ? static_cast<const float*>(problem.mean.data) : nullptr),
          inverses(static_cast<const float*>(problem.inverseDeviation.data)) {}

    template <int N>
    __device__ Floats<N> load(uint32_t row, uint32_t offset) const {
        const float mean = means ? means[row] : 0, inverse = inverses[row];
        return mapped([&](float value) { return (value - mean) * inverse; }, x.load<N>(offset));
    }

    AnyFloats x;
    const float *means, *inverses;
};

template <int N>
void differentiateRowPacks(Call& call, const RowMatrix& matrix, const RowNormBackward& problem) {
    const RowTeams<N> teams(call, matrix);
    const NormalizedRows normalized(problem);
    const AnyFloats dy(problem.dy), dx(problem.dx);
    const RowWeights scale(matrix, problem.scale, 1);
    const float share = 1 / float(matrix.columns), shareOfMean = problem.centers ? share : 0;
    teams.launch(call, [=] __device__() {
        struct Packs {
            Floats<N> x, gradients;
        };
        const uint32_t row = teams.row();
        const float inverse = normalized.inverses[row];
        const auto load = [&](uint32_t column) {
            const uint32_t offset = teams.offsetOf(column);
            return Packs{normalized.load<N>(row, offset),
                         mapped([](float gradient, float gain) { return gradient * gain; },
                                dy.load<N>(offset), scale.load<N>(row, column))};
        };
        const auto add = [](GradientSums<float>& sums, const Packs& packs) {
#pragma unroll
            for (int i = 0; i < N; ++i) sums.add(packs.gradients[i], packs.x[i]);
        };
        const auto write = [&](uint32_t column, const Packs& packs, const GradientSums<float>& sums) {
            const float mean = sums.dy * shareOfMean, slope = sums.dyTimesX * share;
            const auto corrected = [&](float gradient, float x) {
                return inverse * (gradient - mean - slope * x);
            };
            dx.store(teams.offsetOf(column), mapped(corrected, packs.gradients, packs.x));
        };
        teams.template visitTwice<GradientSums<float>>(load, add, write);
    });
}

// A thread sums one pack of columns over some of the rows that share its weights. The reduction family does
// the rest.
template <int N>
void sumWeightGradients(Call& call, const RowMatrix& matrix, const RowNormBackward& problem) {
    constexpr int64_t kFewestRowsOfThread = 16;
    const WeightPattern byRow = matrix.byRow, byColumn = matrix.byColumn;
    const int64_t columns = matrix.columns;
    const int64_t sharers = matrix.rows / byRow.count, packsOfWeights = byRow.count * columns / N;
    const int64_t splits =
        std::min(dividedUp(sharers, kFewestRowsOfThread),
                 dividedUp(int64_t{blocksToFillDevice(call)} * kBlockSize, packsOfWeights));
    const auto sharesFor = [&](const TensorView& gradient) {
        if (!gradient.data) return TensorView{};
        const int64_t cycles = columns / (byColumn.count * byColumn.repeats);
        return call.scratchTensor(miopenFloat,
                                  {splits, byRow.count, cycles, byColumn.count, byColumn.repeats});
    };
    const TensorView scaleShares = sharesFor(problem.dScale), biasShares = sharesFor(problem.dBias);
    const auto ofScale = static_cast<float*>(scaleShares.data), ofBias = static_cast<float*>(biasShares.data);
    const NormalizedRows normalized(problem);
    const AnyFloats dy(problem.dy);
    const WeightIndex weightOfRow(byRow);
    const Divisor packs(columns / N);
    const uint32_t sharerCount = uint32_t(sharers), step = uint32_t(splits);
    launchTunedOver(call, uint32_t(splits * packsOfWeights), [=] __device__(uint32_t index) {
        const auto& [repeats, count] = weightOfRow;
        const uint32_t column = index % packs * N, weight = index / packs % count;
        Floats<N> scaleSums = {}, biasSums = {};
        for (uint32_t sharer = index / packs / count; sharer < sharerCount; sharer += step) {
            const uint32_t row =
                (sharer / repeats * count.value() + weight) * repeats.value() + sharer % repeats;
            const uint32_t offset = row * packs.value() * N + column;
            const Floats<N> gradients = dy.load<N>(offset), x = normalized.load<N>(row, offset);
#pragma unroll
            for (int i = 0; i < N; ++i) scaleSums[i] += gradients[i] * x[i], biasSums[i] += gradients[i];
        }
        if (ofScale) storePack(ofScale + index * N, scaleSums);
        if (ofBias) storePack(ofBias + index * N, biasSums);
    });
    const auto total = [&](const TensorView& shares, const TensorView& gradient) {
        if (shares.data) sumInto(call, shares, gradient.reshaped({1, byRow.count, 1, byColumn.count, 1}));
    };
    total(scaleShares, problem.dScale);
    total(biasShares, problem.dBias);
}

// dx comes last, as it may be the memory of dy.
template <int N>
void backwardInPacks(Call& call, const RowMatrix& matrix, const RowNormBackward& problem) {
    if (problem.dScale.data || problem.dBias.data) sumWeightGradients<N>(call, matrix, problem);
    differentiateRowPacks<N>(call, matrix, problem);
}

}  // namespace

void launchForward(Call& call, const RowMatrix& matrix, const RowNormForward& problem) {
    const bool wide = takesWidePacks(matrix, {&problem.x, &problem.y, &problem.scale, &problem.bias});
    (wide ? normalizeRowPacks<kWidePack> : normalizeRowPacks<1>)(call, matrix, problem);
}

void launchBackward(Call& call, const RowMatrix& matrix, const RowNormBackward& problem) {
    const bool wide = takesWidePacks(matrix, {&problem.x, &problem.dy, &problem.dx, &problem.scale});
    (wide ? backwardInPacks<kWidePack> : backwardInPacks<1>)(call, matrix, problem);
}

}  // namespace hipify_dnn::graph::layers
