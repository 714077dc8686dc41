#include "tensor_view.h"

#include <algorithm>

namespace hipify_dnn {
namespace {

int64_t span(const TensorView& view) {
    int64_t last = 0;
    for (int axis = 0; axis < view.rank; ++axis) last += (view.dims[axis] - 1) * view.strides[axis];
    return last + 1;
}

// The axis that comes at this position in memory, outermost first.
int axisAt(int position, int rank, Layout layout) {
    if (layout == Layout::ChannelsFirst || position == 0) return position;
    return position == rank - 1 ? 1 : position + 1;
}

}  // namespace

int64_t TensorView::count(int firstAxis) const {
    int64_t product = 1;
    for (int axis = firstAxis; axis < rank; ++axis) product *= dims[axis];
    return product;
}

bool TensorView::isDense(Layout layout) const {
    int64_t stride = 1;
    for (int position = rank - 1; position >= 0; --position) {
        const int axis = axisAt(position, rank, layout);
        if (dims[axis] != 1 && strides[axis] != stride) return false;
        stride *= dims[axis];
    }
    return true;
}

bool TensorView::sameDims(const TensorView& other) const {
    for (int axis = 0; axis < rank; ++axis) {
        if (dims[axis] != other.dims[axis]) return false;
    }
    return rank == other.rank;
}

TensorView TensorView::dense(miopenDataType_t newType, Layout layout) const {
    TensorView view = withData(nullptr);
    view.type = newType;
    int64_t stride = 1;
    for (int position = rank - 1; position >= 0; --position) {
        const int axis = axisAt(position, rank, layout);
        view.strides[axis] = stride;
        stride *= dims[axis];
    }
    return view;
}

TensorView TensorView::withData(const void* newData) const {
    TensorView view = *this;
    view.data = const_cast<void*>(newData);
    return view;
}

TensorView denseView(miopenDataType_t type, std::initializer_list<int64_t> dims, const void* data) {
    TensorView view{type, 0, {}, {}, const_cast<void*>(data)};
    for (int64_t length : dims) view.dims[view.rank++] = length;
    int64_t stride = 1;
    for (int axis = view.rank - 1; axis >= 0; stride *= view.dims[axis--]) view.strides[axis] = stride;
    return view;
}

size_t TensorView::bytes() const { return count() ? span(*this) * sizeOf(type) : 0; }

bool TensorView::isDenseInSomeOrder() const {
    if (isDense()) return true;
    const int64_t total = count();
    for (int64_t stride = 1; stride < total;) {
        int axis = 0;
        while (axis < rank && (dims[axis] == 1 || strides[axis] != stride)) ++axis;
        if (axis == rank) return false;
        stride *= dims[axis];
    }
    return true;
}

bool TensorView::sameStrides(const TensorView& other) const {
    for (int axis = 0; axis < rank; ++axis) {
        if (dims[axis] != 1 && strides[axis] != other.strides[axis]) return false;
    }
    return rank == other.rank;
}

bool TensorView::broadcastsTo(const TensorView& other) const {
    for (int axis = 0; axis < rank; ++axis) {
        if (dims[axis] != 1 && dims[axis] != other.dims[axis]) return false;
    }
    return rank == other.rank;
}

bool TensorView::overlaps(const TensorView& other) const {
    const auto start = reinterpret_cast<uintptr_t>(data),
               otherStart = reinterpret_cast<uintptr_t>(other.data);
    return data && other.data && start < otherStart + other.bytes() && otherStart < start + bytes();
}

TensorView TensorView::withUnitAxis(int position) const {
    requireSupported(rank < kMaxRank, "the tensor has too many dimensions");
    TensorView view = *this;
    std::copy(dims + position, dims + rank, view.dims + position + 1);
    std::copy(strides + position, strides + rank, view.strides + position + 1);
    view.dims[position] = 1;
    view.strides[position] = position < rank ? dims[position] * strides[position] : 1;
    ++view.rank;
    return view;
}

TensorView TensorView::paddedToRank(int newRank) const {
    TensorView view = *this;
    while (view.rank < newRank) view = view.withUnitAxis(view.rank);
    return view;
}

TensorView TensorView::slice(int axis, int64_t start, int64_t length) const {
    TensorView view = *this;
    view.dims[axis] = length;
    if (data) view.data = static_cast<char*>(data) + start * strides[axis] * int64_t(sizeOf(type));
    return view;
}

TensorView TensorView::reshaped(std::initializer_list<int64_t> newDims) const {
    const TensorView view = denseView(type, newDims, data);
    if (view.count() != count() || !isDenseInSomeOrder()) {
        fail(miopenStatusInternalError, "a tensor was reshaped to another size, or across gaps");
    }
    return view;
}

}  // namespace hipify_dnn
