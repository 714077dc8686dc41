// What the self-check must know of a convolution.
#include <algorithm>
#include <cmath>

#include "choice.h"

namespace hipify_dnn::conv {
namespace {

const char* methodOf(const Solver& solver) {
    switch (solver.algorithm) {
        case miopenConvolutionAlgoGEMM:
            return "GEMM";
        case miopenConvolutionAlgoFFT:
            return "FFT";
        case miopenConvolutionAlgoWinograd:
            return "Winograd";
        case miopenConvolutionAlgoImplicitGEMM:
            return "implicit GEMM";
        default:
            return solver.isNaive() ? "naive" : "direct";
    }
}

// As "solver 91 (GEMM, NCHW, deterministic)". Each of these changes the kernels that run.
std::string solutionText(const Convolution& c, const Solution& solution) {
    const auto& [plan, solver] = solution;
    return "solver " + std::to_string(solver.number) + " (" + methodOf(solver) +
           (plan->form.layout == Layout::ChannelsFirst ? ", NCHW" : ", NHWC") +
           (plan->form.type == c.x.type ? "" : ", on floats") +
           (solver.deterministic ? ", deterministic)" : ")");
}

std::string geometryText(const Geometry& geometry) {
    return "padding " + lengthsText(geometry.pads, geometry.rank) + ", stride " +
           lengthsText(geometry.strides, geometry.rank) + ", dilation " +
           lengthsText(geometry.dilations, geometry.rank) + ", groups " + std::to_string(geometry.groups) +
           (geometry.flipped ? ", flipped" : "");
}

double toleranceOf(const Convolution& c, const Solver& solver) {
    // A graph's result may be wider than the sums.
    const miopenDataType_t rounded = sizeOf(c.x.type) == 2 ? c.x.type : c.result().type;
    double tolerance = toleranceFor(mayRoundToTf32(c) ? miopenHalf : rounded, termsPerSum(c));
    // Solvers round the parts of a gradient's sum, which may be 64 in half and 8 in bfloat16.
    if (c.pass != Pass::Forward && sizeOf(c.x.type) == 2) tolerance *= c.x.type == miopenHalf ? 5 : 1.5;
    const bool transforms =
        solver.algorithm == miopenConvolutionAlgoWinograd || solver.algorithm == miopenConvolutionAlgoFFT;
    return transforms ? std::max(tolerance, 16 * toleranceFor(miopenFloat, termsPerSum(c))) : tolerance;
}

}  // namespace

Subject subjectOf(Call& call, Operation& operation) {
    Convolution& c = operation.convolution;
    const Solution solution = solutionOf(call, operation);
    Subject subject{c.result(),
                    {{c.pass == Pass::Data ? "dx" : "x", c.x},
                     {c.pass == Pass::Filter ? "dw" : "w", c.w},
                     {c.pass == Pass::Forward ? "y" : "dy", c.y}},
                    operation.scaling,
                    geometryText(c.geometry),
                    solutionText(c, solution)};
    if (const Fusion* const fusion = operation.fusion) {
        if (fusion->residual.data) subject.operands.push_back({"z", fusion->residual});
        if (fusion->bias.data) subject.operands.push_back({"bias", fusion->bias});
        if (fusion->relu) subject.parameters += ", ReLU";
    }
    if (!solution.solver.isNaive()) subject.avoidableSolver = solution.solver.number;
    return subject;
}

Allowance allowanceOf(Call& call, const Operation& operation) {
    const Convolution& c = operation.convolution;
    const Fusion* const fusion = operation.fusion;
    const auto [alpha, beta] = operation.scaling;
    const Magnitudes first = magnitudesOf(call, c.pass == Pass::Data ? c.y : c.x),
                     second = magnitudesOf(call, c.pass == Pass::Filter ? c.y : c.w);
    const double terms = double(termsPerSum(c));
    double scale = std::abs(alpha) * std::sqrt(terms) * first.rootMeanSquare * second.rootMeanSquare;
    if (beta != 0)
        scale += std::abs(beta) * magnitudesOf(call, fusion ? fusion->residual : c.result()).largest;
    if (fusion && fusion->bias.data) scale += magnitudesOf(call, fusion->bias).largest;

    // Solvers multiply by the padding's zeros and mix neighbours, so NaN and infinity spread further than by
    // the definition. A ReLU may then turn any result into 0.
    const bool spreads = !first.allFinite || !second.allFinite;
    if (spreads && fusion && fusion->relu) return {INFINITY, 1};
    return {toleranceOf(c, solutionOf(call, operation).solver), scale, spreads};
}

}  // namespace hipify_dnn::conv
