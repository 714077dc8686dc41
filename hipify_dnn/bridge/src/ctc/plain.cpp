// The CTC loss by the bridge's own kernel, for the batches that MIOpen cannot compute.
#include "../kernels/staging.h"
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
    __device__ static Value extended(Value paths, double probability) { return paths + log(probability); }
};

}  // namespace

Results plainLoss(Call& call, const Loss& loss, SampleTable samples, const TensorView& probabilities) {
    const Results results{call.scratchTensor(miopenDouble, {probabilities.dims[1]}),
                          call.scratchLike(probabilities, miopenDouble)};
    const bool appliesSoftmax = loss.settings.appliesSoftmax;
    blend(call, probabilities, results.gradients, {appliesSoftmax ? 1.0 : 0.0, 0});
    forEachLattice<LogProbability>(
        call, loss.batch, samples, probabilities, [=] __device__(const Lattice<LogProbability>& lattice) {
            if (!lattice.sample.isOrdinary()) return;
            lattice.walk();
            const int steps = lattice.sample.steps, states = lattice.sample.states();
            const double* last = lattice.fromStart + lattice.node(steps - 1, states - 1);
            const double total = LogProbability::either(last[0], last[-1]);
            if (threadIdx.x == 0) at(results.costs, lattice.index).store(-total);
            for (int step = threadIdx.x; step < steps; step += blockDim.x) {
                for (int state = 0; state < states; ++state) {
                    const int64_t node = lattice.node(step, state);
                    if (lattice.probability(step, state) == 0) continue;
                    // Both sweeps count this node's probability.
                    const double own = log(lattice.probability(step, state)) * (appliesSoftmax ? 1 : 2);
                    const double share = exp(lattice.fromStart[node] + lattice.fromEnd[node] - own - total);
                    lattice.position(step, state).in(results.gradients).blend(share, {-1, 1});
                }
            }
        });
    return results;
}

}  // namespace hipify_dnn::ctc
