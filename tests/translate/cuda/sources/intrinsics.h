// The start of the program that intrinsics.py writes. It reads requests, and prints a result for each.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstdio>
#include <type_traits>

using Bits = unsigned long long;

struct Request {
    Bits call, a, b, c;
};

template <class T>
__device__ T as(Bits bits) {
    T value;
    memcpy(static_cast<void*>(&value), &bits, sizeof value);
    return value;
}

// All NaNs count as one.
template <class T>
__device__ Bits shownReal(T value, Bits infinity) {
    Bits bits = 0;
    memcpy(&bits, &value, sizeof value);
    const Bits largest = ~0ull >> (65 - 8 * sizeof value);
    return (bits & largest) > infinity ? largest : bits;
}

// An integer shows its signedness by the way that it widens.
template <class T, class = std::enable_if_t<std::is_integral<T>::value>>
__device__ Bits shown(T value) {
    return value;
}
__device__ Bits shown(float value) { return shownReal(value, 0x7f800000); }
__device__ Bits shown(double value) { return shownReal(value, 0x7ffull << 52); }
__device__ Bits shown(__half value) { return shownReal(value, 0x7c00); }
__device__ Bits shown(__nv_bfloat16 value) { return shownReal(value, 0x7f80); }
__device__ Bits shown(__half2 pair) { return shown(pair.x) | shown(pair.y) << 16; }
__device__ Bits shown(__nv_bfloat162 pair) { return shown(pair.x) | shown(pair.y) << 16; }

__device__ Bits result(const Request& r);

extern "C" __global__ void answer(Request* request) { request->a = result(*request); }

int main() {
    Request request, *copy;
    if (cudaMalloc(&copy, sizeof request)) return 1;
    while (std::scanf("%llu %llu %llu %llu", &request.call, &request.a, &request.b, &request.c) == 4) {
        if (cudaMemcpy(copy, &request, sizeof request, cudaMemcpyHostToDevice)) return 1;
        answer<<<1, 1>>>(copy);
        if (cudaMemcpy(&request, copy, sizeof request, cudaMemcpyDeviceToHost)) return 1;
        std::printf("%llx\n", request.a);
    }
}
