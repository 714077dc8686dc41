// The CTC loss, on operands that have been checked.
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
    const Settings& settings;
    const Batch& batch;
    // Time by batch by class.
    TensorView input;
    // The gradients have the input's shape and strides, and are null if they are not wanted.
    void *costs, *gradients;
    // How many steps of its gradient cuDNN clears for a sample without a spare step, before it computes any.
    int64_t stepsToClear;
};

void compute(Call& call, const Loss& loss);

// Right for an ordinary sample, and for classes on its paths. They may have extra steps and samples.
struct Results {
    TensorView costs, gradients;
};

// For floats, and a batch with an ordinary sample and no label that ends in the blank. It waits for the
// stream.
Results miopenLoss(Call& call, const Loss& loss, const TensorView& probabilities);

// For any batch, computed in double.
Results plainLoss(Call& call, const Loss& loss, SampleTable samples, const TensorView& probabilities);

}  // namespace hipify_dnn::ctc
