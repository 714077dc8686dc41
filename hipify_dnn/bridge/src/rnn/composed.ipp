// One layer from matrix products and a kernel for the cells, for any network and any size of batch.
#include <algorithm>

#include "../kernels/staging.h"
#include "../matrix_product/matrix_product.h"
#include "../reduction/reduction.h"
#include "cells.h"
#include "layers.h"
#include "steps.h"

namespace hipify_dnn::rnn {
namespace {

constexpr Scaling kAdd = {1, 1};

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

    Weights convertedTo(Call& call, miopenDataType_t type) const {
        Weights converted = *this;
        for (const auto part : kParts) {
            if ((this->*part).data) converted.*part = stagedInput(call, this->*part, type);
        }
        return converted;
    }

    void convertBack(Call& call, const Weights& converted) const {
        for (const auto part : kParts) {
            if ((this->*part).data != (converted.*part).data) blend(call, converted.*part, this->*part);
        }
    }

  private:
    static constexpr TensorView Weights::* kParts[] = {&Weights::input, &Weights::recurrent,
                                                       &Weights::projection, &Weights::inputBias,
                                                       &Weights::recurrentBias};
};

// Neighbouring rows of the packed batch, such as those of one time step.
struct Rows {
    int64_t first, count;

    TensorView of(const TensorView& all) const { return all.data ? all.slice(0, first, count) : all; }

    Tape of(const Tape& all) const {
        return {of(all.gates),  of(all.hBefore),    of(all.cBefore),   of(all.unprojected),
                of(all.dInput), of(all.dRecurrent), of(all.dProjected)};
    }

    // Of a state, for a time step.
    TensorView running(const TensorView& state) const { return Rows{0, count}.of(state); }
};

// Time steps that share one product with the input. Bands bound the workspace, and keep the offsets within a
// product far below 2^31.
struct Band {
    Rows rows;
    std::vector<Rows> steps;
};

int64_t mostRowsOfBand(const Network& net, int layer, const Packing& packing) {
    constexpr int64_t kMostRows = 1 << 15, kMostElements = 1 << 26;
    const int64_t width = std::max(net.gates() * net.hidden, net.inputOf(layer));
    return std::min(packing.rows,
                    std::max<int64_t>(packing.nonEmpty(), std::min(kMostRows, kMostElements / width)));
}

template <class Item, class Visit>
void forEachInOrder(const std::vector<Item>& items, bool reversed, Visit visit) {
    for (size_t i = 0; i < items.size(); ++i) visit(items[reversed ? items.size() - 1 - i : i]);
}

// A sequence that is not running keeps its row of the state, so that either direction needs only one.
class ComposedLayer : public Layers {
  public:
    ComposedLayer(const Network& net, int layer, const Packing& packing, miopenDataType_t type)
        : net_(net),
          layer_(layer),
          rows_(packing.rows),
          sequences_(packing.nonEmpty()),
          bandRows_(mostRowsOfBand(net, layer, packing)),
          type_(type) {
        int64_t first = 0;
        for (int running : packing.running) {
            if (bands_.empty() || bands_.back().rows.count + running > bandRows_)
                bands_.push_back({{first, 0}, {}});
            bands_.back().rows.count += running;
            bands_.back().steps.push_back({first, running});
            first += running;
        }
    }

    MemorySizes sizes() const override {
        Carver reserve;
        for (int direction = 0; direction < net_.directions; ++direction) takeTape(reserve);
        return {bandRows_ * gateColumns() * sizeOf(type_), reserve.used()};
    }

    void forward(Call& call, const TensorView& x, const States& initial, const TensorView& y,
                 const States& last, const Memory& memory) const override {
        Carver reserve(memory.reserve);
        for (int direction = 0; direction < net_.directions; ++direction) {
            const ScratchScope scope(call);
            const Tape tape = takeTape(reserve);
            const Weights w = weightsOf(direction, memory).convertedTo(call, type_);
            const States state{load(call, initial.h, direction),
                               net_.hasCellState() ? load(call, initial.c, direction) : TensorView{}};
            forEachInOrder(bands_, direction == 1, [&](const Band& band) {
                const TensorView products = denseView(type_, {band.rows.count, gateColumns()}, memory.work);
                if (w.input.data) {
                    multiply(call, band.rows.of(x), transposed(w.input), products);
                } else {
                    blend(call, band.rows.of(x).withUnitAxis(1), byGate(products, net_));
                }
                forEachInOrder(band.steps, direction == 1, [&](Rows step) {
                    advance(call, w, Rows{step.first - band.rows.first, step.count}.of(products),
                            step.running(state.h), step.running(state.c), step.of(outputOf(y, direction)),
                            step.of(tape));
                });
            });
            store(call, state, last, direction);
        }
    }

    void backwardData(Call& call, const TensorView& dy, const States&, const States& dLast,
                      const TensorView& dx, const States& dInitial, const Memory& memory) const override {
        Carver reserve(memory.reserve);
        for (int direction = 0; direction < net_.directions; ++direction) {
            const ScratchScope scope(call);
            const Tape tape = takeTape(reserve);
            const Weights w = weightsOf(direction, memory).convertedTo(call, type_);
            const TensorView dh = load(call, dLast.h, direction), bypass = load(call, dLast.c, direction);
            const Scaling intoDx = direction == 0 ? Scaling() : kAdd;
            if (net_.projects()) blend(call, outputOf(dy, direction), tape.dProjected);
            forEachInOrder(bands_, direction == 0, [&](const Band& band) {
                forEachInOrder(band.steps, direction == 0, [&](Rows step) {
                    rewind(call, w, step.of(outputOf(dy, direction)), step.running(dh), step.running(bypass),
                           step.of(tape));
                });
                if (w.input.data)
                    multiply(call, band.rows.of(tape.dInput), w.input, band.rows.of(dx), intoDx);
            });
            if (!w.input.data) sumInto(call, byGate(tape.dInput, net_), dx.withUnitAxis(1), intoDx);
            if (net_.cell == miopenGRU) blend(call, bypass, dh, kAdd);
            store(call, {dh, bypass}, dInitial, direction);
        }
    }

    void backwardWeights(Call& call, const TensorView& x, const TensorView&,
                         const Memory& memory) const override {
        Carver reserve(memory.reserve);
        for (int direction = 0; direction < net_.directions; ++direction) {
            const ScratchScope scope(call);
            const Tape tape = takeTape(reserve);
            const Weights stored = weightsOf(direction, memory), dw = stored.convertedTo(call, type_);
            for (const Band& band : bands_) {
                const auto addProduct = [&](const TensorView& gradients, const TensorView& inputs,
                                            const TensorView& sum) {
                    if (sum.data)
                        multiply(call, transposed(band.rows.of(gradients)), band.rows.of(inputs), sum, kAdd);
                };
                addProduct(tape.dInput, x, dw.input);
                addProduct(tape.dRecurrent, tape.hBefore, dw.recurrent);
                addProduct(tape.dProjected, tape.unprojected, dw.projection);
            }
            if (dw.inputBias.data) sumInto(call, tape.dInput, dw.inputBias, kAdd);
            if (dw.recurrentBias.data) sumInto(call, tape.dRecurrent, dw.recurrentBias, kAdd);
            stored.convertBack(call, dw);
        }
    }

  private:
    void advance(Call& call, const Weights& w, const TensorView& inputProduct, const TensorView& h,
                 const TensorView& c, const TensorView& y, const Tape& tape) const {
        const ScratchScope scope(call);
        const TensorView recurrentProduct = call.scratchLike(inputProduct, type_);
        multiply(call, h, transposed(w.recurrent), recurrentProduct);
        ForwardStep step{inputProduct, recurrentProduct, w.inputBias, w.recurrentBias, h, c, h, y, tape};
        if (!net_.projects()) return advanceCells(call, net_, step);
        step.output = tape.unprojected.data ? tape.unprojected : call.scratchLike(c, type_);
        step.y = {};
        advanceCells(call, net_, step);
        multiply(call, step.output, transposed(w.projection), h);
        blend(call, h, y);
    }

    // With a projection, the tape already holds dy.
    void rewind(Call& call, const Weights& w, const TensorView& dy, const TensorView& dh,
                const TensorView& bypass, const Tape& tape) const {
        const ScratchScope scope(call);
        BackwardStep step{dh, dy, bypass, tape};
        if (net_.projects()) {
            step = {call.scratchLike(bypass, type_), {}, bypass, tape};
            blend(call, dh, tape.dProjected, kAdd);
            multiply(call, tape.dProjected, w.projection, step.dOutput);
        }
        rewindCells(call, net_, step);
        multiply(call, tape.dRecurrent, w.recurrent, dh);
    }

    int64_t gateColumns() const { return net_.gates() * net_.hidden; }

    // Without a reserve, as in inference, it has no data.
    Tape takeTape(Carver& reserve) const {
        const auto take = [&](bool needed, int64_t columns) {
            return needed ? reserve.take(type_, {rows_, columns}) : TensorView{};
        };
        Tape tape{take(true, (net_.gates() == 1 ? 1 : kMostGates) * net_.hidden),
                  take(true, net_.recurrent),
                  take(net_.hasCellState(), net_.hidden),
                  take(net_.projects(), net_.hidden),
                  take(true, gateColumns()),
                  take(net_.cell == miopenGRU, gateColumns()),
                  take(net_.projects(), net_.recurrent)};
        if (net_.cell != miopenGRU) tape.dRecurrent = tape.dInput;
        return tape;
    }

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
        const TensorView state = call.scratchTensor(type_, {sequences_, from.dims[2]});
        from.data ? blend(call, ofDirection(from, direction), state) : fill(call, state, 0);
        return state;
    }

    static void store(Call& call, const States& state, const States& to, int direction) {
        if (to.h.data) blend(call, state.h, ofDirection(to.h, direction));
        if (to.c.data) blend(call, state.c, ofDirection(to.c, direction));
    }

    const Network net_;
    const int layer_;
    const int64_t rows_, sequences_, bandRows_;
    const miopenDataType_t type_;
    std::vector<Band> bands_;
};

}  // namespace

std::unique_ptr<Layers> composedLayer(const Network& network, int layer, const Packing& packing,
                                      miopenDataType_t type) {
    return std::make_unique<ComposedLayer>(network, layer, packing, type);
}

}  // namespace hipify_dnn::rnn
