#include "data_types.h"

namespace hipify_dnn {
namespace {

struct DataType {
    hipifyDnnDataType_t cudnn;
    miopenDataType_t miopen;
    size_t bytes;
};

constexpr DataType kDataTypes[] = {
    {HIPIFY_DNN_DATA_FLOAT, miopenFloat, 4},       {HIPIFY_DNN_DATA_HALF, miopenHalf, 2},
    {HIPIFY_DNN_DATA_BFLOAT16, miopenBFloat16, 2}, {HIPIFY_DNN_DATA_DOUBLE, miopenDouble, 8},
    {HIPIFY_DNN_DATA_INT8, miopenInt8, 1},         {HIPIFY_DNN_DATA_INT32, miopenInt32, 4},
    {HIPIFY_DNN_DATA_INT64, miopenInt64, 8},
};

const DataType& lookUp(miopenDataType_t type) {
    for (const DataType& known : kDataTypes) {
        if (known.miopen == type) return known;
    }
    notSupported("MIOpen's data type " + std::to_string(type) + " has no equivalent in cuDNN");
}

}  // namespace

miopenDataType_t toMiopen(hipifyDnnDataType_t type) {
    for (const DataType& known : kDataTypes) {
        if (known.cudnn == type) return known.miopen;
    }
    requireMember(type, HIPIFY_DNN_DATA_COMPLEX_FP64, "the data type");
    notSupported("MIOpen has no equivalent of data type " + std::to_string(type) +
                 "; use float, half, bfloat16, double, int8, int32 or int64");
}

hipifyDnnDataType_t fromMiopen(miopenDataType_t type) { return lookUp(type).cudnn; }

size_t sizeOf(miopenDataType_t type) { return lookUp(type).bytes; }

Layout toLayout(hipifyDnnTensorFormat_t format) {
    if (format == HIPIFY_DNN_TENSOR_NCHW) return Layout::ChannelsFirst;
    if (format == HIPIFY_DNN_TENSOR_NHWC) return Layout::ChannelsLast;
    requireMember(format, HIPIFY_DNN_TENSOR_NCHW_VECT_C, "the tensor format");
    notSupported("MIOpen has no vectorized format; use NCHW or NHWC");
}

hipifyDnnTensorFormat_t fromLayout(Layout layout) {
    return layout == Layout::ChannelsLast ? HIPIFY_DNN_TENSOR_NHWC : HIPIFY_DNN_TENSOR_NCHW;
}

double readScalar(miopenDataType_t type, const void* scalar, const char* name) {
    notNull(scalar, name);
    return type == miopenDouble ? *static_cast<const double*>(scalar) : *static_cast<const float*>(scalar);
}

Scaling readScaling(miopenDataType_t type, const void* alpha, const void* beta) {
    return {readScalar(type, alpha, "alpha"), readScalar(type, beta, "beta")};
}

}  // namespace hipify_dnn
