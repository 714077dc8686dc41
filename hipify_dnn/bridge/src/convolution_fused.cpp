// Convolution, residual, bias and activation in one call. MIOpen's own has a single solver, for ReLU on
// channels-last data and a few GPUs, so a kernel of the bridge follows the plain convolution.
#include "activation.h"
#include "convolution_algorithms.h"
#include "kernels.h"

namespace hipify_dnn::conv {
namespace {

// y = activation(alpha * sums + beta * z + bias)
void finish(Call& call, const TensorView& sums, const TensorView& z, const TensorView& bias, Scaling scaling,
            const Activation& activation, const TensorView& y) {
    const bool relu = activation.mode == HIPIFY_DNN_ACTIVATION_RELU;
    const bool keepsNan = activation.nanOption == HIPIFY_DNN_PROPAGATE_NAN;
    withReal(y.type, [&](auto zero) {
        using Real = decltype(zero);
        const auto body = [=] __device__(Element out, Element sum, Element residual, Element shift) {
            const Real value =
                sum.times<Real>(scaling.alpha) + residual.times<Real>(scaling.beta) + shift.load<Real>();
            const bool cut = relu && (keepsNan ? value < 0 : !(value > 0));
            out.store(cut ? Real(0) : value);
        };
        forEachElement(call, body, y, sums, z, bias);
    });
}

}  // namespace
}  // namespace hipify_dnn::conv

using namespace hipify_dnn;
using namespace hipify_dnn::conv;

miopenStatus_t hipifyDnnConvolutionBiasActivationForward(
    miopenHandle_t handle, const void* alpha1, miopenTensorDescriptor_t xDesc, const void* x,
    hipifyDnnFilterDescriptor_t wDesc, const void* w, hipifyDnnConvolutionDescriptor_t convDesc,
    hipifyDnnConvolutionFwdAlgo_t algo, void* workSpace, size_t workSpaceSizeInBytes, const void* alpha2,
    miopenTensorDescriptor_t zDesc, const void* zData, miopenTensorDescriptor_t biasDesc,
    const void* biasData, hipifyDnnActivationDescriptor_t activationDesc, miopenTensorDescriptor_t yDesc,
    void* yData) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView y = viewOf(yDesc, yData, "y"), z = viewOf(zDesc, zData, "z"),
                         bias = viewOf(biasDesc, biasData, "the bias");
        Convolution c =
            checkedConvolution(Pass::Forward, convDesc, viewOf(xDesc, x, "x"), viewOf(wDesc, w, "w"), y);
        const Activation& activation = *notNull(activationDesc, "the activation descriptor");
        const Scaling scaling = readScaling(y.type, alpha1, alpha2);
        requireSupported(activation.mode == HIPIFY_DNN_ACTIVATION_RELU ||
                             activation.mode == HIPIFY_DNN_ACTIVATION_IDENTITY,
                         "the activation is neither ReLU nor the identity");
        require(z.sameDims(y), "z and y differ in shape");
        require(bias.broadcastsTo(y) && bias.dims[1] == y.dims[1], "the bias does not have y's channels");

        // The sums go to y itself, unless z has yet to be read from there.
        const Layout layout = cheapestLayout(c);
        const bool holdsZ = scaling.beta != 0 && z.overlaps(y);
        const bool direct = !holdsZ && y.type == resultType(c) && y.isDense(layout);
        const TensorView sums = direct ? y : call.scratchLike(y, resultType(c), layout);
        c.y = c.y.dense(sums.type, layout).withData(sums.data);
        const double firstFactor = scalesPastHalf(y.type, scaling.alpha) ? scaling.alpha : 1;
        convolve(call, c, {firstFactor, 0}, determinismOf(Pass::Forward, algo),
                 {workSpace, workSpaceSizeInBytes});
        finish(call, sums, z, bias, {scaling.alpha / firstFactor, scaling.beta}, activation, y);
    });
}
