// Launches a formula.
#include <algorithm>
#include <bitset>
#include <iterator>

#include "../kernels/kernels.h"
#include "machine.h"
#include "outlines.h"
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
    if (view.strides[view.rank - 1] == 0) return Access::Repeated;
    return view.type == miopenFloat ? Access::Floats
           : isTunedType(view.type) ? Access::Shorts
                                    : Access::Elements;
}

bool hasPacks(const TensorView& view) {
    const auto keepsAlignment = [&](int64_t stride) { return stride % packLength(view.type) == 0; };
    return view.strides[view.rank - 1] == 1 && isAligned(view.data) &&
           std::all_of(view.strides, view.strides + view.rank - 1, keepsAlignment);
}

// A formula on its operands in one slice.
struct Evaluation {
    const Formula& formula;
    const std::vector<Operand>& operands;
    // The domain's, and then the operands'.
    std::vector<TensorView> views;
    // With their accesses.
    std::vector<Instruction> instructions;
};

template <class Real>
Launch<Real> launchOf(const Evaluation& evaluation, int elementsOfThread) {
    const auto& [formula, operands, views, instructions] = evaluation;
    const TensorView& domain = views[0];
    const int last = domain.rank - 1, outerAxes = std::min(last, kOuterAxes);
    Launch<Real> launch = Launch<Real>();
    launch.rows = uint32_t(domain.count(last - outerAxes) / domain.dims[last]);
    launch.rowLength = uint32_t(domain.dims[last]);
    const int64_t threads = dividedUp(domain.dims[last], elementsOfThread);
    launch.threadsOfRow = Divisor(formula.reducesRows ? powerOfTwoFor(threads, kMostThreads) : threads);
    for (int axis = 0; axis < std::min(outerAxes, kOuterAxes - 1); ++axis)
        launch.outerLengths[axis] = Divisor(domain.dims[last - 1 - axis]);
    std::transform(
        formula.parameters.begin(), formula.parameters.end(), launch.factors,
        [](const Parameters& p) { return Factors<Real>{Real(p.first), Real(p.second), Real(p.third)}; });
    for (size_t i = 0; i < operands.size(); ++i) {
        const TensorView& view = views[i + 1];
        Port<Real>& port = launch.ports[i];
        port = {view.type, hasPacks(view),     Real(operands[i].number),
                view.data, operands[i].offset, Distance<Real>(view.strides[last])};
        for (int axis = 0; axis < outerAxes; ++axis)
            port.strides[axis] = Distance<Real>(view.strides[last - 1 - axis]);
    }
    return launch;
}

template <class Kernel>
void launchAll(Call& call, const Evaluation& evaluation, Kernel kernel) {
    const auto& [formula, operands, views, instructions] = evaluation;
    auto& launch = kernel.launch;
    const int team = formula.reducesRows ? int(launch.threadsOfRow.value()) : 1;
    const int64_t threads = int64_t{launch.rows} * launch.threadsOfRow.value();
    const int blockSize = std::max({team, kShuffleWidth, powerOfTwoFor(threads, kBlockSize)});
    // The axes that the kernel has no room for take a launch for each of their elements.
    const int extraAxes = std::max(views[0].rank - 1 - kOuterAxes, 0);
    for (int64_t element = 0; element < views[0].count() / views[0].count(extraAxes); ++element) {
        for (size_t i = 0; i < operands.size(); ++i) {
            launch.ports[i].offset = operands[i].offset;
            for (int64_t axis = 0, rest = element; axis < extraAxes; rest /= views[0].dims[axis++])
                launch.ports[i].offset += rest % views[0].dims[axis] * views[i + 1].strides[axis];
        }
        launchTuned<kMostThreads>(call, unsigned(dividedUp(threads, blockSize)), kernel, blockSize);
    }
}

template <class Real>
struct Interpreter {
    Launch<Real> launch;

    HIPIFY_DNN_FOLDED void operator()() const {
        Machine<Real, kElementsOfThread> machine(launch);
#pragma unroll 1
        for (int i = 0; i < launch.instructionCount; ++i) {
            const Instruction instruction = launch.instructions[i];
            if (!machine.isIdle() || reducesRow(instruction.code))
                machine.template execute<false>(launch, instruction, instruction);
        }
    }
};

template <class Real>
void byInterpreter(Call& call, const Evaluation& evaluation) {
    Interpreter<Real> kernel{launchOf<Real>(evaluation, kElementsOfThread)};
    kernel.launch.instructionCount = int(evaluation.instructions.size());
    std::copy(evaluation.instructions.begin(), evaluation.instructions.end(), kernel.launch.instructions);
    launchAll(call, evaluation, kernel);
}

const char* whyNotFloat(const Evaluation& evaluation) {
    if (!std::all_of(evaluation.views.begin(), evaluation.views.end(), hasSmallOffsets))
        return kTooLargeToTune;
    const bool needsDouble =
        evaluation.formula.needsDouble ||
        std::any_of(evaluation.operands.begin(), evaluation.operands.end(), isLargeInteger);
    return needsDouble ? "pointwise nodes on doubles or wide integers are computed in double" : nullptr;
}

// An outline runs these whether chosen or not, since a copy that always happens costs nothing.
__host__ __device__ constexpr bool onlyCopies(Code code) { return code == Code::Keep || code == Code::Test; }

template <class Outline>
struct Outlined {
    static constexpr size_t kCount = std::size(Outline::kInstructions);
    static_assert(kCount <= 32);

    Launch<float> launch;

    template <size_t kPlace = 0>
    HIPIFY_DNN_FOLDED void executeFrom(Machine<float, Outline::kElementsOfThread>& machine) const {
        constexpr Instruction kForm = Outline::kInstructions[kPlace];
        const bool isChosen = launch.chosen >> kPlace & 1;
        if (onlyCopies(kForm.code) || (isChosen && (reducesRow(kForm.code) || !machine.isIdle())))
            machine.template execute<true>(launch, kForm, launch.instructions[kPlace]);
        if constexpr (kPlace + 1 < kCount) executeFrom<kPlace + 1>(machine);
    }

    HIPIFY_DNN_FOLDED void operator()() const {
        Machine<float, Outline::kElementsOfThread> machine(launch);
        executeFrom(machine);
    }
};

bool fits(const Instruction& instruction, const Instruction& form) {
    const bool isUsual = instruction.access >= Access::Number && instruction.access <= Access::Shorts;
    return instruction.code == form.code && (form.code == Code::Round || instruction.mode == form.mode) &&
           instruction.isSwapped == form.isSwapped && instruction.isSameAlongRow == form.isSameAlongRow &&
           (form.access == Access::Usual ? isUsual : instruction.access == form.access);
}

// A bit for the place of each instruction, or 0 if the outline cannot run them.
template <class Outline>
uint32_t placesIn(const std::vector<Instruction>& instructions) {
    constexpr size_t kCount = Outlined<Outline>::kCount;
    // From the end, so that of two like copies the later is the formula's.
    uint32_t places = 0;
    auto next = instructions.rbegin();
    for (size_t place = kCount; place-- > 0 && next != instructions.rend();) {
        if (fits(*next, Outline::kInstructions[place])) places |= 1u << place, ++next;
    }
    if (next != instructions.rend()) return 0;

    // The other copies must not overwrite what the formula still reads.
    std::bitset<size_t(Access::Usual) + 1> spoiltSlots;
    bool isConditionSpoilt = false;
    for (size_t place = 0; place < kCount; ++place) {
        const Instruction& form = Outline::kInstructions[place];
        const bool isChosen = places >> place & 1;
        if (form.code == Code::Keep) spoiltSlots[size_t(form.access)] = !isChosen;
        if (form.code == Code::Test) isConditionSpoilt = !isChosen;
        if (isChosen &&
            (spoiltSlots[size_t(form.access)] || (form.code == Code::Select && isConditionSpoilt)))
            return 0;
    }
    return places;
}

template <class Outline>
const char* whyNotOutline(const Evaluation& evaluation) {
    return whyNotFloat(evaluation) || !placesIn<Outline>(evaluation.instructions) ? kOtherCase : nullptr;
}

template <class Outline>
void byOutline(Call& call, const Evaluation& evaluation) {
    Outlined<Outline> kernel{launchOf<float>(evaluation, Outline::kElementsOfThread)};
    kernel.launch.chosen = placesIn<Outline>(evaluation.instructions);
    auto next = evaluation.instructions.begin();
    for (size_t place = 0; place < kernel.kCount; ++place) {
        if (kernel.launch.chosen >> place & 1) kernel.launch.instructions[place] = *next++;
    }
    launchAll(call, evaluation, kernel);
}

constexpr Route<Evaluation> kRoutes[] = {
    {RouteKind::Tuned, whyNotOutline<ChainOutline>, byOutline<ChainOutline>},
    {RouteKind::Tuned, whyNotOutline<SoftmaxOutline>, byOutline<SoftmaxOutline>},
    {RouteKind::Tuned, whyNotOutline<SoftmaxGradientOutline>, byOutline<SoftmaxGradientOutline>},
    {RouteKind::General, whyNotFloat, byInterpreter<float>},
    {RouteKind::General, takesAll, byInterpreter<double>}};

}  // namespace

void runFormula(Call& call, const Formula& formula, const TensorView& domain,
                const std::vector<Operand>& operands) {
    Evaluation evaluation{formula, operands, simplifiedViews(formula, domain, operands),
                          formula.instructions};
    for (Instruction& instruction : evaluation.instructions) {
        const int operand = instruction.source - kSlots;
        instruction.access = operand < 0 ? Access(int(Access::Slot0) + instruction.source)
                                         : accessTo(operands[operand], evaluation.views[operand + 1]);
    }
    runRoute(call, kRoutes, evaluation);
}

}  // namespace hipify_dnn::graph::execution
