// Pooling on MIOpen.
#include <algorithm>
#include <climits>

#include "../core/routes.h"
#include "pooling.h"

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

const char* whyNotMiopen(const Pooling& pooling, const TensorView& input, const TensorView& output,
                         Scaling scaling) {
    if (!isFloatOrHalf(input.type)) return "MIOpen pools only float and half";
    if (input.type != output.type) return "MIOpen's pooling converts no types";
    if (!scaling.isPlain()) return "MIOpen's pooling takes only alpha 1 and beta 0";
    if (pooling.rank < 2) return "MIOpen pools only in 2-D and 3-D";
    if (!input.isDense() || !output.isDense()) return "MIOpen pools only dense NCHW tensors";
    if (std::max(input.count(), output.count()) > INT_MAX) return "MIOpen pools fewer than 2^31 elements";
    if (pooling.crops()) return "MIOpen's pooling takes no negative padding";
    if (std::any_of(pooling.morePaddingAfter, pooling.morePaddingAfter + pooling.rank,
                    [](int more) { return more != 0; }))
        return "MIOpen's pooling pads both ends alike";
    if (!pooling.isMax() && !windowsFit(pooling, input, output))
        return "MIOpen averages differently over a window that is empty or passes the padding";
    int64_t cells = 1;
    for (int axis = 0; axis < pooling.rank && cells <= kMostWindowCells; ++axis)
        cells *= pooling.window[axis];
    return cells > kMostWindowCells ? "MIOpen's pooling kernels are made for small windows" : nullptr;
}

miopenPoolingMode_t miopenModeOf(hipifyDnnPoolingMode_t mode) {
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
    check(miopenSetNdPoolingDescriptor(descriptor, miopenModeOf(pooling.mode), pooling.rank, pooling.window,
                                       pooling.padding, pooling.stride));
    return descriptor;
}

}  // namespace

const char* whyMiopenCannotPool(const PoolingForward& problem) {
    const auto& [pooling, x, y, scaling, indices] = problem;
    if (indices.data) return "MIOpen numbers the maxima in its own way";
    if (pooling.isMax() && pooling.nanOption == HIPIFY_DNN_PROPAGATE_NAN) return "MIOpen's maximum drops NaN";
    return whyNotMiopen(pooling, x, y, scaling);
}

const char* whyMiopenCannotUnpool(const PoolingBackward& problem) {
    // MIOpen needs the places of the maxima, and its forward call gives a window without one a wrong place.
    if (problem.pooling.isMax()) return kOtherCase;
    return whyNotMiopen(problem.pooling, problem.dx, problem.dy, problem.scaling);
}

void poolByMiopen(Call& call, const PoolingForward& problem) {
    const auto& [pooling, x, y, scaling, indices] = problem;
    check(miopenPoolingForward(call.handle, describe(call, pooling), &kOne, call.describe(x), x.data, &kZero,
                               call.describe(y), y.data, false, nullptr, 0));
}

void unpoolByMiopen(Call& call, const PoolingBackward& problem) {
    const miopenTensorDescriptor_t input = call.describe(problem.dx), output = call.describe(problem.dy);
    // MIOpen reads neither y nor x, so dy and dx stand in for them.
    void *const dy = problem.dy.data, *const dx = problem.dx.data;
    check(miopenPoolingBackward(call.handle, describe(call, problem.pooling), &kOne, output, dy, output, dy,
                                input, dx, &kZero, input, dx, nullptr));
}

}  // namespace hipify_dnn
