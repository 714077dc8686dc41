// cuDNN's algorithms over MIOpen's solvers. An algorithm says only whether the result must be deterministic,
// and whether the caller is asked for the workspace; the solver is the best that meets this.
#pragma once

#include <vector>

#include "convolution.h"

namespace hipify_dnn::conv {

struct Offer {
    int algorithm;
    size_t workspaceBytes = 0;
    // After a search. Where MIOpen did not time the solver, it is MIOpen's estimate.
    float milliseconds = 0;
    bool deterministic = true;
};

int algorithmCount(Pass pass);

// These two refuse a number that is not one of the pass's.
Determinism determinismOf(Pass pass, int algorithm);
Offer offerOf(Call& call, const Convolution& convolution, int algorithm);

// One for each algorithm: fastest first, and then those whose workspace exceeds the limit.
std::vector<Offer> rankedOffers(Call& call, const Convolution& convolution, size_t limit);

// The same after a search, which may overwrite the result.
std::vector<Offer> timedOffers(Call& call, const Convolution& convolution, Workspace workspace, size_t limit);

}  // namespace hipify_dnn::conv
