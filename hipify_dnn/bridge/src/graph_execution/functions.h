// cuDNN's pointwise modes, for one element.
#pragma once

#include <cfloat>

#include "../kernels/sigmoid.h"
#include "formula.h"

// For a device function whose branches fold where an argument is constant. Without optimisation, inlining
// would only copy them all.
#if defined(__OPTIMIZE__) || defined(__NVCC__)
#define HIPIFY_DNN_FOLDED __device__ __forceinline__
#else
#define HIPIFY_DNN_FOLDED __device__
#endif

namespace hipify_dnn::graph::execution {

template <class Real>
struct Factors {
    Real first, second, third;
};

template <class Real>
__device__ Real relu(Real x, const Factors<Real>& factors) {
    const auto [lower, upper, slope] = factors;
    const Real below = slope == 0 ? lower : lower + slope * (x - lower);
    return x <= lower ? below : x > upper ? upper : x;
}

// The modes without a code of their own. In a backward mode, x is the forward input and b the gradient.
template <class Real>
HIPIFY_DNN_FOLDED Real otherFunction(int mode, Real x, Real b, const Factors<Real>& factors) {
    const Real factor = factors.first;
    switch (mode) {
        case kToInteger:
            return x != x ? 0 : x < -factor ? -factor : x > factor - 1 ? factor - 1 : std::rint(x);
        case kLargestScore:
            return x <= -0x1.fffffep127f ? -INFINITY : x;
        case kReciprocalOfSum:
            return x == 0 ? 0 : 1 / x;
        case HIPIFY_DNN_POINTWISE_ADD_SQUARE:
            return x + b * b;
        case HIPIFY_DNN_POINTWISE_MAX:
            return std::fmax(x, b);
        case HIPIFY_DNN_POINTWISE_MIN:
            return std::fmin(x, b);
        case HIPIFY_DNN_POINTWISE_MOD:
            return std::fmod(x, b);
        case HIPIFY_DNN_POINTWISE_POW:
            return std::pow(x, b);
        case HIPIFY_DNN_POINTWISE_ATAN2:
            return std::atan2(x, b);
        case HIPIFY_DNN_POINTWISE_ABS:
            return std::fabs(x);
        case HIPIFY_DNN_POINTWISE_CEIL:
            return std::ceil(x);
        case HIPIFY_DNN_POINTWISE_FLOOR:
            return std::floor(x);
        case HIPIFY_DNN_POINTWISE_COS:
            return std::cos(x);
        case HIPIFY_DNN_POINTWISE_SIN:
            return std::sin(x);
        case HIPIFY_DNN_POINTWISE_TAN:
            return std::tan(x);
        case HIPIFY_DNN_POINTWISE_LOG:
            return std::log(x);
        case HIPIFY_DNN_POINTWISE_NEG:
            return -x;
        case HIPIFY_DNN_POINTWISE_SQRT:
            return std::sqrt(x);
        case HIPIFY_DNN_POINTWISE_RSQRT:
            return 1 / std::sqrt(x);
        case HIPIFY_DNN_POINTWISE_RECIPROCAL:
            return 1 / x;
        case HIPIFY_DNN_POINTWISE_ERF:
            return std::erf(x);
        case HIPIFY_DNN_POINTWISE_CMP_EQ:
            return x == b;
        case HIPIFY_DNN_POINTWISE_CMP_NEQ:
            return x != b;
        case HIPIFY_DNN_POINTWISE_LOGICAL_OR:
            return x != 0 || b != 0;
        case HIPIFY_DNN_POINTWISE_LOGICAL_NOT:
            return x == 0;
        case HIPIFY_DNN_POINTWISE_RELU_BWD:
            return x <= factors.first ? (factors.third == 0 ? 0 : factors.third * b)
                   : x >= factors.second && factors.second < FLT_MAX ? 0
                                                                     : b;
        case HIPIFY_DNN_POINTWISE_TANH_FWD:
        case HIPIFY_DNN_POINTWISE_TANH_BWD: {
            const Real y = std::tanh(x);
            return mode == HIPIFY_DNN_POINTWISE_TANH_FWD ? y : b * (1 - y * y);
        }
        case HIPIFY_DNN_POINTWISE_SIGMOID_FWD:
        case HIPIFY_DNN_POINTWISE_SIGMOID_BWD: {
            const Real y = sigmoid(x);
            return mode == HIPIFY_DNN_POINTWISE_SIGMOID_FWD ? y : b * y * (1 - y);
        }
        case HIPIFY_DNN_POINTWISE_ELU_FWD:
            return x > 0 ? x : factor * std::expm1(x);
        case HIPIFY_DNN_POINTWISE_ELU_BWD:
            return x > 0 ? b : b * factor * std::exp(x);
        case HIPIFY_DNN_POINTWISE_SOFTPLUS_FWD:
            return (std::fmax(factor * x, Real(0)) + std::log1p(std::exp(-std::fabs(factor * x)))) / factor;
        case HIPIFY_DNN_POINTWISE_SOFTPLUS_BWD:
            return b * sigmoid(factor * x);
        case HIPIFY_DNN_POINTWISE_SWISH_FWD:
            return swish(x, factor);
        case HIPIFY_DNN_POINTWISE_SWISH_BWD:
            return b * swishSlope(x, factor);
        case HIPIFY_DNN_POINTWISE_GELU_FWD:
        case HIPIFY_DNN_POINTWISE_GELU_BWD: {
            constexpr Real kOverRootTwo = 0.7071067811865476, kOverRootTwoPi = 0.3989422804014327;
            const Real share = (1 + std::erf(x * kOverRootTwo)) / 2;
            if (mode == HIPIFY_DNN_POINTWISE_GELU_FWD) return x * share;
            return b * (share + x * kOverRootTwoPi * std::exp(-x * x / 2));
        }
        default: {
            // GELU by tanh, where (1 + tanh(u)) / 2 is the sigmoid of 2 u.
            constexpr Real kRootOfEightOverPi = 1.5957691216057308, kCubic = 0.044715;
            const Real share = sigmoid(kRootOfEightOverPi * x * (1 + kCubic * x * x));
            if (mode == HIPIFY_DNN_POINTWISE_GELU_APPROX_TANH_FWD) return x * share;
            return b * share * (1 + x * (1 - share) * kRootOfEightOverPi * (1 + 3 * kCubic * x * x));
        }
    }
}

}  // namespace hipify_dnn::graph::execution
