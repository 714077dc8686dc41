// Chooses among MIOpen's solvers, once for each handle and problem, and runs the one chosen.
#pragma once

#include <array>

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

class Plan;

// The memory of x, w and y.
using Addresses = std::array<void*, 3>;

// A cross-correlation of dense NCHW tensors with its solver, to be run again and again without a look-up.
// It belongs to the handle that it was made on. Making it may overwrite the result.
class SolvedConvolution {
  public:
    SolvedConvolution(Call& call, const Convolution& convolution, Determinism determinism);

    void run(Call& call, const Addresses& data) const;

  private:
    Plan& plan_;
    const Solution solution_;
};

}  // namespace hipify_dnn::conv
