// What the RNN descriptor and the RNN data descriptor hold.
#pragma once

#include "batch.h"
#include "network.h"

namespace hipify_dnn::rnn {

// The settings that MIOpen's descriptor holds just as cuDNN's does. The enums have cuDNN's numbers.
struct Structure {
    int hidden, layers;
    miopenRNNInputMode_t inputMode;
    miopenRNNDirectionMode_t direction;
    miopenRNNMode_t cell;
};

class MiopenRnn {
  public:
    void set(const Structure& structure, hipifyDnnRNNBiasMode_t biasMode, miopenDataType_t type);
    Structure get() const;
    operator miopenRNNDescriptor_t() const { return rnn_; }

  private:
    Owned<miopenRNNDescriptor_t, miopenCreateRNNDescriptor, miopenDestroyRNNDescriptor> rnn_;
    // Its rate stays 0. MIOpen repeats its mask, and drops nothing in a long LSTM, so the bridge does that.
    Owned<miopenDropoutDescriptor_t, miopenCreateDropoutDescriptor, miopenDestroyDropoutDescriptor>
        noDropout_;
};

}  // namespace hipify_dnn::rnn

struct hipifyDnnRNNStruct {
    hipify_dnn::rnn::MiopenRnn miopen;
    hipifyDnnRNNAlgo_t algo = HIPIFY_DNN_RNN_ALGO_STANDARD;
    hipifyDnnRNNBiasMode_t biasMode = HIPIFY_DNN_RNN_DOUBLE_BIAS;
    hipifyDnnDataType_t dataType = HIPIFY_DNN_DATA_FLOAT, mathPrecision = HIPIFY_DNN_DATA_FLOAT;
    hipifyDnnMathType_t mathType = HIPIFY_DNN_DEFAULT_MATH;
    // cuDNN 7's setters leave the input size 0. It and the data type then come with x.
    int inputSize = 0, projectionSize = 0;
    hipifyDnnDropoutDescriptor_t dropout = nullptr;
    uint32_t flags = 0;
    hipify_dnn::rnn::Clip clip;
};

struct hipifyDnnRNNDataStruct : hipify_dnn::rnn::Sequences {};

namespace hipify_dnn::rnn {

// Each refuses a descriptor that is null or was never set.
Network networkOf(hipifyDnnRNNDescriptor_t descriptor);
// Also refuses an input that is not the one the descriptor names.
Network networkOf(hipifyDnnRNNDescriptor_t descriptor, miopenDataType_t type, int64_t input);
const Sequences& sequencesOf(hipifyDnnRNNDataDescriptor_t descriptor, const char* name);

}  // namespace hipify_dnn::rnn
