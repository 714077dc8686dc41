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
};

TensorView denseView(miopenDataType_t type, std::initializer_list<int64_t> dims, const void* data = nullptr);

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
