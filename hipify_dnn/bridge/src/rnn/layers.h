// Consecutive layers of a network that run as one piece, on packed data.
#pragma once

#include <memory>

#include "../core/carver.h"
#include "batch.h"
#include "network.h"

namespace hipify_dnn::rnn {

// h and c, or their gradients. Null data stands for zeros that go in, or a result that is not wanted.
struct States {
    TensorView h, c;
};

// The weight space and its gradient are the caller's, whole and in cuDNN's layout.
struct Memory {
    void *weights, *work, *reserve;
};

struct MemorySizes {
    size_t work = 0, reserve = 0;
};

// Whatever one call leaves for a later one is in the reserve, which is null for inference.
class Layers {
  public:
    virtual ~Layers() = default;

    virtual MemorySizes sizes() const = 0;
    virtual void forward(Call& call, const TensorView& x, const States& initial, const TensorView& y,
                         const States& last, const Memory& memory) const = 0;
    virtual void backwardData(Call& call, const TensorView& dy, const States& initial, const States& dLast,
                              const TensorView& dx, const States& dInitial, const Memory& memory) const = 0;
    // Adds to memory.weights, which is the gradient here.
    virtual void backwardWeights(Call& call, const TensorView& x, const TensorView& hx,
                                 const Memory& memory) const = 0;
};

// Both compute in `type`.
std::unique_ptr<Layers> miopenLayers(Call& call, const Network& network, int first, int count,
                                     const Packing& packing, miopenDataType_t type);
std::unique_ptr<Layers> composedLayer(const Network& network, int layer, const Packing& packing,
                                      miopenDataType_t type);

}  // namespace hipify_dnn::rnn
