// The passes of a convolution layer.
#include "convolution.h"

#include "convolution_algorithms.h"
#include "reduction.h"
#include "staging.h"

namespace hipify_dnn::conv {
namespace {

// MIOpen's GEMM solvers round the filter gradient after each image, which in 16 bits ruins a large batch.
bool losesSumOverImages(Call& call, Convolution c, Determinism determinism) {
    if (c.pass != Pass::Filter || sizeOf(c.x.type) != 2) return false;
    // Up to these batch sizes, roundings that all go one way lose about 1%.
    if (c.x.dims[0] <= (c.x.type == miopenHalf ? 64 : 8)) return false;
    // A search must not overwrite the gradient that beta is about to read.
    c.w.data = nullptr;
    miopenConvAlgorithm_t algorithm = miopenConvolutionAlgoDirect;
    check(miopenGetSolverIdConvAlgorithm(solutionFor(call, c, determinism).solver, &algorithm));
    return algorithm == miopenConvolutionAlgoGEMM;
}

// Why 16-bit data must run as float, or null.
const char* reasonToWiden(Call& call, const Convolution& c, Scaling scaling, Determinism determinism) {
    if (scalesPastHalf(c.x.type, scaling.alpha))
        return "alpha scales a sum that half may not hold, so it runs on floats";
    if (losesSumOverImages(call, c, determinism))
        return "MIOpen's solver would add up the images in 16 bits, so it runs on floats";
    return nullptr;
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

void convolve(Call& call, Convolution c, Scaling scaling, Determinism determinism, Workspace workspace) {
    if (c.x.type == miopenDouble) return convolveDoubles(call, c, scaling);
    const Layout layout = cheapestLayout(c);
    const char* const widened = reasonToWiden(call, c, scaling, determinism);
    if (widened) slowPath(widened);
    // Reversed taps are one more case of strides that MIOpen cannot follow.
    if (c.geometry.flipped && c.w.count(2) > 1) {
        slowPath("MIOpen only cross-correlates, so the filter is flipped");
        c.w = withTapsReversed(c.w);
    }
    const miopenDataType_t type = widened ? miopenFloat : c.x.type;
    TensorView& result = c.result();
    const StagedOutput out(call, result, scaling, widened ? type : resultType(c), layout);
    for (TensorView* input : {&c.x, &c.w, &c.y}) {
        const bool ready = input == &result || (!widened && input->isDense(layout));
        if (!ready) *input = stagedInput(call, *input, type, layout);
    }
    result = out.view;
    runSolution(call, c, layout, determinism, workspace);
    out.commit();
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
