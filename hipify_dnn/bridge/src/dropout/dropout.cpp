#include "dropout.h"

#include <algorithm>
#include <cmath>

#include "../core/operand_checks.h"
#include "../kernels/kernels.h"

namespace hipify_dnn {
namespace {

// The states are one word for each thread, which only that thread advances. All that decides the next mask
// is on the device, so a copy of the buffer, or a replayed graph, goes on as in cuDNN.
constexpr int64_t kLanes = 1 << 16;
constexpr size_t kStatesBytes = kLanes * sizeof(uint64_t);

// One step of SplitMix64, fed with its own output.
__device__ uint64_t advanced(uint64_t state) {
    state += 0x9e3779b97f4a7c15;
    state = (state ^ state >> 30) * 0xbf58476d1ce4e5b9;
    state = (state ^ state >> 27) * 0x94d049bb133111eb;
    return state ^ state >> 31;
}

void seedStates(Call& call, void* states, uint64_t seed) {
    forEachIndex(call, kLanes, [=] __device__(int64_t lane) {
        static_cast<uint64_t*>(states)[lane] = advanced(advanced(seed) + lane);
    });
}

// An input, an output and a mask that are walked together.
class MaskedCopy {
  public:
    MaskedCopy(const Dropout& dropout, const TensorView& from, const TensorView& to, const void* mask)
        : views_{to, from, to.dense(miopenInt8).withData(mask)},
          scale_(dropout.rate < 1 ? 1 / (1 - double(dropout.rate)) : 0) {
        if (from.sameDims(to)) simplifyTogether(views_, 3);
    }

    __device__ uint8_t& kept(int64_t index) const {
        return static_cast<uint8_t*>(views_[2].data)[offsetOf(views_[2], index)];
    }

    template <class Real>
    __device__ void apply(int64_t index, bool keep) const {
        const Real value = at(views_[1], offsetOf(views_[1], index)).times<Real>(keep ? scale_ : 0);
        at(views_[0], offsetOf(views_[0], index)).store(value);
    }

  private:
    TensorView views_[3];
    double scale_;
};

void adopt(hipifyDnnDropoutDescriptor_t descriptor, float rate, void* states, size_t bytes, uint64_t seed) {
    Dropout& dropout = *notNull(descriptor, "dropoutDesc");
    require(!std::isnan(rate), "the dropout rate is NaN");
    if (states) {
        require(bytes >= kStatesBytes, "the states are smaller than cudnnDropoutGetStatesSize says");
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
    const MaskedCopy copy(dropout, x, y, mask);
    const int64_t count = y.count();
    const auto states = static_cast<uint64_t*>(dropout.states);
    // cuDNN takes any rate: from 1 up it drops everything, and from 0 down nothing.
    const auto threshold = uint64_t(std::clamp(dropout.rate, 0.f, 1.f) * 0x1p32);
    withReal(y.type, [&](auto zero) {
        forEachIndex(call, std::min(count, kLanes), [=] __device__(int64_t lane) {
            uint64_t state = states ? states[lane] : 0;
            for (int64_t index = lane; index < count; index += kLanes) {
                // Adding the lane parts equal words, of which states that were saved on cuDNN have many.
                state = advanced(state + lane);
                const bool keep = state >> 32 >= threshold;
                copy.kept(index) = keep;
                copy.apply<decltype(zero)>(index, keep);
            }
            if (states) states[lane] = state;
        });
    });
}

void dropoutBackward(Call& call, const Dropout& dropout, const TensorView& dy, const TensorView& dx,
                     const void* mask) {
    const MaskedCopy copy(dropout, dy, dx, mask);
    withReal(dx.type, [&](auto zero) {
        forEachIndex(call, dx.count(),
                     [=] __device__(int64_t index) { copy.apply<decltype(zero)>(index, copy.kept(index)); });
    });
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
        *notNull(sizeInBytes, "sizeInBytes") = kStatesBytes;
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
        if (states) seedStates(call, states, seed);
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
