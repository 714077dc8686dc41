// What the self-check must know of a softmax.
#include "operation.h"

namespace hipify_dnn {
namespace {

std::string softmaxText(const Softmax& softmax) {
    constexpr const char* kAlgorithms[] = {"fast", "accurate", "log"};
    return std::string(kAlgorithms[softmax.algorithm]) + (softmax.mode == HIPIFY_DNN_SOFTMAX_MODE_CHANNEL
                                                              ? " softmax over channels"
                                                              : " softmax over images");
}

}  // namespace

Subject subjectOf(Call&, SoftmaxForward& forward) {
    auto& [softmax, x, y] = forward;
    return {y, {{"x", x}, {"y", y}}, softmax.scaling, softmaxText(softmax)};
}

Subject subjectOf(Call&, SoftmaxBackward& backward) {
    auto& [softmax, y, dy, dx] = backward;
    return {dx, {{"y", y}, {"dy", dy}, {"dx", dx}}, softmax.scaling, softmaxText(softmax)};
}

Allowance allowanceOf(Call&, const SoftmaxForward& forward) {
    return {toleranceFor(forward.y.type, forward.softmax.rowLength(forward.y))};
}

Allowance allowanceOf(Call& call, const SoftmaxBackward& backward) {
    const auto& [softmax, y, dy, dx] = backward;
    const double largestShare =
        softmax.algorithm == HIPIFY_DNN_SOFTMAX_LOG ? 1 : magnitudesOf(call, y).largest;
    return {toleranceFor(dx.type, softmax.rowLength(dx)), largestShare * magnitudesOf(call, dy).largest};
}

}  // namespace hipify_dnn
