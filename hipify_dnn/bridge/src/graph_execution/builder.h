// Adds values and steps to a dataflow. Each function checks its shapes, and returns its result.
#pragma once

#include "dataflow.h"

namespace hipify_dnn::graph::execution {

// An int32 length for each batch, beyond which a product's operands count as 0 and its result is `padding`.
struct Overrides {
    std::optional<Use> rows, columns, depth;
    double padding = 0;
};

class Builder {
  public:
    Dataflow flow;

    Use constant(double number);
    // The position along one of the shape's axes.
    Use index(const TensorView& shape, int axis);
    // Uniform in [0, 1), and decided by the two int64 numbers and by the element's place in the shape.
    Use random(const TensorView& shape, const Use& seed, const Use& offset);
    Use temporary(const TensorView& view, bool isDense = false);

    // The inputs broadcast to the shape, which also gives the result's type. That is not rounded to it.
    Use apply(const Function& function, const std::vector<Use>& inputs, const TensorView& shape);
    // With the first input's shape.
    Use apply(Code code, const std::vector<Use>& inputs, miopenDataType_t type = miopenFloat);
    Use rounded(const Use& use, miopenDataType_t type);
    // `filler` from the length on, along the axis.
    Use cutOff(const Use& use, int axis, const Use& lengths, double filler);
    Use copied(const Use& use);
    Use inMemory(const Use& use);

    Use product(Use a, Use b, const TensorView& shape, const Overrides& overrides);
    Use reduced(hipifyDnnReduceTensorOp_t op, const Use& use, const TensorView& shape);

    void addWhole(std::vector<Use> inputs, std::vector<Use> outputs, decltype(Step::runWhole) run);

  private:
    Step& addStep(StepKind kind, const TensorView& domain, std::vector<Use> inputs, const Use& output);
    Use factor(const Use& use, const std::optional<Use>& depths, int depthAxis, miopenDataType_t type);
    Use direct(int value) const;
    Use shared(const Value& value);
};

}  // namespace hipify_dnn::graph::execution
