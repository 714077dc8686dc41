// The pooling descriptor, and the output shapes that follow from it.
#include <algorithm>

#include "pooling.h"

namespace hipify_dnn {
namespace {

int outputLength(const Pooling& pooling, const TensorView& x, int axis) {
    if (axis < 2) return int(x.dims[axis]);
    const int64_t room = pooling.paddedLength(x, axis - 2) - pooling.window[axis - 2];
    require(room >= 0, "the window is larger than the padded input");
    return int(1 + room / pooling.stride[axis - 2]);
}

void set(hipifyDnnPoolingDescriptor_t descriptor, hipifyDnnPoolingMode_t mode,
         hipifyDnnNanPropagation_t nanOption, int rank, const int* window, const int* padding,
         const int* stride) {
    requireMember(mode, HIPIFY_DNN_POOLING_MAX_DETERMINISTIC, "the pooling mode");
    requireMember(nanOption, HIPIFY_DNN_PROPAGATE_NAN, "the NaN option");
    require(rank > 0, "the window has no dimensions");
    requireSupported(rank <= kMaxRank - 2, "the window has more than 6 dimensions");
    require(window && padding && stride, "the window, the padding or the stride is null");
    Pooling pooling{mode, nanOption, rank};
    for (int axis = 0; axis < rank; ++axis) {
        require(window[axis] > 0 && stride[axis] > 0, "a window length or a stride is not positive");
        pooling.window[axis] = window[axis];
        pooling.padding[axis] = padding[axis];
        pooling.stride[axis] = stride[axis];
    }
    *notNull(descriptor, "poolingDesc") = pooling;
}

}  // namespace

const Pooling& poolingOver(hipifyDnnPoolingDescriptor_t descriptor, const TensorView& x) {
    const Pooling& pooling = *notNull(descriptor, "poolingDesc");
    require(pooling.rank > 0, "the pooling descriptor was never set");
    require(x.rank == pooling.rank + 2, "x does not have two more dimensions than the window");
    return pooling;
}

}  // namespace hipify_dnn

using namespace hipify_dnn;

miopenStatus_t hipifyDnnCreatePoolingDescriptor(hipifyDnnPoolingDescriptor_t* poolingDesc) {
    return createDescriptor(__func__, poolingDesc);
}

miopenStatus_t hipifyDnnDestroyPoolingDescriptor(hipifyDnnPoolingDescriptor_t poolingDesc) {
    return destroyDescriptor(__func__, poolingDesc);
}

miopenStatus_t hipifyDnnSetPooling2dDescriptor(hipifyDnnPoolingDescriptor_t poolingDesc,
                                               hipifyDnnPoolingMode_t mode,
                                               hipifyDnnNanPropagation_t maxpoolingNanOpt, int windowHeight,
                                               int windowWidth, int verticalPadding, int horizontalPadding,
                                               int verticalStride, int horizontalStride) {
    const int window[] = {windowHeight, windowWidth};
    const int padding[] = {verticalPadding, horizontalPadding};
    const int stride[] = {verticalStride, horizontalStride};
    return guarded(__func__, [&] { set(poolingDesc, mode, maxpoolingNanOpt, 2, window, padding, stride); });
}

miopenStatus_t hipifyDnnSetPoolingNdDescriptor(hipifyDnnPoolingDescriptor_t poolingDesc,
                                               hipifyDnnPoolingMode_t mode,
                                               hipifyDnnNanPropagation_t maxpoolingNanOpt, int nbDims,
                                               const int* windowDimA, const int* paddingA,
                                               const int* strideA) {
    return guarded(__func__,
                   [&] { set(poolingDesc, mode, maxpoolingNanOpt, nbDims, windowDimA, paddingA, strideA); });
}

miopenStatus_t hipifyDnnGetPooling2dDescriptor(hipifyDnnPoolingDescriptor_t poolingDesc,
                                               hipifyDnnPoolingMode_t* mode,
                                               hipifyDnnNanPropagation_t* maxpoolingNanOpt, int* windowHeight,
                                               int* windowWidth, int* verticalPadding, int* horizontalPadding,
                                               int* verticalStride, int* horizontalStride) {
    return guarded(__func__, [&] {
        const Pooling& pooling = *notNull(poolingDesc, "poolingDesc");
        setIfAsked(mode, pooling.mode);
        setIfAsked(maxpoolingNanOpt, pooling.nanOption);
        setIfAsked(windowHeight, pooling.window[0]);
        setIfAsked(windowWidth, pooling.window[1]);
        setIfAsked(verticalPadding, pooling.padding[0]);
        setIfAsked(horizontalPadding, pooling.padding[1]);
        setIfAsked(verticalStride, pooling.stride[0]);
        setIfAsked(horizontalStride, pooling.stride[1]);
    });
}

miopenStatus_t hipifyDnnGetPoolingNdDescriptor(hipifyDnnPoolingDescriptor_t poolingDesc, int nbDimsRequested,
                                               hipifyDnnPoolingMode_t* mode,
                                               hipifyDnnNanPropagation_t* maxpoolingNanOpt, int* nbDims,
                                               int* windowDimA, int* paddingA, int* strideA) {
    return guarded(__func__, [&] {
        const Pooling& pooling = *notNull(poolingDesc, "poolingDesc");
        setIfAsked(mode, pooling.mode);
        setIfAsked(maxpoolingNanOpt, pooling.nanOption);
        setIfAsked(nbDims, pooling.rank);
        const int count = std::min(nbDimsRequested, pooling.rank);
        if (windowDimA) std::copy_n(pooling.window, count, windowDimA);
        if (paddingA) std::copy_n(pooling.padding, count, paddingA);
        if (strideA) std::copy_n(pooling.stride, count, strideA);
    });
}

miopenStatus_t hipifyDnnGetPoolingNdForwardOutputDim(hipifyDnnPoolingDescriptor_t poolingDesc,
                                                     miopenTensorDescriptor_t inputTensorDesc, int nbDims,
                                                     int* outputTensorDimA) {
    return guarded(__func__, [&] {
        const TensorView x = shapeOf(inputTensorDesc, "x");
        const Pooling& pooling = poolingOver(poolingDesc, x);
        require(nbDims == x.rank, "nbDims is not the rank of x");
        notNull(outputTensorDimA, "outputTensorDimA");
        for (int axis = 0; axis < x.rank; ++axis) outputTensorDimA[axis] = outputLength(pooling, x, axis);
    });
}

miopenStatus_t hipifyDnnGetPooling2dForwardOutputDim(hipifyDnnPoolingDescriptor_t poolingDesc,
                                                     miopenTensorDescriptor_t inputTensorDesc, int* n, int* c,
                                                     int* h, int* w) {
    return guarded(__func__, [&] {
        const TensorView x = shapeOf(inputTensorDesc, "x");
        const Pooling& pooling = poolingOver(poolingDesc, x);
        require(x.rank == 4, "x does not have four dimensions");
        int* const outputs[] = {n, c, h, w};
        for (int axis = 0; axis < 4; ++axis) setIfAsked(outputs[axis], outputLength(pooling, x, axis));
    });
}
