// The formulas of the cells and their derivatives, for one unit of one sequence at one step.
#pragma once

#include "../kernels/kernels.h"
#include "../kernels/sigmoid.h"
#include "network.h"

namespace hipify_dnn::rnn {

constexpr int kMostGates = 4;

// What the backward step needs: each gate after its activation. A GRU adds the recurrent term of its last.
template <class Real>
struct Gates {
    Real values[kMostGates] = {};

    __device__ Real& operator[](int gate) { return values[gate]; }
};

template <class Real>
struct Unit {
    Real h, c;
};

// cuDNN clips a cell state wherever it reads one, cx included. What it stores, cy included, is not clipped.
template <class Real>
__device__ Real clipped(const Network& net, Real c) {
    if (!net.clips() || (c != c && net.clip.nan == HIPIFY_DNN_PROPAGATE_NAN)) return c;
    // As in cuDNN, the limits are floats even for double data.
    const Real low = float(net.clip.low), high = float(net.clip.high);
    return c > high ? high : c >= low ? c : low;
}

template <class Real>
__device__ Real throughClip(const Network& net, Real c, Real gradient) {
    return net.clips() && clipped(net, c) != c ? 0 : gradient;
}

template <class Real>
__device__ Real nextCellState(const Network& net, Gates<Real> gates, Real before) {
    return gates[1] * clipped(net, before) + gates[0] * gates[2];
}

// `input` and `recurrent` are the two products with their biases. The h that results is not yet projected.
template <class Real>
__device__ Unit<Real> cellForward(const Network& net, Gates<Real> input, Gates<Real> recurrent,
                                  Unit<Real> before, Gates<Real>& saved) {
    const auto sum = [&](int gate) { return input[gate] + recurrent[gate]; };
    if (net.cell == miopenLSTM) {
        saved = {{sigmoid(sum(0)), sigmoid(sum(1)), std::tanh(sum(2)), sigmoid(sum(3))}};
        const Real c = nextCellState(net, saved, before.c);
        return {saved[3] * std::tanh(clipped(net, c)), c};
    }
    if (net.cell == miopenGRU) {
        const Real reset = sigmoid(sum(0)), update = sigmoid(sum(1));
        saved = {{reset, update, std::tanh(input[2] + reset * recurrent[2]), recurrent[2]}};
        return {(1 - update) * saved[2] + update * before.h, 0};
    }
    // A ReLU keeps its input, because cuDNN passes the gradient where that is exactly 0.
    saved[0] = net.cell == miopenRNNTANH ? std::tanh(sum(0)) : sum(0);
    return {net.cell == miopenRNNRELU && saved[0] < 0 ? 0 : saved[0], 0};
}

// Returns the gradient of `before`, less the part of h's that goes through the recurrent product.
template <class Real>
__device__ Unit<Real> cellBackward(const Network& net, Gates<Real> saved, Unit<Real> before,
                                   Unit<Real> gradient, Gates<Real>& dInput, Gates<Real>& dRecurrent) {
    const auto sigmoidSlope = [&](int gate) { return saved[gate] * (1 - saved[gate]); };
    const auto tanhSlope = [](Real value) { return 1 - value * value; };
    if (net.cell == miopenLSTM) {
        const Real c = nextCellState(net, saved, before.c), activated = std::tanh(clipped(net, c));
        const Real dc = gradient.c + throughClip(net, c, gradient.h * saved[3] * tanhSlope(activated));
        dInput = {{dc * saved[2] * sigmoidSlope(0), dc * clipped(net, before.c) * sigmoidSlope(1),
                   dc * saved[0] * tanhSlope(saved[2]), gradient.h * activated * sigmoidSlope(3)}};
        dRecurrent = dInput;
        return {0, throughClip(net, before.c, dc * saved[1])};
    }
    if (net.cell == miopenGRU) {
        const Real dNew = gradient.h * (1 - saved[1]) * tanhSlope(saved[2]);
        dInput = {
            {dNew * saved[3] * sigmoidSlope(0), gradient.h * (before.h - saved[2]) * sigmoidSlope(1), dNew}};
        dRecurrent = {{dInput[0], dInput[1], dNew * saved[0]}};
        return {gradient.h * saved[1], 0};
    }
    dInput[0] = net.cell == miopenRNNTANH ? gradient.h * tanhSlope(saved[0]) : saved[0] >= 0 ? gradient.h : 0;
    dRecurrent = dInput;
    return {0, 0};
}

}  // namespace hipify_dnn::rnn
