// The little of HIP's bfloat16 that MIOpen's kernels name.
#pragma once

struct hip_bfloat16 {
    hip_bfloat16() = default;

    // Rounds to nearest even.
    explicit hip_bfloat16(float value) {
        const auto bits = __builtin_bit_cast(unsigned, value);
        data = value != value ? 0x7fc0 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
    }

    operator float() const { return __builtin_bit_cast(float, unsigned{data} << 16); }

    unsigned short data;
};
