// Chooses among MIOpen's solvers, once for each handle and problem, and runs the one chosen.
#pragma once

#include "convolution.h"

namespace hipify_dnn::conv {

struct Solution {
    uint64_t solver = 0;
    size_t workspaceBytes = 0;
    // Measured after a search, and otherwise an estimate that is good only for ranking.
    float milliseconds = 0;
    bool deterministic = true;
    bool isGemm = false;
};

// These two need no data. They use the tensors that they can, and may overwrite the result.
Solution solutionFor(Call& call, const Convolution& convolution, Determinism determinism);
void searchSolutions(Call& call, const Convolution& convolution, Workspace workspace);

// A cross-correlation of tensors that are dense in the layout, with a result of resultType.
Solution runSolution(Call& call, const Convolution& convolution, Layout layout, Determinism determinism,
                     Workspace workspace);

}  // namespace hipify_dnn::conv
