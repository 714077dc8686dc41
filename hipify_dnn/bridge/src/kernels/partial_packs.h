// Packs that may be misaligned or hang over an edge. Those are moved element by element and the others in one
// access, so that one kernel serves every size and address.
#pragma once

#include "launch.h"
#include "packs.h"

namespace hipify_dnn {

// The pack that starts `offset` elements into a tensor. Only its elements from `begin` to before `end` exist.
struct PackSpan {
    int offset, begin, end;
};

template <int N, class T>
__device__ bool isWhole(const T* data, PackSpan span) {
    return span.begin <= 0 && span.end >= N && isAligned(data + span.offset, alignof(Pack<T, N>));
}

// The elements that do not exist read as `filler`.
template <int N, class T>
__device__ PackBits<T, N> loadSpan(const T* data, PackSpan span, float filler = 0) {
    const T* from = data + span.offset;
    if (isWhole<N>(data, span)) return PackBits<T, N>::at(from);
    Pack<T, N> pack = repeated<N>(T(filler));
    if (span.begin >= span.end || span.end <= 0) return PackBits<T, N>::of(pack);
#pragma unroll
    for (int i = 0; i < N; ++i) {
        // Every turn loads some element, since a GPU would wait for each conditional load before the next.
        const int nearest = i < span.begin ? span.begin : i < span.end ? i : span.end - 1;
        const T element = from[nearest];
        pack[i] = nearest == i ? T(element) : T(filler);
    }
    return PackBits<T, N>::of(pack);
}

template <class T, int N>
__device__ void storeSpan(T* data, PackSpan span, const Floats<N>& values) {
    T* to = data + span.offset;
    const Pack<T, N> pack = converted<T>(values);
    if (isWhole<N>(data, span)) return storePack(to, pack);
#pragma unroll
    for (int i = 0; i < N; ++i) {
        if (i >= span.begin && i < span.end) to[i] = pack[i];
    }
}

template <class T, int N>
__device__ void blendSpan(T* data, PackSpan span, const Floats<N>& result, Blend blend) {
    storeSpan(data, span, blend(result, [&] { return loadSpan<N>(data, span).floats(); }));
}

// A row of neighbouring elements is cut where the addresses are aligned, so only its ends can be partial.
template <class T>
__device__ PackSpan packOfRow(const T* data, int rowOffset, int length, int pack) {
    const int head = reinterpret_cast<uintptr_t>(data + rowOffset) % kPackBytes / sizeof(T);
    const int first = pack * kPackLength<T> - head;
    return {rowOffset + first, -first, length - first};
}

// The most packs that a row is cut into, if rows start a multiple of `spacing` elements from `data`.
template <class T>
int packsOfRow(const T* data, int64_t spacing, int64_t length) {
    const bool startAligned = isAligned(data) && spacing % kPackLength<T> == 0;
    return int(dividedUp(length + (startAligned ? 0 : kPackLength<T> - 1), kPackLength<T>));
}

}  // namespace hipify_dnn
