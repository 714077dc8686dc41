#include "steps.h"

#include "cells.h"

namespace hipify_dnn::rnn {
namespace {

// A matrix with dense rows. One without data reads as zeros, and ignores what is written.
template <class Real>
class Matrix {
  public:
    Matrix(const TensorView& view)
        : data_(static_cast<Real*>(view.data)), stride_(view.strides[0]), columns_(view.dims[1]) {}

    __device__ Real get(int64_t row, int64_t column) const {
        return holds(column) ? data_[row * stride_ + column] : 0;
    }

    __device__ void set(int64_t row, int64_t column, Real value) const {
        if (holds(column)) data_[row * stride_ + column] = value;
    }

    // A row holds the gates one after another.
    __device__ Gates<Real> gates(int64_t row, int64_t unit, int64_t hidden) const {
        Gates<Real> gates;
#pragma unroll
        for (int gate = 0; gate < kMostGates; ++gate) gates[gate] = get(row, gate * hidden + unit);
        return gates;
    }

    __device__ void setGates(int64_t row, int64_t unit, int64_t hidden, Gates<Real> gates) const {
#pragma unroll
        for (int gate = 0; gate < kMostGates; ++gate) set(row, gate * hidden + unit, gates[gate]);
    }

  private:
    __device__ bool holds(int64_t column) const { return data_ && column < columns_; }

    Real* data_;
    int64_t stride_, columns_;
};

template <class Real>
__device__ Gates<Real> operator+(Gates<Real> a, Gates<Real> b) {
    return {{a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]}};
}

template <class Real>
struct Advance {
    Network net;
    Matrix<Real> inputProduct, recurrentProduct, inputBias, recurrentBias, h, c, output, y, gates, hBefore,
        cBefore;

    __device__ void operator()(int64_t index) const {
        const int64_t hidden = net.hidden, row = index / hidden, unit = index % hidden;
        const Unit<Real> before{h.get(row, unit), c.get(row, unit)};
        Gates<Real> saved;
        const Unit<Real> after = cellForward(
            net, inputProduct.gates(row, unit, hidden) + inputBias.gates(0, unit, hidden),
            recurrentProduct.gates(row, unit, hidden) + recurrentBias.gates(0, unit, hidden), before, saved);
        gates.setGates(row, unit, hidden, saved);
        hBefore.set(row, unit, before.h);
        cBefore.set(row, unit, before.c);
        output.set(row, unit, after.h);
        y.set(row, unit, after.h);
        c.set(row, unit, after.c);
    }
};

template <class Real>
struct Rewind {
    Network net;
    Matrix<Real> dOutput, dy, bypass, gates, hBefore, cBefore, dInput, dRecurrent;

    __device__ void operator()(int64_t index) const {
        const int64_t hidden = net.hidden, row = index / hidden, unit = index % hidden;
        const Real dh = dOutput.get(row, unit) + dy.get(row, unit), bypassed = bypass.get(row, unit);
        const bool isGru = net.cell == miopenGRU;
        Gates<Real> ofInput, ofRecurrent;
        const Unit<Real> dBefore = cellBackward(
            net, gates.gates(row, unit, hidden), {hBefore.get(row, unit), cBefore.get(row, unit)},
            isGru ? Unit<Real>{dh + bypassed, 0} : Unit<Real>{dh, bypassed}, ofInput, ofRecurrent);
        dInput.setGates(row, unit, hidden, ofInput);
        if (isGru) dRecurrent.setGates(row, unit, hidden, ofRecurrent);
        bypass.set(row, unit, isGru ? dBefore.h : dBefore.c);
    }
};

template <class Real>
void advanceIn(Call& call, const Network& net, const ForwardStep& step) {
    forEachIndex(call, step.h.dims[0] * net.hidden,
                 Advance<Real>{net, step.inputProduct, step.recurrentProduct, step.inputBias,
                               step.recurrentBias, step.h, step.c, step.output, step.y, step.tape.gates,
                               step.tape.hBefore, step.tape.cBefore});
}

template <class Real>
void rewindIn(Call& call, const Network& net, const BackwardStep& step) {
    const Tape& tape = step.tape;
    forEachIndex(call, step.dOutput.dims[0] * net.hidden,
                 Rewind<Real>{net, step.dOutput, step.dy, step.bypass, tape.gates, tape.hBefore, tape.cBefore,
                              tape.dInput, tape.dRecurrent});
}

}  // namespace

void advanceCells(Call& call, const Network& net, const ForwardStep& step) {
    (net.type == miopenDouble ? advanceIn<double> : advanceIn<float>)(call, net, step);
}

void rewindCells(Call& call, const Network& net, const BackwardStep& step) {
    (net.type == miopenDouble ? rewindIn<double> : rewindIn<float>)(call, net, step);
}

}  // namespace hipify_dnn::rnn
