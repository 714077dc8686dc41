#include "host_tensor.h"

#include <cmath>
#include <cstring>

namespace hipify_dnn {
namespace {

// A host's conversion of _Float16 calls a run-time library that not every linker adds.
double valueOfHalf(uint16_t bits) {
    const int exponent = bits >> 10 & 31, fraction = bits & 1023;
    const double size = exponent == 31  ? (fraction ? NAN : INFINITY)
                        : exponent == 0 ? fraction * 0x1p-24
                                        : (1024 + fraction) * 0x1p-25 * (1 << exponent);
    return bits >> 15 ? -size : size;
}

}  // namespace

HostTensor::HostTensor(Call& call, const TensorView& tensor)
    : view(tensor.withData(nullptr)), bytes_(tensor.bytes()) {
    check(hipMemcpyAsync(bytes_.data(), tensor.data, bytes_.size(), hipMemcpyDeviceToHost, call.stream));
    check(hipStreamSynchronize(call.stream));
}

template <class T>
T HostTensor::bitsAt(int64_t offset) const {
    T value;
    std::memcpy(&value, &bytes_[offset * sizeof value], sizeof value);
    return value;
}

double HostTensor::at(int64_t offset) const {
    switch (view.type) {
        case miopenFloat:
            return bitsAt<float>(offset);
        case miopenHalf:
            return valueOfHalf(bitsAt<uint16_t>(offset));
        case miopenBFloat16: {
            const uint32_t bits = uint32_t{bitsAt<uint16_t>(offset)} << 16;
            float value;
            std::memcpy(&value, &bits, sizeof value);
            return value;
        }
        case miopenInt8:
            return bitsAt<int8_t>(offset);
        default:
            return bitsAt<double>(offset);
    }
}

Magnitudes HostTensor::magnitudes() const {
    Magnitudes found;
    double squares = 0;
    forEach([&](int64_t offset, const Position&) {
        const double size = std::abs(at(offset));
        if (!std::isfinite(size)) return void(found.allFinite = false);
        found.largest = std::fmax(found.largest, size);
        squares += size * size;
    });
    found.rootMeanSquare = std::sqrt(squares / double(view.count()));
    return found;
}

}  // namespace hipify_dnn
