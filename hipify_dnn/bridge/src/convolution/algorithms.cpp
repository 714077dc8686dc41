#include "algorithms.h"

#include <algorithm>

#include "../core/scratch.h"

namespace hipify_dnn::conv {
namespace {

struct Algorithm {
    int number;
    Determinism determinism;
    bool asksForWorkspace = true;
};

constexpr Determinism kUnneeded = Determinism::Unneeded, kPreferred = Determinism::Preferred,
                      kRequired = Determinism::Required;

// Some programs assert that the fastest algorithm needs a workspace.
constexpr size_t kLeastWorkspace = 16;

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

}  // namespace

int algorithmCount(Pass pass) { return int(algorithmsOf(pass).end() - algorithmsOf(pass).begin()); }

Determinism determinismOf(Pass pass, int algorithm) { return numbered(pass, algorithm).determinism; }

Offer offerOf(Call& call, const Convolution& convolution, int number) {
    const Algorithm& algorithm = numbered(convolution.pass, number);
    Solution solution;
    if (convolution.x.type != miopenDouble) solution = solutionFor(call, convolution, algorithm.determinism);
    solution.workspaceBytes =
        algorithm.asksForWorkspace ? std::max(solution.workspaceBytes, kLeastWorkspace) : 0;
    solution.deterministic &= algorithm.determinism != kUnneeded;
    return {number, solution};
}

std::vector<Offer> rankedOffers(Call& call, const Convolution& convolution, size_t limit) {
    std::vector<Offer> offers;
    for (const Algorithm& algorithm : algorithmsOf(convolution.pass))
        offers.push_back(offerOf(call, convolution, algorithm.number));
    const auto rank = [&](const Offer& offer) {
        return std::pair(offer.solution.workspaceBytes > limit, offer.solution.milliseconds);
    };
    std::stable_sort(offers.begin(), offers.end(),
                     [&](const Offer& a, const Offer& b) { return rank(a) < rank(b); });
    return offers;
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

}  // namespace hipify_dnn::conv
