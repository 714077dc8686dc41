// What the self-check must know of LRN.
#include <cmath>

#include "lrn.h"

namespace hipify_dnn {
namespace {

std::string windowText(const LrnWindow& window) {
    return "window " + std::to_string(window.size) + ", lrnAlpha " + std::to_string(window.alpha) +
           ", lrnBeta " + std::to_string(window.beta) + ", lrnK " + std::to_string(window.k);
}

// `input` is what the divisors divide. MIOpen slides one sum along all the channels.
template <class Pass>
Allowance allowanceOver(Call& call, const Pass& pass, const TensorView& input, const TensorView& result) {
    const auto [alpha, beta] = pass.scaling;
    const LrnWindow& window = pass.window;
    const double typicalSquare = std::pow(magnitudesOf(call, pass.x).rootMeanSquare, 2);
    const double divided =
        magnitudesOf(call, input).largest * std::pow(window.k + window.alpha * typicalSquare, -window.beta);
    const double kept = beta == 0 ? 0 : magnitudesOf(call, result).largest;
    return {toleranceFor(result.type, 2 * result.dims[1]), std::abs(alpha) * divided + std::abs(beta) * kept};
}

}  // namespace

Subject subjectOf(Call&, LrnForward& problem) {
    return {problem.y, {{"x", problem.x}, {"y", problem.y}}, problem.scaling, windowText(problem.window)};
}

Subject subjectOf(Call&, LrnBackward& problem) {
    return {problem.dx,
            {{"x", problem.x}, {"dy", problem.dy}, {"dx", problem.dx}},
            problem.scaling,
            windowText(problem.window)};
}

Allowance allowanceOf(Call& call, const LrnForward& problem) {
    return allowanceOver(call, problem, problem.x, problem.y);
}

Allowance allowanceOf(Call& call, const LrnBackward& problem) {
    return allowanceOver(call, problem, problem.dy, problem.dx);
}

}  // namespace hipify_dnn
