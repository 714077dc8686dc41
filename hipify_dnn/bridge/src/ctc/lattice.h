// The general kernels' walks over a sample's lattice: its steps by the states of its label.
#pragma once

#include "../kernels/kernels.h"
#include "loss.h"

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

    // The paths through all steps, for an ordinary sample.
    __device__ Value wholePaths() const {
        const Value* last = fromStart + node(sample.steps - 1, sample.states() - 1);
        return Measure::either(last[0], last[-1]);
    }

    // The direction is 1 from the start and -1 from the end. The whole block takes part.
    __device__ void sweep(int direction) const {
        Value* const paths = direction > 0 ? fromStart : fromEnd;
        for (int done = 0; done < sample.steps; ++done) {
            const int step = direction > 0 ? done : sample.steps - 1 - done;
            for (int state = threadIdx.x; state < sample.states(); state += blockDim.x) {
                const int behind = direction > 0 ? state : sample.states() - 1 - state;
                const int longestMove = sample.skipsBlankInto(state, direction) ? 2 : behind > 0;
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

template <class Measure>
struct Lattices {
    Inputs inputs;
    typename Measure::Value* memory;
    int64_t mostNodes;

    __device__ Lattice<Measure> operator[](int64_t index) const {
        typename Measure::Value* const own = memory + 2 * index * mostNodes;
        return {inputs.samples[index], index, inputs.probabilities, own, own + mostNodes};
    }
};

// Fills both tables of every sample whose label fits, in one launch.
template <class Measure>
Lattices<Measure> walkLattices(Call& call, const Batch& batch, const Inputs& inputs) {
    using Value = typename Measure::Value;
    const int64_t nodes = int64_t{batch.longestInput} * batch.mostStates();
    const Lattices<Measure> lattices{
        inputs, static_cast<Value*>(call.scratch(2 * nodes * batch.size * sizeof(Value))), nodes};
    forEachBlock(call, 2 * batch.size, powerOfTwoFor(batch.mostStates(), 512), [=] __device__(int64_t block) {
        const Lattice<Measure> lattice = lattices[block / 2];
        if (lattice.sample.fit != kNoFit) lattice.sweep(block % 2 ? -1 : 1);
    });
    return lattices;
}

}  // namespace hipify_dnn::ctc
