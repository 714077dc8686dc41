// MIOpen's route: the tensors are brought into the form that the solver takes, and its sums are mended.
#include <algorithm>
#include <cmath>

#include "../kernels/staging.h"
#include "choice.h"

namespace hipify_dnn::conv {
namespace {

constexpr int64_t kImagesPerPart = 8;

// MIOpen's GEMM solvers round the filter gradient after each image, which in 16 bits ruins a large batch.
bool losesSumOverImages(const Convolution& c, const Solver& solver) {
    if (c.pass != Pass::Filter || sizeOf(c.x.type) != 2 || !solver.isGemm()) return false;
    // Up to these batch sizes, roundings that all go one way lose about 1%.
    return c.x.dims[0] > (c.x.type == miopenHalf ? 64 : kImagesPerPart);
}

// Those solvers launch once or twice for each image, so a few more launches add little.
void sumImagesInParts(Call& call, const Convolution& c, const Solution& solution, Workspace workspace) {
    const Form form = solution.plan->form;
    const TensorView total = call.scratchLike(c.w, miopenFloat);
    Convolution part = c;
    part.w = call.scratchLike(c.w, c.w.type);
    for (int64_t first = 0; first < c.x.dims[0]; first += kImagesPerPart) {
        const ScratchScope scope(call);
        const int64_t images = std::min(kImagesPerPart, c.x.dims[0] - first);
        part.x = c.x.slice(0, first, images);
        part.y = c.y.slice(0, first, images);
        // Neither the solver's choice of GEMM nor its workspace depends on the number of images.
        planFor(call, part, form)->run(call, part, solution.solver, workspace);
        blend(call, part.w, total, {1, first == 0 ? 0.0 : 1.0});
    }
    blend(call, total, c.w);
}

// A GEMM solver that gathers a 16-bit data gradient from its workspace stops at the largest finite number.
// Loss scaling would then miss the overflow.
bool hidesOverflow(const Convolution& c, const Solver& solver) {
    return c.pass == Pass::Data && sizeOf(c.x.type) == 2 && solver.isGemm() && solver.workspaceBytes > 0;
}

}  // namespace

Solution solutionOf(Call& call, const Operation& operation) {
    Convolution c = operation.convolution;
    if (c.x.type == miopenHalf && std::abs(operation.scaling.alpha) > 1) {
        slowPath("alpha magnifies sums that may be too small for half, so it runs on floats");
        for (TensorView* view : {&c.x, &c.w, &c.y}) view->type = miopenFloat, view->data = nullptr;
    }
    const Solution solution = builtSolution(call, c, operation.determinism);
    logCostOf(call, c, operation.determinism, solution);
    return solution;
}

const char* whyNotMiopen(const Operation& operation) {
    const bool doubles = operation.convolution.x.type == miopenDouble;
    return doubles ? "MIOpen has no convolution of doubles, so a kernel of the bridge runs" : nullptr;
}

void byMiopen(Call& call, const Operation& operation) {
    const Solution solution = solutionOf(call, operation);
    const Form form = solution.plan->form;
    Convolution c = operation.convolution;
    // Reversed taps are one more case of strides that MIOpen cannot follow.
    if (c.geometry.flipped && c.w.count(2) > 1) {
        slowPath("MIOpen only cross-correlates, so the filter is flipped");
        c.w = withTapsReversed(c.w);
    }
    const TensorView result = c.result();
    c.result() = placeForSums(call, result, operation, sumType(form.type), form.layout);
    stageInputs(call, c.pass == Pass::Data ? c.y : c.x, c.pass == Pass::Filter ? c.y : c.w, form.type,
                form.layout);

    if (losesSumOverImages(c, solution.solver)) {
        slowPath("MIOpen's solver would add up the images in 16 bits, so it takes a few at a time");
        sumImagesInParts(call, c, solution, operation.workspace);
    } else {
        solution.plan->run(call, c, solution.solver, operation.workspace);
    }

    const bool needsCheck = hidesOverflow(c, solution.solver);
    if (needsCheck)
        slowPath("MIOpen's solver turns an overflow into a finite number, so the result is checked");
    if (needsCheck || operation.fusion || c.result().data != result.data)
        finishSums(call, c, operation.scaling, operation.fusion, result);
}

}  // namespace hipify_dnn::conv
