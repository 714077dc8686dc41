// Batch normalization on checked views. The plain, Ex and Normalization calls all end here.
#pragma once

#include "call.h"

namespace hipify_dnn {

// Two arrays that cuDNN takes together, or not at all.
struct Statistics {
    void* mean = nullptr;
    // The variance if they are running ones, and 1 / sqrt(variance + epsilon) if they are saved ones.
    void* spread = nullptr;
};

// What every direction needs. A group is the set of elements that share one mean.
struct BatchNorm {
    bool perActivation;
    TensorView x;
    // One element a group. All other per-group arrays have this shape, these strides and this type.
    TensorView scale;
    double epsilon;
    bool relu = false;
};

struct BatchNormForward : BatchNorm {
    const void* bias;
    // Added before the ReLU, if it has data.
    TensorView z;
    TensorView y;
    Scaling scaling;
    Statistics running;
};

struct BatchNormTraining : BatchNormForward {
    double averageFactor;
    Statistics saved;
};

struct BatchNormBackward : BatchNorm {
    TensorView dy, dx;
    Scaling dataScaling, parameterScaling;
    void *dScale, *dBias;
    Statistics saved;
    // Only the ReLU reads y, and dz is written if it has data.
    TensorView y = {}, dz = {};
};

// Both refuse what cuDNN refuses.
BatchNormForward checkedForward(hipifyDnnBatchNormMode_t mode, const void* alpha, const void* beta,
                                miopenTensorDescriptor_t xDesc, const void* x, miopenTensorDescriptor_t yDesc,
                                void* y, miopenTensorDescriptor_t scaleDesc, const void* scale,
                                const void* bias, const void* mean, const void* variance, double epsilon);
void fuse(BatchNormForward& problem, hipifyDnnBatchNormOps_t ops, hipifyDnnActivationDescriptor_t activation,
          miopenTensorDescriptor_t zDesc, const void* z);

// Each takes MIOpen where that is right, and otherwise the bridge's kernel.
void infer(Call& call, const BatchNormForward& problem);
void train(Call& call, const BatchNormTraining& problem);
void differentiate(Call& call, const BatchNormBackward& problem);

// For any type, strides and scaling, in place too. The same input gives the same bits.
void inferByKernel(Call& call, const BatchNormForward& problem);
void trainByKernel(Call& call, const BatchNormTraining& problem);
void differentiateByKernel(Call& call, const BatchNormBackward& problem);

}  // namespace hipify_dnn
