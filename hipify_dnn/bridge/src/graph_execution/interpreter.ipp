// Launches a formula.
#include <algorithm>

#include "../kernels/kernels.h"
#include "machine.h"
#include "running.h"

namespace hipify_dnn::graph::execution {
namespace {

bool isNumber(const Operand& operand) {
    return operand.origin == Origin::Scalar || operand.origin == Origin::Constant;
}

bool isLargeInteger(const Operand& operand) {
    return isNumber(operand) && !isFloating(operand.view.type) && std::fabs(operand.number) > 0x1p22;
}

// The domain and then the operands, with as few axes as they can share. The last axis is the row: the
// domain's own if rows are reduced, and else the one along which the last output is contiguous.
std::vector<TensorView> simplifiedViews(const Formula& formula, const TensorView& domain,
                                        const std::vector<Operand>& operands) {
    std::vector<TensorView> views = {formula.reducesRows ? domain.dense(miopenFloat) : operands.back().view};
    for (const Operand& operand : operands) views.push_back(operand.view);
    if (!formula.reducesRows) {
        simplifyTogether(views.data(), int(views.size()));
        return views;
    }
    const int last = domain.rank - 1;
    std::vector<int64_t> steps;
    for (TensorView& view : views) {
        steps.push_back(view.dims[last] > 1 ? view.strides[last] : 0);
        view.dims[last] = 1;
    }
    simplifyTogether(views.data(), int(views.size()));
    for (size_t i = 0; i < views.size(); ++i) {
        views[i].dims[views[i].rank] = domain.dims[last];
        views[i].strides[views[i].rank++] = steps[i];
    }
    return views;
}

Access accessTo(const Operand& operand, const TensorView& view) {
    if (isNumber(operand)) return Access::Number;
    if (operand.origin == Origin::Index) return Access::Index;
    if (operand.origin == Origin::Random) return Access::Random;
    const auto keepsAlignment = [&](int64_t stride) { return stride % packLength(view.type) == 0; };
    const bool isPacked = view.strides[view.rank - 1] == 1 && isAligned(view.data) &&
                          std::all_of(view.strides, view.strides + view.rank - 1, keepsAlignment);
    return isPacked ? Access::Packs : Access::Elements;
}

template <class Real>
Launch<Real> launchOf(const Formula& formula, const std::vector<Operand>& operands,
                      const std::vector<TensorView>& views) {
    const TensorView& domain = views[0];
    const int last = domain.rank - 1;
    Launch<Real> launch = Launch<Real>();
    launch.instructionCount = int(formula.instructions.size());
    launch.outerAxes = std::min(last, kOuterAxes);
    launch.rows = 1;
    launch.rowLength = uint32_t(domain.dims[last]);
    const int64_t threads = dividedUp(domain.dims[last], kElementsOfThread);
    launch.threadsOfRow = Divisor(formula.reducesRows ? powerOfTwoFor(threads, kMostThreads) : threads);
    for (int axis = 0; axis < launch.outerAxes; ++axis) {
        launch.outerLengths[axis] = Divisor(domain.dims[last - 1 - axis]);
        launch.rows *= launch.outerLengths[axis].value();
    }
    std::copy(formula.instructions.begin(), formula.instructions.end(), launch.instructions);
    std::transform(
        formula.parameters.begin(), formula.parameters.end(), launch.factors,
        [](const Parameters& p) { return Factors<Real>{Real(p.first), Real(p.second), Real(p.third)}; });
    for (size_t i = 0; i < operands.size(); ++i) {
        const TensorView& view = views[i + 1];
        Port<Real>& port = launch.ports[i];
        port = {accessTo(operands[i], view), view.type,         Real(operands[i].number), view.data,
                operands[i].offset,          view.strides[last]};
        for (int axis = 0; axis < launch.outerAxes; ++axis)
            port.strides[axis] = view.strides[last - 1 - axis];
    }
    return launch;
}

template <class Real>
struct Interpreter {
    Launch<Real> launch;

    __device__ void operator()() const {
        Machine<Real> machine(launch);
#pragma unroll 1
        for (int i = 0; i < launch.instructionCount; ++i) machine.execute(launch.instructions[i]);
    }
};

template <class Real>
void interpret(Call& call, const Formula& formula, const std::vector<Operand>& operands,
               const std::vector<TensorView>& views) {
    Launch<Real> launch = launchOf<Real>(formula, operands, views);
    const int team = formula.reducesRows ? int(launch.threadsOfRow.value()) : 1;
    const int64_t threads = int64_t{launch.rows} * launch.threadsOfRow.value();
    const int blockSize = std::max({team, kShuffleWidth, powerOfTwoFor(threads, kBlockSize)});
    // The axes that the kernel has no room for take a launch for each of their elements.
    const int extraAxes = views[0].rank - 1 - launch.outerAxes;
    for (int64_t element = 0; element < views[0].count() / views[0].count(extraAxes); ++element) {
        for (size_t i = 0; i < operands.size(); ++i) {
            launch.ports[i].offset = operands[i].offset;
            for (int64_t axis = 0, rest = element; axis < extraAxes; rest /= views[0].dims[axis++])
                launch.ports[i].offset += rest % views[0].dims[axis] * views[i + 1].strides[axis];
        }
        launchTuned<kMostThreads>(call, unsigned(dividedUp(threads, blockSize)), Interpreter<Real>{launch},
                                  blockSize);
    }
}

}  // namespace

void runFormula(Call& call, const Formula& formula, const TensorView& domain,
                const std::vector<Operand>& operands) {
    const std::vector<TensorView> views = simplifiedViews(formula, domain, operands);
    if (formula.needsDouble || std::any_of(operands.begin(), operands.end(), isLargeInteger))
        return interpret<double>(call, formula, operands, views);
    interpret<float>(call, formula, operands, views);
}

}  // namespace hipify_dnn::graph::execution
