// Matrix products, which MIOpen runs as 1x1 convolutions.
#pragma once

#include "call.h"

namespace hipify_dnn {

// The same memory with the last two axes exchanged.
TensorView transposed(const TensorView& matrix);

// c = alpha * a b + beta * c, for a [m, k], b [k, n] and c [m, n], or a batch of each on a leading axis.
// Any strides and floating types work, and c must not overlap a or b. Nothing is copied if all have one type,
// c is dense, and a and b are dense but for one of them being transposed.
void multiply(Call& call, const TensorView& a, const TensorView& b, const TensorView& c,
              Scaling scaling = {});

}  // namespace hipify_dnn
