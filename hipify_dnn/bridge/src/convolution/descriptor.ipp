// The convolution descriptor's setters and getters.
#include <algorithm>

#include "convolution.h"

namespace hipify_dnn::conv {
namespace {

hipifyDnnConvolutionStruct& settingsOf(hipifyDnnConvolutionDescriptor_t descriptor) {
    return *notNull(descriptor, "the convolution descriptor");
}

void setGeometry(hipifyDnnConvolutionDescriptor_t descriptor, int rank, const int* pads, const int* strides,
                 const int* dilations, hipifyDnnConvolutionMode_t mode, hipifyDnnDataType_t computeType) {
    Geometry geometry;
    geometry.groups = settingsOf(descriptor).geometry.groups;
    require(rank >= 0, "the number of dimensions is negative");
    requireSupported(rank <= kMaxSpatialRank, "there are more than 6 spatial dimensions");
    requireMember(mode, HIPIFY_DNN_CROSS_CORRELATION, "the mode");
    require(computeType == HIPIFY_DNN_DATA_FLOAT || computeType == HIPIFY_DNN_DATA_HALF ||
                computeType == HIPIFY_DNN_DATA_DOUBLE || computeType == HIPIFY_DNN_DATA_INT32,
            "the compute type is not float, half, double or int32");
    require(pads && strides && dilations, "the array of pads, strides or dilations is null");
    for (int axis = 0; axis < rank; ++axis) {
        require(pads[axis] >= 0, "a pad is negative");
        require(strides[axis] > 0 && dilations[axis] > 0, "a stride or a dilation is not positive");
        geometry.pads[axis] = pads[axis];
        geometry.strides[axis] = strides[axis];
        geometry.dilations[axis] = dilations[axis];
    }
    geometry.rank = rank;
    geometry.flipped = mode == HIPIFY_DNN_CONVOLUTION;
    descriptor->geometry = geometry;
    descriptor->computeType = computeType;
}

void getModeAndType(const hipifyDnnConvolutionStruct& settings, hipifyDnnConvolutionMode_t* mode,
                    hipifyDnnDataType_t* computeType) {
    setIfAsked(mode, settings.geometry.flipped ? HIPIFY_DNN_CONVOLUTION : HIPIFY_DNN_CROSS_CORRELATION);
    setIfAsked(computeType, settings.computeType);
}

TensorView outputShapeOf(hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t xDesc,
                         hipifyDnnFilterDescriptor_t wDesc) {
    return outputShape(settingsOf(convDesc).geometry, shapeOf(xDesc, "x"), shapeOf(wDesc, "w"));
}

}  // namespace
}  // namespace hipify_dnn::conv

using namespace hipify_dnn;
using namespace hipify_dnn::conv;

miopenStatus_t hipifyDnnCreateConvolutionDescriptor(hipifyDnnConvolutionDescriptor_t* convDesc) {
    return createDescriptor(__func__, convDesc);
}

miopenStatus_t hipifyDnnDestroyConvolutionDescriptor(hipifyDnnConvolutionDescriptor_t convDesc) {
    return destroyDescriptor(__func__, convDesc);
}

miopenStatus_t hipifyDnnSetConvolution2dDescriptor(hipifyDnnConvolutionDescriptor_t convDesc, int pad_h,
                                                   int pad_w, int u, int v, int dilation_h, int dilation_w,
                                                   hipifyDnnConvolutionMode_t mode,
                                                   hipifyDnnDataType_t computeType) {
    const int pads[] = {pad_h, pad_w}, strides[] = {u, v}, dilations[] = {dilation_h, dilation_w};
    return guarded(__func__, [&] { setGeometry(convDesc, 2, pads, strides, dilations, mode, computeType); });
}

miopenStatus_t hipifyDnnSetConvolutionNdDescriptor(hipifyDnnConvolutionDescriptor_t convDesc, int arrayLength,
                                                   const int* padA, const int* filterStrideA,
                                                   const int* dilationA, hipifyDnnConvolutionMode_t mode,
                                                   hipifyDnnDataType_t computeType) {
    return guarded(__func__, [&] {
        setGeometry(convDesc, arrayLength, padA, filterStrideA, dilationA, mode, computeType);
    });
}

miopenStatus_t hipifyDnnGetConvolution2dDescriptor(hipifyDnnConvolutionDescriptor_t convDesc, int* pad_h,
                                                   int* pad_w, int* u, int* v, int* dilation_h,
                                                   int* dilation_w, hipifyDnnConvolutionMode_t* mode,
                                                   hipifyDnnDataType_t* computeType) {
    return guarded(__func__, [&] {
        const Geometry& geometry = settingsOf(convDesc).geometry;
        setIfAsked(pad_h, geometry.pads[0]);
        setIfAsked(pad_w, geometry.pads[1]);
        setIfAsked(u, geometry.strides[0]);
        setIfAsked(v, geometry.strides[1]);
        setIfAsked(dilation_h, geometry.dilations[0]);
        setIfAsked(dilation_w, geometry.dilations[1]);
        getModeAndType(*convDesc, mode, computeType);
    });
}

miopenStatus_t hipifyDnnGetConvolutionNdDescriptor(hipifyDnnConvolutionDescriptor_t convDesc,
                                                   int arrayLengthRequested, int* arrayLength, int* padA,
                                                   int* strideA, int* dilationA,
                                                   hipifyDnnConvolutionMode_t* mode,
                                                   hipifyDnnDataType_t* computeType) {
    return guarded(__func__, [&] {
        const Geometry& geometry = settingsOf(convDesc).geometry;
        require(arrayLengthRequested >= 0, "the requested length is negative");
        requireSupported(arrayLengthRequested <= kMaxSpatialRank, "more than 6 dimensions were requested");
        setIfAsked(arrayLength, geometry.rank);
        if (padA) std::copy_n(geometry.pads, arrayLengthRequested, padA);
        if (strideA) std::copy_n(geometry.strides, arrayLengthRequested, strideA);
        if (dilationA) std::copy_n(geometry.dilations, arrayLengthRequested, dilationA);
        getModeAndType(*convDesc, mode, computeType);
    });
}

miopenStatus_t hipifyDnnSetConvolutionGroupCount(hipifyDnnConvolutionDescriptor_t convDesc, int groupCount) {
    return guarded(__func__, [&] {
        require(groupCount > 0, "the group count is not positive");
        settingsOf(convDesc).geometry.groups = groupCount;
    });
}

miopenStatus_t hipifyDnnGetConvolutionGroupCount(hipifyDnnConvolutionDescriptor_t convDesc, int* groupCount) {
    return guarded(__func__,
                   [&] { *notNull(groupCount, "groupCount") = settingsOf(convDesc).geometry.groups; });
}

miopenStatus_t hipifyDnnSetConvolutionMathType(hipifyDnnConvolutionDescriptor_t convDesc,
                                               hipifyDnnMathType_t mathType) {
    return guarded(__func__, [&] {
        requireMember(mathType, HIPIFY_DNN_FMA_MATH, "the math type");
        settingsOf(convDesc).mathType = mathType;
    });
}

miopenStatus_t hipifyDnnGetConvolutionMathType(hipifyDnnConvolutionDescriptor_t convDesc,
                                               hipifyDnnMathType_t* mathType) {
    return guarded(__func__, [&] { *notNull(mathType, "mathType") = settingsOf(convDesc).mathType; });
}

miopenStatus_t hipifyDnnSetConvolutionReorderType(hipifyDnnConvolutionDescriptor_t convDesc,
                                                  hipifyDnnReorderType_t reorderType) {
    return guarded(__func__, [&] {
        requireMember(reorderType, HIPIFY_DNN_NO_REORDER, "the reorder type");
        settingsOf(convDesc).reorderType = reorderType;
    });
}

miopenStatus_t hipifyDnnGetConvolutionReorderType(hipifyDnnConvolutionDescriptor_t convDesc,
                                                  hipifyDnnReorderType_t* reorderType) {
    return guarded(__func__,
                   [&] { *notNull(reorderType, "reorderType") = settingsOf(convDesc).reorderType; });
}

miopenStatus_t hipifyDnnGetConvolution2dForwardOutputDim(hipifyDnnConvolutionDescriptor_t convDesc,
                                                         miopenTensorDescriptor_t inputTensorDesc,
                                                         hipifyDnnFilterDescriptor_t filterDesc, int* n,
                                                         int* c, int* h, int* w) {
    return guarded(__func__, [&] {
        const TensorView y = outputShapeOf(convDesc, inputTensorDesc, filterDesc);
        require(y.rank == 4, "the convolution is not two-dimensional");
        int* const lengths[] = {n, c, h, w};
        for (int axis = 0; axis < 4; ++axis) setIfAsked(lengths[axis], y.dims[axis]);
    });
}

miopenStatus_t hipifyDnnGetConvolutionNdForwardOutputDim(hipifyDnnConvolutionDescriptor_t convDesc,
                                                         miopenTensorDescriptor_t inputTensorDesc,
                                                         hipifyDnnFilterDescriptor_t filterDesc, int nbDims,
                                                         int* tensorOuputDimA) {
    return guarded(__func__, [&] {
        const TensorView y = outputShapeOf(convDesc, inputTensorDesc, filterDesc);
        require(nbDims <= y.rank, "more lengths were requested than the output has");
        std::copy_n(y.dims, nbDims, notNull(tensorOuputDimA, "the array of lengths"));
    });
}
