// Builds an operation graph through the cudnnBackend functions, and plans it with the first engine that can.
#pragma once

#include <memory>

#include "common.h"

namespace {

using Lengths = std::vector<int64_t>;
using Descriptor = cudnnBackendDescriptor_t;

class Attributes {
  public:
    explicit Attributes(cudnnBackendDescriptorType_t type) { CALL(BackendCreateDescriptor, type, &raw); }

    template <class T>
    Attributes& set(cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type,
                    const std::vector<T>& values) {
        CALL(BackendSetAttribute, raw, name, type, values.size(), values.data());
        return *this;
    }
    template <class T>
    Attributes& set(cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type, T value) {
        CALL(BackendSetAttribute, raw, name, type, 1, &value);
        return *this;
    }
    Attributes& set(cudnnBackendAttributeName_t name, Descriptor child) {
        return child ? set(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, child) : *this;
    }
    Descriptor finalized() {
        CALL(BackendFinalize, raw);
        return raw;
    }

    Descriptor raw;
};

struct GraphTensor {
    Descriptor raw = nullptr;
    Lengths dims, strides;
};

Lengths rowMajor(const Lengths& dims) {
    Lengths strides(dims.size(), 1);
    for (size_t axis = dims.size() - 1; axis > 0; --axis) strides[axis - 1] = strides[axis] * dims[axis];
    return strides;
}

class Graph {
  public:
    // It is virtual if it has no data.
    GraphTensor tensor(cudnnDataType_t type, const Lengths& dims, Lengths strides = {}, void* data = nullptr,
                       bool isByValue = false) {
        if (strides.empty()) strides = rowMajor(dims);
        Attributes made(CUDNN_BACKEND_TENSOR_DESCRIPTOR);
        made.set(CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_INT64, ++lastUid_)
            .set(CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, type)
            .set(CUDNN_ATTR_TENSOR_DIMENSIONS, CUDNN_TYPE_INT64, dims)
            .set(CUDNN_ATTR_TENSOR_STRIDES, CUDNN_TYPE_INT64, strides)
            .set(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, CUDNN_TYPE_INT64, int64_t{16})
            .set(CUDNN_ATTR_TENSOR_IS_VIRTUAL, CUDNN_TYPE_BOOLEAN, !data)
            .set(CUDNN_ATTR_TENSOR_IS_BY_VALUE, CUDNN_TYPE_BOOLEAN, isByValue);
        if (data) uids_.push_back(lastUid_), pointers_.push_back(data);
        return {made.finalized(), dims, strides};
    }

    GraphTensor number(float value, size_t rank = 4) {
        return tensor(CUDNN_DATA_FLOAT, Lengths(rank, 1), {}, new float(value), true);
    }
    GraphTensor like(const GraphTensor& x, cudnnDataType_t type = CUDNN_DATA_FLOAT) {
        return tensor(type, x.dims, x.strides);
    }

    // Without y, the result is a virtual float.
    GraphTensor pointwise(cudnnPointwiseMode_t mode, std::vector<GraphTensor> inputs, GraphTensor y = {},
                          int64_t axis = -1) {
        if (!y.raw) y = like(inputs[0]);
        inputs.resize(3);
        Attributes how(CUDNN_BACKEND_POINTWISE_DESCRIPTOR);
        how.set(CUDNN_ATTR_POINTWISE_MODE, CUDNN_TYPE_POINTWISE_MODE, mode)
            .set(CUDNN_ATTR_POINTWISE_MATH_PREC, CUDNN_TYPE_DATA_TYPE,
                 mode == CUDNN_POINTWISE_CMP_GE ? CUDNN_DATA_BOOLEAN : CUDNN_DATA_FLOAT);
        if (axis >= 0) how.set(CUDNN_ATTR_POINTWISE_AXIS, CUDNN_TYPE_INT64, axis);
        operation(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, how.finalized())
            .set(CUDNN_ATTR_OPERATION_POINTWISE_XDESC, inputs[0].raw)
            .set(CUDNN_ATTR_OPERATION_POINTWISE_BDESC, inputs[1].raw)
            .set(CUDNN_ATTR_OPERATION_POINTWISE_TDESC, inputs[2].raw)
            .set(CUDNN_ATTR_OPERATION_POINTWISE_YDESC, y.raw);
        return y;
    }

    GraphTensor matmul(const GraphTensor& a, const GraphTensor& b, const GraphTensor& c) {
        Attributes how(CUDNN_BACKEND_MATMUL_DESCRIPTOR);
        how.set(CUDNN_ATTR_MATMUL_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT);
        operation(CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_MATMUL_DESC, how.finalized())
            .set(CUDNN_ATTR_OPERATION_MATMUL_ADESC, a.raw)
            .set(CUDNN_ATTR_OPERATION_MATMUL_BDESC, b.raw)
            .set(CUDNN_ATTR_OPERATION_MATMUL_CDESC, c.raw);
        return c;
    }

    GraphTensor reducedRows(cudnnReduceTensorOp_t op, const GraphTensor& x) {
        Lengths dims = x.dims;
        dims.back() = 1;
        const GraphTensor y = tensor(CUDNN_DATA_FLOAT, dims);
        Attributes how(CUDNN_BACKEND_REDUCTION_DESCRIPTOR);
        how.set(CUDNN_ATTR_REDUCTION_OPERATOR, CUDNN_TYPE_REDUCTION_OPERATOR_TYPE, op)
            .set(CUDNN_ATTR_REDUCTION_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT);
        operation(CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_REDUCTION_DESC, how.finalized())
            .set(CUDNN_ATTR_OPERATION_REDUCTION_XDESC, x.raw)
            .set(CUDNN_ATTR_OPERATION_REDUCTION_YDESC, y.raw);
        return y;
    }

    GraphTensor transposed(GraphTensor x, cudnnDataType_t type) {
        std::swap(x.dims[2], x.dims[3]), std::swap(x.strides[2], x.strides[3]);
        const GraphTensor y = like(x, type);
        operation(CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_RESHAPE_XDESC, x.raw)
            .set(CUDNN_ATTR_OPERATION_RESHAPE_YDESC, y.raw);
        return y;
    }

    Attributes& operation(cudnnBackendDescriptorType_t type) { return operations_.emplace_back(type); }

    Run planned() {
        std::vector<Descriptor> operations;
        for (Attributes& made : operations_) operations.push_back(made.finalized());
        const Descriptor plan =
            firstPlan(Attributes(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR)
                          .set(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, CUDNN_TYPE_HANDLE, handle)
                          .set(CUDNN_ATTR_OPERATIONGRAPH_OPS, CUDNN_TYPE_BACKEND_DESCRIPTOR, operations)
                          .finalized());
        int64_t bytes = 0;
        CALL(BackendGetAttribute, plan, CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, CUDNN_TYPE_INT64, 1,
             nullptr, &bytes);
        const Descriptor pack =
            Attributes(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR)
                .set(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, CUDNN_TYPE_INT64, uids_)
                .set(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, pointers_)
                .set(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, workspace(bytes))
                .finalized();
        return [=] { CALL(BackendExecute, handle, plan, pack); };
    }

  private:
    static Descriptor firstPlan(Descriptor graph) {
        for (cudnnBackendHeurMode_t mode : {CUDNN_HEUR_MODE_A, CUDNN_HEUR_MODE_FALLBACK}) {
            const Descriptor heuristics = Attributes(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR)
                                              .set(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph)
                                              .set(CUDNN_ATTR_ENGINEHEUR_MODE, CUDNN_TYPE_HEUR_MODE, mode)
                                              .finalized();
            std::vector<Descriptor> configurations(16);
            for (Descriptor& each : configurations) each = Attributes(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR).raw;
            int64_t count = 0;
            CALL(BackendGetAttribute, heuristics, CUDNN_ATTR_ENGINEHEUR_RESULTS,
                 CUDNN_TYPE_BACKEND_DESCRIPTOR, configurations.size(), &count, configurations.data());
            configurations.resize(std::min<size_t>(count, configurations.size()));
            for (Descriptor configuration : configurations) {
                Attributes plan(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR);
                plan.set(CUDNN_ATTR_EXECUTION_PLAN_HANDLE, CUDNN_TYPE_HANDLE, handle)
                    .set(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, configuration);
                if (cudnnBackendFinalize(plan.raw) == 0) return plan.raw;
            }
        }
        throw std::runtime_error("no engine takes the graph");
    }

    int64_t lastUid_ = 0;
    Lengths uids_;
    std::vector<void*> pointers_;
    std::deque<Attributes> operations_;
};

}  // namespace
