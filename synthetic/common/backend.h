// Descriptors and tensors of the graph API that free themselves.
#pragma once

#include <cudnn.h>

#include <memory>

#include "tensors.h"

using Shape = std::vector<int64_t>;

// set() picks the attribute's type from the value's, and can be chained.
class Backend {
  public:
    explicit Backend(cudnnBackendDescriptorType_t type) { CHECK(cudnnBackendCreateDescriptor(type, &raw)); }
    Backend(const Backend&) = delete;
    ~Backend() { CHECK(cudnnBackendDestroyDescriptor(raw)); }

    using Name = cudnnBackendAttributeName_t;

    Backend& set(Name name, cudnnBackendAttributeType_t type, size_t count, const void* values) {
        const int status = cudnnBackendSetAttribute(raw, name, type, count, values);
        if (status != 0) std::printf("FAILED: attribute %d, status %d\n", int(name), status);
        return *this;
    }
    template <class Value>
    Backend& set(Name name, cudnnBackendAttributeType_t type, Value value) {
        return set(name, type, 1, &value);
    }
    Backend& set(Name name, bool value) { return set(name, CUDNN_TYPE_BOOLEAN, value); }
    Backend& set(Name name, int64_t value) { return set(name, CUDNN_TYPE_INT64, value); }
    Backend& set(Name name, float value) { return set(name, CUDNN_TYPE_FLOAT, value); }
    Backend& set(Name name, double value) { return set(name, CUDNN_TYPE_DOUBLE, value); }
    Backend& set(Name name, cudnnDataType_t value) { return set(name, CUDNN_TYPE_DATA_TYPE, value); }
    Backend& set(Name name, const Shape& values) {
        return set(name, CUDNN_TYPE_INT64, values.size(), values.data());
    }
    Backend& set(Name name, const Backend& child) {
        return set(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, child.raw);
    }
    // A null child leaves the attribute unset.
    Backend& set(Name name, const Backend* child) { return child ? set(name, *child) : *this; }

    cudnnStatus_t finalize() { return cudnnBackendFinalize(raw); }

    cudnnBackendDescriptor_t raw = nullptr;
};

// Either a layout, where NCHW means row-major at any rank, or the strides themselves.
struct Strides {
    Strides(Layout layout = Layout::NCHW) : layout(layout) {}
    Strides(const Shape& given) : given(given) {}
    Strides(std::initializer_list<int64_t> given) : given(given) {}

    Shape of(const Shape& shape) const {
        if (!given.empty()) return given;
        const Dims strides = stridesOf(Dims(shape.begin(), shape.end()), layout);
        return Shape(strides.begin(), strides.end());
    }

    Layout layout = Layout::NCHW;
    Shape given;
};

// A tensor of a graph. Values go in and come out in row-major order, whatever the strides.
class Operand : public Backend {
  public:
    enum class Kind { Device, Virtual, ByValue };

    Operand(int64_t uid, Kind kind, cudnnDataType_t type, const Shape& shape, const Strides& strides)
        : Backend(CUDNN_BACKEND_TENSOR_DESCRIPTOR),
          uid(uid),
          type(type),
          shape(shape),
          strides(strides.of(shape)) {
        for (int64_t length : shape) count *= length;
        set(CUDNN_ATTR_TENSOR_UNIQUE_ID, uid).set(CUDNN_ATTR_TENSOR_DATA_TYPE, type);
        set(CUDNN_ATTR_TENSOR_DIMENSIONS, shape).set(CUDNN_ATTR_TENSOR_STRIDES, this->strides);
        set(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, int64_t{16});
        if (kind == Kind::Virtual) set(CUDNN_ATTR_TENSOR_IS_VIRTUAL, true);
        if (kind == Kind::ByValue) set(CUDNN_ATTR_TENSOR_IS_BY_VALUE, true);
        CHECK(finalize());
    }

    // Memory ends at a multiple of 16 elements, which cuDNN's kernels may read at once.
    void allocate() {
        const size_t length = (offsetOf(count - 1) / 16 + 1) * 16;
        memory_ = std::make_shared<Buffer>(storage(), Values(length * words(), kGapValue));
        data = memory_->data;
    }

    // Lies in the memory of `other`, from its element `start`. Gaps are then not checked.
    void share(Operand& other, size_t start = 0) {
        memory_ = other.memory_;
        start_ = start;
        data = static_cast<char*>(other.data) + start * (memory_->bytes / memory_->count);
    }

    void holdOnHost(double value) {
        if (type == CUDNN_DATA_DOUBLE) host_.asDouble = value;
        if (type == CUDNN_DATA_FLOAT) host_.asFloat = float(value);
        if (type == CUDNN_DATA_INT64) host_.asInt64 = int64_t(value);
        if (type == CUDNN_DATA_INT32) host_.asInt32 = int32_t(value);
        if (type == CUDNN_DATA_HALF || type == CUDNN_DATA_BFLOAT16)
            host_.bits = shortFloat(type).encode(value);
        data = &host_;
    }

    // Repeats `values` if they are too few.
    void write(const Values& values) {
        Values stored = memory_->read();
        for (size_t i = 0; i < count; ++i) {
            const double value = values[i % values.size()];
            stored[offsetOf(i) * words()] = value;
            if (words() == 2) stored[offsetOf(i) * 2 + 1] = value < 0 ? -1 : 0;
        }
        memory_->write(stored);
    }

    Values read() const {
        Values stored = memory_->read(), values(count);
        for (size_t i = 0; i < count; ++i) values[i] = stored[offsetOf(i) * words()];
        for (size_t i = 0; i < count; ++i) std::fill_n(&stored[offsetOf(i) * words()], words(), kGapValue);
        if (memory_.use_count() == 1 && stored != Values(stored.size(), kGapValue)) {
            std::printf("FAILED: a gap was overwritten\n");
        }
        return values;
    }

    const int64_t uid;
    const cudnnDataType_t type;
    const Shape shape, strides;
    size_t count = 1;
    void* data = nullptr;

  private:
    static constexpr double kGapValue = 96;

    // An INT64 is kept as two INT32, and BOOLEAN as the bytes that hold its bits.
    cudnnDataType_t storage() const {
        return type == CUDNN_DATA_INT64     ? CUDNN_DATA_INT32
               : type == CUDNN_DATA_BOOLEAN ? CUDNN_DATA_UINT8
                                            : type;
    }
    size_t words() const { return type == CUDNN_DATA_INT64 ? 2 : 1; }

    size_t offsetOf(size_t index) const {
        size_t offset = start_;
        for (int axis = int(shape.size()) - 1; axis >= 0; --axis) {
            offset += index % shape[axis] * strides[axis];
            index /= shape[axis];
        }
        return offset;
    }

    std::shared_ptr<Buffer> memory_;
    size_t start_ = 0;
    alignas(16) union {
        double asDouble;
        float asFloat;
        int64_t asInt64;
        int32_t asInt32;
        uint16_t bits;
    } host_{};
};
