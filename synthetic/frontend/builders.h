// The builders of cudnn_frontend 0.x, which later versions still have.
#pragma once

#include "graph.h"

class Builders {
  public:
    explicit Builders(cudnnHandle_t handle) : handle_(handle) {}

    // A view without memory gives a virtual tensor.
    const fe::Tensor& tensor(const View& view) {
        const int64_t id = 'a' + tensors_.size(), rank = view.dims.size();
        if (view.data) {
            ids_.push_back(id);
            pointers_.push_back(view.data);
        }
        return tensors_.emplace_back(fe::TensorBuilder()
                                         .setDim(rank, view.dims.data())
                                         .setStride(rank, view.strides.data())
                                         .setId(id)
                                         .setAlignment(16)
                                         .setDataType(view.type)
                                         .setVirtual(!view.data)
                                         .build());
    }

    const fe::Tensor& virtualLike(const Tensor& model) {
        return tensor({CUDNN_DATA_FLOAT, model.dims, model.strides, nullptr});
    }

    void print(const std::string& label, std::vector<const fe::Operation*> operations, const Tensor& result) {
        auto graph = fe::OperationGraphBuilder()
                         .setHandle(handle_)
                         .setOperationGraph(operations.size(), operations.data())
                         .build();
        const auto plan = firstPlan(graph, result.type == CUDNN_DATA_FLOAT);
        const Workspace workspace(plan.getWorkspaceSize());
        const auto pack = fe::VariantPackBuilder()
                              .setWorkspacePointer(workspace.data)
                              .setDataPointers(pointers_.size(), pointers_.data())
                              .setUids(ids_.size(), ids_.data())
                              .build();
        CHECK(cudnnBackendExecute(handle_, plan.get_raw_desc(), pack.get_raw_desc()));
        result.print(label);
    }

  private:
    fe::ExecutionPlan firstPlan(fe::OperationGraph& graph, bool avoidsTensorCores) const {
        const auto isUnwanted = [&](cudnnBackendDescriptor_t config) {
            return avoidsTensorCores && fe::hasNumericalNote<CUDNN_NUMERICAL_NOTE_TENSOR_CORE>(config);
        };
        fe::EngineConfigList configs;
        fe::get_heuristics_list<2>({"heuristics_instant", "heuristics_fallback"}, graph, isUnwanted, configs,
                                   true);
        for (auto& config : configs) {
            try {
                return fe::ExecutionPlanBuilder()
                    .setHandle(handle_)
                    .setEngineConfig(config, graph.getTag())
                    .build();
            } catch (const fe::cudnnException&) {
                continue;
            }
        }
        throw std::runtime_error("no engine for " + graph.getTag());
    }

    const cudnnHandle_t handle_;
    std::list<fe::Tensor> tensors_;
    Longs ids_;
    std::vector<void*> pointers_;
};

inline fe::ConvDesc paddedConvolution() {
    const int64_t ones[] = {1, 1};
    return fe::ConvDescBuilder()
        .setComputeType(CUDNN_DATA_FLOAT)
        .setMathMode(CUDNN_CROSS_CORRELATION)
        .setSpatialDimCount(2)
        .setSpatialStride(2, ones)
        .setPrePadding(2, ones)
        .setPostPadding(2, ones)
        .setDilation(2, ones)
        .build();
}

inline fe::PointWiseDesc pointwiseOf(cudnnPointwiseMode_t mode) {
    return fe::PointWiseDescBuilder().setMode(mode).setComputeType(CUDNN_DATA_FLOAT).build();
}

inline void builtFusedConvolution(cudnnHandle_t handle) {
    const cudnnDataType_t type = CUDNN_DATA_HALF;
    Random random(12);
    const Tensor x(type, {2, 8, 5, 5}, Layout::NHWC, random), w(type, {16, 8, 3, 3}, Layout::NHWC, random);
    const Tensor bias(type, {1, 16, 1, 1}, Layout::NHWC, random), y(type, {2, 16, 5, 5}, Layout::NHWC);
    Builders builders(handle);
    const auto geometry = paddedConvolution();
    const auto add = pointwiseOf(CUDNN_POINTWISE_ADD), relu = pointwiseOf(CUDNN_POINTWISE_RELU_FWD);
    auto convolve = fe::OperationBuilder(CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR)
                        .setxDesc(builders.tensor(x))
                        .setwDesc(builders.tensor(w))
                        .setyDesc(builders.virtualLike(y))
                        .setcDesc(geometry)
                        .build();
    auto addBias = fe::OperationBuilder(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR)
                       .setxDesc(convolve.getOutputTensor())
                       .setbDesc(builders.tensor(bias))
                       .setyDesc(builders.virtualLike(y))
                       .setpwDesc(add)
                       .build();
    const auto activate = fe::OperationBuilder(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR)
                              .setxDesc(addBias.getOutputTensor())
                              .setyDesc(builders.tensor(y))
                              .setpwDesc(relu)
                              .build();
    builders.print("builders/convolution-bias-relu", {&convolve, &addBias, &activate}, y);
}

inline void builtFilterGradient(cudnnHandle_t handle) {
    const cudnnDataType_t type = CUDNN_DATA_FLOAT;
    Random random(13);
    const Tensor x(type, {2, 3, 5, 5}, Layout::NCHW, random), dy(type, {2, 4, 5, 5}, Layout::NCHW, random);
    const Tensor dw(type, {4, 3, 3, 3}, Layout::NCHW, random);
    Builders builders(handle);
    const auto geometry = paddedConvolution();
    const auto accumulate =
        fe::OperationBuilder(CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR)
            .setxDesc(builders.tensor(x))
            .setdyDesc(builders.tensor(dy))
            .setdwDesc(builders.tensor(dw))
            .setcDesc(geometry)
            .setAlpha(0.5f)
            .setBeta(2.f)
            .build();
    builders.print("builders/accumulated-filter-gradient", {&accumulate}, dw);
}

inline void builtMatmul(cudnnHandle_t handle) {
    const cudnnDataType_t type = CUDNN_DATA_HALF;
    Random random(14);
    const Tensor a(type, {2, 16, 32}, Layout::NCHW, random), b(type, {2, 32, 8}, Layout::NCHW, random),
        c(type, {2, 16, 8});
    Builders builders(handle);
    const auto settings = fe::MatMulDescBuilder().setComputeType(CUDNN_DATA_FLOAT).build();
    const auto multiply = fe::OperationBuilder(CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR)
                              .setaMatDesc(builders.tensor(a))
                              .setbMatDesc(builders.tensor(b))
                              .setcMatDesc(builders.tensor(c))
                              .setmatmulDesc(settings)
                              .build();
    builders.print("builders/matmul", {&multiply}, c);
}

inline void builtPoolingGradient(cudnnHandle_t handle) {
    const cudnnDataType_t type = CUDNN_DATA_HALF;
    const int64_t twos[] = {2, 2}, zeros[] = {0, 0};
    Random random(15);
    const Tensor dy(type, {2, 8, 3, 3}, Layout::NHWC, random), dx(type, {2, 8, 6, 6}, Layout::NHWC);
    Builders builders(handle);
    const auto settings = fe::ResampleDescBuilder()
                              .setComputeType(CUDNN_DATA_FLOAT)
                              .setNanPropagation(CUDNN_NOT_PROPAGATE_NAN)
                              .setResampleMode(fe::ResampleMode_t::AVGPOOL_INCLUDE_PADDING)
                              .setPaddingMode(fe::PaddingMode_t::ZERO_PAD)
                              .setSpatialDim(2, twos)
                              .setSpatialStride(2, twos)
                              .setPrePadding(2, zeros)
                              .setPostPadding(2, zeros)
                              .build();
    const auto spread = fe::OperationBuilder(CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR)
                            .setdxDesc(builders.tensor(dx))
                            .setdyDesc(builders.tensor(dy))
                            .setResampleDesc(settings)
                            .build();
    builders.print("builders/pooling-gradient", {&spread}, dx);
}

inline void builders(cudnnHandle_t handle) {
    builtFusedConvolution(handle);
    builtFilterGradient(handle);
    builtMatmul(handle);
    builtPoolingGradient(handle);
}
