// RNNs, attention, the CTC loss, and convolutions in double.
#include <cstdlib>
#include <numeric>

#include "common.h"

namespace {

// The shape is samples, classes, steps and symbols of a label.
Run ctc(Setting setting) {
    UNPACK(setting);
    const int symbols = std::min(s.w, s.h / 3), dims[] = {s.h, s.n, s.c}, strides[] = {s.n * s.c, s.c, 1};
    const Tensor x = in({s.h, s.n, s.c}, v), gradients = out({s.h, s.n, s.c}, v), costs = out({s.n, 1}, v);
    CALL(SetTensorNdDescriptor, x.desc, typeOf(v), 3, dims, strides);
    DESCRIPTOR(CTCLoss, d);
    CALL(SetCTCLossDescriptorEx, d, typeOf(v), CUDNN_LOSS_NORMALIZATION_SOFTMAX, CUDNN_PROPAGATE_NAN);
    std::vector<int> labels(s.n * symbols), labelLengths(s.n, symbols), steps(s.n, s.h);
    for (size_t i = 0; i < labels.size(); ++i) labels[i] = 1 + (i * i / 3 + i) % (s.c - 1);
    const auto algo = CUDNN_CTC_LOSS_ALGO_DETERMINISTIC;
    size_t bytes;
    CALL(GetCTCLossWorkspaceSize, handle, x.desc, x.desc, labels.data(), labelLengths.data(), steps.data(),
         algo, d, &bytes);
    void* space = workspace(bytes);
    return [=] {
        CALL(CTCLoss, handle, x.desc, x.data, labels.data(), labelLengths.data(), steps.data(), costs.data,
             x.desc, gradients.data, algo, d, space, bytes);
    };
}

// The routes that labels of over 511 symbols take, on labels that cuDNN's deterministic algorithm allows.
Run ctcWithoutTunedKernels(Setting setting) {
    return [run = ctc(setting)] {
        setenv("HIPIFY_DNN_TEST_SKIP_ROUTES", "tuned", 1);
        run();
        unsetenv("HIPIFY_DNN_TEST_SKIP_ROUTES");
    };
}

const int* onDevice(const std::vector<int>& values) {
    void* device = workspace(values.size() * sizeof(int));
    succeed(cudaMemcpy(device, values.data(), values.size() * sizeof(int), cudaMemcpyDefault), "cudaMemcpy");
    return static_cast<int*>(device);
}

cudnnMathType_t mathOf(Variant v) { return v.type == kHalf ? CUDNN_TENSOR_OP_MATH : CUDNN_DEFAULT_MATH; }
cudnnDataType_t precisionOf(Variant v) { return v.type == kHalf ? CUDNN_DATA_FLOAT : typeOf(v); }

// Small enough that the activations neither saturate nor grow.
void* weightsOf(size_t bytes, Variant v, int width) {
    const float most = 1 / std::sqrt(float(width));
    return input(bytes / bytesOf(v.type), v.type, -most, most);
}

struct RnnKind {
    cudnnRNNMode_t cell;
    bool projects, padded;
};

// The shape is sequences, units, steps and layers. Training is the forward call and both backward calls.
Run rnn(Setting setting, RnnKind kind, bool training) {
    if (setting.isSmall) setting.s.h = std::min(setting.s.h, 4);
    UNPACK(setting);
    const int outputs = kind.projects ? s.c / 2 : s.c;
    DESCRIPTOR(RNN, d);
    CALL(SetRNNDescriptor_v8, d, CUDNN_RNN_ALGO_STANDARD, kind.cell, CUDNN_RNN_DOUBLE_BIAS,
         CUDNN_UNIDIRECTIONAL, CUDNN_LINEAR_INPUT, typeOf(v), precisionOf(v), mathOf(v), s.c, s.c, outputs,
         s.w, nullptr, kind.padded ? CUDNN_RNN_PADDED_IO_ENABLED : CUDNN_RNN_PADDED_IO_DISABLED);
    std::vector<int> lengths(s.n, s.h);
    for (int i = 0; kind.padded && i < s.n; ++i) lengths[i] -= i * 7 % s.h / 2;
    const auto sequences = [&](int width) {
        double zero = 0;
        DESCRIPTOR(RNNData, data);
        CALL(
            SetRNNDataDescriptor, data, typeOf(v),
            kind.padded ? CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED : CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED,
            s.h, s.n, width, lengths.data(), &zero);
        return data;
    };
    const auto state = [&](int width) {
        const Tensor state = in({s.w, s.n, width}, v);
        const int dims[] = {s.w, s.n, width}, strides[] = {s.n * width, width, 1};
        CALL(SetTensorNdDescriptor, state.desc, typeOf(v), 3, dims, strides);
        return state;
    };
    const cudnnRNNDataDescriptor_t xDesc = sequences(s.c), yDesc = sequences(outputs);
    const cudnnForwardMode_t mode = training ? CUDNN_FWD_MODE_TRAINING : CUDNN_FWD_MODE_INFERENCE;
    size_t weightBytes, workBytes, reserveBytes;
    CALL(GetRNNWeightSpaceSize, handle, d, &weightBytes);
    CALL(GetRNNTempSpaceSizes, handle, d, mode, xDesc, &workBytes, &reserveBytes);
    const Tensor h = state(outputs), c = state(s.c);
    const int* const deviceLengths = onDevice(lengths);
    void *x = in({s.h, s.n, s.c}, v).data, *y = out({s.h, s.n, outputs}, v).data,
         *w = weightsOf(weightBytes, v, s.c);
    void *work = workspace(workBytes), *reserve = workspace(reserveBytes);
    const Run forward = [=] {
        CALL(RNNForward, handle, d, mode, deviceLengths, xDesc, x, yDesc, y, h.desc, h.data, nullptr, c.desc,
             c.data, nullptr, weightBytes, w, workBytes, work, reserveBytes, reserve);
    };
    if (!training) return forward;
    void *dy = in({s.h, s.n, outputs}, v).data, *dx = out({s.h, s.n, s.c}, v).data;
    void* dw = output(weightBytes / bytesOf(v.type), v.type, 0, 0);
    return [=] {
        forward();
        CALL(RNNBackwardData_v8, handle, d, deviceLengths, yDesc, y, dy, xDesc, dx, h.desc, h.data, nullptr,
             nullptr, c.desc, c.data, nullptr, nullptr, weightBytes, w, workBytes, work, reserveBytes,
             reserve);
        CALL(RNNBackwardWeights_v8, handle, d, CUDNN_WGRAD_MODE_ADD, deviceLengths, xDesc, x, h.desc, h.data,
             yDesc, y, weightBytes, dw, workBytes, work, reserveBytes, reserve);
    };
}

enum AttentionUse { kAllSteps, kLastStep, kTraining };

// Causal self-attention. The shape is sequences, width, steps and heads.
Run attention(Setting setting, AttentionUse use) {
    UNPACK(setting);
    const int head = s.c / s.w;
    DESCRIPTOR(Attn, d);
    CALL(SetAttnDescriptor, d, CUDNN_ATTN_ENABLE_PROJ_BIASES, s.w, 1 / std::sqrt(head), typeOf(v),
         precisionOf(v), mathOf(v), nullptr, nullptr, s.c, s.c, s.c, head, head, head, s.c, s.h, s.h, s.n, 1);
    std::vector<int> lengths(s.n, s.h), starts(s.h, 0), ends(s.h);
    std::iota(ends.begin(), ends.end(), 1);
    const int dims[] = {s.h, s.n, 1, s.c};
    const cudnnSeqDataAxis_t axes[] = {CUDNN_SEQDATA_BATCH_DIM, CUDNN_SEQDATA_BEAM_DIM,
                                       CUDNN_SEQDATA_TIME_DIM, CUDNN_SEQDATA_VECT_DIM};
    DESCRIPTOR(SeqData, data);
    CALL(SetSeqDataDescriptor, data, typeOf(v), 4, dims, axes, lengths.size(), lengths.data(), nullptr);
    size_t weightBytes, workBytes, reserveBytes = 0;
    CALL(GetMultiHeadAttnBuffers, handle, d, &weightBytes, &workBytes,
         use == kTraining ? &reserveBytes : nullptr);
    const Shape all{s.n, s.h, s.c};
    const int* const deviceLengths = onDevice(lengths);
    void *x = in(all, v).data, *y = inOut(all, v).data, *w = weightsOf(weightBytes, v, s.c);
    void *work = workspace(workBytes), *reserve = use == kTraining ? workspace(reserveBytes) : nullptr;
    const Run forward = [=] {
        CALL(MultiHeadAttnForward, handle, d, use == kLastStep ? s.h - 1 : -1, starts.data(), ends.data(),
             deviceLengths, deviceLengths, data, x, nullptr, data, x, data, x, data, y, weightBytes, w,
             workBytes, work, reserveBytes, reserve);
    };
    if (use != kTraining) return forward;
    void *dy = in(all, v).data, *dq = out(all, v).data, *dk = out(all, v).data, *dv = out(all, v).data;
    void* dw = output(weightBytes / bytesOf(v.type), v.type, 0, 0);
    return [=] {
        forward();
        CALL(MultiHeadAttnBackwardData, handle, d, starts.data(), ends.data(), deviceLengths, deviceLengths,
             data, dy, data, dq, x, data, dk, x, data, dv, x, weightBytes, w, workBytes, work, reserveBytes,
             reserve);
        CALL(MultiHeadAttnBackwardWeights, handle, d, CUDNN_WGRAD_MODE_SET, data, x, data, x, data, x, data,
             dy, weightBytes, w, dw, workBytes, work, reserveBytes, reserve);
    };
}

// With the algorithm that the library's heuristic puts first.
Run convolution(Setting setting, Pass pass, int filters, int taps, int stride) {
    if (setting.isSmall) setting.s.n = 2, setting.s.h = setting.s.w = setting.s.h / 3;
    UNPACK(setting);
    // Only many filters get the largest tiles.
    if (setting.isSmall && taps > 3) filters = 5;
    DESCRIPTOR(Convolution, d);
    DESCRIPTOR(Filter, f);
    CALL(SetConvolution2dDescriptor, d, taps / 2, taps / 2, stride, stride, 1, 1, CUDNN_CROSS_CORRELATION,
         typeOf(v));
    CALL(SetFilter4dDescriptor, f, typeOf(v), CUDNN_TENSOR_NCHW, filters, s.c, taps, taps);
    const int side = (s.h - 1) / stride + 1;
    const auto operand = [&](Pass writer, Shape shape) {
        return pass == writer ? out(shape, v) : in(shape, v);
    };
    const Tensor x = operand(kBackward, s), w = operand(kFilter, {filters, s.c, taps, taps}),
                 y = operand(kForward, {s.n, filters, side, side});
    int found;
    if (pass == kForward) {
        cudnnConvolutionFwdAlgoPerf_t best;
        CALL(GetConvolutionForwardAlgorithm_v7, handle, x.desc, f, d, y.desc, 1, &found, &best);
        return [=, space = workspace(best.memory)] {
            CALL(ConvolutionForward, handle, one, x.desc, x.data, f, w.data, d, best.algo, space, best.memory,
                 beta, y.desc, y.data);
        };
    }
    if (pass == kBackward) {
        cudnnConvolutionBwdDataAlgoPerf_t best;
        CALL(GetConvolutionBackwardDataAlgorithm_v7, handle, f, y.desc, d, x.desc, 1, &found, &best);
        return [=, space = workspace(best.memory)] {
            CALL(ConvolutionBackwardData, handle, one, f, w.data, y.desc, y.data, d, best.algo, space,
                 best.memory, beta, x.desc, x.data);
        };
    }
    cudnnConvolutionBwdFilterAlgoPerf_t best;
    CALL(GetConvolutionBackwardFilterAlgorithm_v7, handle, x.desc, y.desc, d, f, 1, &found, &best);
    return [=, space = workspace(best.memory)] {
        CALL(ConvolutionBackwardFilter, handle, one, x.desc, x.data, y.desc, y.data, d, best.algo, space,
             best.memory, beta, f, w.data);
    };
}

constexpr Variant kFloats{"float", kFloat}, kHalves{"half", kHalf}, kDoubles{"double", kDouble};

void addRnnCases() {
    constexpr Shape kUsual{64, 512, 100, 2};
    constexpr RnnKind kLstm{CUDNN_LSTM}, kProjected{CUDNN_LSTM, true}, kPadded{CUDNN_LSTM, false, true};
    for (bool training : {false, true}) {
        const std::string use = training ? " training" : " inference";
        for (Variant v : {kFloats, kHalves}) {
            add("LSTM" + use, kUsual, v, rnn, kLstm, training);
            add("padded LSTM" + use, kUsual, v, rnn, kPadded, training);
            add("LSTM with a projection" + use, kUsual, v, rnn, kProjected, training);
            // More rows than a grid is high.
            add("LSTM" + use, {512, 256, 200, 1}, v, rnn, kLstm, training);
        }
        add("GRU" + use, kUsual, kDoubles, rnn, RnnKind{CUDNN_GRU}, training);
    }
    // Rounding decides a ReLU's gradient at 0, so training cannot be compared.
    add("ReLU RNN inference", kUsual, kFloats, rnn, RnnKind{CUDNN_RNN_RELU}, false);
    add("LSTM inference", {1, 512, 1, 2}, kFloats, rnn, kLstm, false);
}

void addCases() {
    addRnnCases();
    for (Variant v : {kFloats, kHalves, kDoubles}) {
        constexpr Shape kShape{32, 512, 256, 8};
        add("attention inference", kShape, v, attention, kAllSteps);
        add("attention decoding", kShape, v, attention, kLastStep);
        add("attention training", kShape, v, attention, kTraining);
    }
    for (Variant v : {kF32, kF64}) {
        for (Shape s : {Shape{64, 29, 400, 100}, {32, 5000, 150, 40}}) {
            add("CTC loss", s, v, ctc);
            add("CTC loss without the tuned kernels", s, v, ctcWithoutTunedKernels);
        }
    }
    for (Pass pass : {kForward, kBackward, kFilter}) {
        const std::string name = pass == kForward    ? " forward"
                                 : pass == kBackward ? " backward data"
                                                     : " backward filter";
        add("convolution 3×3 to 64" + name, {64, 64, 56, 56}, kF64, convolution, pass, 64, 3, 1);
        add("convolution 7×7/2 to 64" + name, {64, 3, 224, 224}, kF64, convolution, pass, 64, 7, 2);
        add("convolution 5×5 to 20" + name, {64, 1, 28, 28}, kF64, convolution, pass, 20, 5, 1);
    }
}

}  // namespace
