// Runs one convolution on a MIOpen whose solvers are made up, and prints what the bridge says and does.
// Arguments: pass, type, layout, layer, algorithm or "v7", MIOpen's minor version, and math type.
// Each line of input is a solver: number, layout, type, milliseconds, and "any", "atomics" or "broken".
#include <dlfcn.h>

#include <algorithm>
#include <iostream>

#include "tuned/oracle.h"

namespace {

struct MadeUp {
    uint64_t number;
    std::string layout, type;
    float milliseconds;
    std::string kind;
};

constexpr uint64_t kMultipassWinograd = 46;

std::vector<MadeUp> solvers;
size_t minorVersion;

std::pair<std::string, std::string> formOf(miopenTensorDescriptor_t result) {
    const TensorView view = shapeOf(result, "the result");
    return {view.strides[1] == 1 ? "NHWC" : "NCHW", view.type == miopenFloat ? "float" : "half"};
}

int attribute(miopenConvolutionDescriptor_t conv, int which) {
    int value = -1;
    check(miopenGetConvolutionAttribute(conv, miopenConvolutionAttrib_t(which), &value));
    return value;
}

miopenStatus_t list(miopenConvolutionDescriptor_t conv, miopenTensorDescriptor_t result, size_t* count,
                    miopenConvSolution_t* entries) {
    *count = 0;
    for (const MadeUp& solver : solvers) {
        if (formOf(result) != std::pair(solver.layout, solver.type)) continue;
        if (solver.kind == "atomics" && attribute(conv, MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC)) continue;
        miopenConvSolution_t& entry = entries[(*count)++] = {solver.milliseconds, 0, solver.number};
        check(miopenGetSolverIdConvAlgorithm(solver.number, &entry.algorithm));
    }
    return miopenStatusSuccess;
}

miopenStatus_t compile(uint64_t number) {
    const auto isBroken = [&](const MadeUp& solver) {
        return solver.number == number && solver.kind == "broken";
    };
    if (std::none_of(solvers.begin(), solvers.end(), isBroken)) return miopenStatusSuccess;
    std::printf("broken %d\n", int(number));
    (void)hipSetDevice(-1);  // As a module that does not load, it leaves an error behind.
    return miopenStatusUnknownError;
}

miopenStatus_t run(miopenHandle_t given, miopenConvolutionDescriptor_t conv, miopenTensorDescriptor_t result,
                   uint64_t number) {
    const auto [layout, type] = formOf(result);
    hipStream_t stream, programsStream;
    check(miopenGetStream(given, &stream));
    check(miopenGetStream(handle, &programsStream));
    std::printf("ran %d %s %s %s%s%s\n", int(number), layout.c_str(), type.c_str(),
                attribute(conv, MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC) ? "deterministic" : "free",
                given == handle ? "" : " on a second handle", stream == programsStream ? "" : " and stream");
    return miopenStatusSuccess;
}

}  // namespace

#define PROBLEM                                                                             \
    miopenTensorDescriptor_t, miopenTensorDescriptor_t, miopenConvolutionDescriptor_t conv, \
        miopenTensorDescriptor_t result
#define MAKE_UP(pass)                                                                                       \
    miopenStatus_t miopenConvolution##pass##GetSolution(miopenHandle_t, PROBLEM, size_t, size_t* count,     \
                                                        miopenConvSolution_t* entries) {                    \
        return list(conv, result, count, entries);                                                          \
    }                                                                                                       \
    miopenStatus_t miopenConvolution##pass##GetSolutionWorkspaceSize(miopenHandle_t, PROBLEM,               \
                                                                     uint64_t number, size_t* bytes) {      \
        return *bytes = number == kMultipassWinograd ? 256 : 0, miopenStatusSuccess;                        \
    }                                                                                                       \
    miopenStatus_t miopenConvolution##pass##CompileSolution(miopenHandle_t, PROBLEM, uint64_t number) {     \
        return compile(number);                                                                             \
    }                                                                                                       \
    miopenStatus_t miopenConvolution##pass##Immediate(                                                      \
        miopenHandle_t given, miopenTensorDescriptor_t, const void*, miopenTensorDescriptor_t, const void*, \
        miopenConvolutionDescriptor_t conv, miopenTensorDescriptor_t result, void*, void*, size_t,          \
        uint64_t number) {                                                                                  \
        return run(given, conv, result, number);                                                            \
    }

MAKE_UP(Forward)
MAKE_UP(BackwardData)
MAKE_UP(BackwardWeights)

// As when one of the solvers does not build.
miopenStatus_t miopenFindSolutions(miopenHandle_t, miopenProblem_t, miopenFindOptions_t, miopenSolution_t*,
                                   size_t*, size_t) {
    std::puts("search");
    return miopenStatusUnknownError;
}

// The math type is an attribute of later releases.
miopenStatus_t miopenSetConvolutionAttribute(miopenConvolutionDescriptor_t conv,
                                             miopenConvolutionAttrib_t which, int value) {
    if (int(which) == 3) return std::printf("math type %d\n", value), miopenStatusSuccess;
    return reinterpret_cast<decltype(&miopenSetConvolutionAttribute)>(dlsym(RTLD_NEXT, __func__))(conv, which,
                                                                                                  value);
}

miopenStatus_t miopenGetVersion(size_t* major, size_t* minor, size_t*) {
    *major = 3, *minor = minorVersion;
    return miopenStatusSuccess;
}

namespace {

template <class Perf, class Ask>
int firstOfV7(Ask ask) {
    Perf results[8];
    int count = 0;
    check(ask(8, &count, results));
    std::printf("v7");
    for (int i = 0; i < count; ++i)
        std::printf(" %d%s", results[i].algo, results[i].determinism == HIPIFY_DNN_DETERMINISTIC ? "d" : "");
    std::puts("");
    return results[0].algo;
}

}  // namespace

int main(int, char** arguments) {
    const std::string pass = arguments[1], typeName = arguments[2], layer = arguments[4], way = arguments[5];
    const miopenDataType_t type = typeName == "float" ? miopenFloat : miopenHalf;
    const Layout layout = arguments[3] == std::string("NHWC") ? kNhwc : kNchw;
    minorVersion = std::stoi(arguments[6]);
    for (MadeUp s; std::cin >> s.number >> s.layout >> s.type >> s.milliseconds >> s.kind;)
        solvers.push_back(s);

    const int64_t channels = layer == "tiny" ? 2 : 32, size = layer == "tiny"        ? 4
                                                              : layer == "depthwise" ? 32
                                                                                     : 9;
    const Tensor x(type, {4, channels, size, size}, layout), y(type, {4, channels, size, size}, layout),
        w(type, {channels, layer == "depthwise" ? 1 : channels, 3, 3}, layout);
    const Owned<hipifyDnnFilterDescriptor_t, hipifyDnnCreateFilterDescriptor,
                hipifyDnnDestroyFilterDescriptor>
        filter;
    const Owned<hipifyDnnConvolutionDescriptor_t, hipifyDnnCreateConvolutionDescriptor,
                hipifyDnnDestroyConvolutionDescriptor>
        conv;
    setDescriptor(filter, w.view, layout);
    check(hipifyDnnSetConvolution2dDescriptor(conv, 1, 1, 1, 1, 1, 1, HIPIFY_DNN_CROSS_CORRELATION,
                                              HIPIFY_DNN_DATA_FLOAT));
    check(hipifyDnnSetConvolutionMathType(conv, hipifyDnnMathType_t(std::stoi(arguments[7]))));
    hipStream_t stream;
    check(hipStreamCreate(&stream));
    check(miopenSetStream(handle, stream));

    int algorithm = way == "v7" ? -1 : std::stoi(way);
    for (int repeat = 0; repeat < 2; ++repeat) {
        if (pass == "forward") {
            const auto ask = [&](auto... rest) {
                return hipifyDnnGetConvolutionForwardAlgorithm_v7(handle, x.desc, filter, conv, y.desc,
                                                                  rest...);
            };
            if (algorithm < 0) algorithm = firstOfV7<hipifyDnnConvolutionFwdAlgoPerf_t>(ask);
            if (hipifyDnnConvolutionForward(handle, &kOne, x.desc, x.data, filter, w.data, conv,
                                            hipifyDnnConvolutionFwdAlgo_t(algorithm), nullptr, 0, &kZero,
                                            y.desc, y.data))
                std::puts("failed");
        } else if (pass == "data") {
            const auto ask = [&](auto... rest) {
                return hipifyDnnGetConvolutionBackwardDataAlgorithm_v7(handle, filter, y.desc, conv, x.desc,
                                                                       rest...);
            };
            if (algorithm < 0) algorithm = firstOfV7<hipifyDnnConvolutionBwdDataAlgoPerf_t>(ask);
            if (hipifyDnnConvolutionBackwardData(handle, &kOne, filter, w.data, y.desc, y.data, conv,
                                                 hipifyDnnConvolutionBwdDataAlgo_t(algorithm), nullptr, 0,
                                                 &kZero, x.desc, x.data))
                std::puts("failed");
        } else {
            const auto ask = [&](auto... rest) {
                return hipifyDnnGetConvolutionBackwardFilterAlgorithm_v7(handle, x.desc, y.desc, conv, filter,
                                                                         rest...);
            };
            if (algorithm < 0) algorithm = firstOfV7<hipifyDnnConvolutionBwdFilterAlgoPerf_t>(ask);
            if (hipifyDnnConvolutionBackwardFilter(handle, &kOne, x.desc, x.data, y.desc, y.data, conv,
                                                   hipifyDnnConvolutionBwdFilterAlgo_t(algorithm), nullptr, 0,
                                                   &kZero, filter, w.data))
                std::puts("failed");
        }
        if (hipGetLastError() != hipSuccess) std::puts("an error was left behind");
    }
}
