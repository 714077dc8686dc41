// How tuned kernels read and write: the type is known at compile time, and one access moves up to 16 bytes.
#pragma once

#include <hip/hip_runtime.h>

#include <cstdlib>
#include <type_traits>

#include "../core/routes.h"

namespace hipify_dnn {

using Half = _Float16;

struct BFloat16 {
    BFloat16() = default;

    // Rounds to nearest even.
    __device__ explicit BFloat16(float value) {
        const uint32_t wide = __builtin_bit_cast(uint32_t, value);
        bits = value != value ? 0x7fff : uint16_t((wide + 0x7fff + (wide >> 16 & 1)) >> 16);
    }

    __device__ explicit operator float() const { return __builtin_bit_cast(float, uint32_t{bits} << 16); }

    uint16_t bits;
};

// Tuned kernels compute in float, so these are their types.
inline bool isTunedType(miopenDataType_t type) { return isFloatOrHalf(type) || type == miopenBFloat16; }

// Calls body(T{}) with float, Half or BFloat16. nvcc allows no device lambda inside a generic lambda, so the
// body only calls a template: withTunedType(type, [&](auto element) { run<decltype(element)>(call); });
template <class Body>
void withTunedType(miopenDataType_t type, Body body) {
    if (type == miopenFloat) return body(float{});
    if (type == miopenHalf) return body(Half{});
    if (type == miopenBFloat16) return body(BFloat16{});
    fail(miopenStatusInternalError, "a tuned kernel was given a type that it lacks");
}

// Tuned kernels count elements in an int, with room for the last block to reach past the end.
inline bool hasSmallOffsets(const TensorView& view) {
    constexpr int64_t kMost = INT32_MAX - (1 << 20);
    int64_t reach = 0;
    for (int axis = 0; axis < view.rank; ++axis)
        reach += (view.dims[axis] - 1) * std::abs(view.strides[axis]);
    return view.count() <= kMost && reach < kMost;
}

inline constexpr char kTooLargeToTune[] = "the tuned kernels take fewer than 2^31 elements";

// Why no tuned kernel takes this tensor, or null.
inline const char* whyNotTuned(const TensorView& view) {
    if (view.count() == 0) return kOtherCase;
    if (!isTunedType(view.type)) return "the tuned kernels take only float, half and bfloat16";
    return hasSmallOffsets(view) ? nullptr : kTooLargeToTune;
}

constexpr int kPackBytes = 16;

template <class T>
constexpr int kPackLength = kPackBytes / sizeof(T);

inline int packLength(miopenDataType_t type) { return kPackBytes / int(sizeOf(type)); }

__host__ __device__ inline bool isAligned(const void* data, size_t bytes = kPackBytes) {
    return reinterpret_cast<uintptr_t>(data) % bytes == 0;
}

// N neighbouring elements. Index it only in unrolled loops, or it leaves the registers for memory.
template <class T, int N = kPackLength<T>>
struct alignas(N * sizeof(T) < kPackBytes ? N * sizeof(T) : kPackBytes) Pack {
    __device__ T& operator[](int i) { return elements[i]; }
    __device__ const T& operator[](int i) const { return elements[i]; }

    T elements[N];
};

template <int N>
using Floats = Pack<float, N>;

// The pack of function(first[i], others[i]...).
template <class Function, class T, int N, class... Others>
__device__ auto mapped(Function function, const Pack<T, N>& first, const Others&... others) {
    Pack<decltype(function(first[0], others[0]...)), N> result;
#pragma unroll
    for (int i = 0; i < N; ++i) result[i] = function(first[i], others[i]...);
    return result;
}

template <class To, class From, int N>
__device__ Pack<To, N> converted(const Pack<From, N>& pack) {
    return mapped([](From element) { return To(float(element)); }, pack);
}

template <int N, class T>
__device__ Pack<T, N> repeated(T value) {
    Pack<T, N> pack;
#pragma unroll
    for (int i = 0; i < N; ++i) pack[i] = value;
    return pack;
}

namespace detail {

#ifdef __NVCC__
using Bytes8 = uint2;
using Bytes16 = uint4;
#else
using Bytes8 = uint32_t __attribute__((vector_size(8)));
using Bytes16 = uint32_t __attribute__((vector_size(16)));
#endif

template <size_t kBytes>
using Word = std::conditional_t<
    kBytes == 16, Bytes16,
    std::conditional_t<
        kBytes == 8, Bytes8,
        std::conditional_t<kBytes == 4, uint32_t, std::conditional_t<kBytes == 2, uint16_t, uint8_t>>>>;

}  // namespace detail

// A pack as it travels. As a vector it stays one access, where clang splits a struct's after a branch.
// Nothing waits for a load until the elements are asked for, so a thread can have several under way.
template <class T, int N = kPackLength<T>>
struct __attribute__((may_alias)) PackBits {
    using Elements = Pack<T, N>;
    static constexpr int kWords = sizeof(Elements) / alignof(Elements);

    // Addresses must be aligned as the pack is.
    __device__ static PackBits at(const T* from) {
        PackBits bits;
#pragma unroll
        for (int i = 0; i < kWords; ++i) bits.words[i] = reinterpret_cast<const PackBits*>(from)->words[i];
        return bits;
    }

    __device__ void storeAt(T* to) const {
#pragma unroll
        for (int i = 0; i < kWords; ++i) reinterpret_cast<PackBits*>(to)->words[i] = words[i];
    }

    __device__ static PackBits of(const Elements& pack) { return __builtin_bit_cast(PackBits, pack); }
    __device__ Elements elements() const { return __builtin_bit_cast(Elements, *this); }
    __device__ Floats<N> floats() const { return converted<float>(elements()); }

    detail::Word<alignof(Elements)> words[kWords];
};

template <int N, class T>
__device__ Pack<T, N> loadPack(const T* from) {
    return PackBits<T, N>::at(from).elements();
}

template <class T, int N>
__device__ void storePack(T* to, const Pack<T, N>& pack) {
    PackBits<T, N>::of(pack).storeAt(to);
}

template <int N, class T>
__device__ Floats<N> loadFloats(const T* from) {
    return converted<float>(loadPack<N>(from));
}

template <class T, int N>
__device__ void storeFloats(T* to, const Floats<N>& values) {
    storePack(to, converted<T>(values));
}

// A Scaling in float.
struct Blend {
    Blend(Scaling scaling = {}) : alpha(float(scaling.alpha)), beta(float(scaling.beta)) {}

    // alpha * result + beta * old(). With beta 0 the old values are not asked for.
    template <int N, class Old>
    __device__ Floats<N> operator()(const Floats<N>& result, Old old) const {
        const Floats<N> scaled = mapped([&](float value) { return alpha * value; }, result);
        if (beta == 0) return scaled;
        return mapped([&](float value, float before) { return value + beta * before; }, scaled, old());
    }

    template <class T, int N>
    __device__ void store(T* to, const Floats<N>& result) const {
        storeFloats(to, (*this)(result, [&] { return loadFloats<N>(to); }));
    }

    float alpha, beta;
};

}  // namespace hipify_dnn
