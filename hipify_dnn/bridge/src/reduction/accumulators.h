// The operations of the tuned reductions, in float, and where their results go.
#pragma once

#include <cfloat>
#include <cmath>

#include "../kernels/divisor.h"
#include "../kernels/element.h"

namespace hipify_dnn {

// An accumulator starts at start(), and takes elements with enter() and other totals with its call operator.
// filler() is an element that changes nothing. ofTotals() is the accumulator whose elements are totals.
struct Summing {
    __device__ float start() const { return 0; }
    __device__ float filler() const { return 0; }
    __device__ float operator()(float a, float b) const { return a + b; }

    __device__ float enter(float total, float value) const {
        return total + (absolute ? fabsf(value) : value) * (squares ? value : 1);
    }

    Summing ofTotals() const { return {false, false}; }

    bool absolute, squares;
};

// The maximum of sign * x, or of |x|. As in cuDNN it starts from a finite number.
struct Maximizing {
    __device__ float start() const { return absolute ? 0 : -FLT_MAX; }
    __device__ float filler() const { return absolute ? 0 : -sign * INFINITY; }
    __device__ float operator()(float a, float b) const { return b > a || (propagatesNan && b != b) ? b : a; }

    __device__ float enter(float total, float value) const {
        return (*this)(total, absolute ? fabsf(value) : sign * value);
    }

    Maximizing ofTotals() const { return {1, false, propagatesNan}; }

    float sign;
    bool absolute, propagatesNan;
};

// Results are numbered along two axes. A grid with several blocks along y leaves a total for each, side by
// side.
struct ReductionResults {
    __device__ void write(uint32_t result, float total) const {
        const Element element{data, result / inner * outerStride + result % inner * innerStride + blockIdx.y,
                              type};
        element.blend((takesRoot ? sqrtf(total) : total) / divisor, scaling);
    }

    void* data;
    miopenDataType_t type;
    Divisor inner;
    uint32_t outerStride, innerStride;
    Scaling scaling = {};
    float divisor = 1;
    bool takesRoot = false;
};

}  // namespace hipify_dnn
