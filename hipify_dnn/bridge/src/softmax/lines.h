// How the tuned softmax shares out its work. A team of threads takes a line of packs: one row if rows are
// contiguous, and otherwise as many rows side by side as a pack has elements.
#pragma once

#include <algorithm>

#include "../kernels/divisor.h"
#include "../kernels/partial_packs.h"
#include "../kernels/shuffles.h"
#include "operation.h"

namespace hipify_dnn {

// The packs that a thread holds of each tensor. A line that its team holds whole is read once, and a longer
// one twice, a chunk at a time.
constexpr int kHeldPacks = 4;

template <class T, bool kContiguous>
class SoftmaxLines {
  public:
    using Type = T;
    static constexpr int N = kPackLength<T>;
    static constexpr int kRows = kContiguous ? 1 : N;  // Element i of a pack is of the line's row i % kRows.
    static constexpr int kMostThreads = kContiguous ? 1024 : kBlockSize;

    SoftmaxLines(Call& call, SoftmaxShape shape, const T* output)
        : output_(output),
          length_(int(shape.length)),
          inner_(int(shape.inner)),
          packs_(kContiguous ? packsOfRow(output, length_, length_) : length_),
          sideBySide_(dividedUp(inner_, N)),
          lines_(uint32_t(shape.outer * sideBySide_.value())) {
        // Members of a team read apart from each other unless rows are contiguous, so those teams stay small.
        const int holdsLine = powerOfTwoFor(dividedUp(packs_, kHeldPacks), kContiguous ? kMostThreads : 4);
        const int64_t fillsDevice = int64_t{computeUnits(call)} * kBlockSize / lines_;
        team_ =
            Divisor(std::max(holdsLine, powerOfTwoFor(std::min<int64_t>(packs_, fillsDevice), kMostThreads)));
    }

    template <class Body>
    void launch(Call& call, const Body& body) const {
        const int threads = std::max(team(), kBlockSize);
        launchTuned<kMostThreads>(call, dividedUp(lines_, threads / team()), body, threads);
    }

    __host__ __device__ int team() const { return team_.value(); }
    __device__ int chunk() const { return kHeldPacks * team(); }
    __device__ int packs() const { return packs_; }

    // Calls visit(slot, span) for this thread's packs of the chunk that starts at the line's pack `first`.
    template <class Visit>
    __device__ void forHeldPacks(int first, Visit visit) const {
        const uint32_t thread = blockIdx.x * blockDim.x + threadIdx.x, line = thread / team_;
#pragma unroll
        for (int slot = 0; slot < kHeldPacks; ++slot) {
            const int pack = first + slot * team() + thread % team_;
            if (line < lines_ && pack < packs_) visit(slot, spanOf(line, pack));
        }
    }

    template <class Combine>
    __device__ Floats<kRows> acrossTeam(const Floats<kRows>& values, Combine combine) const {
        return teamReduce(values, team(), [&](auto a, auto b) { return mapped(combine, a, b); });
    }

  private:
    __device__ PackSpan spanOf(uint32_t line, int pack) const {
        if (kContiguous) return packOfRow(output_, line * length_, length_, pack);
        const int column = line % sideBySide_ * N;
        return {int(line / sideBySide_ * length_ + pack) * inner_ + column, 0, inner_ - column};
    }

    const T* output_;
    int length_, inner_, packs_;
    Divisor sideBySide_;
    uint32_t lines_;
    Divisor team_;
};

}  // namespace hipify_dnn
