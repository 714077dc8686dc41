// The sequence data descriptor of multi-head attention.
#pragma once

#include "../core/tensor_view.h"

namespace hipify_dnn {

// The axes of a view of sequence data, whatever their order in memory.
enum SequenceAxis { kBatchAxis, kBeamAxis, kTimeAxis, kVectorAxis };

// Refuses null data, and a descriptor that is null or was never set.
TensorView sequencesOf(hipifyDnnSeqDataDescriptor_t descriptor, const void* data, const char* name);

// For a descriptor that was set.
int longestSequence(hipifyDnnSeqDataDescriptor_t descriptor);

}  // namespace hipify_dnn
