#include "operands.h"

#include <cmath>

#include "../matrix_product/matrix_product.h"
#include "attributes.h"

namespace hipify_dnn::lt {
namespace {

template <class Number>
double read(const void* address) {
    Number number;
    std::memcpy(&number, address, sizeof number);
    return double(number);
}

// Host compilers' runtime libraries differ in whether they convert _Float16.
double fromHalf(unsigned bits) {
    const int exponent = bits >> 10 & 31, fraction = bits & 1023;
    const double size = exponent == 31 ? (fraction ? NAN : INFINITY)
                        : exponent     ? std::ldexp(fraction + 1024, exponent - 25)
                                       : std::ldexp(fraction, -24);
    return bits & 0x8000 ? -size : size;
}

}  // namespace

miopenDataType_t elementType(int32_t dataType) {
    switch (dataType) {
        case HIP_R_64F:
            return miopenDouble;
        case HIP_R_32F:
            return miopenFloat;
        case HIP_R_16F:
            return miopenHalf;
        case HIP_R_16BF:
            return miopenBFloat16;
        case HIP_R_32I:
            return miopenInt32;
        case HIP_R_8I:
            return miopenInt8;
        default:
            notSupported("data type " + std::to_string(dataType) +
                         " is none of double, float, half, bfloat16, int32 and int8");
    }
}

// An attribute is untyped, so a program may give it cuBLAS's numbers, 0 to 2, as well.
bool isTransposing(int32_t operation) {
    const int32_t number = operation >= HIPBLAS_OP_N ? operation - HIPBLAS_OP_N : operation;
    require(number >= 0 && number <= 2, "an operation is not one of cuBLAS's");
    return number != 0;
}

TensorView matricesOf(hipifyDnnLtMatrixLayout_t address, const char* name, int32_t operation) {
    if (!address) badParam(std::string("the layout of ") + name + " is null");
    const auto word = [&](int attribute) { return valueOf<int32_t>(*address, attribute); };
    const auto length = [&](int attribute) { return valueOf<int64_t>(*address, attribute); };
    const int32_t order = word(HIPIFY_DNN_LT_MATRIX_LAYOUT_ORDER);
    requireSupported(order == HIPIFY_DNN_LT_ORDER_COL || order == HIPIFY_DNN_LT_ORDER_ROW,
                     "a matrix is ordered neither by columns nor by rows");
    requireSupported(length(HIPIFY_DNN_LT_MATRIX_LAYOUT_PLANE_OFFSET) == 0, "a matrix is complex");

    TensorView view{elementType(word(HIPIFY_DNN_LT_MATRIX_LAYOUT_TYPE)), 3};
    view.dims[kBatch] = word(HIPIFY_DNN_LT_MATRIX_LAYOUT_BATCH_COUNT);
    view.dims[kRows] = length(HIPIFY_DNN_LT_MATRIX_LAYOUT_ROWS);
    view.dims[kColumns] = length(HIPIFY_DNN_LT_MATRIX_LAYOUT_COLS);
    if (std::min({view.dims[kBatch], view.dims[kRows], view.dims[kColumns]}) < 0)
        badParam(std::string(name) + " has a negative length");
    const Axis inner = order == HIPIFY_DNN_LT_ORDER_COL ? kRows : kColumns;
    const Axis outer = inner == kRows ? kColumns : kRows;
    const int64_t leading = length(HIPIFY_DNN_LT_MATRIX_LAYOUT_LD);
    if (leading != 0 && leading < view.dims[inner] && view.dims[outer] > 1)
        badParam(std::string("the leading dimension of ") + name + " is too short");
    view.strides[kBatch] = length(HIPIFY_DNN_LT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET);
    view.strides[inner] = 1;
    view.strides[outer] = leading;
    return isTransposing(operation) ? transposed(view) : view;
}

TensorView repeatedFor(const TensorView& output, TensorView input) {
    if (input.dims[kBatch] == 1) input.dims[kBatch] = output.dims[kBatch], input.strides[kBatch] = 0;
    require(input.dims[kBatch] == output.dims[kBatch], "the matrices have different batch counts");
    return input;
}

Factor Factor::fromHost(miopenDataType_t type, const void* number) {
    notNull(number, "alpha or beta");
    switch (type) {
        case miopenDouble:
            return {read<double>(number)};
        case miopenFloat:
            return {read<float>(number)};
        case miopenHalf:
            return {fromHalf(unsigned(read<uint16_t>(number)))};
        case miopenBFloat16:
            return {__builtin_bit_cast(float, uint32_t(read<uint16_t>(number)) << 16)};
        case miopenInt32:
            return {read<int32_t>(number)};
        default:
            notSupported("the scale type is int8");
    }
}

Factor Factor::onDevice(miopenDataType_t type, const void* numbers, int64_t rowStride, int64_t batchStride) {
    return {0, const_cast<void*>(notNull(numbers, "alpha or beta")), type, rowStride, batchStride};
}

Factors readFactors(int32_t pointerMode, miopenDataType_t type, const void* alpha, const void* beta,
                    int64_t alphaBatchStride) {
    switch (pointerMode) {
        case HIPIFY_DNN_LT_POINTER_MODE_HOST:
            return {Factor::fromHost(type, alpha), Factor::fromHost(type, beta)};
        case HIPIFY_DNN_LT_POINTER_MODE_DEVICE:
            return {Factor::onDevice(type, alpha), Factor::onDevice(type, beta)};
        case HIPIFY_DNN_LT_POINTER_MODE_DEVICE_VECTOR:
            return {Factor::onDevice(type, alpha, 1), Factor::onDevice(type, beta, 1)};
        case HIPIFY_DNN_LT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO:
            return {Factor::onDevice(type, alpha, 1), {}};
        case HIPIFY_DNN_LT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST:
            return {Factor::onDevice(type, alpha, 1, alphaBatchStride), Factor::fromHost(type, beta)};
        default:
            badParam("the pointer mode is not one of cuBLASLt's");
    }
}

}  // namespace hipify_dnn::lt
