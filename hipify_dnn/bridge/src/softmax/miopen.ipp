// The softmaxes that MIOpen computes as cuDNN does.
#include <climits>

#include "operation.h"

namespace hipify_dnn {
namespace {

// MIOpen sums half in half, which is as good as cuDNN's float only for short rows that cannot overflow.
constexpr int64_t kLongestHalfRow = 1024;
// From this length a block of MIOpen's takes one row, and past this many rows it goes on to another with no
// barrier between the two.
constexpr int64_t kBlockWideRow = 256, kMostBlockWideRows = 20480;
// MIOpen multiplies a row's number by its length in 24-bit arithmetic.
constexpr int64_t kLargestFactor = (1 << 23) - 1;

const char* whyNotInEitherPass(const Softmax& softmax, const TensorView& output,
                               std::initializer_list<TensorView> inputs) {
    const int64_t length = softmax.rowLength(output), rows = output.count() / length;
    if (!isFloatOrHalf(output.type)) return "MIOpen's softmax takes only float and half";
    if (output.type == miopenHalf &&
        (softmax.algorithm != HIPIFY_DNN_SOFTMAX_ACCURATE || length > kLongestHalfRow))
        return "MIOpen's softmax would lose range or digits by summing in half";
    if (!softmax.scaling.isPlain()) return "MIOpen's softmax keeps a kernel for every alpha and beta";
    if (!foldAlike(output, inputs))
        return "MIOpen's softmax takes only dense NCHW or NHWC, the same for all tensors";
    if (output.count() > INT_MAX || rows > kLargestFactor || length > kLargestFactor ||
        (length >= kBlockWideRow && rows > kMostBlockWideRows))
        return "MIOpen's softmax is not safe for so many or such long rows";
    return nullptr;
}

// Either mode, at any rank and in both layouts, is MIOpen's channel mode on the right four dimensions.
miopenTensorDescriptor_t describeAsChannels(Call& call, const Softmax& softmax, const TensorView& view) {
    const auto [outer, length, inner] = softmax.fold(view);
    return call.describe(denseView(view.type, {outer, length, 1, inner}));
}

miopenSoftmaxAlgorithm_t miopenAlgorithmOf(hipifyDnnSoftmaxAlgorithm_t algorithm) {
    if (algorithm == HIPIFY_DNN_SOFTMAX_LOG) return MIOPEN_SOFTMAX_LOG;
    return algorithm == HIPIFY_DNN_SOFTMAX_FAST ? MIOPEN_SOFTMAX_FAST : MIOPEN_SOFTMAX_ACCURATE;
}

}  // namespace

const char* whyNotMiopen(const SoftmaxForward& forward) {
    const auto& [softmax, x, y] = forward;
    if (softmax.algorithm == HIPIFY_DNN_SOFTMAX_LOG)
        return "MIOpen's log softmax leaves NaN and infinity out of the sum";
    if (softmax.paddingOfRows(x)) return "MIOpen does not pad short rows as cuDNN does";
    return whyNotInEitherPass(softmax, y, {x});
}

void byMiopen(Call& call, const SoftmaxForward& forward) {
    const auto& [softmax, x, y] = forward;
    const miopenTensorDescriptor_t folded = describeAsChannels(call, softmax, y);
    check(miopenSoftmaxForward_V2(call.handle, &kOne, folded, x.data, &kZero, folded, y.data,
                                  miopenAlgorithmOf(softmax.algorithm), MIOPEN_SOFTMAX_MODE_CHANNEL));
}

const char* whyNotMiopen(const SoftmaxBackward& backward) {
    const auto& [softmax, y, dy, dx] = backward;
    if (dx.type == miopenHalf) return "MIOpen's softmax gradient would overflow in half";
    return whyNotInEitherPass(softmax, dx, {y, dy});
}

void byMiopen(Call& call, const SoftmaxBackward& backward) {
    const auto& [softmax, y, dy, dx] = backward;
    const miopenTensorDescriptor_t folded = describeAsChannels(call, softmax, dx);
    check(miopenSoftmaxBackward_V2(call.handle, &kOne, folded, y.data, folded, dy.data, &kZero, folded,
                                   dx.data, miopenAlgorithmOf(softmax.algorithm),
                                   MIOPEN_SOFTMAX_MODE_CHANNEL));
}

}  // namespace hipify_dnn
