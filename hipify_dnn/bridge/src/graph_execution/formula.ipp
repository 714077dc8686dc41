// Compiles functions for the accumulator machine.
#include <algorithm>
#include <map>

#include "../kernels/element.h"
#include "dataflow.h"

namespace hipify_dnn::graph::execution {
namespace {

// Up to here float holds every integer, and the sum of a few.
constexpr int64_t kLargestSmallInteger = 1 << 22;

bool isWideInteger(const Value& operand) {
    if (operand.origin == Origin::Index)
        return int64_t(operand.view.bytes() / sizeOf(operand.view.type)) > kLargestSmallInteger;
    return operand.isInMemory() && operand.view.type == miopenInt32 && !operand.holdsLengths;
}

bool hasEightBytes(const Value& value) { return value.isInMemory() && sizeOf(value.view.type) == 8; }

class Compiler {
  public:
    Compiler(const Dataflow& flow, const std::vector<const Step*>& functions, const std::vector<bool>& stored)
        : flow_(flow), stored_(stored) {
        for (const Step* function : functions) {
            for (const Use& input : function->inputs) {
                if (isComputed(input))
                    ++readsLeft_[input.value];
                else if (std::find(step_.inputs.begin(), step_.inputs.end(), input) == step_.inputs.end())
                    step_.inputs.push_back(input);
            }
            readsLeft_[function->outputs[0].value] = 0;
        }
        for (const Step* function : functions) compile(*function);
    }

    std::optional<Step> result(const TensorView& domain) {
        Formula& formula = step_.formula;
        if (!hasSlots_ || step_.operands().size() > kMostOperands ||
            formula.instructions.size() > kMostInstructions || formula.parameters.size() > kMostParameters)
            return {};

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
        emit(Code::Keep, int(free - slots_.begin()));
    }

    void emit(Code code, int source = kNoSource) {
        Instruction& instruction = step_.formula.instructions.emplace_back(Instruction{code});
        instruction.source = int8_t(source);
    }

    void bringToAccumulator(const Use& use) {
        if (!isInAccumulator(use)) {
            keepIfNeeded();
            emit(Code::Load, sourceOf(use));
            accumulated_ = isComputed(use) ? use.value : -1;
        }
        countRead(use);
    }

    // Load needs no instruction, and a store rounds by itself.
    Function functionOf(const Step& step) const {
        if (step.function.code != Code::Round) return step.function;
        const miopenDataType_t type = flow_[step.outputs[0]].view.type;
        if (readsLeft_.at(step.outputs[0].value) == 0 || type == miopenFloat || type == miopenDouble)
            return {Code::Load};
        if (isFloating(type)) return step.function;
        return {Code::Other,
                kToInteger,
                {type == miopenInt8    ? 0x1p7
                 : type == miopenInt32 ? 0x1p31
                                       : 0x1p63}};
    }

    bool losesDigitsInFloat(const Step& step, const Function& function) const {
        const Value& result = flow_[step.outputs[0]];
        const bool mayGrow = function.code == Code::Multiply || function.mode == kToInteger;
        if (hasEightBytes(result) || (result.view.type == miopenInt32 && mayGrow && !function.isInFloat))
            return true;
        return std::any_of(step.inputs.begin(), step.inputs.end(), [&](const Use& input) {
            return hasEightBytes(flow_[input]) ||
                   (!function.isInFloat && !isComputed(input) && isWideInteger(flow_[input]));
        });
    }

    void compile(const Step& step) {
        const Function function = functionOf(step);
        const std::vector<Use>& inputs = step.inputs;
        const Use& output = step.outputs[0];
        const TensorView& result = flow_[output].view;
        Formula& formula = step_.formula;
        if (function.code == Code::Select) {
            bringToAccumulator(inputs[2]);
            emit(Code::Test);
        }

        Instruction instruction{function.code};
        instruction.isSwapped =
            inputs.size() > 1 && isInAccumulator(inputs[1]) && !isInAccumulator(inputs[0]);
        instruction.isSameAlongRow = function.code == Code::Other && result.dims[result.rank - 1] == 1;
        instruction.mode = uint16_t(function.code == Code::Round ? result.type : function.mode);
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
        if (function.code != Code::Load) formula.instructions.push_back(instruction);
        accumulated_ = output.value;

        formula.reducesRows |= reducesRow(function.code);
        formula.needsDouble |= losesDigitsInFloat(step, function);
        if (!stored_[output.value]) return;
        emit(Code::Store, kSlots + int(step_.operands().size()));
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

std::optional<Step> compiled(const Dataflow& flow, const std::vector<const Step*>& functions,
                             const std::vector<bool>& stored, const TensorView& domain) {
    return Compiler(flow, functions, stored).result(domain);
}

}  // namespace hipify_dnn::graph::execution
