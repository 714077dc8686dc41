// Turns finalized operations into a Graph.
#pragma once

#include "descriptor.h"
#include "graph.h"

namespace hipify_dnn::graph {

struct Assembly {
    Graph graph;
    // What the graph uses that cannot run. It is told when a plan is finalized, where programs expect it.
    std::string refusal;
    // Passed by value in the graph, though the program did not say so. Their pointers may be the device's.
    std::vector<TensorIndex> unmarkedScalars;
};

// Fails for what is a fault in cuDNN too, such as a cycle.
Assembly assemble(const std::vector<Child>& operations);

// Gives one operation's tensors their places in the graph. Outputs must be asked for before inputs.
class OperandList {
  public:
    using Name = Descriptor::Name;

    OperandList(const Descriptor& operation, Assembly& assembly)
        : operation(operation), assembly_(assembly) {}

    TensorIndex output(Name name);
    TensorIndex input(Name name);
    TensorIndex optionalOutput(Name name) { return operation.child(name) ? output(name) : kNone; }
    TensorIndex optionalInput(Name name) { return operation.child(name) ? input(name) : kNone; }
    // A number that cuDNN takes from the host even if its tensor is not marked as passed by value.
    TensorIndex optionalScalar(Name name);

    const Tensor& operator[](TensorIndex index) const { return assembly_.graph.tensors[index]; }

    void refuse(const std::string& what);
    void refuseAttributesOf(const Descriptor& descriptor);

    const Descriptor& operation;

  private:
    Tensor tensorOf(Name name);
    TensorIndex placeOf(const Tensor& tensor);

    Assembly& assembly_;
    std::vector<int64_t> writtenUids_;
};

// The operation must be one that is supported.
Node nodeOf(OperandList& operands);

// Null if the node is no pass of a convolution.
const Convolution* convolutionIn(const Node& node);

// Fails for the shapes that cuDNN refuses as soon as the operation is finalized. The planner checks the rest.
void checkShapes(const Node& node, const OperandList& operands);

}  // namespace hipify_dnn::graph
