#include "small_kernels.h"

#include <cstring>

#include "../dropout/generator.h"
#include "../kernels/kernels.h"

namespace hipify_dnn::graph::execution {
namespace {

template <class T>
T readAs(const void* data) {
    T number;
    std::memcpy(&number, data, sizeof number);
    return number;
}

}  // namespace

double hostNumber(const TensorView& view) {
    switch (view.type) {
        case miopenFloat:
            return readAs<float>(view.data);
        case miopenHalf:
            return float(readAs<Half>(view.data));
        case miopenBFloat16: {
            const uint32_t bits = uint32_t{readAs<uint16_t>(view.data)} << 16;
            return readAs<float>(&bits);
        }
        case miopenDouble:
            return readAs<double>(view.data);
        case miopenInt8:
            return readAs<int8_t>(view.data);
        case miopenInt32:
            return readAs<int32_t>(view.data);
        default:
            return double(readAs<int64_t>(view.data));
    }
}

Integer integerAt(const TensorView& view, bool isOnHost) {
    if (!isOnHost) return {static_cast<const int64_t*>(view.data), 0};
    return {nullptr, view.type == miopenInt64 ? readAs<int64_t>(view.data) : int64_t(hostNumber(view))};
}

void writeRandomKey(Call& call, Integer seed, Integer offset, void* key) {
    forEachIndex(call, 1, [=] __device__(int64_t) {
        *static_cast<uint64_t*>(key) = splitMix(splitMix(seed.address ? *seed.address : seed.value),
                                                offset.address ? *offset.address : offset.value);
    });
}

void unpackBits(Call& call, const void* bits, const TensorView& bytes) {
    const auto* const from = static_cast<const uint8_t*>(bits);
    auto* const to = static_cast<uint8_t*>(bytes.data);
    forEachIndex(call, bytes.count(), [=] __device__(int64_t i) { to[i] = from[i / 8] >> i % 8 & 1; });
}

void packBits(Call& call, const TensorView& bytes, void* bits) {
    const auto* const from = static_cast<const uint8_t*>(bytes.data);
    auto* const to = static_cast<uint8_t*>(bits);
    const int64_t count = bytes.count();
    forEachIndex(call, dividedUp(count, 8), [=] __device__(int64_t i) {
        uint8_t byte = 0;
        for (int bit = 0; bit < 8 && 8 * i + bit < count; ++bit) byte |= from[8 * i + bit] << bit;
        to[i] = byte;
    });
}

}  // namespace hipify_dnn::graph::execution
