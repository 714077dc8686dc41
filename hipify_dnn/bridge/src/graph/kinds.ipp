#include "../core/guard.h"
#include "attributes.h"

namespace hipify_dnn::graph {
namespace {

#define KIND(name) HIPIFY_DNN_BACKEND_##name##_DESCRIPTOR, #name

constexpr DescriptorKind kKinds[] = {
    {KIND(POINTWISE), 0, 9},
    {KIND(CONVOLUTION), 100, 106},
    {KIND(ENGINE), 1300, 1308},
    {KIND(ENGINECFG), 300, 304},
    {KIND(ENGINEHEUR), 200, 204},
    {KIND(EXECUTION_PLAN), 400, 407},
    {KIND(INTERMEDIATE_INFO), 500, 503},
    {KIND(KNOB_CHOICE), 600, 601},
    {KIND(KNOB_INFO), 1200, 1203},
    {KIND(LAYOUT_INFO), 1100, 1101},
    {KIND(OPERATION_CONVOLUTION_FORWARD), 700, 705, Role::Operation},
    {KIND(OPERATION_CONVOLUTION_BACKWARD_FILTER), 712, 717, Role::Operation},
    {KIND(OPERATION_CONVOLUTION_BACKWARD_DATA), 706, 711, Role::Operation},
    {KIND(OPERATION_POINTWISE), 750, 758, Role::Operation},
    {KIND(OPERATION_GEN_STATS), 770, 774, Role::RefusedOperation},
    {KIND(OPERATIONGRAPH), 800, 804},
    {KIND(VARIANT_PACK), 1000, 1012},
    {KIND(TENSOR), 900, 913},
    {KIND(MATMUL), 1500, 1503},
    {KIND(OPERATION_MATMUL), 1520, 1527, Role::Operation},
    {KIND(OPERATION_BN_FINALIZE_STATISTICS), 780, 796, Role::RefusedOperation},
    {KIND(REDUCTION), 1600, 1602},
    {KIND(OPERATION_REDUCTION), 1610, 1612, Role::Operation},
    {KIND(OPERATION_BN_BWD_WEIGHTS), 1620, 1630, Role::RefusedOperation},
    {KIND(RESAMPLE), 1700, 1708},
    {KIND(OPERATION_RESAMPLE_FWD), 1710, 1716, Role::Operation},
    {KIND(OPERATION_RESAMPLE_BWD), 1720, 1727, Role::Operation},
    {KIND(OPERATION_CONCAT), 1800, 1803, Role::RefusedOperation},
    {KIND(OPERATION_SIGNAL), 1900, 1904, Role::RefusedOperation},
    {KIND(OPERATION_NORM_FORWARD), 2000, 2014, Role::Operation},
    {KIND(OPERATION_NORM_BACKWARD), 2100, 2110, Role::Operation},
    {KIND(OPERATION_RESHAPE), 2200, 2201, Role::Operation},
    {KIND(RNG), 2300, 2305},
    {KIND(OPERATION_RNG), 2310, 2313, Role::Operation},
    {KIND(KERNEL_CACHE), 2400, 2402},
    {KIND(OPERATION_PAGED_CACHE_LOAD), 1950, 1953, Role::RefusedOperation},
    {KIND(OPERATION_BLOCK_SCALE_QUANTIZE), 2500, 2504, Role::RefusedOperation},
    {KIND(OPERATION_BLOCK_SCALE_DEQUANTIZE), 2600, 2605, Role::RefusedOperation},
    {KIND(DEVICEPROP), 2700, 2702},
    {KIND(OPERATION_EXPAND_BAND_MATRIX), 2250, 2257, Role::RefusedOperation},
    {KIND(OPERATION_CONTRACT_BAND_MATRIX), 2270, 2276, Role::RefusedOperation},
    {KIND(OPERATION_SDPA_FWD), 2800, 2810, Role::Operation},
    {KIND(OPERATION_MOE_GROUPED_MATMUL), 2900, 2908, Role::RefusedOperation},
    {KIND(OPERATION_SDPA_BWD), 2851, 2862, Role::RefusedOperation},
    {KIND(OPERATION_DIAGONAL_BAND_MASK), 3000, 3007, Role::RefusedOperation},
    {KIND(OPERATION_SOFTMAX), 3100, 3105, Role::RefusedOperation},
};

#undef KIND

}  // namespace

const DescriptorKind& kindOf(int64_t type) {
    for (const DescriptorKind& kind : kKinds) {
        if (kind.type == type) return kind;
    }
    notSupported("there is no type of descriptor with the number " + std::to_string(type));
}

}  // namespace hipify_dnn::graph
