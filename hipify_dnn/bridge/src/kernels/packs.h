// How tuned kernels read and write: the type is known at compile time, and one access moves up to 16 bytes.
#pragma once

#include <hip/hip_runtime.h>

#include "../core/tensor_view.h"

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

// Tuned kernels count elements in 32 bits, and a Divisor needs the top one free.
inline bool hasSmallOffsets(const TensorView& view) {
    return view.count() <= INT32_MAX && view.bytes() / sizeOf(view.type) <= INT32_MAX;
}

constexpr int kPackBytes = 16;

template <class T>
constexpr int kPackLength = kPackBytes / sizeof(T);

inline int packLength(miopenDataType_t type) { return kPackBytes / int(sizeOf(type)); }

inline bool isAligned(const void* data, size_t bytes = kPackBytes) {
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

// The address must be aligned as the pack is.
template <int N, class T>
__device__ Pack<T, N> loadPack(const T* from) {
    return *reinterpret_cast<const Pack<T, N>*>(from);
}

template <class T, int N>
__device__ void storePack(T* to, const Pack<T, N>& pack) {
    *reinterpret_cast<Pack<T, N>*>(to) = pack;
}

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

    // to = alpha * result + beta * to. With beta 0 the old values are not read.
    template <class T, int N>
    __device__ void store(T* to, const Floats<N>& result) const {
        Floats<N> sum = mapped([&](float value) { return alpha * value; }, result);
        if (beta != 0)
            sum = mapped([&](float value, float old) { return value + beta * old; }, sum, loadFloats<N>(to));
        storeFloats(to, sum);
    }

    float alpha, beta;
};

}  // namespace hipify_dnn
