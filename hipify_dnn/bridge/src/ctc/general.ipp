// The CTC loss of any batch, computed in double.
#include "../kernels/staging.h"
#include "completion.h"
#include "lattice.h"

namespace hipify_dnn::ctc {
namespace {

// Measures a set of paths by the logarithm of its probability.
struct LogProbability {
    using Value = double;
    static constexpr Value kNoPath = -INFINITY, kEmptyPath = 0;

    __device__ static Value either(Value a, Value b) {
        return a == kNoPath ? b : fmax(a, b) + log1p(exp(-fabs(a - b)));
    }
    // What NaN or a negative probability does to the results is left to their completion.
    __device__ static Value extended(Value paths, double probability) {
        return probability > 0 ? paths + log(probability) : kNoPath;
    }
};

// Takes each node's share of the paths from the gradient of its class.
__device__ void subtractShares(const Lattice<LogProbability>& lattice, int step, bool appliesSoftmax,
                               const TensorView& gradients) {
    const double total = lattice.wholePaths();
    for (int state = 0; state < lattice.sample.states(); ++state) {
        const int64_t node = lattice.node(step, state);
        if (!(lattice.probability(step, state) > 0)) continue;
        // Both sweeps count this node's probability.
        const double own = log(lattice.probability(step, state)) * (appliesSoftmax ? 1 : 2);
        const double share = exp(lattice.fromStart[node] + lattice.fromEnd[node] - own - total);
        lattice.position(step, state).in(gradients).blend(share, {-1, 1});
    }
}

}  // namespace

void byGeneralKernels(Call& call, const Loss& loss) {
    const Inputs inputs = inputsOf(call, loss);
    const Results results{call.scratchTensor(miopenDouble, {loss.batch.size}),
                          call.scratchLike(loss.input, miopenDouble)};
    const bool appliesSoftmax = loss.settings.appliesSoftmax;
    const int64_t steps = loss.batch.longestInput;
    blend(call, inputs.probabilities, results.gradients, {appliesSoftmax ? 1.0 : 0.0, 0});
    const Lattices<LogProbability> lattices = walkLattices<LogProbability>(call, loss.batch, inputs);
    forEachIndex(call, loss.batch.size * steps, [=] __device__(int64_t index) {
        const Lattice<LogProbability> lattice = lattices[index / steps];
        const int step = int(index % steps);
        if (!lattice.sample.isOrdinary() || step >= lattice.sample.steps) return;
        if (step == 0) at(results.costs, lattice.index).store(-lattice.wholePaths());
        subtractShares(lattice, step, appliesSoftmax, results.gradients);
    });
    complete(call, loss, inputs, results);
}

}  // namespace hipify_dnn::ctc
