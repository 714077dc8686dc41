// Launches of the general kernels, which take any type and strides: over indices, elements or blocks.
#pragma once

#include <hip/hip_runtime.h>

#include <algorithm>
#include <utility>

#include "../core/call.h"
#include "element.h"
#include "launch.h"
#include "shuffles.h"

namespace hipify_dnn {

// Broadcasts the views to the first one's lengths, puts the axes in its memory order and merges those that
// every view walks as one. The views then still pair the same elements.
void simplifyTogether(TensorView* views, int count);

namespace detail {

// Enough to fill any GPU; the kernels loop over the rest.
constexpr int64_t kMostBlocks = 1 << 16;

template <class Body>
__global__ void indexKernel(int64_t count, Body body) {
    const int64_t step = int64_t(gridDim.x) * blockDim.x;
    for (int64_t i = int64_t(blockIdx.x) * blockDim.x + threadIdx.x; i < count; i += step) body(i);
}

template <class Body>
__global__ void groupKernel(int64_t groups, Body body) {
    for (int64_t group = blockIdx.x; group < groups; group += gridDim.x) body(group);
}

template <class Body>
void launchLoop(void (*kernel)(int64_t, Body), Call& call, int64_t blocks, int threads, int64_t count,
                const Body& body) {
    if (count > 0) launch(call, kernel, unsigned(std::min(blocks, kMostBlocks)), threads, count, body);
}

template <class Body, size_t... I>
struct ElementWalk {
    TensorView views[sizeof...(I)];
    Body body;

    __device__ void operator()(int64_t index) const {
        int64_t offsets[sizeof...(I)] = {};
        for (int axis = views[0].rank - 1; axis > 0; --axis) {
            const int64_t position = index % views[0].dims[axis];
            index /= views[0].dims[axis];
            ((offsets[I] += position * views[I].strides[axis]), ...);
        }
        body(at(views[I], offsets[I] + index * views[I].strides[0])...);
    }
};

template <class Body, size_t... I, class... Views>
ElementWalk<Body, I...> numberedWalk(Body body, std::index_sequence<I...>, const Views&... views) {
    ElementWalk<Body, I...> walk{{views...}, body};
    simplifyTogether(walk.views, sizeof...(I));
    return walk;
}

}  // namespace detail

// One launch of body(i) for every i below count.
template <class Body>
void forEachIndex(Call& call, int64_t count, const Body& body) {
    detail::launchLoop(detail::indexKernel<Body>, call, dividedUp(count, kBlockSize), kBlockSize, count,
                       body);
}

// A function of an index that calls body(Element...) with the matching element of each view, whatever their
// strides and types. The first view gives the lengths, and the others broadcast to it.
template <class Body, class... Views>
auto elementWalk(Body body, const Views&... views) {
    return detail::numberedWalk(body, std::index_sequence_for<Views...>(), views...);
}

// One launch of that walk over all elements.
template <class Body, class... Views>
void forEachElement(Call& call, Body body, const Views&... views) {
    const auto walk = elementWalk(body, views...);
    forEachIndex(call, walk.views[0].count(), walk);
}

// One launch in which a block of this many threads runs body(block).
template <class Body>
void forEachBlock(Call& call, int64_t blocks, int threads, const Body& body) {
    detail::launchLoop(detail::groupKernel<Body>, call, blocks, threads, blocks, body);
}

// One launch in which a whole block runs body(group), for reductions over groupSize items:
// for (int64_t i = threadIdx.x; i < groupSize; i += blockDim.x) ..., then blockSum or blockReduce.
template <class Body>
void forEachGroup(Call& call, int64_t groups, int64_t groupSize, const Body& body) {
    // Small blocks spend less on joining their threads' results, but it takes many to fill a GPU.
    const int64_t longestForSmallBlock = groups >= 4096 ? 4096 : kBlockSize;
    forEachBlock(call, groups, groupSize > longestForSmallBlock ? kBlockSize : 64, body);
}

// Whether a thread for each group does better: the groups are short, or they are many and start side by side.
inline bool suitsOneThread(const TensorView& starts, int64_t groupSize) {
    return groupSize <= 32 || (starts.count() >= 1 << 15 && starts.strides[starts.rank - 1] == 1);
}

}  // namespace hipify_dnn
