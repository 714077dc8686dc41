#include "choice.h"

#include <algorithm>

namespace hipify_dnn::conv {
namespace {

// What a copy between forms is taken to cost: a launch, and half of an MI210's memory bandwidth.
constexpr double kLaunchMilliseconds = 0.005, kBytesPerMillisecond = 8e8;

// The naive solver gives each sum to one thread, which suits the short sums of a depthwise layer. In AMD's
// timings of an MI300X it is the fastest for 9 in 10 of them.
bool isDepthwise(const Convolution& c) {
    return c.pass != Pass::Filter && c.geometry.groups > 1 && termsPerSum(c) == c.w.count(2);
}

// Even the naive solver then takes no longer than the launches that would spare it.
bool isTiny(const Convolution& c) {
    return termsPerSum(c) <= 256 && termsPerSum(c) * c.result().count() <= int64_t{1} << 20;
}

int64_t elementsToCopy(const Convolution& c, Form form) {
    int64_t count = 0;
    for (const TensorView* view : {&c.x, &c.w, &c.y})
        count += form.type == c.x.type && view->isDense(form.layout) ? 0 : view->count();
    return count;
}

// The one that leaves least to copy.
Form nearestForm(const Convolution& c) {
    const Form first{Layout::ChannelsFirst, c.x.type}, last{Layout::ChannelsLast, c.x.type};
    return elementsToCopy(c, last) < elementsToCopy(c, first) ? last : first;
}

// Nearest first. Most solvers take only NCHW, and some only floats.
std::vector<Form> otherForms(const Convolution& c, Form own) {
    std::vector<Form> forms;
    if (own.layout == Layout::ChannelsLast) forms.push_back({Layout::ChannelsFirst, own.type});
    if (sizeOf(c.x.type) == 2) forms.push_back({Layout::ChannelsFirst, miopenFloat});
    return forms;
}

double millisecondsWithCopies(const Convolution& c, const Solution& solution) {
    const Form form = solution.plan->form;
    const double bytes = double(elementsToCopy(c, form)) * double(sizeOf(c.x.type) + sizeOf(form.type));
    return solution.solver.milliseconds +
           (bytes > 0 ? 2 * kLaunchMilliseconds + bytes / kBytesPerMillisecond : 0);
}

// Whether the first solver was timed against another.
bool hasWinner(const std::vector<Solver>& list) {
    return list.size() > 1 && list[0].measured && list[1].measured;
}

// MIOpen's heuristics misplace the naive solver, so it is moved unless it was timed against another.
std::optional<Solution> firstOf(const std::shared_ptr<Plan>& plan, const Convolution& c,
                                Determinism determinism) {
    const std::vector<Solver>& list = plan->solvers(determinism);
    if (list.empty()) return std::nullopt;
    if (list.front().isNaive() ? hasWinner(list) : list.front().measured) return Solution{plan, list.front()};
    const auto rank = [&](const Solver& solver) {
        if (!isDepthwise(c)) return solver.isNaive();
        return solver.isGemm() || solver.algorithm == miopenConvolutionAlgoWinograd;
    };
    const auto best = std::min_element(list.begin(), list.end(),
                                       [&](const Solver& a, const Solver& b) { return rank(a) < rank(b); });
    return Solution{plan, *best};
}

// Whether the naive solver was chosen for lack of another, and not on its merits.
bool isLastResort(const Convolution& c, Determinism determinism, const Solution& solution) {
    return solution.solver.isNaive() && !hasWinner(solution.plan->solvers(determinism)) && !isDepthwise(c);
}

bool isFaster(const Convolution& c, Determinism determinism, const Solution& other, const Solution& best) {
    if (other.solver.measured && best.solver.measured)
        return millisecondsWithCopies(c, other) < millisecondsWithCopies(c, best);
    return isLastResort(c, determinism, best) && !other.solver.isNaive();
}

// The heuristics leave out solvers whose speed they cannot guess. The fast ones among those use atomics.
bool needsSearch(const Plan& plan, Determinism determinism) {
    const std::vector<Solver>& list = plan.solvers(determinism);
    const auto isGuessedNaive = [](const Solver& solver) { return solver.isNaive() && !solver.measured; };
    return determinism == Determinism::Unneeded && !plan.wasSearched() &&
           std::all_of(list.begin(), list.end(), isGuessedNaive);
}

}  // namespace

Solution bestSolution(Call& call, const Convolution& c, Determinism determinism) {
    const std::shared_ptr<Plan> plan = planFor(call, c, nearestForm(c));
    if (needsSearch(*plan, determinism)) {
        Convolution withoutResult = c;
        withoutResult.result().data = nullptr;
        plan->search(withoutResult, {});
    }
    std::optional<Solution> best = firstOf(plan, c, determinism);
    if (best && (!best->solver.isNaive() || isTiny(c))) return *best;
    for (const Form form : otherForms(c, plan->form)) {
        const std::optional<Solution> other = firstOf(planFor(call, c, form), c, determinism);
        if (other && (!best || isFaster(c, determinism, *other, *best))) best = other;
    }
    requireSupported(best.has_value(), "MIOpen has no solver for this convolution and algorithm");
    return *best;
}

Solution builtSolution(Call& call, const Convolution& c, Determinism determinism) {
    for (;;) {
        const Solution solution = bestSolution(call, c, determinism);
        if (solution.plan->build(call, solution.solver)) return solution;
    }
}

void searchSolvers(Call& call, const Convolution& c, Determinism determinism, Workspace workspace) {
    const std::shared_ptr<Plan> own = planFor(call, c, nearestForm(c));
    own->search(c, workspace);
    const std::shared_ptr<Plan> chosen = bestSolution(call, c, determinism).plan;
    if (chosen != own) chosen->search(c, workspace);
}

void logCostOf(Call& call, const Convolution& c, Determinism determinism, const Solution& solution) {
    const std::shared_ptr<Plan> own = planFor(call, c, nearestForm(c));
    if (determinism == Determinism::Required) {
        const std::optional<Solution> unbound = firstOf(own, c, Determinism::Unneeded);
        if (unbound && !unbound->solver.deterministic)
            slowPath("the algorithm is deterministic, which rules out MIOpen's fastest solver");
    }
    if (solution.plan != own)
        slowPath("MIOpen would run its naive solver, so the tensors get another layout or type");
    if (isLastResort(c, determinism, solution))
        slowPath("MIOpen has nothing faster than its naive solver for this convolution and algorithm");
}

}  // namespace hipify_dnn::conv
