// Attention's forward pass, as one node and as separate nodes.
#include "../common/graph.h"

struct Attention {
    std::string label;
    cudnnDataType_t type = kHalf;
    int64_t keyHeads = 4;
    Values queryLengths = {}, keyLengths = {};
    bool interleaved = false;
    // These need separate nodes. The bias masks the second row of each head wholly.
    bool causal = false, biased = false;
    double masked = -INFINITY;
};

constexpr int64_t kBatch = 2, kHeads = 4, kLength = 16, kWidth = 32;
const Shape kRows{kBatch, kHeads, kLength, 1}, kScores{kBatch, kHeads, kLength, kLength};

struct Operands {
    Operands(Graph& graph, const Attention& attention, bool keysTransposed) {
        const Shape queries{kBatch, kHeads, kLength, kWidth},
            keys{kBatch, attention.keyHeads, kLength, kWidth};
        const int64_t token = kHeads * kWidth;
        Operand* all = nullptr;
        if (attention.interleaved) {
            all = &graph.memory(attention.type, kBatch * kLength * 3 * token);
        }
        const auto part = [&](int index, Shape shape, bool transposed) -> Operand* {
            Shape strides = all ? Shape{kLength * 3 * token, kWidth, 3 * token, 1} : Strides().of(shape);
            if (transposed) {
                std::swap(shape[2], shape[3]);
                std::swap(strides[2], strides[3]);
            }
            return all ? &graph.view(*all, shape, strides, index * token)
                       : &graph.input(attention.type, shape, strides, -2, 2);
        };
        q = part(0, queries, false);
        k = part(1, keys, keysTransposed);
        v = part(2, keys, false);
        // Results start as 5, which shows what is left unwritten.
        o = &graph.input(attention.type, queries,
                         all ? Strides{kLength * token, kWidth, token, 1} : Strides(), Values{5});
        statistics = &graph.input(kFloat, kRows, {}, Values{5});
        scale = &graph.scalar(0.25);
        if (attention.queryLengths.empty()) return;
        queryLengths = &graph.input(kInt32, {kBatch, 1, 1, 1}, {}, attention.queryLengths);
        keyLengths = &graph.input(kInt32, {kBatch, 1, 1, 1}, {}, attention.keyLengths);
    }

    // The first head of each sequence is printed row by row too, to show masked rows.
    void print(const std::string& label) const {
        const Values outputs = o->read(), sums = statistics->read();
        Values firstOutputs, firstSums;
        for (int64_t row = 0; row < kBatch * kHeads * kLength; ++row) {
            if (row / kLength % kHeads != 0) continue;
            firstOutputs.push_back(outputs[row * kWidth]);
            firstSums.push_back(sums[row]);
        }
        ::print(label + " o", o->type, outputs);
        ::print(label + " o by row", o->type, firstOutputs);
        ::print(label + " statistics", kFloat, sums);
        ::print(label + " statistics by row", kFloat, firstSums);
    }

    Operand *q, *k, *v, *o, *statistics, *scale, *queryLengths = nullptr, *keyLengths = nullptr;
};

void runOneNode(const Handle& handle, const Attention& attention) {
    Graph graph(handle);
    const Operands operands(graph, attention, false);
    graph.operation(CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR)
        .set(CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC, operands.q)
        .set(CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC, operands.k)
        .set(CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC, operands.v)
        .set(CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC, operands.o)
        .set(CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC, operands.statistics)
        .set(CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC, operands.scale)
        .set(CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC, operands.queryLengths)
        .set(CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC, operands.keyLengths);
    const std::string label = "one node " + attention.label;
    if (graph.run(label)) operands.print(label);
}

const Operand& masked(Graph& graph, const Attention& attention, const Operands& operands,
                      const Operand* scores) {
    const auto index = [&](int64_t axis) {
        return &graph.pointwise(CUDNN_POINTWISE_GEN_INDEX, {scores}, kInt32, {{}, 1, 1, kFloat, axis});
    };
    const auto test = [&](cudnnPointwiseMode_t mode, const Operand* a, const Operand* b) {
        return &graph.pointwise(mode, {a, b}, kBoolean, {{}, 1, 1, kBoolean});
    };
    const auto keepWhere = [&](const Operand* condition) {
        scores = &graph.pointwise(CUDNN_POINTWISE_BINARY_SELECT,
                                  {scores, &graph.scalar(attention.masked), condition});
    };
    if (attention.biased) {
        Values bias = graph.draw(kLength * kLength);
        std::fill_n(&bias[kLength], kLength, -INFINITY);
        scores = &graph.pointwise(CUDNN_POINTWISE_ADD,
                                  {scores, &graph.input(attention.type, {1, 1, kLength, kLength}, {}, bias)});
    }
    if (operands.queryLengths) {
        const Operand* rows = test(CUDNN_POINTWISE_CMP_LT, index(2), operands.queryLengths);
        const Operand* columns = test(CUDNN_POINTWISE_CMP_LT, index(3), operands.keyLengths);
        keepWhere(test(CUDNN_POINTWISE_LOGICAL_AND, rows, columns));
    }
    if (attention.causal) {
        const Operand* row = index(2);
        keepWhere(test(CUDNN_POINTWISE_CMP_GE, row, index(3)));
    }
    return *scores;
}

void runSeparateNodes(const Handle& handle, const Attention& attention) {
    Graph graph(handle);
    const Operands operands(graph, attention, true);
    Operand& products = graph.intermediate(kFloat, kScores);
    graph.matmul(*operands.q, *operands.k, products)
        .set(CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC, operands.queryLengths)
        .set(CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC, operands.keyLengths);
    const Operand& scores = masked(graph, attention, operands,
                                   &graph.pointwise(CUDNN_POINTWISE_MUL, {&products, operands.scale}));
    Operand& largest = graph.reduction(CUDNN_REDUCE_TENSOR_MAX, scores, graph.intermediate(kFloat, kRows));
    Operand& powers =
        graph.pointwise(CUDNN_POINTWISE_EXP, {&graph.pointwise(CUDNN_POINTWISE_SUB, {&scores, &largest})});
    Operand& sums = graph.reduction(CUDNN_REDUCE_TENSOR_ADD, powers, graph.intermediate(kFloat, kRows));
    graph.pointwise(CUDNN_POINTWISE_ADD, {&largest, &graph.pointwise(CUDNN_POINTWISE_LOG, {&sums})},
                    *operands.statistics);
    graph
        .matmul(graph.pointwise(CUDNN_POINTWISE_DIV, {&powers, &sums}, attention.type), *operands.v,
                *operands.o)
        .set(CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC, operands.queryLengths)
        .set(CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC, operands.keyLengths);
    const std::string label = "separate nodes " + attention.label;
    if (graph.run(label)) operands.print(label);
}

int main() {
    Handle handle;
    const Attention either[] = {
        {"half"},
        {"grouped", kBfloat16, 2},
        {"interleaved", kBfloat16, 4, {}, {}, true},
        {"padded", kHalf, 4, {11, 16}, {16, 5}},
        {"empty", kHalf, 4, {9, 0}, {3, 7}},
    };
    for (const Attention& attention : either) {
        runOneNode(handle, attention);
        runSeparateNodes(handle, attention);
    }
    const double lowest = -3.4028234663852886e38;
    runSeparateNodes(handle, {"causal", kHalf, 4, {}, {}, false, true});
    runSeparateNodes(handle, {"masked row", kHalf, 4, {}, {}, false, false, true});
    runSeparateNodes(
        handle,
        {"padded and causal by the lowest float", kHalf, 1, {11, 16}, {16, 5}, false, true, false, lowest});
}
