// The network in cuDNN's calls, one to a step.
#pragma once

#include "../../../synthetic/common/dropout.h"
#include "steps.h"

class Ported : public Steps {
  public:
    Ported(cudnnHandle_t handle, const Model& model) : Steps(model), dropout_(handle, kDropoutRate, 1) {
        convolution();
        tensorOperations();
        activation();
        pooling("max pooling", m.maximum.desc);
        pooling("average pooling", m.average.desc);
        softmax();
        batchNorm();
        lrn();
        dropout();
        rnn(handle);
        ctc();
    }

  protected:
    struct BatchNormMemory {
        void *mean, *variance, *savedMean, *savedSpread, *dScale, *dBias;
    };

    BatchNormMemory batchNormMemory() {
        const auto perChannel = [this] { return onesLike(m.scale).data; };
        return {perChannel(), perChannel(), perChannel(), perChannel(), perChannel(), perChannel()};
    }

    struct RnnMemory {
        size_t weightBytes = 0, workBytes = 0, reserveBytes = 0;
        void *work, *reserve, *lastH, *lastC;
    };

    cudnnRNNDescriptor_t rnnDesc() const { return m.ragged ? droppingRnn_ : m.rnn; }

    RnnMemory rnnMemory(cudnnHandle_t handle) {
        RnnMemory own;
        CHECK(cudnnGetRNNWeightSpaceSize(handle, rnnDesc(), &own.weightBytes));
        CHECK(cudnnGetRNNTempSpaceSizes(handle, rnnDesc(), CUDNN_FWD_MODE_TRAINING, m.sequences,
                                        &own.workBytes, &own.reserveBytes));
        own.work = memory(own.workBytes).data;
        own.reserve = memory(own.reserveBytes).data;
        own.lastH = onesLike(m.state).data;
        own.lastC = onesLike(m.state).data;
        return own;
    }

  private:
    void convolution() {
        add("convolution forward", m.x, [this](auto handle, auto& y) {
            return cudnnConvolutionForward(handle, &kOne, m.x.desc, m.x.data, m.filter, m.w.data,
                                           m.convolution, CUDNN_CONVOLUTION_FWD_ALGO_GEMM, nullptr, 0,
                                           &m.beta, y.desc, y.data);
        });
        add("convolution backward data", m.x, [this](auto handle, auto& dx) {
            return cudnnConvolutionBackwardData(handle, &kOne, m.filter, m.w.data, m.dy.desc, m.dy.data,
                                                m.convolution, CUDNN_CONVOLUTION_BWD_DATA_ALGO_1, nullptr, 0,
                                                &m.beta, dx.desc, dx.data);
        });
        add("convolution backward filter", m.w, [this](auto handle, auto& dw) {
            return cudnnConvolutionBackwardFilter(handle, &kOne, m.x.desc, m.x.data, m.dy.desc, m.dy.data,
                                                  m.convolution, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1, nullptr,
                                                  0, &m.beta, m.filter, dw.data);
        });
        add("convolution, bias and ReLU", m.x, [this](auto handle, auto& y) {
            return cudnnConvolutionBiasActivationForward(
                handle, &kOne, m.x.desc, m.x.data, m.filter, m.w.data, m.convolution,
                CUDNN_CONVOLUTION_FWD_ALGO_GEMM, nullptr, 0, &m.beta, y.desc, y.data, m.bias.desc,
                m.bias.data, m.relu.desc, y.desc, y.data);
        });
        add("bias forward", m.x, [this](auto handle, auto& y) {
            return cudnnAddTensor(handle, &kOne, m.bias.desc, m.bias.data, &kOne, y.desc, y.data);
        });
        add("bias backward", m.bias, [this](auto handle, auto& db) {
            return cudnnConvolutionBackwardBias(handle, &kOne, m.dy.desc, m.dy.data, &m.beta, db.desc,
                                                db.data);
        });
    }

    void tensorOperations() {
        add("set", m.x, [](auto handle, auto& y) { return cudnnSetTensor(handle, y.desc, y.data, &kHalf); });
        add("scale", m.x,
            [](auto handle, auto& y) { return cudnnScaleTensor(handle, y.desc, y.data, &kHalf); });
        add("transform", m.x, [this](auto handle, auto& y) {
            return cudnnTransformTensor(handle, &kOne, m.x.desc, m.x.data, &m.beta, y.desc, y.data);
        });
        add("multiply", m.x, [this](auto handle, auto& y) {
            return cudnnOpTensor(handle, m.product, &kOne, m.x.desc, m.x.data, &kOne, m.dy.desc, m.dy.data,
                                 &m.beta, y.desc, y.data);
        });
        add("reduce", m.bias, [this](auto handle, auto& y) {
            return cudnnReduceTensor(handle, m.sum, nullptr, 0, nullptr, 0, &kOne, m.x.desc, m.x.data,
                                     &m.beta, y.desc, y.data);
        });
    }

    void activation() {
        const Tensor& y = add("activation forward", m.x, [this](auto handle, auto& y) {
            return cudnnActivationForward(handle, m.relu.desc, &kOne, m.x.desc, m.x.data, &m.beta, y.desc,
                                          y.data);
        });
        add("activation backward", m.x, [this, &y](auto handle, auto& dx) {
            return cudnnActivationBackward(handle, m.relu.desc, &kOne, y.desc, y.data, m.dy.desc, m.dy.data,
                                           m.x.desc, m.x.data, &m.beta, dx.desc, dx.data);
        });
    }

    void pooling(const std::string& name, cudnnPoolingDescriptor_t window) {
        const Tensor& y = add(name + " forward", m.dPooled, [this, window](auto handle, auto& y) {
            return cudnnPoolingForward(handle, window, &kOne, m.x.desc, m.x.data, &m.beta, y.desc, y.data);
        });
        add(name + " backward", m.x, [this, window, &y](auto handle, auto& dx) {
            return cudnnPoolingBackward(handle, window, &kOne, y.desc, y.data, m.dPooled.desc, m.dPooled.data,
                                        m.x.desc, m.x.data, &m.beta, dx.desc, dx.data);
        });
    }

    void softmax() {
        const Tensor& y = add("softmax forward", m.x, [this](auto handle, auto& y) {
            return cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, &kOne,
                                       m.x.desc, m.x.data, &m.beta, y.desc, y.data);
        });
        add("softmax backward", m.x, [this, &y](auto handle, auto& dx) {
            return cudnnSoftmaxBackward(handle, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, &kOne,
                                        y.desc, y.data, m.dy.desc, m.dy.data, &m.beta, dx.desc, dx.data);
        });
    }

    void batchNorm() {
        const BatchNormMemory own = batchNormMemory();
        add("batch norm training", m.x, [=](auto handle, auto& y) {
            return cudnnBatchNormalizationForwardTraining(
                handle, CUDNN_BATCHNORM_SPATIAL, &kOne, &m.beta, m.x.desc, m.x.data, y.desc, y.data,
                m.scale.desc, m.scale.data, m.scale.data, kAverageFactor, own.mean, own.variance, kEpsilon,
                own.savedMean, own.savedSpread);
        });
        add("batch norm inference", m.x, [=](auto handle, auto& y) {
            return cudnnBatchNormalizationForwardInference(
                handle, CUDNN_BATCHNORM_SPATIAL, &kOne, &m.beta, m.x.desc, m.x.data, y.desc, y.data,
                m.scale.desc, m.scale.data, m.scale.data, own.mean, own.variance, kEpsilon);
        });
        add("batch norm backward", m.x, [=](auto handle, auto& dx) {
            return cudnnBatchNormalizationBackward(handle, CUDNN_BATCHNORM_SPATIAL, &kOne, &m.beta, &kOne,
                                                   &m.beta, m.x.desc, m.x.data, m.dy.desc, m.dy.data, dx.desc,
                                                   dx.data, m.scale.desc, m.scale.data, own.dScale, own.dBias,
                                                   kEpsilon, own.savedMean, own.savedSpread);
        });
    }

    void lrn() {
        const Tensor& y = add("LRN forward", m.x, [this](auto handle, auto& y) {
            return cudnnLRNCrossChannelForward(handle, m.lrn, CUDNN_LRN_CROSS_CHANNEL_DIM1, &kOne, m.x.desc,
                                               m.x.data, &m.beta, y.desc, y.data);
        });
        add("LRN backward", m.x, [this, &y](auto handle, auto& dx) {
            return cudnnLRNCrossChannelBackward(handle, m.lrn, CUDNN_LRN_CROSS_CHANNEL_DIM1, &kOne, y.desc,
                                                y.data, m.dy.desc, m.dy.data, m.x.desc, m.x.data, &m.beta,
                                                dx.desc, dx.data);
        });
    }

    void dropout() {
        const Workspace& mask = memory(dropoutReserveSize(m.x));
        add("dropout forward", m.x, [this, &mask](auto handle, auto& y) {
            return cudnnDropoutForward(handle, dropout_.desc, m.x.desc, m.x.data, y.desc, y.data, mask.data,
                                       mask.bytes);
        });
        add("dropout backward", m.x, [this, &mask](auto handle, auto& dx) {
            return cudnnDropoutBackward(handle, dropout_.desc, m.dy.desc, m.dy.data, dx.desc, dx.data,
                                        mask.data, mask.bytes);
        });
    }

    void rnn(cudnnHandle_t handle) {
        const cudnnRNNDescriptor_t rnn = rnnDesc();
        const RnnMemory own = rnnMemory(handle);
        void* state = m.state.data;
        const cudnnTensorDescriptor_t stateDesc = m.state.desc;
        const auto forward = [=](cudnnForwardMode_t mode) {
            return [=](auto handle, auto& y) {
                return cudnnRNNForward(handle, rnn, mode, nullptr, m.sequences, m.words.data, m.sequences,
                                       y.data, stateDesc, state, own.lastH, stateDesc, state, own.lastC,
                                       own.weightBytes, m.rnnWeights.data, own.workBytes, own.work,
                                       own.reserveBytes, own.reserve);
            };
        };
        add("RNN inference", m.words, forward(CUDNN_FWD_MODE_INFERENCE));
        void* y = add("RNN training", m.words, forward(CUDNN_FWD_MODE_TRAINING)).data;
        add("RNN backward data", m.words, [=](auto handle, auto& dx) {
            return cudnnRNNBackwardData_v8(handle, rnn, nullptr, m.sequences, y, m.words.data, m.sequences,
                                           dx.data, stateDesc, state, state, own.lastH, stateDesc, state,
                                           state, own.lastC, own.weightBytes, m.rnnWeights.data,
                                           own.workBytes, own.work, own.reserveBytes, own.reserve);
        });
        add("RNN backward weights", m.rnnWeights, [=](auto handle, auto& dw) {
            return cudnnRNNBackwardWeights_v8(handle, rnn, CUDNN_WGRAD_MODE_ADD, nullptr, m.sequences,
                                              m.words.data, stateDesc, state, m.sequences, y, own.weightBytes,
                                              dw.data, own.workBytes, own.work, own.reserveBytes,
                                              own.reserve);
        });
    }

    void ctc() {
        void* costs = memory(kBatch * sizeof(float)).data;
        add("CTC loss", m.logits, [=](auto handle, auto& gradients) {
            return cudnnCTCLoss(handle, m.logits.desc, m.logits.data, m.labels.data(), m.labelLengths.data(),
                                m.inputLengths.data(), costs, gradients.desc, gradients.data,
                                CUDNN_CTC_LOSS_ALGO_DETERMINISTIC, m.ctc, nullptr, 0);
        });
    }

    const Dropout dropout_;
    const Rnn droppingRnn_{m, dropout_.desc};
};
