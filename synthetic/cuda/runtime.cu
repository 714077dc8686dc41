// Runtime calls whose HIP twins take other arguments, version tests, and the 16-bit types.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>

#include <cstdio>

#define CHECK(call) \
    if ((call) != cudaSuccess) std::printf("FAILED: line %d\n", __LINE__)

#if CUDART_VERSION >= 9000 && CUDART_VERSION < 100000
constexpr int kRuntimeIsRecent = 1;
#else
constexpr int kRuntimeIsRecent = 0;
#endif

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
#error "The branch for old GPUs was chosen."
#endif

__constant__ float factor;

__global__ void scaleAndRound(float* values) {
    const float scaled = values[threadIdx.x] * factor;
    const __nv_bfloat16 coarse = __float2bfloat16(scaled);
    values[threadIdx.x] = threadIdx.x % 2 ? __bfloat162float(coarse) : __half2float(__float2half(scaled));
}

// HIP lacks the last two errors, and the labels must still differ.
int severity(cudaError_t error) {
    switch (error) {
        case cudaSuccess:
            return 0;
        case cudaErrorInvalidValue:
            return 1;
        case cudaErrorMisalignedAddress:
            return 2;
        case cudaErrorIllegalInstruction:
            return 3;
        default:
            return 4;
    }
}

int main() {
    int version = 0;
    CHECK(cudaRuntimeGetVersion(&version));
    std::printf("versions: exact %d %d\n", kRuntimeIsRecent, version / 1000 == CUDART_VERSION / 1000);
    std::printf("severities: exact %d %d\n", severity(cudaErrorInvalidValue),
                severity(cudaErrorIllegalInstruction));

    const int count = 6;
    const float inputs[count] = {0.1f, 0.1f, -683.5f, 85.666664f, 1e-3f, 86.333336f}, three = 3;
    float *pinned = nullptr, *device = nullptr;
    cudaStream_t stream;
    cudaEvent_t done;
    CHECK(cudaMallocHost(&pinned, sizeof inputs));
    CHECK(cudaMalloc(&device, sizeof inputs));
    CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    CHECK(cudaEventCreate(&done, cudaEventDisableTiming));
    CHECK(cudaMemcpyToSymbol(factor, &three, sizeof three));
    CHECK(cudaDeviceSynchronize());
    CHECK(cudaMemcpyAsync(device, inputs, sizeof inputs, cudaMemcpyHostToDevice, stream));
    scaleAndRound<<<1, count, 0, stream>>>(device);
    CHECK(cudaMemcpyAsync(pinned, device, sizeof inputs, cudaMemcpyDeviceToHost, stream));
    CHECK(cudaEventRecord(done, stream));
    CHECK(cudaEventSynchronize(done));
    std::printf("rounded: exact");
    for (int i = 0; i < count; ++i) std::printf(" %.9g", pinned[i]);
    std::printf("\n");

    CHECK(cudaEventDestroy(done));
    CHECK(cudaStreamDestroy(stream));
    CHECK(cudaFree(device));
    CHECK(cudaFreeHost(pinned));
}
