// A recurrent network as plain data, and where cuDNN keeps each of its weights.
#pragma once

#include <tuple>

#include "../core/tensor_view.h"

namespace hipify_dnn::rnn {

struct Clip {
    hipifyDnnRNNClipMode_t mode = HIPIFY_DNN_RNN_CLIP_NONE;
    hipifyDnnNanPropagation_t nan = HIPIFY_DNN_NOT_PROPAGATE_NAN;
    double low = 0, high = 0;
};

// A matrix or a bias in the weight space, counted in elements. One that does not exist has no columns.
struct Part {
    int64_t offset, rows, columns;

    constexpr bool exists() const { return columns > 0; }
};

// A pseudo-layer is one direction of one layer. Its ids count the input gates, the recurrent gates and then
// the projection. The weight space holds all matrices, then all biases, both by pseudo-layer and id.
struct Network {
    miopenDataType_t type;
    miopenRNNMode_t cell;
    hipifyDnnRNNBiasMode_t biasMode;
    bool skipsInput;
    int layers, directions;
    // `recurrent` is the width of h: the projection's if there is one, otherwise `hidden`.
    int64_t input, hidden, recurrent;
    Clip clip;

    constexpr int gates() const { return cell == miopenLSTM ? 4 : cell == miopenGRU ? 3 : 1; }
    constexpr bool hasCellState() const { return cell == miopenLSTM; }
    constexpr bool projects() const { return recurrent != hidden; }
    constexpr bool clips() const { return hasCellState() && clip.mode == HIPIFY_DNN_RNN_CLIP_MINMAX; }
    constexpr bool hasInputBias() const { return hasBias(HIPIFY_DNN_RNN_SINGLE_INP_BIAS); }
    constexpr bool hasRecurrentBias() const { return hasBias(HIPIFY_DNN_RNN_SINGLE_REC_BIAS); }

    constexpr int pseudoLayers() const { return layers * directions; }
    constexpr int projectionId() const { return 2 * gates(); }
    constexpr int64_t output() const { return directions * recurrent; }
    constexpr int64_t inputOf(int layer) const { return layer == 0 ? input : output(); }
    constexpr int64_t inputColumns(int layer) const { return layer == 0 && skipsInput ? 0 : inputOf(layer); }

    constexpr Part matrix(int pseudoLayer, int id) const {
        const int64_t columns = inputColumns(pseudoLayer / directions), start = matricesBefore(pseudoLayer);
        if (id < gates()) return {start + id * hidden * columns, hidden, columns};
        const int64_t offset = start + hidden * (gates() * columns + (id - gates()) * recurrent);
        if (id < projectionId()) return {offset, hidden, recurrent};
        return {offset, recurrent, projects() ? hidden : 0};
    }

    constexpr Part bias(int pseudoLayer, int id) const {
        const bool exists = id < gates() ? hasInputBias() : id < projectionId() && hasRecurrentBias();
        const int64_t index = pseudoLayer * biasesPerPseudoLayer() + (hasInputBias() ? id : id - gates());
        return {matricesBefore(pseudoLayers()) + index * hidden, hidden, exists ? 1 : 0};
    }

    constexpr int64_t weightCount() const {
        return matricesBefore(pseudoLayers()) + pseudoLayers() * biasesPerPseudoLayer() * hidden;
    }

    size_t weightBytes() const { return weightCount() * sizeOf(type); }

    auto fields() const {
        return std::make_tuple(type, cell, biasMode, skipsInput, layers, directions, input, hidden, recurrent,
                               clip.mode, clip.nan, clip.low, clip.high);
    }

  private:
    constexpr bool hasBias(hipifyDnnRNNBiasMode_t single) const {
        return biasMode == single || biasMode == HIPIFY_DNN_RNN_DOUBLE_BIAS;
    }

    constexpr int64_t biasesPerPseudoLayer() const { return gates() * (hasInputBias() + hasRecurrentBias()); }

    constexpr int64_t matricesOf(int layer) const {
        return hidden * (gates() * (inputColumns(layer) + recurrent) + (projects() ? recurrent : 0));
    }

    constexpr int64_t matricesBefore(int pseudoLayer) const {
        const int inFirstLayer = pseudoLayer < directions ? pseudoLayer : directions;
        return inFirstLayer * matricesOf(0) + (pseudoLayer - inFirstLayer) * matricesOf(1);
    }
};

}  // namespace hipify_dnn::rnn
