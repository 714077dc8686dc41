// Lays buffers out one after another in a block of the caller's memory.
#pragma once

#include "tensor_view.h"

namespace hipify_dnn {

// Without a block it hands out null, and only measures the room that is needed.
class Carver {
  public:
    // The alignment is a power of two.
    explicit Carver(const void* block = nullptr, size_t alignment = 256)
        : block_(static_cast<char*>(const_cast<void*>(block))), alignment_(alignment) {}

    size_t offsetFor(size_t bytes) {
        const size_t start = used_;
        used_ += (bytes + alignment_ - 1) & ~(alignment_ - 1);
        return start;
    }

    void* take(size_t bytes) {
        const size_t offset = offsetFor(bytes);
        return block_ ? block_ + offset : nullptr;
    }

    void* takeElements(miopenDataType_t type, std::initializer_list<int64_t> dims) {
        size_t bytes = sizeOf(type);
        bool overflows = false;
        for (int64_t length : dims) overflows |= __builtin_mul_overflow(bytes, size_t(length), &bytes);
        requireSupported(!overflows && bytes < SIZE_MAX / 64, "the layer is too large");
        return take(bytes);
    }

    TensorView take(miopenDataType_t type, std::initializer_list<int64_t> dims) {
        return denseView(type, dims, takeElements(type, dims));
    }

    size_t used() const { return used_; }

  private:
    char* block_;
    size_t alignment_, used_ = 0;
};

}  // namespace hipify_dnn
