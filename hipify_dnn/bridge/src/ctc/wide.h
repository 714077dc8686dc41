// The probability of a set of paths, which is far too small for a float or a double.
#pragma once

#include <hip/hip_runtime.h>

#include <cmath>

namespace hipify_dnn::ctc {

// mantissa * 2^exponent. Unlike a logarithm, it adds without exp and log and keeps all its digits.
template <class Real>
struct alignas(2 * sizeof(Real)) Wide {
    // Below that of any other number, so that a sum never takes it.
    static constexpr int kExponentOfZero = -(1 << 29);

    Real mantissa;
    int exponent;

    __device__ static Wide zero() { return {0, kExponentOfZero}; }

    __device__ static Wide of(Real value, int exponent = 0) {
        int shift = 0;
        const Real mantissa = std::frexp(value, &shift);
        return value == 0 ? zero() : Wide{mantissa, exponent + shift};
    }

    __device__ bool isZero() const { return mantissa == 0; }
    __device__ Real inUnitsOf(int otherExponent) const {
        return std::ldexp(mantissa, exponent - otherExponent);
    }
    __device__ Real logarithm() const { return std::log(mantissa) + exponent * Real(M_LN2); }

    __device__ Wide operator+(Wide other) const {
        const int larger = exponent > other.exponent ? exponent : other.exponent;
        return {inUnitsOf(larger) + other.inUnitsOf(larger), larger};
    }

    // 0 times NaN is 0, since a path that does not exist has no bearing on the loss.
    __device__ Wide operator*(Wide other) const {
        return isZero() || other.isZero() ? zero() : of(mantissa * other.mantissa, exponent + other.exponent);
    }

    __device__ Real operator/(Wide other) const { return inUnitsOf(other.exponent) / other.mantissa; }
};

}  // namespace hipify_dnn::ctc
