// The reductions that MIOpen computes as cuDNN does.
#include "operation.h"

namespace hipify_dnn {

const char* whyNotMiopen(const Reduction& reduction) {
    const TensorView &from = reduction.from, &to = reduction.to;
    if (selectsOne(reduction.op)) return "MIOpen's minima and maxima break ties in their own way";
    if (reduction.op == HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS) return "MIOpen has no product without zeros";
    if (from.type != miopenFloat || to.type != miopenFloat)
        return "MIOpen's reductions are right only for float";
    if (from.isDense() && to.isDense() && from.rank <= 6 && from.bytes() <= INT32_MAX) return nullptr;
    return "MIOpen reduces only dense NCHW, up to 6 dimensions and 2 GB";
}

void byMiopen(Call& call, const Reduction& reduction) {
    const miopenReduceTensorDescriptor_t descriptor =
        call.slot<Owned<miopenReduceTensorDescriptor_t, miopenCreateReduceTensorDescriptor,
                        miopenDestroyReduceTensorDescriptor>>();
    // The two libraries number the operations alike.
    check(miopenSetReduceTensorDescriptor(descriptor, miopenReduceTensorOp_t(reduction.op), miopenFloat,
                                          MIOPEN_PROPAGATE_NAN, MIOPEN_REDUCE_TENSOR_NO_INDICES,
                                          MIOPEN_32BIT_INDICES));
    const miopenTensorDescriptor_t from = call.describe(reduction.from), to = call.describe(reduction.to);
    size_t bytes = 0;
    check(miopenGetReductionWorkspaceSize(call.handle, descriptor, from, to, &bytes));
    const float alpha = float(reduction.scaling.alpha), beta = float(reduction.scaling.beta);
    check(miopenReduceTensor(call.handle, descriptor, nullptr, 0, call.scratch(bytes), bytes, &alpha, from,
                             reduction.from.data, &beta, to, reduction.to.data));
}

}  // namespace hipify_dnn
