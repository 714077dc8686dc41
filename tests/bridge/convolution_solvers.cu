// Watches what the bridge asks of MIOpen for a convolution, and prints one JSON object for each situation.
#include <cpu_device.h>
#include <dlfcn.h>
#include <miopen/miopen.h>

#include "../../synthetic/convolution/layer.h"

static struct Seen {
    long solver, launches, searches, listings;
    int deterministic, alternateHalf;
    const void *first, *second, *result, *workspace;
} seen;

#define REAL(function) reinterpret_cast<decltype(&function)>(dlsym(RTLD_NEXT, #function))

#define WATCH_RUN(function)                                                                                \
    miopenStatus_t function(miopenHandle_t handle, miopenTensorDescriptor_t firstDesc, const void* first,  \
                            miopenTensorDescriptor_t secondDesc, const void* second,                       \
                            miopenConvolutionDescriptor_t conv, miopenTensorDescriptor_t resultDesc,       \
                            void* result, void* workspace, size_t bytes, uint64_t solver) {                \
        seen.solver = solver, seen.first = first, seen.second = second, seen.result = result,              \
        seen.workspace = workspace;                                                                        \
        miopenGetConvolutionAttribute(conv, MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC, &seen.deterministic); \
        miopenGetConvolutionAttribute(conv, MIOPEN_CONVOLUTION_ATTRIB_FP16_ALT_IMPL, &seen.alternateHalf); \
        seen.launches -= cpuDeviceCounts().launches;                                                       \
        const miopenStatus_t status = REAL(function)(handle, firstDesc, first, secondDesc, second, conv,   \
                                                     resultDesc, result, workspace, bytes, solver);        \
        seen.launches += cpuDeviceCounts().launches;                                                       \
        return status;                                                                                     \
    }

#define WATCH_LISTING(function)                                                                  \
    miopenStatus_t function(miopenHandle_t handle, miopenTensorDescriptor_t first,               \
                            miopenTensorDescriptor_t second, miopenConvolutionDescriptor_t conv, \
                            miopenTensorDescriptor_t result, size_t most, size_t* count,         \
                            miopenConvSolution_t* solutions) {                                   \
        ++seen.listings;                                                                         \
        return REAL(function)(handle, first, second, conv, result, most, count, solutions);      \
    }

WATCH_RUN(miopenConvolutionForwardImmediate)
WATCH_RUN(miopenConvolutionBackwardDataImmediate)
WATCH_RUN(miopenConvolutionBackwardWeightsImmediate)
WATCH_LISTING(miopenConvolutionForwardGetSolution)
WATCH_LISTING(miopenConvolutionBackwardDataGetSolution)
WATCH_LISTING(miopenConvolutionBackwardWeightsGetSolution)

miopenStatus_t miopenFindSolutions(miopenHandle_t handle, miopenProblem_t problem,
                                   miopenFindOptions_t options, miopenSolution_t* solutions, size_t* count,
                                   size_t most) {
    ++seen.searches;
    return REAL(miopenFindSolutions)(handle, problem, options, solutions, count, most);
}

// MIOpen's naive solvers are its only direct ones on the CPU device.
static bool isDirect(uint64_t solver) {
    miopenConvAlgorithm_t algorithm = miopenConvolutionAlgoGEMM;
    if (solver) CHECK(miopenGetSolverIdConvAlgorithm(solver, &algorithm));
    return algorithm == miopenConvolutionAlgoDirect;
}

template <class Action>
static void watch(const std::string& label, const Layer& layer, const Workspace& workspace, Action action) {
    seen = {};
    cpuDeviceResetCounts();
    const bool succeeded = action() == CUDNN_STATUS_SUCCESS;
    const CpuDeviceCounts counts = cpuDeviceCounts();
    int copied = 0;
    for (const void* data : {seen.first, seen.second, seen.result}) {
        const std::vector<const void*> own = {layer.x.data,  layer.dx.data, layer.w.data,
                                              layer.dw.data, layer.y.data,  layer.dy.data};
        copied += !std::count(own.begin(), own.end(), data);
    }
    std::printf(
        R"({"label": "%s", "succeeded": %d, "naive": %d, "deterministic": %d, "alternate_half": %d, )"
        R"("searches": %ld, "listings": %ld, "extra_launches": %ld, "allocations": %ld, "waits": %ld, )"
        R"("copied_tensors": %d, "callers_workspace": %d})"
        "\n",
        label.c_str(), succeeded, isDirect(seen.solver), seen.deterministic, seen.alternateHalf,
        seen.searches, seen.listings, counts.launches - seen.launches, counts.allocations,
        counts.synchronisations, copied, seen.workspace && seen.workspace == workspace.data);
}

static void watchPasses(const std::string& label, Layer& layer, int algo, size_t bytes, double alpha = 1,
                        double beta = 0) {
    const Workspace workspace(bytes);
    for (Pass pass : kPasses) {
        const auto run = [&] { return layer.launch(pass, algo, workspace, alpha, beta); };
        watch(label + " cold " + name(pass), layer, workspace, run);
        watch(label + " " + name(pass), layer, workspace, run);
    }
}

static void watchAlgorithms(Layer& layer, Pass pass, int count) {
    const Workspace none(0);
    for (int algo = 0; algo < count; ++algo) {
        watch("number " + std::to_string(algo) + " " + name(pass), layer, none,
              [&] { return layer.launch(pass, algo, none, 1, 0); });
    }
}

static void watchFusion(Layer& l) {
    const Tensor bias(CUDNN_DATA_FLOAT, usualShape().bias());
    cudnnActivationDescriptor_t relu;
    CHECK(cudnnCreateActivationDescriptor(&relu));
    CHECK(cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_NOT_PROPAGATE_NAN, 0));
    const float one = 1;
    watch("fused", l, Workspace(0), [&] {
        return cudnnConvolutionBiasActivationForward(l.handle, &one, l.x.desc, l.x.data, l.w.desc, l.w.data,
                                                     l.conv, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM,
                                                     nullptr, 0, &one, l.dy.desc, l.dy.data, bias.desc,
                                                     bias.data, relu, l.y.desc, l.y.data);
    });
    CHECK(cudnnDestroyActivationDescriptor(relu));
}

// Runs the pass as the bridge does, and then in half on MIOpen's first choice, with every input equal.
static void compareWithMiopenAlone(const std::string& label, Layer& l, Pass pass, double input,
                                   double alpha) {
    for (Tensor* tensor : std::initializer_list<Tensor*>{&l.x, &l.w, &l.dy}) tensor->fill(input);
    const Workspace work(1 << 20);
    CHECK(l.run(pass, 1, work, alpha));
    watch(label, l, work, [&] { return l.launch(pass, 1, work, alpha, 0); });
    const double bridged = l.output(pass).read().back();

    miopenConvolutionDescriptor_t conv;
    CHECK(miopenCreateConvolutionDescriptor(&conv));
    CHECK(miopenInitConvolutionDescriptor(conv, miopenConvolution, 1, 0, 1, 1, 1, 1));
    const bool data = pass == Pass::Data;
    const Tensor &second = data ? l.w : l.x, &result = l.output(pass);
    const auto list =
        data ? miopenConvolutionBackwardDataGetSolution : miopenConvolutionBackwardWeightsGetSolution;
    const auto run =
        data ? miopenConvolutionBackwardDataImmediate : miopenConvolutionBackwardWeightsImmediate;
    miopenConvSolution_t best{};
    size_t count = 0;
    CHECK(list(l.handle, l.dy.desc, second.desc, conv, result.desc, 1, &count, &best));
    const bool ran = run(l.handle, l.dy.desc, l.dy.data, second.desc, second.data, conv, result.desc,
                         result.data, work.data, work.bytes, best.solution_id) == miopenStatusSuccess;
    std::printf(R"({"label": "%s values", "succeeded": %d, "bridge": "%g", "alone": "%g"})"
                "\n",
                label.c_str(), ran, bridged, alpha * result.read().back());
    CHECK(miopenDestroyConvolutionDescriptor(conv));
}

static void watchHalfFaults(cudnnHandle_t handle) {
    Layer usual(handle, CUDNN_DATA_HALF, usualShape());
    compareWithMiopenAlone("overflow", usual, Pass::Data, 100, 1);
    compareWithMiopenAlone("tiny sums", usual, Pass::Filter, 0x1p-16, 0x1p32);
    Layer many(handle, CUDNN_DATA_HALF, {{2048, 4, 3, 2}, {8, 4, 3, 2}, {1, 0}, {1, 1}, {1, 1}});
    compareWithMiopenAlone("large batch", many, Pass::Filter, 0.875, 1);
}

static cudnnStatus_t find(Layer& l, Pass pass) {
    int count;
    if (pass == Pass::Forward) {
        cudnnConvolutionFwdAlgoPerf_t best;
        return cudnnFindConvolutionForwardAlgorithm(l.handle, l.x.desc, l.w.desc, l.conv, l.y.desc, 1, &count,
                                                    &best);
    }
    if (pass == Pass::Data) {
        cudnnConvolutionBwdDataAlgoPerf_t best;
        return cudnnFindConvolutionBackwardDataAlgorithm(l.handle, l.w.desc, l.y.desc, l.conv, l.x.desc, 1,
                                                         &count, &best);
    }
    cudnnConvolutionBwdFilterAlgoPerf_t best;
    return cudnnFindConvolutionBackwardFilterAlgorithm(l.handle, l.x.desc, l.y.desc, l.conv, l.w.desc, 1,
                                                       &count, &best);
}

static cudnnStatus_t findForwardWithin(Layer& l, const Workspace& workspace) {
    int count;
    cudnnConvolutionFwdAlgoPerf_t best;
    return cudnnFindConvolutionForwardAlgorithmEx(l.handle, l.x.desc, l.x.data, l.w.desc, l.w.data, l.conv,
                                                  l.y.desc, l.y.data, 1, &count, &best, workspace.data,
                                                  workspace.bytes);
}

int main() {
    const size_t ample = 1 << 20;
    Handle handle;
    Layer nchw(handle, CUDNN_DATA_FLOAT, usualShape());
    watchPasses("algorithm 0", nchw, 0, 0);
    watchPasses("algorithm 1", nchw, 1, ample);
    watchPasses("short workspace", nchw, 1, 16);
    watchPasses("accumulated", nchw, 1, ample, 1, 1);

    Layer half(handle, CUDNN_DATA_HALF, usualShape());
    watchPasses("half", half, 1, ample);
    watchPasses("scaled half", half, 1, ample, 0.5);
    watchPasses("accumulated half", half, 1, ample, 1, 1);
    watchPasses("magnified half", half, 1, ample, 2, 1);
    watchHalfFaults(handle);
    Layer nhwc(handle, CUDNN_DATA_FLOAT, usualShape(), kChannelsLast);
    watchPasses("nhwc", nhwc, 1, ample);
    size_t bytes = 0;
    const bool sized = nhwc.workspaceSize(Pass::Forward, 1, &bytes) == CUDNN_STATUS_SUCCESS;
    std::printf("{\"label\": \"nhwc workspace\", \"succeeded\": %d, \"bytes\": %zu}\n", sized, bytes);
    Layer mixed(handle, CUDNN_DATA_FLOAT, usualShape(), {Layout::NHWC, Layout::NCHW, Layout::NHWC});
    watchPasses("nhwc with nchw filter", mixed, 1, ample);
    Shape shape = usualShape();
    shape.mode = CUDNN_CONVOLUTION;
    Layer flipped(handle, CUDNN_DATA_FLOAT, shape);
    watchPasses("flipped", flipped, 1, ample);

    shape = usualShape();
    shape.x[0] = 1;
    Layer single(handle, CUDNN_DATA_FLOAT, shape);
    watchPasses("batch of one", single, 1, ample);
    watchPasses("full batch again", nchw, 1, ample);

    watchAlgorithms(nchw, Pass::Forward, CUDNN_CONVOLUTION_FWD_ALGO_COUNT);
    watchAlgorithms(nchw, Pass::Data, CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT);
    watchAlgorithms(nchw, Pass::Filter, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT);
    watchFusion(nchw);
    for (Pass pass : kPasses)
        watch("find " + name(pass), nchw, Workspace(0), [&] { return find(nchw, pass); });
    const Workspace workspace(ample);
    watch("find within a workspace", single, workspace, [&] { return findForwardWithin(single, workspace); });
}
