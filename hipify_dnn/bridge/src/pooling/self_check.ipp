// What the self-check must know of pooling.
#include "pooling.h"

namespace hipify_dnn {
namespace {

std::string poolingText(const Pooling& pooling) {
    const bool withPadding = pooling.mode == HIPIFY_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING;
    return (pooling.isMax() ? "maximum"
            : withPadding   ? "average with padding"
                            : "average") +
           (", window " + lengthsText(pooling.window, pooling.rank)) + ", padding " +
           lengthsText(pooling.padding, pooling.rank) + ", stride " +
           lengthsText(pooling.stride, pooling.rank);
}

Allowance allowanceOver(Call& call, const Pooling& pooling, const TensorView& input) {
    if (pooling.isMax()) return {0};
    int64_t cells = 1;
    for (int axis = 0; axis < pooling.rank; ++axis) cells *= pooling.window[axis];
    return {toleranceFor(input.type, cells), magnitudesOf(call, input).largest};
}

}  // namespace

Subject subjectOf(Call&, PoolingForward& problem) {
    return {problem.y, {{"x", problem.x}, {"y", problem.y}}, problem.scaling, poolingText(problem.pooling)};
}

Subject subjectOf(Call&, PoolingBackward& problem) {
    return {
        problem.dx, {{"dy", problem.dy}, {"dx", problem.dx}}, problem.scaling, poolingText(problem.pooling)};
}

Allowance allowanceOf(Call& call, const PoolingForward& problem) {
    return allowanceOver(call, problem.pooling, problem.x);
}

Allowance allowanceOf(Call& call, const PoolingBackward& problem) {
    return allowanceOver(call, problem.pooling, problem.dy);
}

}  // namespace hipify_dnn
