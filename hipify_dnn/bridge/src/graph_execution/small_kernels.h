// What a graph needs besides formulas, products and reductions: scalars, random keys and real booleans.
#pragma once

#include "../core/call.h"

namespace hipify_dnn::graph::execution {

// The one element of a view whose data is on the host.
double hostNumber(const TensorView& view);

// An int64 that the device holds, or else the host has read.
struct Integer {
    const int64_t* address;
    int64_t value;
};

Integer integerAt(const TensorView& view, bool isOnHost);

void writeRandomKey(Call& call, Integer seed, Integer offset, void* key);

// A real boolean takes one bit, from a byte's lowest on. The planner's booleans are dense bytes of 0 or 1.
void unpackBits(Call& call, const void* bits, const TensorView& bytes);
void packBits(Call& call, const TensorView& bytes, void* bits);

}  // namespace hipify_dnn::graph::execution
