#include "plan.h"

#include "layer.h"
#include "running.h"

namespace hipify_dnn::graph {
namespace {

constexpr size_t kWorkspaceAlignment = 256;

// Loops shorten a formula, but not all formulas are in one.
void checkSizes(const execution::Dataflow& flow) {
    for (size_t place = 0; place < flow.steps.size(); ++place) {
        const execution::Step& step = flow.steps[place];
        if (step.kind != execution::StepKind::Formula) continue;
        execution::Position position{flow};
        for (int64_t extent : flow.extents) position.windows.push_back({0, extent});
        for (const execution::Loop& loop : flow.loops) {
            if (loop.contains(place)) position.windows[loop.label].length = loop.sliceLength;
        }
        requireSupported(position.domainOf(step).count() <= execution::kMostFormulaElements,
                         "a pointwise node must have fewer than 2^31 elements");
    }
}

}  // namespace

struct Plan::Contents {
    execution::Dataflow flow;
    size_t workspaceBytes;
};

Plan::Plan(const Graph& graph, bool mayVary) {
    execution::Dataflow flow = execution::lowered(withNormsExpanded(graph), mayVary);
    execution::fuse(flow);
    execution::slice(flow);
    checkSizes(flow);
    const size_t bytes = execution::placeTemporaries(flow);
    contents_ =
        std::make_shared<Contents>(Contents{std::move(flow), bytes ? bytes + kWorkspaceAlignment : 0});
}

size_t Plan::workspaceBytes() const { return contents_->workspaceBytes; }

void Plan::run(Call& call, const std::vector<void*>& pointers, void* workspace) const {
    size_t room = workspaceBytes();
    if (room) {
        notNull(workspace, "the workspace");
        std::align(kWorkspaceAlignment, room - kWorkspaceAlignment, workspace, room);
    }
    execution::runDataflow(call, contents_->flow, pointers, static_cast<char*>(workspace));
}

}  // namespace hipify_dnn::graph
