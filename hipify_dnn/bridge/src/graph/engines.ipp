#include "../graph_execution/plan.h"
#include "assembly.h"
#include "engines.h"

namespace hipify_dnn::graph {
namespace {

constexpr int64_t kRepeatableEngine = 0, kVaryingEngine = 1;

bool hasConvolution(const Descriptor& graph) {
    for (const Node& node : graph.assembly->graph.nodes) {
        if (convolutionIn(node)) return true;
    }
    return false;
}

Child configurationOf(const Child& graph, int64_t index) {
    const auto engine = std::make_shared<Descriptor>(HIPIFY_DNN_BACKEND_ENGINE_DESCRIPTOR);
    engine->store(HIPIFY_DNN_ATTR_ENGINE_OPERATION_GRAPH, {}, {graph});
    engine->store(HIPIFY_DNN_ATTR_ENGINE_GLOBAL_INDEX, {index});
    engine->isFinalized = true;
    const auto configuration = std::make_shared<Descriptor>(HIPIFY_DNN_BACKEND_ENGINECFG_DESCRIPTOR);
    configuration->store(HIPIFY_DNN_ATTR_ENGINECFG_ENGINE, {}, {engine});
    configuration->isFinalized = true;
    return configuration;
}

}  // namespace

bool mayVary(const Descriptor& engine) {
    return engine.whole(HIPIFY_DNN_ATTR_ENGINE_GLOBAL_INDEX) == kVaryingEngine &&
           hasConvolution(*engine.child(HIPIFY_DNN_ATTR_ENGINE_OPERATION_GRAPH));
}

std::vector<Child> configurationsFor(const Child& graph) {
    const Child repeatable = configurationOf(graph, kRepeatableEngine);
    if (!hasConvolution(*graph)) return {repeatable};
    return {configurationOf(graph, kVaryingEngine), repeatable};
}

const std::shared_ptr<const Assembly>& assemblyOf(const Descriptor& configuration) {
    return configuration.child(HIPIFY_DNN_ATTR_ENGINECFG_ENGINE)
        ->child(HIPIFY_DNN_ATTR_ENGINE_OPERATION_GRAPH)
        ->assembly;
}

std::shared_ptr<const Plan> planOf(const Descriptor& configuration) {
    const Assembly& assembly = *assemblyOf(configuration);
    if (!assembly.refusal.empty()) notSupported("the bridge cannot run a graph with " + assembly.refusal);
    return std::make_shared<Plan>(assembly.graph,
                                  mayVary(*configuration.child(HIPIFY_DNN_ATTR_ENGINECFG_ENGINE)));
}

}  // namespace hipify_dnn::graph
