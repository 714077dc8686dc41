// cuBLASLt's matrices and descriptors, which free themselves, and one product of them.
#pragma once

#include <cublasLt.h>

#include "../common/buffers.h"

inline cudaDataType_t blasType(cudnnDataType_t type) {
    if (type == CUDNN_DATA_HALF) return CUDA_R_16F;
    if (type == CUDNN_DATA_BFLOAT16) return CUDA_R_16BF;
    if (type == CUDNN_DATA_DOUBLE) return CUDA_R_64F;
    if (type == CUDNN_DATA_INT8) return CUDA_R_8I;
    return type == CUDNN_DATA_INT32 ? CUDA_R_32I : CUDA_R_32F;
}

// The numbers of statuses differ between the libraries.
inline const char* outcomeOf(cublasStatus_t status) {
    if (status == CUBLAS_STATUS_SUCCESS) return "success";
    if (status == CUBLAS_STATUS_INVALID_VALUE) return "invalid-value";
    if (status == CUBLAS_STATUS_NOT_INITIALIZED) return "not-initialized";
    return status == CUBLAS_STATUS_NOT_SUPPORTED ? "not-supported" : "other-failure";
}

inline void printOutcome(const std::string& label, cublasStatus_t status) {
    std::printf("%s: exact %s\n", label.c_str(), outcomeOf(status));
}

#define CHECK_LT(call) reportFailure((call) != CUBLAS_STATUS_SUCCESS, __LINE__)

// Small multiples of a power of two, whose products and sums are exact in float.
inline Values steps(size_t count, double step) {
    static Random random(7);
    Values values(count);
    for (double& value : values) value = step * random.between(-8, 8);
    return values;
}

inline Values stepsFor(cudnnDataType_t type, size_t count) {
    return steps(count, type == CUDNN_DATA_INT8 || type == CUDNN_DATA_INT32 ? 1 : 0.125);
}

struct Storage {
    cublasLtOrder_t order = CUBLASLT_ORDER_COL;
    int gap = 0, batch = 1;
    bool isShared = false;  // One matrix serves the whole batch.
};

struct Matrix {
    Matrix(cudnnDataType_t type, int rows, int columns, Storage storage = {})
        : leading((storage.order == CUBLASLT_ORDER_COL ? rows : columns) + storage.gap),
          size(leading * (storage.order == CUBLASLT_ORDER_COL ? columns : rows) + storage.gap),
          memory(type, stepsFor(type, size * storage.batch)) {
        CHECK_LT(cublasLtMatrixLayoutCreate(&layout, blasType(type), rows, columns, leading));
        set(CUBLASLT_MATRIX_LAYOUT_ORDER, storage.order);
        set(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, storage.batch);
        set(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, storage.isShared ? int64_t{0} : size);
    }
    ~Matrix() { CHECK_LT(cublasLtMatrixLayoutDestroy(layout)); }

    template <class Value>
    void set(cublasLtMatrixLayoutAttribute_t attribute, Value value) {
        CHECK_LT(cublasLtMatrixLayoutSetAttribute(layout, attribute, &value, sizeof value));
    }

    const int64_t leading, size;
    Buffer memory;
    cublasLtMatrixLayout_t layout;
};

struct Problem {
    cudnnDataType_t input = CUDNN_DATA_FLOAT, output = input;
    Storage a = {}, b = a, d = a;
    bool transposesA = false, transposesB = false;
    int m = 32, n = 24, k = 16;
    cublasComputeType_t compute = CUBLAS_COMPUTE_32F;
    cudnnDataType_t scale = CUDNN_DATA_FLOAT;
};

struct Product {
    Product(cublasLtHandle_t handle, const Problem& p)
        : handle(handle),
          a(p.input, p.transposesA ? p.k : p.m, p.transposesA ? p.m : p.k, p.a),
          b(p.input, p.transposesB ? p.n : p.k, p.transposesB ? p.k : p.n, p.b),
          c(p.output, p.m, p.n, p.d),
          d(p.output, p.m, p.n, p.d) {
        CHECK_LT(cublasLtMatmulDescCreate(&desc, p.compute, blasType(p.scale)));
        const cublasOperation_t no = CUBLAS_OP_N, yes = CUBLAS_OP_T;
        CHECK_LT(cublasLtMatmulDescSetAttribute(desc, CUBLASLT_MATMUL_DESC_TRANSA, p.transposesA ? &yes : &no,
                                                sizeof yes));
        CHECK_LT(cublasLtMatmulDescSetAttribute(desc, CUBLASLT_MATMUL_DESC_TRANSB, p.transposesB ? &yes : &no,
                                                sizeof yes));
    }
    ~Product() { CHECK_LT(cublasLtMatmulDescDestroy(desc)); }

    template <class Value>
    void set(cublasLtMatmulDescAttributes_t attribute, Value value) {
        CHECK_LT(cublasLtMatmulDescSetAttribute(desc, attribute, &value, sizeof value));
    }

    cublasStatus_t search(cublasLtMatmulHeuristicResult_t& best, int& count) {
        cublasLtMatmulPreference_t preference;
        CHECK_LT(cublasLtMatmulPreferenceCreate(&preference));
        CHECK_LT(cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
                                                      &workspace.bytes, sizeof workspace.bytes));
        const cublasStatus_t status = cublasLtMatmulAlgoGetHeuristic(
            handle, desc, a.layout, b.layout, added->layout, d.layout, preference, 1, &best, &count);
        CHECK_LT(cublasLtMatmulPreferenceDestroy(preference));
        return status;
    }

    cublasStatus_t run(const void* alpha, const void* beta, const cublasLtMatmulAlgo_t* algorithm = nullptr) {
        return cublasLtMatmul(handle, desc, alpha, a.memory.data, a.layout, b.memory.data, b.layout, beta,
                              added->memory.data, added->layout, d.memory.data, d.layout, algorithm,
                              workspace.data, workspace.bytes, stream);
    }

    // The gaps of d are printed too.
    void print(const std::string& label, const void* alpha, const void* beta) {
        cublasLtMatmulHeuristicResult_t best;
        int count = 0;
        cublasStatus_t status = search(best, count);
        if (count == 1) status = run(alpha, beta, &best.algo);
        if (count == 1 && status == CUBLAS_STATUS_SUCCESS) return d.memory.print(label);
        std::printf("FAILED: %s, %s\n", label.c_str(), outcomeOf(status));
    }

    void print(const std::string& label, float alpha = 1, float beta = 0) { print(label, &alpha, &beta); }

    const cublasLtHandle_t handle;
    Matrix a, b, c, d;
    Matrix* added = &c;
    cublasLtMatmulDesc_t desc;
    cudaStream_t stream = nullptr;
    Workspace workspace{size_t{1} << 20};
};
