// An operation graph as plain data: what the descriptors hand to the planner.
#pragma once

#include <cstdint>
#include <limits>
#include <variant>
#include <vector>

#include "../core/tensor_view.h"

namespace hipify_dnn::graph {

// Lengths are at least 1. Strides count elements, and are 0 only where a tensor that is only read repeats.
struct Tensor {
    int64_t uid = 0;
    hipifyDnnDataType_t type = HIPIFY_DNN_DATA_FLOAT;
    int rank = 0;
    int64_t dims[kMaxRank] = {};
    int64_t strides[kMaxRank] = {};
    // The variant pack has no pointer for it, and its strides may overlap.
    bool isVirtual = false;
    // The variant pack has a host pointer to its one element.
    bool isByValue = false;
};

// A place in Graph::tensors, or kNone for an optional operand that is absent.
using TensorIndex = int;
constexpr TensorIndex kNone = -1;

// y = mode(alpha1 * x, alpha2 * b, t). In a backward mode, b is dy and y is dx.
struct Pointwise {
    hipifyDnnPointwiseMode_t mode = HIPIFY_DNN_POINTWISE_IDENTITY;
    hipifyDnnDataType_t computeType = HIPIFY_DNN_DATA_FLOAT;
    TensorIndex x = kNone, b = kNone, t = kNone, y = kNone;
    double alpha1 = 1, alpha2 = 1;
    bool propagatesNan = false;
    double reluLowerClip = 0, reluUpperClip = std::numeric_limits<double>::max(), reluLowerClipSlope = 0;
    double eluAlpha = 1, softplusBeta = 1, swishBeta = 1;
    // Of GEN_INDEX.
    int axis = -1;
};

// c = a b over the last two axes. An override holds a length for each batch.
struct Matmul {
    hipifyDnnDataType_t computeType = HIPIFY_DNN_DATA_FLOAT;
    TensorIndex a = kNone, b = kNone, c = kNone;
    TensorIndex mOverride = kNone, nOverride = kNone, kOverride = kNone;
    double paddingValue = 0;
};

struct Reduction {
    hipifyDnnReduceTensorOp_t op = HIPIFY_DNN_REDUCE_TENSOR_ADD;
    hipifyDnnDataType_t computeType = HIPIFY_DNN_DATA_FLOAT;
    TensorIndex x = kNone, y = kNone;
};

// y is another view of x's memory, by their declared strides.
struct Reshape {
    TensorIndex x = kNone, y = kNone;
};

struct Rng {
    hipifyDnnRngDistribution_t distribution = HIPIFY_DNN_RNG_DISTRIBUTION_BERNOULLI;
    TensorIndex y = kNone, seed = kNone, offset = kNone;
    // Counts where there is no seed tensor.
    int64_t fixedSeed = 0;
    double bernoulliProbability = -1;
    double uniformMinimum = -1, uniformMaximum = -1;
    double normalMean = -1, normalDeviation = -1;
};

// o = softmax(scale * q k) v. The statistics, the scale and the two tensors of lengths are optional.
struct SdpaForward {
    TensorIndex q = kNone, k = kNone, v = kNone, o = kNone;
    TensorIndex stats = kNone, scale = kNone, queryLengths = kNone, keyLengths = kNone;
};

constexpr int kMaxSpatialRank = kMaxRank - 2;

// In the backward passes x, w and y also stand for dx, dw and dy.
struct Convolution {
    hipifyDnnConvolutionMode_t mode = HIPIFY_DNN_CROSS_CORRELATION;
    hipifyDnnDataType_t computeType = HIPIFY_DNN_DATA_FLOAT;
    int spatialRank = 0;
    int64_t prePadding[kMaxSpatialRank] = {}, postPadding[kMaxSpatialRank] = {};
    int64_t strides[kMaxSpatialRank] = {}, dilations[kMaxSpatialRank] = {};
    TensorIndex x = kNone, w = kNone, y = kNone;
    Scaling scaling;
};

struct ConvolutionForward : Convolution {};         // Writes y.
struct ConvolutionBackwardData : Convolution {};    // Writes x.
struct ConvolutionBackwardFilter : Convolution {};  // Writes w.

// Only x and y are always there. The mean and the inverse variance are written in training, and read
// otherwise.
struct NormForward {
    hipifyDnnBackendNormMode_t mode = HIPIFY_DNN_LAYER_NORM;
    bool isTraining = false;
    TensorIndex x = kNone, scale = kNone, bias = kNone, epsilon = kNone, y = kNone;
    TensorIndex mean = kNone, inverseVariance = kNone;
    TensorIndex averageFactor = kNone, runningMean = kNone, runningVariance = kNone;
    TensorIndex newRunningMean = kNone, newRunningVariance = kNone;
};

// Only x, dy and dx are always there.
struct NormBackward {
    hipifyDnnBackendNormMode_t mode = HIPIFY_DNN_LAYER_NORM;
    TensorIndex x = kNone, dy = kNone, scale = kNone, mean = kNone, inverseVariance = kNone, epsilon = kNone;
    TensorIndex dx = kNone, dScale = kNone, dBias = kNone;
};

// Whole numbers have the denominator 1.
struct Resample {
    hipifyDnnResampleMode_t mode = HIPIFY_DNN_RESAMPLE_NEAREST;
    hipifyDnnDataType_t computeType = HIPIFY_DNN_DATA_FLOAT;
    hipifyDnnPaddingMode_t paddingMode = HIPIFY_DNN_ZERO_PAD;
    bool propagatesNan = false;
    int spatialRank = 0;
    hipifyDnnFraction_t window[kMaxSpatialRank] = {}, strides[kMaxSpatialRank] = {};
    hipifyDnnFraction_t prePadding[kMaxSpatialRank] = {}, postPadding[kMaxSpatialRank] = {};
    // The indices of the maxima are optional, and in the backward pass so are x and y.
    TensorIndex x = kNone, y = kNone, indices = kNone;
    Scaling scaling;
};

struct ResampleForward : Resample {};

struct ResampleBackward : Resample {
    TensorIndex dx = kNone, dy = kNone;
};

using Node = std::variant<Pointwise, Matmul, Reduction, Reshape, Rng, SdpaForward, ConvolutionForward,
                          ConvolutionBackwardData, ConvolutionBackwardFilter, NormForward, NormBackward,
                          ResampleForward, ResampleBackward>;

// No two nodes write one tensor, and no node reads a tensor that it writes: in place, two tensors have one
// uid. A node comes after those that write what it reads. Every virtual tensor that is read is also written.
struct Graph {
    std::vector<Tensor> tensors;
    std::vector<Node> nodes;
};

// The tensors that are there, in no particular order.
struct Operands {
    std::vector<TensorIndex> inputs, outputs;
};

Operands operandsOf(const Node& node);

}  // namespace hipify_dnn::graph
