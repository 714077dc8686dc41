// A convolution as plain data, and its routes.
#pragma once

#include <functional>

#include "../core/self_check.h"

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
    // CUDNN_FMA_MATH: floats must not be rounded to TF32.
    bool keepsAllBits = false;

    TensorView& result() { return pass == Pass::Forward ? y : pass == Pass::Data ? x : w; }
    constexpr const TensorView& result() const {
        return pass == Pass::Forward ? y : pass == Pass::Data ? x : w;
    }
};

// Whether every run must give the same bits.
enum class Determinism { Unneeded, Required };

// The caller's memory. Where it is too small, the handle's scratch is used.
struct Workspace {
    void* data = nullptr;
    size_t bytes = 0;
};

// result = relu(alpha * convolution + beta * residual + bias). Both tensors broadcast to the result, and one
// without data is left out.
struct Fusion {
    TensorView residual, bias;
    bool relu, keepsNan;
    // Takes the place of finishSums, for another activation.
    std::function<void(Call&, const Convolution&, Scaling, const Fusion&, const TensorView&)> finish = {};
};

// result = alpha * convolution + beta * result, or the fusion if there is one.
struct Operation {
    Convolution convolution;
    Scaling scaling = {};
    Determinism determinism = Determinism::Unneeded;
    Workspace workspace = {};
    const Fusion* fusion = nullptr;
};

// Checks the descriptors against each other as cuDNN does, and gives a 1-D convolution a second axis.
Convolution checkedConvolution(Pass pass, hipifyDnnConvolutionDescriptor_t descriptor, const TensorView& x,
                               const TensorView& w, const TensorView& y);

// The lengths of y, dense and with x's type.
TensorView outputShape(const Geometry& geometry, const TensorView& x, const TensorView& w);

// The number of products in each element of the result.
int64_t termsPerSum(const Convolution& convolution);

// The type of the bare sums: int32 for int8, and otherwise the inputs' own.
miopenDataType_t sumType(miopenDataType_t inputType);

// The same memory with the filter's taps in reverse order.
TensorView withTapsReversed(const TensorView& w);

void convolve(Call& call, const Operation& operation);

// Whether that would take MIOpen's route, which has solvers to choose from.
bool runsOnMiopen(const Convolution& convolution);

const char* whyNotMiopen(const Operation& operation);
void byMiopen(Call& call, const Operation& operation);
Subject subjectOf(Call& call, Operation& operation);
Allowance allowanceOf(Call& call, const Operation& operation);

// The bridge's own kernels, without a fusion. Only double, which MIOpen lacks, has a fast one.
void convolveWithoutMiopen(Call& call, Convolution convolution, Scaling scaling);

// Dense memory for the bare sums: the result itself where that is right, and otherwise scratch.
TensorView placeForSums(Call& call, const TensorView& result, const Operation& operation,
                        miopenDataType_t type, Layout layout);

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
