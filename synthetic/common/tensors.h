// A handle and tensors that free themselves.
#pragma once

#include <cudnn.h>

#include "buffers.h"

using Dims = std::vector<int>;

// Strided is NCHW with a gap after every element, row, plane and image.
enum class Layout { NCHW, NHWC, Strided };

inline std::string name(cudnnDataType_t type) { return precisionName(type); }

inline std::string name(Layout layout) {
    return layout == Layout::NCHW ? "nchw" : layout == Layout::NHWC ? "nhwc" : "strided";
}

inline size_t elementCount(const Dims& dims) {
    size_t count = 1;
    for (int length : dims) count *= length;
    return count;
}

inline Dims stridesOf(const Dims& dims, Layout layout) {
    Dims strides(dims.size());
    const int gap = layout == Layout::Strided, lastOuter = layout == Layout::NHWC ? 2 : 1;
    int stride = 1 + gap;
    if (layout == Layout::NHWC) {
        strides[1] = 1;
        stride = dims[1];
    }
    for (int axis = int(dims.size()) - 1; axis >= lastOuter; --axis) {
        strides[axis] = stride;
        stride = stride * dims[axis] + gap;
    }
    strides[0] = stride;
    return strides;
}

class Handle {
  public:
    Handle() { CHECK(cudnnCreate(&handle_)); }
    Handle(const Handle&) = delete;
    ~Handle() { CHECK(cudnnDestroy(handle_)); }
    operator cudnnHandle_t() const { return handle_; }

  private:
    cudnnHandle_t handle_;
};

// Values go in and come out in N, C, H, W order, whatever the strides. A new tensor holds NaN.
class Tensor {
  public:
    Tensor(cudnnDataType_t type, const Dims& dims, const Dims& strides)
        : type(type),
          dims(dims),
          strides(strides),
          count(elementCount(dims)),
          memory_(type, Values(offsetOf(count - 1) + 1, kGapValue)),
          data(memory_.data) {
        CHECK(cudnnCreateTensorDescriptor(&desc));
        CHECK(cudnnSetTensorNdDescriptor(desc, type, int(dims.size()), dims.data(), strides.data()));
        fill(name(type) == "exact" ? 0 : NAN);
    }
    Tensor(cudnnDataType_t type, const Dims& dims, Layout layout = Layout::NCHW)
        : Tensor(type, dims, stridesOf(dims, layout)) {}
    Tensor(cudnnDataType_t type, const Dims& dims, Layout layout, Random& random, double low = -1,
           double high = 1)
        : Tensor(type, dims, layout) {
        write(random.values(count, low, high));
    }
    ~Tensor() { CHECK(cudnnDestroyTensorDescriptor(desc)); }

    void write(const Values& values) {
        Values stored(memory_.count, kGapValue);
        for (size_t i = 0; i < count; ++i) stored[offsetOf(i)] = values[i];
        memory_.write(stored);
    }

    void fill(double value) { write(Values(count, value)); }

    Values read() const {
        Values stored = memory_.read(), values(count);
        for (size_t i = 0; i < count; ++i) values[i] = stored[offsetOf(i)];
        for (size_t i = 0; i < count; ++i) stored[offsetOf(i)] = kGapValue;
        if (stored != Values(stored.size(), kGapValue)) std::printf("FAILED: a gap was overwritten\n");
        return values;
    }

    void print(const std::string& label) const { ::print(label, type, read()); }

    Scalar scalar(double value) const { return Scalar(type, value); }

    const cudnnDataType_t type;
    const Dims dims, strides;
    const size_t count;

  private:
    static constexpr double kGapValue = 96;

    size_t offsetOf(size_t index) const {
        size_t offset = 0;
        for (int axis = int(dims.size()) - 1; axis >= 0; --axis) {
            offset += index % dims[axis] * strides[axis];
            index /= dims[axis];
        }
        return offset;
    }

    Buffer memory_;

  public:
    void* const data;
    cudnnTensorDescriptor_t desc;
};
