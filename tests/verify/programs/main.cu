// Each result can be worked out by hand. Half has 11 bits and bfloat16 has 8, and ties go to even.
#include <cublas_v2.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstdio>

float widened(__half value);

__global__ void smallFloats(__half2* halves, __nv_bfloat162* brains, float* votes) {
    const int above = __syncthreads_count(threadIdx.x > 2);
    if (threadIdx.x) return;
    halves[0] = __hadd2(__floats2half2_rn(2048, 2050), __float2half2_rn(1));
    halves[1] = __hfma2(halves[0], __float2half2_rn(0.5f), h2sqrt(__floats2half2_rn(4, 9)));
    atomicAdd(&halves[1].x, __float2half(1));
    brains[0] = __floats2bfloat162_rn(256, 258) + __float2bfloat162_rn(1);
    *votes = above + min(0.5f, 2.f);
}

template <class T>
T* managed() {
    void* block;
    cudaMallocManaged(&block, 8 * sizeof(T));
    return static_cast<T*>(block);
}

int main() {
    const auto halves = managed<__half2>();
    const auto brains = managed<__nv_bfloat162>();
    float* votes = managed<float>();
    smallFloats<<<1, 8>>>(halves, brains, votes);
    cudaDeviceSynchronize();
    printf("half2 %g %g %g %g\n", widened(halves[0].x), widened(halves[0].y), __low2float(halves[1]),
           __high2float(halves[1]));
    printf("bfloat162 %g %g\n", __bfloat162float(brains[0].x), __bfloat162float(brains[0].y));
    printf("votes %g\n", *votes);

    cublasHandle_t blas;
    cublasCreate(&blas);
    const double columns[] = {1, 2, 3, 4, 5, 6}, one = 1, zero = 0;
    double *a = managed<double>(), *y = managed<double>(), dot, norm;
    cublasSetMatrix(2, 3, sizeof(double), columns, 2, a, 2);
    cublasDgemv(blas, CUBLAS_OP_N, 2, 3, &one, a, 2, a, 2, &zero, y, 1);
    cublasDgemv(blas, CUBLAS_OP_T, 2, 3, &one, a, 2, a, 1, &zero, y + 2, 1);
    cublasGemmEx(blas, CUBLAS_OP_T, CUBLAS_OP_N, 1, 1, 6, &one, a, CUDA_R_64F, 6, a, CUDA_R_64F, 6, &zero,
                 y + 5, CUDA_R_64F, 1, CUBLAS_COMPUTE_64F, CUBLAS_GEMM_DEFAULT);
    cublasDaxpy(blas, 1, &one, a + 3, 1, y + 5, 1);
    cublasDdot(blas, 3, a, 2, a + 1, 2, &dot);
    cublasDnrm2(blas, 2, a + 2, 1, &norm);
    cudaDeviceSynchronize();
    printf("blas %g %g, %g %g %g, %g, %g, %g\n", y[0], y[1], y[2], y[3], y[4], y[5], dot, norm);
}
