/* The includes and calls of a C project. It is compiled, never run. */
#include "cublas_v2.h"
#include "cuda_runtime.h"
#include "curand.h"

#if CUDART_VERSION < 9000
#error "The branch for an old CUDA was chosen."
#endif

int fill_and_multiply(cublasHandle_t blas, curandGenerator_t generator, float* x, int n) {
    const float one = 1;
    struct cudaDeviceProp properties;
    enum cudaMemcpyKind kind = cudaMemcpyDeviceToHost;
    void* host;
    int failures = cudaGetDeviceProperties(&properties, 0) != cudaSuccess;
    failures += cudaMallocHost(&host, sizeof(float)) != cudaSuccess;
    failures += curandGenerateUniform(generator, x, n * n) != CURAND_STATUS_SUCCESS;
    failures += cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_T, n, n, n, &one, x, n, x, n, &one, x, n) != 0;
    failures += cublasGemmEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, x, CUDA_R_32F, n, x, CUDA_R_32F,
                             n, &one, x, CUDA_R_32F, n, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT) != 0;
    failures += cudaMemcpy(host, x, sizeof(float), kind) != cudaSuccess;
    return failures + (n > INT_MAX / 2);
}
