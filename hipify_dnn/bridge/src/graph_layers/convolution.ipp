// Convolution nodes on the convolution family, which lacks uneven padding and mixed types.
#include <algorithm>
#include <climits>

#include "../kernels/staging.h"
#include "convolution_tail.h"

namespace hipify_dnn::graph::layers {
namespace {

using conv::Pass;

// One axis in place of this one and the next.
TensorView withAxesMerged(TensorView view, int outer) {
    const int inner = outer + 1;
    requireSupported(view.dims[outer] == 1 || view.dims[inner] == 1 ||
                         view.strides[outer] == view.dims[inner] * view.strides[inner],
                     "the axis of a convolution's groups has gaps");
    if (view.dims[inner] != 1) view.strides[outer] = view.strides[inner];
    view.dims[outer] *= view.dims[inner];
    std::copy(view.dims + inner + 1, view.dims + view.rank, view.dims + inner);
    std::copy(view.strides + inner + 1, view.strides + view.rank, view.strides + inner);
    --view.rank;
    return view;
}

// Whether the tensor enters a result of another type, which could show that it was rounded to this one.
bool reachesOtherType(const Site& site, TensorIndex tensor, miopenDataType_t type) {
    std::vector<bool> depends(site.graph.tensors.size());
    depends[tensor] = true;
    for (const Node& node : site.graph.nodes) {
        const Operands operands = operandsOf(node);
        if (std::none_of(operands.inputs.begin(), operands.inputs.end(),
                         [&](TensorIndex input) { return depends[input]; }))
            continue;
        for (const TensorIndex output : operands.outputs) depends[output] = true;
    }
    for (size_t index = 0; index < depends.size(); ++index) {
        const Tensor& output = site[TensorIndex(index)];
        if (depends[index] && !output.isVirtual && output.type != fromMiopen(type)) return true;
    }
    return false;
}

class ConvolutionStep {
  public:
    ConvolutionStep(const Site& site, Layer& layer, const Convolution& node, Pass pass)
        : node_(node),
          pass_(pass),
          hasGroupAxis_(site[node.x].rank == node.spatialRank + 3),
          tail_{pass == Pass::Forward ? node.y
                : pass == Pass::Data  ? node.x
                                      : node.w,
                node.scaling} {
        require(node.scaling.beta == 0 || !site[tail_.result].isVirtual,
                "beta is not 0, but the convolution's result is virtual");
        chooseType(site);
        setGeometry();
        checkShapes(site);
        dropUnreadPadding(site);
        const bool fuses = pass == Pass::Forward && !hasGroupAxis_ && type_ != miopenDouble;
        if (fuses && site[node.y].isVirtual) tail_ = absorbTail(site, layer, node.y, node.scaling.alpha);
        isFused_ = !layer.absorbedNodes.empty();
    }

    // That of the first real operand, so that no virtual one needs a copy.
    void wishLayouts(const Site& site, Layer& layer) const {
        std::optional<Layout> layout;
        const TensorIndex operands[] = {node_.x, pass_ == Pass::Forward ? tail_.result : node_.y, node_.w};
        for (const TensorIndex operand : operands) {
            if (!layout && !site[operand].isVirtual) layout = layoutOf(site.shapeOf(operand));
        }
        for (const TensorIndex operand : operands) {
            if (layout && site[operand].isVirtual) layer.layouts.emplace_back(operand, *layout);
        }
    }

    void operator()(Call& call, const LayerArguments& arguments) const {
        TensorView x = withoutGroupAxis(arguments[node_.x], 1), w = withoutGroupAxis(arguments[node_.w], 0),
                   y = withoutGroupAxis(arguments[pass_ == Pass::Forward ? tail_.result : node_.y], 1);
        const Layout layout = layoutOf(x);
        const auto convert = [&](TensorView& input) {
            if (input.type != type_) input = stagedInput(call, input, type_, layout);
        };
        if (pass_ != Pass::Filter) convert(w);
        if (pass_ != Pass::Forward) convert(y);
        if (pass_ != Pass::Data && isPadded_) x = paddedCopy(call, x);
        if (pass_ != Pass::Data) convert(x);
        if (isPadded_)
            slowPath("the padding differs before and after, so x or dx passes through a padded copy");

        const bool mayVary = arguments.mayVary && !isDeterminismForced();
        conv::Operation operation{checked(pass_ == Pass::Data ? padded(x) : x, w, y), tail_.scaling,
                                  mayVary ? conv::Determinism::Unneeded : conv::Determinism::Required};
        if (isFused_) return runFused(call, operation, arguments);
        if (pass_ != Pass::Data || (!isPadded_ && x.type == type_)) return conv::convolve(call, operation);

        // The family takes its type and its lengths from dx.
        const TensorView whole = call.scratchLike(padded(x), type_, layout);
        operation.convolution = checked(whole, w, y);
        operation.scaling = {node_.scaling.alpha, 0};
        conv::convolve(call, operation);
        blend(call, withoutPadding(whole), x, {1, node_.scaling.beta});
    }

  private:
    void chooseType(const Site& site) {
        const miopenDataType_t first = site.shapeOf(pass_ == Pass::Data ? node_.y : node_.x).type,
                               second = site.shapeOf(pass_ == Pass::Filter ? node_.y : node_.w).type,
                               result = site.shapeOf(tail_.result).type;
        if (first == miopenInt8 && second == miopenInt8 && pass_ == Pass::Forward) {
            type_ = miopenInt8;
            return;
        }
        requireSupported(isFloating(first) && isFloating(second) && isFloating(result),
                         "a convolution of integers must be a forward pass on int8");
        const bool doubles = first == miopenDouble || second == miopenDouble || result == miopenDouble;
        // MIOpen rounds its sums to the type of its inputs.
        const bool roundsUnseen =
            result == first || (site[tail_.result].isVirtual && !reachesOtherType(site, tail_.result, first));
        type_ = doubles ? miopenDouble : first == second && roundsUnseen ? first : miopenFloat;
    }

    // The family pads both ends alike. What one end needs beyond that goes into a copy of x.
    void setGeometry() {
        conv::Geometry& geometry = descriptor_.geometry;
        geometry.rank = node_.spatialRank;
        geometry.flipped = node_.mode == HIPIFY_DNN_CONVOLUTION;
        for (int axis = 0; axis < geometry.rank; ++axis) {
            const int64_t before = node_.prePadding[axis], after = node_.postPadding[axis],
                          stride = node_.strides[axis], dilation = node_.dilations[axis];
            require(std::min(before, after) >= 0 && std::min(stride, dilation) > 0,
                    "a convolution's padding is negative, or its stride or dilation is not positive");
            requireSupported(std::max({before, after, stride, dilation}) <= INT_MAX,
                             "a convolution's padding, stride or dilation is 2^31 or more");
            geometry.pads[axis] = int(std::min(before, after));
            geometry.strides[axis] = int(stride);
            geometry.dilations[axis] = int(dilation);
            extraBefore_[axis] = before - geometry.pads[axis];
            extraAfter_[axis] = after - geometry.pads[axis];
        }
    }

    void checkShapes(const Site& site) const {
        for (const TensorIndex operand : {node_.x, node_.w, node_.y}) {
            const Tensor& tensor = site[operand];
            require(tensor.rank == node_.spatialRank + 2 + hasGroupAxis_,
                    "the data, the filter and the convolution differ in rank");
            requireSupported(site.shapeOf(operand).count(1) <= INT_MAX && tensor.dims[0] <= INT_MAX,
                             "a convolution's batch, image or filter has 2^31 elements or more");
            requireSupported(!hasGroupAxis_ || !tensor.isVirtual,
                             "a convolution with an axis of groups takes no virtual tensor");
        }
        checked(padded(withoutGroupAxis(site.shapeOf(node_.x), 1)),
                withoutGroupAxis(site.shapeOf(node_.w), 0), withoutGroupAxis(site.shapeOf(node_.y), 1));
    }

    // No copy is needed if as much padding after as before gives as many outputs.
    void dropUnreadPadding(const Site& site) {
        const TensorView x = site.shapeOf(node_.x), w = site.shapeOf(node_.w), y = site.shapeOf(node_.y);
        for (int axis = 0; axis < node_.spatialRank; ++axis) {
            const int own = axis + 2 + hasGroupAxis_;
            const int64_t slack =
                x.dims[own] + 2 * node_.prePadding[axis] - (w.dims[own] - 1) * node_.dilations[axis] - 1;
            if (slack >= 0 && slack / node_.strides[axis] + 1 == y.dims[own]) {
                descriptor_.geometry.pads[axis] = int(node_.prePadding[axis]);
                extraBefore_[axis] = extraAfter_[axis] = 0;
            }
            isPadded_ |= extraBefore_[axis] + extraAfter_[axis] > 0;
        }
    }

    TensorView withoutGroupAxis(const TensorView& view, int axis) const {
        return hasGroupAxis_ ? withAxesMerged(view, axis) : view;
    }

    // Only the lengths change.
    TensorView padded(TensorView x) const {
        for (int axis = 0; axis < node_.spatialRank; ++axis)
            x.dims[axis + 2] += extraBefore_[axis] + extraAfter_[axis];
        return x;
    }

    TensorView withoutPadding(TensorView x) const {
        for (int axis = 0; axis < node_.spatialRank; ++axis) {
            const int64_t length = x.dims[axis + 2] - extraBefore_[axis] - extraAfter_[axis];
            x = x.slice(axis + 2, extraBefore_[axis], length);
        }
        return x;
    }

    TensorView paddedCopy(Call& call, const TensorView& x) const {
        const TensorView copy = call.scratchLike(padded(x), type_, layoutOf(x));
        fill(call, copy, 0);
        blend(call, x, withoutPadding(copy));
        return copy;
    }

    // The family's last launch can give the result a type that its checks would refuse.
    conv::Convolution checked(TensorView x, TensorView w, TensorView y) const {
        const miopenDataType_t resultType = (pass_ == Pass::Forward ? y : pass_ == Pass::Data ? x : w).type;
        x.type = w.type = y.type = type_;
        hipifyDnnConvolutionStruct descriptor = descriptor_;
        conv::Convolution convolution = conv::checkedConvolution(pass_, &descriptor, x, w, y);
        convolution.result().type = resultType;
        return convolution;
    }

    void runFused(Call& call, conv::Operation operation, const LayerArguments& arguments) const {
        const auto term = [&](TensorIndex tensor) {
            const TensorView view = optionalView(arguments, tensor);
            return view.rank == 3 ? view.withUnitAxis(2) : view;
        };
        slowPath("the residual, the bias and the activation follow the convolution in a launch of their own");
        const conv::Fusion fusion = fusionOf(tail_, term(tail_.residual), term(tail_.bias));
        operation.fusion = &fusion;
        conv::convolve(call, operation);
    }

    Convolution node_;
    Pass pass_;
    // cuDNN also takes the lengths N, G, C, ... for the data, and G, K, C, ... for the filter.
    bool hasGroupAxis_;
    Tail tail_;
    bool isFused_ = false, isPadded_ = false;
    // What the family is given its inputs in.
    miopenDataType_t type_ = miopenFloat;
    hipifyDnnConvolutionStruct descriptor_;
    int64_t extraBefore_[kMaxSpatialRank] = {}, extraAfter_[kMaxSpatialRank] = {};
};

Layer planConvolution(const Site& site, const Convolution& node, Pass pass) {
    Layer layer = site.newLayer();
    const ConvolutionStep step(site, layer, node, pass);
    step.wishLayouts(site, layer);
    layer.run = step;
    return layer;
}

}  // namespace

Layer plan(const Site& site, const ConvolutionForward& node) {
    return planConvolution(site, node, Pass::Forward);
}

Layer plan(const Site& site, const ConvolutionBackwardData& node) {
    return planConvolution(site, node, Pass::Data);
}

Layer plan(const Site& site, const ConvolutionBackwardFilter& node) {
    return planConvolution(site, node, Pass::Filter);
}

}  // namespace hipify_dnn::graph::layers
