// Completes the loss with what cuDNN gives for empty labels, labels that do not fit and unused classes.
#include "../kernels/staging.h"
#include "../kernels/upload.h"
#include "../softmax/softmax.h"
#include "lattice.h"

namespace hipify_dnn::ctc {
namespace {

// Measures a set of paths by whether it holds one with a probability above 0. cuDNN's results depend on that,
// and MIOpen's do not tell it from a probability that is too small for a float.
struct Existence {
    using Value = bool;
    static constexpr Value kNoPath = false, kEmptyPath = true;

    __device__ static Value either(Value a, Value b) { return a || b; }
    __device__ static Value extended(Value paths, double probability) { return paths && probability != 0; }
};

TensorView softmaxOf(Call& call, const TensorView& activations) {
    const TensorView dense = stagedInput(call, activations, activations.type);
    const TensorView result = call.scratchLike(dense, dense.type);
    softmaxOfRows(call, dense, result);
    return result;
}

const char* reasonForOwnKernel(const Loss& loss) {
    if (loss.input.type == miopenDouble) return "MIOpen has no CTC loss in double";
    if (loss.batch.hasLabelEndingInBlank)
        return "MIOpen's CTC gradient is wrong for a label that ends in the blank";
    return loss.batch.ordinarySamples == 0 ? "MIOpen's CTC loss takes no label that is empty or too long"
                                           : nullptr;
}

// One copy for a table of any size, where `upload` takes a launch for each 2 kB. The caller must wait for it.
const int* startCopyToDevice(Call& call, const std::vector<int>& values) {
    const size_t bytes = values.size() * sizeof(int);
    void* const device = call.scratch(bytes);
    check(hipMemcpyAsync(device, values.data(), bytes, hipMemcpyHostToDevice, call.stream));
    return static_cast<const int*>(device);
}

// Every gradient gets the value for a class that no path passes through at its step.
void writeOffPaths(Call& call, SampleTable samples, const TensorView& probabilities,
                   const TensorView& gradients, int64_t stepsToClear) {
    forEachIndex(call, gradients.count(), [=] __device__(int64_t index) {
        const Position here = Position::of(gradients, index);
        const Sample sample = samples[here.sample];
        if (sample.fit != kNoFit && here.step < sample.steps) {
            // So says cuDNN. Without the softmax, the true gradient here is 0.
            here.in(gradients).store(here.in(probabilities).load<double>());
        } else if (sample.fit != kLooseFit && here.step < stepsToClear) {
            here.in(gradients).store(0.0);
        }
    });
}

// Calls visit(step, state) for this thread's share of the nodes that lie on a path.
template <class Visit>
__device__ void forEachNodeOnPath(const Lattice<Existence>& lattice, Visit visit) {
    const int states = lattice.sample.states();
    for (int64_t node = threadIdx.x; node < lattice.node(lattice.sample.steps, 0); node += blockDim.x) {
        if (lattice.fromStart[node] && lattice.fromEnd[node]) visit(int(node / states), int(node % states));
    }
}

// Infinite without a path, and NaN with NaN or a negative probability on one. The whole block takes part.
__device__ double costOf(const Lattice<Existence>& lattice, const TensorView& computedCosts) {
    int found = 0, invalid = 0;
    forEachNodeOnPath(lattice, [&](int step, int state) {
        found = 1;
        invalid |= !(lattice.probability(step, state) > 0);
    });
    if (blockSum(invalid)) return NAN;
    return blockSum(found) ? at(computedCosts, lattice.index).load<double>() : INFINITY;
}

// cuDNN's gradient for an empty label is that of the one path, all blanks, with a cost of 0.
__device__ double emptyLabelGradient(const Lattice<Existence>& lattice, int step, bool appliesSoftmax) {
    double others = 1;
    for (int other = 0; other < lattice.sample.steps; ++other) {
        if (other != step) others *= lattice.probability(other, 0);
    }
    return appliesSoftmax ? lattice.probability(step, 0) * (1 - others) : -others;
}

// Writes the costs, and the gradients of the classes on a path.
void writeOnPaths(Call& call, const Loss& loss, SampleTable samples, const TensorView& probabilities,
                  const Results& computed, const TensorView& gradients) {
    void* const costs = loss.costs;
    const bool appliesSoftmax = loss.settings.appliesSoftmax;
    const auto body = [=] __device__(const Lattice<Existence>& lattice) {
        const Sample& sample = lattice.sample;
        if (sample.fit != kNoFit) lattice.walk();
        const double cost = sample.isOrdinary() ? costOf(lattice, computed.costs) : 0;
        if (threadIdx.x == 0) Element{costs, lattice.index, gradients.type}.store(cost);
        if (sample.fit == kNoFit || !gradients.data) return;
        forEachNodeOnPath(lattice, [&](int step, int state) {
            const Position here = lattice.position(step, state);
            here.in(gradients).store(std::isnan(cost) ? cost
                                     : sample.isOrdinary()
                                         ? here.in(computed.gradients).load<double>()
                                         : emptyLabelGradient(lattice, step, appliesSoftmax));
        });
    };
    forEachLattice<Existence>(call, loss.batch, samples, probabilities, body);
}

}  // namespace

void compute(Call& call, const Loss& loss) {
    const char* reason = reasonForOwnKernel(loss);
    slowPath(reason ? reason : "the CTC loss runs on a padded copy of the batch");
    const SampleTable samples{reason ? upload(call, loss.batch.table)
                                     : startCopyToDevice(call, loss.batch.table)};
    const TensorView probabilities = loss.settings.appliesSoftmax ? softmaxOf(call, loss.input) : loss.input;
    const Results computed =
        reason ? plainLoss(call, loss, samples, probabilities) : miopenLoss(call, loss, probabilities);
    const TensorView gradients = loss.input.withData(loss.gradients);
    if (gradients.data) writeOffPaths(call, samples, probabilities, gradients, loss.stepsToClear);
    writeOnPaths(call, loss, samples, probabilities, computed, gradients);
}

}  // namespace hipify_dnn::ctc
