// A pass of dropout as plain data, and its routes.
#pragma once

#include "../core/routes.h"
#include "dropout.h"

namespace hipify_dnn {

// to = from / (1 - rate) where the mask is 1, and 0 elsewhere.
struct DropoutPass {
    Dropout dropout;
    TensorView from, to;
    const void* mask;
    bool drawsMask;  // The forward pass writes the mask, and the backward pass reads it.
};

const char* whyNotPacks(const DropoutPass& pass);
void byPacks(Call& call, const DropoutPass& pass);
void byElements(Call& call, const DropoutPass& pass);

// Both draw the same masks.
inline constexpr Route<DropoutPass> kDropoutRoutes[] = {{RouteKind::Tuned, whyNotPacks, byPacks},
                                                        {RouteKind::General, takesAll, byElements}};

constexpr int64_t kDropoutStates = 1 << 16;
constexpr size_t kDropoutStatesBytes = kDropoutStates * sizeof(uint64_t);

void seedDropoutStates(Call& call, void* states, uint64_t seed);

}  // namespace hipify_dnn
