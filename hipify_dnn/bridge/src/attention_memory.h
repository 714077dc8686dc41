// The layouts of attention's weight buffer and reserve space.
#pragma once

#include "attention_descriptor.h"

namespace hipify_dnn::attention {

// The weight buffer, or its gradient, in cuDNN's layout. An absent matrix or bias has rank 0.
struct Weights {
    Weights(const Layer& layer, miopenDataType_t type, const void* data = nullptr);

    TensorView all;               // Every element, in one row.
    TensorView matrices[kParts];  // Inputs by outputs.
    TensorView biases[kParts];    // 1 by outputs.
};

// The caller's buffer as one row. Refuses one that is short.
TensorView checkedWeights(const Layer& layer, const void* data, size_t bytes);

// What one pass leaves for the next. All is dense, and of the layer's working type.
struct Intermediates {
    Intermediates(const Layer& layer, const Extent& extent, bool training, void* data = nullptr);

    TensorView inputs[kParts];  // A row for each vector that enters a projection.
    TensorView heads[3];        // Set and head, vector, element.
    TensorView probabilities;   // Set and head, query, key.
    // In training only.
    TensorView gradients[kParts];  // A row for each vector that leaves a projection.
    void *attentionMask = nullptr, *outputMask = nullptr;
    size_t bytes = 0;
};

}  // namespace hipify_dnn::attention
