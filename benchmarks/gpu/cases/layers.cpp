// Batch norm, pooling, LRN and the spatial transformer.
#include "common.h"

namespace {

Run batchNorm(Setting setting, Pass pass) {
    UNPACK(setting);
    const auto mode = CUDNN_BATCHNORM_SPATIAL;
    const Tensor x = in(s, v), y = out(s, v), scale = in({1, s.c}, kF32);
    void *bias = input(s.c, kFloat), *mean = input(s.c, kFloat), *spread = input(s.c, kFloat, 1, 2);
    if (pass == kInference)
        return [=] {
            CALL(BatchNormalizationForwardInference, handle, mode, one, beta, x.desc, x.data, y.desc, y.data,
                 scale.desc, scale.data, bias, mean, spread, 1e-5);
        };
    void *first = output(s.c, kFloat, 1, 2), *second = output(s.c, kFloat, 1, 2);
    if (pass == kForward) {
        void *savedMean = output(s.c, kFloat, NAN, NAN), *savedSpread = output(s.c, kFloat, NAN, NAN);
        return [=] {
            CALL(BatchNormalizationForwardTraining, handle, mode, one, beta, x.desc, x.data, y.desc, y.data,
                 scale.desc, scale.data, bias, 0.1, first, second, 1e-5, savedMean, savedSpread);
        };
    }
    const Tensor dy = in(s, v);
    if (preparesInputs())
        CALL(BatchNormalizationForwardTraining, handle, mode, one, zero, x.desc, x.data, y.desc,
             workspace(s.count() * bytesOf(v.type)), scale.desc, scale.data, bias, 0.1, nullptr, nullptr,
             1e-5, mean, spread);
    return [=] {
        CALL(BatchNormalizationBackward, handle, mode, one, beta, one, beta, x.desc, x.data, dy.desc, dy.data,
             y.desc, y.data, scale.desc, scale.data, first, second, 1e-5, mean, spread);
    };
}

Run batchNormEx(Setting setting, Pass pass, cudnnBatchNormOps_t ops) {
    UNPACK(setting);
    const auto mode = CUDNN_BATCHNORM_SPATIAL_PERSISTENT;
    const bool adds = ops == CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION;
    const auto relu = ops == CUDNN_BATCHNORM_OPS_BN ? nullptr : activationOf(CUDNN_ACTIVATION_RELU);
    const Tensor x = in(s, v), y = out(s, v), z = adds ? in(s, v) : Tensor{}, scale = in({1, s.c}, kF32);
    const auto d = x.desc;
    void *bias = input(s.c, kFloat), *perChannel[6];
    for (int i = 0; i < (pass == kForward ? 4 : 6); ++i) perChannel[i] = output(s.c, kFloat, 1, 2);
    size_t forwardBytes, backwardBytes, reserveBytes;
    CALL(GetBatchNormalizationForwardTrainingExWorkspaceSize, handle, mode, ops, d, z.desc, d, scale.desc,
         relu, &forwardBytes);
    CALL(GetBatchNormalizationBackwardExWorkspaceSize, handle, mode, ops, d, d, d, z.desc, d, scale.desc,
         relu, &backwardBytes);
    CALL(GetBatchNormalizationTrainingExReserveSpaceSize, handle, mode, ops, relu, d, &reserveBytes);
    void *space = workspace(std::max(forwardBytes, backwardBytes)), *reserve = workspace(reserveBytes);
    const Run forward = [=] {
        CALL(BatchNormalizationForwardTrainingEx, handle, mode, ops, one, zero, d, x.data, z.desc, z.data, d,
             y.data, scale.desc, scale.data, bias, 0.1, perChannel[0], perChannel[1], 1e-5, perChannel[2],
             perChannel[3], relu, space, forwardBytes, reserve, reserveBytes);
    };
    if (pass == kForward) return forward;
    forward();
    bytesMoved = s.count() * bytesOf(v.type);
    const Tensor dy = in(s, v), dx = out(s, v), dz = adds ? out(s, v) : Tensor{};
    return [=] {
        CALL(BatchNormalizationBackwardEx, handle, mode, ops, one, zero, one, zero, d, x.data, d, y.data, d,
             dy.data, dz.desc, dz.data, d, dx.data, scale.desc, scale.data, bias, perChannel[4],
             perChannel[5], 1e-5, perChannel[2], perChannel[3], relu, space, backwardBytes, reserve,
             reserveBytes);
    };
}

// A window of 0 is the whole image.
Run pooling(Setting setting, Pass pass, cudnnPoolingMode_t mode, int window, int pad, int stride,
            cudnnNanPropagation_t nan) {
    UNPACK(setting);
    if (!window) window = s.h;
    DESCRIPTOR(Pooling, d);
    CALL(SetPooling2dDescriptor, d, mode, nan, window, window, pad, pad, stride, stride);
    const int side = (s.h + 2 * pad - window) / stride + 1;
    const Shape pooled{s.n, s.c, side, side};
    const Tensor x = in(s, v, pass == kForward || mode == CUDNN_POOLING_MAX);
    const Tensor y = pass == kForward ? out(pooled, v) : in(pooled, v, 0);
    if (pass == kForward)
        return [=] { CALL(PoolingForward, handle, d, one, x.desc, x.data, beta, y.desc, y.data); };
    if (preparesInputs()) CALL(PoolingForward, handle, d, one, x.desc, x.data, zero, y.desc, y.data);
    const Tensor dy = in(pooled, v), dx = out(s, v);
    return [=] {
        CALL(PoolingBackward, handle, d, one, y.desc, y.data, dy.desc, dy.data, x.desc, x.data, beta, dx.desc,
             dx.data);
    };
}

Run lrn(Setting setting, Pass pass) {
    UNPACK(setting);
    const auto mode = CUDNN_LRN_CROSS_CHANNEL_DIM1;
    DESCRIPTOR(LRN, d);
    CALL(SetLRNDescriptor, d, 5, 0.1, 0.75, 2);
    const Tensor x = in(s, v), result = out(s, v);
    if (pass == kForward)
        return [=] {
            CALL(LRNCrossChannelForward, handle, d, mode, one, x.desc, x.data, beta, x.desc, result.data);
        };
    const Tensor y = in(s, v, 0), dy = in(s, v);
    if (preparesInputs())
        CALL(LRNCrossChannelForward, handle, d, mode, one, x.desc, x.data, zero, y.desc, y.data);
    return [=] {
        CALL(LRNCrossChannelBackward, handle, d, mode, one, y.desc, y.data, dy.desc, dy.data, x.desc, x.data,
             beta, x.desc, result.data);
    };
}

Run transformer(Setting setting, Pass pass, bool samples) {
    UNPACK(setting);
    DESCRIPTOR(SpatialTransformer, d);
    const int dims[] = {s.n, s.c, s.h, s.w};
    CALL(SetSpatialTransformerNdDescriptor, d, CUDNN_SAMPLER_BILINEAR, typeOf(v), 4, dims);
    const Shape points{s.n, s.h, s.w, 2};
    void* theta = input(s.n * 6, v.type, -0.7f, 0.7f);
    void* grid = (pass == kForward && !samples ? out(points, v) : in(points, v)).data;
    if (!samples && pass == kForward)
        return [=] { CALL(SpatialTfGridGeneratorForward, handle, d, theta, grid); };
    if (!samples)
        return [=, dtheta = out({s.n, 6}, v).data] {
            CALL(SpatialTfGridGeneratorBackward, handle, d, grid, dtheta);
        };
    if (preparesInputs()) CALL(SpatialTfGridGeneratorForward, handle, d, theta, grid);
    const Tensor x = in(s, v), y = out(s, v);
    if (pass == kForward)
        return [=] {
            CALL(SpatialTfSamplerForward, handle, d, one, x.desc, x.data, grid, beta, y.desc, y.data);
        };
    const Tensor dy = in(s, v), dgrid = out(points, v);
    return [=] {
        CALL(SpatialTfSamplerBackward, handle, d, one, x.desc, x.data, beta, y.desc, y.data, one, dy.desc,
             dy.data, grid, beta, dgrid.data);
    };
}

constexpr auto kMax = CUDNN_POOLING_MAX, kAverage = CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING;
constexpr auto kKeepNan = CUDNN_PROPAGATE_NAN, kDropNan = CUDNN_NOT_PROPAGATE_NAN;

void addResNet(Variant v, Pass pass) {
    for (const auto& map : kResNetMaps) {
        useInStep(add(named("batch norm", pass), map.shape, v, batchNorm, pass), v,
                  map.withRelu + map.withSum + map.alone, 0);
        const auto fused = [&](const char* call, cudnnBatchNormOps_t ops, int times) {
            if (times && v.nhwc)
                useInStep(add(named(call, pass), map.shape, v, batchNormEx, pass, ops), v, 0, times);
        };
        fused("batch norm Ex", CUDNN_BATCHNORM_OPS_BN, map.alone);
        fused("batch norm Ex + ReLU", CUDNN_BATCHNORM_OPS_BN_ACTIVATION, map.withRelu);
        fused("batch norm Ex + add + ReLU", CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION, map.withSum);
    }
    useInStep(add(named("max pool 3/2", pass), kStem, v, pooling, pass, kMax, 3, 1, 2, kKeepNan), v, 1, 1);
    useInStep(add(named("global average pool", pass), kLate, v, pooling, pass, kAverage, 0, 0, 1, kKeepNan),
              v, 1, 1);
}

void addLayers(Variant v, Pass pass) {
    for (Shape s : {kEarly, kYolo, {8, 3, 416, 416}}) add(named("batch norm", pass), s, v, batchNorm, pass);
    add(named("max pool 3/2", pass), kStem, v, pooling, pass, kMax, 3, 1, 2, kKeepNan);
    add(named("max pool 2/2, no NaN", pass), kYolo, v, pooling, pass, kMax, 2, 0, 2, kDropNan);
    add(named("max pool 13/1, no NaN", pass), {8, 512, 19, 19}, v, pooling, pass, kMax, 13, 6, 1, kDropNan);
    add(named("average pool 2/2", pass), kEarly, v, pooling, pass, kAverage, 2, 0, 2, kKeepNan);
    for (Shape s : {kLate, kEarly})
        add(named("global average pool", pass), s, v, pooling, pass, kAverage, 0, 0, 1, kKeepNan);
    if (!v.beta) add(named("global max pool", pass), kEarly, v, pooling, pass, kMax, 0, 0, 1, kKeepNan);
    add(named("LRN", pass), {128, 96, 55, 55}, v, lrn, pass);
    add(named("sampler", pass), {64, 3, 224, 224}, v, transformer, pass, true);
    add(named("sampler", pass), {32, 64, 64, 64}, v, transformer, pass, true);
    if (v.beta) return;
    add(named("grid generator", pass), {64, 3, 224, 224}, v, transformer, pass, false);
}

void addCases() {
    for (Pass pass : {kForward, kBackward}) {
        for (Variant v : {kF32, kF16}) addResNet(v, pass);
        for (Variant v : {kF32, kF16, kBeta}) addLayers(v, pass);
        for (Shape s : {kEarly, kLate}) add(named("batch norm", pass), s, kF16Nchw, batchNorm, pass);
        add(named("batch norm Ex + add + ReLU", pass), kEarly, kBf16, batchNormEx, pass,
            CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION);
    }
    for (Variant v : {kF32, kF16, kBeta}) {
        for (Shape s : {kEarly, kLate, kYolo}) add("batch norm inference", s, v, batchNorm, kInference);
    }
}

}  // namespace
