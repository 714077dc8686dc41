// Builds a graph through the cudnnBackend functions, runs it and prints its outputs.
//
//   Graph graph(handle);
//   auto& x = graph.input(kFloat, {2, 8, 4, 4});
//   graph.pointwise(CUDNN_POINTWISE_EXP, {&x}, graph.output("y", kFloat, x.shape));
//   graph.run("exp");
#pragma once

#include <list>
#include <map>
#include <set>

#include "backend.h"

constexpr cudnnDataType_t kFloat = CUDNN_DATA_FLOAT, kDouble = CUDNN_DATA_DOUBLE, kHalf = CUDNN_DATA_HALF,
                          kBfloat16 = CUDNN_DATA_BFLOAT16, kInt32 = CUDNN_DATA_INT32,
                          kBoolean = CUDNN_DATA_BOOLEAN;

struct PointwiseOptions {
    std::map<cudnnBackendAttributeName_t, double> parameters;  // Clips, slopes and betas.
    float alpha1 = 1, alpha2 = 1;
    cudnnDataType_t precision = kFloat;
    int64_t axis = -1;
    bool propagatesNan = true;
};

enum class ConvolutionPass { Forward, Data, Filter };

struct ConvolutionOptions {
    Shape before{1, 1}, after{1, 1}, strides{1, 1}, dilations{1, 1};
    double alpha = 1, beta = 0;
    cudnnDataType_t precision = kFloat;
    cudnnConvolutionMode_t mode = CUDNN_CROSS_CORRELATION;
};

class Graph {
  public:
    explicit Graph(cudnnHandle_t handle) : handle_(handle) {}

    // Tensors.

    Operand& input(cudnnDataType_t type, const Shape& shape, const Strides& strides, const Values& values) {
        Operand& made = tensor(Operand::Kind::Device, type, shape, strides);
        made.allocate();
        made.write(values);
        return made;
    }
    Operand& input(cudnnDataType_t type, const Shape& shape, const Strides& strides = {}, double low = -1,
                   double high = 1) {
        return input(type, shape, strides, draw(elementCount(Dims(shape.begin(), shape.end())), low, high));
    }
    // It holds NaN, or 77 if it is an integer.
    Operand& output(const std::string& label, cudnnDataType_t type, const Shape& shape,
                    const Strides& strides = {}) {
        return printed(label, input(type, shape, strides, Values{name(type) == "exact" ? 77 : NAN}));
    }
    Operand& printed(const std::string& label, Operand& operand) {
        outputs_.emplace_back(label, &operand);
        return operand;
    }
    Operand& intermediate(cudnnDataType_t type, const Shape& shape, const Strides& strides = {}) {
        return tensor(Operand::Kind::Virtual, type, shape, strides);
    }
    Operand& scalar(double value, size_t rank = 4, cudnnDataType_t type = kFloat) {
        Operand& made = tensor(Operand::Kind::ByValue, type, Shape(rank, 1), Shape(rank, 1));
        made.holdOnHost(value);
        return made;
    }
    // Only for views. It stays out of the variant pack, where cuDNN's attention refuses a stray uid.
    Operand& memory(cudnnDataType_t type, int64_t count) {
        Operand& made = input(type, {count});
        memories_.insert(made.uid);
        return made;
    }
    // Another tensor in the memory of `other`.
    Operand& view(Operand& other, const Shape& shape, const Strides& strides, size_t start = 0) {
        Operand& made = tensor(Operand::Kind::Device, other.type, shape, strides);
        made.share(other, start);
        return made;
    }
    // Multiples of 1/64, which no type rounds, nor an engine that multiplies in TF32.
    Values draw(size_t count, double low = -1, double high = 1) {
        Values values = random_.values(count, low, high);
        for (double& value : values) value = std::floor(value * 64 + 0.5) / 64;
        return values;
    }

    // Operations. plan() finalizes them, so more attributes may be set on what these return.

    Backend& operation(cudnnBackendDescriptorType_t type) { return operations_.emplace_back(type); }
    Backend& descriptor(cudnnBackendDescriptorType_t type) { return descriptors_.emplace_back(type); }
    // Notes a refusal, which plan() then returns.
    Backend& finalized(Backend& made) {
        if (status_ == CUDNN_STATUS_SUCCESS) status_ = made.finalize();
        return made;
    }

    // The inputs are x, b and the condition; for a backward mode, x and dy. Returns y.
    Operand& pointwise(cudnnPointwiseMode_t mode, std::vector<const Operand*> inputs, Operand& y,
                       const PointwiseOptions& options = {}) {
        Backend& how = descriptor(CUDNN_BACKEND_POINTWISE_DESCRIPTOR);
        how.set(CUDNN_ATTR_POINTWISE_MODE, CUDNN_TYPE_POINTWISE_MODE, mode);
        how.set(CUDNN_ATTR_POINTWISE_MATH_PREC, options.precision);
        how.set(CUDNN_ATTR_POINTWISE_NAN_PROPAGATION, CUDNN_TYPE_NAN_PROPOGATION,
                options.propagatesNan ? CUDNN_PROPAGATE_NAN : CUDNN_NOT_PROPAGATE_NAN);
        for (const auto& [parameter, value] : options.parameters) how.set(parameter, value);
        if (options.axis >= 0) how.set(CUDNN_ATTR_POINTWISE_AXIS, options.axis);

        const bool backward =
            mode >= CUDNN_POINTWISE_RELU_BWD && mode <= CUDNN_POINTWISE_GELU_APPROX_TANH_BWD;
        inputs.resize(3);
        operation(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, finalized(how))
            .set(CUDNN_ATTR_OPERATION_POINTWISE_XDESC, inputs[0])
            .set(backward ? CUDNN_ATTR_OPERATION_POINTWISE_DYDESC : CUDNN_ATTR_OPERATION_POINTWISE_BDESC,
                 inputs[1])
            .set(CUDNN_ATTR_OPERATION_POINTWISE_TDESC, inputs[2])
            .set(backward ? CUDNN_ATTR_OPERATION_POINTWISE_DXDESC : CUDNN_ATTR_OPERATION_POINTWISE_YDESC, y)
            .set(CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1, options.alpha1)
            .set(CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2, options.alpha2);
        return y;
    }
    // Into a virtual tensor that is shaped like x.
    Operand& pointwise(cudnnPointwiseMode_t mode, const std::vector<const Operand*>& inputs,
                       cudnnDataType_t type = kFloat, const PointwiseOptions& options = {}) {
        return pointwise(mode, inputs, intermediate(type, inputs[0]->shape, inputs[0]->strides), options);
    }

    Backend& matmul(const Operand& a, const Operand& b, const Operand& c, cudnnDataType_t precision = kFloat,
                    double padding = 0) {
        Backend& how =
            descriptor(CUDNN_BACKEND_MATMUL_DESCRIPTOR).set(CUDNN_ATTR_MATMUL_COMP_TYPE, precision);
        if (padding != 0) how.set(CUDNN_ATTR_MATMUL_PADDING_VALUE, padding);
        return operation(CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_MATMUL_DESC, finalized(how))
            .set(CUDNN_ATTR_OPERATION_MATMUL_ADESC, a)
            .set(CUDNN_ATTR_OPERATION_MATMUL_BDESC, b)
            .set(CUDNN_ATTR_OPERATION_MATMUL_CDESC, c);
    }

    Operand& reduction(cudnnReduceTensorOp_t op, const Operand& x, Operand& y) {
        Backend& how = descriptor(CUDNN_BACKEND_REDUCTION_DESCRIPTOR);
        how.set(CUDNN_ATTR_REDUCTION_OPERATOR, CUDNN_TYPE_REDUCTION_OPERATOR_TYPE, op);
        how.set(CUDNN_ATTR_REDUCTION_COMP_TYPE, kFloat);
        operation(CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_REDUCTION_DESC, finalized(how))
            .set(CUDNN_ATTR_OPERATION_REDUCTION_XDESC, x)
            .set(CUDNN_ATTR_OPERATION_REDUCTION_YDESC, y);
        return y;
    }

    Operand& reshape(const Operand& x, Operand& y) {
        operation(CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR)
            .set(CUDNN_ATTR_OPERATION_RESHAPE_XDESC, x)
            .set(CUDNN_ATTR_OPERATION_RESHAPE_YDESC, y);
        return y;
    }

    // A backward pass writes x or w.
    void convolution(ConvolutionPass pass, const Operand& x, const Operand& w, const Operand& y,
                     const ConvolutionOptions& options = {}) {
        static const struct {
            cudnnBackendDescriptorType_t type;
            cudnnBackendAttributeName_t alpha, beta, how, x, w, y;
        } passes[] = {
            {CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR,
             CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA,
             CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X,
             CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y},
            {CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR,
             CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA,
             CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC,
             CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W,
             CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY},
            {CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR,
             CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA,
             CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA,
             CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC,
             CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW,
             CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY}};
        Backend& how = descriptor(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR)
                           .set(CUDNN_ATTR_CONVOLUTION_COMP_TYPE, options.precision)
                           .set(CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_TYPE_CONVOLUTION_MODE, options.mode)
                           .set(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, int64_t(options.before.size()))
                           .set(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, options.before)
                           .set(CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, options.after)
                           .set(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, options.strides)
                           .set(CUDNN_ATTR_CONVOLUTION_DILATIONS, options.dilations);
        const auto& names = passes[int(pass)];
        Backend& made = operation(names.type).set(names.how, finalized(how));
        made.set(names.x, x).set(names.w, w).set(names.y, y);
        if (options.precision == kDouble) {
            made.set(names.alpha, options.alpha).set(names.beta, options.beta);
        } else {
            made.set(names.alpha, float(options.alpha)).set(names.beta, float(options.beta));
        }
    }

    // Running.

    // Takes the first engine that yields a plan. Returns the first refusal.
    cudnnStatus_t plan() {
        std::vector<cudnnBackendDescriptor_t> all;
        for (Backend& made : operations_) all.push_back(finalized(made).raw);
        if (status_ != CUDNN_STATUS_SUCCESS) return status_;
        Backend& graph = descriptor(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR);
        graph.set(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, CUDNN_TYPE_HANDLE, handle_);
        finalized(
            graph.set(CUDNN_ATTR_OPERATIONGRAPH_OPS, CUDNN_TYPE_BACKEND_DESCRIPTOR, all.size(), all.data()));
        if (status_ != CUDNN_STATUS_SUCCESS) return status_;
        const bool found = planBy(CUDNN_HEUR_MODE_A, graph) || planBy(CUDNN_HEUR_MODE_FALLBACK, graph);
        return found ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_NOT_SUPPORTED;
    }

    size_t workspaceBytes() const {
        int64_t bytes = 0;
        CHECK(cudnnBackendGetAttribute(plan_->raw, CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, CUDNN_TYPE_INT64,
                                       1, nullptr, &bytes));
        return bytes;
    }

    cudnnStatus_t execute() {
        if (!workspace_) workspace_ = std::make_unique<Workspace>(workspaceBytes());
        Shape uids;
        std::vector<void*> pointers;
        for (const Operand& operand : tensors_) {
            if (!operand.data || memories_.count(operand.uid)) continue;
            uids.push_back(operand.uid);
            pointers.push_back(operand.data);
        }
        Backend pack(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR);
        pack.set(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, uids);
        pack.set(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, pointers.size(),
                 pointers.data());
        pack.set(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, workspace_->data);
        CHECK(pack.finalize());
        return cudnnBackendExecute(handle_, plan_->raw, pack.raw);
    }

    // Prints the outputs, each at the precision of its own type unless a coarser one is given.
    bool run(const std::string& label, cudnnDataType_t precision = kDouble) {
        cudnnStatus_t status = plan();
        if (status == CUDNN_STATUS_SUCCESS) status = execute();
        if (status != CUDNN_STATUS_SUCCESS) {
            std::printf("FAILED: %s, status %d\n", label.c_str(), int(status));
            return false;
        }
        for (const auto& [output, operand] : outputs_) {
            const bool coarser = precision != kDouble && operand->type == kFloat;
            print(label + " " + output, coarser ? precision : operand->type, operand->read());
        }
        return true;
    }

  private:
    Operand& tensor(Operand::Kind kind, cudnnDataType_t type, const Shape& shape, const Strides& strides) {
        return tensors_.emplace_back(int64_t(tensors_.size() + 1), kind, type, shape, strides);
    }

    bool planBy(cudnnBackendHeurMode_t mode, const Backend& graph) {
        Backend heuristics(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR);
        heuristics.set(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph);
        heuristics.set(CUDNN_ATTR_ENGINEHEUR_MODE, CUDNN_TYPE_HEUR_MODE, mode);
        int64_t count = 0;
        const auto getResults = [&](int64_t wanted, cudnnBackendDescriptor_t* results) {
            return cudnnBackendGetAttribute(heuristics.raw, CUDNN_ATTR_ENGINEHEUR_RESULTS,
                                            CUDNN_TYPE_BACKEND_DESCRIPTOR, wanted, &count,
                                            results) == CUDNN_STATUS_SUCCESS;
        };
        if (heuristics.finalize() != CUDNN_STATUS_SUCCESS || !getResults(0, nullptr)) return false;
        std::vector<cudnnBackendDescriptor_t> configurations(count);
        for (auto& each : configurations) each = descriptor(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR).raw;
        if (count == 0 || !getResults(count, configurations.data())) return false;
        for (int64_t i = 0; i < count; ++i) {
            plan_ = std::make_unique<Backend>(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR);
            plan_->set(CUDNN_ATTR_EXECUTION_PLAN_HANDLE, CUDNN_TYPE_HANDLE, handle_);
            plan_->set(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, CUDNN_TYPE_BACKEND_DESCRIPTOR,
                       configurations[i]);
            if (plan_->finalize() == CUDNN_STATUS_SUCCESS) return true;
        }
        return false;
    }

    cudnnHandle_t handle_;
    Random random_{1};
    cudnnStatus_t status_ = CUDNN_STATUS_SUCCESS;
    std::list<Operand> tensors_;
    std::set<int64_t> memories_;
    std::list<Backend> descriptors_, operations_;
    std::vector<std::pair<std::string, const Operand*>> outputs_;
    std::unique_ptr<Backend> plan_;
    std::unique_ptr<Workspace> workspace_;
};
