// Chooses the solver for a convolution, and the layout and type in which to give it the tensors.
#pragma once

#include "plan.h"

namespace hipify_dnn::conv {

struct Solution {
    std::shared_ptr<Plan> plan;
    Solver solver;
};

// The fastest that gives what is asked. The tensors need no data, and none is overwritten.
Solution bestSolution(Call& call, const Convolution& convolution, Determinism determinism);

// The same among those that build.
Solution builtSolution(Call& call, const Convolution& convolution, Determinism determinism);

// The one that MIOpen's route runs.
Solution solutionOf(Call& call, const Operation& operation);

// Has MIOpen time the solvers that the choice is among. It may overwrite the result.
void searchSolvers(Call& call, const Convolution& convolution, Determinism determinism, Workspace workspace);

// Tells the slow-path log if the solution is slower than MIOpen could be.
void logCostOf(Call& call, const Convolution& convolution, Determinism determinism, const Solution& solution);

}  // namespace hipify_dnn::conv
