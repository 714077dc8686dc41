// Layouts, preferences, and the descriptors of products and transforms.
#include "attributes.h"

namespace hipify_dnn::lt {
namespace {

constexpr uint64_t kTypeOfOutput = UINT32_MAX;

const Attributes kLayoutAttributes = {{HIPIFY_DNN_LT_MATRIX_LAYOUT_TYPE, 4},
                                      {HIPIFY_DNN_LT_MATRIX_LAYOUT_ORDER, 4},
                                      {HIPIFY_DNN_LT_MATRIX_LAYOUT_ROWS, 8},
                                      {HIPIFY_DNN_LT_MATRIX_LAYOUT_COLS, 8},
                                      {HIPIFY_DNN_LT_MATRIX_LAYOUT_LD, 8},
                                      {HIPIFY_DNN_LT_MATRIX_LAYOUT_BATCH_COUNT, 4, 1},
                                      {HIPIFY_DNN_LT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, 8},
                                      {HIPIFY_DNN_LT_MATRIX_LAYOUT_PLANE_OFFSET, 8}};

const Attributes kMatmulAttributes = {{HIPIFY_DNN_LT_MATMUL_DESC_COMPUTE_TYPE, 4},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_SCALE_TYPE, 4},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_POINTER_MODE, 4},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_TRANSA, 4, HIPBLAS_OP_N},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_TRANSB, 4, HIPBLAS_OP_N},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_TRANSC, 4, HIPBLAS_OP_N},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_FILL_MODE, 4, HIPBLAS_FILL_MODE_FULL},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE, 4, HIPIFY_DNN_LT_EPILOGUE_DEFAULT},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_BIAS_POINTER, 8},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_BIAS_BATCH_STRIDE, 8},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_POINTER, 8},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_LD, 8},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, 8},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE, 8},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_SM_COUNT_TARGET, 4},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_A_SCALE_POINTER, 8},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_B_SCALE_POINTER, 8},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_C_SCALE_POINTER, 8},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_D_SCALE_POINTER, 8},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_AMAX_D_POINTER, 8},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, 4, kTypeOfOutput},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER, 8},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER, 8},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_FAST_ACCUM, 1},
                                      {HIPIFY_DNN_LT_MATMUL_DESC_BIAS_DATA_TYPE, 4, kTypeOfOutput}};

const Attributes kTransformAttributes = {{HIPIFY_DNN_LT_MATRIX_TRANSFORM_DESC_SCALE_TYPE, 4},
                                         {HIPIFY_DNN_LT_MATRIX_TRANSFORM_DESC_POINTER_MODE, 4},
                                         {HIPIFY_DNN_LT_MATRIX_TRANSFORM_DESC_TRANSA, 4, HIPBLAS_OP_N},
                                         {HIPIFY_DNN_LT_MATRIX_TRANSFORM_DESC_TRANSB, 4, HIPBLAS_OP_N}};

const Attributes kPreferenceAttributes = {
    {HIPIFY_DNN_LT_MATMUL_PREF_SEARCH_MODE, 4},
    {HIPIFY_DNN_LT_MATMUL_PREF_MAX_WORKSPACE_BYTES, 8},
    {HIPIFY_DNN_LT_MATMUL_PREF_REDUCTION_SCHEME_MASK, 4, HIPIFY_DNN_LT_REDUCTION_SCHEME_MASK},
    {HIPIFY_DNN_LT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, 4, 256},
    {HIPIFY_DNN_LT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, 4, 256},
    {HIPIFY_DNN_LT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, 4, 256},
    {HIPIFY_DNN_LT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, 4, 256},
    {HIPIFY_DNN_LT_MATMUL_PREF_MAX_WAVES_COUNT, 4},
    {HIPIFY_DNN_LT_MATMUL_PREF_IMPL_MASK, 8, UINT64_MAX}};

template <class Descriptor>
Descriptor withDefaults(Attributes all) {
    Descriptor desc{};
    for (const Attribute& attribute : all) desc.data[attribute.number] = attribute.initial;
    return desc;
}

hipifyDnnLtMatrixLayoutOpaque_t newLayout(hipDataType type, uint64_t rows, uint64_t columns,
                                          int64_t leading) {
    auto layout = withDefaults<hipifyDnnLtMatrixLayoutOpaque_t>(kLayoutAttributes);
    layout.data[HIPIFY_DNN_LT_MATRIX_LAYOUT_TYPE] = type;
    layout.data[HIPIFY_DNN_LT_MATRIX_LAYOUT_ROWS] = rows;
    layout.data[HIPIFY_DNN_LT_MATRIX_LAYOUT_COLS] = columns;
    layout.data[HIPIFY_DNN_LT_MATRIX_LAYOUT_LD] = leading;
    return layout;
}

hipifyDnnLtMatmulDescOpaque_t newMatmul(hipblasComputeType_t computeType, hipDataType scaleType) {
    auto desc = withDefaults<hipifyDnnLtMatmulDescOpaque_t>(kMatmulAttributes);
    desc.data[HIPIFY_DNN_LT_MATMUL_DESC_COMPUTE_TYPE] = computeType;
    desc.data[HIPIFY_DNN_LT_MATMUL_DESC_SCALE_TYPE] = scaleType;
    return desc;
}

hipifyDnnLtMatrixTransformDescOpaque_t newTransform(hipDataType scaleType) {
    auto desc = withDefaults<hipifyDnnLtMatrixTransformDescOpaque_t>(kTransformAttributes);
    desc.data[HIPIFY_DNN_LT_MATRIX_TRANSFORM_DESC_SCALE_TYPE] = scaleType;
    return desc;
}

hipifyDnnLtMatmulPreferenceOpaque_t newPreference() {
    return withDefaults<hipifyDnnLtMatmulPreferenceOpaque_t>(kPreferenceAttributes);
}

template <class Descriptor>
hipblasStatus_t create(const char* name, Descriptor** desc, const Descriptor& contents) noexcept {
    return guardedBlas(name, [&] {
        notNull(desc, "the address for the descriptor");
        *desc = new Descriptor(contents);
    });
}

template <class Descriptor>
hipblasStatus_t initialize(const char* name, Descriptor* desc, const Descriptor& contents) noexcept {
    return guardedBlas(name, [&] { *notNull(desc, "the descriptor") = contents; });
}

}  // namespace
}  // namespace hipify_dnn::lt

using namespace hipify_dnn;
using namespace hipify_dnn::lt;

hipblasStatus_t hipifyDnnLtMatrixLayoutCreate(hipifyDnnLtMatrixLayout_t* desc, hipDataType type,
                                              uint64_t rows, uint64_t columns, int64_t leading) {
    return create(__func__, desc, newLayout(type, rows, columns, leading));
}

hipblasStatus_t hipifyDnnLtMatrixLayoutInit(hipifyDnnLtMatrixLayout_t desc, hipDataType type, uint64_t rows,
                                            uint64_t columns, int64_t leading) {
    return initialize(__func__, desc, newLayout(type, rows, columns, leading));
}

hipblasStatus_t hipifyDnnLtMatrixLayoutDestroy(hipifyDnnLtMatrixLayout_t desc) {
    return toBlas(destroyDescriptor(__func__, desc));
}

hipblasStatus_t hipifyDnnLtMatrixLayoutSetAttribute(hipifyDnnLtMatrixLayout_t desc,
                                                    hipifyDnnLtMatrixLayoutAttribute_t attribute,
                                                    const void* value, size_t bytes) {
    return setAttribute(__func__, kLayoutAttributes, desc, attribute, value, bytes);
}

hipblasStatus_t hipifyDnnLtMatrixLayoutGetAttribute(hipifyDnnLtMatrixLayout_t desc,
                                                    hipifyDnnLtMatrixLayoutAttribute_t attribute, void* value,
                                                    size_t bytes, size_t* written) {
    return getAttribute(__func__, kLayoutAttributes, desc, attribute, value, bytes, written);
}

hipblasStatus_t hipifyDnnLtMatmulDescCreate(hipifyDnnLtMatmulDesc_t* desc, hipblasComputeType_t computeType,
                                            hipDataType scaleType) {
    return create(__func__, desc, newMatmul(computeType, scaleType));
}

hipblasStatus_t hipifyDnnLtMatmulDescInit(hipifyDnnLtMatmulDesc_t desc, hipblasComputeType_t computeType,
                                          hipDataType scaleType) {
    return initialize(__func__, desc, newMatmul(computeType, scaleType));
}

hipblasStatus_t hipifyDnnLtMatmulDescDestroy(hipifyDnnLtMatmulDesc_t desc) {
    return toBlas(destroyDescriptor(__func__, desc));
}

hipblasStatus_t hipifyDnnLtMatmulDescSetAttribute(hipifyDnnLtMatmulDesc_t desc,
                                                  hipifyDnnLtMatmulDescAttributes_t attribute,
                                                  const void* value, size_t bytes) {
    return setAttribute(__func__, kMatmulAttributes, desc, attribute, value, bytes);
}

hipblasStatus_t hipifyDnnLtMatmulDescGetAttribute(hipifyDnnLtMatmulDesc_t desc,
                                                  hipifyDnnLtMatmulDescAttributes_t attribute, void* value,
                                                  size_t bytes, size_t* written) {
    return getAttribute(__func__, kMatmulAttributes, desc, attribute, value, bytes, written);
}

hipblasStatus_t hipifyDnnLtMatrixTransformDescCreate(hipifyDnnLtMatrixTransformDesc_t* desc,
                                                     hipDataType scaleType) {
    return create(__func__, desc, newTransform(scaleType));
}

hipblasStatus_t hipifyDnnLtMatrixTransformDescInit(hipifyDnnLtMatrixTransformDesc_t desc,
                                                   hipDataType scaleType) {
    return initialize(__func__, desc, newTransform(scaleType));
}

hipblasStatus_t hipifyDnnLtMatrixTransformDescDestroy(hipifyDnnLtMatrixTransformDesc_t desc) {
    return toBlas(destroyDescriptor(__func__, desc));
}

hipblasStatus_t hipifyDnnLtMatrixTransformDescSetAttribute(
    hipifyDnnLtMatrixTransformDesc_t desc, hipifyDnnLtMatrixTransformDescAttributes_t attribute,
    const void* value, size_t bytes) {
    return setAttribute(__func__, kTransformAttributes, desc, attribute, value, bytes);
}

hipblasStatus_t hipifyDnnLtMatrixTransformDescGetAttribute(
    hipifyDnnLtMatrixTransformDesc_t desc, hipifyDnnLtMatrixTransformDescAttributes_t attribute, void* value,
    size_t bytes, size_t* written) {
    return getAttribute(__func__, kTransformAttributes, desc, attribute, value, bytes, written);
}

hipblasStatus_t hipifyDnnLtMatmulPreferenceCreate(hipifyDnnLtMatmulPreference_t* desc) {
    return create(__func__, desc, newPreference());
}

hipblasStatus_t hipifyDnnLtMatmulPreferenceInit(hipifyDnnLtMatmulPreference_t desc) {
    return initialize(__func__, desc, newPreference());
}

hipblasStatus_t hipifyDnnLtMatmulPreferenceDestroy(hipifyDnnLtMatmulPreference_t desc) {
    return toBlas(destroyDescriptor(__func__, desc));
}

hipblasStatus_t hipifyDnnLtMatmulPreferenceSetAttribute(hipifyDnnLtMatmulPreference_t desc,
                                                        hipifyDnnLtMatmulPreferenceAttributes_t attribute,
                                                        const void* value, size_t bytes) {
    return setAttribute(__func__, kPreferenceAttributes, desc, attribute, value, bytes);
}

hipblasStatus_t hipifyDnnLtMatmulPreferenceGetAttribute(hipifyDnnLtMatmulPreference_t desc,
                                                        hipifyDnnLtMatmulPreferenceAttributes_t attribute,
                                                        void* value, size_t bytes, size_t* written) {
    return getAttribute(__func__, kPreferenceAttributes, desc, attribute, value, bytes, written);
}
