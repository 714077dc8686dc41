// HIP's kernel language, which is CUDA's but for the half type and shuffles.
#pragma once

#include <cuda_fp16.h>
#include <cuda_runtime.h>

#include "hip_runtime_api.h"

#define _Float16 __half
#define __shfl(value, lane, width) __shfl_sync(0xffffffff, value, lane, width)

// nvcc allows no device lambda inside a generic lambda. The bundle rewrites withReal(type, [&](auto zero)
// {...}) to WITH_REAL(type, [&](Chosen zero) {...}), which spells the body out twice and gives the same two
// kernels.
#define WITH_REAL(type, ...)                             \
    withReal(type, EitherReal{[&] {                      \
                                  using Chosen = float;  \
                                  (__VA_ARGS__)(0.f);    \
                              },                         \
                              [&] {                      \
                                  using Chosen = double; \
                                  (__VA_ARGS__)(0.0);    \
                              }})

template <class Single, class Double>
struct EitherReal {
    Single onFloat;
    Double onDouble;
    void operator()(float) { onFloat(); }
    void operator()(double) { onDouble(); }
};
template <class Single, class Double>
EitherReal(Single, Double) -> EitherReal<Single, Double>;
