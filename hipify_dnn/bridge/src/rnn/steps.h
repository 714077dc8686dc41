// The kernels that take the cells of the running sequences through one time step, and back.
#pragma once

#include "../core/call.h"
#include "network.h"

namespace hipify_dnn::rnn {

// What training keeps of one direction of a layer, with a row for each step of each sequence. Here and below,
// a matrix that the network or the pass does not need has null data.
struct Tape {
    TensorView gates, hBefore, cBefore, unprojected;
    // The gradients of the two products, which only a GRU tells apart, and of the projection.
    TensorView dInput, dRecurrent, dProjected;
};

// All matrices have a row for each running sequence, and a bias is one row.
struct ForwardStep {
    TensorView inputProduct, recurrentProduct, inputBias, recurrentBias;
    // The states before the step. c is updated, and the new h goes to `output` and to `y`, unprojected.
    TensorView h, c, output, y;
    Tape tape;
};

struct BackwardStep {
    // Their sum is the gradient of the unprojected h.
    TensorView dOutput, dy;
    // The gradient that bypasses the recurrent product, which is updated: an LSTM's of c, or a GRU's of h.
    TensorView bypass;
    Tape tape;
};

// Each is one launch.
void advanceCells(Call& call, const Network& net, const ForwardStep& step);
void rewindCells(Call& call, const Network& net, const BackwardStep& step);

}  // namespace hipify_dnn::rnn
