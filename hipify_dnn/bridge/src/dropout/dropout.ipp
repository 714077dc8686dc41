#include "dropout.h"

#include <cmath>

#include "../core/operand_checks.h"
#include "operation.h"

namespace hipify_dnn {
namespace {

void adopt(hipifyDnnDropoutDescriptor_t descriptor, float rate, void* states, size_t bytes, uint64_t seed) {
    Dropout& dropout = *notNull(descriptor, "dropoutDesc");
    require(!std::isnan(rate), "the dropout rate is NaN");
    if (states) {
        require(bytes >= kDropoutStatesBytes, "the states are smaller than cudnnDropoutGetStatesSize says");
        dropout.states = states;
    }
    dropout.seed = seed;
    dropout.rate = rate;
}

void requireOperands(const TensorView& from, const TensorView& to, const void* reserve, size_t reserveBytes) {
    requireSameType(from, to);
    require(from.count() == to.count(), "the tensors' numbers of elements differ");
    if (from.sameDims(to)) requireSameStridesIfInPlace(from, to);
    require(reserve && reserveBytes >= size_t(from.count()),
            "the reserve is smaller than cudnnDropoutGetReserveSpaceSize says");
}

}  // namespace

void dropoutForward(Call& call, const Dropout& dropout, const TensorView& x, const TensorView& y,
                    void* mask) {
    require(dropout.states || dropout.rate == 0, "the dropout descriptor has no states");
    runRoute(call, kDropoutRoutes, {dropout, x, y, mask, true});
}

void dropoutBackward(Call& call, const Dropout& dropout, const TensorView& dy, const TensorView& dx,
                     const void* mask) {
    runRoute(call, kDropoutRoutes, {dropout, dy, dx, mask, false});
}

}  // namespace hipify_dnn

using namespace hipify_dnn;

miopenStatus_t hipifyDnnCreateDropoutDescriptor(hipifyDnnDropoutDescriptor_t* dropoutDesc) {
    return createDescriptor(__func__, dropoutDesc);
}

miopenStatus_t hipifyDnnDestroyDropoutDescriptor(hipifyDnnDropoutDescriptor_t dropoutDesc) {
    return destroyDescriptor(__func__, dropoutDesc);
}

miopenStatus_t hipifyDnnDropoutGetStatesSize(miopenHandle_t handle, size_t* sizeInBytes) {
    return guarded(__func__, [&] {
        notNull(handle, "the handle");
        *notNull(sizeInBytes, "sizeInBytes") = kDropoutStatesBytes;
    });
}

miopenStatus_t hipifyDnnDropoutGetReserveSpaceSize(miopenTensorDescriptor_t xdesc, size_t* sizeInBytes) {
    return guarded(__func__, [&] { *notNull(sizeInBytes, "sizeInBytes") = shapeOf(xdesc, "x").count(); });
}

miopenStatus_t hipifyDnnSetDropoutDescriptor(hipifyDnnDropoutDescriptor_t dropoutDesc, miopenHandle_t handle,
                                             float dropout, void* states, size_t stateSizeInBytes,
                                             unsigned long long seed) {
    return guarded(__func__, handle, [&](Call& call) {
        adopt(dropoutDesc, dropout, states, stateSizeInBytes, seed);
        if (states) seedDropoutStates(call, states, seed);
    });
}

miopenStatus_t hipifyDnnRestoreDropoutDescriptor(hipifyDnnDropoutDescriptor_t dropoutDesc, miopenHandle_t,
                                                 float dropout, void* states, size_t stateSizeInBytes,
                                                 unsigned long long seed) {
    return guarded(__func__, [&] { adopt(dropoutDesc, dropout, states, stateSizeInBytes, seed); });
}

miopenStatus_t hipifyDnnGetDropoutDescriptor(hipifyDnnDropoutDescriptor_t dropoutDesc, miopenHandle_t,
                                             float* dropout, void** states, unsigned long long* seed) {
    return guarded(__func__, [&] {
        const Dropout& held = *notNull(dropoutDesc, "dropoutDesc");
        setIfAsked(dropout, held.rate);
        setIfAsked(states, held.states);
        setIfAsked(seed, held.seed);
    });
}

miopenStatus_t hipifyDnnDropoutForward(miopenHandle_t handle, hipifyDnnDropoutDescriptor_t dropoutDesc,
                                       miopenTensorDescriptor_t xdesc, const void* x,
                                       miopenTensorDescriptor_t ydesc, void* y, void* reserveSpace,
                                       size_t reserveSpaceSizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView xView = viewOf(xdesc, x, "x"), yView = viewOf(ydesc, y, "y");
        requireOperands(xView, yView, reserveSpace, reserveSpaceSizeInBytes);
        dropoutForward(call, *notNull(dropoutDesc, "dropoutDesc"), xView, yView, reserveSpace);
    });
}

miopenStatus_t hipifyDnnDropoutBackward(miopenHandle_t handle, hipifyDnnDropoutDescriptor_t dropoutDesc,
                                        miopenTensorDescriptor_t dydesc, const void* dy,
                                        miopenTensorDescriptor_t dxdesc, void* dx, void* reserveSpace,
                                        size_t reserveSpaceSizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView dyView = viewOf(dydesc, dy, "dy"), dxView = viewOf(dxdesc, dx, "dx");
        requireOperands(dyView, dxView, reserveSpace, reserveSpaceSizeInBytes);
        dropoutBackward(call, *notNull(dropoutDesc, "dropoutDesc"), dyView, dxView, reserveSpace);
    });
}
