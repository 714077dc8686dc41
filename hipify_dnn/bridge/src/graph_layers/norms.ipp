// Norm nodes: which axes share a mean, and whether the tensors fit each other.
#include <algorithm>

#include "../kernels/packs.h"
#include "batch_norm.h"
#include "rows.h"

namespace hipify_dnn::graph::layers {
namespace {

using Indices = std::initializer_list<TensorIndex>;

// The lengths of those of the tensors that are present, or no axes.
TensorView commonShape(const Site& site, Indices tensors, const char* mismatch) {
    TensorView common;
    for (const TensorIndex tensor : tensors) {
        if (tensor == kNone) continue;
        const TensorView view = site.shapeOf(tensor);
        requireSupported(isTunedType(view.type), "a norm takes only float, half and bfloat16");
        requireSupported(hasSmallOffsets(view), "a norm's tensor has 2^31 elements or more");
        require(common.rank == 0 || common.sameDims(view), mismatch);
        common = view;
    }
    return common;
}

class NormShapes {
  public:
    NormShapes(const Site& site, hipifyDnnBackendNormMode_t mode, Indices data, Indices weights,
               Indices statistics)
        : mode_(mode),
          x_(commonShape(site, data, "a norm's data and its result differ in shape")),
          weights_(commonShape(site, weights, "a norm's scale and bias differ in shape")),
          statistics_(commonShape(site, statistics, "a norm's statistics differ in shape")) {
        requireSupported(mode != HIPIFY_DNN_GROUP_NORM, "as in cuDNN, there is no group norm");
        require(x_.rank >= 2, "a norm's data has fewer than 2 dimensions");
        require(weights_.rank == 0 || weights_.broadcastsTo(x_),
                "each length of a norm's scale must be the data's, or 1");
        if (statistics_.rank == 0) statistics_ = impliedStatistics();
        require(statistics_.broadcastsTo(x_), "each length of a norm's statistics must be the data's, or 1");
        if (mode != HIPIFY_DNN_BATCH_NORM) return;
        requireSupported(statistics_.sameDims(impliedStatistics()) &&
                             (weights_.rank == 0 || weights_.sameDims(statistics_)),
                         "batch norm's scale and statistics must have one element for each channel");
    }

    RowNorm problem(const LayerArguments& arguments, TensorIndex x, TensorIndex scale, TensorIndex mean,
                    TensorIndex inverse) const {
        return {statistics_,
                mode_ != HIPIFY_DNN_RMS_NORM,
                optionalView(arguments, x),
                optionalView(arguments, scale),
                optionalView(arguments, mean),
                optionalView(arguments, inverse)};
    }

  private:
    bool sharesMean(int axis) const {
        switch (mode_) {
            case HIPIFY_DNN_BATCH_NORM:
                return axis != 1;
            case HIPIFY_DNN_INSTANCE_NORM:
                return axis > 1;
            case HIPIFY_DNN_ADA_LAYER_NORM:
                return axis == x_.rank - 1;
            default:
                if (weights_.rank) return weights_.dims[axis] > 1;
                // As in cuDNN: each token of a sequence, or else each image, has its own mean.
                return axis > (x_.rank == 3 ? 1 : 0);
        }
    }

    TensorView impliedStatistics() const {
        TensorView shape = x_;
        for (int axis = 0; axis < x_.rank; ++axis) {
            if (sharesMean(axis)) shape.dims[axis] = 1;
        }
        return shape;
    }

    hipifyDnnBackendNormMode_t mode_;
    TensorView x_, weights_, statistics_;
};

void requireByValue(const Site& site, TensorIndex tensor) {
    requireSupported(tensor == kNone || site[tensor].isByValue,
                     "a norm's epsilon and averaging factor cannot be virtual");
}

}  // namespace

Layer plan(const Site& site, const NormForward& node) {
    const bool isBatch = node.mode == HIPIFY_DNN_BATCH_NORM;
    require(node.epsilon != kNone, "the norm has no epsilon");
    requireByValue(site, node.epsilon);
    requireByValue(site, node.averageFactor);
    requireSupported(isBatch || (node.newRunningMean == kNone && node.newRunningVariance == kNone),
                     "only batch norm keeps running statistics");
    requireSupported(node.isTraining || (node.mean == kNone && node.inverseVariance == kNone),
                     "only batch norm is given its statistics in inference");
    const NormShapes shapes(site, node.mode, {node.x, node.y}, {node.scale, node.bias},
                            {node.mean, node.inverseVariance, node.runningMean, node.runningVariance,
                             node.newRunningMean, node.newRunningVariance});
    if (isBatch) return planBatchNorm(site, node);
    Layer layer = site.newLayer();
    layer.run = [node, shapes](Call& call, const LayerArguments& arguments) {
        normalizeRows(call, {shapes.problem(arguments, node.x, node.scale, node.mean, node.inverseVariance),
                             optionalView(arguments, node.bias), optionalView(arguments, node.y),
                             arguments.scalar(node.epsilon)});
    };
    return layer;
}

Layer plan(const Site& site, const NormBackward& node) {
    require(node.inverseVariance != kNone && (node.mean != kNone || node.mode == HIPIFY_DNN_RMS_NORM),
            "a norm's backward pass needs the statistics that training saved");
    const NormShapes shapes(site, node.mode, {node.x, node.dy, node.dx},
                            {node.scale, node.dScale, node.dBias}, {node.mean, node.inverseVariance});
    if (node.mode == HIPIFY_DNN_BATCH_NORM) return planBatchNorm(site, node);
    Layer layer = site.newLayer();
    layer.run = [node, shapes](Call& call, const LayerArguments& arguments) {
        const auto view = [&](TensorIndex tensor) { return optionalView(arguments, tensor); };
        differentiateRows(call,
                          {shapes.problem(arguments, node.x, node.scale, node.mean, node.inverseVariance),
                           view(node.dy), view(node.dx), view(node.dScale), view(node.dBias)});
    };
    return layer;
}

}  // namespace hipify_dnn::graph::layers
