// Plans of operation graphs: their results, whole and in slices, against the nodes' definitions; their
// launches; and their memory.
#include <numeric>

#include "graph_attention.h"
#include "kernels/blend.h"

graph::Graph graph::withNormsExpanded(Graph graph) { return graph; }

// In place of the real layers: y = 2 x, through the workspace, and a virtual x is wished channels last.
graph::Layer graph::planLayer(const Graph& graph, size_t place, const std::vector<bool>&) {
    const auto node = std::get<ResampleForward>(graph.nodes[place]);
    const bool wishCounts = graph.tensors[node.x].isVirtual;
    return {
        {{node.x}, {node.y}}, {}, {{node.x, kNhwc}}, 4096, [=](Call& call, const LayerArguments& arguments) {
            const TensorView between = arguments[node.x].dense(miopenFloat).withData(arguments.workspace);
            blend(call, arguments[node.x], between,
                  {!wishCounts || arguments[node.x].isDense(kNhwc) ? 2.0 : 0.0});
            blend(call, between, arguments[node.y]);
        }};
}

namespace {

constexpr int64_t kNoLimit = 1 << 30;

Values drawnMask(const Dims& dims, int64_t seed, int64_t offset) {
    Model model;
    const Id mask = model.bernoulli(model.output(kFloat, dims), kKeptShare, seed, offset);
    model.run();
    return model.stored(mask);
}

void checkRandomMasks() {
    const Values mask = drawnMask({4, 1000}, 1, 0);
    const auto shareEqualTo = [&](const Values& other) {
        return std::inner_product(mask.begin(), mask.end(), other.begin(), 0.0, std::plus(),
                                  std::equal_to()) /
               mask.size();
    };
    expect("a mask keeps its share", std::fabs(shareEqualTo(Values(4000, 1)) - kKeptShare) < 0.03);
    expect("a mask repeats", shareEqualTo(drawnMask({4, 1000}, 1, 0)) == 1);
    const double byChance = kKeptShare * kKeptShare + (1 - kKeptShare) * (1 - kKeptShare);
    expect("another seed's mask is independent",
           std::fabs(shareEqualTo(drawnMask({4, 1000}, 2, 0)) - byChance) < 0.03);
    expect("another offset's mask is independent",
           std::fabs(shareEqualTo(drawnMask({4, 1000}, 1, 1)) - byChance) < 0.03);
}

// Each limit must bring more launches than the one before, or it would test nothing new.
void checkAttention(const std::string& name, const Attention& attention, const std::vector<int64_t>& limits) {
    for (bool isBackward : {false, true}) {
        AttentionModel model(attention);
        isBackward ? model.backward() : model.forward();
        long launches = 0;
        for (int64_t bytes : limits) {
            const SliceLimit limit(bytes);
            const bool matches = model.matches(attention.type == kHalf    ? 3e-3
                                               : attention.type == kFloat ? 1e-5
                                                                          : 2e-2);
            expect(name + (isBackward ? " backward" : " forward") + " in slices of " + std::to_string(bytes) +
                       " bytes",
                   matches && model.launches > std::exchange(launches, model.launches));
        }
    }
}

template <class Change>
Attention attentionWith(Change change) {
    Attention attention;
    change(attention);
    return attention;
}

void checkAttention() {
    // The whole; a batch's element; one head or one group; some rows.
    const std::vector<int64_t> limits = {kNoLimit, 6000, 3000, 600};
    checkAttention("attention", {}, limits);
    checkAttention("causal, interleaved attention",
                   attentionWith([](auto& a) { a.causal = a.interleaved = true; }), limits);
    checkAttention("old causal attention",
                   attentionWith([](auto& a) { a.causal = a.isOld = true, a.type = kHalf; }),
                   {kNoLimit, 600});
    checkAttention("grouped heads",
                   attentionWith([](auto& a) { a.keyHeads = 2, a.valueHeads = 1, a.type = kFloat; }), limits);
    checkAttention("a window", attentionWith([](auto& a) { a.causal = true, a.window = 3, a.type = kFloat; }),
                   {kNoLimit, 300});
    checkAttention("more keys", attentionWith([](auto& a) { a.causal = true, a.keys = 33, a.type = kFloat; }),
                   {kNoLimit, 600});
    checkAttention("one query", attentionWith([](auto& a) { a.queries = 1, a.keyHeads = a.valueHeads = 2; }),
                   {kNoLimit, 160});
    for (const Dims& bias : {Dims{1, 1, 19, 19}, Dims{2, 4, 19, 19}, Dims{1, 4, 1, 19}})
        checkAttention("a bias",
                       attentionWith([&](auto& a) { a.bias = bias, a.causal = true, a.type = kHalf; }),
                       {kNoLimit, 600});
    checkAttention("a masked row",
                   attentionWith([](auto& a) { a.bias = {1, 1, 19, 19}, a.hasMaskedRow = true; }),
                   {kNoLimit});
    checkAttention("padding", attentionWith([](auto& a) {
                       a.queryLengths = {11, 19}, a.keyLengths = {19, 5}, a.keyHeads = a.valueHeads = 2,
                       a.causal = true;
                   }),
                   {kNoLimit, 1200});
    checkAttention("dropout", attentionWith([](auto& a) {
                       a.causal = true, a.dropoutMask = drawnMask({2, 4, 19, 19}, kSeed, kOffset);
                   }),
                   {kNoLimit, 600});
    const auto oneHead = [](auto& a) {
        a.batch = a.heads = a.keyHeads = a.valueHeads = 1, a.width = 2, a.type = kFloat;
    };
    checkAttention("rows for several wavefronts",
                   attentionWith([&](auto& a) { oneHead(a), a.queries = 2, a.keys = 1100; }), {kNoLimit});
    checkAttention("rows too long for a block",
                   attentionWith([&](auto& a) { oneHead(a), a.queries = 2, a.keys = 4100, a.causal = true; }),
                   {kNoLimit, 17000});
}

// Queries before the last slice cannot see the last value, so its NaN reaches them only if it is multiplied.
void checkSkipping() {
    for (bool isOld : {false, true}) {
        AttentionModel model(
            attentionWith([&](auto& a) { a.causal = true, a.isOld = isOld, a.queries = a.keys = 16; }));
        const auto last = std::get<graph::Matmul>(model.forward().graph.nodes.back());
        Values values = model[last.b].values;
        values.back() = NAN;
        model.holding(last.b, values);
        const SliceLimit limit(8 * 16 * 4);
        model.run();
        const Values o = model.stored(last.c);
        expect("masked columns are skipped", std::isnan(o.back()) && !std::isnan(o[o.size() - 1 - 8 * 4]));
    }
}

void checkWorkspace() {
    for (bool isPadded : {false, true}) {
        Attention large{kBFloat16, 8, 12, 12, 12, 4096, 4096, 64, !isPadded, true};
        if (isPadded)
            large.queryLengths = large.keyLengths = large.dropoutMask = {1}, large.bias = {1, 12, 4096, 4096};
        for (bool isBackward : {false, true}) {
            AttentionModel model(large, false);
            const size_t bytes =
                graph::Plan((isBackward ? model.backward() : model.forward()).graph).workspaceBytes();
            expect("long attention takes " + std::to_string(bytes >> 20) + " MiB", bytes < 1 << 30);
        }
    }
}

void checkLaunches() {
    const Attention causal = attentionWith([](auto& a) { a.causal = true, a.batch = 1; });
    expect("attention is two products and one kernel", AttentionModel(causal).forward().run() == 3);
    expect("its backward pass is five products and three kernels",
           AttentionModel(causal).backward().run() == 8);

    Model chain;
    const Dims dims = {2, 16, 3, 5};
    Id x = chain.input(kHalf, dims, {240, 1, 80, 16});
    const Id first = x, bias = chain.input(kFloat, {1, 16, 1, 1});
    for (int i = 0; i < 10; ++i)
        x = chain.pointwise(MODE(TANH_FWD), {chain.pointwise(MODE(ADD), {x, i % 2 ? bias : first})});
    chain.pointwise(MODE(RELU_FWD), {chain.pointwise(MODE(NEG), {x}, chain.output(kFloat, dims))},
                    chain.output(kBFloat16, dims));
    expect("22 pointwise nodes with two outputs are one kernel", chain.matches(1e-2) && chain.launches == 1);
    expect("they need no workspace", graph::Plan(chain.graph).workspaceBytes() == 0);

    Model wide;
    x = wide.input(kFloat, dims);
    for (int i = 0; i < 60; ++i)
        x = wide.pointwise(MODE(SIN), {wide.pointwise(MODE(ADD), {x, wide.input(kFloat, dims)})});
    wide.pointwise(MODE(NEG), {x}, wide.output(kFloat, dims));
    expect("a chain with 61 inputs is three kernels", wide.matches(1e-4) && wide.launches == 3);
}

// The last kernel must be an outline's, and the interpreter must give the same results.
void expectOutline(const std::string& what, Model& model) {
    bool matches = model.matches(2e-2);
    const void* const kernel = cpuDeviceLastKernel;
    setenv("HIPIFY_DNN_TEST_SKIP_ROUTES", "tuned", 1);
    matches &= model.matches(2e-2);
    unsetenv("HIPIFY_DNN_TEST_SKIP_ROUTES");
    expect(what + " has an outline", matches && kernel != cpuDeviceLastKernel);
}

void checkOutlines() {
    for (int variant = 0; variant < 3; ++variant) {
        const Attention attention =
            attentionWith([&](auto& a) { a.batch = 1, a.causal = variant > 0, a.isOld = variant == 2; });
        expectOutline("a softmax", AttentionModel(attention).forward());
        AttentionModel backward(attention);
        backward.backward(false);
        expectOutline("a softmax's gradient", backward);
    }
    Model chain;
    const Dims dims = {3, 24};
    const Id scaled = chain.pointwise(MODE(MUL), {chain.input(kHalf, dims), chain.scalar(3)},
                                      chain.intermediate(kHalf, dims));
    chain.pointwise(MODE(RELU_FWD), {chain.pointwise(MODE(ADD), {scaled, chain.input(kFloat, {1, 24})})},
                    chain.output(kHalf, dims));
    expectOutline("a scale, a bias and a ReLU", chain);
}

void checkSharedMemory() {
    Model inPlace;
    const Id x = inPlace.input(kFloat, {5, 40});
    inPlace.pointwise(MODE(MUL), {inPlace.pointwise(MODE(EXP), {x}), x},
                      inPlace.inside(inPlace.output(kFloat, {5, 40}), x));
    expect("a chain runs in place without a copy", inPlace.matches(1e-5) && cpuDeviceCounts().copies == 0);

    Model crossed;
    const Id square = crossed.input(kFloat, {20, 20});
    crossed.pointwise(MODE(EXP), {square}, crossed.inside(crossed.output(kFloat, {20, 20}, {1, 20}), square));
    expect("an output may be its input with other strides", crossed.matches(1e-5));

    Model product;
    const Id a = product.input(kFloat, {1, 12, 12}), b = product.input(kFloat, {1, 12, 12});
    product.pointwise(MODE(NEG), {product.matmul(a, b, product.intermediate(kFloat, {1, 12, 12}))},
                      product.inside(product.output(kFloat, {1, 12, 12}), b));
    const SliceLimit limit(100);
    expect("slices may overwrite a factor that they all read", product.matches(1e-5));
}

void checkIntegers() {
    Model model;
    const Id large = model.holding(model.input(kInt32, {9}), {16777217, -2000000001, 3});
    model.pointwise(MODE(ADD), {large, model.scalar(2, kInt32)}, model.output(kInt32, {9}));
    model.pointwise(MODE(SUB), {model.index(large, 0), model.scalar(16777219, kInt32)},
                    model.output(kInt32, {9}));
    model.pointwise(MODE(MUL), {model.holding(model.input(kDouble, {9}), {0.1}), model.scalar(0.3, kDouble)},
                    model.output(kDouble, {9}));
    expect("integers and doubles keep their digits", model.matches(0));
}

// cuDNN has no engine for these, so no recording shows them.
void checkOptions() {
    Model model;
    const Id x = model.holding(model.input(kInt32, {4}), {7, -7, 9, 2}),
             b = model.holding(model.input(kInt32, {4}), {2, 2, -5, 3});
    const auto expecting = [&](Id y, const Values& values) {
        model.define(y, [&, i = 0](const Dims&) mutable { return values[i++]; });
    };
    expecting(model.pointwise(MODE(DIV), {x, b}, model.output(kInt32, {4})), {3, -3, -1, 0});
    expecting(model.pointwise(MODE(SUB), {x, b}, model.output(kFloat, {4})), {-2.5, -9.5, 19.5, -8});
    auto& scaled = std::get<graph::Pointwise>(model.graph.nodes.back());
    scaled.alpha1 = 0.5, scaled.alpha2 = 3;

    const Id bytes = model.holding(model.input(HIPIFY_DNN_DATA_INT8, {1, 1, 2001}), {127});
    model.matmul(bytes, model.transpose(bytes, HIPIFY_DNN_DATA_INT8), model.output(kInt32, {1, 1, 1}));

    const Id ones = model.holding(model.input(kFloat, {2, 2, 2}, {0, 0, 0}), {1}),
             lengths = model.holding(model.input(kInt32, {2, 1, 1}), {1, 2});
    expecting(model.matmul(ones, ones, model.output(kFloat, {2, 2, 2}), lengths, kNone, lengths),
              {1, 1, -3, -3, 2, 2, 2, 2});
    std::get<graph::Matmul>(model.graph.nodes.back()).paddingValue = -3;
    expect("integer division, factors, products of int8 and a padding value", model.matches(0));
}

// The separate nodes give the expected values, and then make way for it.
void checkAttentionNode() {
    AttentionModel model(attentionWith(
        [](auto& a) { a.queryLengths = {11, 19}, a.keyLengths = {19, 5}, a.keyHeads = a.valueHeads = 2; }));
    std::vector<graph::Node>& nodes = model.forward().graph.nodes;
    const auto first = std::get<graph::Matmul>(nodes.front()), last = std::get<graph::Matmul>(nodes.back());
    const Id scale = std::get<graph::Pointwise>(nodes[1]).b,
             statistics = std::get<graph::Pointwise>(nodes[nodes.size() - 3]).y;
    const Id k = model.inside(model.input(kBFloat16, model[last.b].dims), first.b);
    nodes = {
        graph::SdpaForward{first.a, k, last.b, last.c, statistics, scale, first.mOverride, first.nOverride}};
    const SliceLimit limit(600);
    expect("attention as one node, in slices", model.matches(2e-2) && model.launches > 30);
}

void checkLayers() {
    Model model;
    const Dims dims = {2, 3, 4, 5};
    graph::ResampleForward node;
    node.x = model.pointwise(MODE(EXP), {model.input(kFloat, dims)});
    node.y = model.intermediate(kFloat, dims);
    model.graph.nodes.push_back(node);
    model.define(node.y, [&, i = 0](const Dims&) mutable { return 2 * model[node.x].values[i++]; });
    model.pointwise(MODE(ADD), {node.y, node.x}, model.output(kFloat, dims));
    expect("a layer gets its layout and its workspace", model.matches(1e-5));
}

template <class Build>
void expectRefusal(const std::string& what, miopenStatus_t status, Build build) {
    Model model(false);
    build(model);
    expect(what + " is refused", guarded("plan", [&] { graph::Plan{model.graph}; }) == status);
}

void checkRefusals() {
    expectRefusal("a pointwise input that does not broadcast", miopenStatusBadParm, [](Model& m) {
        m.pointwise(MODE(ADD), {m.input(kFloat, {4, 6}), m.input(kFloat, {4, 3})}, m.output(kFloat, {4, 6}));
    });
    expectRefusal("a matmul of unequal depths", miopenStatusBadParm, [](Model& m) {
        m.matmul(m.input(kFloat, {1, 4, 6}), m.input(kFloat, {1, 5, 4}), m.output(kFloat, {1, 4, 4}));
    });
    expectRefusal("a reduction from 4 to 3", miopenStatusBadParm, [](Model& m) {
        m.reduction(REDUCE(ADD), m.input(kFloat, {4, 4}), m.output(kFloat, {4, 3}));
    });
    expectRefusal("a reshape beyond its input", miopenStatusBadParm,
                  [](Model& m) { m.reshape(m.input(kFloat, {4, 4}), m.output(kFloat, {2, 8}, {9, 1})); });
    expectRefusal("a pointwise node of 2^32 elements", miopenStatusNotImplemented, [](Model& m) {
        m.pointwise(MODE(NEG), {m.input(kHalf, {65536, 65536})}, m.output(kHalf, {65536, 65536}));
    });
}

// Graphs whose nodes take any earlier tensors, with any strides. No node amplifies errors or jumps.
class RandomGraph : public Model {
  public:
    explicit RandomGraph(unsigned seed) : random_(seed) {
        Dims dims(2 + below(5));
        for (int64_t& length : dims) length = pick<int64_t>({1, 2, 3});
        dims[below(dims.size())] = pick<int64_t>({4, 6, 9});
        dims.back() = pick<int64_t>({1, 3, 8, 12});
        known_.push_back(newInput(dims));
        for (int left = 2 + below(14); left-- > 0;) {
            isLast_ = left == 0;
            known_.push_back(newNode(below(3) ? known_.back() : pick(known_)));
        }
    }

  private:
    size_t below(size_t bound) { return random_() % bound; }

    template <class T>
    T pick(const std::vector<T>& choices) {
        return choices[below(choices.size())];
    }

    Dims anyStrides(const Dims& dims, int64_t gap) {
        std::vector<size_t> order;
        for (size_t axis = 0; axis < dims.size(); ++axis)
            order.insert(order.begin() + (below(4) ? 0 : below(axis + 1)), axis);
        Dims strides(dims.size());
        int64_t stride = 1;
        for (size_t axis : order) strides[axis] = std::exchange(stride, stride * dims[axis] + gap);
        return strides;
    }

    Id newInput(const Dims& dims) { return input(kFloat, dims, anyStrides(dims, below(3) == 0)); }

    Id result(const Dims& dims) {
        return isLast_ || below(5) == 0 ? output(kFloat, dims, anyStrides(dims, 0))
                                        : intermediate(kFloat, dims, anyStrides(dims, 0));
    }

    Dims withSomeOnes(Dims dims, bool mayGroup) {
        for (int64_t& length : dims)
            length = below(3) == 0 ? 1 : mayGroup && length % 2 == 0 && below(3) == 0 ? length / 2 : length;
        return dims;
    }

    Id broadcastingTo(const Dims& dims) {
        const Id id = pick(known_);
        const Dims& own = (*this)[id].dims;
        if (std::equal(own.begin(), own.end(), dims.begin(),
                       [](int64_t a, int64_t b) { return a == b || a == 1; }))
            return id;
        return below(3)
                   ? input(pick<hipifyDnnDataType_t>({kFloat, kHalf, kBFloat16}), withSomeOnes(dims, false))
                   : scalar(0.75);
    }

    Id newNode(Id x) {
        Dims dims = (*this)[x].dims;
        const size_t last = dims.size() - 1;
        switch (below(9)) {
            case 0:
                return pointwise(
                    pick<hipifyDnnPointwiseMode_t>({MODE(TANH_FWD), MODE(RELU_FWD), MODE(IDENTITY)}), {x},
                    result(dims));
            case 1: {
                const Id condition = pointwise(MODE(CMP_GE), {index(x, below(last + 1)), index(x, last)});
                return pointwise(MODE(BINARY_SELECT),
                                 {x, below(2) ? scalar(0) : broadcastingTo(dims), condition}, result(dims));
            }
            case 2: {
                Dims other = withSomeOnes(dims, true);
                other[last - 1] = dims[last];
                other[last] = dims[last] = pick<int64_t>({1, 5, 16});
                return matmul(pointwise(MODE(TANH_FWD), {x}), newInput(other), result(dims));
            }
            case 3: {
                const Id bounded = pointwise(MODE(TANH_FWD), {x});
                dims[last - 1] = dims[last];
                return matmul(transpose(bounded, kFloat), bounded, result(dims));
            }
            case 4:
                dims = below(2) ? withSomeOnes(dims, true) : dims;
                if (below(2)) dims[last] = 1;
                return reduction(below(2) ? REDUCE(ADD) : REDUCE(MAX), x, result(dims));
            case 5:
                if (x == known_[0]) return newNode(x);
                std::swap(dims[below(last + 1)], dims[last]);
                return reshape(x, result(dims));
            default: {
                std::vector<Id> inputs = {x, broadcastingTo(dims)};
                if (below(2)) std::swap(inputs[0], inputs[1]);
                return pointwise(pick<hipifyDnnPointwiseMode_t>({MODE(ADD), MODE(SUB), MODE(MUL), MODE(MIN)}),
                                 inputs, result(dims));
            }
        }
    }

    std::mt19937 random_;
    std::vector<Id> known_;
    bool isLast_ = false;
};

void checkRandomGraphs(unsigned count) {
    for (unsigned seed = 0; seed < count; ++seed) {
        RandomGraph model(seed);
        const bool whole = model.matches(1e-4);
        const SliceLimit limit(128 << seed % 3);
        expect("random graph " + std::to_string(seed), whole && model.matches(1e-4));
    }
}

}  // namespace

int main(int count, char** arguments) {
    checkRandomMasks();
    checkLaunches();
    checkOutlines();
    checkAttention();
    checkSkipping();
    checkWorkspace();
    checkSharedMemory();
    checkIntegers();
    checkOptions();
    checkAttentionNode();
    checkLayers();
    checkRefusals();
    checkRandomGraphs(count > 1 ? std::atoi(arguments[1]) : 60);
}
