// The descriptors and inputs of a network with a layer of each family. No call changes them, so threads may
// share one model.
#pragma once

#include <map>

#include "../../../synthetic/common/activation.h"
#include "../../../synthetic/common/pooling.h"

struct Variant {
    cudnnDataType_t type;
    Layout layout;
    float beta;
    // Sequences of unequal lengths, with dropout between the RNN's layers.
    bool ragged = false;
    cudnnRNNMode_t cell = CUDNN_LSTM;
};

inline const std::map<std::string, Variant> kVariants{
    {"usual", {CUDNN_DATA_FLOAT, Layout::NCHW, 0}},
    {"accumulating", {CUDNN_DATA_FLOAT, Layout::NCHW, 1}},
    {"nhwc", {CUDNN_DATA_FLOAT, Layout::NHWC, 0}},
    {"half", {CUDNN_DATA_HALF, Layout::NCHW, 0}},
    {"awkward", {CUDNN_DATA_FLOAT, Layout::Strided, 0.5, true}},
    {"gru", {CUDNN_DATA_FLOAT, Layout::NCHW, 0, false, CUDNN_GRU}},
};

constexpr int kBatch = 2, kWidth = 8, kSteps = 4, kLayers = 2, kLrnWindow = 5, kLabelLength = 2;
// Enough for any cell.
constexpr int kRnnWeights = kLayers * 2 * 4 * kWidth * (kWidth + 1);
constexpr float kOne = 1, kZero = 0, kHalf = 0.5, kDropoutRate = 0.25;
constexpr double kEpsilon = 1e-5, kAverageFactor = 0.1, kLrnAlpha = 0.1, kLrnBeta = 0.75, kLrnK = 2;

template <class Descriptor, auto create, auto destroy>
class Owned {
  public:
    Owned() { CHECK(create(&descriptor_)); }
    Owned(const Owned&) = delete;
    ~Owned() { CHECK(destroy(descriptor_)); }
    operator Descriptor() const { return descriptor_; }

  private:
    Descriptor descriptor_;
};

struct Rnn : Owned<cudnnRNNDescriptor_t, cudnnCreateRNNDescriptor, cudnnDestroyRNNDescriptor> {
    Rnn(const Variant& variant, cudnnDropoutDescriptor_t dropout) {
        CHECK(cudnnSetRNNDescriptor_v8(*this, CUDNN_RNN_ALGO_STANDARD, variant.cell, CUDNN_RNN_DOUBLE_BIAS,
                                       CUDNN_UNIDIRECTIONAL, CUDNN_LINEAR_INPUT, variant.type,
                                       CUDNN_DATA_FLOAT, CUDNN_DEFAULT_MATH, kWidth, kWidth, kWidth, kLayers,
                                       dropout, CUDNN_RNN_PADDED_IO_ENABLED));
    }
};

struct Model : Variant {
    explicit Model(const Variant& variant) : Variant(variant) {
        const auto format = layout == Layout::NHWC ? CUDNN_TENSOR_NHWC : CUDNN_TENSOR_NCHW;
        Dims lengths(kBatch, kSteps);
        if (ragged) lengths[0] = kSteps / 2;
        CHECK(cudnnSetFilterNdDescriptor(filter, type, format, int(filterDims.size()), filterDims.data()));
        CHECK(cudnnSetConvolution2dDescriptor(convolution, 1, 1, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION,
                                              CUDNN_DATA_FLOAT));
        CHECK(cudnnSetLRNDescriptor(lrn, kLrnWindow, kLrnAlpha, kLrnBeta, kLrnK));
        CHECK(
            cudnnSetOpTensorDescriptor(product, CUDNN_OP_TENSOR_MUL, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN));
        CHECK(cudnnSetReduceTensorDescriptor(sum, CUDNN_REDUCE_TENSOR_ADD, CUDNN_DATA_FLOAT,
                                             CUDNN_PROPAGATE_NAN, CUDNN_REDUCE_TENSOR_NO_INDICES,
                                             CUDNN_32BIT_INDICES));
        CHECK(cudnnSetRNNDataDescriptor(sequences, type, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED, kSteps,
                                        kBatch, kWidth, lengths.data(), nullptr));
        CHECK(cudnnSetCTCLossDescriptorEx(ctc, CUDNN_DATA_FLOAT, CUDNN_LOSS_NORMALIZATION_SOFTMAX,
                                          CUDNN_NOT_PROPAGATE_NAN));
        for (int i = 0; i < kBatch * kLabelLength; ++i) labels.push_back(1 + i % (kWidth - 1));
        // Equal weights are the same network in cuDNN's order and in MIOpen's.
        rnnWeights.fill(0.125);
    }

    Layout filterLayout() const { return layout == Layout::NHWC ? layout : Layout::NCHW; }

    const Dims imageDims{kBatch, kWidth, 6, 6}, filterDims{kWidth, kWidth, 3, 3},
        channelDims{1, kWidth, 1, 1};
    const Dims sequenceDims{kSteps, kBatch, kWidth};
    const std::vector<int> labelLengths = Dims(kBatch, kLabelLength), inputLengths = Dims(kBatch, kSteps);
    std::vector<int> labels;

    Random random{1};
    const Tensor x{type, imageDims, layout, random}, dy{type, imageDims, layout, random};
    const Tensor dPooled{type, {kBatch, kWidth, 3, 3}, layout, random},
        w{type, filterDims, filterLayout(), random};
    const Tensor bias{type, channelDims, Layout::NCHW, random};
    const Tensor scale{CUDNN_DATA_FLOAT, channelDims, Layout::NCHW, random, 0.5, 1};
    const Tensor words{type, sequenceDims, Layout::NCHW, random},
        state{type, {kLayers, kBatch, kWidth}, Layout::NCHW, random};
    const Tensor logits{CUDNN_DATA_FLOAT, sequenceDims, Layout::NCHW, random};
    Tensor rnnWeights{type, {1, 1, kRnnWeights}};

    Owned<cudnnFilterDescriptor_t, cudnnCreateFilterDescriptor, cudnnDestroyFilterDescriptor> filter;
    Owned<cudnnConvolutionDescriptor_t, cudnnCreateConvolutionDescriptor, cudnnDestroyConvolutionDescriptor>
        convolution;
    Owned<cudnnLRNDescriptor_t, cudnnCreateLRNDescriptor, cudnnDestroyLRNDescriptor> lrn;
    Owned<cudnnOpTensorDescriptor_t, cudnnCreateOpTensorDescriptor, cudnnDestroyOpTensorDescriptor> product;
    Owned<cudnnReduceTensorDescriptor_t, cudnnCreateReduceTensorDescriptor,
          cudnnDestroyReduceTensorDescriptor>
        sum;
    Owned<cudnnRNNDataDescriptor_t, cudnnCreateRNNDataDescriptor, cudnnDestroyRNNDataDescriptor> sequences;
    Owned<cudnnCTCLossDescriptor_t, cudnnCreateCTCLossDescriptor, cudnnDestroyCTCLossDescriptor> ctc;
    const Activation relu{CUDNN_ACTIVATION_RELU, 0};
    const Pooling maximum{CUDNN_POOLING_MAX, {2, 2}, {0, 0}, {2, 2}};
    const Pooling average{CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING, {2, 2}, {0, 0}, {2, 2}};
    const Rnn rnn{*this, nullptr};
};
