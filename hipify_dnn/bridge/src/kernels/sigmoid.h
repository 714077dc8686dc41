// The sigmoid and swish, which activations, fused batch norm and recurrent cells share.
#pragma once

#include <hip/hip_runtime.h>

#include <cmath>

namespace hipify_dnn {

template <class Real>
__device__ Real sigmoid(Real x) {
    return 1 / (1 + std::exp(-x));
}

template <class Real>
__device__ Real swish(Real x, double beta) {
    return x * sigmoid(Real(beta) * x);
}

template <class Real>
__device__ Real swishSlope(Real x, double beta) {
    const Real scaled = Real(beta) * x, gate = sigmoid(scaled);
    return gate * (1 + scaled * (1 - gate));
}

}  // namespace hipify_dnn
