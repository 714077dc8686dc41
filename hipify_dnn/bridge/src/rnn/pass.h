// One batch on its way through a network: what the calls of every cuDNN version come down to.
#pragma once

#include <optional>

#include "descriptor.h"
#include "layers.h"

namespace hipify_dnn::rnn {

// As the caller passes h and c, or their gradients. A descriptor is read only if its data is given.
struct StateArguments {
    miopenTensorDescriptor_t hDesc;
    const void* h;
    miopenTensorDescriptor_t cDesc;
    const void* c;
};

struct Space {
    const void* data;
    size_t bytes;
};

// Without a reserve, a pass is inference.
struct Spaces {
    Space weights, work;
    std::optional<Space> reserve;
};

// Enough for any lengths up to x's number of steps. A training workspace also serves for inference.
MemorySizes memorySizes(Call& call, hipifyDnnRNNDescriptor_t descriptor, const Sequences& x, bool training);

struct Plan;

class Pass {
  public:
    Pass(Call& call, hipifyDnnRNNDescriptor_t descriptor, const Sequences& x, const Sequences& y,
         const Spaces& spaces);

    void forward(const void* x, const StateArguments& initial, void* y, const StateArguments& last);
    void backwardData(const void* dy, const StateArguments& initial, const StateArguments& dLast, void* dx,
                      const StateArguments& dInitial);
    void backwardWeights(const void* x, miopenTensorDescriptor_t hDesc, const void* hx);

  private:
    States statesOf(const StateArguments& arguments);
    States pack(const States& states);
    States placeFor(const States& states, const States& source);
    void unpack(const States& packed, const States& states, uint64_t paddingFill);

    Call& call_;
    const Plan& plan_;
    const hipifyDnnDropoutDescriptor_t dropout_;
    const Sequences &x_, &y_;
    Packer packer_;
    miopenTensorDescriptor_t acceptedHDesc_ = nullptr, acceptedCDesc_ = nullptr;
    Memory memory_;
};

}  // namespace hipify_dnn::rnn
