// Copies weights between cuDNN's order and MIOpen's.
#pragma once

#include "../core/call.h"
#include "network.h"

namespace hipify_dnn::rnn {

// MIOpen's weight space for some layers of a network. Like cuDNN's it holds all matrices and then all biases,
// but a layer has both directions' input parts before their recurrent parts, and gates come in another order.
struct WeightOrder {
    Network net;
    int first, layers;

    constexpr int64_t gateRows() const { return net.directions * net.gates() * net.hidden; }
    constexpr int64_t matricesOf(int layer) const {
        return gateRows() * (net.inputColumns(layer) + net.hidden);
    }
    constexpr int64_t matrices() const { return matricesOf(first) + (layers - 1) * matricesOf(1); }
    constexpr bool hasBiases() const { return net.biasMode != HIPIFY_DNN_RNN_NO_BIAS; }
    constexpr int64_t count() const { return matrices() + (hasBiases() ? layers * 2 * gateRows() : 0); }

    // Negative for the second bias of a network that has only one.
    constexpr int64_t cudnnIndex(int64_t index) const {
        if (index >= matrices()) {
            const int64_t side = (index - matrices()) / gateRows();
            return locate(true, first + int(side / 2), side % 2, (index - matrices()) % gateRows(),
                          net.hidden);
        }
        int layer = first;
        if (index >= matricesOf(first)) {
            index -= matricesOf(first);
            layer += 1 + int(index / matricesOf(1));
            index %= matricesOf(1);
        }
        const int64_t inputs = gateRows() * net.inputColumns(layer);
        if (index < inputs) return locate(false, layer, false, index, net.hidden * net.inputColumns(layer));
        return locate(false, layer, true, index - inputs, net.hidden * net.hidden);
    }

  private:
    // LSTM: input, forget, output, cell against cuDNN's input, forget, cell, output.
    // GRU: update, reset, new against reset, update, new.
    constexpr int cudnnGate(int gate) const {
        const bool swapped = net.cell == miopenLSTM ? gate >= 2 : net.cell == miopenGRU && gate < 2;
        return swapped ? gate ^ 1 : gate;
    }

    constexpr int64_t locate(bool isBias, int layer, bool recurrent, int64_t index, int64_t partSize) const {
        const int place = int(index / partSize), pseudoLayer = layer * net.directions + place / net.gates();
        const int id = cudnnGate(place % net.gates()) + (recurrent ? net.gates() : 0);
        const Part part = isBias ? net.bias(pseudoLayer, id) : net.matrix(pseudoLayer, id);
        return part.exists() ? part.offset + index % partSize : -1;
    }
};

// `weights` is cuDNN's whole weight space, and `repacked` has order.count() elements. Each is one launch.
void repack(Call& call, const WeightOrder& order, void* weights, const TensorView& repacked);
void addRepacked(Call& call, const WeightOrder& order, const TensorView& repacked, void* weights);

}  // namespace hipify_dnn::rnn
