// What the self-check must know of batch-norm inference.
#include "batch_norm.h"

namespace hipify_dnn {

Subject subjectOf(Call&, BatchNormForward& problem) {
    return {problem.y,
            {{"x", problem.x}, {"y", problem.y}, {"scale", problem.scale}},
            problem.scaling,
            problem.perActivation ? "per activation" : "spatial"};
}

Allowance allowanceOf(Call& call, const BatchNormForward& problem) {
    return {toleranceFor(problem.y.type), magnitudesOf(call, problem.scale.withData(problem.bias)).largest};
}

}  // namespace hipify_dnn
