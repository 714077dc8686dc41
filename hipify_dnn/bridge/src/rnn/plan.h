// How a network runs on a batch: the pieces that it is cut into, and the memory that they need.
#pragma once

#include "layers.h"

namespace hipify_dnn::rnn {

// All that a plan depends on.
struct Problem {
    Network net;
    Batch batch;
    bool training, drops;
};

enum class Cut {
    None,        // MIOpen runs all layers in one call.
    IntoLayers,  // MIOpen runs them one by one.
    IntoSteps,   // Each time step of each layer is composed from matrix products and the bridge's kernels.
};

struct Plan {
    struct Piece {
        std::unique_ptr<Layers> layers;
        int firstState, stateCount;
        // Offsets into the reserve. The input and its mask are kept for every piece but the first.
        size_t reserve, input, mask;
    };

    Plan(Call& call, const Problem& problem, Cut cut);

    // What one piece passes to the next.
    TensorView between(const void* data) const { return denseView(type, {packing.rows, net.output()}, data); }

    const Network net;
    const Packing packing;
    // The type to compute in.
    const miopenDataType_t type;
    std::vector<Piece> pieces;
    MemorySizes sizes;
};

// The handle keeps its latest plans.
std::shared_ptr<const Plan> planFor(Call& call, const Problem& problem, Cut cut);

}  // namespace hipify_dnn::rnn
