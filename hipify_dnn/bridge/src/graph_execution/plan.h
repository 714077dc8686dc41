// Plans an operation graph once, and runs it any number of times.
#pragma once

#include <memory>

#include "../core/call.h"
#include "../graph/graph.h"

namespace hipify_dnn::graph {

// Copies share their contents, which never change, so threads may run one plan together.
class Plan {
  public:
    // Needs no handle and does not search. A graph that cannot run fails here, with a reason: as not
    // supported, or as a bad parameter if its shapes do not fit each other.
    // With `mayVary`, convolutions may take solvers whose last bits vary from run to run.
    explicit Plan(const Graph& graph, bool mayVary = false);

    size_t workspaceBytes() const;

    // There is a pointer for each of Graph::tensors, in that order: null for a virtual tensor, to the host
    // for one by value, and else to the device. The workspace may have any alignment.
    void run(Call& call, const std::vector<void*>& pointers, void* workspace) const;

  private:
    struct Contents;
    std::shared_ptr<const Contents> contents_;
};

}  // namespace hipify_dnn::graph
