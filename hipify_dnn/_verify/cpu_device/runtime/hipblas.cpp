// The hipBLAS calls that networks on cuDNN commonly make, on the rocBLAS stand-in.
#include <hipblas/hipblas.h>
#include <rocblas/rocblas.h>

#include <cmath>

#include "runtime.h"

using namespace cpu_device;

namespace {

template <class T>
constexpr auto kType = sizeof(T) == 8   ? rocblas_datatype_f64_r
                       : sizeof(T) == 4 ? rocblas_datatype_f32_r
                                        : rocblas_datatype_f16_r;

hipblasStatus_t converted(rocblas_status status) {
    return status == rocblas_status_success ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
}

rocblas_operation converted(hipblasOperation_t operation) {
    return operation == HIPBLAS_OP_N ? rocblas_operation_none : rocblas_operation_transpose;
}

template <class T>
hipblasStatus_t gemm(hipblasHandle_t handle, hipblasOperation_t aOperation, hipblasOperation_t bOperation,
                     int m, int n, int k, const T* alpha, const T* a, int lda, long long aStride, const T* b,
                     int ldb, long long bStride, const T* beta, T* c, int ldc, long long cStride,
                     int batches) {
    return converted((
        rocblas_gemm_strided_batched_ex)(static_cast<rocblas_handle>(handle), converted(aOperation),
                                         converted(bOperation), m, n, k, alpha, a, kType<T>, lda, aStride, b,
                                         kType<T>, ldb, bStride, beta, c, kType<T>, ldc, cStride, c, kType<T>,
                                         ldc, cStride, batches, kType<T>, rocblas_gemm_algo_standard, 0, 0));
}

int forwards(int stride) {
    if (stride < 1) fail("hipBLAS vectors with a stride below 1 are not modelled");
    return stride;
}

// A strided vector is a matrix of one row.
template <class T>
hipblasStatus_t gemv(hipblasHandle_t handle, hipblasOperation_t operation, int m, int n, const T* alpha,
                     const T* a, int lda, const T* x, int xStride, const T* beta, T* y, int yStride) {
    const bool isPlain = operation == HIPBLAS_OP_N;
    return gemm(handle, HIPBLAS_OP_N, isPlain ? HIPBLAS_OP_T : HIPBLAS_OP_N, 1, isPlain ? m : n,
                isPlain ? n : m, alpha, x, forwards(xStride), 0, a, lda, 0, beta, y, forwards(yStride), 0, 1);
}

template <class T, class Update>
hipblasStatus_t update(int n, const T* x, int xStride, T* y, int yStride, Update updated) {
    submitWork(&CpuDeviceCounts::launches, nullptr);
    for (long i = 0; i < n; ++i) y[i * yStride] = updated(x[i * forwards(xStride)], y[i * forwards(yStride)]);
    return HIPBLAS_STATUS_SUCCESS;
}

template <class T, class Term>
double sum(int n, const T* x, int xStride, const T* y, int yStride, Term term) {
    submitWork(&CpuDeviceCounts::launches, nullptr);
    double total = 0;
    for (long i = 0; i < n; ++i) total += term(x[i * forwards(xStride)], y[i * forwards(yStride)]);
    return total;
}

double product(double a, double b) { return a * b; }

hipblasStatus_t copyMatrix(int rows, int columns, size_t size, const void* from, int fromLeading, void* to,
                           int toLeading) {
    const hipError_t error =
        hipMemcpy2D(to, toLeading * size, from, fromLeading * size, rows * size, columns, hipMemcpyDefault);
    return error ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_SUCCESS;
}

}  // namespace

hipblasStatus_t hipblasCreate(hipblasHandle_t* handle) {
    return converted(rocblas_create_handle(reinterpret_cast<rocblas_handle*>(handle)));
}

hipblasStatus_t hipblasDestroy(hipblasHandle_t handle) {
    return converted(rocblas_destroy_handle(static_cast<rocblas_handle>(handle)));
}

hipblasStatus_t hipblasSetStream(hipblasHandle_t handle, hipStream_t stream) {
    return converted(rocblas_set_stream(static_cast<rocblas_handle>(handle), stream));
}

// There is one address space, and one way to multiply.
hipblasStatus_t hipblasSetPointerMode(hipblasHandle_t, hipblasPointerMode_t) {
    return HIPBLAS_STATUS_SUCCESS;
}
hipblasStatus_t hipblasSetMathMode(hipblasHandle_t, hipblasMath_t) { return HIPBLAS_STATUS_SUCCESS; }

const char* hipblasStatusToString(hipblasStatus_t status) {
    return status == HIPBLAS_STATUS_SUCCESS ? "HIPBLAS_STATUS_SUCCESS" : "HIPBLAS_STATUS_INVALID_VALUE";
}

hipblasStatus_t hipblasSetVector(int n, int size, const void* x, int xStride, void* y, int yStride) {
    return copyMatrix(1, n, size, x, xStride, y, yStride);
}

hipblasStatus_t hipblasGetVector(int n, int size, const void* x, int xStride, void* y, int yStride) {
    return copyMatrix(1, n, size, x, xStride, y, yStride);
}

hipblasStatus_t hipblasSetMatrix(int rows, int columns, int size, const void* a, int lda, void* b, int ldb) {
    return copyMatrix(rows, columns, size, a, lda, b, ldb);
}

hipblasStatus_t hipblasGetMatrix(int rows, int columns, int size, const void* a, int lda, void* b, int ldb) {
    return copyMatrix(rows, columns, size, a, lda, b, ldb);
}

#define MATRIX_PRODUCTS(letter, T)                                                                          \
    hipblasStatus_t hipblas##letter##gemm(                                                                  \
        hipblasHandle_t handle, hipblasOperation_t aOperation, hipblasOperation_t bOperation, int m, int n, \
        int k, const T* alpha, const T* a, int lda, const T* b, int ldb, const T* beta, T* c, int ldc) {    \
        return gemm(handle, aOperation, bOperation, m, n, k, alpha, a, lda, 0, b, ldb, 0, beta, c, ldc, 0,  \
                    1);                                                                                     \
    }                                                                                                       \
    hipblasStatus_t hipblas##letter##gemmStridedBatched(                                                    \
        hipblasHandle_t handle, hipblasOperation_t aOperation, hipblasOperation_t bOperation, int m, int n, \
        int k, const T* alpha, const T* a, int lda, long long aStride, const T* b, int ldb,                 \
        long long bStride, const T* beta, T* c, int ldc, long long cStride, int batches) {                  \
        return gemm(handle, aOperation, bOperation, m, n, k, alpha, a, lda, aStride, b, ldb, bStride, beta, \
                    c, ldc, cStride, batches);                                                              \
    }
MATRIX_PRODUCTS(H, hipblasHalf)
MATRIX_PRODUCTS(S, float)
MATRIX_PRODUCTS(D, double)

#define VECTOR_CALLS(letter, T)                                                                            \
    hipblasStatus_t hipblas##letter##gemv(hipblasHandle_t handle, hipblasOperation_t operation, int m,     \
                                          int n, const T* alpha, const T* a, int lda, const T* x,          \
                                          int xStride, const T* beta, T* y, int yStride) {                 \
        return gemv(handle, operation, m, n, alpha, a, lda, x, xStride, beta, y, yStride);                 \
    }                                                                                                      \
    hipblasStatus_t hipblas##letter##axpy(hipblasHandle_t, int n, const T* alpha, const T* x, int xStride, \
                                          T* y, int yStride) {                                             \
        return update(n, x, xStride, y, yStride, [=](double a, double b) { return *alpha * a + b; });      \
    }                                                                                                      \
    hipblasStatus_t hipblas##letter##scal(hipblasHandle_t, int n, const T* alpha, T* x, int stride) {      \
        return update(n, x, stride, x, stride, [=](T a, T) { return *alpha * a; });                        \
    }                                                                                                      \
    hipblasStatus_t hipblas##letter##copy(hipblasHandle_t, int n, const T* x, int xStride, T* y,           \
                                          int yStride) {                                                   \
        return update(n, x, xStride, y, yStride, [](T a, T) { return a; });                                \
    }                                                                                                      \
    hipblasStatus_t hipblas##letter##dot(hipblasHandle_t, int n, const T* x, int xStride, const T* y,      \
                                         int yStride, T* result) {                                         \
        return *result = sum(n, x, xStride, y, yStride, product), HIPBLAS_STATUS_SUCCESS;                  \
    }                                                                                                      \
    hipblasStatus_t hipblas##letter##nrm2(hipblasHandle_t, int n, const T* x, int stride, T* result) {     \
        return *result = std::sqrt(sum(n, x, stride, x, stride, product)), HIPBLAS_STATUS_SUCCESS;         \
    }                                                                                                      \
    hipblasStatus_t hipblas##letter##asum(hipblasHandle_t, int n, const T* x, int stride, T* result) {     \
        return *result = sum(n, x, stride, x, stride, [](T a, T) { return std::abs(a); }),                 \
               HIPBLAS_STATUS_SUCCESS;                                                                     \
    }
VECTOR_CALLS(S, float)
VECTOR_CALLS(D, double)

// Before hipBLAS 3, these take types of their own.
#if hipblasVersionMajor >= 3
namespace {

rocblas_datatype converted(hipDataType type) {
    if (type == HIP_R_64F) return rocblas_datatype_f64_r;
    if (type == HIP_R_32F) return rocblas_datatype_f32_r;
    if (type == HIP_R_16F) return rocblas_datatype_f16_r;
    if (type == HIP_R_16BF) return rocblas_datatype_bf16_r;
    if (type == HIP_R_32I) return rocblas_datatype_i32_r;
    if (type == HIP_R_8I) return rocblas_datatype_i8_r;
    fail("hipBLAS type " + std::to_string(type) + " is not modelled");
}

rocblas_datatype converted(hipblasComputeType_t type) {
    if (type == HIPBLAS_COMPUTE_64F) return rocblas_datatype_f64_r;
    if (type == HIPBLAS_COMPUTE_32F) return rocblas_datatype_f32_r;
    if (type == HIPBLAS_COMPUTE_16F) return rocblas_datatype_f16_r;
    if (type == HIPBLAS_COMPUTE_32I) return rocblas_datatype_i32_r;
    fail("hipBLAS compute type " + std::to_string(type) + " is not modelled");
}

}  // namespace

hipblasStatus_t hipblasGemmStridedBatchedEx(hipblasHandle_t handle, hipblasOperation_t aOperation,
                                            hipblasOperation_t bOperation, int m, int n, int k,
                                            const void* alpha, const void* a, hipDataType aType, int lda,
                                            hipblasStride aStride, const void* b, hipDataType bType, int ldb,
                                            hipblasStride bStride, const void* beta, void* c,
                                            hipDataType cType, int ldc, hipblasStride cStride, int batches,
                                            hipblasComputeType_t computeType, hipblasGemmAlgo_t) {
    return converted(
        (rocblas_gemm_strided_batched_ex)(static_cast<rocblas_handle>(handle), converted(aOperation),
                                          converted(bOperation), m, n, k, alpha, a, converted(aType), lda,
                                          aStride, b, converted(bType), ldb, bStride, beta, c,
                                          converted(cType), ldc, cStride, c, converted(cType), ldc, cStride,
                                          batches, converted(computeType), rocblas_gemm_algo_standard, 0, 0));
}

hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t aOperation,
                              hipblasOperation_t bOperation, int m, int n, int k, const void* alpha,
                              const void* a, hipDataType aType, int lda, const void* b, hipDataType bType,
                              int ldb, const void* beta, void* c, hipDataType cType, int ldc,
                              hipblasComputeType_t computeType, hipblasGemmAlgo_t algorithm) {
    return hipblasGemmStridedBatchedEx(handle, aOperation, bOperation, m, n, k, alpha, a, aType, lda, 0, b,
                                       bType, ldb, 0, beta, c, cType, ldc, 0, 1, computeType, algorithm);
}
#endif
