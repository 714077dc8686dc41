// The passes of a convolution layer.
#include "convolution.h"

#include <cmath>

#include "../activation/activation.h"
#include "../kernels/staging.h"
#include "../reduction/reduction.h"
#include "algorithms.h"

namespace hipify_dnn::conv {
namespace {

// MIOpen's GEMM solvers round the filter gradient after each image, which in 16 bits ruins a large batch.
bool losesSumOverImages(Call& call, Convolution c, Determinism determinism) {
    if (c.pass != Pass::Filter || sizeOf(c.x.type) != 2) return false;
    // Up to these batch sizes, roundings that all go one way lose about 1%.
    if (c.x.dims[0] <= (c.x.type == miopenHalf ? 64 : 8)) return false;
    // A search must not overwrite the gradient that beta is about to read.
    c.w.data = nullptr;
    return solutionFor(call, c, determinism).isGemm;
}

// A GEMM solver that gathers a 16-bit data gradient from its workspace stops at the largest finite number.
// Loss scaling would then miss the overflow.
bool hidesOverflow(const Convolution& c, const Solution& solution) {
    return c.pass == Pass::Data && sizeOf(c.x.type) == 2 && solution.isGemm && solution.workspaceBytes > 0;
}

// Why 16-bit data must run as float, or null.
const char* reasonToWiden(Call& call, const Convolution& c, Scaling scaling, Determinism determinism) {
    if (c.x.type == miopenHalf && std::abs(scaling.alpha) > 1)
        return "alpha magnifies sums that may be too small for half, so it runs on floats";
    if (losesSumOverImages(call, c, determinism))
        return "MIOpen's solver would add up the images in 16 bits, so it runs on floats";
    return nullptr;
}

// A fusion takes a launch anyway, so its sums go to the result unless the residual is still to be read there.
TensorView placeForSums(Call& call, const TensorView& result, Scaling scaling, const Fusion* fusion,
                        miopenDataType_t type, Layout layout) {
    if (!fusion) return placeForResult(call, result, scaling, type, layout);
    if (scaling.beta == 0) return placeForResult(call, result, {}, type, layout);
    return placeForResult(call, result, {}, type, layout, {fusion->residual});
}

void runPass(Call& call, const Convolution& convolution, int algorithm, const void* alpha, const void* beta,
             Workspace workspace) {
    convolve(call, convolution, readScaling(convolution.x.type, alpha, beta),
             determinismOf(convolution.pass, algorithm), workspace);
}

}  // namespace

TensorView withTapsReversed(const TensorView& w) {
    TensorView view = w;
    for (int axis = 2; axis < w.rank; ++axis) {
        view.data = view.slice(axis, w.dims[axis] - 1, 1).data;
        view.strides[axis] = -w.strides[axis];
    }
    return view;
}

void convolve(Call& call, Convolution c, Scaling scaling, Determinism determinism, Workspace workspace,
              const Fusion* fusion) {
    const bool doubles = c.x.type == miopenDouble;
    if (doubles && !fusion) return convolveDoubles(call, c, scaling);
    const Layout layout = cheapestLayout(c);
    const char* const widened = reasonToWiden(call, c, scaling, determinism);
    if (widened) slowPath(widened);
    // Reversed taps are one more case of strides that MIOpen cannot follow.
    if (!doubles && c.geometry.flipped && c.w.count(2) > 1) {
        slowPath("MIOpen only cross-correlates, so the filter is flipped");
        c.w = withTapsReversed(c.w);
    }
    const TensorView result = c.result();
    const miopenDataType_t inputType = widened ? miopenFloat : c.x.type;
    const miopenDataType_t sumType = widened ? miopenFloat : resultType(c);
    c.result() = placeForSums(call, result, scaling, fusion, sumType, layout);
    bool isFinished = !fusion && c.result().data == result.data;
    if (doubles) {
        convolveDoubles(call, c, {});
    } else {
        stageInputs(call, c.pass == Pass::Data ? c.y : c.x, c.pass == Pass::Filter ? c.y : c.w, inputType,
                    layout);
        if (hidesOverflow(c, runSolution(call, c, layout, determinism, workspace))) {
            slowPath("MIOpen's solver turns an overflow into a finite number, so the result is checked");
            isFinished = false;
        }
    }
    if (!isFinished) finishSums(call, c, scaling, fusion, result);
}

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
        convolve(call, c, scaling, determinismOf(Pass::Forward, algo), {workSpace, workSpaceSizeInBytes},
                 &fusion);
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
