// Compiles functions for the accumulator machine.
#include <algorithm>
#include <map>

#include "../kernels/element.h"
#include "dataflow.h"

namespace hipify_dnn::graph::execution {
namespace {

// Up to here float holds every integer, and the sum of a few.
constexpr int64_t kLargestSmallInteger = 1 << 22;

bool losesDigitsInFloat(const Value& operand) {
    if (operand.origin == Origin::Index)
        return int64_t(operand.view.bytes() / sizeOf(operand.view.type)) > kLargestSmallInteger;
    return operand.isInMemory() && needsDouble(operand.view.type) && !operand.holdsLengths;
}

bool losesDigitsInFloat(Code code, miopenDataType_t result) {
    return needsDouble(result) && (result != miopenInt32 || code == Code::Multiply);
}

class Compiler {
  public:
    Compiler(const Dataflow& flow, const std::vector<int>& functions, const std::vector<bool>& stored)
        : flow_(flow), stored_(stored) {
        for (int place : functions) {
            const Step& function = flow.steps[place];
            for (const Use& input : function.inputs) {
                if (isComputed(input))
                    ++readsLeft_[input.value];
                else if (std::find(step_.inputs.begin(), step_.inputs.end(), input) == step_.inputs.end())
                    step_.inputs.push_back(input);
            }
            readsLeft_[function.outputs[0].value] = 0;
        }
        for (int place : functions) compile(flow.steps[place]);
    }

    std::optional<Step> result(const TensorView& domain) {
        Formula& formula = step_.formula;
        if (!hasSlots_ || step_.operands().size() > kMostOperands ||
            formula.instructions.size() > kMostInstructions || formula.parameters.size() > kMostParameters)
            return {};
        for (const Use& operand : step_.operands()) formula.needsDouble |= losesDigitsInFloat(flow_[operand]);
        // Without rows, the kernel chooses its own last axis.
        for (Instruction& instruction : formula.instructions)
            instruction.isSameAlongRow &= formula.reducesRows;
        step_.kind = StepKind::Formula;
        step_.domain = domain;
        return step_;
    }

  private:
    bool isComputed(const Use& use) const { return readsLeft_.count(use.value); }
    bool isInAccumulator(const Use& use) const { return use.value == accumulated_; }

    int8_t sourceOf(const Use& use) const {
        const auto& inputs = step_.inputs;
        if (isComputed(use))
            return int8_t(std::find(slots_.begin(), slots_.end(), use.value) - slots_.begin());
        return int8_t(kSlots + (std::find(inputs.begin(), inputs.end(), use) - inputs.begin()));
    }

    void countRead(const Use& use) {
        if (isComputed(use) && --readsLeft_[use.value] == 0)
            std::replace(slots_.begin(), slots_.end(), use.value, -1);
    }

    // Comes before whatever changes the accumulator.
    void keepIfNeeded() {
        if (accumulated_ < 0 || readsLeft_[accumulated_] == 0 ||
            std::count(slots_.begin(), slots_.end(), accumulated_))
            return;
        const auto free = std::find(slots_.begin(), slots_.end(), -1);
        hasSlots_ &= free != slots_.end();
        if (!hasSlots_) return;
        *free = accumulated_;
        // A function that needs no instruction leaves a second value to keep.
        if (step_.formula.instructions.back().keptIn != kNoSource) emit({Code::Load});
        step_.formula.instructions.back().keptIn = int8_t(free - slots_.begin());
    }

    void emit(const Instruction& instruction) { step_.formula.instructions.push_back(instruction); }

    void bringToAccumulator(const Use& use) {
        if (!isInAccumulator(use)) {
            keepIfNeeded();
            emit({Code::Load, sourceOf(use)});
            accumulated_ = isComputed(use) ? use.value : -1;
        }
        countRead(use);
    }

    // A store rounds by itself.
    bool needsInstruction(const Step& function) const {
        const Use& output = function.outputs[0];
        const miopenDataType_t type = flow_[output].view.type;
        if (function.function.code != Code::Round) return function.function.code != Code::Load;
        return readsLeft_.at(output.value) > 0 && type != miopenFloat && type != miopenDouble;
    }

    void compile(const Step& step) {
        const Function& function = step.function;
        const std::vector<Use>& inputs = step.inputs;
        const Use& output = step.outputs[0];
        const TensorView& result = flow_[output].view;
        Formula& formula = step_.formula;
        if (function.code == Code::Select) {
            bringToAccumulator(inputs[2]);
            emit({Code::Test});
        }

        Instruction instruction{function.code};
        instruction.isSwapped =
            inputs.size() > 1 && isInAccumulator(inputs[1]) && !isInAccumulator(inputs[0]);
        instruction.isSameAlongRow = result.dims[result.rank - 1] == 1;
        instruction.mode = function.code == Code::Round ? uint16_t(result.type) : uint16_t(function.mode);
        bringToAccumulator(inputs[instruction.isSwapped]);
        keepIfNeeded();
        if (inputs.size() > 1) {
            instruction.source = sourceOf(inputs[!instruction.isSwapped]);
            countRead(inputs[!instruction.isSwapped]);
            instruction.isSwapped &= function.code != Code::Add && function.code != Code::Multiply;
        }
        if (const Parameters& p = function.parameters; p.first || p.second || p.third) {
            instruction.parameters = uint8_t(formula.parameters.size());
            formula.parameters.push_back(p);
        }
        if (needsInstruction(step)) emit(instruction);
        accumulated_ = output.value;

        formula.reducesRows |= reducesRow(function.code);
        formula.needsDouble |= losesDigitsInFloat(function.code, result.type);
        if (!stored_[output.value]) return;
        emit({Code::Store, int8_t(kSlots + step_.operands().size())});
        step_.outputs.push_back(output);
    }

    static Step emptyStep() {
        Step step;
        step.formula.parameters.emplace_back();  // The zeros of the functions that have none.
        return step;
    }

    const Dataflow& flow_;
    const std::vector<bool>& stored_;
    Step step_ = emptyStep();
    // By value that these functions compute.
    std::map<int, int> readsLeft_;
    std::vector<int> slots_ = std::vector<int>(kSlots, -1);
    int accumulated_ = -1;
    bool hasSlots_ = true;
};

}  // namespace

std::optional<Step> compiled(const Dataflow& flow, const std::vector<int>& functions,
                             const std::vector<bool>& stored, const TensorView& domain) {
    return Compiler(flow, functions, stored).result(domain);
}

}  // namespace hipify_dnn::graph::execution
