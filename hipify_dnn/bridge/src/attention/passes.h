// The three passes of multi-head attention, on operands that have been checked.
#pragma once

#include "../core/call.h"
#include "memory.h"

namespace hipify_dnn::attention {

// Views of sequence data, or of their gradients, and each sequence's length in device memory.
struct Operands {
    TensorView data[kParts];
    const int *queryLengths, *keyLengths;
};

// The keys from starts[step] up to ends[step] are visible to the queries of a step. Host memory.
struct Windows {
    const int *starts, *ends;
};

// The weights and their gradients are what checkedWeights gives.
struct Pass {
    Call& call;
    const Layer& layer;
    Extent extent;
    Intermediates saved;

    // Computes extent.steps steps from firstStep on. `residuals` is null or laid out as the queries.
    void forward(const Operands& operands, const void* residuals, const TensorView& weightRow,
                 Windows windows, int firstStep) const;
    // Reads the output's gradient and writes the other three.
    void backwardData(const Operands& gradients, const TensorView& weightRow, int longestQuery) const;
    void backwardWeights(const TensorView& gradientRow, Scaling scaling) const;
};

}  // namespace hipify_dnn::attention
