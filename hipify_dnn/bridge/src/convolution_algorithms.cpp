// cuDNN's algorithms over MIOpen's solvers. An algorithm says only whether the result must be deterministic,
// and whether the caller is asked for the workspace; the solver is the best that meets this.
#include <algorithm>
#include <vector>

#include "convolution_solver.h"
#include "scratch.h"

namespace hipify_dnn::conv {
namespace {

struct Algorithm {
    int number;
    Determinism determinism;
    bool asksForWorkspace = true;
};

constexpr Determinism kUnneeded = Determinism::Unneeded, kPreferred = Determinism::Preferred,
                      kRequired = Determinism::Required;

// In order of recommendation. Programs count on algorithm 0 needing no workspace, and each pass also has a
// strictly deterministic one that needs none, so that every limit on memory can be met.
constexpr Algorithm kForward[] = {
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM, kPreferred},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, kPreferred, false},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_GEMM, kPreferred},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_WINOGRAD, kPreferred},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED, kPreferred},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_FFT_TILING, kPreferred},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_FFT, kPreferred},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_DIRECT, kRequired, false},
};
constexpr Algorithm kData[] = {
    {HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_1, kRequired},
    {HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_0, kUnneeded, false},
    {HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD, kRequired, false},
    {HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED, kRequired},
    {HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING, kRequired},
    {HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_FFT, kRequired},
};
constexpr Algorithm kFilter[] = {
    {HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_1, kRequired},
    {HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_3, kUnneeded},
    {HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_0, kUnneeded, false},
    {HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING, kRequired, false},
    {HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED, kRequired},
    {HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_FFT, kRequired},
    {HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD, kRequired},
};

struct Algorithms {
    const Algorithm *first, *last;

    const Algorithm* begin() const { return first; }
    const Algorithm* end() const { return last; }
};

Algorithms algorithmsOf(Pass pass) {
    if (pass == Pass::Forward) return {std::begin(kForward), std::end(kForward)};
    if (pass == Pass::Data) return {std::begin(kData), std::end(kData)};
    return {std::begin(kFilter), std::end(kFilter)};
}

const Algorithm& numbered(Pass pass, int number) {
    for (const Algorithm& algorithm : algorithmsOf(pass)) {
        if (algorithm.number == number) return algorithm;
    }
    notSupported("the algorithm is not one of cuDNN's");
}

// A query's descriptors, which cuDNN orders differently for each pass.
struct Query {
    Pass pass;
    hipifyDnnConvolutionDescriptor_t conv;
    miopenTensorDescriptor_t x;
    hipifyDnnFilterDescriptor_t w;
    miopenTensorDescriptor_t y;

    Convolution checked() const {
        return checkedConvolution(pass, conv, shapeOf(x, "x"), shapeOf(w, "w"), shapeOf(y, "y"));
    }
};

struct Offer {
    int algorithm;
    Solution solution;
};

Offer offerOf(Call& call, const Convolution& convolution, const Algorithm& algorithm) {
    if (convolution.x.type == miopenDouble) return {algorithm.number, {}};
    Solution solution = solutionFor(call, convolution, algorithm.determinism);
    if (!algorithm.asksForWorkspace) solution.workspaceBytes = 0;
    return {algorithm.number, solution};
}

// Fastest first, and then those that exceed the limit.
std::vector<Offer> rankedOffers(Call& call, const Convolution& convolution, size_t limit) {
    std::vector<Offer> offers;
    for (const Algorithm& algorithm : algorithmsOf(convolution.pass))
        offers.push_back(offerOf(call, convolution, algorithm));
    const auto rank = [&](const Offer& offer) {
        return std::pair(offer.solution.workspaceBytes > limit, offer.solution.milliseconds);
    };
    std::stable_sort(offers.begin(), offers.end(),
                     [&](const Offer& a, const Offer& b) { return rank(a) < rank(b); });
    return offers;
}

// There is only one kernel to choose from, but programs print its time and compare it with others'.
float timeDoubles(Call& call, Convolution c) {
    std::vector<DeviceBuffer> buffers;
    for (TensorView* view : {&c.x, &c.w, &c.y}) {
        if (!view->data) view->data = buffers.emplace_back(view->bytes()).data();
    }
    using Event = std::unique_ptr<ihipEvent_t, decltype(&hipEventDestroy)>;
    const auto mark = [&] {
        hipEvent_t created = nullptr;
        check(hipEventCreate(&created));
        Event event(created, hipEventDestroy);
        check(hipEventRecord(created, call.stream));
        return event;
    };
    const Event start = mark();
    convolveDoubles(call, c, {});
    const Event stop = mark();
    float milliseconds = 0;
    check(hipEventSynchronize(stop.get()));
    check(hipEventElapsedTime(&milliseconds, start.get(), stop.get()));
    return milliseconds;
}

std::vector<Offer> timedOffers(Call& call, const Convolution& convolution, Workspace workspace,
                               size_t limit) {
    const bool doubles = convolution.x.type == miopenDouble;
    if (!doubles) searchSolutions(call, convolution, workspace);
    std::vector<Offer> offers = rankedOffers(call, convolution, limit);
    if (!doubles) return offers;
    const float milliseconds = timeDoubles(call, convolution);
    for (Offer& offer : offers) offer.solution.milliseconds = milliseconds;
    return offers;
}

// Where a list of results goes. Each pass has its own struct, with the same fields.
template <class Perf>
struct Results {
    Results(int requested, int* returned, Perf* entries)
        : requested(requested),
          returned(notNull(returned, "returnedAlgoCount")),
          entries(notNull(entries, "perfResults")) {
        require(requested > 0, "the requested number of algorithms is not positive");
    }

    void write(const Query& query, const std::vector<Offer>& offers, bool timed,
               size_t limit = SIZE_MAX) const {
        *returned = std::min(requested, int(offers.size()));
        for (int i = 0; i < *returned; ++i) {
            const Solution& solution = offers[i].solution;
            const bool fits = solution.workspaceBytes <= limit;
            const bool deterministic =
                solution.deterministic && determinismOf(query.pass, offers[i].algorithm) != kUnneeded;
            entries[i] = {decltype(Perf::algo)(offers[i].algorithm),
                          fits ? miopenStatusSuccess : miopenStatusAllocFailed,
                          fits && timed ? solution.milliseconds : -1,
                          solution.workspaceBytes,
                          deterministic ? HIPIFY_DNN_DETERMINISTIC : HIPIFY_DNN_NON_DETERMINISTIC,
                          query.conv->mathType,
                          {}};
        }
    }

    const int requested;
    int* const returned;
    Perf* const entries;
};

miopenStatus_t countAlgorithms(const char* name, miopenHandle_t handle, Pass pass, int* count) {
    return guarded(name, handle, [&](Call&) {
        *notNull(count, "count") = int(algorithmsOf(pass).end() - algorithmsOf(pass).begin());
    });
}

miopenStatus_t sizeWorkspace(const char* name, miopenHandle_t handle, Query query, int algorithm,
                             size_t* bytes) {
    return guarded(name, handle, [&](Call& call) {
        *notNull(bytes, "sizeInBytes") =
            offerOf(call, query.checked(), numbered(query.pass, algorithm)).solution.workspaceBytes;
    });
}

// The three passes number their preferences alike.
template <class Choice>
miopenStatus_t prefer(const char* name, miopenHandle_t handle, Query query, int preference, size_t limit,
                      Choice* choice) {
    return guarded(name, handle, [&](Call& call) {
        requireMember<int>(preference, HIPIFY_DNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT, "the preference");
        if (preference == HIPIFY_DNN_CONVOLUTION_FWD_NO_WORKSPACE) limit = 0;
        if (preference == HIPIFY_DNN_CONVOLUTION_FWD_PREFER_FASTEST) limit = SIZE_MAX;
        *notNull(choice, "algo") = Choice(rankedOffers(call, query.checked(), limit).front().algorithm);
    });
}

template <class Perf>
miopenStatus_t estimate(const char* name, miopenHandle_t handle, Query query, int requested, int* returned,
                        Perf* entries) {
    return guarded(name, handle, [&](Call& call) {
        const Results<Perf> results(requested, returned, entries);
        results.write(query, rankedOffers(call, query.checked(), SIZE_MAX), false);
    });
}

template <class Perf>
miopenStatus_t find(const char* name, miopenHandle_t handle, Query query, int requested, int* returned,
                    Perf* entries) {
    return guarded(name, handle, [&](Call& call) {
        const Results<Perf> results(requested, returned, entries);
        results.write(query, timedOffers(call, query.checked(), {}, SIZE_MAX), true);
    });
}

struct Buffers {
    const void *x, *w, *y;
    Workspace workspace;
};

template <class Perf>
miopenStatus_t findWith(const char* name, miopenHandle_t handle, Query query, Buffers buffers, int requested,
                        int* returned, Perf* entries) {
    return guarded(name, handle, [&](Call& call) {
        const Results<Perf> results(requested, returned, entries);
        const Convolution convolution =
            checkedConvolution(query.pass, query.conv, viewOf(query.x, buffers.x, "x"),
                               viewOf(query.w, buffers.w, "w"), viewOf(query.y, buffers.y, "y"));
        const Workspace workspace = buffers.workspace.data ? buffers.workspace : Workspace{};
        results.write(query, timedOffers(call, convolution, workspace, workspace.bytes), true,
                      workspace.bytes);
    });
}

}  // namespace

Determinism determinismOf(Pass pass, int algorithm) { return numbered(pass, algorithm).determinism; }

}  // namespace hipify_dnn::conv

using namespace hipify_dnn;
using namespace hipify_dnn::conv;

miopenStatus_t hipifyDnnGetConvolutionForwardAlgorithmMaxCount(miopenHandle_t handle, int* count) {
    return countAlgorithms(__func__, handle, Pass::Forward, count);
}

miopenStatus_t hipifyDnnGetConvolutionForwardWorkspaceSize(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, hipifyDnnFilterDescriptor_t wDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t yDesc,
    hipifyDnnConvolutionFwdAlgo_t algo, size_t* bytes) {
    return sizeWorkspace(__func__, handle, {Pass::Forward, convDesc, xDesc, wDesc, yDesc}, algo, bytes);
}

miopenStatus_t hipifyDnnGetConvolutionForwardAlgorithm(miopenHandle_t handle, miopenTensorDescriptor_t xDesc,
                                                       hipifyDnnFilterDescriptor_t wDesc,
                                                       hipifyDnnConvolutionDescriptor_t convDesc,
                                                       miopenTensorDescriptor_t yDesc,
                                                       hipifyDnnConvolutionFwdPreference_t preference,
                                                       size_t limit, hipifyDnnConvolutionFwdAlgo_t* algo) {
    return prefer(__func__, handle, {Pass::Forward, convDesc, xDesc, wDesc, yDesc}, preference, limit, algo);
}

miopenStatus_t hipifyDnnGetConvolutionForwardAlgorithm_v7(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, hipifyDnnFilterDescriptor_t wDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t yDesc, int requested, int* returned,
    hipifyDnnConvolutionFwdAlgoPerf_t* results) {
    return estimate(__func__, handle, {Pass::Forward, convDesc, xDesc, wDesc, yDesc}, requested, returned,
                    results);
}

miopenStatus_t hipifyDnnFindConvolutionForwardAlgorithm(miopenHandle_t handle, miopenTensorDescriptor_t xDesc,
                                                        hipifyDnnFilterDescriptor_t wDesc,
                                                        hipifyDnnConvolutionDescriptor_t convDesc,
                                                        miopenTensorDescriptor_t yDesc, int requested,
                                                        int* returned,
                                                        hipifyDnnConvolutionFwdAlgoPerf_t* results) {
    return find(__func__, handle, {Pass::Forward, convDesc, xDesc, wDesc, yDesc}, requested, returned,
                results);
}

miopenStatus_t hipifyDnnFindConvolutionForwardAlgorithmEx(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, const void* x, hipifyDnnFilterDescriptor_t wDesc,
    const void* w, hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t yDesc, void* y,
    int requested, int* returned, hipifyDnnConvolutionFwdAlgoPerf_t* results, void* workspace, size_t bytes) {
    return findWith(__func__, handle, {Pass::Forward, convDesc, xDesc, wDesc, yDesc},
                    {x, w, y, {workspace, bytes}}, requested, returned, results);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardDataAlgorithmMaxCount(miopenHandle_t handle, int* count) {
    return countAlgorithms(__func__, handle, Pass::Data, count);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardDataWorkspaceSize(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t dxDesc,
    hipifyDnnConvolutionBwdDataAlgo_t algo, size_t* bytes) {
    return sizeWorkspace(__func__, handle, {Pass::Data, convDesc, dxDesc, wDesc, dyDesc}, algo, bytes);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardDataAlgorithm(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t dxDesc,
    hipifyDnnConvolutionBwdDataPreference_t preference, size_t limit,
    hipifyDnnConvolutionBwdDataAlgo_t* algo) {
    return prefer(__func__, handle, {Pass::Data, convDesc, dxDesc, wDesc, dyDesc}, preference, limit, algo);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardDataAlgorithm_v7(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t dxDesc, int requested, int* returned,
    hipifyDnnConvolutionBwdDataAlgoPerf_t* results) {
    return estimate(__func__, handle, {Pass::Data, convDesc, dxDesc, wDesc, dyDesc}, requested, returned,
                    results);
}

miopenStatus_t hipifyDnnFindConvolutionBackwardDataAlgorithm(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t dxDesc, int requested, int* returned,
    hipifyDnnConvolutionBwdDataAlgoPerf_t* results) {
    return find(__func__, handle, {Pass::Data, convDesc, dxDesc, wDesc, dyDesc}, requested, returned,
                results);
}

miopenStatus_t hipifyDnnFindConvolutionBackwardDataAlgorithmEx(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, const void* w, miopenTensorDescriptor_t dyDesc,
    const void* dy, hipifyDnnConvolutionDescriptor_t convDesc, miopenTensorDescriptor_t dxDesc, void* dx,
    int requested, int* returned, hipifyDnnConvolutionBwdDataAlgoPerf_t* results, void* workspace,
    size_t bytes) {
    return findWith(__func__, handle, {Pass::Data, convDesc, dxDesc, wDesc, dyDesc},
                    {dx, w, dy, {workspace, bytes}}, requested, returned, results);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardFilterAlgorithmMaxCount(miopenHandle_t handle, int* count) {
    return countAlgorithms(__func__, handle, Pass::Filter, count);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardFilterWorkspaceSize(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, hipifyDnnFilterDescriptor_t dwDesc,
    hipifyDnnConvolutionBwdFilterAlgo_t algo, size_t* bytes) {
    return sizeWorkspace(__func__, handle, {Pass::Filter, convDesc, xDesc, dwDesc, dyDesc}, algo, bytes);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardFilterAlgorithm(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, hipifyDnnFilterDescriptor_t dwDesc,
    hipifyDnnConvolutionBwdFilterPreference_t preference, size_t limit,
    hipifyDnnConvolutionBwdFilterAlgo_t* algo) {
    return prefer(__func__, handle, {Pass::Filter, convDesc, xDesc, dwDesc, dyDesc}, preference, limit, algo);
}

miopenStatus_t hipifyDnnGetConvolutionBackwardFilterAlgorithm_v7(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, hipifyDnnFilterDescriptor_t dwDesc, int requested,
    int* returned, hipifyDnnConvolutionBwdFilterAlgoPerf_t* results) {
    return estimate(__func__, handle, {Pass::Filter, convDesc, xDesc, dwDesc, dyDesc}, requested, returned,
                    results);
}

miopenStatus_t hipifyDnnFindConvolutionBackwardFilterAlgorithm(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t convDesc, hipifyDnnFilterDescriptor_t dwDesc, int requested,
    int* returned, hipifyDnnConvolutionBwdFilterAlgoPerf_t* results) {
    return find(__func__, handle, {Pass::Filter, convDesc, xDesc, dwDesc, dyDesc}, requested, returned,
                results);
}

miopenStatus_t hipifyDnnFindConvolutionBackwardFilterAlgorithmEx(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, const void* x, miopenTensorDescriptor_t dyDesc,
    const void* dy, hipifyDnnConvolutionDescriptor_t convDesc, hipifyDnnFilterDescriptor_t dwDesc, void* dw,
    int requested, int* returned, hipifyDnnConvolutionBwdFilterAlgoPerf_t* results, void* workspace,
    size_t bytes) {
    return findWith(__func__, handle, {Pass::Filter, convDesc, xDesc, dwDesc, dyDesc},
                    {x, dw, dy, {workspace, bytes}}, requested, returned, results);
}
