// Dropout's tuned and general kernel.
#include "../kernels/kernels.h"
#include "../kernels/packed_view.h"
#include "generator.h"

namespace hipify_dnn {
namespace {

// The views of a pass, simplified so that one index counts through all three.
struct MaskedCopy {
    explicit MaskedCopy(const DropoutPass& pass)
        : scale(pass.dropout.rate < 1 ? 1 / (1 - double(pass.dropout.rate)) : 0) {
        // Tensors of different shapes are paired in N, C, spatial order, which a dense one can take any shape
        // in.
        const bool reshapes = !pass.from.sameDims(pass.to) && pass.from.isDense();
        TensorView views[] = {pass.to,
                              reshapes ? pass.to.dense(pass.from.type).withData(pass.from.data) : pass.from,
                              pass.to.dense(miopenInt8).withData(pass.mask)};
        if (views[1].sameDims(views[0])) simplifyTogether(views, 3);
        to = views[0], from = views[1], mask = views[2];
    }

    TensorView to, from, mask;
    double scale;
};

template <class T, bool kDrawsMask>
void dropPacks(Call& call, const MaskedCopy& copy, MaskGenerator generator) {
    constexpr int N = kPackLength<T>, kTurn = kBlockSize * N, kTurns = MaskGenerator::kChunk / kTurn;
    const PackedView<T, N> from(copy.from), to(copy.to);
    const PackedView<uint8_t, N> mask(copy.mask);
    const uint32_t count = uint32_t(copy.to.count());
    const float scale = float(copy.scale);
    launchTuned(call, generator.blocks(), [=] __device__() {
        generator.forChunks([&](uint64_t key, int64_t chunkStart) {
            for (int turn = 0; turn < kTurns; ++turn) {
                const uint32_t first = uint32_t(chunkStart) + turn * kTurn + threadIdx.x * N;
                if (first >= count) return;
                const PackBits<T> values = from.load(first);
                Pack<uint8_t, N> kept;
                if (kDrawsMask) {
#pragma unroll
                    for (int i = 0; i < N; ++i)
                        kept[i] = generator.keeps(key, uint64_t{first / 2} + i / 2, i % 2);
                    mask.store(first, kept);
                } else {
                    kept = mask.load(first).elements();
                }
                const auto apply = [&](float value, uint8_t keep) {
                    return keep && scale != 0 ? scale * value : 0;
                };
                to.store(first, converted<T>(mapped(apply, values.floats(), kept)));
            }
        });
    });
}

template <class Real>
void dropElements(Call& call, const MaskedCopy& copy, MaskGenerator generator, bool drawsMask) {
    static_assert(kDropoutStates <= detail::kMostBlocks, "each state needs a block of its own");
    const int64_t count = copy.to.count();
    forEachBlock(call, generator.blocks(), kBlockSize, [=] __device__(int64_t) {
        generator.forChunks([&](uint64_t key, int64_t first) {
            for (int64_t i = first + threadIdx.x; i < first + MaskGenerator::kChunk && i < count;
                 i += kBlockSize) {
                uint8_t& kept = static_cast<uint8_t*>(copy.mask.data)[offsetOf(copy.mask, i)];
                if (drawsMask) kept = generator.keeps(key, i / 2, i % 2);
                const Real value = at(copy.from, offsetOf(copy.from, i)).times<Real>(kept ? copy.scale : 0);
                at(copy.to, offsetOf(copy.to, i)).store(value);
            }
        });
    });
}

}  // namespace

void seedDropoutStates(Call& call, void* states, uint64_t seed) {
    forEachIndex(call, kDropoutStates, [=] __device__(int64_t index) {
        static_cast<uint64_t*>(states)[index] = splitMix(splitMix(seed), index);
    });
}

const char* whyNotPacks(const DropoutPass& pass) {
    const MaskedCopy copy(pass);
    if (copy.from.type != copy.to.type || !copy.from.sameDims(copy.to))
        return "the tuned dropout takes one type, and one shape unless the input is dense";
    return whyNotPacked(copy.to, copy.from, copy.mask);
}

void byPacks(Call& call, const DropoutPass& pass) {
    withTunedType(pass.to.type, [&](auto element) {
        using T = decltype(element);
        (pass.drawsMask ? dropPacks<T, true> : dropPacks<T, false>)(call, MaskedCopy(pass),
                                                                    MaskGenerator(pass));
    });
}

void byElements(Call& call, const DropoutPass& pass) {
    withReal(pass.to.type, [&](auto zero) {
        dropElements<decltype(zero)>(call, MaskedCopy(pass), MaskGenerator(pass), pass.drawsMask);
    });
}

}  // namespace hipify_dnn
