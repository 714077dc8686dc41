// Convolutions that reach MIOpen in another layout or in parts, against the bridge's general kernel.
#include <dlfcn.h>

#include "convolution/solver.h"
#include "oracle.h"

using namespace hipify_dnn::conv;

namespace {

uint64_t lastSolver;

Convolution sized(Pass pass, Geometry geometry, const Tensor& x, const Tensor& w) {
    return {pass, geometry, x.view, w.view, outputShape(geometry, x.view, w.view)};
}

// On the CPU device the only other solver is the naive one.
void expectGemmAgrees(const std::string& what, Convolution c, miopenDataType_t yType, Layout layout,
                      Scaling scaling, double slack) {
    const Tensor y(yType, Dims(c.y.dims, c.y.dims + c.y.rank), layout);
    c.y = y.view;
    const TensorView& shape = c.result();
    const Tensor result(shape.type, Dims(shape.dims, shape.dims + shape.rank), layout);
    c.result() = result.view;
    const Values before = result.read();
    const auto run = [&](const char* skipped) {
        setenv("HIPIFY_DNN_TEST_SKIP_ROUTES", skipped, 1);
        result.write(before);
        check(guarded("convolve", handle,
                      [&](Call& call) { convolve(call, {c, scaling, Determinism::Required}); }));
        return result.read();
    };
    lastSolver = 0;
    const Values wanted = run("miopen,tuned");
    expect(what + ", " + result.name, lastSolver == 0 && agree(run(""), wanted, shape.type, slack));
    expect(what + " runs on the GEMM solver that is its last resort", lastSolver == gemmSolverOf(c).number);
}

Geometry square(int rank, int pad, int stride, int dilation = 1, int groups = 1, bool flipped = false) {
    return {rank, {pad, pad, pad}, {stride, stride, stride}, {dilation, dilation, dilation}, groups, flipped};
}

void compareInt8(const std::string& what, Geometry geometry, const Dims& xDims, const Dims& wDims) {
    const Tensor x(miopenInt8, xDims, kNhwc, 0, -128, 127), w(miopenInt8, wDims, kNhwc, 0, -128, 127);
    const Convolution c = sized(Pass::Forward, geometry, x, w);
    expectGemmAgrees("int8 to float, " + what, c, miopenFloat, kNhwc, {}, 0);
    expectGemmAgrees("int8, " + what, c, miopenInt8, kNhwc, {0x1p-10, 1}, 0);
}

}  // namespace

#define WATCH(function)                                                                                   \
    miopenStatus_t function(miopenHandle_t handle, miopenTensorDescriptor_t firstDesc, const void* first, \
                            miopenTensorDescriptor_t secondDesc, const void* second,                      \
                            miopenConvolutionDescriptor_t conv, miopenTensorDescriptor_t resultDesc,      \
                            void* result, void* workspace, size_t bytes, uint64_t solver) {               \
        lastSolver = solver;                                                                              \
        return reinterpret_cast<decltype(&function)>(dlsym(RTLD_NEXT, #function))(                        \
            handle, firstDesc, first, secondDesc, second, conv, resultDesc, result, workspace, bytes,     \
            solver);                                                                                      \
    }

WATCH(miopenConvolutionForwardImmediate)
WATCH(miopenConvolutionBackwardDataImmediate)
WATCH(miopenConvolutionBackwardWeightsImmediate)

// The launch after a convolution, with a residual of the result's type and a bias of floats.
void compareFinish(miopenDataType_t type, miopenDataType_t resultType, Layout layout) {
    const Dims dims{3, 16, 4, 6};
    const Tensor x(type, dims, layout), w(type, {16, 16, 1, 1}, layout), sums(type, dims, layout),
        y(resultType, dims, layout), z(resultType, dims, layout), bias(miopenFloat, {1, 16, 1, 1});
    // In half, both kernels compute this sum again.
    sums.set(77, INFINITY);
    const Convolution summed{Pass::Forward, square(2, 0, 1), x.view, w.view, sums.view};
    const Fusion fusion{z.view, bias.view, true, true};
    for (const Fusion* fused : {&fusion, static_cast<const Fusion*>(nullptr)}) {
        expectTunedAgrees(fused ? "fused finish" : "blended finish", {&y}, [&] {
            return guarded("finish", handle,
                           [&](Call& call) { finishSums(call, summed, {0.5, -2}, fused, y.view); });
        });
    }
}

int main() {
    for (Layout layout : {kNchw, kNhwc}) {
        for (miopenDataType_t type : kTunedTypes) compareFinish(type, type, layout);
        compareFinish(miopenHalf, miopenFloat, layout);
    }
    // Every sum has over 256 terms, or the problem would be too small to be worth a copy.
    for (Pass pass : {Pass::Forward, Pass::Data, Pass::Filter}) {
        const Tensor x(miopenFloat, {4, 32, 9, 8}, kNhwc), w(miopenFloat, {30, 32, 3, 3}, kNhwc);
        expectGemmAgrees("NHWC, flipped", sized(pass, square(2, 1, 1, 1, 1, true), x, w), miopenFloat, kNhwc,
                         {0.5, 2}, 4);
        const Tensor image(miopenFloat, {2, 3, 4, 4}), points(miopenFloat, {5, 3, 1, 1});
        for (int stride : {1, 2})
            expectGemmAgrees("1x1", sized(pass, square(2, 0, stride), image, points), miopenFloat, kNchw, {},
                             4);
    }

    for (miopenDataType_t type : {miopenBFloat16, miopenHalf}) {
        for (Layout layout : {kNchw, kNhwc}) {
            const Tensor x(type, {99, 4, 3, 2}, layout), w(type, {8, 2, 3, 2}, layout);
            expectGemmAgrees("a batch in parts", sized(Pass::Filter, {2, {1, 0}, {1, 1}, {1, 1}, 2}, x, w),
                             type, layout, {0.5, 1}, 3);
        }
    }

    compareInt8("3x3", square(2, 1, 1), {2, 33, 5, 4}, {7, 33, 3, 3});
    compareInt8("1x1", square(2, 0, 1), {2, 261, 3, 5}, {7, 261, 1, 1});
    compareInt8("1x1 with stride 2", square(2, 0, 2), {2, 261, 5, 4}, {7, 261, 1, 1});
    compareInt8("groups", square(2, 2, 2, 2, 2), {2, 66, 5, 4}, {6, 33, 3, 3});
    compareInt8("1x1 in groups", square(2, 0, 1, 1, 2), {2, 522, 3, 2}, {6, 261, 1, 1});
    compareInt8("1x1 in groups with stride 2", square(2, 0, 2, 1, 2), {2, 522, 3, 4}, {6, 261, 1, 1});
    compareInt8("3-D", square(3, 1, 1), {2, 11, 3, 4, 2}, {5, 11, 3, 3, 3});
}
