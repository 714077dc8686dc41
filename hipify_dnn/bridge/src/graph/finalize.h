// Checks a descriptor's attributes against each other, and derives what programs then ask of it.
#pragma once

#include "descriptor.h"

namespace hipify_dnn::graph {

// A descriptor that fails stays open.
void finalize(Descriptor& descriptor);

// Plans the graph of a finalized engine configuration, or fails with the reason for its refusal.
std::shared_ptr<const Plan> planOf(const Descriptor& configuration);

}  // namespace hipify_dnn::graph
