// Joins functions into formulas. A function's result goes to memory only if it must, and is otherwise
// computed anew by each formula that needs it.
#include <algorithm>

#include "dataflow.h"

namespace hipify_dnn::graph::execution {
namespace {

bool isFunction(const Step& step) { return step.kind == StepKind::Function; }

void dropUnneededSteps(Dataflow& flow) {
    std::vector<bool> isRead(flow.values.size());
    const auto isNeeded = [&](const Use& use) {
        return isRead[use.value] || flow[use].origin == Origin::Tensor;
    };
    for (size_t place = flow.steps.size(); place-- > 0;) {
        const Step& step = flow.steps[place];
        if (std::none_of(step.outputs.begin(), step.outputs.end(), isNeeded)) {
            flow.steps.erase(flow.steps.begin() + place);
            continue;
        }
        for (const Use& input : step.inputs) isRead[input.value] = true;
    }
}

// Whether a kernel over these rows also covers the shape, or one element of it for each row.
bool sharesRows(TensorView shape, const TensorView& rows) {
    if (shape.rank == rows.rank && shape.dims[shape.rank - 1] == 1)
        shape.dims[shape.rank - 1] = rows.dims[rows.rank - 1];
    return shape.sameDims(rows);
}

class Fusion {
  public:
    explicit Fusion(const Dataflow& flow)
        : flow_(flow),
          writers_(flow.writers()),
          stored_(flow.values.size()),
          rows_(flow.steps.size()),
          done_(flow.steps.size()) {
        for (const Step& step : flow.steps) {
            for (const Use& use : step.operands()) {
                if (!isFunction(step) || !flow.isDirect(use) || flow[use].origin != Origin::Temporary)
                    stored_[use.value] = true;
            }
        }
        while (storeMore()) {
        }
    }

    // Other steps go first, and then small formulas, so that as much as possible can join the large ones.
    std::vector<Step> steps() {
        std::vector<Step> fused;
        while (true) {
            int next = -1;
            for (int place = 0; place < int(flow_.steps.size()); ++place) {
                if (isReady(place, {}) && (next < 0 || sizeOfKernel(place) < sizeOfKernel(next)))
                    next = place;
            }
            if (next < 0) return fused;
            fused.push_back(isFunction(flow_.steps[next]) ? formulaFrom(next) : flow_.steps[next]);
            for (const Use& output : fused.back().outputs) done_[writers_[output.value]] = true;
        }
    }

  private:
    const TensorView& domainOf(int function) const {
        return rows_[function] ? *rows_[function] : flow_.steps[function].domain;
    }
    int64_t sizeOfKernel(int place) const {
        return isFunction(flow_.steps[place]) ? domainOf(place).count() : 0;
    }

    // Appends the step, after the functions that it needs and that are not stored.
    void collect(int place, std::vector<int>& steps) const {
        if (std::count(steps.begin(), steps.end(), place)) return;
        for (const Use& input : flow_.steps[place].inputs) {
            if (!stored_[input.value]) collect(writers_[input.value], steps);
        }
        steps.push_back(place);
    }

    std::vector<int> collected(int place, std::vector<int> before = {}) const {
        collect(place, before);
        return before;
    }

    std::optional<Step> formulaOf(const std::vector<int>& places, const std::vector<bool>& stored,
                                  const TensorView& domain) const {
        std::vector<const Step*> functions;
        for (int place : places) functions.push_back(&flow_.steps[place]);
        return compiled(flow_, functions, stored, domain);
    }

    size_t functionsIn(const Use& use) const {
        return stored_[use.value] ? 0 : collected(writers_[use.value]).size();
    }

    // Stores an input of the first function that one kernel cannot compute with it, if there is one.
    bool storeMore() {
        for (int place = 0; place < int(flow_.steps.size()); ++place) {
            const Step& step = flow_.steps[place];
            if (!isFunction(step)) continue;
            std::optional<TensorView>& rows = rows_[place];
            rows = reducesRow(step.function.code) ? std::optional(step.domain) : std::nullopt;
            for (const Use& input : step.inputs) {
                if (stored_[input.value] || !rows_[writers_[input.value]]) continue;
                const TensorView& wanted = *rows_[writers_[input.value]];
                if (!sharesRows(rows.value_or(step.domain), wanted)) return stored_[input.value] = true;
                rows = wanted;
            }
            std::vector<bool> withResult = stored_;
            withResult[step.outputs[0].value] = true;
            if (formulaOf(collected(place), withResult, domainOf(place))) continue;
            const auto isCheaper = [&](const Use& a, const Use& b) {
                return functionsIn(a) < functionsIn(b);
            };
            return stored_[std::max_element(step.inputs.begin(), step.inputs.end(), isCheaper)->value] = true;
        }
        return false;
    }

    // Whether the step has an output that is still to be stored, and all it needs is done or in the formula.
    bool isReady(int place, const std::vector<int>& formula) const {
        const auto isInFormula = [&](int step) { return std::count(formula.begin(), formula.end(), step); };
        if (done_[place] || !stored_[flow_.steps[place].outputs[0].value] || isInFormula(place)) return false;
        for (int needed : collected(place)) {
            for (const Use& input : flow_.steps[needed].inputs) {
                const int writer = writers_[input.value];
                if (writer < 0 || !stored_[input.value] || done_[writer]) continue;
                if (!isInFormula(writer) || !flow_.isDirect(input)) return false;
            }
        }
        return true;
    }

    bool usesAnyOf(int place, const std::vector<int>& formula) const {
        for (int needed : collected(place)) {
            for (const Use& input : flow_.steps[needed].inputs) {
                if (std::count(formula.begin(), formula.end(), writers_[input.value])) return true;
            }
        }
        return false;
    }

    // With every other stored function that shares work with it.
    Step formulaFrom(int first) const {
        std::vector<int> functions = collected(first);
        const TensorView& domain = domainOf(first);
        for (int place = 0; place < int(flow_.steps.size()); ++place) {
            if (!isFunction(flow_.steps[place]) || !domainOf(place).sameDims(domain)) continue;
            if (!isReady(place, functions) || !usesAnyOf(place, functions)) continue;
            const std::vector<int> more = collected(place, functions);
            if (formulaOf(more, stored_, domain)) functions = more;
        }
        return *formulaOf(functions, stored_, domain);
    }

    const Dataflow& flow_;
    // By value.
    const std::vector<int> writers_;
    std::vector<bool> stored_;
    // By step: the shape whose rows its kernel reduces.
    std::vector<std::optional<TensorView>> rows_;
    std::vector<bool> done_;
};

}  // namespace

void fuse(Dataflow& flow) {
    dropUnneededSteps(flow);
    flow.steps = Fusion(flow).steps();
}

}  // namespace hipify_dnn::graph::execution
