// A graph in the planner's own terms: values, and steps that compute them. Each stage rewrites or adds to it.
#pragma once

#include <array>
#include <functional>
#include <optional>

#include "../core/call.h"
#include "../graph/graph.h"
#include "formula.h"

namespace hipify_dnn::graph::execution {

enum class Origin {
    Tensor,     // The program's device memory
    Temporary,  // The workspace, unless it stays in a kernel's registers
    Scalar,     // The program's host memory
    Constant,
    Index,   // Each element is its own offset.
    Random,  // Each element is drawn from [0, 1) by its offset and by a key, which lies in the workspace.
};

struct Value {
    Origin origin = Origin::Temporary;
    // Has no data. Until it is placed, a temporary's strides only give the order of its axes.
    TensorView view;
    TensorIndex tensor = kNone;
    double constant = 0;
    // A temporary that may have no gaps, and whose order of axes is settled.
    bool isDense = false;
    // Integers that count elements, and so are exact in float.
    bool holdsLengths = false;
    // For each axis along which only the running slice is held, that slice's greatest length.
    std::array<int64_t, kMaxRank> heldLengths = {};
    size_t workspaceOffset = 0;

    bool isInMemory() const { return origin == Origin::Tensor || origin == Origin::Temporary; }
    bool isInWorkspace() const { return origin == Origin::Temporary || origin == Origin::Random; }
    // The view, shortened to what is held.
    TensorView held() const;
};

constexpr int kNoAxis = -1;

// A value as a step sees it: for each of the step's axes, the value's axis that lies along it.
struct Use {
    int value = 0;
    std::vector<int> axes;

    int rank() const { return int(axes.size()); }
    // With its last two axes exchanged.
    Use transposed() const;
    // With leading axes of length 1 added or removed.
    Use atRank(int newRank) const;
    Use withUnitAxis(int position) const;
    bool operator==(const Use& other) const { return value == other.value && axes == other.axes; }
};

// The view of a value, with the use's axes. The stride of an axis of length 1 is 0.
TensorView arranged(const TensorView& view, const Use& use);

// The same lengths without gaps, in the order of the view's strides. Rows start at multiples of `rowUnit`.
TensorView compacted(const TensorView& view, int64_t rowUnit = 1);

// One element-wise function. Select's inputs are its two choices and then the condition.
struct Function {
    Code code = Code::Load;
    int mode = 0;  // cuDNN's or an OwnMode.
    Parameters parameters;
    // Its integers are converted to float, and may lose digits.
    bool isInFloat = false;
};

enum class StepKind {
    Function,  // Only until fusion
    Formula,   // Its operands are the inputs and then the outputs.
    Product,   // Its axes are the batch's, then rows, columns and depth.
    Reduction,
    Whole,  // It has no axes, and is never sliced.
};

constexpr int kNoLabel = -1;

struct Step {
    StepKind kind = StepKind::Function;
    // The lengths of its axes. An operand has each, or 1, or for grouped heads a divisor of it.
    TensorView domain;
    std::vector<Use> inputs, outputs;
    // Axes that must be sliced together have one label, in whatever step they are.
    std::vector<int> labels;

    Function function;
    Formula formula;
    hipifyDnnReduceTensorOp_t reduction = HIPIFY_DNN_REDUCE_TENSOR_ADD;
    // Gets the inputs and then the outputs.
    std::function<void(Call&, const std::vector<TensorView>&)> runWhole;

    std::vector<Use> operands() const;
    // The first with this label, or kNoAxis.
    int axisOf(int label) const;
};

// Runs the steps from `begin` to before `end` on one slice of a label after another, last slice first.
struct Loop {
    size_t begin = 0, end = 0;
    int label = kNoLabel;
    int64_t sliceLength = 0;
    // The columns of which a mask may leave each slice only a part.
    int maskedLabel = kNoLabel;

    bool contains(size_t step) const { return step >= begin && step < end; }
};

// The first and the last step that use a value.
struct Lifetime {
    size_t first = SIZE_MAX, last = 0;

    bool isEmpty() const { return first > last; }
    bool meets(const Lifetime& other) const { return first <= other.last && other.first <= last; }
};

struct Dataflow {
    std::vector<Value> values;
    // Each comes after those that write what it reads.
    std::vector<Step> steps;
    // Each comes before those inside it.
    std::vector<Loop> loops;
    // By label, the length of its longest axis.
    std::vector<int64_t> extents;

    const Value& operator[](const Use& use) const { return values[use.value]; }
    TensorView shapeOf(const Use& use) const { return arranged(values[use.value].view, use); }
    Use add(const Value& value);
    // Whether the use sees the value's axes as they are.
    bool isDirect(const Use& use) const;
    // Whether the operand has a length other than 1 along the step's axis with that label.
    bool varies(const Step& step, const Use& operand, int label) const;
    // Whether the step's output is a sum over the label's slices.
    bool accumulates(const Step& step, int label) const;
    // By value, the step that writes it, or -1.
    std::vector<int> writers() const;
    std::vector<Lifetime> lifetimes() const;
};

// The part of a label's extent that the running steps cover.
struct Window {
    int64_t start = 0, length = 0;
};

// The stages of planning, in their order. Each node becomes steps, with a temporary for each result.
Dataflow lowered(const Graph& graph, bool mayVary);
// Functions join into formulas, and most temporaries vanish.
void fuse(Dataflow& flow);
// Steps go into loops, so that the large temporaries hold only a slice.
void slice(Dataflow& flow);
// The temporaries get strides and places. Returns the workspace's size.
size_t placeTemporaries(Dataflow& flow);

// The step that computes these steps' functions in their order, and writes the values that are `stored`.
// There is none if it would exceed the machine.
std::optional<Step> compiled(const Dataflow& flow, const std::vector<const Step*>& functions,
                             const std::vector<bool>& stored, const TensorView& domain);

}  // namespace hipify_dnn::graph::execution
