// Matrix products, which run on rocBLAS and give the same bits every time.
#pragma once

#include "../core/call.h"

namespace hipify_dnn {

// A batch of matrices without gaps.
struct Matrices {
    miopenDataType_t type = miopenFloat;
    int64_t batch = 0, rows = 0, columns = 0;
    void* data = nullptr;
    bool isColumnMajor = false;

    constexpr int64_t count() const { return batch * rows * columns; }
    // The axes are in the order of memory.
    TensorView view() const {
        return denseView(type, {batch, isColumnMajor ? columns : rows, isColumnMajor ? rows : columns}, data);
    }
};

// A single row or column is the same in both orders, and counts as row-major.
inline Matrices transposed(const Matrices& m) {
    return {m.type, m.batch, m.columns, m.rows, m.data, !m.isColumnMajor && m.rows > 1 && m.columns > 1};
}

// c = a b
void multiply(Call& call, const Matrices& a, const Matrices& b, const Matrices& c);

// The same memory with the last two axes exchanged.
TensorView transposed(const TensorView& matrix);

// c = alpha * a b + beta * c, for a [m, k], b [k, n] and c [m, n], or a batch of each on a leading axis.
// An a or b of one matrix serves the whole batch. Any strides and floating types work, and c must not overlap
// a or b. It is one launch if each matrix has rows or columns without gaps, a and b have one type, and c has
// that type or, for 16 bits, float.
void multiply(Call& call, const TensorView& a, const TensorView& b, const TensorView& c,
              Scaling scaling = {});

}  // namespace hipify_dnn
