#include "algorithms.h"

#include <algorithm>

#include "../core/scratch.h"
#include "../core/settings.h"
#include "choice.h"

namespace hipify_dnn::conv {
namespace {

struct Algorithm {
    int number;
    Determinism determinism;
    bool asksForWorkspace = true;
};

constexpr Determinism kUnneeded = Determinism::Unneeded, kRequired = Determinism::Required;

// Some programs assert that the fastest algorithm needs a workspace.
constexpr size_t kLeastWorkspace = 16;

// In order of recommendation: those that may take the fastest solver come first. Programs count on algorithm
// 0 needing no workspace, and each pass also has a deterministic one that needs none, so that every limit on
// memory can be met. The forward pass's is DIRECT, which cuDNN does not implement, so no program fixes it.
constexpr Algorithm kForward[] = {
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM, kUnneeded},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, kUnneeded, false},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_GEMM, kUnneeded},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_WINOGRAD, kUnneeded},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED, kUnneeded},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_FFT_TILING, kUnneeded},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_FFT, kUnneeded},
    {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_DIRECT, kRequired, false},
};
constexpr Algorithm kData[] = {
    {HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_0, kUnneeded, false},
    {HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_1, kRequired},
    {HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD, kRequired, false},
    {HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED, kRequired},
    {HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING, kRequired},
    {HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_FFT, kRequired},
};
constexpr Algorithm kFilter[] = {
    {HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_3, kUnneeded},
    {HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_0, kUnneeded, false},
    {HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_1, kRequired},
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

// There is only one kernel to choose from, but programs print its time and compare it with others'.
float timeOwnKernels(Call& call, Convolution c) {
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
    convolve(call, {c});
    const Event stop = mark();
    float milliseconds = 0;
    check(hipEventSynchronize(stop.get()));
    check(hipEventElapsedTime(&milliseconds, start.get(), stop.get()));
    return milliseconds;
}

}  // namespace

int algorithmCount(Pass pass) { return int(algorithmsOf(pass).end() - algorithmsOf(pass).begin()); }

Determinism determinismOf(Pass pass, int algorithm) {
    const Determinism promised = numbered(pass, algorithm).determinism;
    return isDeterminismForced() ? kRequired : promised;
}

Offer offerOf(Call& call, const Convolution& convolution, int number) {
    const Determinism determinism = determinismOf(convolution.pass, number);
    const bool forward = convolution.pass == Pass::Forward;
    Offer offer{number};
    if (runsOnMiopen(convolution)) {
        // A solver that does not build gives way to another, which might break a promise made of the first.
        const auto choose = forward && determinism == kUnneeded ? builtSolution : bestSolution;
        const Solver solver = choose(call, convolution, determinism).solver;
        offer = {number, solver.workspaceBytes, solver.milliseconds, solver.deterministic};
    }
    const bool asksForWorkspace = numbered(convolution.pass, number).asksForWorkspace;
    offer.workspaceBytes = asksForWorkspace ? std::max(offer.workspaceBytes, kLeastWorkspace) : 0;
    // As in cuDNN, the other backward algorithms promise nothing.
    offer.deterministic &= forward || determinism == kRequired;
    return offer;
}

std::vector<Offer> rankedOffers(Call& call, const Convolution& convolution, size_t limit) {
    std::vector<Offer> offers;
    float slowest = 0;
    for (const Algorithm& algorithm : algorithmsOf(convolution.pass)) {
        Offer& offer = offers.emplace_back(offerOf(call, convolution, algorithm.number));
        // MIOpen's estimates are ranks within one list, so they must not make determinism look faster.
        offer.milliseconds = slowest = std::max(slowest, offer.milliseconds);
    }
    std::stable_partition(offers.begin(), offers.end(),
                          [&](const Offer& offer) { return offer.workspaceBytes <= limit; });
    return offers;
}

std::vector<Offer> timedOffers(Call& call, const Convolution& convolution, Workspace workspace,
                               size_t limit) {
    if (runsOnMiopen(convolution)) {
        searchSolvers(call, convolution, isDeterminismForced() ? kRequired : kUnneeded, workspace);
        return rankedOffers(call, convolution, limit);
    }
    std::vector<Offer> offers = rankedOffers(call, convolution, limit);
    const float milliseconds = timeOwnKernels(call, convolution);
    for (Offer& offer : offers) offer.milliseconds = milliseconds;
    return offers;
}

}  // namespace hipify_dnn::conv
