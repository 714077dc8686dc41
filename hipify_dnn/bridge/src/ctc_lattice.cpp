#include "ctc_lattice.h"

#include <algorithm>

#include "staging.h"
#include "upload.h"

namespace hipify_dnn::ctc {
namespace {

// Two measures of a set of paths: whether it holds any, and the logarithm of its probability.
struct Existence {
    using Value = bool;
    static constexpr Value kNoPath = false, kEmptyPath = true;

    __device__ static Value either(Value a, Value b) { return a || b; }
    __device__ static Value extended(Value paths, double probability) { return paths && probability != 0; }
};

struct LogProbability {
    using Value = double;
    static constexpr Value kNoPath = -INFINITY, kEmptyPath = 0;

    __device__ static Value either(Value a, Value b) {
        return a == kNoPath ? b : fmax(a, b) + log1p(exp(-fabs(a - b)));
    }
    __device__ static Value extended(Value paths, double probability) { return paths + log(probability); }
};

// For each step and state of one sample, the paths that reach it from the start, and from the end.
template <class Measure>
struct Lattice {
    using Value = typename Measure::Value;

    const DeviceSample sample;
    const int64_t index;
    const TensorView& probabilities;
    Value *const fromStart, *const fromEnd;

    __device__ int64_t node(int step, int state) const { return int64_t(step) * sample.states() + state; }
    __device__ Position position(int step, int state) const { return {step, index, sample.symbolOf(state)}; }
    __device__ double probability(int step, int state) const {
        return position(step, state).in(probabilities).template load<double>();
    }

    // The direction is 1 from the start and -1 from the end. The whole block takes part.
    __device__ void sweep(int direction, Value* paths) const {
        for (int done = 0; done < sample.steps; ++done) {
            const int step = direction > 0 ? done : sample.steps - 1 - done;
            for (int state = threadIdx.x; state < sample.states(); state += blockDim.x) {
                const int behind = direction > 0 ? state : sample.states() - 1 - state;
                const int symbol = sample.symbolOf(state);
                const bool skipsBlank =
                    behind >= 2 && symbol != kBlank && symbol != sample.symbolOf(state - 2 * direction);
                const int longestMove = skipsBlank ? 2 : behind > 0;
                Value arriving = done == 0 && behind < 2 ? Measure::kEmptyPath : Measure::kNoPath;
                for (int move = 0; done > 0 && move <= longestMove; ++move)
                    arriving =
                        Measure::either(arriving, paths[node(step - direction, state - direction * move)]);
                paths[node(step, state)] = Measure::extended(arriving, probability(step, state));
            }
            __syncthreads();
        }
    }
};

// One launch, in which a block runs body(lattice) for each sample whose label fits.
template <class Measure, class Body>
void forEachLattice(Call& call, SampleTable samples, const TensorView& probabilities, Body body) {
    using Value = typename Measure::Value;
    const int64_t batch = probabilities.dims[1], nodes = probabilities.dims[0] * samples.mostStates();
    Value* memory = static_cast<Value*>(call.scratch(2 * batch * nodes * sizeof(Value)));
    forEachGroup(call, batch, samples.mostStates(), [=] __device__(int64_t index) {
        if (!samples[index].labelFits()) return;
        Value* own = memory + 2 * index * nodes;
        const Lattice<Measure> lattice{samples[index], index, probabilities, own, own + nodes};
        lattice.sweep(1, lattice.fromStart);
        lattice.sweep(-1, lattice.fromEnd);
        body(lattice);
    });
}

}  // namespace

// Each sample's fields, then all labels.
SampleTable::SampleTable(Call& call, const std::vector<Sample>& samples) {
    std::vector<int> table(samples.size() * kFields + totalLabelLength(samples));
    const int* const labels = samples.front().label.begin();
    const int labelsStart = int(samples.size() * kFields);
    auto field = table.begin();
    for (const Sample& sample : samples) {
        const int length = int(sample.label.size()), spare = sample.spareSteps();
        for (int value :
             {spare, sample.inputLength, length, labelsStart + int(sample.label.begin() - labels)})
            *field++ = value;
        if (spare >= 0) mostStates_ = std::max<int64_t>(mostStates_, 2 * length + 1);
    }
    std::copy(labels, samples.back().label.end(), field);
    table_ = upload(call, table);
}

Results plainLoss(Call& call, const Loss& loss, SampleTable samples, const TensorView& probabilities) {
    const Results results{call.scratchTensor(miopenDouble, {probabilities.dims[1]}),
                          call.scratchLike(probabilities, miopenDouble)};
    const bool appliesSoftmax = loss.appliesSoftmax;
    blend(call, probabilities, results.gradients, {appliesSoftmax ? 1.0 : 0.0, 0});
    forEachLattice<LogProbability>(
        call, samples, probabilities, [=] __device__(const Lattice<LogProbability>& lattice) {
            const int steps = lattice.sample.steps, states = lattice.sample.states();
            const double* last = lattice.fromStart + lattice.node(steps - 1, states - 1);
            const double total = states > 1 ? LogProbability::either(last[0], last[-1]) : last[0];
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

TensorView markPaths(Call& call, SampleTable samples, const TensorView& probabilities,
                     const TensorView& costs) {
    const TensorView marks = call.scratchLike(probabilities, miopenInt8);
    fill(call, marks, 0);
    forEachLattice<Existence>(
        call, samples, probabilities, [=] __device__(const Lattice<Existence>& lattice) {
            int found = 0, invalid = 0;
            for (int step = 0; step < lattice.sample.steps; ++step) {
                for (int state = threadIdx.x; state < lattice.sample.states(); state += blockDim.x) {
                    const int64_t node = lattice.node(step, state);
                    if (!lattice.fromStart[node] || !lattice.fromEnd[node]) continue;
                    lattice.position(step, state).in(marks).store(1.0f);
                    found = 1;
                    invalid |= !(lattice.probability(step, state) > 0);
                }
            }
            found = blockSum(found);
            invalid = blockSum(invalid);
            if (threadIdx.x == 0 && (invalid || !found))
                at(costs, lattice.index).store(invalid ? NAN : INFINITY);
        });
    return marks;
}

}  // namespace hipify_dnn::ctc
