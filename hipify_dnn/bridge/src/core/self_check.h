// HIPIFY_DNN_SELF_CHECK: the first call of each shape that goes to MIOpen is also computed by the general
// route, and the results are compared. A family opts in with its route and two functions:
//
//     {RouteKind::Miopen, whyNotMiopen, byMiopen, Family::Pooling, runChecked}
//     Subject subjectOf(Call&, PoolingForward&);
//     Allowance allowanceOf(Call&, const PoolingForward&);
#pragma once

#include <functional>

#include "host_tensor.h"
#include "routes.h"

namespace hipify_dnn {

// What is checked. Calls that are alike in all of this are checked once, so it holds no number that a
// program changes from step to step.
struct Subject {
    struct Operand {
        const char* name;
        const TensorView& tensor;
    };

    // The operation's own view, which the check points at other memory.
    TensorView& result;
    // With the result.
    std::vector<Operand> operands;
    Scaling scaling;
    std::string parameters;
    std::string solverName = {};
    // Set if MIOpen has another solver to fall back on.
    std::optional<uint64_t> avoidableSolver = {};
};

// How far apart two right results may lie: tolerance * max(scale, the result's largest finite element).
struct Allowance {
    double tolerance;
    // The size of the terms that may cancel in an element.
    double scale = 0;
    // Whether a right computation may give NaN or infinity where the general route gives something else.
    bool excusesNonFinite = false;
};

// The tolerance for a result of this type whose elements are sums of this many terms.
double toleranceFor(miopenDataType_t type, int64_t terms = 1);

// As "3x3".
template <class Integer>
std::string lengthsText(const Integer* lengths, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += (i ? "x" : "") + std::to_string(lengths[i]);
    return text;
}

struct CheckSteps {
    std::function<Subject()> describe;
    std::function<Allowance()> allow;
    std::function<void()> runGeneral, runMiopen;
};

// Only MIOpen's route writes the program's memory, and only its failures are the call's.
void runCheckSteps(Call& call, Family family, const CheckSteps& steps);

template <class Operation>
void runChecked(Call& call, const Operation& operation, const Route<Operation>& miopen,
                const Route<Operation>& general) {
    Operation copy = operation;
    runCheckSteps(call, miopen.family,
                  {[&] { return subjectOf(call, copy); }, [&] { return allowanceOf(call, operation); },
                   [&] { general.run(call, copy); }, [&] { miopen.run(call, operation); }});
}

}  // namespace hipify_dnn
