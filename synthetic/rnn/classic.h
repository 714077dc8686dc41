// Runs a Problem through the calls that cuDNN 9 removed. Mirrors network.h.
#pragma once

#include <cudnn.h>

#include "problem.h"

// The descriptors of one tensor per time step.
class Steps {
  public:
    Steps(const Shape& shape, int width) : descs_(shape.steps) {
        for (int step = 0; step < shape.steps; ++step) {
            const auto isRunning = [&](int length) { return length > step; };
            const int dims[] = {int(std::count_if(shape.lengths.begin(), shape.lengths.end(), isRunning)),
                                width, 1};
            const int strides[] = {width, 1, 1};
            CHECK(cudnnCreateTensorDescriptor(&descs_[step]));
            CHECK(cudnnSetTensorNdDescriptor(descs_[step], shape.type, 3, dims, strides));
        }
    }
    Steps(const Steps&) = delete;
    ~Steps() {
        for (cudnnTensorDescriptor_t desc : descs_) CHECK(cudnnDestroyTensorDescriptor(desc));
    }
    operator const cudnnTensorDescriptor_t*() const { return descs_.data(); }

  private:
    std::vector<cudnnTensorDescriptor_t> descs_;
};

class Network {
  public:
    Network(cudnnHandle_t handle, const Shape& shape)
        : handle(handle),
          dropout(handle, shape.dropout),
          xSteps(shape, shape.input),
          ySteps(shape, shape.output()) {
        CHECK(cudnnCreateRNNDescriptor(&desc));
        describe(shape);
        CHECK(cudnnSetRNNBiasMode(desc, shape.bias));
        CHECK(cudnnSetRNNMatrixMathType(desc, CUDNN_DEFAULT_MATH));
        if (shape.padded()) CHECK(cudnnSetRNNPaddingMode(desc, CUDNN_RNN_PADDED_IO_ENABLED));
        if (shape.projection) CHECK(cudnnSetRNNProjectionLayers(handle, desc, shape.projection, 0));
        if (shape.clip) {
            CHECK(cudnnRNNSetClip(handle, desc, CUDNN_RNN_CLIP_MINMAX, CUDNN_PROPAGATE_NAN, -shape.clip,
                                  2 * shape.clip));
        }
        if (shape.algo == CUDNN_RNN_ALGO_PERSIST_DYNAMIC) {
            CHECK(cudnnCreatePersistentRNNPlan(desc, shape.batch(), shape.type, &plan_));
            CHECK(cudnnSetPersistentRNNPlan(desc, plan_));
        }
        CHECK(cudnnGetRNNParamsSize(handle, desc, xSteps[0], &weightBytes, shape.type));
        CHECK(cudnnGetRNNWorkspaceSize(handle, desc, shape.steps, xSteps, &workBytes));
        CHECK(cudnnGetRNNTrainingReserveSize(handle, desc, shape.steps, xSteps, &reserveBytes));
        const int dims[] = {int(weightBytes / Buffer(shape.type, {0}).bytes), 1, 1};
        CHECK(cudnnCreateFilterDescriptor(&wDesc));
        CHECK(cudnnSetFilterNdDescriptor(wDesc, shape.type, CUDNN_TENSOR_NCHW, 3, dims));
    }
    ~Network() {
        if (plan_) CHECK(cudnnDestroyPersistentRNNPlan(plan_));
        CHECK(cudnnDestroyFilterDescriptor(wDesc));
        CHECK(cudnnDestroyRNNDescriptor(desc));
    }

    const cudnnHandle_t handle;
    Dropout dropout;
    Steps xSteps, ySteps;
    cudnnRNNDescriptor_t desc;
    cudnnFilterDescriptor_t wDesc;
    size_t weightBytes = 0, workBytes = 0, reserveBytes = 0;

  private:
    // cuDNN 7 has three setters; each gets some of the cells.
    void describe(const Shape& shape) {
#if CUDNN_MAJOR < 8
        if (shape.cell == CUDNN_RNN_TANH && shape.algo == CUDNN_RNN_ALGO_STANDARD) {
            CHECK(cudnnSetRNNDescriptor_v5(desc, shape.hidden, shape.layers, dropout.desc, shape.inputMode,
                                           shape.direction, shape.cell, shape.precision()));
            return;
        }
        if (shape.cell == CUDNN_LSTM) {
            CHECK(cudnnSetRNNDescriptor(handle, desc, shape.hidden, shape.layers, dropout.desc,
                                        shape.inputMode, shape.direction, shape.cell, shape.algo,
                                        shape.precision()));
            return;
        }
#endif
        CHECK(cudnnSetRNNDescriptor_v6(handle, desc, shape.hidden, shape.layers, dropout.desc,
                                       shape.inputMode, shape.direction, shape.cell, shape.algo,
                                       shape.precision()));
    }

    cudnnPersistentRNNPlan_t plan_ = nullptr;
};

// Padded batches need the Ex calls.
inline void infer(cudnnHandle_t handle, const std::string& label, const Shape& shape) {
    Network net(handle, shape);
    Problem p(shape, net.weightBytes, 1);
    Workspace work(net.workBytes);
    if (shape.padded()) {
        Sequences xDesc(shape, shape.input), yDesc(shape, shape.output());
        CHECK(cudnnRNNForwardInferenceEx(handle, net.desc, xDesc, p.x.data, p.hx.desc, p[HX], p.cx.desc,
                                         p[CX], net.wDesc, p.w.data, yDesc, p.y.data, p.hy.desc, p[HY],
                                         p.cy.desc, p[CY], nullptr, nullptr, nullptr, nullptr, nullptr,
                                         nullptr, nullptr, nullptr, work.data, work.bytes));
    } else {
        CHECK(cudnnRNNForwardInference(handle, net.desc, shape.steps, net.xSteps, p.x.data, p.hx.desc, p[HX],
                                       p.cx.desc, p[CX], net.wDesc, p.w.data, net.ySteps, p.y.data, p.hy.desc,
                                       p[HY], p.cy.desc, p[CY], work.data, work.bytes));
    }
    p.printOutputs(label + " inference");
}

inline void trainPadded(const Network& net, const Problem& p, const Workspace& work,
                        const Workspace& reserve) {
    Sequences xDesc(p.shape, p.shape.input), yDesc(p.shape, p.shape.output());
    CHECK(cudnnRNNForwardTrainingEx(net.handle, net.desc, xDesc, p.x.data, p.hx.desc, p[HX], p.cx.desc, p[CX],
                                    net.wDesc, p.w.data, yDesc, p.y.data, p.hy.desc, p[HY], p.cy.desc, p[CY],
                                    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr,
                                    work.data, work.bytes, reserve.data, reserve.bytes));
    CHECK(cudnnRNNBackwardDataEx(net.handle, net.desc, yDesc, p.y.data, yDesc, p.dy.data, nullptr, nullptr,
                                 p.dhy.desc, p[DHY], p.dcy.desc, p[DCY], net.wDesc, p.w.data, p.hx.desc,
                                 p[HX], p.cx.desc, p[CX], xDesc, p.dx.data, p.dhx.desc, p[DHX], p.dcx.desc,
                                 p[DCX], nullptr, nullptr, work.data, work.bytes, reserve.data,
                                 reserve.bytes));
    CHECK(cudnnRNNBackwardWeightsEx(net.handle, net.desc, xDesc, p.x.data, p.hx.desc, p[HX], yDesc, p.y.data,
                                    work.data, work.bytes, net.wDesc, p.dw.data, reserve.data,
                                    reserve.bytes));
}

inline void trainPacked(const Network& net, const Problem& p, const Workspace& work,
                        const Workspace& reserve) {
    const int steps = p.shape.steps;
    CHECK(cudnnRNNForwardTraining(net.handle, net.desc, steps, net.xSteps, p.x.data, p.hx.desc, p[HX],
                                  p.cx.desc, p[CX], net.wDesc, p.w.data, net.ySteps, p.y.data, p.hy.desc,
                                  p[HY], p.cy.desc, p[CY], work.data, work.bytes, reserve.data,
                                  reserve.bytes));
    CHECK(cudnnRNNBackwardData(net.handle, net.desc, steps, net.ySteps, p.y.data, net.ySteps, p.dy.data,
                               p.dhy.desc, p[DHY], p.dcy.desc, p[DCY], net.wDesc, p.w.data, p.hx.desc, p[HX],
                               p.cx.desc, p[CX], net.xSteps, p.dx.data, p.dhx.desc, p[DHX], p.dcx.desc,
                               p[DCX], work.data, work.bytes, reserve.data, reserve.bytes));
    CHECK(cudnnRNNBackwardWeights(net.handle, net.desc, steps, net.xSteps, p.x.data, p.hx.desc, p[HX],
                                  net.ySteps, p.y.data, work.data, work.bytes, net.wDesc, p.dw.data,
                                  reserve.data, reserve.bytes));
}

inline void train(cudnnHandle_t handle, const std::string& label, const Shape& shape) {
    Network net(handle, shape);
    Problem problem(shape, net.weightBytes, 1);
    Workspace work(net.workBytes), reserve(net.reserveBytes);
    (shape.padded() ? trainPadded : trainPacked)(net, problem, work, reserve);
    problem.printOutputs(label);
    problem.printGradients(label);
}
