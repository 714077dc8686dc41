// The CTC loss as plain data, and the ways to compute it.
#pragma once

#include "batch.h"

namespace hipify_dnn::ctc {

struct Settings {
    miopenCTCLossDescriptor_t miopen;
    miopenDataType_t type = miopenFloat;
    bool appliesSoftmax = false, clearsGradients = false;
};

// Refuses a null descriptor.
Settings settingsOf(hipifyDnnCTCLossDescriptor_t descriptor);

struct Loss {
    Settings settings;
    const Batch& batch;
    // Time by batch by class.
    TensorView input;
    // The gradients have the input's shape and strides, and are null if they are not wanted.
    void *costs, *gradients;
    // How many steps of its gradient cuDNN clears for a sample without a spare step, before it computes any.
    int64_t stepsToClear;
};

void compute(Call& call, const Loss& loss);

// What every route starts from, in device memory.
struct Inputs {
    SampleTable samples;
    // After the softmax, if there is one.
    TensorView probabilities;
};

Inputs inputsOf(Call& call, const Loss& loss);

const char* whyNotTuned(const Loss& loss);
void byTunedKernels(Call& call, const Loss& loss);

const char* whyNotMiopen(const Loss& loss);
// Waits for the stream.
void byMiopen(Call& call, const Loss& loss);

void byGeneralKernels(Call& call, const Loss& loss);

}  // namespace hipify_dnn::ctc
