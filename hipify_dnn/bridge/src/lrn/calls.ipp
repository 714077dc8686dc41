// The LRN and divisive-normalization calls: each checks its arguments as cuDNN does, and states the problem.
#include <algorithm>

#include "../core/operand_checks.h"
#include "lrn.h"

using namespace hipify_dnn;

namespace {

TensorView checkedLrnInput(miopenTensorDescriptor_t xDesc, const void* x) {
    const TensorView view = viewOf(xDesc, x, "x");
    require(view.rank >= 3, "x has fewer than 3 dimensions");
    requireSupported(isFloating(view.type), "x holds integers");
    return view;
}

LrnWindow checkedWindow(miopenLRNDescriptor_t descriptor, hipifyDnnLRNMode_t mode) {
    requireMember(mode, HIPIFY_DNN_LRN_CROSS_CHANNEL_DIM1, "the mode");
    return windowOf(descriptor);
}

LrnWindow checkedWindow(miopenLRNDescriptor_t descriptor, hipifyDnnDivNormMode_t mode, const TensorView& x,
                        const void* temp, const void* temp2) {
    requireMember(mode, HIPIFY_DNN_DIVNORM_PRECOMPUTED_MEANS, "the mode");
    require(x.rank == 4 || x.rank == 5, "x has neither 4 nor 5 dimensions");
    require(temp && temp2, "a temporary tensor is null");
    return windowOf(descriptor);
}

}  // namespace

miopenStatus_t hipifyDnnLRNCrossChannelForward(miopenHandle_t handle, miopenLRNDescriptor_t normDesc,
                                               hipifyDnnLRNMode_t lrnMode, const void* alpha,
                                               miopenTensorDescriptor_t xDesc, const void* x,
                                               const void* beta, miopenTensorDescriptor_t yDesc, void* y) {
    return guarded(__func__, handle, [&](Call& call) {
        const LrnWindow window = checkedWindow(normDesc, lrnMode);
        const TensorView input = checkedLrnInput(xDesc, x);
        normalize(call,
                  {window, input, viewLike(input, yDesc, y, "y"), readScaling(input.type, alpha, beta)});
    });
}

miopenStatus_t hipifyDnnLRNCrossChannelBackward(miopenHandle_t handle, miopenLRNDescriptor_t normDesc,
                                                hipifyDnnLRNMode_t lrnMode, const void* alpha,
                                                miopenTensorDescriptor_t /*yDesc*/, const void* /*y*/,
                                                miopenTensorDescriptor_t dyDesc, const void* dy,
                                                miopenTensorDescriptor_t xDesc, const void* x,
                                                const void* beta, miopenTensorDescriptor_t dxDesc, void* dx) {
    return guarded(__func__, handle, [&](Call& call) {
        const LrnWindow window = checkedWindow(normDesc, lrnMode);
        const TensorView input = checkedLrnInput(xDesc, x);
        differentiate(
            call, {window, input, viewLike(input, dyDesc, dy, "dy", notSupported),
                   viewLike(input, dxDesc, dx, "dx", notSupported), readScaling(input.type, alpha, beta)});
    });
}

miopenStatus_t hipifyDnnDivisiveNormalizationForward(miopenHandle_t handle, miopenLRNDescriptor_t normDesc,
                                                     hipifyDnnDivNormMode_t mode, const void* alpha,
                                                     miopenTensorDescriptor_t xDesc, const void* x,
                                                     const void* means, void* temp, void* temp2,
                                                     const void* beta, miopenTensorDescriptor_t yDesc,
                                                     void* y) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView input = checkedLrnInput(xDesc, x), output = viewLike(input, yDesc, y, "y");
        const LrnWindow window = checkedWindow(normDesc, mode, input, temp, temp2);
        Scaling scaling = readScaling(input.type, alpha, beta);
        // In this call alone, cuDNN reads a negative beta as 0.
        scaling.beta = std::max(scaling.beta, 0.0);
        divide(call, {{window, input, output, scaling}, means});
    });
}

miopenStatus_t hipifyDnnDivisiveNormalizationBackward(
    miopenHandle_t handle, miopenLRNDescriptor_t normDesc, hipifyDnnDivNormMode_t mode, const void* alpha,
    miopenTensorDescriptor_t xDesc, const void* x, const void* means, const void* dy, void* temp, void* temp2,
    const void* beta, miopenTensorDescriptor_t dXdMeansDesc, void* dx, void* dMeans) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView input = checkedLrnInput(xDesc, x), dInput = viewLike(input, dXdMeansDesc, dx, "dx");
        const LrnWindow window = checkedWindow(normDesc, mode, input, temp, temp2);
        const Scaling scaling = readScaling(input.type, alpha, beta);
        differentiateDivision(
            call, {{window, input, input.withData(notNull(dy, "dy")), dInput, scaling}, means, dMeans});
    });
}
