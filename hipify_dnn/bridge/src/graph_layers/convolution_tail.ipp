#include "convolution_tail.h"

#include "../convolution/finish.h"
#include "../graph_execution/functions.h"

namespace hipify_dnn::graph::layers {
namespace {

bool isActivation(hipifyDnnPointwiseMode_t mode) {
    return mode == HIPIFY_DNN_POINTWISE_IDENTITY ||
           (mode >= HIPIFY_DNN_POINTWISE_RELU_FWD && mode <= HIPIFY_DNN_POINTWISE_GELU_APPROX_TANH_FWD);
}

double firstFactorOf(const Pointwise& node) {
    if (node.mode == HIPIFY_DNN_POINTWISE_ELU_FWD) return node.eluAlpha;
    if (node.mode == HIPIFY_DNN_POINTWISE_SOFTPLUS_FWD) return node.softplusBeta;
    return node.mode == HIPIFY_DNN_POINTWISE_SWISH_FWD ? node.swishBeta : node.reluLowerClip;
}

class TailActivation {
  public:
    explicit TailActivation(const Pointwise& node)
        : mode_(node.mode),
          factors_{float(firstFactorOf(node)), float(node.reluUpperClip), float(node.reluLowerClipSlope)} {}

    __device__ float operator()(float x) const {
        if (mode_ == HIPIFY_DNN_POINTWISE_RELU_FWD) return execution::relu(x, factors_);
        // The test lets the compiler drop the code of all other modes.
        const bool other =
            mode_ > HIPIFY_DNN_POINTWISE_RELU_FWD && mode_ <= HIPIFY_DNN_POINTWISE_GELU_APPROX_TANH_FWD;
        return other ? execution::otherFunction(mode_, x, 0.f, factors_) : x;
    }

  private:
    int mode_;
    execution::Factors<float> factors_;
};

// Whether the formula has room for the sum's other operand. Only the residual has a factor.
bool takeAddend(Tail& tail, const Pointwise& sum) {
    const bool sumsFirst = sum.x == tail.result;
    const TensorIndex addend = sumsFirst ? sum.b : sum.x;
    const double ownFactor = sumsFirst ? sum.alpha1 : sum.alpha2,
                 factor = sumsFirst ? sum.alpha2 : sum.alpha1;
    if (ownFactor != 1 && tail.bias != kNone) return false;
    const bool asBias = factor == 1 && tail.bias == kNone;
    if (!asBias && tail.residual != kNone) return false;
    tail.scaling = {tail.scaling.alpha * ownFactor, asBias ? tail.scaling.beta * ownFactor : factor};
    (asBias ? tail.bias : tail.residual) = addend;
    return true;
}

}  // namespace

Tail absorbTail(const Site& site, Layer& layer, TensorIndex sums, double alpha) {
    Tail tail{sums, {alpha, 0}};
    while (const Pointwise* const next = site.followerOf(tail.result)) {
        const bool activates = isActivation(next->mode) && next->alpha1 == 1;
        if (!activates && !(next->mode == HIPIFY_DNN_POINTWISE_ADD && takeAddend(tail, *next))) break;
        site.absorbFollower(layer, tail.result);
        tail.result = next->y;
        if (!activates) continue;
        tail.activation = *next;
        break;
    }
    return tail;
}

conv::Fusion fusionOf(const Tail& tail, const TensorView& residual, const TensorView& bias) {
    const TailActivation activation(tail.activation.value_or(Pointwise{}));
    conv::Fusion fusion{residual, bias, tail.activation.has_value(), true};
    fusion.finish = [activation](Call& call, const conv::Convolution& summed, Scaling scaling,
                                 const conv::Fusion& terms, const TensorView& result) {
        conv::finishSumsWith<float>(call, summed, scaling, &terms, result, activation);
    };
    return fusion;
}

}  // namespace hipify_dnn::graph::layers
