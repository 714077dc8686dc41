// What the graph API does in its own way on the bridge: refusals, engines, saved plans and shared plans.
#include <functional>
#include <thread>

#include "../../../synthetic/graph/outcomes.h"
#include "expect.h"

static const Shape kShape{1, 2, 1, 3};

static bool isRefused(cudnnStatus_t status, cudnnStatus_t wanted, const char* reason) {
    char message[512];
    cudnnGetLastErrorString(message, sizeof message);
    return status == wanted && std::strstr(message, reason);
}

struct OpenTensor : Backend {
    explicit OpenTensor(int64_t uid) : Backend(CUDNN_BACKEND_TENSOR_DESCRIPTOR) {
        set(CUDNN_ATTR_TENSOR_UNIQUE_ID, uid).set(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, int64_t{16});
        set(CUDNN_ATTR_TENSOR_DIMENSIONS, kShape).set(CUDNN_ATTR_TENSOR_STRIDES, Shape{6, 3, 3, 1});
    }
};

static Operand real(int64_t uid) { return Operand(uid, Operand::Kind::Device, kFloat, kShape, {}); }

// Every step before the plan must succeed, since programs fall back only there.
struct Plan : Backend {
    Plan() : Backend(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR) {}

    explicit Plan(std::initializer_list<cudnnBackendDescriptor_t> operations, int64_t index = 0) : Plan() {
        Backend graph(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR), engine(CUDNN_BACKEND_ENGINE_DESCRIPTOR);
        Backend knob(CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR), choice(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR);
        CHECK(graph
                  .set(CUDNN_ATTR_OPERATIONGRAPH_OPS, CUDNN_TYPE_BACKEND_DESCRIPTOR, operations.size(),
                       operations.begin())
                  .finalize());
        CHECK(engine.set(CUDNN_ATTR_ENGINE_OPERATION_GRAPH, graph)
                  .set(CUDNN_ATTR_ENGINE_GLOBAL_INDEX, index)
                  .finalize());
        CHECK(knob.set(CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE, index).finalize());
        CHECK(choice.set(CUDNN_ATTR_ENGINECFG_ENGINE, engine)
                  .set(CUDNN_ATTR_ENGINECFG_KNOB_CHOICES, knob)
                  .finalize());
        status = set(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, choice).finalize();
    }

    explicit Plan(std::string_view json) : Plan() {
        status = set(CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION, CUDNN_TYPE_CHAR, json.size(), json.data())
                     .finalize();
    }

    std::string json() const {
        char text[4096];
        CHECK(cudnnBackendGetAttribute(raw, CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION, CUDNN_TYPE_CHAR,
                                       sizeof text, nullptr, text));
        return text;
    }

    // Tensor 1 holds x, and tensor 3 is there for graphs that have it.
    Values run(cudnnHandle_t handle, const Values& x, int64_t result = 2) const {
        const Buffer buffers[] = {{kFloat, x}, {kFloat, Values(6, NAN)}, {kFloat, Values(6, NAN)}};
        void* const pointers[] = {buffers[0].data, buffers[1].data, buffers[2].data};
        const Workspace workspace(
            get<int64_t>(*this, CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, CUDNN_TYPE_INT64));
        Backend pack(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR);
        pack.set(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, Shape{1, 2, 3});
        pack.set(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, 3, pointers);
        CHECK(pack.set(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, workspace.data).finalize());
        CHECK(cudnnBackendExecute(handle, raw, pack.raw));
        return buffers[result - 1].read();
    }

    cudnnStatus_t status = CUDNN_STATUS_SUCCESS;
};

static const Values kInput{-1, 2, -3, 4, 5, -6}, kRectified{0, 2, 0, 4, 5, 0};

static void refusedTensor(const char* reason, const std::function<void(Backend&)>& change,
                          bool isOutput = false) {
    OpenTensor tensor(1);
    change(tensor);
    CHECK(tensor.finalize());
    const Plan plan({(isOutput ? Relu(real(2), tensor) : Relu(tensor, real(2))).raw});
    expect(std::string("the plan refuses ") + reason,
           isRefused(plan.status, CUDNN_STATUS_NOT_SUPPORTED, reason));
}

static void refusals(cudnnHandle_t handle) {
    refusedTensor("FP8", [](Backend& x) { x.set(CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_DATA_FP8_E4M3); });
    refusedTensor("ragged", [](Backend& x) { x.set(CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC, real(3)); });
    refusedTensor("vectorized", [](Backend& x) { x.set(CUDNN_ATTR_TENSOR_VECTOR_COUNT, int64_t{4}); });
    refusedTensor("reordered", [](Backend& x) {
        x.set(CUDNN_ATTR_TENSOR_REORDERING_MODE, CUDNN_TYPE_TENSOR_REORDERING_MODE,
              CUDNN_TENSOR_REORDERING_INT8x32);
    });
    refusedTensor("no operation writes", [](Backend& x) { x.set(CUDNN_ATTR_TENSOR_IS_VIRTUAL, true); });
    refusedTensor("no elements", [](Backend& x) { x.set(CUDNN_ATTR_TENSOR_DIMENSIONS, Shape{1, 0, 1, 3}); });
    refusedTensor(
        "stride of 0", [](Backend& y) { y.set(CUDNN_ATTR_TENSOR_STRIDES, Shape{1, 0, 1, 1}); }, true);

    Backend load(CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR);
    CHECK(load.set(CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC, real(1)).finalize());
    const Plan paged({load.raw, Relu(real(1), real(2)).raw});
    expect("the plan names an operation that it refuses",
           isRefused(paged.status, CUDNN_STATUS_NOT_SUPPORTED, "PAGED_CACHE_LOAD"));

    Backend pack(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR);
    pack.set(CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS, Shape{1});
    expect("a pack refuses overrides", isRefused(pack.finalize(), CUDNN_STATUS_NOT_SUPPORTED, "overrides"));

    expect(
        "an unsupported function links and says why",
        isRefused(cudnnFusedOpsExecute(handle, nullptr, nullptr), CUDNN_STATUS_NOT_SUPPORTED, "fused-ops"));
    expect("a native graph is refused",
           isRefused(cudnnBackendPopulateCudaGraph(handle, paged.raw, pack.raw, nullptr),
                     CUDNN_STATUS_NOT_SUPPORTED, "Capture"));
}

static void orders(cudnnHandle_t handle) {
    expectClose("any engine and knob", Plan({Relu(real(1), real(2)).raw}, 57).run(handle, kInput), kRectified,
                0);
    const Plan backwards({Relu(real(2), real(3)).raw, Relu(real(1), real(2)).raw});
    expectClose("a real tensor orders operations", backwards.run(handle, kInput, 3), kRectified, 0);
    expectClose("in place", Plan({Relu(real(1), real(1)).raw}).run(handle, kInput, 1), kRectified, 0);
    const Operand repeated(1, Operand::Kind::Device, kFloat, kShape, Strides{0, 0, 0, 1});
    expectClose("a stride of 0 repeats", Plan({Relu(repeated, real(2)).raw}).run(handle, kInput),
                {0, 2, 0, 0, 2, 0}, 0);
}

// The notes of the engines that the heuristics give, in their order. -1 stands for none.
static std::vector<int> notesFor(const Backend& operation) {
    Backend graph(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR), heuristics(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR);
    CHECK(graph.set(CUDNN_ATTR_OPERATIONGRAPH_OPS, operation).finalize());
    CHECK(heuristics.set(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph).finalize());
    Backend first(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR), second(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR);
    cudnnBackendDescriptor_t results[] = {first.raw, second.raw};
    int64_t count = 0;
    CHECK(cudnnBackendGetAttribute(heuristics.raw, CUDNN_ATTR_ENGINEHEUR_RESULTS,
                                   CUDNN_TYPE_BACKEND_DESCRIPTOR, 2, &count, results));
    expect("a result may be finalized", first.finalize() == CUDNN_STATUS_SUCCESS);
    std::vector<int> notes(count, -1);
    for (int64_t i = 0; i < count; ++i) {
        Backend engine(CUDNN_BACKEND_ENGINE_DESCRIPTOR);
        getChild(i ? second : first, CUDNN_ATTR_ENGINECFG_ENGINE, engine);
        CHECK(cudnnBackendGetAttribute(engine.raw, CUDNN_ATTR_ENGINE_NUMERICAL_NOTE,
                                       CUDNN_TYPE_NUMERICAL_NOTE, 1, nullptr, &notes[i]));
    }
    return notes;
}

static void engines() {
    expect("one engine with no note", notesFor(Relu(real(1), real(2))) == std::vector<int>{-1});
    Backend window(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR);
    window.set(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, int64_t{2})
        .set(CUDNN_ATTR_CONVOLUTION_DILATIONS, Shape{1, 1});
    CHECK(window.set(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, Shape{1, 1}).finalize());
    Backend forward(CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR);
    forward.set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC, window);
    forward.set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W,
                Operand(3, Operand::Kind::Device, kFloat, {2, 2, 1, 1}, {}));
    forward.set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X, real(1));
    CHECK(forward.set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y, real(2)).finalize());
    expect("a convolution has a varying engine first",
           notesFor(forward) == std::vector<int>{CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC, -1});
}

static void savedPlans(cudnnHandle_t handle) {
    const std::string json = Plan({Relu(real(1), real(2)).raw}).json();
    expectClose("a loaded plan runs", Plan(json).run(handle, kInput), kRectified, 0);
    expect("a loaded plan is saved as before", Plan(json).json() == json);
    const Plan foreign(std::string(R"({"engine":{"engineId":1}})"));
    expect("cuDNN's plan is refused",
           isRefused(foreign.status, CUDNN_STATUS_NOT_SUPPORTED, "build the plan again"));
    size_t accepted = 0;
    for (size_t length = 1; length < json.size(); ++length)
        accepted += Plan(json.substr(0, length)).status == CUDNN_STATUS_SUCCESS;
    expect("a plan that is cut short is refused", accepted == 0);
}

static void sharedPlan() {
    const Operand between(9, Operand::Kind::Virtual, kFloat, kShape, {});
    const Plan plan({Relu(real(1), between).raw, Relu(between, real(2)).raw});
    int wrong[4] = {};
    std::vector<std::thread> threads;
    for (int& count : wrong) {
        threads.emplace_back([&plan, &count, own = double(threads.size() + 1)] {
            const Handle handle;
            for (int i = 0; i < 20; ++i)
                count += plan.run(handle, {own, -own, 0, 0, 0, own + i}) != Values{own, 0, 0, 0, 0, own + i};
        });
    }
    for (std::thread& thread : threads) thread.join();
    expect("threads share a plan", wrong[0] + wrong[1] + wrong[2] + wrong[3] == 0);
}

int main() {
    const Handle handle;
    refusals(handle);
    orders(handle);
    engines();
    savedPlans(handle);
    sharedPlan();
}
