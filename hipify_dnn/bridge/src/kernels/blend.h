// Copies with scaling, and fills, for any strides and types. Each is one launch of the bridge's own kernel.
#pragma once

#include "../core/routes.h"

namespace hipify_dnn {

// to = alpha * from + beta * to, where `from` broadcasts. A side whose factor is 0 is not read.
// The views may be the same memory, but must not partly overlap.
void blend(Call& call, const TensorView& from, const TensorView& to, Scaling scaling = {});

void fill(Call& call, const TensorView& to, double value);

// Their routes, for the calls that put one of MIOpen's in front. These read `from` even if alpha is 0.
struct Blending {
    TensorView from, to;
    Scaling scaling;
};

const char* whyNotBlendByTiles(const Blending& blending);
void blendByTiles(Call& call, const Blending& blending);
const char* whyNotBlendByPacks(const Blending& blending);
void blendByPacks(Call& call, const Blending& blending);
void blendByElements(Call& call, const Blending& blending);

struct Filling {
    TensorView to;
    double value;
};

const char* whyNotFillByPacks(const Filling& filling);
void fillByPacks(Call& call, const Filling& filling);
void fillByElements(Call& call, const Filling& filling);

}  // namespace hipify_dnn
