// Convolution, norm and resampling nodes: their launches, their refusals, and graphs that cuDNN has no
// engine for, against the definitions.
#include <cpu_device.h>

#include <functional>

#include "../../../synthetic/common/graph_norm.h"
#include "../../../synthetic/common/graph_resampling.h"
#include "expect.h"

const Shape kImages{2, 8, 2, 4}, kChannels{1, 8, 1, 1};
const ConvolutionOptions kUnpadded{{0, 0}, {0, 0}};
constexpr Layout kNhwc = Layout::NHWC;

bool runs(Graph& graph) {
    return graph.plan() == CUDNN_STATUS_SUCCESS && graph.execute() == CUDNN_STATUS_SUCCESS;
}

void expectResult(const std::string& what, Graph& graph, const Operand& result,
                  const std::function<double(size_t)>& formula, double tolerance = 1e-4) {
    Values wanted(result.count);
    for (size_t i = 0; i < wanted.size(); ++i) wanted[i] = formula(i);
    expectClose(what, runs(graph) ? result.read() : Values{}, wanted, tolerance);
}

size_t channelOf(size_t index) { return index / 8 % 8; }

// A convolution of kImages with a filter of one tap.
struct Mixing {
    Mixing(Graph& graph, cudnnDataType_t type, cudnnDataType_t filterType, double alpha = 1)
        : x(graph.input(type, kImages, kNhwc)),
          w(graph.input(filterType, {8, 8, 1, 1}, kNhwc)),
          sums(graph.intermediate(kFloat, kImages, kNhwc)) {
        ConvolutionOptions options = kUnpadded;
        options.alpha = alpha;
        graph.convolution(ConvolutionPass::Forward, x, w, sums, options);
    }

    double operator[](size_t index) const {
        const Values xs = x.read(), ws = w.read();
        double sum = 0;
        for (size_t c = 0; c < 8; ++c)
            sum += ws[channelOf(index) * 8 + c] * xs[index / 64 * 64 + c * 8 + index % 8];
        return sum;
    }

    Operand &x, &w, &sums;
};

// The second call is counted, after MIOpen has built its kernels.
long launchesOf(const std::function<cudnnStatus_t()>& call) {
    CHECK(call());
    cpuDeviceResetCounts();
    CHECK(call());
    const CpuDeviceCounts counts = cpuDeviceCounts();
    return counts.launches + counts.copies + counts.fills + counts.allocations;
}

long classicLaunches(const Handle& handle, cudnnDataType_t type) {
    Random random(1);
    const Tensor x(type, {2, 8, 2, 4}, kNhwc, random), z(type, x.dims, kNhwc, random), y(type, x.dims, kNhwc),
        w(type, {8, 8, 1, 1}, kNhwc, random), bias(type, {1, 8, 1, 1}, kNhwc, random);
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t convolution;
    cudnnActivationDescriptor_t relu;
    CHECK(cudnnCreateFilterDescriptor(&filter));
    CHECK(cudnnSetFilter4dDescriptor(filter, type, CUDNN_TENSOR_NHWC, 8, 8, 1, 1));
    CHECK(cudnnCreateConvolutionDescriptor(&convolution));
    CHECK(cudnnSetConvolution2dDescriptor(convolution, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, kFloat));
    CHECK(cudnnCreateActivationDescriptor(&relu));
    CHECK(cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_PROPAGATE_NAN, 0));
    const long launches = launchesOf([&] {
        return cudnnConvolutionBiasActivationForward(
            handle, x.scalar(1), x.desc, x.data, filter, w.data, convolution,
            CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM, nullptr, 0, x.scalar(1), z.desc, z.data,
            bias.desc, bias.data, relu, y.desc, y.data);
    });
    CHECK(cudnnDestroyFilterDescriptor(filter));
    CHECK(cudnnDestroyConvolutionDescriptor(convolution));
    CHECK(cudnnDestroyActivationDescriptor(relu));
    return launches;
}

void checkFusion(const Handle& handle, cudnnDataType_t type, const std::string& label,
                 cudnnPointwiseMode_t mode, double (*activate)(double)) {
    Graph graph(handle);
    const Mixing mixing(graph, type, type);
    Operand &z = graph.input(type, kImages, kNhwc), &bias = graph.input(type, kChannels),
            &y = graph.output("y", type, kImages, kNhwc);
    Operand& sum = graph.pointwise(CUDNN_POINTWISE_ADD, {&z, &mixing.sums});
    graph.pointwise(mode, {&graph.pointwise(CUDNN_POINTWISE_ADD, {&sum, &bias})}, y);
    const std::string what = name(type) + " convolution with " + label;
    cpuDeviceResetCounts();
    CHECK(graph.plan());
    const CpuDeviceCounts planning = cpuDeviceCounts();
    expect(what + " is planned without the device",
           planning.launches + planning.allocations + planning.synchronisations == 0);
    expect(what + " needs no workspace", graph.workspaceBytes() == 0);
    const long launches = launchesOf([&] { return graph.execute(); });
    expect(what + " launches as often as the classic call", launches == classicLaunches(handle, type));
    const Values zs = z.read(), biases = bias.read();
    Values wanted;
    for (size_t i = 0; i < y.count; ++i) wanted.push_back(activate(mixing[i] + zs[i] + biases[channelOf(i)]));
    expectClose(what, y.read(), wanted, type == kHalf ? 1e-2 : 1e-5);
}

// Each pair of factors is for one of two sums. The first addend lies in the result's memory.
void checkFactors(const Handle& handle, PointwiseOptions first, PointwiseOptions second) {
    Graph graph(handle);
    const Mixing mixing(graph, kFloat, kFloat, 0.5);
    Operand &a = graph.input(kFloat, kImages, kNhwc), &b = graph.input(kFloat, kImages),
            &y = graph.view(a, kImages, kNhwc);
    Operand& sum = graph.pointwise(CUDNN_POINTWISE_ADD, {&mixing.sums, &a}, kFloat, first);
    graph.pointwise(CUDNN_POINTWISE_ADD, {&b, &sum}, y, second);
    const Values as = a.read(), bs = b.read();
    expectResult("sums with factors after a convolution", graph, y, [&](size_t i) {
        return second.alpha1 * bs[i] +
               second.alpha2 * (first.alpha1 * 0.5 * mixing[i] + first.alpha2 * as[i]);
    });
}

void checkTwoConvolutions(const Handle& handle) {
    Graph graph(handle);
    const Mixing first(graph, kHalf, kHalf), second(graph, kFloat, kBfloat16);
    Operand& y =
        graph.pointwise(CUDNN_POINTWISE_ADD, {&first.sums, &second.sums}, graph.output("y", kFloat, kImages));
    expectResult(
        "two convolutions of mixed types give a float sum all its digits", graph, y,
        [&](size_t i) { return first[i] + second[i]; }, 1e-6);
}

// Each sum is -131072, and a pointwise node brings it back into half's range.
void checkOverflow(const Handle& handle, bool bySwish) {
    Graph graph(handle);
    const Mixing mixing(graph, kHalf, kHalf);
    mixing.x.write({128});
    mixing.w.write({-128});
    Operand& y = graph.output("y", kHalf, kImages, kNhwc);
    if (bySwish) {
        graph.pointwise(CUDNN_POINTWISE_SWISH_FWD, {&mixing.sums}, y);
    } else {
        graph.pointwise(CUDNN_POINTWISE_MUL, {&mixing.sums, &graph.scalar(1.0 / 1024)}, y);
    }
    expectResult("a virtual float holds a sum beyond half's range", graph, y,
                 [&](size_t) { return bySwish ? 0 : -128; });
}

void checkBatchInference(const Handle& handle) {
    Graph graph(handle);
    Norm norm{"", CUDNN_BATCH_NORM, kImages, kChannels, kChannels};
    norm.scaled = norm.biased = false;
    Operand &x = graph.input(kFloat, kImages), &y = graph.output("y", kFloat, kImages, kNhwc);
    Operand &mean = graph.input(kFloat, kChannels), &inverse = graph.input(kFloat, kChannels),
            &scale = graph.input(kHalf, kChannels), &bias = graph.input(kHalf, kChannels);
    forwardNode(graph, norm, CUDNN_NORM_FWD_INFERENCE, x, y)
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC, mean)
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC, inverse)
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC, scale)
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC, bias);
    expectResult("batch-norm inference", graph, y, [&](size_t i) {
        const size_t c = channelOf(i);
        return (x.read()[i] - mean.read()[c]) * inverse.read()[c] * scale.read()[c] + bias.read()[c];
    });
    expect("batch-norm inference is one launch", launchesOf([&] { return graph.execute(); }) == 1);
}

// relu(norm(x + x)) of a half matrix without weights. Batch norm takes its columns, and layer norm its rows.
void checkNormBetweenNodes(const Handle& handle, cudnnBackendNormMode_t mode) {
    Graph graph(handle);
    const bool byColumn = mode == CUDNN_BATCH_NORM;
    Norm norm{"", mode, {8, 8}, {1, 8}, byColumn ? Shape{1, 8} : Shape{8, 1}};
    norm.scaled = norm.biased = false;
    Operand &x = graph.input(kHalf, norm.x), &normalized = graph.intermediate(kFloat, norm.x);
    trainingNode(graph, norm, graph.pointwise(CUDNN_POINTWISE_ADD, {&x, &x}), normalized);
    Operand& y = graph.pointwise(CUDNN_POINTWISE_RELU_FWD, {&normalized}, graph.output("y", kHalf, norm.x));
    const Values xs = x.read();
    const auto formula = [&](size_t i) {
        double mean = 0, squares = 0;
        for (size_t j = 0; j < 8; ++j) {
            const double value = 2 * xs[byColumn ? j * 8 + i % 8 : i / 8 * 8 + j];
            mean += value / 8, squares += value * value / 8;
        }
        return std::fmax(0, (2 * xs[i] - mean) / std::sqrt(squares - mean * mean + 0.125));
    };
    expectResult(std::string(byColumn ? "batch" : "layer") + " norm between pointwise nodes", graph, y,
                 formula, 2e-3);
}

// NVIDIA's samples for frontend 1.5 pass a host pointer for a tensor that is not marked as by value.
void checkUnmarkedEpsilon(const Handle& handle, bool isOnHost) {
    Graph graph(handle);
    Norm norm{"", CUDNN_RMS_NORM, {1, 8}, {1, 8}, {1, 1}};
    norm.scaled = norm.biased = false;
    Operand &epsilon = graph.input(kFloat, {1, 1}, {}, Values{7}), &y = graph.output("y", kFloat, norm.x);
    if (isOnHost) epsilon.holdOnHost(16);
    forwardNode(graph, norm, CUDNN_NORM_FWD_INFERENCE, graph.input(kFloat, norm.x, {}, Values{3}), y)
        .set(CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC, epsilon);
    const std::string what = std::string("an unmarked epsilon on the ") + (isOnHost ? "host" : "device");
    expectResult(what, graph, y, [&](size_t) { return isOnHost ? 0.6 : 0.75; });
    cpuDeviceResetCounts();
    CHECK(graph.execute());
    expect(what + (isOnHost ? " is not copied" : " is copied"), cpuDeviceCounts().copies == !isOnHost);
}

// One window holds the whole plane, with a row of padding above it.
void checkWideIndices(const Handle& handle) {
    const Resampling pooling{
        "", CUDNN_RESAMPLE_MAXPOOL, Layout::NCHW, kFloat, {{1, 2, 12, 12}, {13, 12}, {1, 1}, {1, 0}, {0, 0}}};
    Values values(288);
    values[140] = values[144 + 3] = 1;
    Graph graph(handle);
    Operand &x = graph.input(kFloat, pooling.geometry.x, {}, values),
            &y = graph.intermediate(kFloat, {1, 2, 1, 1});
    Operand &indices = graph.output("indices", kInt32, y.shape), &dx = graph.output("dx", kFloat, x.shape);
    pooling.forward(graph, x, y).set(CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC, indices);
    graph.operation(CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR)
        .set(CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC, pooling.describe(graph))
        .set(CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC, indices)
        .set(CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC, y)
        .set(CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC, dx);
    expectResult("the maxima go back to their places", graph, dx, [&](size_t i) { return values[i]; }, 0);
    expectClose("int32 indices count the padding", indices.read(), {152, 15}, 0);
}

void expectRefused(const Handle& handle, const char* reason, const std::function<void(Graph&)>& build) {
    Graph graph(handle);
    build(graph);
    const cudnnStatus_t status = graph.plan();
    char message[512];
    cudnnGetLastErrorString(message, sizeof message);
    expect(std::string("refused: ") + reason,
           status == CUDNN_STATUS_NOT_SUPPORTED && std::strstr(message, reason));
}

void checkRefusals(const Handle& handle) {
    const auto train = [](Graph& graph, const Norm& norm) {
        Operand& x = graph.input(norm.type, norm.x);
        trainingNode(graph, norm, x, graph.output("y", norm.type, norm.x));
    };
    expectRefused(handle, "only float, half and bfloat16", [&](Graph& graph) {
        train(graph, {"", CUDNN_LAYER_NORM, {4, 8}, {1, 8}, {4, 1}, kDouble});
    });
    expectRefused(handle, "one element for each channel", [&](Graph& graph) {
        train(graph, {"", CUDNN_BATCH_NORM, kImages, {1, 8, 2, 4}, {1, 8, 2, 4}});
    });
    expectRefused(handle, "forward pass on int8", [](Graph& graph) {
        Operand &x = graph.input(kInt32, kImages), &w = graph.input(kInt32, {8, 8, 1, 1});
        graph.convolution(ConvolutionPass::Forward, x, w, graph.output("y", kInt32, kImages), kUnpadded);
    });
    const auto resample = [](Graph& graph, const Resampling& resampling) -> Backend& {
        Operand& x = graph.input(kFloat, resampling.geometry.x);
        return resampling.forward(graph, x, graph.output("y", kFloat, resampling.geometry.y()));
    };
    expectRefused(handle, "only doubles an image",
                  [&](Graph& graph) { resample(graph, {"", CUDNN_RESAMPLE_BILINEAR}); });
    expectRefused(handle, "cannot number a window's elements", [&](Graph& graph) {
        const Geometry whole{{1, 2, 12, 12}, {12, 12}, {1, 1}, {0, 0}, {0, 0}};
        Operand& indices = graph.output("indices", CUDNN_DATA_INT8, whole.y());
        resample(graph, {"", CUDNN_RESAMPLE_MAXPOOL, kNhwc, kFloat, whole})
            .set(CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC, indices);
    });
}

int main() {
    Handle handle;
    for (cudnnDataType_t type : {kFloat, kHalf}) {
        checkFusion(handle, type, "relu", CUDNN_POINTWISE_RELU_FWD, [](double x) { return std::fmax(x, 0); });
        checkFusion(handle, type, "tanh", CUDNN_POINTWISE_TANH_FWD, [](double x) { return std::tanh(x); });
    }
    checkFusion(handle, kFloat, "elu", CUDNN_POINTWISE_ELU_FWD,
                [](double x) { return x > 0 ? x : std::expm1(x); });
    checkFusion(handle, kFloat, "softplus", CUDNN_POINTWISE_SOFTPLUS_FWD,
                [](double x) { return std::log1p(std::exp(x)); });
    checkFusion(handle, kFloat, "gelu", CUDNN_POINTWISE_GELU_FWD,
                [](double x) { return x * std::erfc(-x / std::sqrt(2)) / 2; });
    const PointwiseOptions factors[] = {{}, {{}, 2, 1}, {{}, 1, -3}, {{}, 0.25, 4}};
    for (const PointwiseOptions& first : factors) {
        for (const PointwiseOptions& second : factors) checkFactors(handle, first, second);
    }
    checkTwoConvolutions(handle);
    for (bool bySwish : {false, true}) checkOverflow(handle, bySwish);
    checkBatchInference(handle);
    for (auto mode : {CUDNN_BATCH_NORM, CUDNN_LAYER_NORM}) checkNormBetweenNodes(handle, mode);
    for (bool isOnHost : {false, true}) checkUnmarkedEpsilon(handle, isOnHost);
    checkWideIndices(handle);
    checkRefusals(handle);
}
