/* Stands for cublasLt.h, with its signatures and its numbers. The bridge's library defines the functions.
 * Valid in C99 and C++11. Part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_LT_H
#define HIPIFY_DNN_LT_H

#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#include <hipblas/hipblas.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { HIPIFY_DNN_LT_MATMUL_TILE_UNDEFINED = 0 } hipifyDnnLtMatmulTile_t;

typedef enum { HIPIFY_DNN_LT_MATMUL_STAGES_UNDEFINED = 0 } hipifyDnnLtMatmulStages_t;

typedef enum {
    HIPIFY_DNN_LT_POINTER_MODE_HOST = 0,
    HIPIFY_DNN_LT_POINTER_MODE_DEVICE = 1,
    HIPIFY_DNN_LT_POINTER_MODE_DEVICE_VECTOR = 2,
    HIPIFY_DNN_LT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO = 3,
    HIPIFY_DNN_LT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST = 4
} hipifyDnnLtPointerMode_t;

typedef enum {
    HIPIFY_DNN_LT_POINTER_MODE_MASK_HOST = 1,
    HIPIFY_DNN_LT_POINTER_MODE_MASK_DEVICE = 2,
    HIPIFY_DNN_LT_POINTER_MODE_MASK_DEVICE_VECTOR = 4,
    HIPIFY_DNN_LT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_ZERO = 8,
    HIPIFY_DNN_LT_POINTER_MODE_MASK_ALPHA_DEVICE_VECTOR_BETA_HOST = 16
} hipifyDnnLtPointerModeMask_t;

typedef enum {
    HIPIFY_DNN_LT_ORDER_COL = 0,
    HIPIFY_DNN_LT_ORDER_ROW = 1,
    HIPIFY_DNN_LT_ORDER_COL32 = 2,
    HIPIFY_DNN_LT_ORDER_COL4_4R2_8C = 3,
    HIPIFY_DNN_LT_ORDER_COL32_2R_4R4 = 4
} hipifyDnnLtOrder_t;

typedef enum {
    HIPIFY_DNN_LT_MATRIX_LAYOUT_TYPE = 0,
    HIPIFY_DNN_LT_MATRIX_LAYOUT_ORDER = 1,
    HIPIFY_DNN_LT_MATRIX_LAYOUT_ROWS = 2,
    HIPIFY_DNN_LT_MATRIX_LAYOUT_COLS = 3,
    HIPIFY_DNN_LT_MATRIX_LAYOUT_LD = 4,
    HIPIFY_DNN_LT_MATRIX_LAYOUT_BATCH_COUNT = 5,
    HIPIFY_DNN_LT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 6,
    HIPIFY_DNN_LT_MATRIX_LAYOUT_PLANE_OFFSET = 7
} hipifyDnnLtMatrixLayoutAttribute_t;

typedef enum {
    HIPIFY_DNN_LT_MATMUL_DESC_COMPUTE_TYPE = 0,
    HIPIFY_DNN_LT_MATMUL_DESC_SCALE_TYPE = 1,
    HIPIFY_DNN_LT_MATMUL_DESC_POINTER_MODE = 2,
    HIPIFY_DNN_LT_MATMUL_DESC_TRANSA = 3,
    HIPIFY_DNN_LT_MATMUL_DESC_TRANSB = 4,
    HIPIFY_DNN_LT_MATMUL_DESC_TRANSC = 5,
    HIPIFY_DNN_LT_MATMUL_DESC_FILL_MODE = 6,
    HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE = 7,
    HIPIFY_DNN_LT_MATMUL_DESC_BIAS_POINTER = 8,
    HIPIFY_DNN_LT_MATMUL_DESC_BIAS_BATCH_STRIDE = 10,
    HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_POINTER = 11,
    HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_LD = 12,
    HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE = 13,
    HIPIFY_DNN_LT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE = 14,
    HIPIFY_DNN_LT_MATMUL_DESC_SM_COUNT_TARGET = 15,
    HIPIFY_DNN_LT_MATMUL_DESC_A_SCALE_POINTER = 17,
    HIPIFY_DNN_LT_MATMUL_DESC_B_SCALE_POINTER = 18,
    HIPIFY_DNN_LT_MATMUL_DESC_C_SCALE_POINTER = 19,
    HIPIFY_DNN_LT_MATMUL_DESC_D_SCALE_POINTER = 20,
    HIPIFY_DNN_LT_MATMUL_DESC_AMAX_D_POINTER = 21,
    HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE = 22,
    HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER = 23,
    HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER = 24,
    HIPIFY_DNN_LT_MATMUL_DESC_FAST_ACCUM = 25,
    HIPIFY_DNN_LT_MATMUL_DESC_BIAS_DATA_TYPE = 26
} hipifyDnnLtMatmulDescAttributes_t;

typedef enum {
    HIPIFY_DNN_LT_MATRIX_TRANSFORM_DESC_SCALE_TYPE = 0,
    HIPIFY_DNN_LT_MATRIX_TRANSFORM_DESC_POINTER_MODE = 1,
    HIPIFY_DNN_LT_MATRIX_TRANSFORM_DESC_TRANSA = 2,
    HIPIFY_DNN_LT_MATRIX_TRANSFORM_DESC_TRANSB = 3
} hipifyDnnLtMatrixTransformDescAttributes_t;

typedef enum {
    HIPIFY_DNN_LT_REDUCTION_SCHEME_NONE = 0,
    HIPIFY_DNN_LT_REDUCTION_SCHEME_INPLACE = 1,
    HIPIFY_DNN_LT_REDUCTION_SCHEME_COMPUTE_TYPE = 2,
    HIPIFY_DNN_LT_REDUCTION_SCHEME_OUTPUT_TYPE = 4,
    HIPIFY_DNN_LT_REDUCTION_SCHEME_MASK = 7
} hipifyDnnLtReductionScheme_t;

typedef enum {
    HIPIFY_DNN_LT_EPILOGUE_DEFAULT = 1,
    HIPIFY_DNN_LT_EPILOGUE_RELU = 2,
    HIPIFY_DNN_LT_EPILOGUE_RELU_AUX = 130,
    HIPIFY_DNN_LT_EPILOGUE_BIAS = 4,
    HIPIFY_DNN_LT_EPILOGUE_RELU_BIAS = 6,
    HIPIFY_DNN_LT_EPILOGUE_RELU_AUX_BIAS = 134,
    HIPIFY_DNN_LT_EPILOGUE_DRELU = 136,
    HIPIFY_DNN_LT_EPILOGUE_DRELU_BGRAD = 152,
    HIPIFY_DNN_LT_EPILOGUE_GELU = 32,
    HIPIFY_DNN_LT_EPILOGUE_GELU_AUX = 160,
    HIPIFY_DNN_LT_EPILOGUE_GELU_BIAS = 36,
    HIPIFY_DNN_LT_EPILOGUE_GELU_AUX_BIAS = 164,
    HIPIFY_DNN_LT_EPILOGUE_DGELU = 192,
    HIPIFY_DNN_LT_EPILOGUE_DGELU_BGRAD = 208,
    HIPIFY_DNN_LT_EPILOGUE_BGRADA = 256,
    HIPIFY_DNN_LT_EPILOGUE_BGRADB = 512
} hipifyDnnLtEpilogue_t;

typedef enum {
    HIPIFY_DNN_LT_SEARCH_BEST_FIT = 0,
    HIPIFY_DNN_LT_SEARCH_LIMITED_BY_ALGO_ID = 1
} hipifyDnnLtMatmulSearch_t;

typedef enum {
    HIPIFY_DNN_LT_MATMUL_PREF_SEARCH_MODE = 0,
    HIPIFY_DNN_LT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1,
    HIPIFY_DNN_LT_MATMUL_PREF_REDUCTION_SCHEME_MASK = 3,
    HIPIFY_DNN_LT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES = 5,
    HIPIFY_DNN_LT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES = 6,
    HIPIFY_DNN_LT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES = 7,
    HIPIFY_DNN_LT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES = 8,
    HIPIFY_DNN_LT_MATMUL_PREF_MAX_WAVES_COUNT = 9,
    HIPIFY_DNN_LT_MATMUL_PREF_IMPL_MASK = 12
} hipifyDnnLtMatmulPreferenceAttributes_t;

typedef enum {
    HIPIFY_DNN_LT_ALGO_CAP_SPLITK_SUPPORT = 0,
    HIPIFY_DNN_LT_ALGO_CAP_REDUCTION_SCHEME_MASK = 1,
    HIPIFY_DNN_LT_ALGO_CAP_CTA_SWIZZLING_SUPPORT = 2,
    HIPIFY_DNN_LT_ALGO_CAP_STRIDED_BATCH_SUPPORT = 3,
    HIPIFY_DNN_LT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT = 4,
    HIPIFY_DNN_LT_ALGO_CAP_UPLO_SUPPORT = 5,
    HIPIFY_DNN_LT_ALGO_CAP_TILE_IDS = 6,
    HIPIFY_DNN_LT_ALGO_CAP_CUSTOM_OPTION_MAX = 7,
    HIPIFY_DNN_LT_ALGO_CAP_CUSTOM_MEMORY_ORDER = 10,
    HIPIFY_DNN_LT_ALGO_CAP_POINTER_MODE_MASK = 11,
    HIPIFY_DNN_LT_ALGO_CAP_EPILOGUE_MASK = 12,
    HIPIFY_DNN_LT_ALGO_CAP_STAGES_IDS = 13,
    HIPIFY_DNN_LT_ALGO_CAP_LD_NEGATIVE = 14,
    HIPIFY_DNN_LT_ALGO_CAP_NUMERICAL_IMPL_FLAGS = 15,
    HIPIFY_DNN_LT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES = 16,
    HIPIFY_DNN_LT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES = 17,
    HIPIFY_DNN_LT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES = 18,
    HIPIFY_DNN_LT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES = 19
} hipifyDnnLtMatmulAlgoCapAttributes_t;

typedef enum {
    HIPIFY_DNN_LT_ALGO_CONFIG_ID = 0,
    HIPIFY_DNN_LT_ALGO_CONFIG_TILE_ID = 1,
    HIPIFY_DNN_LT_ALGO_CONFIG_SPLITK_NUM = 2,
    HIPIFY_DNN_LT_ALGO_CONFIG_REDUCTION_SCHEME = 3,
    HIPIFY_DNN_LT_ALGO_CONFIG_CTA_SWIZZLING = 4,
    HIPIFY_DNN_LT_ALGO_CONFIG_CUSTOM_OPTION = 5,
    HIPIFY_DNN_LT_ALGO_CONFIG_STAGES_ID = 6,
    HIPIFY_DNN_LT_ALGO_CONFIG_INNER_SHAPE_ID = 7,
    HIPIFY_DNN_LT_ALGO_CONFIG_CLUSTER_SHAPE_ID = 8
} hipifyDnnLtMatmulAlgoConfigAttributes_t;

/* A hipblasHandle_t may be cast to it. */
typedef struct hipifyDnnLtContext* hipifyDnnLtHandle_t;

hipblasStatus_t hipifyDnnLtCreate(hipifyDnnLtHandle_t* handle);
hipblasStatus_t hipifyDnnLtDestroy(hipifyDnnLtHandle_t handle);
const char* hipifyDnnLtGetStatusName(hipblasStatus_t status);
const char* hipifyDnnLtGetStatusString(hipblasStatus_t status);
size_t hipifyDnnLtGetVersion(void);
size_t hipifyDnnLtGetCudartVersion(void);

/* A descriptor has a word for each number that an attribute of it may have. */
typedef struct {
    uint64_t data[8];
} hipifyDnnLtMatrixLayoutOpaque_t;
typedef hipifyDnnLtMatrixLayoutOpaque_t* hipifyDnnLtMatrixLayout_t;

hipblasStatus_t hipifyDnnLtMatrixLayoutCreate(hipifyDnnLtMatrixLayout_t* desc, hipDataType type,
                                              uint64_t rows, uint64_t columns, int64_t leading);
hipblasStatus_t hipifyDnnLtMatrixLayoutInit(hipifyDnnLtMatrixLayout_t desc, hipDataType type, uint64_t rows,
                                            uint64_t columns, int64_t leading);
hipblasStatus_t hipifyDnnLtMatrixLayoutDestroy(hipifyDnnLtMatrixLayout_t desc);
hipblasStatus_t hipifyDnnLtMatrixLayoutSetAttribute(hipifyDnnLtMatrixLayout_t desc,
                                                    hipifyDnnLtMatrixLayoutAttribute_t attribute,
                                                    const void* value, size_t bytes);
hipblasStatus_t hipifyDnnLtMatrixLayoutGetAttribute(hipifyDnnLtMatrixLayout_t desc,
                                                    hipifyDnnLtMatrixLayoutAttribute_t attribute, void* value,
                                                    size_t bytes, size_t* written);

typedef struct {
    uint64_t data[27];
} hipifyDnnLtMatmulDescOpaque_t;
typedef hipifyDnnLtMatmulDescOpaque_t* hipifyDnnLtMatmulDesc_t;

hipblasStatus_t hipifyDnnLtMatmulDescCreate(hipifyDnnLtMatmulDesc_t* desc, hipblasComputeType_t computeType,
                                            hipDataType scaleType);
hipblasStatus_t hipifyDnnLtMatmulDescInit(hipifyDnnLtMatmulDesc_t desc, hipblasComputeType_t computeType,
                                          hipDataType scaleType);
hipblasStatus_t hipifyDnnLtMatmulDescDestroy(hipifyDnnLtMatmulDesc_t desc);
hipblasStatus_t hipifyDnnLtMatmulDescSetAttribute(hipifyDnnLtMatmulDesc_t desc,
                                                  hipifyDnnLtMatmulDescAttributes_t attribute,
                                                  const void* value, size_t bytes);
hipblasStatus_t hipifyDnnLtMatmulDescGetAttribute(hipifyDnnLtMatmulDesc_t desc,
                                                  hipifyDnnLtMatmulDescAttributes_t attribute, void* value,
                                                  size_t bytes, size_t* written);

typedef struct {
    uint64_t data[4];
} hipifyDnnLtMatrixTransformDescOpaque_t;
typedef hipifyDnnLtMatrixTransformDescOpaque_t* hipifyDnnLtMatrixTransformDesc_t;

hipblasStatus_t hipifyDnnLtMatrixTransformDescCreate(hipifyDnnLtMatrixTransformDesc_t* desc,
                                                     hipDataType scaleType);
hipblasStatus_t hipifyDnnLtMatrixTransformDescInit(hipifyDnnLtMatrixTransformDesc_t desc,
                                                   hipDataType scaleType);
hipblasStatus_t hipifyDnnLtMatrixTransformDescDestroy(hipifyDnnLtMatrixTransformDesc_t desc);
hipblasStatus_t hipifyDnnLtMatrixTransformDescSetAttribute(
    hipifyDnnLtMatrixTransformDesc_t desc, hipifyDnnLtMatrixTransformDescAttributes_t attribute,
    const void* value, size_t bytes);
hipblasStatus_t hipifyDnnLtMatrixTransformDescGetAttribute(
    hipifyDnnLtMatrixTransformDesc_t desc, hipifyDnnLtMatrixTransformDescAttributes_t attribute, void* value,
    size_t bytes, size_t* written);

typedef struct {
    uint64_t data[13];
} hipifyDnnLtMatmulPreferenceOpaque_t;
typedef hipifyDnnLtMatmulPreferenceOpaque_t* hipifyDnnLtMatmulPreference_t;

hipblasStatus_t hipifyDnnLtMatmulPreferenceCreate(hipifyDnnLtMatmulPreference_t* desc);
hipblasStatus_t hipifyDnnLtMatmulPreferenceInit(hipifyDnnLtMatmulPreference_t desc);
hipblasStatus_t hipifyDnnLtMatmulPreferenceDestroy(hipifyDnnLtMatmulPreference_t desc);
hipblasStatus_t hipifyDnnLtMatmulPreferenceSetAttribute(hipifyDnnLtMatmulPreference_t desc,
                                                        hipifyDnnLtMatmulPreferenceAttributes_t attribute,
                                                        const void* value, size_t bytes);
hipblasStatus_t hipifyDnnLtMatmulPreferenceGetAttribute(hipifyDnnLtMatmulPreference_t desc,
                                                        hipifyDnnLtMatmulPreferenceAttributes_t attribute,
                                                        void* value, size_t bytes, size_t* written);

/* It has 64 bytes, as in the files where programs keep the algorithms that they have timed. */
typedef struct {
    uint32_t data[16];
} hipifyDnnLtMatmulAlgo_t;

typedef struct {
    hipifyDnnLtMatmulAlgo_t algo;
    size_t workspaceSize;
    hipblasStatus_t state;
    float wavesCount;
    int reserved[4];
} hipifyDnnLtMatmulHeuristicResult_t;

hipblasStatus_t hipifyDnnLtMatmulAlgoGetHeuristic(hipifyDnnLtHandle_t handle, hipifyDnnLtMatmulDesc_t desc,
                                                  hipifyDnnLtMatrixLayout_t aLayout,
                                                  hipifyDnnLtMatrixLayout_t bLayout,
                                                  hipifyDnnLtMatrixLayout_t cLayout,
                                                  hipifyDnnLtMatrixLayout_t dLayout,
                                                  hipifyDnnLtMatmulPreference_t preference, int requested,
                                                  hipifyDnnLtMatmulHeuristicResult_t results[], int* count);
hipblasStatus_t hipifyDnnLtMatmulAlgoGetIds(hipifyDnnLtHandle_t handle, hipblasComputeType_t computeType,
                                            hipDataType scaleType, hipDataType aType, hipDataType bType,
                                            hipDataType cType, hipDataType dType, int requested, int ids[],
                                            int* count);
hipblasStatus_t hipifyDnnLtMatmulAlgoInit(hipifyDnnLtHandle_t handle, hipblasComputeType_t computeType,
                                          hipDataType scaleType, hipDataType aType, hipDataType bType,
                                          hipDataType cType, hipDataType dType, int id,
                                          hipifyDnnLtMatmulAlgo_t* algo);
hipblasStatus_t hipifyDnnLtMatmulAlgoCheck(
    hipifyDnnLtHandle_t handle, hipifyDnnLtMatmulDesc_t desc, hipifyDnnLtMatrixLayout_t aLayout,
    hipifyDnnLtMatrixLayout_t bLayout, hipifyDnnLtMatrixLayout_t cLayout, hipifyDnnLtMatrixLayout_t dLayout,
    const hipifyDnnLtMatmulAlgo_t* algo, hipifyDnnLtMatmulHeuristicResult_t* result);
hipblasStatus_t hipifyDnnLtMatmulAlgoCapGetAttribute(const hipifyDnnLtMatmulAlgo_t* algo,
                                                     hipifyDnnLtMatmulAlgoCapAttributes_t attribute,
                                                     void* value, size_t bytes, size_t* written);
hipblasStatus_t hipifyDnnLtMatmulAlgoConfigSetAttribute(hipifyDnnLtMatmulAlgo_t* algo,
                                                        hipifyDnnLtMatmulAlgoConfigAttributes_t attribute,
                                                        const void* value, size_t bytes);
hipblasStatus_t hipifyDnnLtMatmulAlgoConfigGetAttribute(const hipifyDnnLtMatmulAlgo_t* algo,
                                                        hipifyDnnLtMatmulAlgoConfigAttributes_t attribute,
                                                        void* value, size_t bytes, size_t* written);

hipblasStatus_t hipifyDnnLtMatmul(hipifyDnnLtHandle_t handle, hipifyDnnLtMatmulDesc_t desc, const void* alpha,
                                  const void* a, hipifyDnnLtMatrixLayout_t aLayout, const void* b,
                                  hipifyDnnLtMatrixLayout_t bLayout, const void* beta, const void* c,
                                  hipifyDnnLtMatrixLayout_t cLayout, void* d,
                                  hipifyDnnLtMatrixLayout_t dLayout, const hipifyDnnLtMatmulAlgo_t* algo,
                                  void* workspace, size_t workspaceBytes, hipStream_t stream);
hipblasStatus_t hipifyDnnLtMatrixTransform(hipifyDnnLtHandle_t handle, hipifyDnnLtMatrixTransformDesc_t desc,
                                           const void* alpha, const void* a,
                                           hipifyDnnLtMatrixLayout_t aLayout, const void* beta, const void* b,
                                           hipifyDnnLtMatrixLayout_t bLayout, void* c,
                                           hipifyDnnLtMatrixLayout_t cLayout, hipStream_t stream);

#ifdef __cplusplus
}
#endif

#endif
