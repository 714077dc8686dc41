// Division by a number that the host knows, as a multiplication and a shift (Granlund and Montgomery, 1994).
#pragma once

#include <hip/hip_runtime.h>

#include <cstdint>

namespace hipify_dnn {

// Both it and the dividends are below 2^31. Write `index / divisor` and `index % divisor`: where a kernel
// takes both, the compiler multiplies once.
class Divisor {
  public:
    explicit Divisor(int64_t divisor = 1) : value_(uint32_t(divisor)) {
        while (int64_t{1} << shift_ < divisor) ++shift_;
        multiplier_ = uint32_t((((uint64_t{1} << shift_) - value_) << 32) / value_ + 1);
    }

    __host__ __device__ uint32_t value() const { return value_; }

    friend __host__ __device__ uint32_t operator/(uint32_t dividend, const Divisor& divisor) {
        return (uint32_t(uint64_t{dividend} * divisor.multiplier_ >> 32) + dividend) >> divisor.shift_;
    }

    friend __host__ __device__ uint32_t operator%(uint32_t dividend, const Divisor& divisor) {
        return dividend - dividend / divisor * divisor.value_;
    }

  private:
    uint32_t value_, multiplier_ = 1, shift_ = 0;
};

}  // namespace hipify_dnn
