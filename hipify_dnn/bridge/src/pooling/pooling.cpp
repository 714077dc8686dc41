// The pooling calls, which choose between MIOpen and the bridge's kernels.
#include "pooling.h"

#include <algorithm>

#include "../core/operand_checks.h"

namespace hipify_dnn {
namespace {

// MIOpen unrolls each window into a thread's private memory, which large ones overflow.
constexpr int64_t kMostWindowCells = 256;

// Whether every window lies within the padded input and covers an element of the input itself.
bool windowsFit(const Pooling& pooling, const TensorView& input, const TensorView& output) {
    for (int axis = 0; axis < pooling.rank; ++axis) {
        const int64_t lastEnd = (output.dims[2 + axis] - 1) * pooling.stride[axis] + pooling.window[axis];
        if (lastEnd > pooling.paddedLength(input, axis) || pooling.padding[axis] >= pooling.window[axis])
            return false;
    }
    return true;
}

// Why MIOpen cannot compute it, or null.
const char* reasonForOwnKernel(const Pooling& pooling, const TensorView& input, const TensorView& output,
                               Scaling scaling) {
    if (!isFloatOrHalf(input.type)) return "MIOpen pools only float and half";
    if (!scaling.isPlain()) return "MIOpen's pooling takes only alpha 1 and beta 0";
    if (pooling.rank < 2) return "MIOpen pools only in 2-D and 3-D";
    if (!input.isDense() || !output.isDense()) return "MIOpen pools only dense NCHW tensors";
    if (std::max(input.count(), output.count()) > INT_MAX) return "MIOpen pools fewer than 2^31 elements";
    if (pooling.crops()) return "MIOpen's pooling takes no negative padding";
    if (!pooling.isMax() && !windowsFit(pooling, input, output))
        return "MIOpen averages differently over a window that is empty or passes the padding";
    int64_t cells = 1;
    for (int axis = 0; axis < pooling.rank && cells <= kMostWindowCells; ++axis)
        cells *= pooling.window[axis];
    return cells > kMostWindowCells ? "MIOpen's pooling kernels are made for small windows" : nullptr;
}

miopenPoolingMode_t twinOf(hipifyDnnPoolingMode_t mode) {
    switch (mode) {
        case HIPIFY_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING:
            return miopenPoolingAverageInclusive;
        case HIPIFY_DNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING:
            return miopenPoolingAverage;
        default:
            return miopenPoolingMax;
    }
}

miopenPoolingDescriptor_t describe(Call& call, const Pooling& pooling) {
    const miopenPoolingDescriptor_t descriptor = call.slot<
        Owned<miopenPoolingDescriptor_t, miopenCreatePoolingDescriptor, miopenDestroyPoolingDescriptor>>();
    check(miopenSetNdPoolingDescriptor(descriptor, twinOf(pooling.mode), pooling.rank, pooling.window,
                                       pooling.padding, pooling.stride));
    check(miopenSetPoolingIndexType(descriptor, miopenIndexUint32));
    check(miopenSetPoolingWorkSpaceIndexMode(descriptor, miopenPoolingWorkspaceIndexImage));
    return descriptor;
}

void forward(Call& call, const Pooling& pooling, const TensorView& x, const TensorView& y, Scaling scaling) {
    const char* reason = reasonForOwnKernel(pooling, x, y, scaling);
    if (reason) slowPath(reason);
    // MIOpen's maximum drops NaN, and putting it back would read x a second time.
    if (reason || (pooling.isMax() && pooling.nanOption == HIPIFY_DNN_PROPAGATE_NAN))
        return poolForward(call, pooling, x, y, scaling);
    check(miopenPoolingForward(call.handle, describe(call, pooling), &kOne, call.describe(x), x.data, &kZero,
                               call.describe(y), y.data, false, nullptr, 0));
}

void backward(Call& call, const Pooling& pooling, const TensorView& y, const TensorView& dy,
              const TensorView& x, const TensorView& dx, Scaling scaling) {
    requireSupported(!pooling.crops(), "a padding is negative, for which cuDNN's gradient is undefined");
    // Layers share descriptors, so nothing may be kept from the forward call. Nor can MIOpen's forward find
    // the maxima again: it gives the gradient of a window with none to the first element.
    uint32_t* maxima = pooling.isMax() ? findMaxima(call, pooling, x, y) : nullptr;
    if (const char* reason = reasonForOwnKernel(pooling, dx, dy, scaling)) {
        slowPath(reason);
        return poolBackward(call, pooling, dy, maxima, dx, scaling);
    }
    if (maxima) slowPath("max pooling finds the maxima again for the gradient");
    const miopenTensorDescriptor_t input = call.describe(dx), output = call.describe(dy);
    check(miopenPoolingBackward(call.handle, describe(call, pooling), &kOne, output, y.data, output, dy.data,
                                input, x.data, &kZero, input, dx.data, maxima));
}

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
        forward(call, poolingBetween(poolingDesc, xView, yView), xView, yView,
                readScaling(yView.type, alpha, beta));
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
        backward(call, pooling, yView, dyView, xView, dxView, readScaling(dxView.type, alpha, beta));
    });
}
