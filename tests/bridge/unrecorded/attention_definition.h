// The formula of multi-head attention, computed on the host.
#pragma once

#include "../../../synthetic/attention/attention_layer.h"
#include "expect.h"

// A matrix or a bias for each head, where the weight accessor says that it is.
struct WeightPart {
    WeightPart(const AttentionLayer& layer, int kind) {
        const Tensor shape(layer.options.type, {1, 1, 1});
        void* address = nullptr;
        CHECK(cudnnGetMultiHeadAttnWeights(layer.handle, layer.desc, cudnnMultiHeadAttnWeightKind_t(kind),
                                           layer.weights.bytes, layer.weights.data, shape.desc, &address));
        if (!address) return;
        offset =
            (static_cast<char*>(address) - static_cast<char*>(layer.weights.data)) / elementBytes(shape.type);
        cudnnDataType_t type;
        int rank;
        CHECK(cudnnGetTensorNdDescriptor(shape.desc, 3, &type, &rank, dims, strides));
    }

    size_t at(int head, int output, int input) const {
        return offset + head * strides[0] + output * strides[1] + input * strides[2];
    }

    size_t offset = 0;
    int dims[3] = {}, strides[3] = {};
};

// For data in the order time, batch, beam, vector.
struct Definition {
    explicit Definition(const AttentionLayer& layer)
        : layer(layer),
          o(layer.options),
          weights(layer.weights.read()),
          queries(layer.queries.memory.read()),
          keys(layer.keys.memory.read()),
          values(layer.values.memory.read()),
          residuals(queries) {
        for (int kind = 0; kind < CUDNN_ATTN_WKIND_COUNT; ++kind) parts.emplace_back(layer, kind);
    }

    static Values vectorAt(const Values& data, const Sequences& shape, int step, int sequence) {
        const auto start = data.begin() + (step * shape.lengths.size() + sequence) * shape.dims[3];
        return Values(start, start + shape.dims[3]);
    }

    Values project(int kind, int head, const Values& x) const {
        const WeightPart &matrix = parts[kind], &bias = parts[kind + 4];
        if (matrix.dims[0] == 0) return x;
        Values y(matrix.dims[1]);
        for (size_t i = 0; i < y.size(); ++i) {
            if (head < bias.dims[0]) y[i] = weights[bias.at(head, i, 0)];
            for (size_t j = 0; j < x.size(); ++j) y[i] += weights[matrix.at(head, i, j)] * x[j];
        }
        return y;
    }

    Values attend(int head, int step, int sequence) const {
        const int set = o.oneToOne ? sequence : sequence / o.beam;
        const Values query = project(0, head, vectorAt(queries, layer.queries, step, sequence));
        Values sum(o.vProj ? o.vProj : o.vSize);
        double total = 0;
        const bool isPadding = step >= layer.queries.lengths[sequence];
        const int end = isPadding ? 0 : std::min(layer.windowEnd[step], layer.keys.lengths[set]);
        for (int key = layer.windowStart[step]; key < end; ++key) {
            const double weight =
                std::exp(o.scaler * dot(query, project(1, head, vectorAt(keys, layer.keys, key, set))));
            const Values value = project(2, head, vectorAt(values, layer.values, key, set));
            for (size_t i = 0; i < sum.size(); ++i) sum[i] += weight * value[i];
            total += weight;
        }
        for (double& element : sum) element = total > 0 ? element / total : 0;
        return sum;
    }

    Values out() const {
        Values all;
        for (int step = 0; step < o.qSteps; ++step) {
            for (int sequence = 0; sequence < o.batch * o.beam; ++sequence) {
                Values sum =
                    o.residuals ? vectorAt(residuals, layer.queries, step, sequence) : Values(o.outSize());
                for (int head = 0; head < o.heads; ++head) {
                    const Values part = project(3, head, attend(head, step, sequence));
                    for (size_t i = 0; i < part.size(); ++i)
                        sum[(o.oProj ? 0 : head * part.size()) + i] += part[i];
                }
                all.insert(all.end(), sum.begin(), sum.end());
            }
        }
        return all;
    }

    const AttentionLayer& layer;
    const AttentionOptions& o;
    Values weights, queries, keys, values, residuals;
    std::vector<WeightPart> parts;
};

// Every result of the layer, against the formula.
inline void compare(const std::string& label, AttentionLayer& layer) {
    const AttentionOptions& options = layer.options;
    Definition definition(layer);
    const double tolerance = options.type == CUDNN_DATA_DOUBLE ? 1e-7 : 2e-5;
    // As in cuDNN, a step past the longest query is left alone.
    Values decoded = definition.out();
    const int longest = *std::max_element(layer.queries.lengths.begin(), layer.queries.lengths.end());
    std::fill(decoded.begin() + decoded.size() / options.qSteps * longest, decoded.end(),
              Sequences::kUnwritten);
    for (int step = 0; step < options.qSteps; ++step) CHECK(layer.infer(step));
    expectClose(label + " step by step", layer.out.read(), decoded, tolerance);
    layer.out.memory.write(Values(layer.out.memory.count, NAN));
    CHECK(layer.train());
    expectClose(label + " out", layer.out.read(), definition.out(), tolerance);

    CHECK(layer.backwardData());
    CHECK(layer.backwardWeights(CUDNN_WGRAD_MODE_SET));
    const Values dout = layer.dout.read();
    const auto compareGradient = [&](const std::string& name, const Buffer& found, Values& input) {
        const Values wanted = gradientOf([&] { return dot(definition.out(), dout); }, input);
        expectClose(label + name, found.read(), wanted, tolerance);
    };
    compareGradient(" dqueries", layer.dqueries.memory, definition.queries);
    compareGradient(" dkeys", layer.dkeys.memory, definition.keys);
    compareGradient(" dvalues", layer.dvalues.memory, definition.values);
    if (layer.weights.count) compareGradient(" dweights", layer.dweights, definition.weights);
}
