// The entry points that compute the passes of a convolution layer.
#include "../activation/activation.h"
#include "../reduction/reduction.h"
#include "algorithms.h"

namespace hipify_dnn::conv {
namespace {

void runPass(Call& call, const Convolution& convolution, int algorithm, const void* alpha, const void* beta,
             Workspace workspace) {
    convolve(call, {convolution, readScaling(convolution.x.type, alpha, beta),
                    determinismOf(convolution.pass, algorithm), workspace});
}

}  // namespace
}  // namespace hipify_dnn::conv

using namespace hipify_dnn;
using namespace hipify_dnn::conv;

miopenStatus_t hipifyDnnConvolutionForward(miopenHandle_t handle, const void* alpha,
                                           miopenTensorDescriptor_t xDesc, const void* x,
                                           hipifyDnnFilterDescriptor_t wDesc, const void* w,
                                           hipifyDnnConvolutionDescriptor_t convDesc,
                                           hipifyDnnConvolutionFwdAlgo_t algo, void* workSpace,
                                           size_t workSpaceSizeInBytes, const void* beta,
                                           miopenTensorDescriptor_t yDesc, void* y) {
    return guarded(__func__, handle, [&](Call& call) {
        const Convolution c = checkedConvolution(Pass::Forward, convDesc, viewOf(xDesc, x, "x"),
                                                 viewOf(wDesc, w, "w"), viewOf(yDesc, y, "y"));
        runPass(call, c, algo, alpha, beta, {workSpace, workSpaceSizeInBytes});
    });
}

miopenStatus_t hipifyDnnConvolutionBackwardData(miopenHandle_t handle, const void* alpha,
                                                hipifyDnnFilterDescriptor_t wDesc, const void* w,
                                                miopenTensorDescriptor_t dyDesc, const void* dy,
                                                hipifyDnnConvolutionDescriptor_t convDesc,
                                                hipifyDnnConvolutionBwdDataAlgo_t algo, void* workSpace,
                                                size_t workSpaceSizeInBytes, const void* beta,
                                                miopenTensorDescriptor_t dxDesc, void* dx) {
    return guarded(__func__, handle, [&](Call& call) {
        const Convolution c = checkedConvolution(Pass::Data, convDesc, viewOf(dxDesc, dx, "dx"),
                                                 viewOf(wDesc, w, "w"), viewOf(dyDesc, dy, "dy"));
        runPass(call, c, algo, alpha, beta, {workSpace, workSpaceSizeInBytes});
    });
}

miopenStatus_t hipifyDnnConvolutionBackwardFilter(miopenHandle_t handle, const void* alpha,
                                                  miopenTensorDescriptor_t xDesc, const void* x,
                                                  miopenTensorDescriptor_t dyDesc, const void* dy,
                                                  hipifyDnnConvolutionDescriptor_t convDesc,
                                                  hipifyDnnConvolutionBwdFilterAlgo_t algo, void* workSpace,
                                                  size_t workSpaceSizeInBytes, const void* beta,
                                                  hipifyDnnFilterDescriptor_t dwDesc, void* dw) {
    return guarded(__func__, handle, [&](Call& call) {
        const Convolution c = checkedConvolution(Pass::Filter, convDesc, viewOf(xDesc, x, "x"),
                                                 viewOf(dwDesc, dw, "dw"), viewOf(dyDesc, dy, "dy"));
        runPass(call, c, algo, alpha, beta, {workSpace, workSpaceSizeInBytes});
    });
}

// MIOpen's own call has a single solver, for ReLU on channels-last data and a few GPUs.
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
        const Convolution c =
            checkedConvolution(Pass::Forward, convDesc, viewOf(xDesc, x, "x"), viewOf(wDesc, w, "w"), y);
        const Activation& activation = *notNull(activationDesc, "the activation descriptor");
        const Scaling scaling = readScaling(y.type, alpha1, alpha2);
        requireSupported(activation.mode == HIPIFY_DNN_ACTIVATION_RELU ||
                             activation.mode == HIPIFY_DNN_ACTIVATION_IDENTITY,
                         "the activation is neither ReLU nor the identity");
        require(z.sameDims(y), "z and y differ in shape");
        require(bias.broadcastsTo(y) && bias.dims[1] == y.dims[1], "the bias does not have y's channels");

        slowPath("the residual, the bias and the activation follow the convolution in a launch of their own");
        const auto withHeight = [&](const TensorView& view) {
            return view.rank == 3 ? view.withUnitAxis(2) : view;
        };
        const Fusion fusion{withHeight(z), withHeight(bias), activation.mode == HIPIFY_DNN_ACTIVATION_RELU,
                            activation.nanOption == HIPIFY_DNN_PROPAGATE_NAN};
        convolve(
            call,
            {c, scaling, determinismOf(Pass::Forward, algo), {workSpace, workSpaceSizeInBytes}, &fusion});
    });
}

// MIOpen's own call misreads NHWC, cannot scale, and is gone in 3.6.
miopenStatus_t hipifyDnnConvolutionBackwardBias(miopenHandle_t handle, const void* alpha,
                                                miopenTensorDescriptor_t dyDesc, const void* dyData,
                                                const void* beta, miopenTensorDescriptor_t dbDesc,
                                                void* dbData) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView dy = viewOf(dyDesc, dyData, "dy"), db = viewOf(dbDesc, dbData, "db");
        require(db.rank >= 2 && db.dims[1] == dy.dims[1] && db.count() == db.dims[1],
                "db is not one value for each of dy's channels");
        sumInto(call, dy, db.paddedToRank(dy.rank), readScaling(dy.type, alpha, beta));
    });
}
