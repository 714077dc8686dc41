// Attention with dropout. Masks differ between vendors, so the results are checked against the mask that was
// drawn.
#pragma once

#include "../common/dropout.h"
#include "attention.h"

namespace attention_dropout {

// All matrices are square and V is the identity, so the output is the probabilities after dropout.
constexpr int kHeads = 2, kSide = 64, kArea = kSide * kSide;
constexpr float kRate = 0.25f, kScale = 0.125f;

inline Values transposed(const Values& a) {
    Values result(a.size());
    for (size_t i = 0; i < a.size(); ++i)
        result[i] = a[i / kArea * kArea + i % kSide * kSide + i % kArea / kSide];
    return result;
}

inline Values product(const Values& a, const Values& b) {
    Values result(a.size());
    for (size_t i = 0; i < a.size(); ++i) {
        for (int j = 0; j < kSide; ++j)
            result[i] += a[i / kSide * kSide + j] * b[i / kArea * kArea + j * kSide + i % kSide];
    }
    return result;
}

inline Values dropped(Values values, const Mask& kept) {
    for (size_t i = 0; i < values.size(); ++i) values[i] *= kept[i] / (1. - kRate);
    return values;
}

inline Values scoreGradient(const Values& probabilities, Values gradient) {
    for (size_t row = 0; row < gradient.size(); row += kSide) {
        double sum = 0;
        for (size_t i = row; i < row + kSide; ++i) sum += probabilities[i] * gradient[i];
        for (size_t i = row; i < row + kSide; ++i)
            gradient[i] = kScale * probabilities[i] * (gradient[i] - sum);
    }
    return gradient;
}

inline bool isNear(const Tensor& result, const Values& expected) {
    const Values found = result.read();
    double largest = 0;
    for (double value : expected) largest = std::max(largest, std::fabs(value));
    const double limit = largest * (result.type == CUDNN_DATA_HALF ? 0.01 : 0.04);
    return std::equal(found.begin(), found.end(), expected.begin(),
                      [&](double a, double b) { return std::fabs(a - b) <= limit; });
}

inline void check(cudnnHandle_t handle, cudnnDataType_t type) {
    const std::string label = "dropout/" + name(type);
    const Dims dims{1, kHeads, kSide, kSide}, one{1, 1, 1, 1};
    Random random(11);
    const Tensor q(type, dims, Layout::NCHW, random), k(type, dims, Layout::NCHW, random),
        dO(type, dims, Layout::NCHW, random);
    const Tensor o(type, dims), dq(type, dims), dk(type, dims), dv(type, dims);
    const Tensor statistics(CUDNN_DATA_FLOAT, {1, kHeads, kSide, 1});
    Tensor v(type, dims);
    Values identity(v.count);
    for (size_t i = 0; i < v.count; ++i) identity[i] = i % kArea / kSide == i % kSide;
    v.write(identity);

    const Workspace seed(sizeof(int64_t)), offset(sizeof(int64_t));
    const auto configure = [&](Graph& graph, auto& attributes) {
        attributes.set_attn_scale(kScale).set_dropout(kRate,
                                                      graph.input({CUDNN_DATA_INT64, one, one, seed.data}),
                                                      graph.input({CUDNN_DATA_INT64, one, one, offset.data}));
    };
    const auto draw = [&](int64_t seedValue, int64_t offsetValue) {
        CHECK(cudaMemcpy(seed.data, &seedValue, seed.bytes, cudaMemcpyHostToDevice));
        CHECK(cudaMemcpy(offset.data, &offsetValue, offset.bytes, cudaMemcpyHostToDevice));
        attend(handle, label, {q, k, v}, o, &statistics, configure);
        return keptIn(o);
    };
    attend(handle, label, {q, k, v}, o, &statistics,
           [](Graph&, auto& attributes) { attributes.set_attn_scale(kScale); });
    const Values probabilities = o.read();
    const Mask first = draw(1, 0), otherSeed = draw(2, 0), otherOffset = draw(1, 1 << 20), kept = draw(1, 0);
    printExact(label + "/repeats", {kept == first});
    printExact(label + "/depends-on-seed-offset-head",
               {kept != otherSeed, kept != otherOffset,
                !std::equal(kept.begin(), kept.begin() + kArea, kept.begin() + kArea)});
    printExact(label + "/share", {shareIsNear(kept, 1 - kRate)});
    printExact(label + "/o", {isNear(o, dropped(probabilities, kept))});
    print(label + "/statistics", CUDNN_DATA_HALF, statistics.read());

    if (!attendBackward(handle, label, {q, k, v}, o, dO, statistics, {dq, dk, dv}, configure)) return;
    const Values scores = scoreGradient(probabilities, dropped(dO.read(), kept));
    printExact(label + "/dq-dk-dv",
               {isNear(dq, product(scores, k.read())), isNear(dk, product(transposed(scores), q.read())),
                isNear(dv, product(transposed(dropped(probabilities, kept)), dO.read()))});
}

}  // namespace attention_dropout

inline void attentionDropout(cudnnHandle_t handle) {
    attention_dropout::check(handle, CUDNN_DATA_HALF);
    attention_dropout::check(handle, CUDNN_DATA_BFLOAT16);
}
