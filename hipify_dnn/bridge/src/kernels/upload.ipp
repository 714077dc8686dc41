#include "upload.h"

#include <algorithm>

#include "kernels.h"

namespace hipify_dnn {
namespace {

constexpr size_t kSmallChunk = 32, kLargeChunk = 512;

template <size_t kCapacity>
struct Chunk {
    int values[kCapacity];
};

template <size_t kCapacity>
void uploadChunk(Call& call, const int* values, size_t count, int* device) {
    Chunk<kCapacity> chunk = {};
    std::copy_n(values, count, chunk.values);
    forEachIndex(call, count, [=] __device__(int64_t i) { device[i] = chunk.values[i]; });
}

}  // namespace

const int* upload(Call& call, const std::vector<int>& values) {
    int* device = static_cast<int*>(call.scratch(values.size() * sizeof(int)));
    for (size_t start = 0; start < values.size(); start += kLargeChunk) {
        const size_t count = std::min(kLargeChunk, values.size() - start);
        const auto send = count <= kSmallChunk ? uploadChunk<kSmallChunk> : uploadChunk<kLargeChunk>;
        send(call, &values[start], count, device + start);
    }
    return device;
}

}  // namespace hipify_dnn
