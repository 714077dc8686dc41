// LRN across channels and divisive normalization, as plain data, and their routes.
#pragma once

#include "../core/self_check.h"
#include "../kernels/kernels.h"

namespace hipify_dnn {

// y = x * (k + alpha * mean of the squares in the window) ^ -beta. The defaults are cuDNN's.
struct LrnWindow {
    int size = 5;
    double alpha = 1e-4, beta = 0.75, k = 2;

    // An even window reaches further ahead than behind.
    __device__ int behind() const { return (size - 1) / 2; }
    __device__ int ahead() const { return size / 2; }
};

// The descriptor is MIOpen's own, which holds all its state.
LrnWindow windowOf(miopenLRNDescriptor_t descriptor);
miopenStatus_t setWindow(miopenLRNDescriptor_t descriptor, const LrnWindow& window);

// The positions from `behind` before the center to `ahead` after it that lie within an axis.
struct Reach {
    __device__ Reach(int64_t center, int behind, int ahead, int64_t length)
        : begin(center > behind ? center - behind : 0),
          end(center + ahead < length ? center + ahead + 1 : length) {}

    int64_t begin, end;
};

struct LrnForward {
    LrnWindow window;
    TensorView x, y;
    Scaling scaling;
};

// cuDNN never reads the caller's y, which a later layer may have overwritten.
struct LrnBackward {
    LrnWindow window;
    TensorView x, dy, dx;
    Scaling scaling;
};

// The means lie as x does, and are zeros if they are null.
struct DivisiveForward : LrnForward {
    const void* means;
};

// dMeans lies as dx does, and may be null.
struct DivisiveBackward : LrnBackward {
    const void* means;
    void* dMeans;
};

// Each runs the first route that takes the problem.
void normalize(Call& call, const LrnForward& problem);
void differentiate(Call& call, const LrnBackward& problem);
void divide(Call& call, const DivisiveForward& problem);
void differentiateDivision(Call& call, const DivisiveBackward& problem);

const char* whyTunedCannotNormalize(const LrnForward& problem);
const char* whyTunedCannotDifferentiate(const LrnBackward& problem);
void normalizeByTuned(Call& call, const LrnForward& problem);
void differentiateByTuned(Call& call, const LrnBackward& problem);

const char* whyMiopenCannotNormalize(const LrnForward& problem);
const char* whyMiopenCannotDifferentiate(const LrnBackward& problem);
void normalizeByMiopen(Call& call, const LrnForward& problem);
void differentiateByMiopen(Call& call, const LrnBackward& problem);
Subject subjectOf(Call& call, LrnForward& problem);
Allowance allowanceOf(Call& call, const LrnForward& problem);
Subject subjectOf(Call& call, LrnBackward& problem);
Allowance allowanceOf(Call& call, const LrnBackward& problem);

// For any type and strides, in place too.
void normalizeByGeneral(Call& call, const LrnForward& problem);
void differentiateByGeneral(Call& call, const LrnBackward& problem);
void divideByGeneral(Call& call, const DivisiveForward& problem);
void differentiateDivisionByGeneral(Call& call, const DivisiveBackward& problem);

}  // namespace hipify_dnn
