// Dropout on tensor views. MIOpen's generator never advances, so the bridge keeps its own in the states.
#pragma once

#include "../core/call.h"

struct hipifyDnnDropoutStruct {
    float rate = 0;
    void* states = nullptr;
    unsigned long long seed = 0;
};

namespace hipify_dnn {

using Dropout = hipifyDnnDropoutStruct;

// Each is one launch, for views with equally many elements and any strides and types, and may run in place.
// The mask is device memory, one byte for each element in N, C, spatial order. Forward draws a fresh one.
void dropoutForward(Call& call, const Dropout& dropout, const TensorView& x, const TensorView& y, void* mask);
void dropoutBackward(Call& call, const Dropout& dropout, const TensorView& dy, const TensorView& dx,
                     const void* mask);

}  // namespace hipify_dnn
