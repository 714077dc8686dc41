// Checks a descriptor's attributes against each other, and derives what programs then ask of it.
#pragma once

#include "descriptor.h"

namespace hipify_dnn::graph {

// A descriptor that fails stays open.
void finalize(Descriptor& descriptor);

void checkVariantPack(const Descriptor& pack);

}  // namespace hipify_dnn::graph
