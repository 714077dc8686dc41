// Folding rewrites a strided data gradient for cuDNN's tensor cores. MIOpen's solvers take strides as they
// are, so these descriptors fold nothing, and the transforms only change the layout.
#include "convolution.h"

using namespace hipify_dnn;
using namespace hipify_dnn::conv;

miopenStatus_t hipifyDnnGetFoldedConvBackwardDataDescriptors(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t filterDesc, miopenTensorDescriptor_t diffDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t gradDesc,
    hipifyDnnTensorFormat_t transformFormat, hipifyDnnFilterDescriptor_t foldedFilterDesc,
    miopenTensorDescriptor_t paddedDiffDesc, hipifyDnnConvolutionDescriptor_t foldedConvDesc,
    miopenTensorDescriptor_t foldedGradDesc, hipifyDnnTensorTransformDescriptor_t filterFoldTransDesc,
    hipifyDnnTensorTransformDescriptor_t diffPadTransDesc,
    hipifyDnnTensorTransformDescriptor_t gradFoldTransDesc,
    hipifyDnnTensorTransformDescriptor_t gradUnfoldTransDesc) {
    return guarded(__func__, handle, [&](Call&) {
        const TensorView dx = shapeOf(gradDesc, "dx"), w = shapeOf(filterDesc, "w"),
                         dy = shapeOf(diffDesc, "dy");
        checkedConvolution(Pass::Data, convDesc, dx, w, dy);
        const Layout layout = toLayout(transformFormat);
        setDescriptor(foldedFilterDesc, w.dense(w.type, layout), layout);
        setDescriptor(paddedDiffDesc, dy.dense(dy.type, layout));
        setDescriptor(foldedGradDesc, dx.dense(dx.type, layout));
        *notNull(foldedConvDesc, "foldedConvDesc") = *convDesc;

        const auto setTransform = [&](hipifyDnnTensorTransformDescriptor_t transform,
                                      hipifyDnnTensorFormat_t format, hipifyDnnFoldingDirection_t direction) {
            check(hipifyDnnSetTensorTransformDescriptor(transform, dx.rank, format, nullptr, nullptr, nullptr,
                                                        direction));
        };
        for (const auto transform : {filterFoldTransDesc, diffPadTransDesc, gradFoldTransDesc}) {
            setTransform(transform, transformFormat, HIPIFY_DNN_TRANSFORM_FOLD);
        }
        const bool channelsLast = !dx.isDense() && dx.isDense(Layout::ChannelsLast);
        setTransform(gradUnfoldTransDesc, channelsLast ? HIPIFY_DNN_TENSOR_NHWC : HIPIFY_DNN_TENSOR_NCHW,
                     HIPIFY_DNN_TRANSFORM_UNFOLD);
    });
}
