// What no recording shows: products that the bridge makes in parts, and factors for each row, which cuBLASLt
// has only for some types and GPUs. Each check prints how many elements are right.
#include <cublasLt.h>

#include "../../synthetic/cublaslt/product.h"

// With k = 1, an element is relu(a[row] * b[column] + c).
void checkParts(cublasLtHandle_t handle, int m, int n, int batch) {
    const Problem problem{CUDNN_DATA_DOUBLE,
                          CUDNN_DATA_DOUBLE,
                          {CUBLASLT_ORDER_COL, 0, batch},
                          problem.a,
                          problem.a,
                          false,
                          false,
                          m,
                          n,
                          1,
                          CUBLAS_COMPUTE_64F,
                          CUDNN_DATA_DOUBLE};
    Product product(handle, problem);
    product.set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_RELU);
    const double one = 1;
    CHECK_LT(product.run(&one, &one));
    const Values a = product.a.memory.read(), b = product.b.memory.read(), c = product.c.memory.read();
    const Values d = product.d.memory.read();
    size_t right = 0;
    for (size_t i = 0; i < d.size(); ++i) {
        const size_t line = i / m;
        right += d[i] == std::max(a[line / n * m + i % m] * b[line] + c[i], 0.0);
    }
    std::printf("%zu\n", right);
}

void checkVectors(cublasLtHandle_t handle, cublasLtPointerMode_t mode) {
    const int m = 5, n = 3, batch = 2;
    const Storage storage{CUBLASLT_ORDER_COL, 0, batch};
    Product product(handle,
                    {CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, storage, storage, storage, false, false, m, n, 1});
    const Values alpha = steps(m * batch, 0.25), beta = steps(m, 0.25);
    const Buffer alphas(CUDNN_DATA_FLOAT, alpha), betas(CUDNN_DATA_FLOAT, beta);
    const bool hasHostBeta = mode == CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST;
    const bool hasBetas = mode == CUBLASLT_POINTER_MODE_DEVICE_VECTOR;
    const float two = 2;
    product.set(CUBLASLT_MATMUL_DESC_POINTER_MODE, mode);
    if (hasHostBeta) product.set(CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE, int64_t{m});
    CHECK_LT(product.run(alphas.data, hasHostBeta ? &two
                                      : hasBetas  ? static_cast<const float*>(betas.data)
                                                  : nullptr));
    const Values a = product.a.memory.read(), b = product.b.memory.read(), c = product.c.memory.read();
    const Values d = product.d.memory.read();
    size_t right = 0;
    for (size_t i = 0; i < d.size(); ++i) {
        const size_t line = i / m, row = i % m, inBatch = line / n * m + row;
        const double added = (hasHostBeta ? two : hasBetas ? beta[row] : 0) * c[i];
        right += d[i] == alpha[hasHostBeta ? inBatch : row] * a[inBatch] * b[line] + added;
    }
    std::printf("%zu\n", right);
}

int main() {
    cublasLtHandle_t handle;
    CHECK_LT(cublasLtCreate(&handle));
    checkParts(handle, 4096, 2050, 1);
    checkParts(handle, 4096, 700, 3);
    checkVectors(handle, CUBLASLT_POINTER_MODE_DEVICE_VECTOR);
    checkVectors(handle, CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO);
    checkVectors(handle, CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST);
    CHECK_LT(cublasLtDestroy(handle));
}
