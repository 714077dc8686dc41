// The CTC loss, and convolutions in double.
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

// With the algorithm that the library's heuristic puts first.
Run convolution(Setting setting, Pass pass, int filters, int taps, int stride) {
    UNPACK(setting);
    if (setting.isSmall) filters = 5;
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

void addCases() {
    for (Variant v : {kF32, kF64})
        for (Shape s : {Shape{64, 29, 400, 100}, {32, 5000, 150, 40}}) add("CTC loss", s, v, ctc);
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
