// cuDNN's algorithms over MIOpen's solvers. An algorithm says only whether the result must be deterministic,
// and whether the caller is asked for the workspace; the solver is the best that meets this.
#pragma once

#include <vector>

#include "solver.h"

namespace hipify_dnn::conv {

struct Offer {
    int algorithm;
    Solution solution;
};

int algorithmCount(Pass pass);

// What cuDNN promises of an algorithm. These two refuse a number that is not one of the pass's.
Determinism determinismOf(Pass pass, int algorithm);
Offer offerOf(Call& call, const Convolution& convolution, int algorithm);

// One for each algorithm: fastest first, and then those whose workspace exceeds the limit.
std::vector<Offer> rankedOffers(Call& call, const Convolution& convolution, size_t limit);

// The same after a search, which may overwrite the result.
std::vector<Offer> timedOffers(Call& call, const Convolution& convolution, Workspace workspace, size_t limit);

}  // namespace hipify_dnn::conv
