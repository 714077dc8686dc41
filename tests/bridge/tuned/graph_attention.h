// Attention in the nodes that cudnn_frontend emits.
#pragma once

#include <cfloat>

#include "graph_model.h"

struct Attention {
    hipifyDnnDataType_t type = kBFloat16;
    int64_t batch = 2, heads = 4, keyHeads = 4, valueHeads = 4, queries = 19, keys = 19, width = 4;
    bool causal = false, interleaved = false;
    // As frontend 1.5 does: masks are the lowest float and come before the statistics are subtracted.
    bool isOld = false;
    // The bias then masks all of each head's second row.
    bool hasMaskedRow = false;
    int window = 0;
    Dims bias;
    Values queryLengths, keyLengths, dropoutMask;
};

constexpr double kKeptShare = 0.75;
constexpr int64_t kSeed = 12345, kOffset = 7;

class AttentionModel : public Model {
  public:
    explicit AttentionModel(const Attention& attention, bool hasValues = true)
        : Model(hasValues), a(attention) {
        const Id all = a.interleaved ? input(a.type, {a.batch, a.queries, 3 * a.heads * a.width}) : kNone;
        q_ = part(all, 0, a.heads, a.queries, false);
        kT_ = part(all, 1, a.keyHeads, a.keys, true);
        all_ = all;
        if (!a.bias.empty()) bias_ = input(a.type, a.bias);
        if (a.hasMaskedRow) maskSecondRow(bias_);
        if (a.queryLengths.empty()) return;
        queryLengths_ = holding(input(kInt32, {a.batch, 1, 1, 1}), a.queryLengths);
        keyLengths_ = holding(input(kInt32, {a.batch, 1, 1, 1}), a.keyLengths);
        spoilPadding(q_, 2, a.queryLengths), spoilPadding(kT_, 3, a.keyLengths);
    }

    AttentionModel& forward() {
        const Id v = part(all_, 2, a.valueHeads, a.keys, false), scores = masked(biasedScores());
        if (keyLengths_ != kNone) spoilPadding(v, 2, a.keyLengths);
        const Id largest = reduction(REDUCE(MAX), scores, intermediate(kFloat, rows_));
        const Id powers = zeroIfMasked(pointwise(MODE(EXP), {pointwise(MODE(SUB), {scores, largest})}));
        const Id sums = reduction(REDUCE(ADD), powers, intermediate(kFloat, rows_));
        pointwise(MODE(ADD), {largest, pointwise(MODE(LOG), {sums})}, output(kFloat, rows_));
        Id shares = zeroIfMasked(
            pointwise(MODE(DIV), {powers, sums}, intermediate(dropsOut() ? kFloat : a.type, scores_)));
        if (dropsOut())
            shares =
                pointwise(MODE(MUL), {pointwise(MODE(MUL), {shares, dropoutMask()}), scalar(1 / kKeptShare)},
                          intermediate(a.type, scores_));
        const Dims strides = {a.queries * a.heads * a.width, a.width, a.heads * a.width, 1};
        matmul(shares, v, output(a.type, (*this)[q_].dims, strides), queryLengths_, kNone, keyLengths_);
        return *this;
    }

    // The nodes do not need the forward pass's true output and statistics.
    AttentionModel& backward(bool convertsDq = true) {
        const Dims queries = (*this)[q_].dims;
        const Id vT = part(all_, 2, a.valueHeads, a.keys, true), o = input(a.type, queries),
                 dO = input(a.type, queries);
        const Id gradients = a.interleaved ? input(a.type, (*this)[all_].dims) : kNone,
                 statistics = input(kFloat, rows_);
        if (a.hasMaskedRow) maskSecondRow(statistics);
        const Id mask = dropsOut() ? dropoutMask() : scalar(1);
        const Id products = pointwise(
            MODE(MUL), {dO, o},
            intermediate(kFloat, queries,
                         {queries[1] * queries[2] * a.width, queries[2] * a.width, a.heads * a.width, 1}));
        const Id sums = pointwise(
            MODE(MUL), {reduction(REDUCE(ADD), products, intermediate(kFloat, rows_)), scalar(kKeptShare)},
            a.isOld ? kNone : output(kFloat, rows_));
        const Id shifted = a.isOld ? pointwise(MODE(SUB), {masked(biasedScores()), statistics})
                                   : masked(pointwise(MODE(SUB), {biasedScores(), statistics}));
        const Id shares = zeroIfMasked(pointwise(MODE(EXP), {shifted}));
        keyGradient(dropsOut() ? pointwise(MODE(MUL), {shares, mask}) : shares, dO,
                    part(gradients, 2, a.valueHeads, a.keys, false, true));

        Id d = matmul(dO, vT, intermediate(kFloat, scores_), queryLengths_, keyLengths_);
        if (a.isOld || dropsOut()) d = pointwise(MODE(MUL), {d, mask});
        d = pointwise(MODE(MUL), {pointwise(MODE(SUB), {d, sums}), shares});
        if (bias_ != kNone) reduction(REDUCE(ADD), d, output(a.type, a.bias));
        d = pointwise(MODE(MUL), {d, scalar(0.5)});
        keyGradient(d, q_, part(gradients, 1, a.keyHeads, a.keys, false, true));
        const Id dQ =
            matmul(d, transpose(kT_, kFloat), output(kFloat, queries), queryLengths_, kNone, keyLengths_);
        if (convertsDq) pointwise(MODE(IDENTITY), {dQ}, part(gradients, 0, a.heads, a.queries, false, true));
        return *this;
    }

    const Attention a;

  private:
    bool dropsOut() const { return !a.dropoutMask.empty(); }
    Id dropoutMask() {
        return bernoulli(intermediate(kFloat, scores_), kKeptShare, kSeed, kOffset, a.dropoutMask);
    }

    Id part(Id all, int index, int64_t heads, int64_t length, bool transposed, bool isOutput = false) {
        const int64_t token = a.heads * a.width;
        Dims dims = {a.batch, heads, length, a.width};
        Dims strides = all == kNone ? rowMajor(dims) : Dims{length * 3 * token, a.width, 3 * token, 1};
        if (transposed) dims = lastTwoSwapped(dims), strides = lastTwoSwapped(strides);
        const Id id = isOutput ? output(a.type, dims, strides) : input(a.type, dims, strides);
        return all == kNone ? id : inside(id, all, index * token);
    }

    void maskSecondRow(Id id) {
        Values values = (*this)[id].values;
        for (size_t i = 0; i < values.size(); ++i) {
            if (i / (*this)[id].dims[3] % a.queries == 1) values[i] = -INFINITY;
        }
        holding(id, values);
    }

    // As in cuDNN, where the definition gives NaN.
    Id zeroIfMasked(Id id) {
        return define(id, [&, value = (*this)[id].values.begin()](const Dims& place) mutable {
            return ++value, a.hasMaskedRow && place[2] == 1 ? 0 : value[-1];
        });
    }

    // What lies beyond a sequence's end must not matter.
    void spoilPadding(Id id, int axis, const Values& lengths) {
        Values values = (*this)[id].values;
        const Dims dims = (*this)[id].dims, strides = rowMajor(dims);
        for (size_t i = 0; i < values.size(); ++i) {
            if (i / strides[axis] % dims[axis] >= lengths[i / strides[0]]) values[i] = NAN;
        }
        holding(id, values);
    }

    Id biasedScores() {
        const Id products = matmul(q_, kT_, intermediate(kFloat, scores_), queryLengths_, keyLengths_);
        const Id scaled = pointwise(MODE(MUL), {products, scalar(0.5)});
        return bias_ == kNone ? scaled : pointwise(MODE(ADD), {scaled, bias_});
    }

    Id masked(Id scores) {
        const auto keepWhere = [&](Id condition) {
            scores =
                pointwise(MODE(BINARY_SELECT), {scores, scalar(a.isOld ? -FLT_MAX : -INFINITY), condition});
        };
        if (queryLengths_ != kNone) {
            keepWhere(
                pointwise(MODE(LOGICAL_AND), {pointwise(MODE(CMP_LT), {index(scores, 2), queryLengths_}),
                                              pointwise(MODE(CMP_LT), {index(scores, 3), keyLengths_})}));
        }
        if (a.causal) {
            Id row = index(scores, 2);
            if (a.keys != a.queries)
                row = pointwise(MODE(ADD), {row, scalar(a.keys - a.queries, kInt32)},
                                intermediate(kInt32, scores_));
            keepWhere(pointwise(MODE(CMP_GE), {row, index(scores, 3)}));
        }
        if (a.window)
            keepWhere(pointwise(MODE(CMP_GT), {pointwise(MODE(ADD), {index(scores, 3), scalar(a.window)}),
                                               index(scores, 2)}));
        return scores;
    }

    void keyGradient(Id scores, Id other, Id result) {
        const bool isGrouped = (*this)[result].dims[1] != a.heads;
        const Id ofHeads = isGrouped ? intermediate(a.type, {a.batch, a.heads, a.keys, a.width}) : result;
        matmul(transpose(scores, a.type), other, ofHeads, keyLengths_, kNone, queryLengths_);
        if (isGrouped) reduction(REDUCE(ADD), ofHeads, result);
    }

    const Dims scores_ = {a.batch, a.heads, a.queries, a.keys}, rows_ = {a.batch, a.heads, a.queries, 1};
    Id all_, q_, kT_, bias_ = kNone, queryLengths_ = kNone, keyLengths_ = kNone;
};
