// How a kernel finds, reads and writes one element. Types are told apart at run time, to keep builds short.
#pragma once

#include <hip/hip_runtime.h>

#include "../core/tensor_view.h"
#include "packs.h"

namespace hipify_dnn {

// Whether float would lose digits of this type.
inline bool needsDouble(miopenDataType_t type) {
    return type == miopenDouble || type == miopenInt32 || type == miopenInt64;
}

// Calls body(Real{}) with the type to compute in.
template <class Body>
void withReal(miopenDataType_t type, Body body) {
    if (needsDouble(type)) return body(double{});
    body(float{});
}

// One element of device memory, of any type that a tensor can have.
struct Element {
    void* base;
    int64_t offset;
    miopenDataType_t type;

    template <class Real>
    __device__ Real load() const {
        switch (type) {
            case miopenFloat:
                return Real(as<float>());
            case miopenHalf:
                return Real(float(as<Half>()));
            case miopenBFloat16:
                return Real(float(as<BFloat16>()));
            case miopenDouble:
                return Real(as<double>());
            case miopenInt8:
                return Real(as<int8_t>());
            case miopenInt32:
                return Real(as<int32_t>());
            default:
                return Real(as<int64_t>());
        }
    }

    // Rounds to nearest even; integers saturate.
    template <class Real>
    __device__ void store(Real value) const {
        switch (type) {
            case miopenFloat:
                as<float>() = float(value);
                break;
            case miopenHalf:
                as<Half>() = Half(float(value));
                break;
            case miopenBFloat16:
                as<BFloat16>() = BFloat16(float(value));
                break;
            case miopenDouble:
                as<double>() = double(value);
                break;
            case miopenInt8:
                as<int8_t>() = int8_t(saturated(value, -128, 127));
                break;
            case miopenInt32:
                as<int32_t>() = int32_t(saturated(value, INT32_MIN, INT32_MAX));
                break;
            default:
                as<int64_t>() = int64_t(saturated(value, -0x1p63, 0x1.fffffffffffffp62));
        }
    }

    // A factor of 0 leaves the element unread, so that NaN in unused memory does not spread.
    template <class Real>
    __device__ Real times(double factor) const {
        return factor == 0 ? Real(0) : Real(factor) * load<Real>();
    }

    template <class Real>
    __device__ void blend(Real result, Scaling scaling) const {
        const Real scaled = Real(scaling.alpha) * result;
        store(scaling.beta == 0 ? scaled : scaled + Real(scaling.beta) * load<Real>());
    }

  private:
    template <class T>
    __device__ T& as() const {
        return static_cast<T*>(base)[offset];
    }

    __device__ static double saturated(double value, double low, double high) {
        return value != value ? 0 : value < low ? low : value > high ? high : __builtin_rint(value);
    }
};

// The element this many elements past the view's data.
__device__ inline Element at(const TensorView& view, int64_t offset) {
    return {view.data, offset, view.type};
}

// Where the index-th element lies, counting in N, C, spatial order.
__device__ inline int64_t offsetOf(const TensorView& view, int64_t index) {
    int64_t offset = 0;
    for (int axis = view.rank - 1; axis > 0; --axis) {
        offset += index % view.dims[axis] * view.strides[axis];
        index /= view.dims[axis];
    }
    return offset + index * view.strides[0];
}

}  // namespace hipify_dnn
