// One run of a planned dataflow.
#pragma once

#include "dataflow.h"

namespace hipify_dnn::graph::execution {

// An operand of a formula, in the running slice and with the step's axes.
struct Operand {
    Origin origin;
    TensorView view;
    // Of a scalar or a constant.
    double number = 0;
    // Of the first element, if it is an index or random.
    int64_t offset = 0;
};

// Where a run stands.
struct Position {
    const Dataflow& flow;
    // By value.
    std::vector<void*> data;
    // By label.
    std::vector<Window> windows;

    TensorView domainOf(const Step& step) const;
    Operand resolve(const Step& step, const Use& use) const;
    std::vector<Operand> operandsOf(const Step& step) const;
};

// The pointers are by tensor, and the workspace is aligned.
void runDataflow(Call& call, const Dataflow& flow, const std::vector<void*>& pointers, char* workspace);

// The kernel counts its threads in 31 bits.
constexpr int64_t kMostFormulaElements = INT32_MAX - kMostThreads;

void runFormula(Call& call, const Formula& formula, const TensorView& domain,
                const std::vector<Operand>& operands);

// The part of the loop's masked label outside which the running slice adds nothing to any result.
Window unmaskedWindow(Position position, const Loop& loop);

}  // namespace hipify_dnn::graph::execution
