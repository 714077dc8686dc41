// What nvcc takes and clang does not. Every assertion here holds with nvcc too.
#include <cuComplex.h>
#include <cuda_fp16.h>

#include <algorithm>
#include <type_traits>

#define HAS_TYPE(Type, ...) static_assert(std::is_same<std::decay_t<decltype(__VA_ARGS__)>, Type>::value)

void onHost(float x, size_t bytes) {
    HAS_TYPE(float, min(x, x));
    HAS_TYPE(double, ::max(x, 1.0));
    HAS_TYPE(size_t, max(bytes, bytes));
    HAS_TYPE(float, sqrt(x));
    HAS_TYPE(float, rsqrt(x));
    HAS_TYPE(float, abs(x));
    using namespace std;
    HAS_TYPE(float, min(x, x));
    HAS_TYPE(size_t, min(bytes, bytes));
    HAS_TYPE(int, max<int>(x, 1));
}

// The project's own overloads show by their types that they are the ones called.
struct Own {};
static __device__ Own atomicMax(float*, float) { return {}; }
namespace app {
template <class T>
__host__ __device__ inline Own max(T, T) {
    return {};
}
template <>
__host__ __device__ inline Own max<char>(char, char) {
    return {};
}
}  // namespace app
inline __host__ __device__ Own operator*(float2, float2) { return {}; }
inline __host__ __device__ Own operator+=(float2&, const float2&) { return {}; }

#ifdef __CUDA_ARCH__
#define EITHER_SIDE __host__ __device__ inline
#else
#define EITHER_SIDE inline
#endif
EITHER_SIDE float twice(float x) { return 2 * x; }

#if defined(__CUDA_ARCH__)
__host__ __device__
#endif
    inline float
    thrice(float x) {
    return 3 * x;
}

__global__ void __launch_bounds__(256, 16) onDevice(float* x, half h, cuComplex z) {
    HAS_TYPE(Own, atomicMax(x, 1.f));
    HAS_TYPE(int, atomicMax(reinterpret_cast<int*>(x), 1));
    HAS_TYPE(Own, z * z);
    HAS_TYPE(Own, z += z);
    HAS_TYPE(unsigned, min(1, 2u));
    HAS_TYPE(float, normcdf(*x));
    HAS_TYPE(int, __popc(1));
    using namespace app;
    HAS_TYPE(Own, max(h, h));
    *x = twice(thrice(*x));
}

template <class T>
struct Buffer {
    template <class Element>
    Element* as() {
        return nullptr;
    }
};

struct Pool {
    Buffer<int>* lease(int device);
};

template <class T>
struct Base {
    int device = 0;
};

template <class T>
struct Layer : Base<T> {
    void* workspace(Pool& pool) { return pool.lease(this->device)->as<void>(); }
};
template struct Layer<float>;

__device__ unsigned firstOf(uint3 index) { return index.x; }
__device__ unsigned volumeOf(dim3 size) { return size.x * size.y * size.z; }

__global__ void wholeIndices(unsigned* out) {
    const uint3 thread = threadIdx, size = blockDim;
    const dim3 block = blockIdx;
    *out = thread.x + size.y + block.z + firstOf(blockIdx) + volumeOf(threadIdx) + volumeOf(gridDim);
}
