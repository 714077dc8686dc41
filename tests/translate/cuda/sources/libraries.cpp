// Host code whose twins take other types or arguments. It is compiled, never run.
#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <cufft.h>
#include <curand.h>
#include <cusolverDn.h>
#include <cusparse.h>
#include <nccl.h>

struct __align__(8) Bytes {
    char first;
};
struct curandGenerator_st;
struct cublasContext;

int destroy(struct cublasContext* blas, cusolverDnContext* solver, cusparseContext* sparse) {
    return cublasDestroy(blas) || cusolverDnDestroy(solver) || cusparseDestroy(sparse);
}

static_assert(alignof(Bytes) == 8, "The alignment was lost.");
static_assert(CUDA_VERSION >= 11000 && CUBLAS_VER_MAJOR >= 11, "The branch for an old CUDA was chosen.");
static_assert(sizeof(__nv_bfloat16) == 2, "Host and device code must agree on the layout.");

int multiply(cublasHandle_t blas, const __half* half, __half* halfOut, cuComplex* complex, int n) {
    const cublasOperation_t op = CUBLAS_OP_N;
    const cuComplex one = make_cuComplex(1, 0);
    return cublasSetMathMode(blas, CUBLAS_TENSOR_OP_MATH) ||
           cublasHgemm(blas, op, op, n, n, n, half, half, n, half, n, half, halfOut, n) ||
           cublasCgemm(blas, op, op, n, n, n, &one, complex, n, complex, n, &one, complex, n);
}

template <class Compute>
int multiplyBatch(cublasHandle_t blas, const void* const* in, void* const* out, int n, Compute compute) {
    const float one = 1;
    const cudaDataType_t type = CUDA_R_16BF;
    return cublasGemmBatchedEx(blas, CUBLAS_OP_N, CUBLAS_OP_T, n, n, n, &one, in, type, n, in, type, n, &one,
                               out, type, n, n, compute, CUBLAS_GEMM_DEFAULT_TENSOR_OP);
}
template int multiplyBatch(cublasHandle_t, const void* const*, void* const*, int, cudaDataType_t);
template int multiplyBatch(cublasHandle_t, const void* const*, void* const*, int, cublasComputeType_t);

int factorise(cusolverDnHandle_t solver, float* a, int n, float* work, int* info) {
    int size = 0;
    cusolverDnSpotrf_bufferSize(solver, CUBLAS_FILL_MODE_LOWER, n, a, n, &size);
    return cusolverDnSpotrf(solver, CUBLAS_FILL_MODE_LOWER, n, a, n, work, size, info);
}

int others(cudaStream_t stream, cusparseHandle_t sparse, cufftHandle plan, ncclComm_t ranks, float* x) {
    CUdeviceptr block;
    return cusparseSetStream(sparse, stream) + cufftExecR2C(plan, x, reinterpret_cast<cufftComplex*>(x)) +
           ncclAllReduce(x, x, 1, ncclFloat, ncclSum, ranks, stream) + cuMemAlloc(&block, sizeof(float)) +
           cuMemcpyHtoD(block, static_cast<const float*>(x), sizeof(float));
}

void CUDART_CB onDone(cudaStream_t, cudaError_t, void* data) {
    *static_cast<__nv_bfloat16*>(data) = __float2bfloat16_rn(1);
}
