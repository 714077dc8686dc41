#include "assembly.h"

namespace hipify_dnn::graph {
namespace {

constexpr int kNoNode = -1;

[[noreturn]] void badTensor(const Tensor& tensor, const char* fault) {
    badParam("the tensor with the id " + std::to_string(tensor.uid) + " " + fault);
}

// For each tensor, the node that writes its uid.
std::vector<int> writersOf(const Graph& graph, const std::vector<Operands>& operands) {
    std::vector<int> writers(graph.tensors.size(), kNoNode);
    for (size_t node = 0; node < operands.size(); ++node) {
        for (const TensorIndex output : operands[node].outputs) {
            if (writers[output] != kNoNode) badTensor(graph.tensors[output], "is written twice");
            for (size_t other = 0; other < writers.size(); ++other) {
                if (graph.tensors[other].uid == graph.tensors[output].uid) writers[other] = int(node);
            }
        }
    }
    return writers;
}

bool contains(const std::vector<TensorIndex>& tensors, TensorIndex wanted) {
    for (const TensorIndex tensor : tensors) {
        if (tensor == wanted) return true;
    }
    return false;
}

// For each node, the others whose results it reads.
std::vector<std::vector<int>> sourcesOf(Assembly& assembly) {
    const Graph& graph = assembly.graph;
    std::vector<Operands> operands;
    for (const Node& node : graph.nodes) operands.push_back(operandsOf(node));
    const std::vector<int> writers = writersOf(graph, operands);
    std::vector<std::vector<int>> sources(operands.size());
    for (size_t node = 0; node < operands.size(); ++node) {
        for (const TensorIndex input : operands[node].inputs) {
            const int writer = writers[input];
            if (writer != kNoNode && writer != int(node)) {
                if (!contains(operands[writer].outputs, input)) {
                    badTensor(graph.tensors[input],
                              "is read with another description than it is written with");
                }
                sources[node].push_back(writer);
            } else if (graph.tensors[input].isVirtual && assembly.refusal.empty()) {
                assembly.refusal = "a virtual tensor that no operation writes";
            }
        }
    }
    return sources;
}

// Nodes that do not depend on each other keep the program's order.
void sortNodes(Assembly& assembly) {
    const std::vector<std::vector<int>> sources = sourcesOf(assembly);
    std::vector<char> isPlaced(sources.size());
    std::vector<Node> sorted;
    while (sorted.size() < sources.size()) {
        const size_t before = sorted.size();
        for (size_t node = 0; node < sources.size(); ++node) {
            bool isReady = !isPlaced[node];
            for (const int source : sources[node]) isReady = isReady && isPlaced[source];
            if (!isReady) continue;
            sorted.push_back(assembly.graph.nodes[node]);
            isPlaced[node] = true;
        }
        require(sorted.size() > before, "the operations form a cycle");
    }
    assembly.graph.nodes = std::move(sorted);
}

// For attention's sinks, cudnn_frontend declares the rows' maxima with the shape of all scores. Only the node
// that reads them shows which axis is reduced.
void inferReducedAxes(Graph& graph) {
    for (const Node& node : graph.nodes) {
        const auto* reduction = std::get_if<Reduction>(&node);
        if (!reduction || !graph.tensors[reduction->y].isVirtual) continue;
        Tensor& reduced = graph.tensors[reduction->y];
        for (const Node& other : graph.nodes) {
            const auto* reader = std::get_if<Pointwise>(&other);
            if (!reader || reader->x != reduction->y || reader->mode != HIPIFY_DNN_POINTWISE_MAX) continue;
            const Tensor& result = graph.tensors[reader->y];
            const int last = reduced.rank - 1;
            if (result.rank == reduced.rank && result.dims[last] == 1) reduced.dims[last] = 1;
        }
    }
}

}  // namespace

Assembly assemble(const std::vector<Child>& operations) {
    Assembly assembly;
    for (const Child& operation : operations) {
        OperandList operands(*operation, assembly);
        operands.refuseAttributesOf(*operation);
        if (operation->kind->role == Role::Operation) {
            assembly.graph.nodes.push_back(nodeOf(operands));
        } else {
            operands.refuse(operation->kind->spelling);
        }
    }
    sortNodes(assembly);
    if (assembly.refusal.empty()) inferReducedAxes(assembly.graph);
    return assembly;
}

}  // namespace hipify_dnn::graph
