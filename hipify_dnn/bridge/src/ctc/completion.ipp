#include "completion.h"

#include "lattice.h"

namespace hipify_dnn::ctc {
namespace {

// Measures a set of paths by whether it holds one with a probability other than 0. cuDNN's results depend on
// that, and MIOpen's do not tell it from a probability that is too small for a float.
struct Existence {
    // An invalid path has NaN or a negative probability on it.
    enum Value : char { kNoPath, kValidPaths, kInvalidPath };
    static constexpr Value kEmptyPath = kValidPaths;

    __device__ static Value either(Value a, Value b) { return a > b ? a : b; }
    __device__ static Value extended(Value paths, double probability) {
        if (paths == kNoPath || probability == 0) return kNoPath;
        return probability > 0 ? paths : kInvalidPath;
    }
};

void writeCosts(Call& call, const Loss& loss, const Lattices<Existence>& lattices,
                const TensorView& computed) {
    const TensorView costs = denseView(loss.input.type, {loss.batch.size}, loss.costs);
    forEachIndex(call, costs.count(), [=] __device__(int64_t index) {
        const Lattice<Existence> lattice = lattices[index];
        if (!lattice.sample.isOrdinary()) return at(costs, index).store(0.0);
        const Existence::Value paths = lattice.wholePaths();
        at(costs, index)
            .store(paths == Existence::kValidPaths ? at(computed, index).load<double>()
                   : paths == Existence::kNoPath   ? INFINITY
                                                   : NAN);
    });
}

// Every gradient gets the value for a class that no path passes through at its step.
void writeOffPaths(Call& call, const Inputs& inputs, const TensorView& gradients, int64_t stepsToClear) {
    forEachIndex(call, gradients.count(), [=] __device__(int64_t index) {
        const Position here = Position::of(gradients, index);
        const Sample sample = inputs.samples[here.sample];
        if (sample.hasPathsAt(here.step)) {
            // So says cuDNN. Without the softmax, the true gradient here is 0.
            here.in(gradients).store(here.in(inputs.probabilities).load<double>());
        } else if (sample.isClearedAt(here.step, stepsToClear)) {
            here.in(gradients).store(0.0);
        }
    });
}

// cuDNN's gradient for an empty label is that of the one path, all blanks, with a cost of 0.
__device__ double emptyLabelGradient(const Lattice<Existence>& lattice, int step, bool appliesSoftmax) {
    double others = 1;
    for (int other = 0; other < lattice.sample.steps; ++other) {
        if (other != step) others *= lattice.probability(other, 0);
    }
    return appliesSoftmax ? lattice.probability(step, 0) * (1 - others) : -others;
}

void writeOnPaths(Call& call, const Loss& loss, const Lattices<Existence>& lattices,
                  const TensorView& computed, const TensorView& gradients) {
    const bool appliesSoftmax = loss.settings.appliesSoftmax;
    forEachIndex(call, loss.batch.size * lattices.mostNodes, [=] __device__(int64_t index) {
        const Lattice<Existence> lattice = lattices[index / lattices.mostNodes];
        const int64_t node = index % lattices.mostNodes, step = node / lattice.sample.states();
        if (!lattice.sample.hasPathsAt(step) || !lattice.fromStart[node] || !lattice.fromEnd[node]) return;
        const Position here = lattice.position(int(step), int(node % lattice.sample.states()));
        if (!lattice.sample.isOrdinary())
            return here.in(gradients).store(emptyLabelGradient(lattice, int(step), appliesSoftmax));
        const bool isValid = lattice.wholePaths() == Existence::kValidPaths;
        here.in(gradients).store(isValid ? here.in(computed).load<double>() : NAN);
    });
}

}  // namespace

void complete(Call& call, const Loss& loss, const Inputs& inputs, const Results& computed) {
    const Lattices<Existence> lattices = walkLattices<Existence>(call, loss.batch, inputs);
    writeCosts(call, loss, lattices, computed.costs);
    if (!loss.gradients) return;
    const TensorView gradients = loss.input.withData(loss.gradients);
    writeOffPaths(call, inputs, gradients, loss.stepsToClear);
    writeOnPaths(call, loss, lattices, computed.gradients, gradients);
}

}  // namespace hipify_dnn::ctc
