/* Stands for cooperative_groups.h. HIP's groups span wavefronts of 64, and lack tiles of tiles and shuffles
 * of structs. These keep warps of 32. Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_GROUPS_H
#define HIPIFY_DNN_GROUPS_H

#include "hipify_dnn_cuda.h"

/* Of this header and HIP's, the one that a file includes first defines the groups. */
#if defined(__cplusplus) && defined(HIP_DYNAMIC_SHARED) && !defined(HIP_INCLUDE_HIP_HIP_COOPERATIVE_GROUP_H)
#define HIP_INCLUDE_HIP_HIP_COOPERATIVE_GROUP_H

namespace cooperative_groups {
namespace details {

constexpr unsigned warp_size = HIPIFY_DNN_WARP_SIZE;

__device__ inline unsigned block_size() { return blockDim.x * blockDim.y * blockDim.z; }
__device__ inline unsigned rank_in_block() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}
__device__ inline unsigned long long block_count() { return 1ull * gridDim.x * gridDim.y * gridDim.z; }
__device__ inline unsigned long long block_in_grid() {
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}
__device__ inline unsigned lane() { return rank_in_block() % warp_size; }

/* The lanes of the caller's tile, whose size is a power of two. */
__device__ inline unsigned tile_lanes(unsigned size) {
    return ~0u >> (warp_size - size) << (lane() & ~(size - 1));
}

/* Leaves out this many of the lowest lanes. */
__device__ inline unsigned lanes_after(unsigned lanes, unsigned count) {
    for (; count > 0 && lanes; --count) lanes &= lanes - 1;
    return lanes;
}

enum class scope { lanes, block, grid, devices };

}  // namespace details

class thread_group {
  public:
    __device__ thread_group(details::scope scope, unsigned long long rank, unsigned long long size)
        : scope_(scope), rank_(rank), size_(size) {}

    __device__ unsigned long long thread_rank() const { return rank_; }
    __device__ unsigned long long num_threads() const { return size_; }
    __device__ unsigned long long size() const { return size_; }
    __device__ void sync() const {
        if (scope_ == details::scope::lanes) hipifyDnnSyncWarp();
        if (scope_ == details::scope::block) __syncthreads();
        if (scope_ == details::scope::grid) __ockl_grid_sync();
        if (scope_ == details::scope::devices) __ockl_multi_grid_sync();
    }

  private:
    details::scope scope_;
    unsigned long long rank_, size_;
};

class thread_block : public thread_group {
  public:
    __device__ thread_block() : thread_group(details::scope::block, thread_rank(), size()) {}

    __device__ static unsigned thread_rank() { return details::rank_in_block(); }
    __device__ static unsigned num_threads() { return details::block_size(); }
    __device__ static unsigned size() { return num_threads(); }
    __device__ static void sync() { __syncthreads(); }
    __device__ static dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
    __device__ static dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
    __device__ static dim3 dim_threads() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
    __device__ static dim3 group_dim() { return dim_threads(); }
};

class grid_group : public thread_group {
  public:
    __device__ grid_group()
        : thread_group(details::scope::grid, block_rank() * details::block_size() + details::rank_in_block(),
                       num_blocks() * details::block_size()) {}

    __device__ bool is_valid() const { return __ockl_grid_is_valid(); }
    __device__ static unsigned long long block_rank() { return details::block_in_grid(); }
    __device__ static unsigned long long num_blocks() { return details::block_count(); }
    __device__ static dim3 block_index() { return thread_block::group_index(); }
    __device__ static dim3 dim_blocks() { return dim3(gridDim.x, gridDim.y, gridDim.z); }
    __device__ static dim3 group_dim() { return dim_blocks(); }
};

class multi_grid_group : public thread_group {
  public:
    __device__ multi_grid_group()
        : thread_group(details::scope::devices, __ockl_multi_grid_thread_rank(), __ockl_multi_grid_size()) {}

    __device__ bool is_valid() const { return __ockl_multi_grid_is_valid(); }
    __device__ unsigned grid_rank() const { return __ockl_multi_grid_grid_rank(); }
    __device__ unsigned num_grids() const { return __ockl_multi_grid_num_grids(); }
};

/* Some lanes of one warp. Its votes have a bit for each rank. */
class coalesced_group : public thread_group {
  public:
    __device__ explicit coalesced_group(unsigned lanes, unsigned meta_rank = 0, unsigned meta_size = 1)
        : thread_group(details::scope::lanes, __popc(lanes & ((1u << details::lane()) - 1)), __popc(lanes)),
          lanes_(lanes),
          meta_rank_(meta_rank),
          meta_size_(meta_size) {}

    __device__ unsigned thread_rank() const { return unsigned(thread_group::thread_rank()); }
    __device__ unsigned num_threads() const { return unsigned(thread_group::size()); }
    __device__ unsigned size() const { return num_threads(); }
    __device__ unsigned meta_group_rank() const { return meta_rank_; }
    __device__ unsigned meta_group_size() const { return meta_size_; }
    __device__ unsigned lanes() const { return lanes_; }

    template <class T>
    __device__ T shfl(T value, unsigned rank) const {
        return hipifyDnnShflSync(lanes_, value, __builtin_ctz(details::lanes_after(lanes_, rank % size())));
    }
    template <class T>
    __device__ T shfl_down(T value, unsigned by) const {
        return shfl(value, thread_rank() + (by < size() - thread_rank() ? by : 0));
    }
    template <class T>
    __device__ T shfl_up(T value, unsigned by) const {
        return shfl(value, thread_rank() - (by <= thread_rank() ? by : 0));
    }

    __device__ int any(int predicate) const { return hipifyDnnAnySync(lanes_, predicate); }
    __device__ int all(int predicate) const { return hipifyDnnAllSync(lanes_, predicate); }
    __device__ unsigned ballot(int predicate) const {
        return by_rank(hipifyDnnBallotSync(lanes_, predicate));
    }
    template <class T>
    __device__ unsigned match_any(T value) const {
        return by_rank(lanes_with(value));
    }
    template <class T>
    __device__ unsigned match_all(T value, int& is_same) const {
        is_same = lanes_with(value) == lanes_;
        return is_same ? by_rank(lanes_) : 0;
    }

    /* Those whose value has the same bits. */
    template <class T>
    __device__ unsigned lanes_with(T value) const {
        unsigned same = 0;
        for (unsigned other = 0; other < details::warp_size; ++other) {
            bool is_same = true;
            hipify_dnn_cuda::shuffle_words(value, [&](int word) {
                is_same &= __shfl(word, int(other), int(details::warp_size)) == word;
                return word;
            });
            same |= unsigned(is_same) << other;
        }
        return same & lanes_;
    }

  private:
    __device__ unsigned by_rank(unsigned votes) const {
        const unsigned first = __builtin_ctz(lanes_), run = lanes_ >> first;
        if ((run & (run + 1)) == 0) return votes >> first;
        unsigned packed = 0;
        for (unsigned left = lanes_, rank = 0; left; left &= left - 1, ++rank)
            packed |= (votes >> __builtin_ctz(left) & 1) << rank;
        return packed;
    }

    unsigned lanes_, meta_rank_, meta_size_;
};

template <unsigned Size, class Parent = void>
class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void> : public coalesced_group {
    static_assert(Size > 0 && Size <= details::warp_size && (Size & (Size - 1)) == 0,
                  "on ROCm the size of a tile is a power of two up to 32");

  public:
    __device__ thread_block_tile(unsigned meta_rank, unsigned meta_size)
        : coalesced_group(details::tile_lanes(Size), meta_rank, meta_size) {}

    __device__ static unsigned thread_rank() { return details::rank_in_block() % Size; }
    __device__ static constexpr unsigned num_threads() { return Size; }
    __device__ static constexpr unsigned size() { return Size; }
    __device__ static void sync() { hipifyDnnSyncWarp(); }

    template <class T>
    __device__ T shfl(T value, int rank) const {
        return hipifyDnnShflSync(lanes(), value, rank, Size);
    }
    template <class T>
    __device__ T shfl_down(T value, unsigned by) const {
        return hipifyDnnShflDownSync(lanes(), value, by, Size);
    }
    template <class T>
    __device__ T shfl_up(T value, unsigned by) const {
        return hipifyDnnShflUpSync(lanes(), value, by, Size);
    }
    template <class T>
    __device__ T shfl_xor(T value, unsigned bits) const {
        return hipifyDnnShflXorSync(lanes(), value, bits, Size);
    }
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size, void> {
  public:
    using thread_block_tile<Size, void>::thread_block_tile;
};

__device__ inline thread_block this_thread_block() { return thread_block(); }
__device__ inline grid_group this_grid() { return grid_group(); }
__device__ inline multi_grid_group this_multi_grid() { return multi_grid_group(); }
__device__ inline thread_block_tile<1> this_thread() { return thread_block_tile<1>(0, 1); }
__device__ inline coalesced_group coalesced_threads() { return coalesced_group(hipifyDnnActiveMask()); }

template <unsigned Size, class Parent>
__device__ thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
    return thread_block_tile<Size, Parent>(parent.thread_rank() / Size, (parent.size() + Size - 1) / Size);
}

/* The last tile may be shorter. */
__device__ inline thread_group tiled_partition(const thread_group& parent, unsigned size) {
    const unsigned long long rank = parent.thread_rank() % size,
                             left = parent.size() - (parent.thread_rank() - rank);
    return thread_group(details::scope::lanes, rank, left < size ? left : size);
}

__device__ inline coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
    const unsigned tile = parent.thread_rank() / size,
                   rest = details::lanes_after(parent.lanes(), tile * size);
    return coalesced_group(rest ^ details::lanes_after(rest, size), tile, (parent.size() + size - 1) / size);
}

__device__ inline coalesced_group binary_partition(const coalesced_group& parent, bool predicate) {
    const unsigned yes = hipifyDnnBallotSync(parent.lanes(), predicate);
    return coalesced_group(predicate ? yes : parent.lanes() ^ yes, predicate, 2);
}

template <class Label>
__device__ coalesced_group labeled_partition(const coalesced_group& parent, Label label) {
    const unsigned same = parent.lanes_with(label), first = __builtin_ctz(same);
    const unsigned leaders = hipifyDnnBallotSync(parent.lanes(), details::lane() == first);
    return coalesced_group(same, __popc(leaders & ((1u << first) - 1)), __popc(leaders));
}

template <class Group>
__device__ void sync(const Group& group) {
    group.sync();
}

template <class Group>
__device__ void synchronize(const Group& group) {
    group.sync();
}

template <class Group>
__device__ auto thread_rank(const Group& group) -> decltype(group.thread_rank()) {
    return group.thread_rank();
}

template <class Group>
__device__ auto group_size(const Group& group) -> decltype(group.size()) {
    return group.size();
}

template <class Group, class Function, class... Arguments>
__device__ void invoke_one(const Group& group, Function&& function, Arguments&&... arguments) {
    if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
__device__ auto invoke_one_broadcast(const Group& group, Function&& function, Arguments&&... arguments) ->
    typename std::decay<decltype(function(arguments...))>::type {
    typename std::decay<decltype(function(arguments...))>::type result{};
    if (group.thread_rank() == 0) result = function(static_cast<Arguments&&>(arguments)...);
    return group.shfl(result, 0);
}

}  // namespace cooperative_groups

#endif
#endif
