// One batch on its way through a network, as plain data: what the calls of every cuDNN version come down to.
#pragma once

#include <optional>
#include <variant>

#include "descriptor.h"
#include "plan.h"

namespace hipify_dnn::rnn {

// As the caller passes h and c, or their gradients. A descriptor is read only if its data is given.
struct StateArguments {
    miopenTensorDescriptor_t hDesc;
    const void* h;
    miopenTensorDescriptor_t cDesc;
    const void* c;
};

struct Forward {
    const void* x;
    StateArguments initial;
    void* y;
    StateArguments last;
};

struct BackwardData {
    const void* dy;
    StateArguments initial, dLast;
    void* dx;
    StateArguments dInitial;
};

struct BackwardWeights {
    const void* x;
    miopenTensorDescriptor_t hDesc;
    const void* hx;
};

using Tensors = std::variant<Forward, BackwardData, BackwardWeights>;

struct Space {
    const void* data;
    size_t bytes;
};

// Without a reserve, a pass is inference.
struct Spaces {
    Space weights, work;
    std::optional<Space> reserve;
};

struct Pass {
    Problem problem;
    hipifyDnnDropoutDescriptor_t dropout;
    const Sequences &x, &y;
    Spaces spaces;
    Tensors tensors;
    // The most blocks that the device launches along y.
    int64_t gridHeight;
};

// Checks a call's arguments, and runs the pass on the first route that takes it.
void compute(Call& call, hipifyDnnRNNDescriptor_t descriptor, const Sequences& x, const Sequences& y,
             const Spaces& spaces, const Tensors& tensors);

// Enough for any lengths up to x's number of steps. A training workspace also serves for inference.
MemorySizes memorySizes(Call& call, hipifyDnnRNNDescriptor_t descriptor, const Sequences& x, bool training);

// What every route does with its plan.
void execute(Call& call, const Pass& pass, const Plan& plan);

}  // namespace hipify_dnn::rnn
