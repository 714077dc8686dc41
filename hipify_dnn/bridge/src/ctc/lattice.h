// The bridge's own walks over a sample's lattice: its steps by the states of its label.
#pragma once

#include "../kernels/kernels.h"
#include "ctc.h"

namespace hipify_dnn::ctc {

struct Position {
    int64_t step, sample, symbol;

    __device__ static Position of(const TensorView& shape, int64_t index) {
        return {index / shape.dims[2] / shape.dims[1], index / shape.dims[2] % shape.dims[1],
                index % shape.dims[2]};
    }

    __device__ Element in(const TensorView& view) const {
        return at(view, step * view.strides[0] + sample * view.strides[1] + symbol);
    }
};

// For each step and state of one sample, the paths that reach it from the start, and from the end.
// A Measure says what is kept of a set of paths.
template <class Measure>
struct Lattice {
    using Value = typename Measure::Value;

    const Sample sample;
    const int64_t index;
    const TensorView& probabilities;
    Value *const fromStart, *const fromEnd;

    __device__ int64_t node(int step, int state) const { return int64_t(step) * sample.states() + state; }
    __device__ Position position(int step, int state) const { return {step, index, sample.symbolOf(state)}; }
    __device__ double probability(int step, int state) const {
        return position(step, state).in(probabilities).template load<double>();
    }

    // Fills both tables, for a label that fits. The whole block takes part.
    __device__ void walk() const {
        sweep(1, fromStart);
        sweep(-1, fromEnd);
    }

  private:
    // The direction is 1 from the start and -1 from the end.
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

// One launch, in which a block runs body(lattice) for each sample.
template <class Measure, class Body>
void forEachLattice(Call& call, const Batch& batch, SampleTable samples, const TensorView& probabilities,
                    Body body) {
    using Value = typename Measure::Value;
    const int64_t mostStates = 2 * batch.longestOrdinaryLabel + 1, nodes = batch.longestInput * mostStates;
    Value* memory = static_cast<Value*>(call.scratch(2 * nodes * batch.size * sizeof(Value)));
    forEachGroup(call, batch.size, mostStates, [=] __device__(int64_t index) {
        Value* own = memory + 2 * index * nodes;
        body(Lattice<Measure>{samples[index], index, probabilities, own, own + nodes});
    });
}

}  // namespace hipify_dnn::ctc
