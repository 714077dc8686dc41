// Interposes the calls by which the bridge runs a solver, and prints "ran PROBLEM SOLVER" for each.
#include <dlfcn.h>
#include <miopen/miopen.h>

#include <cstdio>

#include "solver_names.h"

namespace {

struct Shape {
    explicit Shape(miopenTensorDescriptor_t tensor) {
        miopenGetTensorDescriptor(tensor, &type, dims, strides);
    }

    bool isChannelsFirst() const { return dims[1] == 1 || strides[1] == dims[2] * dims[3]; }

    miopenDataType_t type;
    int dims[4], strides[4];
};

// As MIOpen's database spells the problem.
void printProblem(char pass, miopenConvolutionDescriptor_t conv, const Shape& x, const Shape& w,
                  const Shape& y) {
    int rank = 2, pads[2], strides[2], dilations[2], groups = 1;
    miopenConvolutionMode_t mode;
    miopenGetConvolutionNdDescriptor(conv, rank, &rank, pads, strides, dilations, &mode);
    miopenGetConvolutionGroupCount(conv, &groups);
    const int *in = (pass == 'F' ? x : y).dims, *out = (pass == 'F' ? y : x).dims;
    std::printf("%d-%d-%d-%dx%d-%d-%d-%d-%d", in[1], in[2], in[3], w.dims[2], w.dims[3], out[1], out[2],
                out[3], in[0]);
    for (const int* pair : {pads, strides, dilations}) std::printf("-%dx%d", pair[0], pair[1]);
    std::printf("-0-%s-%s-%c", x.isChannelsFirst() ? "NCHW" : "NHWC-NHWC-NHWC",
                x.type == miopenFloat  ? "FP32"
                : x.type == miopenHalf ? "FP16"
                                       : "BF16",
                pass);
    if (groups > 1) std::printf("_g%d", groups);
}

}  // namespace

#define WATCH(function, pass, first, second, result)                                                      \
    miopenStatus_t function(miopenHandle_t handle, miopenTensorDescriptor_t first, const void* firstData, \
                            miopenTensorDescriptor_t second, const void* secondData,                      \
                            miopenConvolutionDescriptor_t conv, miopenTensorDescriptor_t result,          \
                            void* resultData, void* workspace, size_t bytes, uint64_t solver) {           \
        std::printf("ran ");                                                                              \
        printProblem(pass, conv, Shape(x), Shape(w), Shape(y));                                           \
        std::printf(" %s\n", solverName(solver).c_str());                                                 \
        return reinterpret_cast<decltype(&function)>(dlsym(RTLD_NEXT, #function))(                        \
            handle, first, firstData, second, secondData, conv, result, resultData, workspace, bytes,     \
            solver);                                                                                      \
    }

WATCH(miopenConvolutionForwardImmediate, 'F', w, x, y)
WATCH(miopenConvolutionBackwardDataImmediate, 'B', y, w, x)
WATCH(miopenConvolutionBackwardWeightsImmediate, 'W', y, x, w)
