// The matrices and factors of a call, as views.
#pragma once

#include "../kernels/element.h"
#include "handle.h"

namespace hipify_dnn::lt {

enum Axis { kBatch, kRows, kColumns };

// Each refuses what the bridge lacks.
miopenDataType_t elementType(int32_t dataType);
bool isTransposing(int32_t operation);
// A batch of matrices with no data. An input's leading dimension may be 0, which repeats one line.
TensorView matricesOf(hipifyDnnLtMatrixLayout_t layout, const char* name, int32_t operation = HIPBLAS_OP_N);

// An input of one matrix serves every matrix of the output.
TensorView repeatedFor(const TensorView& output, TensorView input);

// An alpha or a beta: a number from the host, or else one in device memory, or one there for each row.
struct Factor {
    static Factor fromHost(miopenDataType_t type, const void* number);
    static Factor onDevice(miopenDataType_t type, const void* numbers, int64_t rowStride = 0,
                           int64_t batchStride = 0);

    bool isZero() const { return !data && value == 0; }

    template <class Real>
    __device__ Real at(int64_t batch, int64_t row) const {
        return data ? Element{data, batch * batchStride + row * rowStride, type}.load<Real>() : Real(value);
    }

    double value = 0;
    void* data = nullptr;
    miopenDataType_t type = miopenFloat;
    int64_t rowStride = 0, batchStride = 0;
};

struct Factors {
    Factor alpha, beta;
};

Factors readFactors(int32_t pointerMode, miopenDataType_t type, const void* alpha, const void* beta,
                    int64_t alphaBatchStride = 0);

__device__ inline Element elementAt(const TensorView& matrices, int64_t batch, int64_t row, int64_t column) {
    const int64_t* strides = matrices.strides;
    return at(matrices, batch * strides[kBatch] + row * strides[kRows] + column * strides[kColumns]);
}

// A factor of 0 leaves the element unread.
template <class Real>
__device__ Real scaledAt(const Factor& factor, const TensorView& matrices, int64_t batch, int64_t row,
                         int64_t column) {
    const Real scale = factor.at<Real>(batch, row);
    return scale == 0 || !matrices.data ? 0 : scale * elementAt(matrices, batch, row, column).load<Real>();
}

}  // namespace hipify_dnn::lt
