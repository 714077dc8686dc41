#include "plan.h"

namespace hipify_dnn::graph {

Plan::Plan(const Graph&) { notSupported("the bridge has no planner for graphs"); }

size_t Plan::workspaceBytes() const { return 0; }

void Plan::run(Call&, const std::vector<void*>&, void*) const {}

}  // namespace hipify_dnn::graph
