#include "softmax.h"

#include "../core/operand_checks.h"
#include "operation.h"

namespace hipify_dnn {
namespace {

Softmax checkedSoftmax(hipifyDnnSoftmaxAlgorithm_t algorithm, hipifyDnnSoftmaxMode_t mode, const void* alpha,
                       const void* beta, const TensorView& output, std::initializer_list<TensorView> inputs) {
    requireMember(algorithm, HIPIFY_DNN_SOFTMAX_LOG, "the softmax algorithm");
    requireMember(mode, HIPIFY_DNN_SOFTMAX_MODE_CHANNEL, "the softmax mode");
    for (const TensorView& input : inputs) requireAlike(input, output);
    require(output.rank >= 2, "the tensors have no channel dimension");
    requireSupported(isFloating(output.type) || output.type == miopenInt8,
                     "softmax takes no integers but int8");
    return {algorithm, mode, readScaling(output.type, alpha, beta)};
}

constexpr Softmax kOfRows{HIPIFY_DNN_SOFTMAX_ACCURATE, HIPIFY_DNN_SOFTMAX_MODE_CHANNEL, {}};

TensorView asRows(const TensorView& view) {
    const int64_t length = view.dims[view.rank - 1];
    return view.reshaped({view.count() / length, length});
}

}  // namespace

void softmaxOfRows(Call& call, const TensorView& x, const TensorView& y) {
    runRoute(call, kSoftmaxRoutes<SoftmaxForward>, {kOfRows, asRows(x), asRows(y)});
}

void softmaxOfRowsBackward(Call& call, const TensorView& y, const TensorView& dy, const TensorView& dx) {
    runRoute(call, kSoftmaxRoutes<SoftmaxBackward>, {kOfRows, asRows(y), asRows(dy), asRows(dx)});
}

}  // namespace hipify_dnn

using namespace hipify_dnn;

miopenStatus_t hipifyDnnSoftmaxForward(miopenHandle_t handle, hipifyDnnSoftmaxAlgorithm_t algo,
                                       hipifyDnnSoftmaxMode_t mode, const void* alpha,
                                       miopenTensorDescriptor_t xDesc, const void* x, const void* beta,
                                       miopenTensorDescriptor_t yDesc, void* y) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView yView = viewOf(yDesc, y, "y"), xView = viewOf(xDesc, x, "x");
        const Softmax softmax = checkedSoftmax(algo, mode, alpha, beta, yView, {xView});
        runRoute(call, kSoftmaxRoutes<SoftmaxForward>, {softmax, xView, yView});
    });
}

miopenStatus_t hipifyDnnSoftmaxBackward(miopenHandle_t handle, hipifyDnnSoftmaxAlgorithm_t algo,
                                        hipifyDnnSoftmaxMode_t mode, const void* alpha,
                                        miopenTensorDescriptor_t yDesc, const void* y,
                                        miopenTensorDescriptor_t dyDesc, const void* dy, const void* beta,
                                        miopenTensorDescriptor_t dxDesc, void* dx) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView dxView = viewOf(dxDesc, dx, "dx"), yView = viewOf(yDesc, y, "y"),
                         dyView = viewOf(dyDesc, dy, "dy");
        const Softmax softmax = checkedSoftmax(algo, mode, alpha, beta, dxView, {yView, dyView});
        runRoute(call, kSoftmaxRoutes<SoftmaxBackward>, {softmax, yView, dyView, dxView});
    });
}
