// From a graph to its execution: heuristics, engines, plans, saved plans and variant packs.
#include "outcomes.h"

static Operand image(int64_t uid) {
    return Operand(uid, Operand::Kind::Device, kFloat, {2, 8, 4, 4}, Layout::NHWC);
}

// y = relu(x).
struct ReluGraph : Backend {
    explicit ReluGraph(cudnnHandle_t handle) : Backend(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR) {
        set(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, CUDNN_TYPE_HANDLE, handle);
        set(CUDNN_ATTR_OPERATIONGRAPH_OPS, relu);
        CHECK(finalize());
    }

    const Relu relu{image(1), image(2)};
};

struct Plan : Backend {
    explicit Plan(cudnnHandle_t handle) : Backend(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR) {
        set(CUDNN_ATTR_EXECUTION_PLAN_HANDLE, CUDNN_TYPE_HANDLE, handle);
    }
};

struct Pack : Backend {
    Pack(const Shape& uids, const std::vector<void*>& pointers, void* workspace)
        : Backend(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR) {
        set(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, uids);
        set(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, pointers.size(), pointers.data());
        set(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, workspace);
    }
};

static size_t workspaceOf(const Plan& plan) {
    return get<int64_t>(plan, CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, CUDNN_TYPE_INT64);
}

static void run(const std::string& label, cudnnHandle_t handle, const Plan& plan,
                const Shape& uids = {1, 2}) {
    Buffer x(kFloat, Random(1).values(256)), y(kFloat, Values(256, NAN));
    const Workspace workspace(workspaceOf(plan));
    std::vector<void*> pointers;
    for (int64_t uid : uids) pointers.push_back(uid == 2 ? y.data : x.data);
    Pack pack(uids, pointers, workspace.data);
    CHECK(pack.finalize());
    const cudnnStatus_t status = cudnnBackendExecute(handle, plan.raw, pack.raw);
    printOutcome(label, status);
    if (status == CUDNN_STATUS_SUCCESS) y.print(label + " y");
}

// Runs the first configuration that yields a plan, and leaves it in front.
static void choose(cudnnHandle_t handle, const ReluGraph& graph, std::list<Backend>& configurations) {
    Backend heuristics(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR);
    printOutcome("heuristics of no graph", heuristics.finalize());
    heuristics.set(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph);
    CHECK(heuristics.set(CUDNN_ATTR_ENGINEHEUR_MODE, CUDNN_TYPE_HEUR_MODE, CUDNN_HEUR_MODE_A).finalize());
    int64_t count = 0;
    CHECK(cudnnBackendGetAttribute(heuristics.raw, CUDNN_ATTR_ENGINEHEUR_RESULTS,
                                   CUDNN_TYPE_BACKEND_DESCRIPTOR, 0, &count, nullptr));
    std::vector<cudnnBackendDescriptor_t> raw(count);
    for (auto& each : raw) each = configurations.emplace_back(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR).raw;
    CHECK(cudnnBackendGetAttribute(heuristics.raw, CUDNN_ATTR_ENGINEHEUR_RESULTS,
                                   CUDNN_TYPE_BACKEND_DESCRIPTOR, count, &count, raw.data()));
    for (; !configurations.empty(); configurations.pop_front()) {
        Plan plan(handle);
        plan.set(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, configurations.front());
        if (plan.finalize() == CUDNN_STATUS_SUCCESS) return run("by heuristics", handle, plan);
    }
}

// As programs do that remember their fastest engine and its knobs.
static void byIndex(cudnnHandle_t handle, const ReluGraph& graph, const Backend& chosen, Plan& plan) {
    Backend found(CUDNN_BACKEND_ENGINE_DESCRIPTOR), engine(CUDNN_BACKEND_ENGINE_DESCRIPTOR);
    getChild(chosen, CUDNN_ATTR_ENGINECFG_ENGINE, found);
    const int64_t index = get<int64_t>(found, CUDNN_ATTR_ENGINE_GLOBAL_INDEX, CUDNN_TYPE_INT64);
    printExact(
        "the index is below the count",
        {index < get<int64_t>(graph, CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT, CUDNN_TYPE_INT64)});
    printOutcome("an engine of no graph", engine.finalize());
    printOutcome("an engine with no index", engine.set(CUDNN_ATTR_ENGINE_OPERATION_GRAPH, graph).finalize());
    CHECK(engine.set(CUDNN_ATTR_ENGINE_GLOBAL_INDEX, index).finalize());

    std::list<Backend> knobs;
    std::vector<cudnnBackendDescriptor_t> raw(CUDNN_KNOB_TYPE_COUNTS);
    for (auto& each : raw) each = knobs.emplace_back(CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR).raw;
    int64_t count = 0;
    CHECK(cudnnBackendGetAttribute(chosen.raw, CUDNN_ATTR_ENGINECFG_KNOB_CHOICES,
                                   CUDNN_TYPE_BACKEND_DESCRIPTOR, raw.size(), &count, raw.data()));
    Backend configuration(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR);
    configuration.set(CUDNN_ATTR_ENGINECFG_ENGINE, engine);
    CHECK(
        configuration.set(CUDNN_ATTR_ENGINECFG_KNOB_CHOICES, CUDNN_TYPE_BACKEND_DESCRIPTOR, count, raw.data())
            .finalize());
    CHECK(plan.set(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, configuration).finalize());
    run("by index", handle, plan);
}

static void saved(cudnnHandle_t handle, const Plan& plan) {
    const auto name = CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION;
    int64_t count = 0;
    CHECK(cudnnBackendGetAttribute(plan.raw, name, CUDNN_TYPE_CHAR, 0, &count, nullptr));
    std::string json(count, ' ');
    CHECK(cudnnBackendGetAttribute(plan.raw, name, CUDNN_TYPE_CHAR, count, &count, json.data()));
    Plan loaded(handle);
    CHECK(loaded.set(name, CUDNN_TYPE_CHAR, json.size(), json.data()).finalize());
    run("loaded", handle, loaded);
}

static void misuse(cudnnHandle_t handle, const Plan& plan) {
    run("ids in another order", handle, plan, {2, 1});
    run("an id too few", handle, plan, {1});
    Buffer x(kFloat, Values(256)), y(kFloat, Values(256));
    const Workspace workspace(workspaceOf(plan));
    Pack pack({1, 2}, {x.data, y.data}, workspace.data);
    printOutcome("an open pack", cudnnBackendExecute(handle, plan.raw, pack.raw));
    CHECK(pack.finalize());
    Plan open(handle);
    printOutcome("a plan of nothing", open.finalize());
    printOutcome("an open plan", cudnnBackendExecute(handle, open.raw, pack.raw));
    printOutcome("a null plan", cudnnBackendExecute(handle, nullptr, pack.raw));
    printOutcome("a null pack", cudnnBackendExecute(handle, plan.raw, nullptr));
    printOutcome("a null handle", cudnnBackendExecute(nullptr, plan.raw, pack.raw));
}

static void twoCalls() {
    Backend graph(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR);
    const Relu first(image(1), image(2)), second(image(3), image(2));
    graph.set(CUDNN_ATTR_OPERATIONGRAPH_OPS, first).set(CUDNN_ATTR_OPERATIONGRAPH_OPS, second);
    printOutcome("two writers from two calls", graph.finalize());
}

int main() {
    twoCalls();
    const Handle handle;
    const ReluGraph graph(handle);
    std::list<Backend> configurations;
    choose(handle, graph, configurations);
    if (configurations.empty()) return 1;
    Plan plan(handle);
    byIndex(handle, graph, configurations.front(), plan);
    saved(handle, plan);
    misuse(handle, plan);
}
