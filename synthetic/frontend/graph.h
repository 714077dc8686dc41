// A graph of cudnn_frontend 1.x that remembers the memory of its tensors.
#pragma once

#include <cudnn_frontend.h>

#include <list>

#include "../common/tensors.h"

namespace fe = cudnn_frontend;
using Value = std::shared_ptr<fe::graph::Tensor_attributes>;
using Longs = std::vector<int64_t>;

inline Longs longs(const Dims& numbers) { return {numbers.begin(), numbers.end()}; }

inline fe::DataType_t frontendType(cudnnDataType_t type) {
    switch (type) {
        case CUDNN_DATA_HALF:
            return fe::DataType_t::HALF;
        case CUDNN_DATA_BFLOAT16:
            return fe::DataType_t::BFLOAT16;
        case CUDNN_DATA_INT32:
            return fe::DataType_t::INT32;
        case CUDNN_DATA_INT64:
            return fe::DataType_t::INT64;
        default:
            return fe::DataType_t::FLOAT;
    }
}

// A tensor, or a part of one.
struct View {
    View(const Tensor& tensor) : View(tensor.type, tensor.dims, tensor.strides, tensor.data) {}
    View(cudnnDataType_t type, const Dims& dims, const Dims& strides, void* data)
        : type(type), dims(longs(dims)), strides(longs(strides)), data(data) {}

    cudnnDataType_t type;
    Longs dims, strides;
    void* data;
};

class Graph {
  public:
    Graph(cudnnHandle_t handle, cudnnDataType_t type) : handle_(handle) {
        graph_.set_io_data_type(frontendType(type))
            .set_intermediate_data_type(fe::DataType_t::FLOAT)
            .set_compute_data_type(fe::DataType_t::FLOAT);
    }

    fe::graph::Graph* operator->() { return &graph_; }

    Value input(const View& view) {
        const Value value = graph_.tensor(fe::graph::Tensor_attributes());
        bind(value, view);
        return value;
    }

    void output(const Value& value, const View& view) { bind(value, view).set_output(true); }

    // It stays in host memory.
    Value scalar(float number) {
        const Value value =
            input({CUDNN_DATA_FLOAT, {1, 1, 1, 1}, {1, 1, 1, 1}, &scalars_.emplace_back(number)});
        value->set_is_pass_by_value(true);
        return value;
    }

    template <class... Operands>
    Value apply(fe::PointwiseMode_t mode, const Operands&... operands) {
        return graph_.pointwise(operands..., fe::graph::Pointwise_attributes().set_mode(mode));
    }

    bool run(const std::string& label) {
        auto status = plan();
        if (status.is_good()) {
            const Workspace workspace(graph_.get_workspace_size());
            status = graph_.execute(handle_, pointers_, workspace.data);
            CHECK(cudaDeviceSynchronize());
        }
        if (status.is_bad()) std::printf("FAILED: %s: %s\n", label.c_str(), status.get_message().c_str());
        return status.is_good();
    }

    void print(const std::string& label, const Value& value, const Tensor& result) {
        output(value, result);
        if (run(label)) result.print(label);
    }

    // They keep only 10 bits of a float's fraction.
    bool avoidsTensorCores = false;

  private:
    fe::graph::Tensor_attributes& bind(const Value& value, const View& view) {
        pointers_[value] = view.data;
        return value->set_name("tensor" + std::to_string(pointers_.size()))
            .set_dim(view.dims)
            .set_stride(view.strides)
            .set_data_type(frontendType(view.type));
    }

    fe::error_t plan() {
        auto status = graph_.validate();
        if (status.is_good()) status = graph_.build_operation_graph(handle_);
        if (status.is_good())
            status = graph_.create_execution_plans({fe::HeurMode_t::A, fe::HeurMode_t::FALLBACK});
        if (avoidsTensorCores) graph_.deselect_numeric_notes({fe::NumericalNote_t::TENSOR_CORE});
        if (status.is_good()) status = graph_.check_support(handle_);
        return status.is_good() ? graph_.build_plans(handle_) : status;
    }

    const cudnnHandle_t handle_;
    fe::graph::Graph graph_;
    std::unordered_map<Value, void*> pointers_;
    std::list<float> scalars_;
};
