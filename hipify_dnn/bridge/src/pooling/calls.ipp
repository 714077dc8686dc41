// The pooling calls: each checks its arguments as cuDNN does, and states the problem.
#include "../core/operand_checks.h"
#include "pooling.h"

namespace hipify_dnn {
namespace {

// The spatial lengths of y are the caller's choice, as in cuDNN.
const Pooling& poolingBetween(hipifyDnnPoolingDescriptor_t descriptor, const TensorView& x,
                              const TensorView& y) {
    const Pooling& pooling = poolingOver(descriptor, x);
    requireSameType(x, y);
    require(x.rank == y.rank && x.dims[0] == y.dims[0] && x.dims[1] == y.dims[1],
            "x and y differ in rank, batch size or channels");
    requireSupported(pooling.rank <= 3, "pooling has at most three spatial dimensions");
    return pooling;
}

}  // namespace
}  // namespace hipify_dnn

using namespace hipify_dnn;

miopenStatus_t hipifyDnnPoolingForward(miopenHandle_t handle, hipifyDnnPoolingDescriptor_t poolingDesc,
                                       const void* alpha, miopenTensorDescriptor_t xDesc, const void* x,
                                       const void* beta, miopenTensorDescriptor_t yDesc, void* y) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView xView = viewOf(xDesc, x, "x"), yView = viewOf(yDesc, y, "y");
        pool(call,
             {poolingBetween(poolingDesc, xView, yView), xView, yView, readScaling(yView.type, alpha, beta)});
    });
}

miopenStatus_t hipifyDnnPoolingBackward(miopenHandle_t handle, hipifyDnnPoolingDescriptor_t poolingDesc,
                                        const void* alpha, miopenTensorDescriptor_t yDesc, const void* y,
                                        miopenTensorDescriptor_t dyDesc, const void* dy,
                                        miopenTensorDescriptor_t xDesc, const void* x, const void* beta,
                                        miopenTensorDescriptor_t dxDesc, void* dx) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView dyView = viewOf(dyDesc, dy, "dy"), dxView = viewOf(dxDesc, dx, "dx");
        const Pooling& pooling = poolingBetween(poolingDesc, dxView, dyView);
        // An average needs neither x nor y, and cuDNN lets the caller leave them out.
        const TensorView yView = pooling.isMax() ? viewOf(yDesc, y, "y") : dyView;
        const TensorView xView = pooling.isMax() ? viewOf(xDesc, x, "x") : dxView;
        requireAlike(yView, dyView);
        requireAlike(xView, dxView);
        const Scaling scaling = readScaling(dxView.type, alpha, beta);
        requireSupported(!pooling.crops(), "a padding is negative, for which cuDNN's gradient is undefined");
        unpool(call, {pooling, xView, dyView, dxView, scaling});
    });
}
