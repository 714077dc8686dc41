// How the tuned kernels divide a dense tensor among blocks and threads.
//
// In NCHW a pack holds pixels of one channel, and a tile is that channel. In NHWC and per activation the
// groups are interleaved: a pack holds one element of each of several groups, and a tile is a few packs
// wide. Either way a thread stays with the same groups, and a tile's rows are split among several blocks.
#pragma once

#include <algorithm>
#include <array>

#include "../kernels/divisor.h"
#include "../kernels/launch.h"
#include "../kernels/packs.h"
#include "../kernels/shuffles.h"
#include "batch_norm.h"

namespace hipify_dnn {

// How many packs of each tensor a thread loads before it uses the first.
constexpr int kBatch = 4;

// How many elements of one group lie side by side: a plane, or 1 where groups are interleaved.
inline int64_t runLengthOf(const BatchNorm& problem) {
    return problem.perActivation || !problem.x.isDense() ? 1 : problem.x.count(2);
}

struct Tiles {
    Tiles(Call& call, const BatchNorm& problem, int packLength)
        : groups(uint32_t(problem.scale.count())), runLength(uint32_t(runLengthOf(problem))) {
        constexpr int kFewestBatches = 6;
        const int64_t members = problem.x.count() / groups;
        if (interleaved()) {
            // A narrow tile leaves fewer partial sums, but its rows must fill a cache line and a block.
            const bool narrow = packLength > 1 && members >= kBatch * kBlockSize / 8;
            lanes = powerOfTwoFor(groups / packLength, narrow ? 8 : kShuffleWidth);
            groupsInTile = lanes * packLength;
            rows = uint32_t(members);
        } else {
            rowsInRun = Divisor(runLength / packLength);
            rows = uint32_t(members / packLength);
        }
        tiles = Divisor(dividedUp(groups, groupsInTile));
        rowsAtOnce = kBlockSize / lanes;
        const uint32_t batchesInTile = dividedUp(rows, kBatch * rowsAtOnce);
        // Each block pays for merging its sums, so a small tensor gets fewer blocks than fill the device.
        const int64_t most = blocksToFillDevice(call);
        const int64_t wanted =
            std::clamp(int64_t{batchesInTile} * tiles.value() / kFewestBatches, most / 4, most);
        batches = dividedUp(batchesInTile, dividedUp(wanted, tiles.value()));
        splits = dividedUp(batchesInTile, batches);
        sharesOfGroup = interleaved() ? splits : splits * packLength;
    }

    __host__ __device__ bool interleaved() const { return runLength == 1; }
    uint32_t blocks() const { return tiles.value() * splits; }

    uint32_t groups, runLength;
    uint32_t lanes = 1, groupsInTile = 1;  // A row of a tile has `lanes` packs.
    uint32_t rows, rowsAtOnce;
    Divisor rowsInRun, tiles;
    uint32_t splits, batches;  // A tile has `splits` blocks, whose threads load `batches` batches each.
    uint32_t sharesOfGroup;    // How many partial sums the blocks leave for a group.
};

// The second pass over a tensor goes backwards, so that it starts with what the cache still holds.
enum class Order { Forwards, Backwards };

// The running thread's part, in packs of N elements. All threads of a block make each call.
template <int N>
class TileWalk {
  public:
    __device__ TileWalk(const Tiles& tiles, Order order)
        : tiles_(tiles), backwards_(order == Order::Backwards), lane_(threadIdx.x & (tiles.lanes - 1)) {
        const uint32_t block = backwards_ ? gridDim.x - 1 - blockIdx.x : blockIdx.x;
        split_ = block / tiles.tiles;
        tileStart_ = block % tiles.tiles * tiles.groupsInTile;
    }

    // compute(group) for each element of the thread's packs. The block computes it once for each group.
    template <class Compute>
    __device__ auto perElement(Compute compute) const {
        using Value = decltype(compute(0));
        __shared__ Value values[kShuffleWidth * N];
        if (threadIdx.x < tiles_.groupsInTile) {
            const uint32_t group = tileStart_ + threadIdx.x;
            values[threadIdx.x] = group < tiles_.groups ? compute(group) : Value{};
        }
        __syncthreads();
        std::array<Value, N> own;
#pragma unroll
        for (int i = 0; i < N; ++i) own[i] = values[groupInTile(i)];
        return own;
    }

    // use(offset, load(offset)) for each of the thread's packs.
    template <class Load, class Use>
    __device__ void forEachPack(Load load, Use use) const {
        if (!isActive()) return;
        const uint32_t step = tiles_.rowsAtOnce;
        const uint32_t start = split_ * tiles_.batches * kBatch * step + threadIdx.x / tiles_.lanes;
#pragma unroll 1
        for (uint32_t batch = 0; batch < tiles_.batches; ++batch) {
            const uint32_t row = start + (backwards_ ? tiles_.batches - 1 - batch : batch) * kBatch * step;
            if (row >= tiles_.rows) continue;
            uint32_t offsets[kBatch];
            decltype(load(0)) loaded[kBatch];
#pragma unroll
            for (int i = 0; i < kBatch; ++i) {
                // Past the end the first pack is loaded again, which keeps branches from between the loads.
                offsets[i] = offsetOfRow(row + i * step < tiles_.rows ? row + i * step : row);
                loaded[i] = load(offsets[i]);
            }
#pragma unroll
            for (int i = 0; i < kBatch; ++i) {
                if (row + i * step < tiles_.rows) use(offsets[i], loaded[i]);
            }
        }
    }

    // Merges the sums of the block's rows, and stores them among their groups' shares.
    template <class Sum>
    __device__ void leaveShares(const Sum (&own)[N], Sum* shares) const {
        __shared__ Sum all[N][kBlockSize];
#pragma unroll
        for (int i = 0; i < N; ++i) all[i][threadIdx.x] = own[i];
        __syncthreads();
        // 32 threads take each element of the pack, and each keeps its lane. Those left over do as others do.
        const uint32_t element = threadIdx.x / kShuffleWidth, member = threadIdx.x % kShuffleWidth;
        Sum sum = all[element % N][member];
        for (int other = kShuffleWidth; other < kBlockSize; other += kShuffleWidth)
            sum.merge(all[element % N][member + other]);
        for (uint32_t distance = tiles_.lanes; distance < kShuffleWidth; distance *= 2)
            sum.merge(valueOfThread(sum, member ^ distance));
        if (element >= N || member >= tiles_.lanes || !isActive()) return;
        const uint32_t share = tiles_.interleaved() ? split_ : split_ * N + element;
        shares[size_t{tileStart_ + groupInTile(element)} * tiles_.sharesOfGroup + share] = sum;
    }

  private:
    __device__ uint32_t groupInTile(uint32_t element) const {
        return tiles_.interleaved() ? lane_ * N + element : 0;
    }

    __device__ bool isActive() const { return tileStart_ + groupInTile(0) < tiles_.groups; }

    __device__ uint32_t offsetOfRow(uint32_t row) const {
        const uint32_t run = row / tiles_.rowsInRun * tiles_.groups + tileStart_ + groupInTile(0);
        return run * tiles_.runLength + row % tiles_.rowsInRun * N;
    }

    const Tiles& tiles_;
    const bool backwards_;
    const uint32_t lane_;
    uint32_t split_, tileStart_;
};

// One launch that merges each group's shares, and calls finish(group, sum).
template <class Sum, class Finish>
void mergeShares(Call& call, const Tiles& tiles, const Sum* shares, const Finish& finish) {
    const uint32_t groups = tiles.groups, count = tiles.sharesOfGroup;
    const uint32_t team = powerOfTwoFor(dividedUp(count, 2), kBlockSize), teams = kBlockSize / team;
    launchTuned(call, dividedUp(groups, teams), [=] __device__() {
        const uint32_t group = blockIdx.x * teams + threadIdx.x / team, member = threadIdx.x % team;
        Sum sum = {};
        for (uint32_t i = member; group < groups && i < count; i += team)
            sum.merge(shares[size_t{group} * count + i]);
        sum = teamReduce(sum, team, [](Sum first, const Sum& second) {
            first.merge(second);
            return first;
        });
        if (group < groups && member == 0) finish(group, sum);
    });
}

}  // namespace hipify_dnn
