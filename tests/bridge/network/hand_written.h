// The same network as a MIOpen programmer would write it, for dense NCHW floats with alpha 1 and beta 0.
// Its forward calls save what their backward calls need, and it owns every workspace.
#pragma once

#include <miopen/miopen.h>

#include "steps.h"

class HandWritten : public Steps {
  public:
    HandWritten(miopenHandle_t handle, const Model& model) : Steps(model) {
        convolution(handle);
        tensorOperations();
        activation();
        pooling("max pooling", maximum_, miopenPoolingMax);
        pooling("average pooling", average_, miopenPoolingAverageInclusive);
        softmax();
        batchNorm();
        lrn();
        dropout(handle);
        rnn(handle);
        ctc();
    }

  private:
    template <class List, class... Operands>
    static uint64_t bestSolver(List list, miopenHandle_t handle, const Operands&... operands) {
        miopenConvSolution_t best{};
        size_t count = 0;
        CHECK(list(handle, operands..., 1, &count, &best));
        return best.solution_id;
    }

    miopenStatus_t addBias(miopenHandle_t handle, const Tensor& y) const {
        return miopenOpTensor(handle, miopenTensorOpAdd, &kOne, y.desc, y.data, &kOne, m.bias.desc,
                              m.bias.data, &kZero, y.desc, y.data);
    }

    void convolution(miopenHandle_t handle) {
        CHECK(miopenInitConvolutionDescriptor(convolution_, miopenConvolution, 1, 1, 1, 1, 1, 1));
        const miopenTensorDescriptor_t image = m.x.desc, filter = m.w.desc;
        const uint64_t forward =
            bestSolver(miopenConvolutionForwardGetSolution, handle, filter, image, convolution_, image);
        const uint64_t data =
            bestSolver(miopenConvolutionBackwardDataGetSolution, handle, image, filter, convolution_, image);
        const uint64_t weights = bestSolver(miopenConvolutionBackwardWeightsGetSolution, handle, image, image,
                                            convolution_, filter);
        add("convolution forward", m.x, [=](auto handle, auto& y) {
            return miopenConvolutionForwardImmediate(handle, filter, m.w.data, image, m.x.data, convolution_,
                                                     image, y.data, work_.data, work_.bytes, forward);
        });
        add("convolution backward data", m.x, [=](auto handle, auto& dx) {
            return miopenConvolutionBackwardDataImmediate(handle, image, m.dy.data, filter, m.w.data,
                                                          convolution_, image, dx.data, work_.data,
                                                          work_.bytes, data);
        });
        add("convolution backward filter", m.w, [=](auto handle, auto& dw) {
            return miopenConvolutionBackwardWeightsImmediate(handle, image, m.dy.data, image, m.x.data,
                                                             convolution_, filter, dw.data, work_.data,
                                                             work_.bytes, weights);
        });
        add("convolution, bias and ReLU", m.x, [=](auto handle, auto& y) {
            CHECK(miopenConvolutionForwardImmediate(handle, filter, m.w.data, image, m.x.data, convolution_,
                                                    image, y.data, work_.data, work_.bytes, forward));
            CHECK(addBias(handle, y));
            return miopenActivationForward(handle, relu_, &kOne, image, y.data, &kZero, image, y.data);
        });
        add("bias forward", m.x, [this](auto handle, auto& y) { return addBias(handle, y); });
        add("bias backward", m.bias, [this](auto handle, auto& db) {
            return miopenConvolutionBackwardBias(handle, &kOne, m.dy.desc, m.dy.data, &kZero, db.desc,
                                                 db.data);
        });
    }

    void tensorOperations() {
        CHECK(miopenSetReduceTensorDescriptor(sum_, MIOPEN_REDUCE_TENSOR_ADD, miopenFloat,
                                              MIOPEN_PROPAGATE_NAN, MIOPEN_REDUCE_TENSOR_NO_INDICES,
                                              MIOPEN_32BIT_INDICES));
        add("set", m.x, [](auto handle, auto& y) { return miopenSetTensor(handle, y.desc, y.data, &kHalf); });
        add("scale", m.x,
            [](auto handle, auto& y) { return miopenScaleTensor(handle, y.desc, y.data, &kHalf); });
        add("transform", m.x, [this](auto handle, auto& y) {
            return miopenTransformTensor(handle, &kOne, m.x.desc, m.x.data, &kZero, y.desc, y.data);
        });
        add("multiply", m.x, [this](auto handle, auto& y) {
            return miopenOpTensor(handle, miopenTensorOpMul, &kOne, m.x.desc, m.x.data, &kOne, m.dy.desc,
                                  m.dy.data, &kZero, y.desc, y.data);
        });
        add("reduce", m.bias, [this](auto handle, auto& y) {
            return miopenReduceTensor(handle, sum_, nullptr, 0, work_.data, work_.bytes, &kOne, m.x.desc,
                                      m.x.data, &kZero, y.desc, y.data);
        });
    }

    void activation() {
        CHECK(miopenSetActivationDescriptor(relu_, miopenActivationRELU, 0, 0, 0));
        const Tensor& y = add("activation forward", m.x, [this](auto handle, auto& y) {
            return miopenActivationForward(handle, relu_, &kOne, m.x.desc, m.x.data, &kZero, y.desc, y.data);
        });
        add("activation backward", m.x, [this, &y](auto handle, auto& dx) {
            return miopenActivationBackward(handle, relu_, &kOne, y.desc, y.data, m.dy.desc, m.dy.data,
                                            m.x.desc, m.x.data, &kZero, dx.desc, dx.data);
        });
    }

    void pooling(const std::string& name, miopenPoolingDescriptor_t window, miopenPoolingMode_t mode) {
        CHECK(miopenSet2dPoolingDescriptor(window, mode, 2, 2, 0, 0, 2, 2));
        size_t bytes = 0;
        CHECK(miopenPoolingGetWorkSpaceSizeV2(window, m.dPooled.desc, &bytes));
        void* maxima = memory(bytes).data;
        const Tensor& y = add(name + " forward", m.dPooled, [=](auto handle, auto& y) {
            return miopenPoolingForward(handle, window, &kOne, m.x.desc, m.x.data, &kZero, y.desc, y.data,
                                        mode == miopenPoolingMax, maxima, bytes);
        });
        add(name + " backward", m.x, [=, &y](auto handle, auto& dx) {
            return miopenPoolingBackward(handle, window, &kOne, y.desc, y.data, m.dPooled.desc,
                                         m.dPooled.data, m.x.desc, m.x.data, &kZero, dx.desc, dx.data,
                                         maxima);
        });
    }

    void softmax() {
        const Tensor& y = add("softmax forward", m.x, [this](auto handle, auto& y) {
            return miopenSoftmaxForward(handle, &kOne, m.x.desc, m.x.data, &kZero, y.desc, y.data);
        });
        add("softmax backward", m.x, [this, &y](auto handle, auto& dx) {
            return miopenSoftmaxBackward(handle, &kOne, y.desc, y.data, m.dy.desc, m.dy.data, &kZero, dx.desc,
                                         dx.data);
        });
    }

    void batchNorm() {
        const auto perChannel = [this] { return onesLike(m.scale).data; };
        void *mean = perChannel(), *variance = perChannel(), *savedMean = perChannel(),
             *savedSpread = perChannel(), *dScale = perChannel(), *dBias = perChannel();
        void *one = const_cast<float*>(&kOne), *zero = const_cast<float*>(&kZero);
        add("batch norm training", m.x, [=](auto handle, auto& y) {
            return miopenBatchNormalizationForwardTraining(
                handle, miopenBNSpatial, one, zero, m.x.desc, m.x.data, y.desc, y.data, m.scale.desc,
                m.scale.data, m.scale.data, kAverageFactor, mean, variance, kEpsilon, savedMean, savedSpread);
        });
        add("batch norm inference", m.x, [=](auto handle, auto& y) {
            return miopenBatchNormalizationForwardInference(
                handle, miopenBNSpatial, one, zero, m.x.desc, m.x.data, y.desc, y.data, m.scale.desc,
                m.scale.data, m.scale.data, mean, variance, kEpsilon);
        });
        add("batch norm backward", m.x, [=](auto handle, auto& dx) {
            return miopenBatchNormalizationBackward(handle, miopenBNSpatial, one, zero, one, zero, m.x.desc,
                                                    m.x.data, m.dy.desc, m.dy.data, dx.desc, dx.data,
                                                    m.scale.desc, m.scale.data, dScale, dBias, kEpsilon,
                                                    savedMean, savedSpread);
        });
    }

    void lrn() {
        CHECK(miopenSetLRNDescriptor(lrn_, miopenLRNCrossChannel, kLrnWindow, kLrnAlpha, kLrnBeta, kLrnK));
        void* divisors = onesLike(m.x).data;
        const Tensor& y = add("LRN forward", m.x, [=](auto handle, auto& y) {
            return miopenLRNForward(handle, lrn_, &kOne, m.x.desc, m.x.data, &kZero, y.desc, y.data, true,
                                    divisors);
        });
        add("LRN backward", m.x, [=, &y](auto handle, auto& dx) {
            return miopenLRNBackward(handle, lrn_, &kOne, y.desc, y.data, m.dy.desc, m.dy.data, m.x.desc,
                                     m.x.data, &kZero, dx.desc, dx.data, divisors);
        });
    }

    // MIOpen's generator never advances, so a careful port would also seed it again for each mask.
    void dropout(miopenHandle_t handle) {
        size_t bytes = 0;
        CHECK(miopenDropoutGetStatesSize(handle, &bytes));
        CHECK(miopenSetDropoutDescriptor(dropout_, handle, kDropoutRate, memory(bytes).data, bytes, 1, false,
                                         false, MIOPEN_RNG_PSEUDO_XORWOW));
        const Workspace& mask = memory(m.x.count);
        add("dropout forward", m.x, [this, &mask](auto handle, auto& y) {
            return miopenDropoutForward(handle, dropout_, m.x.desc, m.x.desc, m.x.data, y.desc, y.data,
                                        mask.data, mask.bytes);
        });
        add("dropout backward", m.x, [this, &mask](auto handle, auto& dx) {
            return miopenDropoutBackward(handle, dropout_, m.dy.desc, m.dy.desc, m.dy.data, dx.desc, dx.data,
                                         mask.data, mask.bytes);
        });
    }

    void rnn(miopenHandle_t handle) {
        CHECK(miopenSetRNNDescriptor(rnn_, kWidth, kLayers, miopenRNNlinear, miopenRNNunidirection,
                                     m.cell == CUDNN_GRU ? miopenGRU : miopenLSTM, miopenRNNwithBias,
                                     miopenRNNdefault, miopenFloat));
        const miopenTensorDescriptor_t *steps = stepDescs_.data(), stateDesc = m.state.desc,
                                       wDesc = weightsDesc_;
        size_t bytes = 0;
        CHECK(miopenGetRNNParamsDescriptor(handle, rnn_, steps[0], wDesc, miopenFloat));
        CHECK(miopenGetRNNTrainingReserveSize(handle, rnn_, kSteps, steps, &bytes));
        void *reserve = memory(bytes).data, *w = m.rnnWeights.data, *x = m.words.data, *state = m.state.data;
        void *lastH = onesLike(m.state).data, *lastC = onesLike(m.state).data;
        size_t workBytes = 0;
        CHECK(miopenGetRNNWorkspaceSize(handle, rnn_, kSteps, steps, &workBytes));
        void* work = memory(workBytes).data;
        add("RNN inference", m.words, [=](auto handle, auto& y) {
            return miopenRNNForwardInference(handle, rnn_, kSteps, steps, x, stateDesc, state, stateDesc,
                                             state, wDesc, w, steps, y.data, stateDesc, lastH, stateDesc,
                                             lastC, work, workBytes);
        });
        const Tensor& y = add("RNN training", m.words, [=](auto handle, auto& y) {
            return miopenRNNForwardTraining(handle, rnn_, kSteps, steps, x, stateDesc, state, stateDesc,
                                            state, wDesc, w, steps, y.data, stateDesc, lastH, stateDesc,
                                            lastC, work, workBytes, reserve, bytes);
        });
        add("RNN backward data", m.words, [=, &y](auto handle, auto& dx) {
            return miopenRNNBackwardData(handle, rnn_, kSteps, steps, y.data, steps, x, stateDesc, state,
                                         stateDesc, state, wDesc, w, stateDesc, state, stateDesc, state,
                                         steps, dx.data, stateDesc, lastH, stateDesc, lastC, work, workBytes,
                                         reserve, bytes);
        });
        add("RNN backward weights", m.rnnWeights, [=, &y](auto handle, auto& dw) {
            return miopenRNNBackwardWeights(handle, rnn_, kSteps, steps, x, stateDesc, state, steps, y.data,
                                            wDesc, dw.data, work, workBytes, reserve, bytes);
        });
    }

    void ctc() {
        CHECK(miopenSetCTCLossDescriptor(ctc_, miopenFloat, 0, true));
        void* costs = memory(kBatch * sizeof(float)).data;
        add("CTC loss", m.logits, [=](auto handle, auto& gradients) {
            return miopenCTCLoss(handle, m.logits.desc, m.logits.data, m.labels.data(), m.labelLengths.data(),
                                 m.inputLengths.data(), costs, gradients.desc, gradients.data,
                                 MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC, ctc_, work_.data, work_.bytes);
        });
    }

    using OwnedPooling =
        Owned<miopenPoolingDescriptor_t, miopenCreatePoolingDescriptor, miopenDestroyPoolingDescriptor>;

    const Workspace work_{1 << 20};
    const Tensor step_{CUDNN_DATA_FLOAT, {kBatch, kWidth}};
    const std::vector<miopenTensorDescriptor_t> stepDescs_{kSteps, step_.desc};
    OwnedPooling maximum_, average_;
    Owned<miopenTensorDescriptor_t, miopenCreateTensorDescriptor, miopenDestroyTensorDescriptor> weightsDesc_;
    Owned<miopenConvolutionDescriptor_t, miopenCreateConvolutionDescriptor,
          miopenDestroyConvolutionDescriptor>
        convolution_;
    Owned<miopenReduceTensorDescriptor_t, miopenCreateReduceTensorDescriptor,
          miopenDestroyReduceTensorDescriptor>
        sum_;
    Owned<miopenActivationDescriptor_t, miopenCreateActivationDescriptor, miopenDestroyActivationDescriptor>
        relu_;
    Owned<miopenLRNDescriptor_t, miopenCreateLRNDescriptor, miopenDestroyLRNDescriptor> lrn_;
    Owned<miopenDropoutDescriptor_t, miopenCreateDropoutDescriptor, miopenDestroyDropoutDescriptor> dropout_;
    Owned<miopenRNNDescriptor_t, miopenCreateRNNDescriptor, miopenDestroyRNNDescriptor> rnn_;
    Owned<miopenCTCLossDescriptor_t, miopenCreateCTCLossDescriptor, miopenDestroyCTCLossDescriptor> ctc_;
};
