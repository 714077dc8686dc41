// The tensor descriptor is MIOpen's own, and has no state anywhere else.
#include <algorithm>
#include <climits>

#include "tensor_view.h"

namespace hipify_dnn {

TensorView checkedShape(hipifyDnnDataType_t type, int rank, const int* dims) {
    require(rank > 0, "the number of dimensions is not positive");
    requireSupported(rank <= kMaxRank, "there are more than 8 dimensions");
    notNull(dims, "the array of lengths");
    TensorView view;
    view.rank = rank;
    int64_t bytes = sizeof(double);
    for (int axis = 0; axis < rank; ++axis) {
        require(dims[axis] > 0, "a length is not positive");
        requireSupported(!__builtin_mul_overflow(bytes, dims[axis], &bytes), "the tensor is too large");
        view.dims[axis] = dims[axis];
    }
    return view.dense(toMiopen(type));
}

TensorView shapeOf(miopenTensorDescriptor_t descriptor, const char* name) {
    if (!descriptor) badParam(std::string("the descriptor of ") + name + " is null");
    TensorView view;
    check(miopenGetTensorDescriptorSize(descriptor, &view.rank));
    if (view.rank == 0) badParam(std::string("the descriptor of ") + name + " was never set");
    requireSupported(view.rank <= kMaxRank, "a tensor has more than 8 dimensions");
    int dims[kMaxRank], strides[kMaxRank];
    check(miopenGetTensorDescriptor(descriptor, &view.type, dims, strides));
    std::copy_n(dims, view.rank, view.dims);
    std::copy_n(strides, view.rank, view.strides);
    return view;
}

void setDescriptor(miopenTensorDescriptor_t descriptor, const TensorView& view) {
    int dims[kMaxRank], strides[kMaxRank];
    for (int axis = 0; axis < view.rank; ++axis) {
        requireSupported(view.dims[axis] <= INT_MAX && view.strides[axis] <= INT_MAX,
                         "a length or a stride does not fit in 31 bits");
        dims[axis] = int(view.dims[axis]);
        strides[axis] = int(view.strides[axis]);
    }
    check(miopenSetTensorDescriptor(notNull(descriptor, "the tensor descriptor"), view.type, view.rank, dims,
                                    strides));
}

void setWithLayout(miopenTensorDescriptor_t descriptor, const TensorView& view, Layout layout) {
    const bool dense = view.isDense(layout);
    setDescriptor(descriptor, dense ? view.dense(view.type, layout) : view);
    if (!dense || (view.rank != 4 && view.rank != 5)) return;
    const bool first = layout == Layout::ChannelsFirst;
    const miopenTensorLayout_t named = view.rank == 4 ? (first ? miopenTensorNCHW : miopenTensorNHWC)
                                                      : (first ? miopenTensorNCDHW : miopenTensorNDHWC);
    int dims[kMaxRank];
    std::copy_n(view.dims, view.rank, dims);
    check(miopenSetNdTensorDescriptorWithLayout(descriptor, view.type, named, dims, view.rank));
}

}  // namespace hipify_dnn

using namespace hipify_dnn;

namespace {

void setDense(miopenTensorDescriptor_t descriptor, hipifyDnnTensorFormat_t format, hipifyDnnDataType_t type,
              int rank, const int* dims) {
    const TensorView view = checkedShape(type, rank, dims);
    setDescriptor(descriptor, view.dense(view.type, toLayout(format)));
}

void setStrided(miopenTensorDescriptor_t descriptor, hipifyDnnDataType_t type, int rank, const int* dims,
                const int* strides) {
    TensorView view = checkedShape(type, rank, dims);
    notNull(strides, "the array of strides");
    for (int axis = 0; axis < rank; ++axis) {
        // MIOpen takes only positive strides. That of an axis of length 1 is never used.
        if (strides[axis] <= 0 && dims[axis] == 1) continue;
        require(strides[axis] != 0, "a stride is 0");
        requireSupported(strides[axis] > 0, "MIOpen takes no negative stride");
        view.strides[axis] = strides[axis];
    }
    setDescriptor(descriptor, view);
}

// For the getters, to which a descriptor that was never set has no dimensions.
TensorView contentOf(miopenTensorDescriptor_t descriptor) {
    int rank = 0;
    check(miopenGetTensorDescriptorSize(notNull(descriptor, "tensorDesc"), &rank));
    return rank == 0 ? TensorView() : shapeOf(descriptor, "the tensor");
}

}  // namespace

miopenStatus_t hipifyDnnCreateTensorDescriptor(miopenTensorDescriptor_t* tensorDesc) {
    return guarded(__func__, [&] { check(miopenCreateTensorDescriptor(notNull(tensorDesc, "tensorDesc"))); });
}

miopenStatus_t hipifyDnnDestroyTensorDescriptor(miopenTensorDescriptor_t tensorDesc) {
    return guarded(__func__, [&] { check(miopenDestroyTensorDescriptor(tensorDesc)); });
}

miopenStatus_t hipifyDnnSetTensor4dDescriptor(miopenTensorDescriptor_t tensorDesc,
                                              hipifyDnnTensorFormat_t format, hipifyDnnDataType_t dataType,
                                              int n, int c, int h, int w) {
    const int dims[] = {n, c, h, w};
    return guarded(__func__, [&] { setDense(tensorDesc, format, dataType, 4, dims); });
}

miopenStatus_t hipifyDnnSetTensor4dDescriptorEx(miopenTensorDescriptor_t tensorDesc,
                                                hipifyDnnDataType_t dataType, int n, int c, int h, int w,
                                                int nStride, int cStride, int hStride, int wStride) {
    const int dims[] = {n, c, h, w}, strides[] = {nStride, cStride, hStride, wStride};
    return guarded(__func__, [&] { setStrided(tensorDesc, dataType, 4, dims, strides); });
}

miopenStatus_t hipifyDnnSetTensorNdDescriptor(miopenTensorDescriptor_t tensorDesc,
                                              hipifyDnnDataType_t dataType, int nbDims, const int* dimA,
                                              const int* strideA) {
    return guarded(__func__, [&] { setStrided(tensorDesc, dataType, nbDims, dimA, strideA); });
}

miopenStatus_t hipifyDnnSetTensorNdDescriptorEx(miopenTensorDescriptor_t tensorDesc,
                                                hipifyDnnTensorFormat_t format, hipifyDnnDataType_t dataType,
                                                int nbDims, const int* dimA) {
    return guarded(__func__, [&] { setDense(tensorDesc, format, dataType, nbDims, dimA); });
}

miopenStatus_t hipifyDnnGetTensor4dDescriptor(miopenTensorDescriptor_t tensorDesc,
                                              hipifyDnnDataType_t* dataType, int* n, int* c, int* h, int* w,
                                              int* nStride, int* cStride, int* hStride, int* wStride) {
    return guarded(__func__, [&] {
        const TensorView view = contentOf(tensorDesc);
        int *const dims[] = {n, c, h, w}, *const strides[] = {nStride, cStride, hStride, wStride};
        setIfAsked(dataType, fromMiopen(view.type));
        for (int axis = 0; axis < 4; ++axis) {
            setIfAsked(dims[axis], view.dims[axis]);
            setIfAsked(strides[axis], view.strides[axis]);
        }
    });
}

miopenStatus_t hipifyDnnGetTensorNdDescriptor(miopenTensorDescriptor_t tensorDesc, int nbDimsRequested,
                                              hipifyDnnDataType_t* dataType, int* nbDims, int* dimA,
                                              int* strideA) {
    return guarded(__func__, [&] {
        const TensorView view = contentOf(tensorDesc);
        setIfAsked(dataType, fromMiopen(view.type));
        setIfAsked(nbDims, view.rank);
        if (dimA) std::copy_n(view.dims, std::min(view.rank, nbDimsRequested), dimA);
        if (strideA) std::copy_n(view.strides, std::min(view.rank, nbDimsRequested), strideA);
    });
}

miopenStatus_t hipifyDnnGetTensorSizeInBytes(miopenTensorDescriptor_t tensorDesc, size_t* size) {
    return guarded(__func__, [&] {
        const TensorView view = contentOf(tensorDesc);
        *notNull(size, "size") = view.rank ? view.bytes() : 0;
    });
}
