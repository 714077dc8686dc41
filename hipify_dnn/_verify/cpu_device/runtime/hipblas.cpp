// The hipBLAS calls that networks on cuDNN commonly make, on the rocBLAS stand-in.
#include <hipblas/hipblas.h>
#include <rocblas/rocblas.h>

namespace {

hipblasStatus_t converted(rocblas_status status) {
    return status == rocblas_status_success ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INTERNAL_ERROR;
}

rocblas_operation converted(hipblasOperation_t operation) {
    return operation == HIPBLAS_OP_N ? rocblas_operation_none : rocblas_operation_transpose;
}

}  // namespace

hipblasStatus_t hipblasCreate(hipblasHandle_t* handle) {
    return converted(rocblas_create_handle(reinterpret_cast<rocblas_handle*>(handle)));
}

hipblasStatus_t hipblasDestroy(hipblasHandle_t handle) {
    return converted(rocblas_destroy_handle(static_cast<rocblas_handle>(handle)));
}

hipblasStatus_t hipblasSgemm(hipblasHandle_t handle, hipblasOperation_t aOperation,
                             hipblasOperation_t bOperation, int m, int n, int k, const float* alpha,
                             const float* a, int lda, const float* b, int ldb, const float* beta, float* c,
                             int ldc) {
    constexpr auto kFloat = rocblas_datatype_f32_r;
    return converted(rocblas_gemm_ex(static_cast<rocblas_handle>(handle), converted(aOperation),
                                     converted(bOperation), m, n, k, alpha, a, kFloat, lda, b, kFloat, ldb,
                                     beta, c, kFloat, ldc, c, kFloat, ldc, kFloat, rocblas_gemm_algo_standard,
                                     0, 0));
}

hipblasStatus_t hipblasSgemv(hipblasHandle_t handle, hipblasOperation_t operation, int m, int n,
                             const float* alpha, const float* a, int lda, const float* x, int xStride,
                             const float* beta, float* y, int yStride) {
    return converted(rocblas_sgemv(static_cast<rocblas_handle>(handle), converted(operation), m, n, alpha, a,
                                   lda, x, xStride, beta, y, yStride));
}

hipblasStatus_t hipblasSaxpy(hipblasHandle_t handle, int n, const float* alpha, const float* x, int xStride,
                             float* y, int yStride) {
    const float one = 1;
    return hipblasSgemm(handle, HIPBLAS_OP_N, HIPBLAS_OP_N, 1, n, 1, alpha, &one, 1, x, xStride, &one, y,
                        yStride);
}

hipblasStatus_t hipblasSscal(hipblasHandle_t handle, int n, const float* alpha, float* x, int stride) {
    const float one = 1, zero = 0;
    return hipblasSgemm(handle, HIPBLAS_OP_N, HIPBLAS_OP_N, 1, n, 1, alpha, &one, 1, x, stride, &zero, x,
                        stride);
}
