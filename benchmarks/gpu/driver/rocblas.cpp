// The rocBLAS functions that the bridge looks up, on cuBLAS. That is loaded at run time, so that building the
// benchmark does not need it.
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <library_types.h>

#include <cstdint>
#include <stdexcept>
#include <string>

namespace {

// Both libraries' statuses are 0 for success.
template <class... Arguments>
int cublas(const char* name, Arguments... arguments) {
    static void* const library = dlopen("libcublas.so.13", RTLD_NOW);
    void* const function = library ? dlsym(library, name) : nullptr;
    if (!function) throw std::runtime_error(std::string("libcublas.so.13 is missing, or lacks ") + name);
    return reinterpret_cast<int (*)(Arguments...)>(function)(arguments...);
}

constexpr int kRocblasTranspose = 112, kRocblasHalf = 150, kRocblasFloat = 151;
constexpr int kCublasComputeInFloat = 68, kCublasDefaultAlgorithm = -1;

int operationOf(int operation) { return operation == kRocblasTranspose; }

cudaDataType typeOf(int type) {
    return type == kRocblasHalf ? CUDA_R_16F : type == kRocblasFloat ? CUDA_R_32F : CUDA_R_16BF;
}

}  // namespace

extern "C" {

int rocblas_create_handle(void** handle) { return cublas("cublasCreate_v2", handle); }
int rocblas_destroy_handle(void* handle) { return cublas("cublasDestroy_v2", handle); }
int rocblas_set_stream(void* handle, cudaStream_t stream) {
    return cublas("cublasSetStream_v2", handle, stream);
}
int rocblas_set_atomics_mode(void* handle, int mode) { return cublas("cublasSetAtomicsMode", handle, mode); }

// The bridge always passes c for d as well.
int rocblas_gemm_strided_batched_ex(void* handle, int onA, int onB, int m, int n, int k, const void* alpha,
                                    const void* a, int typeA, int leadingA, int64_t strideA, const void* b,
                                    int typeB, int leadingB, int64_t strideB, const void* beta, const void*,
                                    int, int, int64_t, void* d, int typeD, int leadingD, int64_t strideD,
                                    int batch, int, int, int32_t, uint32_t) {
    return cublas("cublasGemmStridedBatchedEx", handle, operationOf(onA), operationOf(onB), m, n, k, alpha, a,
                  typeOf(typeA), leadingA, strideA, b, typeOf(typeB), leadingB, strideB, beta, d,
                  typeOf(typeD), leadingD, strideD, batch, kCublasComputeInFloat, kCublasDefaultAlgorithm);
}

int rocblas_gemm_batched_ex(void* handle, int onA, int onB, int m, int n, int k, const void* alpha,
                            const void* a, int typeA, int leadingA, const void* b, int typeB, int leadingB,
                            const void* beta, const void*, int, int, void* d, int typeD, int leadingD,
                            int batch, int, int, int32_t, uint32_t) {
    return cublas("cublasGemmBatchedEx", handle, operationOf(onA), operationOf(onB), m, n, k, alpha, a,
                  typeOf(typeA), leadingA, b, typeOf(typeB), leadingB, beta, d, typeOf(typeD), leadingD,
                  batch, kCublasComputeInFloat, kCublasDefaultAlgorithm);
}

int rocblas_dgemm_strided_batched(void* handle, int onA, int onB, int m, int n, int k, const double* alpha,
                                  const void* a, int leadingA, int64_t strideA, const void* b, int leadingB,
                                  int64_t strideB, const double* beta, void* c, int leadingC, int64_t strideC,
                                  int batch) {
    return cublas("cublasDgemmStridedBatched", handle, operationOf(onA), operationOf(onB), m, n, k, alpha, a,
                  leadingA, strideA, b, leadingB, strideB, beta, c, leadingC, strideC, batch);
}
}
