// Draws masks. The states are one word for each block, which only that block advances. All that decides the
// next mask is on the device, so a copy of the buffer, or a replayed graph, goes on as in cuDNN.
#pragma once

#include <algorithm>

#include "../kernels/launch.h"
#include "operation.h"

namespace hipify_dnn {

// Output number `position` of SplitMix64 from this seed.
__device__ inline uint64_t splitMix(uint64_t seed, uint64_t position = 0) {
    uint64_t bits = seed + (position + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

class MaskGenerator {
  public:
    // The elements are dealt out to the blocks in chunks of this many.
    static constexpr int kChunk = 2048;

    // cuDNN takes any rate: from 1 up it drops everything, and from 0 down nothing.
    explicit MaskGenerator(const DropoutPass& pass)
        : states_(pass.drawsMask ? static_cast<uint64_t*>(pass.dropout.states) : nullptr),
          threshold_(uint32_t(std::clamp(pass.dropout.rate, 0.f, 1.f) * 0x1p31)),
          count_(pass.to.count()) {}

    unsigned blocks() const { return unsigned(std::min(dividedUp(count_, kChunk), kDropoutStates)); }

    // Every thread of those blocks calls it. It calls visit(key, first element) for each of the block's
    // chunks.
    template <class Visit>
    __device__ void forChunks(Visit visit) const {
        // Adding the block's number parts equal words, of which states that were saved on cuDNN have many.
        const uint64_t key = states_ ? splitMix(states_[blockIdx.x] + blockIdx.x) : 0;
        for (int64_t first = int64_t{kChunk} * blockIdx.x; first < count_; first += kChunk * kDropoutStates)
            visit(key, first);
        if (!states_) return;
        __syncthreads();
        if (threadIdx.x == 0) states_[blockIdx.x] = key;
    }

    // One output serves two neighbours: the element number `2 * pair` and the next.
    __device__ bool keeps(uint64_t key, uint64_t pair, bool second) const {
        const uint64_t bits = splitMix(key, pair);
        return uint32_t(second ? bits >> 32 : bits) >> 1 >= threshold_;
    }

  private:
    uint64_t* states_;
    uint32_t threshold_;
    int64_t count_;
};

}  // namespace hipify_dnn
