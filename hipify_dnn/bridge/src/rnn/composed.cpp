// One layer from matrix products and small kernels, for what MIOpen's RNN lacks: double, projection and
// clipping.
#include "../kernels/staging.h"
#include "../matrix_product/matrix_product.h"
#include "../reduction/reduction.h"
#include "cells.h"
#include "layers.h"

namespace hipify_dnn::rnn {
namespace {

constexpr Scaling kAdd = {1, 1};

__device__ Element entry(const TensorView& matrix, int64_t row, int64_t column) {
    return at(matrix, row * matrix.strides[0] + column * matrix.strides[1]);
}

// Each row holds the gates one after another.
TensorView byGate(const TensorView& matrix, const Network& net) {
    return matrix.reshaped({matrix.dims[0], net.gates(), net.hidden});
}

// One direction's weights, with all gates stacked. What does not exist has null data.
struct Weights {
    TensorView input, recurrent, projection, inputBias, recurrentBias;

    Weights(const Network& net, int pseudoLayer, void* space) {
        const auto view = [&](const Part& part, int stacked) {
            char* data = part.exists() ? static_cast<char*>(space) + part.offset * sizeOf(net.type) : nullptr;
            return denseView(net.type, {stacked * part.rows, part.columns}, data);
        };
        input = view(net.matrix(pseudoLayer, 0), net.gates());
        recurrent = view(net.matrix(pseudoLayer, net.gates()), net.gates());
        projection = view(net.matrix(pseudoLayer, net.projectionId()), 1);
        inputBias = transposed(view(net.bias(pseudoLayer, 0), net.gates()));
        recurrentBias = transposed(view(net.bias(pseudoLayer, net.gates()), net.gates()));
    }

    // Spares every time step the conversion of the matrices that it uses.
    Weights convertedTo(Call& call, miopenDataType_t type) const {
        Weights converted = *this;
        converted.recurrent = stagedInput(call, recurrent, type);
        if (projection.data) converted.projection = stagedInput(call, projection, type);
        return converted;
    }
};

// The rows of one time step.
struct Step {
    int64_t firstRow, rows;

    TensorView of(const TensorView& allSteps) const { return allSteps.slice(0, firstRow, rows); }
    TensorView running(const TensorView& state) const { return state.slice(0, 0, rows); }
};

// One direction's record, a row for each packed row. Backward puts the products' gradients in their place.
struct Tape {
    TensorView inputProduct, recurrentProduct, gates, hBefore, cBefore, unprojected, dh;

    Tape(Carver& carver, const Network& net, miopenDataType_t type, int64_t rows)
        : inputProduct(carver.take(type, {rows, net.gates() * net.hidden})),
          recurrentProduct(carver.take(type, {rows, net.gates() * net.hidden})),
          gates(carver.take(type, {rows, kMostGates * net.hidden})),
          hBefore(carver.take(type, {rows, net.recurrent})),
          cBefore(carver.take(type, {rows, net.hidden})),
          unprojected(carver.take(type, {rows, net.hidden})),
          dh(carver.take(type, {rows, net.recurrent})) {}
};

template <class Real>
__device__ Gates<Real> loadGates(const TensorView& matrix, int64_t row, int64_t unit, int64_t hidden) {
    Gates<Real> gates;
    for (int gate = 0; gate * hidden < matrix.dims[1]; ++gate)
        gates[gate] = entry(matrix, row, gate * hidden + unit).load<Real>();
    return gates;
}

template <class Real>
__device__ void storeGates(const TensorView& matrix, int64_t row, int64_t unit, int64_t hidden,
                           Gates<Real> gates) {
    for (int gate = 0; gate * hidden < matrix.dims[1]; ++gate)
        entry(matrix, row, gate * hidden + unit).store(gates[gate]);
}

// Only a GRU reads h here, and it has no projection.
template <class Real>
__device__ Unit<Real> unitBefore(const Network& net, const Tape& tape, int64_t row, int64_t unit) {
    return {net.cell == miopenGRU ? entry(tape.hBefore, row, unit).load<Real>() : 0,
            entry(tape.cBefore, row, unit).load<Real>()};
}

void advanceCells(Call& call, const Network& net, const Tape& tape, Step step, const TensorView& c) {
    withReal(c.type, [&](auto zero) {
        using Real = decltype(zero);
        forEachIndex(call, step.rows * net.hidden, [=] __device__(int64_t index) {
            const int64_t row = step.firstRow + index / net.hidden, unit = index % net.hidden;
            entry(tape.cBefore, row, unit).store(at(c, index).load<Real>());
            Gates<Real> saved;
            const Unit<Real> after =
                cellForward(net, loadGates<Real>(tape.inputProduct, row, unit, net.hidden),
                            loadGates<Real>(tape.recurrentProduct, row, unit, net.hidden),
                            unitBefore<Real>(net, tape, row, unit), saved);
            storeGates(tape.gates, row, unit, net.hidden, saved);
            entry(tape.unprojected, row, unit).store(after.h);
            at(c, index).store(after.c);
        });
    });
}

void rewindCells(Call& call, const Network& net, const Tape& tape, Step step, const TensorView& dUnprojected,
                 const States& gradient) {
    withReal(dUnprojected.type, [&](auto zero) {
        using Real = decltype(zero);
        forEachIndex(call, step.rows * net.hidden, [=] __device__(int64_t index) {
            const int64_t sequence = index / net.hidden, row = step.firstRow + sequence,
                          unit = index % net.hidden;
            Gates<Real> dInput, dRecurrent;
            const Unit<Real> dAfter = {at(dUnprojected, index).load<Real>(),
                                       at(gradient.c, index).load<Real>()};
            const Unit<Real> dBefore =
                cellBackward(net, loadGates<Real>(tape.gates, row, unit, net.hidden),
                             unitBefore<Real>(net, tape, row, unit), dAfter, dInput, dRecurrent);
            storeGates(tape.inputProduct, row, unit, net.hidden, dInput);
            storeGates(tape.recurrentProduct, row, unit, net.hidden, dRecurrent);
            if (unit < net.recurrent) entry(gradient.h, sequence, unit).store(dBefore.h);
            at(gradient.c, index).store(dBefore.c);
        });
    });
}

// A sequence that is not running keeps its row of the state, so that either direction needs only one.
class ComposedLayer : public Layers {
  public:
    ComposedLayer(const Network& net, int layer, const Packing& packing, miopenDataType_t type)
        : net_(net), layer_(layer), rows_(packing.rows), type_(type) {
        int64_t firstRow = 0;
        for (int running : packing.running) {
            steps_.push_back({firstRow, running});
            firstRow += running;
        }
    }

    // Inference keeps its tapes in the workspace.
    MemorySizes sizes() const override {
        Carver carver;
        for (int direction = 0; direction < net_.directions; ++direction) Tape(carver, net_, type_, rows_);
        return {carver.used(), carver.used()};
    }

    void forward(Call& call, const TensorView& x, const States& initial, const TensorView& y,
                 const States& last, const Memory& memory) const override {
        Carver carver(memory.reserve ? memory.reserve : memory.work);
        for (int direction = 0; direction < net_.directions; ++direction) {
            const Tape tape(carver, net_, type_, rows_);
            const Weights w = weightsOf(direction, memory).convertedTo(call, type_);
            const States state = load(call, initial, direction);
            if (w.input.data) {
                multiply(call, x, transposed(w.input), tape.inputProduct);
            } else {
                blend(call, x.withUnitAxis(1), byGate(tape.inputProduct, net_));
            }
            if (w.inputBias.data) blend(call, w.inputBias, tape.inputProduct, kAdd);
            for (size_t i = 0; i < steps_.size(); ++i) {
                const Step step = steps_[direction ? steps_.size() - 1 - i : i];
                const TensorView h = step.running(state.h);
                blend(call, h, step.of(tape.hBefore));
                multiply(call, h, transposed(w.recurrent), step.of(tape.recurrentProduct));
                if (w.recurrentBias.data) blend(call, w.recurrentBias, step.of(tape.recurrentProduct), kAdd);
                advanceCells(call, net_, tape, step, state.c);
                if (w.projection.data) {
                    multiply(call, step.of(tape.unprojected), transposed(w.projection), h);
                } else {
                    blend(call, step.of(tape.unprojected), h);
                }
                blend(call, h, step.of(outputOf(y, direction)));
            }
            store(call, state, last, direction);
        }
    }

    void backwardData(Call& call, const TensorView& dy, const States&, const States& dLast,
                      const TensorView& dx, const States& dInitial, const Memory& memory) const override {
        Carver carver(memory.reserve);
        const TensorView spare = call.scratchTensor(type_, {steps_[0].rows, net_.hidden});
        for (int direction = 0; direction < net_.directions; ++direction) {
            const Tape tape(carver, net_, type_, rows_);
            const Weights w = weightsOf(direction, memory).convertedTo(call, type_);
            const States gradient = load(call, dLast, direction);
            blend(call, outputOf(dy, direction), tape.dh);
            for (size_t i = 0; i < steps_.size(); ++i) {
                const Step step = steps_[direction ? i : steps_.size() - 1 - i];
                blend(call, step.running(gradient.h), step.of(tape.dh), kAdd);
                if (w.projection.data) multiply(call, step.of(tape.dh), w.projection, step.running(spare));
                rewindCells(call, net_, tape, step, w.projection.data ? spare : step.of(tape.dh), gradient);
                multiply(call, step.of(tape.recurrentProduct), w.recurrent, step.running(gradient.h), kAdd);
            }
            const Scaling intoDx = direction == 0 ? Scaling() : kAdd;
            if (w.input.data) {
                multiply(call, tape.inputProduct, w.input, dx, intoDx);
            } else {
                sumInto(call, byGate(tape.inputProduct, net_), dx.withUnitAxis(1), intoDx);
            }
            store(call, gradient, dInitial, direction);
        }
    }

    void backwardWeights(Call& call, const TensorView& x, const TensorView&,
                         const Memory& memory) const override {
        Carver carver(memory.reserve);
        for (int direction = 0; direction < net_.directions; ++direction) {
            const Tape tape(carver, net_, type_, rows_);
            const Weights dw = weightsOf(direction, memory);
            if (dw.input.data) multiply(call, transposed(tape.inputProduct), x, dw.input, kAdd);
            multiply(call, transposed(tape.recurrentProduct), tape.hBefore, dw.recurrent, kAdd);
            if (dw.projection.data)
                multiply(call, transposed(tape.dh), tape.unprojected, dw.projection, kAdd);
            if (dw.inputBias.data) sumInto(call, tape.inputProduct, dw.inputBias, kAdd);
            if (dw.recurrentBias.data) sumInto(call, tape.recurrentProduct, dw.recurrentBias, kAdd);
        }
    }

  private:
    Weights weightsOf(int direction, const Memory& memory) const {
        return Weights(net_, layer_ * net_.directions + direction, memory.weights);
    }

    TensorView outputOf(const TensorView& y, int direction) const {
        return y.slice(1, direction * net_.recurrent, net_.recurrent);
    }

    static TensorView ofDirection(const TensorView& state, int direction) {
        return state.slice(0, direction, 1).reshaped({state.dims[1], state.dims[2]});
    }

    TensorView load(Call& call, const TensorView& from, int direction) const {
        const TensorView state = call.scratchTensor(type_, {from.dims[1], from.dims[2]});
        from.data ? blend(call, ofDirection(from, direction), state) : fill(call, state, 0);
        return state;
    }

    States load(Call& call, const States& from, int direction) const {
        return {load(call, from.h, direction), load(call, from.c, direction)};
    }

    static void store(Call& call, const States& state, const States& to, int direction) {
        if (to.h.data) blend(call, state.h, ofDirection(to.h, direction));
        if (to.c.data) blend(call, state.c, ofDirection(to.c, direction));
    }

    const Network net_;
    const int layer_;
    const int64_t rows_;
    const miopenDataType_t type_;
    std::vector<Step> steps_;
};

}  // namespace

std::unique_ptr<Layers> composedLayer(const Network& network, int layer, const Packing& packing,
                                      miopenDataType_t type) {
    return std::make_unique<ComposedLayer>(network, layer, packing, type);
}

}  // namespace hipify_dnn::rnn
