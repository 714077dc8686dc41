/* Stands for reduce.h, scan.h and memcpy_async.h of cooperative groups. Header only; part of hipify-dnn, MIT
 * licence. */
#ifndef HIPIFY_DNN_GROUP_ALGORITHMS_H
#define HIPIFY_DNN_GROUP_ALGORITHMS_H

#include "hipify_dnn_groups.h"

#if defined(__cplusplus) && defined(HIP_DYNAMIC_SHARED)

namespace cooperative_groups {

#define HIPIFY_DNN_GROUP_OPERATION(name, result)                   \
    template <class T>                                             \
    struct name {                                                  \
        __device__ T operator()(T a, T b) const { return result; } \
    };
HIPIFY_DNN_GROUP_OPERATION(plus, a + b)
HIPIFY_DNN_GROUP_OPERATION(less, b < a ? b : a)
HIPIFY_DNN_GROUP_OPERATION(greater, a < b ? b : a)
HIPIFY_DNN_GROUP_OPERATION(bit_and, (a & b))
HIPIFY_DNN_GROUP_OPERATION(bit_or, a | b)
HIPIFY_DNN_GROUP_OPERATION(bit_xor, a ^ b)
#undef HIPIFY_DNN_GROUP_OPERATION

namespace details {

/* The groups of a warp take equally many steps, so that they do not diverge. */
__device__ inline unsigned most_threads(const coalesced_group& group) {
    return group.size() > HIPIFY_DNN_WARP_SIZE ? group.size() : HIPIFY_DNN_WARP_SIZE;
}

template <unsigned Size, class Parent>
__device__ unsigned most_threads(const thread_block_tile<Size, Parent>&) {
    return Size;
}

}  // namespace details

template <class Group, class T, class Operation = plus<T>>
__device__ T inclusive_scan(const Group& group, T value, Operation&& operation = Operation()) {
    for (unsigned by = 1; by < details::most_threads(group); by *= 2) {
        const T below = group.shfl_up(value, by);
        if (by <= group.thread_rank()) value = operation(value, below);
    }
    return value;
}

template <class Group, class T, class Operation = plus<T>>
__device__ T exclusive_scan(const Group& group, T value, Operation&& operation = Operation()) {
    const T below = group.shfl_up(cooperative_groups::inclusive_scan(group, value, operation), 1);
    return group.thread_rank() == 0 ? T{} : below;
}

template <class T, class Operation>
__device__ T reduce(const coalesced_group& group, T value, Operation&& operation) {
    return group.shfl(cooperative_groups::inclusive_scan(group, value, operation), group.size() - 1);
}

template <unsigned Size, class Parent, class T, class Operation>
__device__ T reduce(const thread_block_tile<Size, Parent>& tile, T value, Operation&& operation) {
    for (unsigned bit = Size / 2; bit > 0; bit /= 2) value = operation(value, tile.shfl_xor(value, bit));
    return value;
}

/* AMD's GPUs copy at once, so waiting only has to bring the threads together. */
template <class Group, class T>
__device__ void memcpy_async(const Group& group, T* to, const T* from, size_t bytes) {
    const unsigned long long rank = group.thread_rank(), step = group.size();
    if ((reinterpret_cast<size_t>(to) | reinterpret_cast<size_t>(from) | bytes) % 4 == 0) {
        typedef unsigned __attribute__((may_alias)) Word;
        for (size_t i = rank; i < bytes / 4; i += step)
            reinterpret_cast<Word*>(to)[i] = reinterpret_cast<const Word*>(from)[i];
    } else {
        for (size_t i = rank; i < bytes; i += step)
            reinterpret_cast<char*>(to)[i] = reinterpret_cast<const char*>(from)[i];
    }
}

template <class Group, class T>
__device__ void memcpy_async(const Group& group, T* to, size_t room, const T* from, size_t count) {
    cooperative_groups::memcpy_async(group, to, from, (room < count ? room : count) * sizeof(T));
}

template <class Group>
__device__ void wait(const Group& group) {
    group.sync();
}

template <unsigned Stages, class Group>
__device__ void wait_prior(const Group& group) {
    group.sync();
}

}  // namespace cooperative_groups

#endif
#endif
