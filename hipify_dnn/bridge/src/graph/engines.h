// The bridge's two engines. Every index but one stands for the engine whose results repeat.
#pragma once

#include "descriptor.h"

namespace hipify_dnn::graph {

// Of a finalized engine: whether it is the one that lets convolutions vary in their last bits, for speed.
bool mayVary(const Descriptor& engine);

// What the heuristics give for a finalized graph in every mode, the fastest first. A graph that its plan will
// refuse gets them too.
std::vector<Child> configurationsFor(const Child& graph);

// The graph of a configuration whose engine is finalized.
const std::shared_ptr<const Assembly>& assemblyOf(const Descriptor& configuration);

// Fails with the reason if that graph is refused.
std::shared_ptr<const Plan> planOf(const Descriptor& configuration);

}  // namespace hipify_dnn::graph
