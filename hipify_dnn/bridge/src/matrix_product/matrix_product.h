// Matrix products, which run on rocBLAS and give the same bits every time.
#pragma once

#include "../core/call.h"

namespace hipify_dnn {

// The same memory with the last two axes exchanged.
TensorView transposed(const TensorView& matrix);

// c = alpha * a b + beta * c, for a [m, k], b [k, n] and c [m, n], or a batch of each on a leading axis.
// An a or b of one matrix serves the whole batch. Any strides and floating types work, and c must not overlap
// a or b. It is one launch if each matrix has rows or columns without gaps, a and b have one type, and c has
// that type or, for 16 bits, float.
void multiply(Call& call, const TensorView& a, const TensorView& b, const TensorView& c,
              Scaling scaling = {});

// The same for tensors of one rank with any number of batch axes. Along each, a's or b's length may also be a
// divisor of c's: neighbours in c then share a matrix, as grouped heads do. No length is 0.
void multiplyBatches(Call& call, const TensorView& a, const TensorView& b, const TensorView& c,
                     Scaling scaling = {});

}  // namespace hipify_dnn
