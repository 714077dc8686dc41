// Chooses between MIOpen and the bridge's kernel. The limits come from MIOpen's solvers and their kernels.
#include "../kernels/planes.h"
#include "batch_norm.h"

namespace hipify_dnn {
namespace {

// Why MIOpen cannot take these tensors as they are, or null.
const char* reasonForOwnKernel(const BatchNorm& problem, std::initializer_list<const TensorView*> others,
                               Scaling scaling) {
    if (!isFloatOrHalf(problem.x.type)) return "batch norm of double or bfloat16 runs on the bridge's kernel";
    if (problem.activation.kind != FusedActivation::None)
        return "batch norm with an activation runs on the bridge's kernel";
    if (!scaling.isPlain()) return "batch norm with alpha not 1 or beta not 0 runs on the bridge's kernel";
    bool dense = problem.x.isDense() && problem.scale.isDense();
    for (const TensorView* tensor : others) dense = dense && tensor->isDense();
    return dense ? nullptr : "batch norm of other than dense NCHW runs on the bridge's kernel";
}

// Spatial backward has four kernels, chosen by shape.
const char* reasonForOwnSpatialBackward(const BatchNormBackward& problem) {
    if (!problem.saved.mean) return "MIOpen's batch norm backward is inexact without saved statistics";
    const int64_t images = problem.x.dims[0], pixels = problem.x.count(2);
    const bool half = problem.x.type == miopenHalf;
    const bool readsFourAtOnce =
        pixels > 1024 || (pixels > 512 && images >= 32) || (half && pixels > 60 && pixels < 200);
    const bool aligned =
        (uintptr_t(problem.x.data) | uintptr_t(problem.dy.data)) % (4 * sizeOf(problem.x.type)) == 0;
    if (readsFourAtOnce && (pixels % 4 != 0 || !aligned))
        return "MIOpen's batch norm backward is wrong for this shape";
    const bool keepsSumsInDx = pixels > 512 && images * pixels >= 1 << 25;
    const bool mayBeAssembly = half && !readsFourAtOnce && pixels > 160 && images > 64;
    return keepsSumsInDx || mayBeAssembly ? "MIOpen's batch norm backward is unproven for this shape"
                                          : nullptr;
}

miopenBatchNormMode_t miopenMode(const BatchNorm& problem) {
    return problem.perActivation ? miopenBNPerActivation : miopenBNSpatial;
}

// MIOpen declares as writable what it only reads.
void* unconst(const void* pointer) { return const_cast<void*>(pointer); }

}  // namespace

void infer(Call& call, const BatchNormForward& problem) {
    if (const char* reason = reasonForOwnKernel(problem, {&problem.y}, problem.scaling)) {
        slowPath(reason);
        return inferByKernel(call, problem);
    }
    const miopenTensorDescriptor_t data = describeFolded(call, problem.x);
    check(miopenBatchNormalizationForwardInference(
        call.handle, miopenMode(problem), unconst(&kOne), unconst(&kZero), data, problem.x.data, data,
        problem.y.data, describeFolded(call, problem.scale), problem.scale.data, unconst(problem.bias),
        problem.running.mean, problem.running.spread, problem.epsilon));
}

void train(Call& call, const BatchNormTraining& problem) {
    const char* reason = reasonForOwnKernel(problem, {&problem.y}, problem.scaling);
    if (!problem.running.mean != !problem.running.spread)
        reason = "MIOpen's batch norm updates both running statistics or neither";
    if (problem.x.count() == problem.scale.count())
        reason = "MIOpen's batch norm gives a single value another variance than cuDNN's";
    if (reason) slowPath(reason);
    // MIOpen's spatial variance is E[x^2] - E[x]^2 in float, which is 0.1% off once the mean is 100
    // deviations. The host cannot know the mean, so the bridge's kernel is the usual path, and no slow one.
    if (reason || !problem.perActivation) return trainByKernel(call, problem);
    const miopenTensorDescriptor_t data = describeFolded(call, problem.x);
    check(miopenBatchNormalizationForwardTraining(
        call.handle, miopenBNPerActivation, unconst(&kOne), unconst(&kZero), data, problem.x.data, data,
        problem.y.data, describeFolded(call, problem.scale), problem.scale.data, unconst(problem.bias),
        problem.averageFactor, problem.running.mean, problem.running.spread, problem.epsilon,
        problem.saved.mean, problem.saved.spread));
}

void differentiate(Call& call, const BatchNormBackward& problem) {
    const Scaling scaling = problem.dataScaling.isPlain() ? problem.parameterScaling : problem.dataScaling;
    const char* reason = reasonForOwnKernel(problem, {&problem.dy, &problem.dx}, scaling);
    if (!reason && !problem.perActivation) reason = reasonForOwnSpatialBackward(problem);
    if (reason) {
        slowPath(reason);
        return differentiateByKernel(call, problem);
    }
    const miopenTensorDescriptor_t data = describeFolded(call, problem.x);
    check(miopenBatchNormalizationBackward(
        call.handle, miopenMode(problem), &kOne, &kZero, &kOne, &kZero, data, problem.x.data, data,
        problem.dy.data, data, problem.dx.data, describeFolded(call, problem.scale), problem.scale.data,
        problem.dScale, problem.dBias, problem.epsilon, problem.saved.mean, problem.saved.spread));
}

}  // namespace hipify_dnn
