// Copies that rearrange elements and convert between types that are known only at run time.
//
// A move has count() elements, and move<Real, N>(index) writes N of them from that index on. N is 1, or
// kQuad if the move's fitsQuads() says that such neighbours are neighbours in all its memory, and aligned.
#pragma once

#include "../core/routes.h"
#include "kernels.h"
#include "packs.h"

namespace hipify_dnn {

constexpr int kQuad = 4;

// Whether memory of this type, in runs or strides of these lengths, can be moved in quads. Null can.
inline bool holdsQuads(const void* data, miopenDataType_t type, std::initializer_list<int64_t> lengths) {
    const auto isWhole = [](int64_t length) { return length % kQuad == 0; };
    return !data || (isTunedType(type) && isAligned(data, kQuad * sizeOf(type)) &&
                     std::all_of(lengths.begin(), lengths.end(), isWhole));
}

template <class Real, int N>
__device__ Pack<Real, N> loadRun(Element first) {
    if constexpr (N == 1) {
        return {first.load<Real>()};
    } else {
        if (first.type == miopenFloat) return loadFloats<N>(static_cast<float*>(first.base) + first.offset);
        if (first.type == miopenHalf) return loadFloats<N>(static_cast<Half*>(first.base) + first.offset);
        return loadFloats<N>(static_cast<BFloat16*>(first.base) + first.offset);
    }
}

template <class Real, int N>
__device__ void storeRun(Element first, const Pack<Real, N>& values) {
    if constexpr (N == 1) {
        first.store(values[0]);
    } else {
        if (first.type == miopenFloat)
            return storeFloats(static_cast<float*>(first.base) + first.offset, values);
        if (first.type == miopenHalf)
            return storeFloats(static_cast<Half*>(first.base) + first.offset, values);
        storeFloats(static_cast<BFloat16*>(first.base) + first.offset, values);
    }
}

template <class Real, int N>
__device__ void addRun(Pack<Real, N>& sum, Element first) {
    sum = mapped([](Real a, Real b) { return a + b; }, sum, loadRun<Real, N>(first));
}

namespace detail {

// One move whose elements are those of two, numbered one after the other.
template <class First, class Second>
struct BothMoves {
    First first;
    Second second;

    __host__ __device__ int64_t count() const { return first.count() + second.count(); }
    bool fitsQuads() const { return first.fitsQuads() && second.fitsQuads(); }

    template <class Real, int N>
    __device__ void move(int64_t index) const {
        if (index < first.count()) return first.template move<Real, N>(index);
        second.template move<Real, N>(index - first.count());
    }
};

template <class Move>
const char* whyNotQuads(const Move& move) {
    return move.fitsQuads() && move.count() <= INT32_MAX ? nullptr : kOtherCase;
}

template <class Move>
void moveQuads(Call& call, const Move& move) {
    launchTunedOver(call, uint32_t(move.count() / kQuad),
                    [=] __device__(uint32_t quad) { move.template move<float, kQuad>(quad * kQuad); });
}

template <class Move>
void moveElements(Call& call, const Move& move) {
    forEachIndex(call, move.count(), [=] __device__(int64_t index) { move.template move<double, 1>(index); });
}

}  // namespace detail

// One launch.
template <class Move>
void launchMoves(Call& call, const Move& move) {
    static constexpr Route<Move> kRoutes[] = {
        {RouteKind::Tuned, detail::whyNotQuads<Move>, detail::moveQuads<Move>},
        {RouteKind::General, takesAll<Move>, detail::moveElements<Move>}};
    runRoute(call, kRoutes, move);
}

// Still one launch, so no move may read what another writes.
template <class First, class Second, class... Later>
void launchMoves(Call& call, const First& first, const Second& second, const Later&... later) {
    launchMoves(call, detail::BothMoves<First, Second>{first, second}, later...);
}

}  // namespace hipify_dnn
