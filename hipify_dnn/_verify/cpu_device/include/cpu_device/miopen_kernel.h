// What only MIOpen's own HIP kernels need.
#pragma once

#include "intrinsics.h"
#include "wavefront.h"

// kernel_compiler.py finds the kernels by this attribute.
#undef __global__
#define __global__ __attribute__((used))

using uchar = unsigned char;

// Without this, MIOpen assumes wavefronts of 32, and an LSTM's bias gradients are wrong.
#define __GFX9__ 1

#define __builtin_amdgcn_rcpf(x) (1.0f / (x))

#define CPU_DEVICE_VECTORS(name, T) \
    struct name##2 { T x, y; };     \
    struct name##4 { T x, y, z, w; };

CPU_DEVICE_VECTORS(ushort, unsigned short)
CPU_DEVICE_VECTORS(uint, unsigned)
CPU_DEVICE_VECTORS(float, float)
CPU_DEVICE_VECTORS(double, double)

inline ushort2 make_ushort2(unsigned short x, unsigned short y) { return {x, y}; }

static inline int __builtin_amdgcn_ds_bpermute(int address, int value) { return __shfl(value, address / 4); }

template <int kMasks>
static float __hip_ds_swizzlef_N(float value) {
    static_assert(kMasks < 0x8000, "only the and, or, xor form is modelled");
    return __shfl(value, ((__lane_id() & kMasks) | kMasks >> 5) ^ kMasks >> 10, 32);
}

template <class T>
T cpuDeviceNextArgument(const char* segment, size_t& offset) {
    const size_t aligned = (offset + alignof(T) - 1) / alignof(T) * alignof(T);
    offset = aligned + sizeof(T);
    return *reinterpret_cast<const T*>(segment + aligned);
}

// Calls a kernel with arguments laid out as in a kernarg segment.
template <class... Parameters>
void cpuDeviceCall(void (*kernel)(Parameters...), const void* segment) {
    // Only a braced list is evaluated from left to right.
    struct Call {
        Call(void (*target)(Parameters...), Parameters... arguments) { target(arguments...); }
    };
    size_t offset = 0;
    Call{kernel, cpuDeviceNextArgument<Parameters>(static_cast<const char*>(segment), offset)...};
}
