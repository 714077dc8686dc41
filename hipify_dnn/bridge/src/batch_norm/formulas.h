// The arithmetic for one group, which the tuned and the general kernels share.
#pragma once

#include "../kernels/element.h"
#include "batch_norm.h"

namespace hipify_dnn {

// Welford's running moments. They are taken of x less a pivot, the group's first element, so that a large
// mean costs no digits.
template <class Real>
struct Moments {
    Real count, mean, squares;

    // Moments that are filled side by side share the count, and so its reciprocal.
    __device__ void add(Real value, Real newCount) {
        const Real step = value - mean;
        count = newCount;
        mean += step * (1 / count);
        squares += step * (value - mean);
    }

    __device__ void merge(const Moments& other) {
        if (other.count == 0) return;
        const Real step = other.mean - mean, share = other.count / (count + other.count);
        squares += other.squares + step * step * count * share;
        mean += step * share;
        count += other.count;
    }

    __device__ Real inverseDeviation(double epsilon) const {
        return 1 / sqrt(squares / count + Real(epsilon));
    }
};

template <class Real>
struct GradientSums {
    Real dy, dyTimesX;

    __device__ void add(Real gradient, Real x) { merge({gradient, gradient * x}); }

    __device__ void merge(const GradientSums& other) {
        dy += other.dy;
        dyTimesX += other.dyTimesX;
    }
};

// Whatever its NaN option, cuDNN's fused ReLU lets NaN and its gradient pass.
template <class Real>
__device__ bool passesRelu(Real value) {
    return !(value <= 0);
}

// An element of a per-group array.
template <class Real>
__device__ Real entry(const void* array, int64_t slot) {
    return static_cast<const Real*>(array)[slot];
}

template <class Real>
__device__ void writeStatistics(const BatchNormTraining& problem, int64_t slot, Real pivot,
                                const Moments<Real>& moments) {
    const Real mean = pivot + moments.mean, factor = Real(problem.averageFactor);
    if (problem.saved.mean) {
        static_cast<Real*>(problem.saved.mean)[slot] = mean;
        static_cast<Real*>(problem.saved.spread)[slot] = moments.inverseDeviation(problem.epsilon);
    }
    const auto average = [=](void* running, Real value) {
        if (running)
            static_cast<Real*>(running)[slot] = (1 - factor) * entry<Real>(running, slot) + factor * value;
    };
    average(problem.running.mean, mean);
    average(problem.running.spread, moments.squares / (moments.count - 1));
}

template <class Real>
__device__ void writeParameterGradients(const BatchNormBackward& problem, int64_t slot, Real dScale,
                                        Real dBias) {
    Element{problem.dScale, slot, problem.scale.type}.blend(dScale, problem.parameterScaling);
    Element{problem.dBias, slot, problem.scale.type}.blend(dBias, problem.parameterScaling);
}

}  // namespace hipify_dnn
