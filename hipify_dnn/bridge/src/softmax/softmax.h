// The softmax along the last axis of dense tensors, as a step of other families. It may run in place.
#pragma once

#include "../core/call.h"

namespace hipify_dnn {

void softmaxOfRows(Call& call, const TensorView& x, const TensorView& y);
void softmaxOfRowsBackward(Call& call, const TensorView& y, const TensorView& dy, const TensorView& dx);

}  // namespace hipify_dnn
