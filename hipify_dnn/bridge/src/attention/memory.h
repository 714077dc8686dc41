// The layouts of attention's weight buffer and reserve space.
#pragma once

#include "descriptor.h"
#include "matrices.h"

namespace hipify_dnn::attention {

// The weight buffer, or its gradient, in cuDNN's layout. An absent matrix or bias has no elements and no
// data.
struct Weights {
    explicit Weights(const Layer& layer, const void* data = nullptr);

    Matrices matrices[kParts];  // Inputs by outputs.
    Matrices biases[kParts];    // 1 by outputs.
    size_t bytes = 0;
};

// Refuses a buffer that is short.
Weights checkedWeights(const Layer& layer, const void* data, size_t bytes);

// What one pass leaves for the next. All is dense, and of the layer's type.
struct Intermediates {
    Intermediates(const Layer& layer, const Extent& extent, bool training, void* data = nullptr);

    Matrices inputs[kParts];  // A row for each vector that enters a projection.
    Matrices heads[3];        // Set and head, vector, element.
    Matrices probabilities;   // Set and head, query, key.
    // In training only.
    Matrices gradients[kParts];  // A row for each vector that leaves a projection.
    void *attentionMask = nullptr, *outputMask = nullptr;
    size_t bytes = 0;
};

}  // namespace hipify_dnn::attention
