// Finds the columns that a mask removes from a slice of rows, by running the slice's steps on ranges of
// numbers.
//
// Like fused attention kernels, it takes a masked score to stay masked whatever is added to it, and a zero to
// stay zero whatever multiplies or divides it.
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <map>

#include "../kernels/launch.h"
#include "running.h"

namespace hipify_dnn::graph::execution {
namespace {

struct Range {
    double low = -INFINITY, high = INFINITY;

    bool isMasked() const { return high <= -FLT_MAX; }
    bool isZero() const { return low == 0 && high == 0; }
    bool isNeverZero() const { return low > 0 || high < 0; }
    // Float computes with such numbers exactly.
    bool hasSmallIntegers() const {
        return low > -0x1p23 && high < 0x1p23 && low == std::floor(low) && high == std::floor(high);
    }
};

constexpr Range kAlwaysZero{0, 0}, kMasked{-INFINITY, -FLT_MAX};

Range truth(bool always, bool never) { return {always ? 1.0 : 0.0, never ? 0.0 : 1.0}; }

Range rangeOf(const Instruction& instruction, Range x, Range b, Range condition) {
    const bool isExact = x.hasSmallIntegers() && b.hasSmallIntegers();
    switch (instruction.code) {
        case Code::Load:
            return b;
        case Code::Add:
            return x.isMasked() || b.isMasked() ? kMasked
                   : isExact                    ? Range{x.low + b.low, x.high + b.high}
                                                : Range{};
        case Code::Shift:
            return x.isMasked() ? kMasked : Range{};
        case Code::Subtract:
            return x.isMasked() && !b.isMasked() ? kMasked
                   : isExact                     ? Range{x.low - b.high, x.high - b.low}
                                                 : Range{};
        case Code::Multiply:
            return x.isZero() || b.isZero() ? kAlwaysZero : Range{};
        case Code::Divide:
        case Code::Round:
            return x.isZero() ? kAlwaysZero : Range{};
        case Code::AtLeast:
            return truth(isExact && x.low >= b.high, isExact && x.high < b.low);
        case Code::Less:
            return truth(isExact && x.high < b.low, isExact && x.low >= b.high);
        case Code::And:
            return truth(x.isNeverZero() && b.isNeverZero(), x.isZero() || b.isZero());
        case Code::Exp:
            return x.isMasked() ? kAlwaysZero : Range{};
        case Code::Select:
            if (condition.isZero() || condition.isNeverZero()) return condition.isZero() ? b : x;
            return {std::min(x.low, b.low), std::max(x.high, b.high)};
        case Code::Test:
        case Code::Store:
        case Code::Keep:
            return x;
        default:
            return {};
    }
}

// Whether the loop's results are the same without the position's columns.
class Trial {
  public:
    Trial(const Position& position, const Loop& loop)
        : position_(position), flow_(position.flow), loop_(loop) {}

    bool changesNothing() {
        return std::all_of(
            flow_.steps.begin() + loop_.begin, flow_.steps.begin() + loop_.end, [&](const Step& step) {
                const auto count = std::count(step.labels.begin(), step.labels.end(), loop_.maskedLabel);
                if (count != 1) return count == 0;
                if (!hasWholeColumns(step)) return false;
                return step.kind == StepKind::Formula ? tryFormula(step) : trySum(step);
            });
    }

  private:
    bool hasColumns(const Step& step, const Use& use) const {
        return flow_.varies(step, use, loop_.maskedLabel);
    }

    bool hasWholeColumns(const Step& step) const {
        const std::vector<Use> operands = step.operands();
        return std::all_of(operands.begin(), operands.end(), [&](const Use& use) {
            return !hasColumns(step, use) || flow_.shapeOf(use).dims[step.axisOf(loop_.maskedLabel)] ==
                                                 flow_.extents[loop_.maskedLabel];
        });
    }

    // No step outside the loop uses it.
    bool isPrivate(const Step& step, const Use& output) const {
        return flow_.varies(step, output, loop_.label) &&
               flow_[output].heldLengths[output.axes[step.axisOf(loop_.label)]];
    }

    Range rangeOfInput(const Step& step, const Use& input) const {
        if (flow_[input].isInMemory())
            return written_.count(input.value) ? written_.at(input.value) : Range{};
        const Operand operand = position_.resolve(step, input);
        if (operand.origin == Origin::Random) return {};
        if (operand.origin != Origin::Index) return {operand.number, operand.number};
        Range range{double(operand.offset), double(operand.offset)};
        for (int axis = 0; axis < operand.view.rank; ++axis)
            range.high += double((operand.view.dims[axis] - 1) * operand.view.strides[axis]);
        return range;
    }

    bool tryFormula(const Step& step) {
        std::vector<Range> sources(kSlots + step.inputs.size() + step.outputs.size());
        for (size_t i = 0; i < step.inputs.size(); ++i)
            sources[kSlots + i] = rangeOfInput(step, step.inputs[i]);
        const bool columnsAreRows = step.labels.back() == loop_.maskedLabel;
        Range x, condition;
        for (const Instruction& instruction : step.formula.instructions) {
            Range b = instruction.source == kNoSource ? x : sources[instruction.source];
            if (instruction.isSwapped) std::swap(x, b);
            if (instruction.code == Code::Test) condition = x;
            if (reducesRow(instruction.code) && columnsAreRows &&
                !(instruction.code == Code::RowSum ? x.isZero() : x.isMasked()))
                return false;
            if (instruction.code == Code::Store) {
                const Use& output = step.outputs[instruction.source - kSlots - step.inputs.size()];
                if (hasColumns(step, output) && !isPrivate(step, output)) return false;
                if (x.isZero() || (x.isMasked() && isFloating(flow_[output].view.type)))
                    written_[output.value] = x;
            }
            x = rangeOf(instruction, x, b, condition);
            if (instruction.code == Code::Keep) sources[instruction.source] = x;
        }
        return true;
    }

    bool trySum(const Step& step) const {
        const Use& output = step.outputs[0];
        if (hasColumns(step, output) && !flow_.accumulates(step, loop_.label)) return isPrivate(step, output);
        return std::any_of(step.inputs.begin(), step.inputs.end(), [&](const Use& input) {
            const Range range = rangeOfInput(step, input);
            if (step.reduction == HIPIFY_DNN_REDUCE_TENSOR_MAX) return range.isMasked();
            return step.reduction == HIPIFY_DNN_REDUCE_TENSOR_ADD && range.isZero();
        });
    }

    const Position& position_;
    const Dataflow& flow_;
    const Loop& loop_;
    // By value.
    std::map<int, Range> written_;
};

// The greatest number up to `most` that passes, by bisection. 0 is taken to pass.
template <class Passes>
int64_t greatestThatPasses(int64_t most, Passes passes) {
    int64_t least = 0;
    while (least < most) {
        const int64_t middle = (least + most + 1) / 2;
        passes(middle) ? least = middle : most = middle - 1;
    }
    return least;
}

}  // namespace

Window unmaskedWindow(Position position, const Loop& loop) {
    const int64_t extent = position.flow.extents[loop.maskedLabel];
    // Whole packs are dropped, so that the rest stays aligned. At least one stays.
    const int64_t packs = dividedUp(extent, kElementsOfThread);
    const auto window = [&](int64_t firstPack, int64_t endPack) {
        const int64_t start = firstPack * kElementsOfThread;
        return Window{start, std::min(endPack * kElementsOfThread, extent) - start};
    };
    const auto isMasked = [&](int64_t firstPack, int64_t endPack) {
        position.windows[loop.maskedLabel] = window(firstPack, endPack);
        return Trial(position, loop).changesNothing();
    };
    const int64_t end =
        packs - greatestThatPasses(packs - 1, [&](int64_t count) { return isMasked(packs - count, packs); });
    if (!isMasked(0, 1)) return window(0, end);
    return window(greatestThatPasses(end - 1, [&](int64_t count) { return isMasked(0, count); }), end);
}

}  // namespace hipify_dnn::graph::execution
