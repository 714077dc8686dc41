// Batch normalization on checked views. The plain, Ex and Normalization calls all end here.
#pragma once

#include "../core/self_check.h"

namespace hipify_dnn {

// Saved ones come together or not at all. Training updates whichever running one it is given.
struct Statistics {
    void* mean = nullptr;
    // The variance if they are running ones, and 1 / sqrt(variance + epsilon) if they are saved ones.
    void* spread = nullptr;
};

// What cuDNN can fuse: batch norm, then the sum with z if that has data, then one of these.
struct FusedActivation {
    enum Kind { None, Relu, Swish } kind = None;
    double swishBeta = 1;
};

// What every direction needs. A group is the set of elements that share one mean.
struct BatchNorm {
    bool perActivation;
    TensorView x;
    // One element a group. All other per-group arrays have this shape, these strides and this type.
    TensorView scale;
    double epsilon;
    FusedActivation activation = {};
    // With z, the backward call cannot tell from x where the ReLU let a value pass, so this keeps it.
    TensorView passed = {};
};

struct BatchNormForward : BatchNorm {
    const void* bias;
    TensorView y;
    Scaling scaling;
    Statistics running;
};

struct BatchNormTraining : BatchNormForward {
    double averageFactor;
    Statistics saved;
    TensorView z = {};
};

struct BatchNormBackward : BatchNorm {
    TensorView dy, dx;
    Scaling dataScaling, parameterScaling;
    void *dScale, *dBias;
    Statistics saved;
    // Only the ReLU without z reads the bias. dz is written if it has data.
    const void* bias = nullptr;
    TensorView dz = {};
};

// Each runs the first route that takes the problem.
void infer(Call& call, const BatchNormForward& problem);
void train(Call& call, const BatchNormTraining& problem);
void differentiate(Call& call, const BatchNormBackward& problem);

const char* whyMiopenCannotInfer(const BatchNormForward& problem);
void inferByMiopen(Call& call, const BatchNormForward& problem);
Subject subjectOf(Call& call, BatchNormForward& problem);
Allowance allowanceOf(Call& call, const BatchNormForward& problem);

// The tuned kernels, for tensors without gaps. All kernels work in place, and repeat their results exactly.
const char* whyTunedCannotInfer(const BatchNormForward& problem);
const char* whyTunedCannotTrain(const BatchNormTraining& problem);
const char* whyTunedCannotDifferentiate(const BatchNormBackward& problem);
void inferByTuned(Call& call, const BatchNormForward& problem);
void trainByTuned(Call& call, const BatchNormTraining& problem);
void differentiateByTuned(Call& call, const BatchNormBackward& problem);

// The general kernels, for any type and strides.
void inferByGeneral(Call& call, const BatchNormForward& problem);
void trainByGeneral(Call& call, const BatchNormTraining& problem);
void differentiateByGeneral(Call& call, const BatchNormBackward& problem);

}  // namespace hipify_dnn
