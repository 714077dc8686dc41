// Batch-norm inference on MIOpen.
#include "../kernels/planes.h"
#include "batch_norm.h"

namespace hipify_dnn {

const char* whyMiopenCannotInfer(const BatchNormForward& problem) {
    if (!isFloatOrHalf(problem.x.type)) return "MIOpen's batch norm takes only float and half";
    if (!problem.scaling.isPlain()) return "MIOpen's batch norm takes only alpha 1 and beta 0";
    const bool dense = problem.x.isDense() && problem.y.isDense() && problem.scale.isDense();
    return dense ? nullptr : "MIOpen's batch norm takes only dense NCHW tensors";
}

void inferByMiopen(Call& call, const BatchNormForward& problem) {
    // MIOpen declares as writable what it only reads.
    const auto unconst = [](const void* pointer) { return const_cast<void*>(pointer); };
    const miopenTensorDescriptor_t data = describeFolded(call, problem.x);
    check(miopenBatchNormalizationForwardInference(
        call.handle, problem.perActivation ? miopenBNPerActivation : miopenBNSpatial, unconst(&kOne),
        unconst(&kZero), data, problem.x.data, data, problem.y.data, describeFolded(call, problem.scale),
        problem.scale.data, unconst(problem.bias), problem.running.mean, problem.running.spread,
        problem.epsilon));
}

}  // namespace hipify_dnn
