// The filter descriptor: a type of its own, since code overloads on it and strides do not tell its format.
#include <algorithm>

#include "tensor_view.h"

using namespace hipify_dnn;

struct hipifyDnnFilterStruct {
    TensorView shape;
    Layout layout = Layout::ChannelsFirst;
    OwnedTensorDescriptor miopen;
};

namespace hipify_dnn {

TensorView shapeOf(hipifyDnnFilterDescriptor_t descriptor, const char* name) {
    if (!descriptor) badParam(std::string("the descriptor of ") + name + " is null");
    if (descriptor->shape.rank == 0) badParam(std::string("the descriptor of ") + name + " was never set");
    return descriptor->shape;
}

void setDescriptor(hipifyDnnFilterDescriptor_t descriptor, const TensorView& view, Layout layout) {
    const TensorView shape = view.dense(view.type, layout);
    setDescriptor(notNull(descriptor, "the filter descriptor")->miopen, shape);
    descriptor->shape = shape;
    descriptor->layout = layout;
}

}  // namespace hipify_dnn

miopenTensorDescriptor_t hipifyDnnMiopenFilterDescriptor(hipifyDnnFilterDescriptor_t filterDesc) {
    return filterDesc ? miopenTensorDescriptor_t(filterDesc->miopen) : nullptr;
}

miopenStatus_t hipifyDnnCreateFilterDescriptor(hipifyDnnFilterDescriptor_t* filterDesc) {
    return createDescriptor(__func__, filterDesc);
}

miopenStatus_t hipifyDnnDestroyFilterDescriptor(hipifyDnnFilterDescriptor_t filterDesc) {
    return destroyDescriptor(__func__, filterDesc);
}

miopenStatus_t hipifyDnnSetFilter4dDescriptor(hipifyDnnFilterDescriptor_t filterDesc,
                                              hipifyDnnDataType_t dataType, hipifyDnnTensorFormat_t format,
                                              int k, int c, int h, int w) {
    const int dims[] = {k, c, h, w};
    return guarded(__func__,
                   [&] { setDescriptor(filterDesc, checkedShape(dataType, 4, dims), toLayout(format)); });
}

miopenStatus_t hipifyDnnSetFilterNdDescriptor(hipifyDnnFilterDescriptor_t filterDesc,
                                              hipifyDnnDataType_t dataType, hipifyDnnTensorFormat_t format,
                                              int nbDims, const int* filterDimA) {
    return guarded(__func__, [&] {
        setDescriptor(filterDesc, checkedShape(dataType, nbDims, filterDimA), toLayout(format));
    });
}

miopenStatus_t hipifyDnnGetFilter4dDescriptor(hipifyDnnFilterDescriptor_t filterDesc,
                                              hipifyDnnDataType_t* dataType, hipifyDnnTensorFormat_t* format,
                                              int* k, int* c, int* h, int* w) {
    return guarded(__func__, [&] {
        const TensorView& view = notNull(filterDesc, "filterDesc")->shape;
        int* const dims[] = {k, c, h, w};
        setIfAsked(dataType, fromMiopen(view.type));
        setIfAsked(format, fromLayout(filterDesc->layout));
        for (int axis = 0; axis < 4; ++axis) setIfAsked(dims[axis], view.dims[axis]);
    });
}

miopenStatus_t hipifyDnnGetFilterNdDescriptor(hipifyDnnFilterDescriptor_t filterDesc, int nbDimsRequested,
                                              hipifyDnnDataType_t* dataType, hipifyDnnTensorFormat_t* format,
                                              int* nbDims, int* filterDimA) {
    return guarded(__func__, [&] {
        const TensorView& view = notNull(filterDesc, "filterDesc")->shape;
        setIfAsked(dataType, fromMiopen(view.type));
        setIfAsked(format, fromLayout(filterDesc->layout));
        setIfAsked(nbDims, view.rank);
        if (filterDimA) std::copy_n(view.dims, std::min(kMaxRank, nbDimsRequested), filterDimA);
    });
}

miopenStatus_t hipifyDnnGetFilterSizeInBytes(hipifyDnnFilterDescriptor_t filterDesc, size_t* size) {
    return guarded(__func__, [&] { *notNull(size, "size") = shapeOf(filterDesc, "the filter").bytes(); });
}
