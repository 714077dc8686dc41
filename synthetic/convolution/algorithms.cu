// Every way of choosing an algorithm. The picks differ between vendors, so this prints what a program may
// rely on.
#include "layer.h"

static bool isDeterministic(Pass pass, int algo) {
    if (pass == Pass::Data) return algo != CUDNN_CONVOLUTION_BWD_DATA_ALGO_0;
    if (pass == Pass::Forward) return true;
    return algo != CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0 && algo != CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3;
}

static void printRun(Layer& layer, const std::string& label, Pass pass, int algo, size_t bytes) {
    const Workspace workspace(bytes);
    CHECK(layer.run(pass, algo, workspace));
    layer.output(pass).print(label + " " + name(pass));
}

static bool agrees(const Values& values, const Values& reference) {
    for (size_t i = 0; i < values.size(); ++i) {
        if (!(std::fabs(values[i] - reference[i]) < 1e-2)) return false;
    }
    return true;
}

// Runs the first result, then checks every other one that claims to work against it.
template <class Perf>
static void printResults(Layer& layer, const std::string& label, Pass pass, const std::vector<Perf>& results,
                         int count, bool timed, size_t limit = SIZE_MAX) {
    printRun(layer, label, pass, results[0].algo, results[0].memory);
    const Values reference = layer.output(pass).read();
    bool failuresLast = true, sorted = true, fits = true, runs = true, marked = true,
         anyDeterministic = false;
    for (int i = 0; i < count; ++i) {
        const Perf& result = results[i];
        if (result.status != CUDNN_STATUS_SUCCESS) continue;
        const Workspace workspace(result.memory);
        failuresLast &= i == 0 || results[i - 1].status == CUDNN_STATUS_SUCCESS;
        sorted &= !timed || (result.time >= 0 && (i == 0 || results[i - 1].time <= result.time));
        fits &= result.memory <= limit;
        CHECK(cudnnSetConvolutionMathType(layer.conv, result.mathType));
        runs &= layer.run(pass, result.algo, workspace) == CUDNN_STATUS_SUCCESS;
        runs &= agrees(layer.output(pass).read(), reference);
        marked &= (result.determinism == CUDNN_DETERMINISTIC) == isDeterministic(pass, result.algo);
        anyDeterministic |= result.determinism == CUDNN_DETERMINISTIC;
    }
    CHECK(cudnnSetConvolutionMathType(layer.conv, CUDNN_DEFAULT_MATH));
    printExact(label + " " + name(pass) + " results",
               {count > 1, count <= int(results.size()), failuresLast, sorted, fits, runs, marked,
                anyDeterministic || limit == 0});
}

static void chooseForward(Layer& l) {
    int most = 0, count = 0;
    CHECK(cudnnGetConvolutionForwardAlgorithmMaxCount(l.handle, &most));
    std::vector<cudnnConvolutionFwdAlgoPerf_t> results(most);
    CHECK(cudnnGetConvolutionForwardAlgorithm_v7(l.handle, l.x.desc, l.w.desc, l.conv, l.y.desc, most, &count,
                                                 results.data()));
    printResults(l, "heuristic", Pass::Forward, results, count, false);
    CHECK(cudnnFindConvolutionForwardAlgorithm(l.handle, l.x.desc, l.w.desc, l.conv, l.y.desc, most, &count,
                                               results.data()));
    printResults(l, "search", Pass::Forward, results, count, true);
    for (size_t limit : {1 << 24, 0}) {
        const Workspace workspace(limit);
        CHECK(cudnnFindConvolutionForwardAlgorithmEx(l.handle, l.x.desc, l.x.data, l.w.desc, l.w.data, l.conv,
                                                     l.y.desc, l.y.data, most, &count, results.data(),
                                                     workspace.data, limit));
        printResults(l, "search within " + std::to_string(limit), Pass::Forward, results, count, true, limit);
    }
    CHECK(cudnnFindConvolutionForwardAlgorithm(l.handle, l.x.desc, l.w.desc, l.conv, l.y.desc, 1, &count,
                                               results.data()));
    printExact("one result", {count, results[0].status == CUDNN_STATUS_SUCCESS});
    for (int requested : {0, -1}) {
        CHECK(cudnnGetConvolutionForwardAlgorithm_v7(l.handle, l.x.desc, l.w.desc, l.conv, l.y.desc,
                                                     requested, &count, results.data()));
        printExact("heuristic for " + std::to_string(requested) + " results", {count});
    }
    printStatus("heuristic without a count",
                cudnnGetConvolutionForwardAlgorithm_v7(l.handle, l.x.desc, l.w.desc, l.conv, l.y.desc, 1,
                                                       nullptr, results.data()));
    printStatus("search for no result",
                cudnnFindConvolutionForwardAlgorithm(l.handle, l.x.desc, l.w.desc, l.conv, l.y.desc, 0,
                                                     &count, results.data()));
}

static void chooseData(Layer& l) {
    int most = 0, count = 0;
    CHECK(cudnnGetConvolutionBackwardDataAlgorithmMaxCount(l.handle, &most));
    std::vector<cudnnConvolutionBwdDataAlgoPerf_t> results(most);
    CHECK(cudnnGetConvolutionBackwardDataAlgorithm_v7(l.handle, l.w.desc, l.dy.desc, l.conv, l.dx.desc, most,
                                                      &count, results.data()));
    printResults(l, "heuristic", Pass::Data, results, count, false);
    CHECK(cudnnFindConvolutionBackwardDataAlgorithm(l.handle, l.w.desc, l.dy.desc, l.conv, l.dx.desc, most,
                                                    &count, results.data()));
    printResults(l, "search", Pass::Data, results, count, true);
    for (size_t limit : {1 << 24, 0}) {
        const Workspace workspace(limit);
        CHECK(cudnnFindConvolutionBackwardDataAlgorithmEx(l.handle, l.w.desc, l.w.data, l.dy.desc, l.dy.data,
                                                          l.conv, l.dx.desc, l.dx.data, most, &count,
                                                          results.data(), workspace.data, limit));
        printResults(l, "search within " + std::to_string(limit), Pass::Data, results, count, true, limit);
    }
}

static void chooseFilter(Layer& l) {
    int most = 0, count = 0;
    CHECK(cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(l.handle, &most));
    std::vector<cudnnConvolutionBwdFilterAlgoPerf_t> results(most);
    CHECK(cudnnGetConvolutionBackwardFilterAlgorithm_v7(l.handle, l.x.desc, l.dy.desc, l.conv, l.dw.desc,
                                                        most, &count, results.data()));
    printResults(l, "heuristic", Pass::Filter, results, count, false);
    CHECK(cudnnFindConvolutionBackwardFilterAlgorithm(l.handle, l.x.desc, l.dy.desc, l.conv, l.dw.desc, most,
                                                      &count, results.data()));
    printResults(l, "search", Pass::Filter, results, count, true);
    for (size_t limit : {1 << 24, 0}) {
        const Workspace workspace(limit);
        CHECK(cudnnFindConvolutionBackwardFilterAlgorithmEx(l.handle, l.x.desc, l.x.data, l.dy.desc,
                                                            l.dy.data, l.conv, l.dw.desc, l.dw.data, most,
                                                            &count, results.data(), workspace.data, limit));
        printResults(l, "search within " + std::to_string(limit), Pass::Filter, results, count, true, limit);
    }
}

enum Preference { kNoWorkspace, kFastest, kWithinLimit };

// cuDNN 8 removed the calls that take a preference; there algorithm 0 meets each of them.
static int preferredAlgorithm(Layer& l, Pass pass, Preference preference, size_t limit) {
#if CUDNN_MAJOR < 8
    cudnnConvolutionFwdAlgo_t forward;
    cudnnConvolutionBwdDataAlgo_t data;
    cudnnConvolutionBwdFilterAlgo_t filter;
    CHECK(cudnnGetConvolutionForwardAlgorithm(l.handle, l.x.desc, l.w.desc, l.conv, l.y.desc,
                                              cudnnConvolutionFwdPreference_t(preference), limit, &forward));
    CHECK(cudnnGetConvolutionBackwardDataAlgorithm(l.handle, l.w.desc, l.dy.desc, l.conv, l.dx.desc,
                                                   cudnnConvolutionBwdDataPreference_t(preference), limit,
                                                   &data));
    CHECK(cudnnGetConvolutionBackwardFilterAlgorithm(l.handle, l.x.desc, l.dy.desc, l.conv, l.dw.desc,
                                                     cudnnConvolutionBwdFilterPreference_t(preference), limit,
                                                     &filter));
    return pass == Pass::Forward ? int(forward) : pass == Pass::Data ? int(data) : int(filter);
#else
    return 0;
#endif
}

static void chooseByPreference(Layer& layer, const std::string& label, Preference preference,
                               size_t allowed) {
    for (Pass pass : kPasses) {
        const int algo =
            preferredAlgorithm(layer, pass, preference, preference == kWithinLimit ? allowed : 0);
        size_t bytes = 0;
        CHECK(layer.workspaceSize(pass, algo, &bytes));
        printExact(label + " " + name(pass) + " fits", {bytes <= allowed});
        printRun(layer, label, pass, algo, bytes);
    }
}

static void runFixed(Layer& layer, Pass pass, std::initializer_list<int> algos) {
    for (int algo : algos) {
        size_t bytes = 0;
        CHECK(layer.workspaceSize(pass, algo, &bytes));
        printRun(layer, "algorithm " + std::to_string(algo), pass, algo, bytes);
    }
}

int main() {
    Handle handle;
    Layer layer(handle, CUDNN_DATA_FLOAT, usualShape());
    for (Pass pass : kPasses) printRun(layer, "no workspace", pass, 0, 0);
    runFixed(layer, Pass::Forward,
             {CUDNN_CONVOLUTION_FWD_ALGO_GEMM, CUDNN_CONVOLUTION_FWD_ALGO_FFT,
              CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING});
    runFixed(layer, Pass::Data,
             {CUDNN_CONVOLUTION_BWD_DATA_ALGO_1, CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING});
    runFixed(layer, Pass::Filter, {CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3});
    chooseByPreference(layer, "prefer no workspace", kNoWorkspace, 0);
    chooseByPreference(layer, "prefer fastest", kFastest, SIZE_MAX);
    chooseByPreference(layer, "prefer 100 bytes", kWithinLimit, 100);
    chooseForward(layer);
    chooseData(layer);
    chooseFilter(layer);

    // What one handle found must serve another.
    Handle second;
    layer.handle = second;
    layer.printPasses("second handle");
}
