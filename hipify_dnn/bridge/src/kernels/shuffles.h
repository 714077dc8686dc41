// Reductions across threads. Shuffles stay within 32 lanes, which is a whole wavefront on some GPUs and half
// of one on others, so the same code gives the same bits on both.
//
// A block is one-dimensional and a multiple of 32 threads, and all of its threads make each call.
#pragma once

#include <hip/hip_runtime.h>

namespace hipify_dnn {

constexpr int kShuffleWidth = 32;

// The value of another thread of the same 32, for any plain type made of 4-byte words.
template <class T>
__device__ T valueOfThread(T value, int thread) {
    static_assert(sizeof(T) % sizeof(int) == 0);
    struct Words {
        int words[sizeof(T) / sizeof(int)];
    };
    Words moved = __builtin_bit_cast(Words, value);
#pragma unroll
    for (int& word : moved.words) word = __shfl(word, thread % kShuffleWidth, kShuffleWidth);
    return __builtin_bit_cast(T, moved);
}

namespace detail {

template <class T, class Combine>
__device__ T reduceByShuffles(T value, int size, Combine combine) {
#pragma unroll
    for (int distance = 1; distance < kShuffleWidth; distance *= 2) {
        if (distance < size) value = combine(value, valueOfThread(value, threadIdx.x ^ distance));
    }
    // The lanes' results differ unless combine(a, b) has the very bits of combine(b, a).
    return valueOfThread(value, threadIdx.x & -size);
}

}  // namespace detail

// Combines the values of each team: `size` neighbouring threads, a power of two up to the block's size.
// Each thread gets its team's result. The order of combining is fixed.
template <class T, class Combine>
__device__ T teamReduce(T value, int size, Combine combine) {
    value = detail::reduceByShuffles(value, size < kShuffleWidth ? size : kShuffleWidth, combine);
    if (size <= kShuffleWidth) return value;

    __shared__ T partials[kShuffleWidth];
    const unsigned parts = size / kShuffleWidth, part = threadIdx.x / kShuffleWidth;
    if (threadIdx.x % kShuffleWidth == 0) partials[part] = value;
    __syncthreads();
    value = partials[(part & -parts) + (threadIdx.x & (parts - 1))];
    __syncthreads();
    return detail::reduceByShuffles(value, parts, combine);
}

template <class T>
__device__ T teamSum(T value, int size) {
    return teamReduce(value, size, [](T a, T b) { return a + b; });
}

// The block's size is a power of two.
template <class T, class Combine>
__device__ T blockReduce(T value, Combine combine) {
    return teamReduce(value, blockDim.x, combine);
}

template <class T>
__device__ T blockSum(T value) {
    return teamSum(value, blockDim.x);
}

}  // namespace hipify_dnn
