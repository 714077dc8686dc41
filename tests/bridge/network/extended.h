// The ported network, and then every other computing call. These have no twin in the hand-written network.
#pragma once

#include "../../../synthetic/attention/attention_layer.h"
#include "../../../synthetic/spatial_transformer/transformer.h"
#include "ported.h"

class Extended : public Ported {
  public:
    // Another handle answers the size queries, so that this one's caches are still empty at the first step.
    Extended(cudnnHandle_t handle, const Model& model)
        : Ported(Handle(), model), attention_(handle, attentionOptions(), random_) {
        transforms();
        fusedBatchNorm();
        normalization();
        divisiveNormalization();
        classicRnn(rnnMemory(Handle()));
        classicRnnEx(rnnMemory(Handle()));
        ctcWithDeviceLabels();
        spatialTransformer();
        attention();
    }

    std::map<std::string, Values> results() const {
        std::map<std::string, Values> all{{"attention's output", attention_.out.read()},
                                          {"attention's data gradient", attention_.dqueries.read()},
                                          {"attention's weight gradient", attention_.dweights.read()}};
        for (const Step& step : *this) all[step.name] = step.result.read();
        return all;
    }

  private:
    void transforms() {
        CHECK(cudnnSetTensorTransformDescriptor(transform_, 4, CUDNN_TENSOR_NCHW, nullptr, nullptr, nullptr,
                                                CUDNN_TRANSFORM_FOLD));
        add("transform with a descriptor", m.x, [this](auto handle, auto& y) {
            return cudnnTransformTensorEx(handle, transform_, &kOne, m.x.desc, m.x.data, &m.beta, y.desc,
                                          y.data);
        });
        add("transform a filter", m.w, [this](auto handle, auto& w) {
            return cudnnTransformFilter(handle, transform_, &kOne, m.filter, m.w.data, &m.beta, m.filter,
                                        w.data);
        });
        const int taps = m.filterDims[2] * m.filterDims[3];
        add("columns", Tensor(m.type, {1, taps, int(m.x.count)}), [this](auto handle, auto& columns) {
            return cudnnIm2Col(handle, m.x.desc, m.x.data, m.filter, m.convolution, columns.data);
        });
    }

    void fusedBatchNorm() {
        constexpr auto kMode = CUDNN_BATCHNORM_SPATIAL_PERSISTENT;
        constexpr auto kOps = CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION;
        const BatchNormMemory own = batchNormMemory();
        const size_t bytes = m.x.count;
        void *reserve = memory(bytes).data, *dz = onesLike(m.x).data;
        add("fused batch norm training", m.x, [=](auto handle, auto& y) {
            return cudnnBatchNormalizationForwardTrainingEx(
                handle, kMode, kOps, &kOne, &m.beta, m.x.desc, m.x.data, m.dy.desc, m.dy.data, y.desc, y.data,
                m.scale.desc, m.scale.data, m.scale.data, kAverageFactor, own.mean, own.variance, kEpsilon,
                own.savedMean, own.savedSpread, m.relu.desc, nullptr, 0, reserve, bytes);
        });
        add("fused batch norm backward", m.x, [=](auto handle, auto& dx) {
            return cudnnBatchNormalizationBackwardEx(
                handle, kMode, kOps, &kOne, &m.beta, &kOne, &m.beta, m.x.desc, m.x.data, nullptr, nullptr,
                m.dy.desc, m.dy.data, m.x.desc, dz, dx.desc, dx.data, m.scale.desc, m.scale.data,
                m.scale.data, own.dScale, own.dBias, kEpsilon, own.savedMean, own.savedSpread, m.relu.desc,
                nullptr, 0, reserve, bytes);
        });
    }

    void normalization() {
        constexpr auto kMode = CUDNN_NORM_PER_CHANNEL;
        constexpr auto kOps = CUDNN_NORM_OPS_NORM;
        constexpr auto kAlgo = CUDNN_NORM_ALGO_STANDARD;
        const BatchNormMemory own = batchNormMemory();
        add("normalization training", m.x, [=](auto handle, auto& y) {
            return cudnnNormalizationForwardTraining(
                handle, kMode, kOps, kAlgo, &kOne, &m.beta, m.x.desc, m.x.data, m.scale.desc, m.scale.data,
                m.scale.data, kAverageFactor, m.scale.desc, own.mean, own.variance, kEpsilon, own.savedMean,
                own.savedSpread, nullptr, nullptr, nullptr, y.desc, y.data, nullptr, 0, nullptr, 0, 1);
        });
        add("normalization inference", m.x, [=](auto handle, auto& y) {
            return cudnnNormalizationForwardInference(handle, kMode, kOps, kAlgo, &kOne, &m.beta, m.x.desc,
                                                      m.x.data, m.scale.desc, m.scale.data, m.scale.data,
                                                      m.scale.desc, own.mean, own.variance, nullptr, nullptr,
                                                      nullptr, y.desc, y.data, kEpsilon, 1);
        });
        add("normalization backward", m.x, [=](auto handle, auto& dx) {
            return cudnnNormalizationBackward(
                handle, kMode, kOps, kAlgo, &kOne, &m.beta, &kOne, &m.beta, m.x.desc, m.x.data, nullptr,
                nullptr, m.dy.desc, m.dy.data, nullptr, nullptr, dx.desc, dx.data, m.scale.desc, m.scale.data,
                m.scale.data, own.dScale, own.dBias, kEpsilon, m.scale.desc, own.savedMean, own.savedSpread,
                nullptr, nullptr, 0, nullptr, 0, 1);
        });
    }

    void divisiveNormalization() {
        constexpr auto kMode = CUDNN_DIVNORM_PRECOMPUTED_MEANS;
        void *means = onesLike(m.x).data, *dMeans = onesLike(m.x).data, *temp = onesLike(m.x).data;
        add("divisive normalization forward", m.x, [=](auto handle, auto& y) {
            return cudnnDivisiveNormalizationForward(handle, m.lrn, kMode, &kOne, m.x.desc, m.x.data, means,
                                                     temp, temp, &m.beta, y.desc, y.data);
        });
        add("divisive normalization backward", m.x, [=](auto handle, auto& dx) {
            return cudnnDivisiveNormalizationBackward(handle, m.lrn, kMode, &kOne, m.x.desc, m.x.data, means,
                                                      m.dy.data, temp, temp, &m.beta, dx.desc, dx.data,
                                                      dMeans);
        });
    }

    void classicRnn(const RnnMemory& own) {
        const int weightDims[] = {kRnnWeights, 1, 1};
        CHECK(cudnnSetFilterNdDescriptor(weights_, m.type, CUDNN_TENSOR_NCHW, 3, weightDims));
        const Tensor step(m.type, {kBatch, kWidth, 1});
        for (cudnnTensorDescriptor_t& desc : stepDescs_) desc = onesLike(step).desc;
        const cudnnTensorDescriptor_t *steps = stepDescs_, stateDesc = m.state.desc;
        void *x = m.words.data, *w = m.rnnWeights.data, *state = m.state.data;
        add("classic RNN inference", m.words, [=](auto handle, auto& y) {
            return cudnnRNNForwardInference(handle, rnnDesc(), kSteps, steps, x, stateDesc, state, stateDesc,
                                            state, weights_, w, steps, y.data, stateDesc, own.lastH,
                                            stateDesc, own.lastC, own.work, own.workBytes);
        });
        const Tensor& y = add("classic RNN training", m.words, [=](auto handle, auto& y) {
            return cudnnRNNForwardTraining(handle, rnnDesc(), kSteps, steps, x, stateDesc, state, stateDesc,
                                           state, weights_, w, steps, y.data, stateDesc, own.lastH, stateDesc,
                                           own.lastC, own.work, own.workBytes, own.reserve, own.reserveBytes);
        });
        add("classic RNN backward data", m.words, [=, &y](auto handle, auto& dx) {
            return cudnnRNNBackwardData(handle, rnnDesc(), kSteps, steps, y.data, steps, x, stateDesc, state,
                                        stateDesc, state, weights_, w, stateDesc, state, stateDesc, state,
                                        steps, dx.data, stateDesc, own.lastH, stateDesc, own.lastC, own.work,
                                        own.workBytes, own.reserve, own.reserveBytes);
        });
        add("classic RNN backward weights", m.rnnWeights, [=, &y](auto handle, auto& dw) {
            return cudnnRNNBackwardWeights(handle, rnnDesc(), kSteps, steps, x, stateDesc, state, steps,
                                           y.data, own.work, own.workBytes, weights_, dw.data, own.reserve,
                                           own.reserveBytes);
        });
    }

    void classicRnnEx(const RnnMemory& own) {
        const cudnnRNNDataDescriptor_t data = m.sequences;
        const cudnnTensorDescriptor_t stateDesc = m.state.desc;
        void *x = m.words.data, *w = m.rnnWeights.data, *state = m.state.data;
        add("Ex RNN inference", m.words, [=](auto handle, auto& y) {
            return cudnnRNNForwardInferenceEx(handle, rnnDesc(), data, x, stateDesc, state, stateDesc, state,
                                              weights_, w, data, y.data, stateDesc, own.lastH, stateDesc,
                                              own.lastC, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr,
                                              nullptr, nullptr, own.work, own.workBytes);
        });
        const Tensor& y = add("Ex RNN training", m.words, [=](auto handle, auto& y) {
            return cudnnRNNForwardTrainingEx(
                handle, rnnDesc(), data, x, stateDesc, state, stateDesc, state, weights_, w, data, y.data,
                stateDesc, own.lastH, stateDesc, own.lastC, nullptr, nullptr, nullptr, nullptr, nullptr,
                nullptr, nullptr, nullptr, own.work, own.workBytes, own.reserve, own.reserveBytes);
        });
        add("Ex RNN backward data", m.words, [=, &y](auto handle, auto& dx) {
            return cudnnRNNBackwardDataEx(handle, rnnDesc(), data, y.data, data, x, nullptr, nullptr,
                                          stateDesc, state, stateDesc, state, weights_, w, stateDesc, state,
                                          stateDesc, state, data, dx.data, stateDesc, own.lastH, stateDesc,
                                          own.lastC, nullptr, nullptr, own.work, own.workBytes, own.reserve,
                                          own.reserveBytes);
        });
        add("Ex RNN backward weights", m.rnnWeights, [=, &y](auto handle, auto& dw) {
            return cudnnRNNBackwardWeightsEx(handle, rnnDesc(), data, x, stateDesc, state, data, y.data,
                                             own.work, own.workBytes, weights_, dw.data, own.reserve,
                                             own.reserveBytes);
        });
    }

    const int* onDevice(const std::vector<int>& values) {
        const Workspace& copy = memory(values.size() * sizeof(int));
        CHECK(cudaMemcpy(copy.data, values.data(), copy.bytes, cudaMemcpyHostToDevice));
        return static_cast<const int*>(copy.data);
    }

    void ctcWithDeviceLabels() {
        const int *labels = onDevice(m.labels), *labelLengths = onDevice(m.labelLengths),
                  *inputLengths = onDevice(m.inputLengths);
        void* costs = memory(kBatch * sizeof(float)).data;
        add("CTC loss with device labels", m.logits, [=](auto handle, auto& gradients) {
            return cudnnCTCLoss_v8(handle, CUDNN_CTC_LOSS_ALGO_DETERMINISTIC, m.ctc, m.logits.desc,
                                   m.logits.data, labels, labelLengths, inputLengths, costs, gradients.desc,
                                   gradients.data, 0, nullptr);
        });
    }

    void spatialTransformer() {
        const Tensor points(m.type, {kBatch, m.imageDims[2], m.imageDims[3], 2});
        const Tensor& generated = add("grid forward", points, [this](auto handle, auto& grid) {
            return cudnnSpatialTfGridGeneratorForward(handle, transformer_, theta_.data, grid.data);
        });
        void *grid = generated.data, *dgrid = onesLike(points).data;
        add("sampler forward", m.x, [=](auto handle, auto& y) {
            return cudnnSpatialTfSamplerForward(handle, transformer_, &kOne, m.x.desc, m.x.data, grid,
                                                &m.beta, y.desc, y.data);
        });
        add("sampler backward", m.x, [=](auto handle, auto& dx) {
            return cudnnSpatialTfSamplerBackward(handle, transformer_, &kOne, m.x.desc, m.x.data, &m.beta,
                                                 dx.desc, dx.data, &kOne, m.dy.desc, m.dy.data, grid, &m.beta,
                                                 dgrid);
        });
        add("grid backward", theta_, [=](auto handle, auto& dtheta) {
            return cudnnSpatialTfGridGeneratorBackward(handle, transformer_, dgrid, dtheta.data);
        });
    }

    AttentionOptions attentionOptions() const {
        AttentionOptions options;
        options.type = m.type;
        options.batch = kBatch;
        return options;
    }

    // The layer holds its own results, so the steps' are not used.
    void attention() {
        const auto mode = m.beta == 0 ? CUDNN_WGRAD_MODE_SET : CUDNN_WGRAD_MODE_ADD;
        add("attention decoding", m.bias, [this](auto, auto&) { return attention_.infer(0); });
        add("attention training", m.bias, [this](auto, auto&) { return attention_.train(); });
        add("attention backward data", m.bias, [this](auto, auto&) { return attention_.backwardData(); });
        add("attention backward weights", m.bias,
            [=](auto, auto&) { return attention_.backwardWeights(mode); });
    }

    Random random_{2};
    AttentionLayer attention_;
    const TransformerDescriptor transformer_{m.type, m.imageDims};
    const Tensor theta_{m.type, {kBatch, 2, 3}, Layout::NCHW, random_};
    Owned<cudnnTensorTransformDescriptor_t, cudnnCreateTensorTransformDescriptor,
          cudnnDestroyTensorTransformDescriptor>
        transform_;
    Owned<cudnnFilterDescriptor_t, cudnnCreateFilterDescriptor, cudnnDestroyFilterDescriptor> weights_;
    cudnnTensorDescriptor_t stepDescs_[kSteps];
};
