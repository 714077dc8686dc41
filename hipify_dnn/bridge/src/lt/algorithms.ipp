// There is one algorithm. It takes every product, needs no workspace, and has no settings that matter.
#include "attributes.h"
#include "matmul.h"

namespace hipify_dnn::lt {
namespace {

constexpr uint64_t kAllPointerModes = 31, kAllEpilogues = 1023;

// The lists of tiles and stages are empty.
const Attributes kCapabilities = {{HIPIFY_DNN_LT_ALGO_CAP_SPLITK_SUPPORT, 4},
                                  {HIPIFY_DNN_LT_ALGO_CAP_REDUCTION_SCHEME_MASK, 4},
                                  {HIPIFY_DNN_LT_ALGO_CAP_CTA_SWIZZLING_SUPPORT, 4},
                                  {HIPIFY_DNN_LT_ALGO_CAP_STRIDED_BATCH_SUPPORT, 4, 1},
                                  {HIPIFY_DNN_LT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT, 4, 1},
                                  {HIPIFY_DNN_LT_ALGO_CAP_UPLO_SUPPORT, 4},
                                  {HIPIFY_DNN_LT_ALGO_CAP_TILE_IDS, 0},
                                  {HIPIFY_DNN_LT_ALGO_CAP_CUSTOM_OPTION_MAX, 4},
                                  {HIPIFY_DNN_LT_ALGO_CAP_CUSTOM_MEMORY_ORDER, 4},
                                  {HIPIFY_DNN_LT_ALGO_CAP_POINTER_MODE_MASK, 4, kAllPointerModes},
                                  {HIPIFY_DNN_LT_ALGO_CAP_EPILOGUE_MASK, 4, kAllEpilogues},
                                  {HIPIFY_DNN_LT_ALGO_CAP_STAGES_IDS, 0},
                                  {HIPIFY_DNN_LT_ALGO_CAP_LD_NEGATIVE, 4},
                                  {HIPIFY_DNN_LT_ALGO_CAP_NUMERICAL_IMPL_FLAGS, 8},
                                  {HIPIFY_DNN_LT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES, 4, 1},
                                  {HIPIFY_DNN_LT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES, 4, 1},
                                  {HIPIFY_DNN_LT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES, 4, 1},
                                  {HIPIFY_DNN_LT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES, 4, 1}};

const Attributes kSettings = {{HIPIFY_DNN_LT_ALGO_CONFIG_ID, 4},
                              {HIPIFY_DNN_LT_ALGO_CONFIG_TILE_ID, 4},
                              {HIPIFY_DNN_LT_ALGO_CONFIG_SPLITK_NUM, 4},
                              {HIPIFY_DNN_LT_ALGO_CONFIG_REDUCTION_SCHEME, 4},
                              {HIPIFY_DNN_LT_ALGO_CONFIG_CTA_SWIZZLING, 4},
                              {HIPIFY_DNN_LT_ALGO_CONFIG_CUSTOM_OPTION, 4},
                              {HIPIFY_DNN_LT_ALGO_CONFIG_STAGES_ID, 4},
                              {HIPIFY_DNN_LT_ALGO_CONFIG_INNER_SHAPE_ID, 2},
                              {HIPIFY_DNN_LT_ALGO_CONFIG_CLUSTER_SHAPE_ID, 2}};

hipifyDnnLtMatmulHeuristicResult_t resultWith(hipblasStatus_t state) { return {{}, 0, state, 1, {}}; }

void requireTypes(std::initializer_list<hipDataType> types) {
    for (hipDataType type : types) elementType(type);
}

}  // namespace
}  // namespace hipify_dnn::lt

using namespace hipify_dnn;
using namespace hipify_dnn::lt;

hipblasStatus_t hipifyDnnLtMatmulAlgoGetHeuristic(
    hipifyDnnLtHandle_t handle, hipifyDnnLtMatmulDesc_t desc, hipifyDnnLtMatrixLayout_t aLayout,
    hipifyDnnLtMatrixLayout_t bLayout, hipifyDnnLtMatrixLayout_t cLayout, hipifyDnnLtMatrixLayout_t dLayout,
    hipifyDnnLtMatmulPreference_t, int requested, hipifyDnnLtMatmulHeuristicResult_t results[], int* count) {
    return guardedBlas(__func__, [&] {
        *notNull(count, "the address for the count") = 0;
        requireHandle(handle);
        require(requested > 0, "no algorithm is requested");
        std::fill_n(notNull(results, "the array for results"), requested,
                    resultWith(HIPBLAS_STATUS_NOT_INITIALIZED));
        checkedMatmul(desc, aLayout, bLayout, cLayout, dLayout);
        results[0] = resultWith(HIPBLAS_STATUS_SUCCESS);
        *count = 1;
    });
}

hipblasStatus_t hipifyDnnLtMatmulAlgoGetIds(hipifyDnnLtHandle_t handle, hipblasComputeType_t,
                                            hipDataType scaleType, hipDataType aType, hipDataType bType,
                                            hipDataType cType, hipDataType dType, int requested, int ids[],
                                            int* count) {
    return guardedBlas(__func__, [&] {
        *notNull(count, "the address for the count") = 0;
        requireHandle(handle);
        require(requested > 0, "no algorithm is requested");
        requireTypes({scaleType, aType, bType, cType, dType});
        *notNull(ids, "the array for ids") = 0;
        *count = 1;
    });
}

// A program may hold ids that it found on NVIDIA's GPUs, so each stands for this algorithm.
hipblasStatus_t hipifyDnnLtMatmulAlgoInit(hipifyDnnLtHandle_t handle, hipblasComputeType_t,
                                          hipDataType scaleType, hipDataType aType, hipDataType bType,
                                          hipDataType cType, hipDataType dType, int id,
                                          hipifyDnnLtMatmulAlgo_t* algo) {
    return guardedBlas(__func__, [&] {
        requireHandle(handle);
        requireTypes({scaleType, aType, bType, cType, dType});
        *notNull(algo, "the algorithm") = {{uint32_t(id)}};
    });
}

hipblasStatus_t hipifyDnnLtMatmulAlgoCheck(hipifyDnnLtHandle_t handle, hipifyDnnLtMatmulDesc_t desc,
                                           hipifyDnnLtMatrixLayout_t aLayout,
                                           hipifyDnnLtMatrixLayout_t bLayout,
                                           hipifyDnnLtMatrixLayout_t cLayout,
                                           hipifyDnnLtMatrixLayout_t dLayout, const hipifyDnnLtMatmulAlgo_t*,
                                           hipifyDnnLtMatmulHeuristicResult_t* result) {
    return guardedBlas(__func__, [&] {
        requireHandle(handle);
        checkedMatmul(desc, aLayout, bLayout, cLayout, dLayout);
        // The result's algorithm stays as it is.
        const hipifyDnnLtMatmulAlgo_t kept = notNull(result, "the result")->algo;
        *result = resultWith(HIPBLAS_STATUS_SUCCESS);
        result->algo = kept;
    });
}

hipblasStatus_t hipifyDnnLtMatmulAlgoCapGetAttribute(const hipifyDnnLtMatmulAlgo_t*,
                                                     hipifyDnnLtMatmulAlgoCapAttributes_t attribute,
                                                     void* value, size_t bytes, size_t* written) {
    return guardedBlas(__func__, [&] {
        const Attribute& capability = findAttribute(kCapabilities, attribute);
        if (capability.bytes == 0) return setIfAsked(written, 0);
        copyOut(capability, capability.initial, value, bytes, written);
    });
}

hipblasStatus_t hipifyDnnLtMatmulAlgoConfigSetAttribute(hipifyDnnLtMatmulAlgo_t* algo,
                                                        hipifyDnnLtMatmulAlgoConfigAttributes_t attribute,
                                                        const void* value, size_t bytes) {
    return setAttribute(__func__, kSettings, algo, attribute, value, bytes);
}

hipblasStatus_t hipifyDnnLtMatmulAlgoConfigGetAttribute(const hipifyDnnLtMatmulAlgo_t* algo,
                                                        hipifyDnnLtMatmulAlgoConfigAttributes_t attribute,
                                                        void* value, size_t bytes, size_t* written) {
    return getAttribute(__func__, kSettings, algo, attribute, value, bytes, written);
}
