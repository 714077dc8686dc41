#include "softmax.h"

#include <cfloat>
#include <cmath>

#include "../core/operand_checks.h"
#include "../kernels/kernels.h"

namespace hipify_dnn {
namespace {

constexpr int64_t kLongestPaddedRow = 512;

struct Softmax {
    hipifyDnnSoftmaxAlgorithm_t algorithm;
    hipifyDnnSoftmaxMode_t mode;
    Scaling scaling;

    // A row is the elements that are normalized together.
    bool rowsSpan(int axis) const { return mode == HIPIFY_DNN_SOFTMAX_MODE_CHANNEL ? axis == 1 : axis >= 1; }

    int64_t rowLength(const TensorView& view) const {
        return mode == HIPIFY_DNN_SOFTMAX_MODE_CHANNEL ? view.dims[1] : view.count(1);
    }

    // cuDNN pads a short dense row to a power of two with the lowest float. That shows in a row that is
    // wholly masked: -inf throughout gives zeros, and not NaN.
    int64_t paddingOfRows(const TensorView& x) const {
        const int64_t length = rowLength(x);
        const bool dense = x.isDense(Layout::ChannelsLast) || (x.isDense() && length == x.count(1));
        if (!dense || length > kLongestPaddedRow || algorithm == HIPIFY_DNN_SOFTMAX_FAST ||
            x.type == miopenDouble)
            return 0;
        int64_t padded = 1;
        while (padded < length) padded *= 2;
        return padded - length;
    }
};

// The rows of N tensors, the output first, and the threads that share the work on one row.
template <int N>
class Rows {
  public:
    Rows(const Softmax& softmax, const TensorView (&views)[N]) : length(softmax.rowLength(views[0])) {
        for (int i = 0; i < N; ++i) {
            across_[i] = along_[i] = views[i];
            for (int axis = 0; axis < views[i].rank; ++axis)
                (softmax.rowsSpan(axis) ? across_[i] : along_[i]).dims[axis] = 1;
        }
        simplifyTogether(across_, N);
        simplifyTogether(along_, N);
    }

    template <class Body>
    void forEach(Call& call, Body body) const {
        if (threadPerRow()) return forEachIndex(call, across_[0].count(), body);
        forEachGroup(call, across_[0].count(), length, body);
    }

    __device__ int64_t first() const { return threadPerRow() ? 0 : threadIdx.x; }
    __device__ int64_t step() const { return threadPerRow() ? 1 : blockDim.x; }

    __device__ Element element(int tensor, int64_t row, int64_t i) const {
        return at(across_[tensor], offsetOf(across_[tensor], row) + offsetOf(along_[tensor], i));
    }

    template <class Real, class Term, class Combine>
    __device__ Real reduce(Real initial, Term term, Combine combine) const {
        for (int64_t i = first(); i < length; i += step()) initial = combine(initial, term(i));
        return threadPerRow() ? initial : blockReduce(initial, combine);
    }

    template <class Term>
    __device__ auto sum(Term term) const {
        using Real = decltype(term(0));
        return reduce(Real(0), term, [](Real a, Real b) { return a + b; });
    }

    const int64_t length;

  private:
    __host__ __device__ bool threadPerRow() const { return length <= 32; }

    TensorView across_[N], along_[N];
};

// Each rounds as cuDNN's does, which shows where x is huge.
__device__ float logOfShare(float x, float shift, float sum) { return x - shift - std::log(sum); }
__device__ double logOfShare(double x, double shift, double sum) { return x - (shift + std::log(sum)); }

template <class Real>
void forwardByKernel(Call& call, Softmax softmax, const Rows<2>& rows, int64_t padding) {
    rows.forEach(call, [=] __device__(int64_t row) {
        const auto x = [&](int64_t i) { return rows.element(1, row, i).load<Real>(); };
        const Real start = padding ? -FLT_MAX : -INFINITY;
        const Real shift = softmax.algorithm == HIPIFY_DNN_SOFTMAX_FAST
                               ? 0
                               : rows.reduce(start, x, [](Real a, Real b) { return a > b ? a : b; });
        Real sum = rows.sum([&](int64_t i) { return std::exp(x(i) - shift); });
        if (padding) sum += Real(padding) * std::exp(start - shift);
        const bool logarithm = softmax.algorithm == HIPIFY_DNN_SOFTMAX_LOG;
        for (int64_t i = rows.first(); i < rows.length; i += rows.step()) {
            const Real result = logarithm ? logOfShare(x(i), shift, sum) : std::exp(x(i) - shift) / sum;
            rows.element(0, row, i).blend(result, softmax.scaling);
        }
    });
}

template <class Real>
void backwardByKernel(Call& call, Softmax softmax, const Rows<3>& rows) {
    rows.forEach(call, [=] __device__(int64_t row) {
        const auto y = [&](int64_t i) { return rows.element(1, row, i).load<Real>(); };
        const auto dy = [&](int64_t i) { return rows.element(2, row, i).load<Real>(); };
        const bool logarithm = softmax.algorithm == HIPIFY_DNN_SOFTMAX_LOG;
        const Real sum = rows.sum([&](int64_t i) { return logarithm ? dy(i) : dy(i) * y(i); });
        for (int64_t i = rows.first(); i < rows.length; i += rows.step()) {
            rows.element(0, row, i).blend(logarithm ? dy(i) - std::exp(y(i)) * sum : (dy(i) - sum) * y(i),
                                          softmax.scaling);
        }
    });
}

// MIOpen sums half in half, which is as good as cuDNN's float only for short rows that cannot overflow.
constexpr int64_t kLongestHalfRow = 1024;
// From this length a block of MIOpen's takes one row, and past this many rows it goes on to another with no
// barrier between the two.
constexpr int64_t kBlockWideRow = 256, kMostBlockWideRows = 20480;
// MIOpen multiplies a row's number by its length in 24-bit arithmetic.
constexpr int64_t kLargestFactor = (1 << 23) - 1;

// Why MIOpen cannot compute it, or null.
template <int N>
const char* reasonForOwnKernel(const Softmax& softmax, const TensorView (&views)[N]) {
    const TensorView& output = views[0];
    const int64_t length = softmax.rowLength(output), rows = output.count() / length;
    if (!isFloatOrHalf(output.type)) return "MIOpen's softmax takes only float and half";
    if (output.type == miopenHalf &&
        (softmax.algorithm != HIPIFY_DNN_SOFTMAX_ACCURATE || length > kLongestHalfRow))
        return "MIOpen's softmax would lose range or digits by summing in half";
    if (!softmax.scaling.isPlain()) return "MIOpen's softmax keeps a kernel for every alpha and beta";
    for (const TensorView& view : views) {
        if (!view.sameStrides(output)) return "MIOpen's softmax takes only one layout for all tensors";
    }
    if (!output.isDense() && !output.isDense(Layout::ChannelsLast))
        return "MIOpen's softmax takes only dense NCHW and NHWC";
    if (output.count() > INT_MAX || rows > kLargestFactor || length > kLargestFactor ||
        (length >= kBlockWideRow && rows > kMostBlockWideRows))
        return "MIOpen's softmax is not safe for so many or such long rows";
    return nullptr;
}

// Either mode, at any rank and in both layouts, is MIOpen's channel mode on the right four dimensions.
miopenTensorDescriptor_t describeAsChannels(Call& call, const Softmax& softmax, const TensorView& view) {
    const int64_t length = softmax.rowLength(view);
    const int64_t inner = view.isDense() ? view.count(1) / length : 1;
    return call.describe(denseView(view.type, {view.count() / length / inner, length, 1, inner}));
}

template <int N>
Softmax checkedSoftmax(hipifyDnnSoftmaxAlgorithm_t algorithm, hipifyDnnSoftmaxMode_t mode, const void* alpha,
                       const void* beta, const TensorView (&views)[N]) {
    requireMember(algorithm, HIPIFY_DNN_SOFTMAX_LOG, "the softmax algorithm");
    requireMember(mode, HIPIFY_DNN_SOFTMAX_MODE_CHANNEL, "the softmax mode");
    for (const TensorView& view : views) requireAlike(view, views[0]);
    require(views[0].rank >= 2, "the tensors have no channel dimension");
    requireSupported(isFloating(views[0].type) || views[0].type == miopenInt8,
                     "softmax takes no integers but int8");
    return {algorithm, mode, readScaling(views[0].type, alpha, beta)};
}

miopenSoftmaxAlgorithm_t twinOf(hipifyDnnSoftmaxAlgorithm_t algorithm) {
    if (algorithm == HIPIFY_DNN_SOFTMAX_LOG) return MIOPEN_SOFTMAX_LOG;
    return algorithm == HIPIFY_DNN_SOFTMAX_FAST ? MIOPEN_SOFTMAX_FAST : MIOPEN_SOFTMAX_ACCURATE;
}

// The views are y and x.
void forward(Call& call, const Softmax& softmax, const TensorView (&views)[2]) {
    const auto& [y, x] = views;
    const char* reason = reasonForOwnKernel(softmax, views);
    if (reason) slowPath(reason);
    // MIOpen pads no row, and its logarithm leaves NaN and infinity out of the sum.
    const int64_t padding = softmax.paddingOfRows(x);
    if (reason || padding || softmax.algorithm == HIPIFY_DNN_SOFTMAX_LOG) {
        return withReal(y.type, [&](auto zero) {
            forwardByKernel<decltype(zero)>(call, softmax, {softmax, views}, padding);
        });
    }
    const miopenTensorDescriptor_t folded = describeAsChannels(call, softmax, y);
    check(miopenSoftmaxForward_V2(call.handle, &kOne, folded, x.data, &kZero, folded, y.data,
                                  twinOf(softmax.algorithm), MIOPEN_SOFTMAX_MODE_CHANNEL));
}

// The views are dx, y and dy.
void backward(Call& call, const Softmax& softmax, const TensorView (&views)[3]) {
    const auto& [dx, y, dy] = views;
    const char* reason = reasonForOwnKernel(softmax, views);
    if (dx.type == miopenHalf) reason = "MIOpen's softmax gradient would overflow in half";
    if (reason) {
        slowPath(reason);
        return withReal(
            dx.type, [&](auto zero) { backwardByKernel<decltype(zero)>(call, softmax, {softmax, views}); });
    }
    const miopenTensorDescriptor_t folded = describeAsChannels(call, softmax, dx);
    check(miopenSoftmaxBackward_V2(call.handle, &kOne, folded, y.data, folded, dy.data, &kZero, folded,
                                   dx.data, twinOf(softmax.algorithm), MIOPEN_SOFTMAX_MODE_CHANNEL));
}

constexpr Softmax kOfRows{HIPIFY_DNN_SOFTMAX_ACCURATE, HIPIFY_DNN_SOFTMAX_MODE_CHANNEL, {}};

TensorView asRows(const TensorView& view) {
    const int64_t length = view.dims[view.rank - 1];
    return view.reshaped({view.count() / length, length});
}

}  // namespace

void softmaxOfRows(Call& call, const TensorView& x, const TensorView& y) {
    forward(call, kOfRows, {asRows(y), asRows(x)});
}

void softmaxOfRowsBackward(Call& call, const TensorView& y, const TensorView& dy, const TensorView& dx) {
    backward(call, kOfRows, {asRows(dx), asRows(y), asRows(dy)});
}

}  // namespace hipify_dnn

using namespace hipify_dnn;

miopenStatus_t hipifyDnnSoftmaxForward(miopenHandle_t handle, hipifyDnnSoftmaxAlgorithm_t algo,
                                       hipifyDnnSoftmaxMode_t mode, const void* alpha,
                                       miopenTensorDescriptor_t xDesc, const void* x, const void* beta,
                                       miopenTensorDescriptor_t yDesc, void* y) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView views[] = {viewOf(yDesc, y, "y"), viewOf(xDesc, x, "x")};
        forward(call, checkedSoftmax(algo, mode, alpha, beta, views), views);
    });
}

miopenStatus_t hipifyDnnSoftmaxBackward(miopenHandle_t handle, hipifyDnnSoftmaxAlgorithm_t algo,
                                        hipifyDnnSoftmaxMode_t mode, const void* alpha,
                                        miopenTensorDescriptor_t yDesc, const void* y,
                                        miopenTensorDescriptor_t dyDesc, const void* dy, const void* beta,
                                        miopenTensorDescriptor_t dxDesc, void* dx) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView views[] = {viewOf(dxDesc, dx, "dx"), viewOf(yDesc, y, "y"),
                                    viewOf(dyDesc, dy, "dy")};
        backward(call, checkedSoftmax(algo, mode, alpha, beta, views), views);
    });
}
