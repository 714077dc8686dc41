// CUDA's vector types are plain structs. Every assertion here holds with NVIDIA's headers too.
#include <cuda_runtime.h>

#include <cstddef>
#include <type_traits>

template <class T>
constexpr bool isLaidOut(std::size_t size, std::size_t alignment) {
    return sizeof(T) == size && alignof(T) == alignment && std::is_aggregate<T>::value;
}
static_assert(isLaidOut<char2>(2, 2) && isLaidOut<uchar3>(3, 1) && isLaidOut<uchar4>(4, 4));
static_assert(isLaidOut<short4>(8, 8) && isLaidOut<int2>(8, 8) && isLaidOut<float3>(12, 4));
static_assert(isLaidOut<float4>(16, 16) && isLaidOut<double2>(16, 16) && isLaidOut<double3>(24, 8));
static_assert(isLaidOut<double4>(32, 16) && isLaidOut<ulonglong4>(32, 16));
static_assert(std::is_same<decltype(char2::x), signed char>::value);

template <class Vector>
constexpr Vector unit() {
    return Vector{1};
}
static_assert(unit<float2>().x == 1 && unit<float2>().y == 0);

#define PAIR_OF(type) type##2
static_assert(PAIR_OF(int){5}.y == 0);

constexpr int2 withoutInnerBraces[2] = {1, 2, 3};
static_assert(withoutInnerBraces[1].x == 3 && withoutInnerBraces[1].y == 0);

constexpr float3 designated = {.y = 2};
static_assert(designated.y == 2 && designated.z == 0);

// HIP's operator would multiply member by member, and fits an int better than the project's.
__host__ __device__ constexpr float2 operator*(float2 a, float2 b) {
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}
__host__ __device__ constexpr float2 operator+(float2 a, float real) { return {a.x + real, a.y}; }
inline __host__ __device__ void operator*=(float2& a, float2 b) { a = a * b; }
static_assert((float2{0, 1} * float2{0, 1}).x == -1 && (float2{0, 1} + 2).y == 1);

// ROCm's headers still compile after the vector types.
#include <cublas_v2.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <curand.h>

float squared(float real, float imaginary) {
    float2 value = make_float2(real, imaginary);
    value *= value;
    const auto [x, y] = value;
    return x + y;
}

#ifdef __CUDACC__
__global__ void copy(const float4* from, float4* to, const uchar4* pixel, uchar4* copied) {
    *to = __ldg(from);
    *copied = __ldg(pixel);
}
#endif
