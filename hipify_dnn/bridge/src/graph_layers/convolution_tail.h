// The pointwise nodes that a convolution's last launch also computes.
#pragma once

#include <optional>

#include "../convolution/convolution.h"
#include "layers.h"

namespace hipify_dnn::graph::layers {

// result = activation(alpha * sums + beta * residual + bias), in which any part may be absent.
struct Tail {
    TensorIndex result;
    Scaling scaling;
    TensorIndex residual = kNone, bias = kNone;
    std::optional<Pointwise> activation = {};
};

// Adds to the layer what follows the sums and fits that formula.
Tail absorbTail(const Site& site, Layer& layer, TensorIndex sums, double alpha);

// The views have the result's rank, and no data if they are absent.
conv::Fusion fusionOf(const Tail& tail, const TensorView& residual, const TensorView& bias);

}  // namespace hipify_dnn::graph::layers
