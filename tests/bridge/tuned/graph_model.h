// Builds a graph, and evaluates each node on the host by its definition: whole, in double, one at a time.
#pragma once

#include <cpu_device.h>

#include <algorithm>
#include <deque>
#include <map>

#include "graph_execution/layer.h"
#include "graph_execution/plan.h"
#include "oracle.h"

using graph::kNone;
using Id = graph::TensorIndex;

constexpr hipifyDnnDataType_t kFloat = HIPIFY_DNN_DATA_FLOAT, kDouble = HIPIFY_DNN_DATA_DOUBLE,
                              kHalf = HIPIFY_DNN_DATA_HALF, kBFloat16 = HIPIFY_DNN_DATA_BFLOAT16,
                              kInt32 = HIPIFY_DNN_DATA_INT32, kInt64 = HIPIFY_DNN_DATA_INT64,
                              kBoolean = HIPIFY_DNN_DATA_BOOLEAN;

#define MODE(name) HIPIFY_DNN_POINTWISE_##name
#define REDUCE(name) HIPIFY_DNN_REDUCE_TENSOR_##name

inline Dims rowMajor(const Dims& dims) {
    Dims strides(dims.size(), 1);
    for (size_t axis = dims.size() - 1; axis > 0; --axis) strides[axis - 1] = strides[axis] * dims[axis];
    return strides;
}

inline Dims lastTwoSwapped(Dims dims) {
    std::swap(dims[dims.size() - 1], dims[dims.size() - 2]);
    return dims;
}

inline double pointwiseByDefinition(hipifyDnnPointwiseMode_t mode, double x, double b, double t) {
    switch (mode) {
        case MODE(ADD):
            return x + b;
        case MODE(SUB):
            return x - b;
        case MODE(MUL):
            return x * b;
        case MODE(DIV):
            return x / b;
        case MODE(MAX):
            return std::max(x, b);
        case MODE(MIN):
            return std::min(x, b);
        case MODE(EXP):
            return std::exp(x);
        case MODE(LOG):
            return std::log(x);
        case MODE(SIN):
            return std::sin(x);
        case MODE(NEG):
            return -x;
        case MODE(IDENTITY):
            return x;
        case MODE(RELU_FWD):
            return std::max(x, 0.0);
        case MODE(TANH_FWD):
            return std::tanh(x);
        case MODE(CMP_GE):
            return x >= b;
        case MODE(CMP_GT):
            return x > b;
        case MODE(CMP_LT):
            return x < b;
        case MODE(LOGICAL_AND):
            return x && b;
        case MODE(BINARY_SELECT):
            return t ? x : b;
        default:
            std::abort();
    }
}

class Model {
  public:
    struct Data {
        hipifyDnnDataType_t type;
        Dims dims, strides;
        Values values;  // In row-major order.
        std::shared_ptr<Tensor> memory;
        int64_t start = 0;
        bool isOutput = false;
    };

    // A model without values can only be planned, at any size.
    explicit Model(bool hasValues = true) : hasValues_(hasValues) {}

    const Data& operator[](Id id) const { return data_[id]; }

    Id intermediate(hipifyDnnDataType_t type, const Dims& dims, const Dims& strides = {}) {
        graph::Tensor tensor{int64_t(data_.size()), type, int(dims.size())};
        data_.push_back({type, dims, strides.empty() ? rowMajor(dims) : strides});
        std::copy(dims.begin(), dims.end(), tensor.dims);
        std::copy_n(data_.back().strides.begin(), dims.size(), tensor.strides);
        tensor.isVirtual = true;
        graph.tensors.push_back(tensor);
        if (hasValues_) data_.back().values.resize(dims[0] * rowMajor(dims)[0]);
        return Id(data_.size() - 1);
    }

    // It holds random multiples of 1/16, which no type rounds, and so do its gaps.
    Id input(hipifyDnnDataType_t type, const Dims& dims, const Dims& strides = {}) {
        const Id id = intermediate(type, dims, strides);
        graph.tensors[id].isVirtual = false;
        if (!hasValues_) return id;
        Data& data = data_[id];
        data.memory =
            std::make_shared<Tensor>(toMiopen(type), Dims{offsetOf(data, data.values.size() - 1) + 1});
        Values all = data.memory->read();
        for (double& value : all) value = std::round(value * 8) / 16;
        data.memory->write(all);
        data.values = stored(id);
        return id;
    }

    Id output(hipifyDnnDataType_t type, const Dims& dims, const Dims& strides = {}) {
        const Id id = input(type, dims, strides);
        data_[id].isOutput = true;
        return id;
    }

    // Moves a real tensor into another's memory.
    Id inside(Id id, Id other, int64_t start = 0) {
        data_[id].memory = data_[other].memory;
        data_[id].start = start;
        if (hasValues_) data_[id].values = stored(id);
        return id;
    }

    // Repeats the values if they are too few.
    Id holding(Id id, const Values& values) {
        Data& data = data_[id];
        for (size_t i = 0; i < data.values.size(); ++i)
            data.memory->set(offsetOf(data, i), values[i % values.size()]);
        if (hasValues_) data.values = stored(id);
        return id;
    }

    Id scalar(double value, hipifyDnnDataType_t type = kFloat) {
        const Id id = holding(input(type, {1}), {value});
        graph.tensors[id].isByValue = true;
        return id;
    }

    Id pointwise(hipifyDnnPointwiseMode_t mode, std::vector<Id> inputs, Id y = kNone) {
        if (y == kNone)
            y = intermediate(mode >= MODE(CMP_EQ) && mode <= MODE(LOGICAL_NOT) ? kBoolean : kFloat,
                             data_[inputs[0]].dims);
        inputs.resize(3, kNone);
        graph.nodes.push_back(graph::Pointwise{
            mode, data_[y].type == kBoolean || data_[y].type == kInt32 ? data_[y].type : kFloat, inputs[0],
            inputs[1], inputs[2], y});
        define(y, [&](const Dims& place) {
            const auto operand = [&](int i) { return inputs[i] == kNone ? 0 : valueAt(inputs[i], place, y); };
            return pointwiseByDefinition(mode, operand(0), operand(1), operand(2));
        });
        return y;
    }

    Id index(Id x, int axis) {
        graph::Pointwise node{MODE(GEN_INDEX), kFloat, x, kNone, kNone, intermediate(kInt32, data_[x].dims)};
        node.axis = axis;
        graph.nodes.push_back(node);
        return define(node.y, [&](const Dims& place) { return place[axis]; });
    }

    Id matmul(Id a, Id b, Id c, Id rows = kNone, Id columns = kNone, Id depth = kNone) {
        graph.nodes.push_back(graph::Matmul{kFloat, a, b, c, rows, columns, depth});
        const size_t last = data_[c].dims.size() - 1;
        return define(c, [&](const Dims& place) {
            const auto length = [&](Id lengths) {
                return lengths == kNone ? INFINITY : valueAt(lengths, place, c);
            };
            if (place[last - 1] >= length(rows) || place[last] >= length(columns)) return 0.0;
            Dims left = place, right = place;
            left[last] = right[last - 1] = 0;
            const double *row = &data_[a].values[indexAt(a, left, c, 2)],
                         *column = &data_[b].values[indexAt(b, right, c, 2)];
            const int64_t terms = std::min<double>(data_[a].dims[last], length(depth)),
                          step = data_[b].dims[last];
            double sum = 0;
            for (int64_t i = 0; i < terms; ++i) sum += row[i] * column[i * step];
            return sum;
        });
    }

    // A sum or a maximum.
    Id reduction(hipifyDnnReduceTensorOp_t op, Id x, Id y) {
        graph.nodes.push_back(graph::Reduction{op, kFloat, x, y});
        define(y, [&](const Dims&) { return op == REDUCE(ADD) ? 0 : -INFINITY; });
        forEachPlace(x, [&](size_t i, const Dims& place) {
            double& result = data_[y].values[indexAt(y, place, x)];
            result = op == REDUCE(ADD) ? result + data_[x].values[i] : std::max(result, data_[x].values[i]);
        });
        return y;
    }

    Id reshape(Id x, Id y) {
        graph.nodes.push_back(graph::Reshape{x, y});
        if (!hasValues_) return y;
        Values memory(offsetOf(data_[x], data_[x].values.size() - 1) + 1);
        for (size_t i = 0; i < data_[x].values.size(); ++i)
            memory[offsetOf(data_[x], i) - data_[x].start] = data_[x].values[i];
        for (size_t i = 0; i < data_[y].values.size(); ++i)
            data_[y].values[i] = memory.at(offsetOf(data_[y], i));
        return y;
    }

    Id transpose(Id x, hipifyDnnDataType_t type) {
        return reshape(x,
                       intermediate(type, lastTwoSwapped(data_[x].dims), lastTwoSwapped(data_[x].strides)));
    }

    // The mask has no definition, so the caller gives the one that it expects.
    Id bernoulli(Id y, double probability, int64_t seed, int64_t offset, const Values& mask = {}) {
        graph::Rng node{HIPIFY_DNN_RNG_DISTRIBUTION_BERNOULLI, y, holding(input(kInt64, {1}), {double(seed)}),
                        scalar(offset, kInt64)};
        node.bernoulliProbability = probability;
        graph.nodes.push_back(node);
        if (hasValues_ && !mask.empty()) data_[y].values = mask;
        return y;
    }

    template <class Definition>
    Id define(Id y, Definition definition) {
        forEachPlace(y, [&](size_t i, const Dims& place) { data_[y].values[i] = definition(place); });
        return y;
    }

    // What a real tensor's memory holds now.
    Values stored(Id id) const {
        const Values all = data_[id].memory->read();
        Values values(data_[id].values.size());
        for (size_t i = 0; i < values.size(); ++i) values[i] = all.at(offsetOf(data_[id], i));
        return values;
    }

    // Returns the number of launches. The workspace is misaligned, and holds NaN.
    long run() const {
        const graph::Plan plan(graph);
        const DeviceBuffer workspace(plan.workspaceBytes() + 1);
        std::vector<void*> pointers;
        for (const Data& data : data_)
            pointers.push_back(data.memory ? data.memory->view.slice(0, data.start, 1).data : nullptr);
        Call call(handle);
        cpuDeviceResetCounts();
        plan.run(call, pointers, static_cast<char*>(workspace.data()) + 1);
        return cpuDeviceCounts().launches;
    }

    // Runs the graph. Each output must be within the tolerance, as a share of its largest value or of 1, and
    // no other element may change. Where the definition gives NaN, anything will do.
    bool matches(double tolerance) {
        std::map<const Tensor*, Values> before;
        // An earlier run's results must not count.
        for (const Data& data : data_) {
            for (size_t i = 0; launches && data.isOutput && i < data.values.size(); ++i)
                data.memory->set(offsetOf(data, i), 77);
        }
        for (const Data& data : data_) {
            if (data.memory) before[data.memory.get()] = data.memory->read();
        }
        launches = run();
        std::map<const Tensor*, Values> after;
        for (const auto& [memory, values] : before) after[memory] = memory->read();
        for (Id id = 0; id < Id(data_.size()); ++id) {
            const Data& data = data_[id];
            if (!data.isOutput) continue;
            double largest = 1;
            for (double value : data.values)
                largest = std::fabs(value) < 1e30 ? std::fmax(largest, std::fabs(value)) : largest;
            for (size_t i = 0; i < data.values.size(); ++i) {
                const double found = after[data.memory.get()][offsetOf(data, i)], wanted = data.values[i];
                before[data.memory.get()][offsetOf(data, i)] = found;
                if (found == wanted || std::isnan(wanted) ||
                    std::fabs(found - wanted) <= tolerance * std::fmax(largest, std::fabs(wanted)))
                    continue;
                std::printf("element %zu of tensor %d is %.9g and not %.9g\n", i, id, found, wanted);
                return false;
            }
        }
        return std::all_of(after.begin(), after.end(), [&](const auto& memory) {
            return agree(memory.second, before[memory.first], miopenInt8, 0);
        });
    }

    graph::Graph graph;
    long launches = 0;

  private:
    static int64_t offsetOf(const Data& data, int64_t index) {
        int64_t offset = data.start;
        for (size_t axis = data.dims.size(); axis-- > 0; index /= data.dims[axis])
            offset += index % data.dims[axis] * data.strides[axis];
        return offset;
    }

    template <class Visit>
    void forEachPlace(Id id, Visit visit) const {
        const Dims& dims = data_[id].dims;
        Dims place(dims.size());
        for (size_t i = 0; i < data_[id].values.size(); ++i) {
            visit(i, place);
            for (size_t axis = dims.size(); axis-- > 0 && ++place[axis] == dims[axis];) place[axis] = 0;
        }
    }

    // The element that serves a place in `whole`, by broadcasting or grouping on all but the last `kept`
    // axes.
    size_t indexAt(Id id, const Dims& place, Id whole, size_t kept = 0) const {
        const int64_t *dims = data_[id].dims.data(), *all = data_[whole].dims.data(), *at = place.data();
        const size_t rank = data_[id].dims.size();
        size_t index = 0;
        for (size_t axis = 0; axis < rank; ++axis)
            index = index * dims[axis] + (axis + kept < rank ? at[axis] * dims[axis] / all[axis] : at[axis]);
        return index;
    }

    double valueAt(Id id, const Dims& place, Id whole) const {
        return data_[id].values[indexAt(id, place, whole)];
    }

    const bool hasValues_;
    std::deque<Data> data_;
};

// While it lives, plans slice their temporaries to this size.
struct SliceLimit {
    explicit SliceLimit(int64_t bytes) {
        setenv("HIPIFY_DNN_TEST_SLICE_BYTES", std::to_string(bytes).c_str(), 1);
    }
    ~SliceLimit() { unsetenv("HIPIFY_DNN_TEST_SLICE_BYTES"); }
};
