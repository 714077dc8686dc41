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

static void watchPasses(const std::string& label, Layer& layer, int algo, size_t bytes, double beta = 0) {
    const Workspace workspace(bytes);
    for (Pass pass : {Pass::Forward, Pass::Data, Pass::Filter}) {
        const auto run = [&] { return layer.launch(pass, algo, workspace, 1, beta); };
        watch(label + " cold " + name(pass), layer, workspace, run);
        watch(label + " " + name(pass), layer, workspace, run);
    }
}

int main() {
    const size_t ample = 1 << 20;
    Handle handle;
    Layer nchw(handle, CUDNN_DATA_FLOAT, usualShape());
    watchPasses("algorithm 0", nchw, 0, 0);
    watchPasses("algorithm 1", nchw, 1, ample);
    watchPasses("short workspace", nchw, 1, 16);
    watchPasses("accumulated", nchw, 1, ample, 1);

    Layer half(handle, CUDNN_DATA_HALF, usualShape());
    watchPasses("half", half, 1, ample);
    Layer nhwc(handle, CUDNN_DATA_FLOAT, usualShape(), kChannelsLast);
    watchPasses("nhwc", nhwc, 1, ample);
    Layer mixed(handle, CUDNN_DATA_FLOAT, usualShape(), {Layout::NHWC, Layout::NCHW, Layout::NHWC});
    watchPasses("nhwc with nchw filter", mixed, 1, ample);
    Shape shape = usualShape();
    shape.mode = CUDNN_CONVOLUTION;
    Layer flipped(handle, CUDNN_DATA_FLOAT, shape);
    watchPasses("flipped", flipped, 1, ample);

    watch("find", nchw, Workspace(0), [&] {
        int count;
        cudnnConvolutionFwdAlgoPerf_t best;
        return cudnnFindConvolutionForwardAlgorithm(handle, nchw.x.desc, nchw.w.desc, nchw.conv, nchw.y.desc,
                                                    1, &count, &best);
    });
}
