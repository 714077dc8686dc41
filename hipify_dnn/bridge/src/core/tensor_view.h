// A tensor as plain data, which is cheap to copy, to reshape and to pass to a kernel.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "data_types.h"

namespace hipify_dnn {

constexpr int kMaxRank = 8;

// Axes are in N, C, spatial order whatever the layout, and strides count elements.
struct TensorView {
    miopenDataType_t type = miopenFloat;
    int rank = 0;
    int64_t dims[kMaxRank] = {};
    int64_t strides[kMaxRank] = {};
    void* data = nullptr;

    // The product of the lengths from this axis on.
    int64_t count(int firstAxis = 0) const;
    // From the first element to the end of the last, gaps included.
    size_t bytes() const;

    // The stride of an axis of length 1 never matters, so a tensor can be dense in both layouts.
    bool isDense(Layout layout = Layout::ChannelsFirst) const;
    bool isDenseInSomeOrder() const;
    bool sameDims(const TensorView& other) const;
    bool sameStrides(const TensorView& other) const;
    // Each length equals the other's, or is 1.
    bool broadcastsTo(const TensorView& other) const;
    bool overlaps(const TensorView& other) const;

    // The same lengths without gaps, and with no data.
    TensorView dense(miopenDataType_t newType, Layout layout = Layout::ChannelsFirst) const;
    TensorView withData(const void* newData) const;
    TensorView withUnitAxis(int position) const;
    // Appends axes of length 1.
    TensorView paddedToRank(int newRank) const;
    TensorView slice(int axis, int64_t start, int64_t length) const;
    // Reads the same memory as a dense tensor of these lengths. The view must have no gaps.
    TensorView reshaped(std::initializer_list<int64_t> newDims) const;

  private:
    // The axis that comes at this position in memory, outermost first.
    int axisAt(int position, Layout layout) const {
        if (layout == Layout::ChannelsFirst || position == 0) return position;
        return position == rank - 1 ? 1 : position + 1;
    }
};

// These are inline because every call uses them many times, and a view that is returned must be copied.

inline int64_t TensorView::count(int firstAxis) const {
    int64_t product = 1;
    for (int axis = firstAxis; axis < rank; ++axis) product *= dims[axis];
    return product;
}

inline bool TensorView::isDense(Layout layout) const {
    int64_t stride = 1;
    for (int position = rank - 1; position >= 0; --position) {
        const int axis = axisAt(position, layout);
        if (dims[axis] != 1 && strides[axis] != stride) return false;
        stride *= dims[axis];
    }
    return true;
}

inline bool TensorView::sameDims(const TensorView& other) const {
    for (int axis = 0; axis < rank; ++axis) {
        if (dims[axis] != other.dims[axis]) return false;
    }
    return rank == other.rank;
}

inline TensorView TensorView::dense(miopenDataType_t newType, Layout layout) const {
    TensorView view = withData(nullptr);
    view.type = newType;
    int64_t stride = 1;
    for (int position = rank - 1; position >= 0; --position) {
        const int axis = axisAt(position, layout);
        view.strides[axis] = stride;
        stride *= dims[axis];
    }
    return view;
}

inline TensorView TensorView::withData(const void* newData) const {
    TensorView view = *this;
    view.data = const_cast<void*>(newData);
    return view;
}

inline TensorView denseView(miopenDataType_t type, std::initializer_list<int64_t> dims,
                            const void* data = nullptr) {
    TensorView view{type, 0, {}, {}, const_cast<void*>(data)};
    for (int64_t length : dims) view.dims[view.rank++] = length;
    int64_t stride = 1;
    for (int axis = view.rank - 1; axis >= 0; stride *= view.dims[axis--]) view.strides[axis] = stride;
    return view;
}

// A setter's arguments, checked as cuDNN checks them. The result is dense NCHW.
TensorView checkedShape(hipifyDnnDataType_t type, int rank, const int* dims);

// Each refuses a descriptor that is null or was never set. The name is the tensor's, such as "x".
TensorView shapeOf(miopenTensorDescriptor_t descriptor, const char* name);
TensorView shapeOf(hipifyDnnFilterDescriptor_t descriptor, const char* name);

// Also refuses null data.
template <class Descriptor>
TensorView viewOf(Descriptor descriptor, const void* data, const char* name) {
    TensorView view = shapeOf(descriptor, name);
    view.data = const_cast<void*>(notNull(data, name));
    return view;
}

void setDescriptor(miopenTensorDescriptor_t descriptor, const TensorView& view);
void setDescriptor(hipifyDnnFilterDescriptor_t descriptor, const TensorView& view,
                   Layout layout = Layout::ChannelsFirst);

// A view that is dense in the layout is declared as such, which settles it where strides cannot.
void setWithLayout(miopenTensorDescriptor_t descriptor, const TensorView& view, Layout layout);

}  // namespace hipify_dnn
