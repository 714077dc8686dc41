#include <cublas_v2.h>

HIPIFY_DNN_HANDLE(cublasLtContext, cublasLtHandle_t);

typedef struct cublasLtMatrixLayoutOpaque_t {
    int data;
} cublasLtMatrixLayoutOpaque_t, *cublasLtMatrixLayout_t;

typedef struct cublasLtMatmulDescOpaque_t {
    int data;
} cublasLtMatmulDescOpaque_t, *cublasLtMatmulDesc_t;

typedef struct cublasLtMatrixTransformDescOpaque_t {
    int data;
} cublasLtMatrixTransformDescOpaque_t, *cublasLtMatrixTransformDesc_t;

typedef struct cublasLtMatmulPreferenceOpaque_t {
    int data;
} cublasLtMatmulPreferenceOpaque_t, *cublasLtMatmulPreference_t;

typedef struct {
    int data;
} cublasLtMatmulAlgo_t;

typedef struct {
    cublasLtMatmulAlgo_t algo;
    size_t workspaceSize;
    cublasStatus_t state;
    float wavesCount;
} cublasLtMatmulHeuristicResult_t;
