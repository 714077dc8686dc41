// A batch of dense matrices, which is smaller than a view as an argument of a kernel.
#pragma once

#include "../core/tensor_view.h"

namespace hipify_dnn::attention {

struct Matrices {
    miopenDataType_t type = miopenFloat;
    int64_t batch = 0, rows = 0, columns = 0;
    void* data = nullptr;

    constexpr int64_t count() const { return batch * rows * columns; }
    TensorView view() const { return denseView(type, {batch, rows, columns}, data); }
};

}  // namespace hipify_dnn::attention
