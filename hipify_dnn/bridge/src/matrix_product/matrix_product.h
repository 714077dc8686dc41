// Matrix products, which MIOpen runs as 1x1 convolutions.
#pragma once

#include "../core/call.h"

namespace hipify_dnn {

// A batch of matrices without gaps. It is far cheaper to make and to pass than a view.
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

// c = a b, for one floating type and no length of 0. Only one of a and b may be column-major, and not c.
void multiply(Call& call, const Matrices& a, const Matrices& b, const Matrices& c);

// The same memory with the last two axes exchanged.
TensorView transposed(const TensorView& matrix);

// c = alpha * a b + beta * c, for a [m, k], b [k, n] and c [m, n], or a batch of each on a leading axis.
// Any strides and floating types work, and c must not overlap a or b. Nothing is copied if all have one type,
// c is dense, and a and b are dense but for one of them being transposed.
void multiply(Call& call, const TensorView& a, const TensorView& b, const TensorView& c,
              Scaling scaling = {});

}  // namespace hipify_dnn
