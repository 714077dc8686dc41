// Device memory of any cuDNN data type, read and written as doubles.
#pragma once

#include <cuda_runtime.h>
#include <cudnn.h>

#include <algorithm>
#include <cstring>

#include "results.h"

// The 16-bit formats are converted here, so that both vendors start from the same bits.
struct ShortFloat {
    int fractionBits, bias;

    uint16_t encode(double value) const {
        const int infinity = (2 * bias + 1) << fractionBits, sign = std::signbit(value) ? 0x8000 : 0;
        if (std::isnan(value)) return 0x7fff;
        if (std::isinf(value)) return sign | infinity;
        const int exponent = value == 0 ? 1 - bias : std::max(std::ilogb(value), 1 - bias);
        const int fraction = int(std::nearbyint(std::ldexp(std::fabs(value), fractionBits - exponent)));
        return sign | std::min(((exponent + bias - 1) << fractionBits) + fraction, infinity);
    }

    double decode(uint16_t bits) const {
        const int exponent = (bits & 0x7fff) >> fractionBits, fraction = bits & ((1 << fractionBits) - 1);
        const double sign = bits & 0x8000 ? -1 : 1;
        if (exponent == 2 * bias + 1) return fraction ? NAN : sign * INFINITY;
        const int significand = exponent ? fraction + (1 << fractionBits) : fraction;
        return sign * std::ldexp(double(significand), std::max(exponent, 1) - bias - fractionBits);
    }
};

inline ShortFloat shortFloat(cudnnDataType_t type) {
    return type == CUDNN_DATA_HALF ? ShortFloat{10, 15} : ShortFloat{7, 127};
}

class Buffer {
  public:
    Buffer(cudnnDataType_t type, const Values& values) : type(type), count(values.size()) {
        withStorage([&](auto element) { bytes = count * sizeof(element); });
        if (bytes) CHECK(cudaMalloc(&data, bytes));
        write(values);
    }
    Buffer(const Buffer&) = delete;
    ~Buffer() { CHECK(cudaFree(data)); }

    void write(const Values& values) {
        withStorage([&](auto element) {
            std::vector<decltype(element)> stored(count);
            for (size_t i = 0; i < count; ++i) {
                stored[i] = sizeof(element) == 2 ? shortFloat(type).encode(values[i]) : values[i];
            }
            if (bytes) CHECK(cudaMemcpy(data, stored.data(), bytes, cudaMemcpyHostToDevice));
        });
    }

    Values read() const {
        Values values(count);
        CHECK(cudaDeviceSynchronize());
        withStorage([&](auto element) {
            std::vector<decltype(element)> stored(count);
            if (bytes) CHECK(cudaMemcpy(stored.data(), data, bytes, cudaMemcpyDeviceToHost));
            for (size_t i = 0; i < count; ++i) {
                values[i] = sizeof(element) == 2 ? shortFloat(type).decode(stored[i]) : stored[i];
            }
        });
        return values;
    }

    void print(const std::string& label) const { ::print(label, type, read()); }

    const cudnnDataType_t type;
    const size_t count;
    size_t bytes = 0;
    void* data = nullptr;

  private:
    template <class Action>
    void withStorage(Action action) const {
        switch (type) {
            case CUDNN_DATA_DOUBLE:
                return action(double{});
            case CUDNN_DATA_FLOAT:
                return action(float{});
            case CUDNN_DATA_INT32:
                return action(int32_t{});
            case CUDNN_DATA_INT8:
                return action(int8_t{});
            case CUDNN_DATA_UINT8:
                return action(uint8_t{});
            default:
                return action(uint16_t{});
        }
    }
};

// Untyped memory for workspaces, reserves and generator states.
struct Workspace {
    explicit Workspace(size_t bytes) : bytes(bytes) {
        if (bytes) CHECK(cudaMalloc(&data, bytes));
    }
    Workspace(const Workspace&) = delete;
    ~Workspace() { CHECK(cudaFree(data)); }

    const size_t bytes;
    void* data = nullptr;
};

// An alpha or a beta: cuDNN reads a double for double data, and a float for all else.
class Scalar {
  public:
    Scalar(cudnnDataType_t type, double value) : type_(type), wide_(value), narrow_(float(value)) {}
    operator const void*() const {
        return type_ == CUDNN_DATA_DOUBLE ? static_cast<const void*>(&wide_) : &narrow_;
    }

  private:
    cudnnDataType_t type_;
    double wide_;
    float narrow_;
};
