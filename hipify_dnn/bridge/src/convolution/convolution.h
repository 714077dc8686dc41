// A convolution as plain data, and the one way to run it.
#pragma once

#include "../core/call.h"

namespace hipify_dnn::conv {

constexpr int kMaxSpatialRank = kMaxRank - 2;

struct Geometry {
    int rank = 0;
    int pads[kMaxSpatialRank] = {}, strides[kMaxSpatialRank] = {}, dilations[kMaxSpatialRank] = {};
    int groups = 1;
    // A true convolution, where MIOpen has only cross-correlation.
    bool flipped = false;
};

enum class Pass { Forward, Data, Filter };

// The pass says which of the tensors is written: y, x or w. They have rank 4 or 5, and any strides.
struct Convolution {
    Pass pass;
    Geometry geometry;
    TensorView x, w, y;

    TensorView& result() { return pass == Pass::Forward ? y : pass == Pass::Data ? x : w; }
    constexpr const TensorView& result() const {
        return pass == Pass::Forward ? y : pass == Pass::Data ? x : w;
    }
};

// Preferred gives way only where MIOpen's naive solver is the one deterministic choice.
enum class Determinism { Unneeded, Preferred, Required };

// The caller's memory. Where it is too small, the handle's scratch is used.
struct Workspace {
    void* data = nullptr;
    size_t bytes = 0;
};

// result = relu(alpha * convolution + beta * residual + bias). Both tensors have the result's rank.
struct Fusion {
    TensorView residual, bias;
    bool relu, keepsNan;
};

// Checks the descriptors against each other as cuDNN does, and gives a 1-D convolution a second axis.
Convolution checkedConvolution(Pass pass, hipifyDnnConvolutionDescriptor_t descriptor, const TensorView& x,
                               const TensorView& w, const TensorView& y);

// The lengths of y, dense and with x's type.
TensorView outputShape(const Geometry& geometry, const TensorView& x, const TensorView& w);

// MIOpen needs all three tensors in one layout. This is the one that leaves least to copy.
Layout cheapestLayout(const Convolution& convolution);

// What MIOpen writes: it sums int8 into int32.
miopenDataType_t resultType(const Convolution& convolution);

// The same memory with the filter's taps in reverse order.
TensorView withTapsReversed(const TensorView& w);

// result = alpha * convolution + beta * result, or the fusion if there is one.
void convolve(Call& call, Convolution convolution, Scaling scaling, Determinism determinism,
              Workspace workspace = {}, const Fusion* fusion = nullptr);

// The same without a fusion by the bridge's own kernel, since MIOpen has none for double.
void convolveDoubles(Call& call, Convolution convolution, Scaling scaling);

// `summed` is a cross-correlation whose dense result holds the bare sums. `result` may be that memory.
void finishSums(Call& call, const Convolution& summed, Scaling scaling, const Fusion* fusion,
                const TensorView& result);

}  // namespace hipify_dnn::conv

struct hipifyDnnConvolutionStruct {
    hipify_dnn::conv::Geometry geometry;
    hipifyDnnDataType_t computeType = HIPIFY_DNN_DATA_FLOAT;
    hipifyDnnMathType_t mathType = HIPIFY_DNN_DEFAULT_MATH;
    hipifyDnnReorderType_t reorderType = HIPIFY_DNN_DEFAULT_REORDER;
};
