// Packs whose type is told apart as the kernel runs, so that one build of it serves every mixture of types.
#pragma once

#include "packs.h"

namespace hipify_dnn {

// It takes one access in the 16-bit types, and two in float.
constexpr int kWidePack = 8;

// Dense memory of float, half or bfloat16.
struct AnyFloats {
    AnyFloats(const TensorView& view) : data(view.data), type(view.type) {}

    template <int N>
    __device__ Floats<N> load(uint32_t offset) const {
        if (type == miopenFloat) return loadFloats<N>(static_cast<const float*>(data) + offset);
        const auto words = PackBits<Half, N>::at(static_cast<const Half*>(data) + offset);
        return type == miopenHalf ? words.floats()
                                  : __builtin_bit_cast(PackBits<BFloat16, N>, words).floats();
    }

    template <int N>
    __device__ void store(uint32_t offset, const Floats<N>& values) const {
        if (type == miopenFloat) return storeFloats(static_cast<float*>(data) + offset, values);
        if (type == miopenHalf) return storeFloats(static_cast<Half*>(data) + offset, values);
        storeFloats(static_cast<BFloat16*>(data) + offset, values);
    }

    void* data;
    miopenDataType_t type;
};

}  // namespace hipify_dnn
