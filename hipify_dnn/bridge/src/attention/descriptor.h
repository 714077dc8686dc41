// The attention descriptor.
#pragma once

#include "../core/tensor_view.h"

namespace hipify_dnn::attention {

// The four projections, in the order of cuDNN's weight kinds.
enum Part { kQuery, kKey, kValue, kOutput, kParts };
constexpr Part kAllParts[] = {kQuery, kKey, kValue, kOutput};

// The lengths of one call's data, or the most that a descriptor allows.
struct Extent {
    int64_t batch, beam, keyBeam, steps, keySteps;

    // The queries of a set all attend to the same keys.
    int64_t sets() const { return batch * keyBeam; }
    int64_t vectorsPerSet(Part part) const {
        return part == kKey || part == kValue ? keySteps : beam / keyBeam * steps;
    }
};

}  // namespace hipify_dnn::attention

struct hipifyDnnAttnStruct {
    using Part = hipify_dnn::attention::Part;

    unsigned mode = 0;
    int heads = 0;
    double scaler = 0;
    hipifyDnnDataType_t type = {}, precision = {};
    hipifyDnnMathType_t math = {};
    hipifyDnnDropoutDescriptor_t attentionDropout = nullptr, outputDropout = nullptr;
    int sizes[3] = {};
    int projectedSizes[4] = {};  // For one head, except the output's. 0 where the projection is off.
    hipify_dnn::attention::Extent limits = {};

    bool projects(Part part) const { return projectedSizes[part] != 0; }
    bool hasBias(Part part) const { return projects(part) && mode & HIPIFY_DNN_ATTN_ENABLE_PROJ_BIASES; }
    int64_t headSize(Part part) const { return projects(part) ? projectedSizes[part] : sizes[part]; }
    // A vector's length before and after the projection, over all heads.
    int64_t inputs(Part part) const {
        return part == Part::kOutput ? heads * headSize(Part::kValue) : sizes[part];
    }
    int64_t outputs(Part part) const {
        if (!projects(part)) return inputs(part);
        return int64_t(part == Part::kOutput ? 1 : heads) * projectedSizes[part];
    }
};

namespace hipify_dnn::attention {

using Layer = hipifyDnnAttnStruct;

// Refuses a descriptor that is null or was never set.
const Layer& layerOf(hipifyDnnAttnDescriptor_t descriptor);

}  // namespace hipify_dnn::attention
