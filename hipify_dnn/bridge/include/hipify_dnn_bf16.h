/* Stands for cuda_bf16.h. That works with any C++ compiler, while hip_bf16.h needs a HIP compiler, so host
 * code gets the scalar type from here. Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_BF16_H
#define HIPIFY_DNN_BF16_H
#if defined(__cplusplus) && (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__))
extern "C++" {

#include <hip/hip_runtime.h>

#include <hip/hip_fp16.h>

#include "hipify_dnn_intrinsics.h"

#ifdef __HIP__
#include <hip/hip_bf16.h>
#else
#include <cstdint>
#include <cstring>

typedef struct {
    unsigned short x;
} __hip_bfloat16_raw;

/* Has the name and layout of HIP's type, so that host and HIP objects link. */
struct __hip_bfloat16 {
    __hip_bfloat16() = default;
    __hip_bfloat16(__hip_bfloat16_raw raw) : bits_(raw.x) {}
    __hip_bfloat16(float value) {
        std::uint32_t wide;
        std::memcpy(&wide, &value, sizeof wide);
        const bool is_nan = (wide & 0x7fffffff) > 0x7f800000;
        const std::uint32_t to_nearest_even = 0x7fff + (wide >> 16 & 1);
        bits_ = static_cast<unsigned short>(is_nan ? 0x7fff : (wide + to_nearest_even) >> 16);
    }

    operator __hip_bfloat16_raw() const { return {bits_}; }
    operator float() const {
        const std::uint32_t wide = static_cast<std::uint32_t>(bits_) << 16;
        float value;
        std::memcpy(&value, &wide, sizeof value);
        return value;
    }

    __hip_bfloat16& operator+=(float other) { return *this = *this + other; }
    __hip_bfloat16& operator-=(float other) { return *this = *this - other; }
    __hip_bfloat16& operator*=(float other) { return *this = *this * other; }
    __hip_bfloat16& operator/=(float other) { return *this = *this / other; }

  private:
    unsigned short bits_;
};

static inline __hip_bfloat16 __float2bfloat16(float value) { return value; }
static inline float __bfloat162float(__hip_bfloat16 value) { return value; }
static inline __hip_bfloat16 __ushort_as_bfloat16(unsigned short bits) { return __hip_bfloat16_raw{bits}; }
static inline unsigned short __bfloat16_as_ushort(__hip_bfloat16 value) {
    const __hip_bfloat16_raw raw = value;
    return raw.x;
}
#endif

} /* extern "C++" */
#endif
#endif
