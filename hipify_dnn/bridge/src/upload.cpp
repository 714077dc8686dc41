#include "upload.h"

#include <algorithm>

#include "kernels.h"

namespace hipify_dnn {

const int* upload(Call& call, const std::vector<int>& values) {
    constexpr size_t kChunk = 512;
    int* device = static_cast<int*>(call.scratch(values.size() * sizeof(int)));
    for (size_t start = 0; start < values.size(); start += kChunk) {
        struct {
            int values[kChunk];
        } chunk = {};
        const size_t count = std::min(kChunk, values.size() - start);
        std::copy_n(values.begin() + start, count, chunk.values);
        forEachIndex(call, count, [=] __device__(int64_t i) { device[start + i] = chunk.values[i]; });
    }
    return device;
}

}  // namespace hipify_dnn
