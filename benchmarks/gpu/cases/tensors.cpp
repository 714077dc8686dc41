// Activation, softmax, dropout, tensor operations and reductions.
#include "common.h"

namespace {

Run activation(Setting setting, Pass pass, cudnnActivationMode_t mode) {
    UNPACK(setting);
    const auto d = activationOf(mode);
    const Tensor x = in(s, v), result = out(s, v);
    if (pass == kForward)
        return [=] { CALL(ActivationForward, handle, d, one, x.desc, x.data, beta, x.desc, result.data); };
    const Tensor y = in(s, v, 0), dy = in(s, v);
    if (preparesInputs()) CALL(ActivationForward, handle, d, one, x.desc, x.data, zero, y.desc, y.data);
    return [=] {
        CALL(ActivationBackward, handle, d, one, y.desc, y.data, dy.desc, dy.data, x.desc, x.data, beta,
             x.desc, result.data);
    };
}

Run softmax(Setting setting, Pass pass, cudnnSoftmaxAlgorithm_t algo) {
    UNPACK(setting);
    const auto mode = CUDNN_SOFTMAX_MODE_CHANNEL;
    const Tensor x = in(s, v), result = out(s, v);
    if (pass == kForward)
        return
            [=] { CALL(SoftmaxForward, handle, algo, mode, one, x.desc, x.data, beta, x.desc, result.data); };
    const Tensor y = in(s, v);
    if (preparesInputs()) CALL(SoftmaxForward, handle, algo, mode, one, x.desc, x.data, zero, y.desc, y.data);
    return [=] {
        CALL(SoftmaxBackward, handle, algo, mode, one, y.desc, y.data, x.desc, x.data, beta, x.desc,
             result.data);
    };
}

Run addTensor(Setting setting, bool bias) {
    UNPACK(setting);
    const Tensor a = in(bias ? Shape{1, s.c} : s, v), c = inOut(s, v);
    return [=] { CALL(AddTensor, handle, one, a.desc, a.data, one, c.desc, c.data); };
}

Run biasBackward(Setting setting) {
    UNPACK(setting);
    const Tensor dy = in(s, v), db = out({1, s.c}, v);
    return [=] { CALL(ConvolutionBackwardBias, handle, one, dy.desc, dy.data, beta, db.desc, db.data); };
}

Run opTensor(Setting setting, cudnnOpTensorOp_t op, bool perPlane) {
    UNPACK(setting);
    DESCRIPTOR(OpTensor, d);
    CALL(SetOpTensorDescriptor, d, op, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN);
    const Tensor a = in(s, v), b = in(perPlane ? Shape{s.n, s.c} : s, v), c = out(s, v);
    return [=] { CALL(OpTensor, handle, d, one, a.desc, a.data, one, b.desc, b.data, beta, c.desc, c.data); };
}

Run reduce(Setting setting, cudnnReduceTensorOp_t op, std::string axes, bool findsIndices) {
    UNPACK(setting);
    DESCRIPTOR(ReduceTensor, d);
    CALL(SetReduceTensorDescriptor, d, op, v.type == kDouble ? CUDNN_DATA_DOUBLE : CUDNN_DATA_FLOAT,
         CUDNN_PROPAGATE_NAN,
         findsIndices ? CUDNN_REDUCE_TENSOR_FLATTENED_INDICES : CUDNN_REDUCE_TENSOR_NO_INDICES,
         CUDNN_32BIT_INDICES);
    const auto kept = [&](char axis, int length) { return axes.find(axis) == axes.npos ? length : 1; };
    const Tensor a = in(s, v), c = out({kept('N', s.n), kept('C', s.c), kept('H', s.h), kept('W', s.w)}, v);
    size_t bytes, indexBytes;
    CALL(GetReductionWorkspaceSize, handle, d, a.desc, c.desc, &bytes);
    CALL(GetReductionIndicesSize, handle, d, a.desc, c.desc, &indexBytes);
    // Indices are compared as the tiny floats that have their bits.
    void *space = workspace(bytes),
         *indices = findsIndices ? output(indexBytes / 4, kFloat, NAN, NAN) : nullptr;
    return [=] {
        CALL(ReduceTensor, handle, d, indices, indexBytes, space, bytes, one, a.desc, a.data, beta, c.desc,
             c.data);
    };
}

Run transpose(Setting setting) {
    UNPACK(setting);
    const Tensor x = in(s, v), y = out(s, {"", v.type, !v.nhwc, v.beta});
    return [=] { CALL(TransformTensor, handle, one, x.desc, x.data, beta, y.desc, y.data); };
}

Run setOrScale(Setting setting, bool scales) {
    UNPACK(setting);
    const Tensor y = scales ? inOut(s, v) : out(s, v);
    const void* factor = scalar(v, 0.875);
    if (scales) return [=] { CALL(ScaleTensor, handle, y.desc, y.data, factor); };
    return [=] { CALL(SetTensor, handle, y.desc, y.data, factor); };
}

Run dropout(Setting setting, Pass pass) {
    UNPACK(setting);
    DESCRIPTOR(Dropout, d);
    const Tensor x = in(s, v), y = out(s, v);
    size_t stateBytes, bytes;
    CALL(DropoutGetStatesSize, handle, &stateBytes);
    CALL(DropoutGetReserveSpaceSize, x.desc, &bytes);
    CALL(SetDropoutDescriptor, d, handle, 0.1f, workspace(stateBytes), stateBytes, 1);
    void* mask = workspace(bytes);
    if (pass == kForward)
        return [=] { CALL(DropoutForward, handle, d, x.desc, x.data, y.desc, y.data, mask, bytes); };
    CALL(DropoutForward, handle, d, x.desc, x.data, y.desc, workspace(s.count() * bytesOf(v.type)), mask,
         bytes);
    return [=] { CALL(DropoutBackward, handle, d, x.desc, x.data, y.desc, y.data, mask, bytes); };
}

// The backward pass adds two gradients for each residual sum.
void addResNet(Variant v, Pass pass) {
    for (const auto& [s, withRelu, withSum, alone] : kResNetMaps) {
        useInStep(add(named("ReLU", pass), s, v, activation, pass, CUDNN_ACTIVATION_RELU), v,
                  withRelu + withSum, 0);
        if (withSum)
            useInStep(add("AddTensor, residual", s, v, addTensor, false), v, withSum,
                      pass == kBackward ? withSum : 0);
    }
    useInStep(add(named("softmax", pass), kClasses, v, softmax, pass, CUDNN_SOFTMAX_ACCURATE), v, 1, 1);
    useInStep(pass == kForward ? add("AddTensor, bias", kClasses, v, addTensor, true)
                               : add("ConvolutionBackwardBias", kClasses, v, biasBackward),
              v, 1, 1);
}

void addLayers(Variant v, Pass pass) {
    for (Shape s : {kEarly, kYolo}) add(named("ReLU", pass), s, v, activation, pass, CUDNN_ACTIVATION_RELU);
    add(named("sigmoid", pass), kEarly, v, activation, pass, CUDNN_ACTIVATION_SIGMOID);
    add(named("swish", pass), kYolo, v, activation, pass, CUDNN_ACTIVATION_SWISH);
    // A classifier, BERT's and ViT's attention, a vocabulary, and classes for each pixel.
    for (Shape s : {kClasses,
                    {16 * 12 * 512, 512},
                    {64 * 12 * 197, 197},
                    {2048, 32000},
                    {8, 21, 512, 512},
                    {8, 150, 128, 128}})
        add(named("softmax", pass), s, v, softmax, pass, CUDNN_SOFTMAX_ACCURATE);
    add(named("log softmax", pass), {2048, 32000}, v, softmax, pass, CUDNN_SOFTMAX_LOG);
    if (v.beta) return;
    for (Shape s : {Shape{64, 4096}, {32, 768, 512, 1}})
        add(named("dropout", pass), s, v, dropout, pass).isRandom = true;
}

void addTensorCalls(Variant v) {
    for (Shape s : {kEarly, kLate, kYolo}) {
        add("ConvolutionBackwardBias", s, v, biasBackward);
        if (!v.beta) add("AddTensor, bias", s, v, addTensor, true);
    }
    add("OpTensor add", kEarly, v, opTensor, CUDNN_OP_TENSOR_ADD, false);
    add("OpTensor max", kEarly, v, opTensor, CUDNN_OP_TENSOR_MAX, false);
    add("OpTensor mul by N×C×1×1", kEarly, v, opTensor, CUDNN_OP_TENSOR_MUL, true);
    add("ReduceTensor norm2 of all", kEarly, v, reduce, CUDNN_REDUCE_TENSOR_NORM2, "NCHW", false);
    add("ReduceTensor amax of all", kEarly, v, reduce, CUDNN_REDUCE_TENSOR_AMAX, "NCHW", false);
    add("ReduceTensor mean over HW", kEarly, v, reduce, CUDNN_REDUCE_TENSOR_AVG, "HW", false);
    add("ReduceTensor max over C", kEarly, v, reduce, CUDNN_REDUCE_TENSOR_MAX, "C", false);
    add("TransformTensor to the other layout", kEarly, v, transpose);
    if (v.beta) return;
    add("SetTensor", kEarly, v, setOrScale, false);
    add("ScaleTensor", kEarly, v, setOrScale, true);
}

// No tuned kernel takes these.
void addGeneralCases() {
    for (Shape s : {Shape{8, 21, 512, 512}, {8, 150, 128, 128}, {2048, 32000}})
        add("ReduceTensor max over C with indices", s, kF32, reduce, CUDNN_REDUCE_TENSOR_MAX, "C", true);
    for (Pass pass : {kForward, kBackward}) {
        add(named("ReLU", pass), kEarly, kF64, activation, pass, CUDNN_ACTIVATION_RELU);
        for (Shape s : {Shape{16 * 12 * 512, 512}, {8, 150, 128, 128}})
            add(named("softmax", pass), s, kF64, softmax, pass, CUDNN_SOFTMAX_ACCURATE);
    }
    add("AddTensor, bias", kEarly, kF64, addTensor, true);
    add("ConvolutionBackwardBias", kEarly, kF64, biasBackward);
    add("TransformTensor to the other layout", kEarly, kF64, transpose);
}

void addCases() {
    for (Pass pass : {kForward, kBackward}) {
        for (Variant v : {kF32, kF16}) addResNet(v, pass);
        for (Variant v : {kF32, kF16, kBeta}) addLayers(v, pass);
    }
    for (Variant v : {kF32, kF16, kBeta}) addTensorCalls(v);
    add("TransformTensor to the other layout", kEarly, kF16Nchw, transpose);
    addGeneralCases();
    for (Pass pass : {kForward, kBackward}) {
        add(named("ReLU", pass), kEarly, kBf16, activation, pass, CUDNN_ACTIVATION_RELU);
        add(named("softmax", pass), {16 * 12 * 512, 512}, kBf16, softmax, pass, CUDNN_SOFTMAX_ACCURATE);
    }
}

}  // namespace
