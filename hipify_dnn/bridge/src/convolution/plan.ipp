#include "plan.h"

#include <algorithm>
#include <cmath>

#include "../core/cache.h"
#include "../core/scratch.h"

namespace hipify_dnn::conv {
namespace {

constexpr size_t kMostPlans = 4096, kMostListed = 32;

// MIOpen after ROCm 7.2 may round floats to TF32. Older headers lack the attribute, and get the overload
// below.
template <class Attributes = miopenConvolutionAttrib_t>
auto mathTypeAttribute(int) -> decltype(std::optional(Attributes::MIOPEN_CONVOLUTION_ATTRIB_MATH_TYPE)) {
    return Attributes::MIOPEN_CONVOLUTION_ATTRIB_MATH_TYPE;
}

[[maybe_unused]] std::optional<miopenConvolutionAttrib_t> mathTypeAttribute(long) { return std::nullopt; }

void setConvolution(miopenConvolutionDescriptor_t descriptor, const Convolution& c, bool deterministic) {
    Geometry geometry = c.geometry;
    check(miopenInitConvolutionNdDescriptor(descriptor, geometry.rank, geometry.pads, geometry.strides,
                                            geometry.dilations, miopenConvolution));
    check(miopenSetConvolutionGroupCount(descriptor, geometry.groups));
    check(miopenSetConvolutionAttribute(descriptor, MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC, deterministic));
    // On gfx90a, half gradients would otherwise be computed with bfloat16's precision.
    check(miopenSetConvolutionAttribute(descriptor, MIOPEN_CONVOLUTION_ATTRIB_FP16_ALT_IMPL, 0));
    constexpr int kMathPedantic = 1;
    if (const auto mathType = mathTypeAttribute(0); mathType && c.keepsAllBits)
        check(miopenSetConvolutionAttribute(descriptor, *mathType, kMathPedantic));
}

// Whether a call of MIOpen succeeds. A lack of memory is not the solver's fault, so that throws.
template <class Action>
bool succeeds(Action action) {
    const bool clean = hipPeekAtLastError() == hipSuccess;
    const miopenStatus_t status = action();
    if (status == miopenStatusSuccess) return true;
    if (status == miopenStatusAllocFailed || (clean && hipPeekAtLastError() == hipErrorOutOfMemory))
        failWith(status);
    if (clean) (void)hipGetLastError();  // Or the program's next check would take it for its own.
    return false;
}

// MIOpen does not say where a list is from. Its model gives the ranks as 10, 20, 30 ms, and its rule of thumb
// ends with the naive solver at 1000 ms.
bool isEstimate(const std::vector<miopenConvSolution_t>& list) {
    return std::fmod(list.back().time, 10) == 0;
}

// Composable Kernel's backward solvers add with atomics. Older releases list some as deterministic all the
// same, and newer ones have a deterministic mode.
bool hasTwoModes(Pass pass, const Solver& solver) {
    return pass != Pass::Forward && solver.algorithm == miopenConvolutionAlgoImplicitGEMM;
}

bool miopenKnowsBothModes() {
    size_t major = 0, minor = 0;
    check(miopenGetVersion(&major, &minor, nullptr));
    return std::pair(major, minor) >= std::pair<size_t, size_t>(3, 6);
}

// MIOpen keeps a solver, for a handle's life, in the mode that it was first built in.
struct DeterministicHandle : Owned<miopenHandle_t, miopenCreate, miopenDestroy> {};

bool holds(const std::vector<Solver>& list, const Solver& solver) {
    return std::any_of(list.begin(), list.end(), [&](const Solver& s) { return s.number == solver.number; });
}

}  // namespace

Plan::Plan(miopenHandle_t handle, const Convolution& c, Form form)
    : form(form), handle_(handle), pass_(c.pass), calls_(kPassCalls[int(c.pass)]) {
    for (int i = 0; i < 3; ++i) setWithLayout(tensors_[i], operandInForm(c, i), form.layout);
    for (bool deterministic : {false, true}) setConvolution(descriptors_[deterministic], c, deterministic);
    if (form.layout == Layout::ChannelsFirst) lastResorts_.push_back(gemmSolverOf(c));
    lastResorts_.push_back(naiveSolverOf(c));
    refreshLists();
}

void Plan::search(const Convolution& c, Workspace workspace) {
    // The search would build them with atomics, and MIOpen would keep them so.
    for (const Solver& solver : solvers(Determinism::Required)) {
        if (solver.isGemm()) check(ask(calls_.compile, handle_, true, solver.number));
    }
    found_ = timeSolvers(c, workspace);
    refreshLists();
    searched_ = true;
}

bool Plan::build(Call& call, const Solver& solver) {
    if (built_.count({solver.number, solver.deterministic})) return true;
    const miopenHandle_t handle = handleFor(call, solver);
    if (succeeds([&] { return ask(calls_.compile, handle, solver.deterministic, solver.number); })) {
        built_.insert({solver.number, solver.deterministic});
        return true;
    }
    slowPath("a solver of MIOpen does not build, so the next one runs");
    broken_.insert(solver.number);
    refreshLists();
    return false;
}

void Plan::run(Call& call, const Convolution& c, const Solver& solver, Workspace workspace) const {
    // Solvers load 16 bytes at a time, and cuDNN asks for no such alignment.
    const bool fits = workspace.data && workspace.bytes >= solver.workspaceBytes &&
                      reinterpret_cast<uintptr_t>(workspace.data) % 16 == 0;
    void* const memory = fits && solver.workspaceBytes ? workspace.data : call.scratch(solver.workspaceBytes);
    void* const data[] = {c.x.data, c.w.data, c.y.data};
    const auto& [first, second, result] = calls_.operands;
    check(calls_.run(handleFor(call, solver), tensors_[0], data[first], tensors_[1], data[second],
                     descriptors_[solver.deterministic], tensors_[2], data[result], memory,
                     solver.workspaceBytes, solver.number));
}

// It has data only if the caller's tensor is in that form.
TensorView Plan::operandInForm(const Convolution& c, int position) const {
    const Operand which = calls_.operands[position];
    const TensorView& view = which == kX ? c.x : which == kW ? c.w : c.y;
    const TensorView dense = view.dense(position == 2 ? sumType(form.type) : form.type, form.layout);
    return view.type == dense.type && view.isDense(form.layout) ? dense.withData(view.data) : dense;
}

miopenHandle_t Plan::handleFor(Call& call, const Solver& solver) const {
    // Winograd solvers with a workspace call rocBLAS, and a search builds them with its atomics allowed.
    const bool callsRocblas = solver.algorithm == miopenConvolutionAlgoWinograd && solver.workspaceBytes > 0;
    if (!solver.deterministic || !(callsRocblas || hasTwoModes(pass_, solver))) return handle_;
    const miopenHandle_t second = call.slot<DeterministicHandle>();
    hipStream_t stream = nullptr;
    check(miopenGetStream(second, &stream));
    if (stream != call.stream) check(miopenSetStream(second, call.stream));
    return second;
}

// It times all solvers, deterministic or not, as MIOpen stores the outcome for later runs of either kind.
// MIOpen gives up if one does not build, and the lists must then do.
std::optional<Solver> Plan::timeSolvers(const Convolution& c, Workspace workspace) const {
    size_t wanted = 0;
    check(ask(calls_.searchWorkspace, handle_, false, &wanted));
    // After one search MIOpen asks only for the winner's, and would leave the others out with a warning.
    for (const Solver& solver : solvers(Determinism::Unneeded))
        wanted = std::max(wanted, solver.workspaceBytes);
    const DeviceBuffer larger = DeviceBuffer::tryAllocate(wanted > workspace.bytes ? wanted : 0);
    if (larger.data()) workspace = {larger.data(), larger.bytes()};

    const Owned<miopenFindOptions_t, miopenCreateFindOptions, miopenDestroyFindOptions> options;
    check(miopenSetFindOptionPreallocatedWorkspace(options, workspace.data, workspace.bytes));
    miopenProblem_t problem = nullptr;
    check(miopenCreateConvProblem(&problem, descriptors_[false], calls_.direction));
    const std::unique_ptr<miopenProblem, decltype(&miopenDestroyProblem)> ownedProblem(problem,
                                                                                       miopenDestroyProblem);
    const miopenTensorArgumentId_t names[] = {miopenTensorConvolutionX, miopenTensorConvolutionW,
                                              miopenTensorConvolutionY};
    for (int i = 0; i < 3; ++i) {
        const miopenTensorArgumentId_t name = names[calls_.operands[i]];
        check(miopenSetProblemTensorDescriptor(problem, name, tensors_[i]));
        if (void* data = operandInForm(c, i).data)
            check(miopenSetFindOptionPreallocatedTensor(options, name, data));
    }

    miopenSolution_t found = nullptr;
    size_t count = 0;
    const auto find = [&] { return miopenFindSolutions(handle_, problem, options, &found, &count, 1); };
    if (!succeeds(find) || count == 0) return std::nullopt;
    const std::unique_ptr<miopenSolution, decltype(&miopenDestroySolution)> ownedSolution(
        found, miopenDestroySolution);
    Solver fastest{};
    check(miopenGetSolutionSolverId(found, &fastest.number));
    check(miopenGetSolverIdConvAlgorithm(fastest.number, &fastest.algorithm));
    check(miopenGetSolutionTime(found, &fastest.milliseconds));
    fastest.measured = true;
    return fastest;
}

// From MIOpen's database of searches, or else its heuristics. A search does not always reach the database.
std::vector<Solver> Plan::listedByMiopen(bool deterministic) const {
    std::vector<miopenConvSolution_t> entries(kMostListed);
    size_t count = 0;
    check(ask(calls_.listSolutions, handle_, deterministic, entries.size(), &count, entries.data()));
    entries.resize(count);

    std::vector<Solver> list;
    for (const miopenConvSolution_t& entry : entries)
        list.push_back({entry.solution_id, entry.algorithm, 0, entry.time, !isEstimate(entries)});
    if (found_ && (!deterministic || holds(list, *found_))) list.insert(list.begin(), *found_);
    return list;
}

std::vector<Solver> Plan::usable(bool deterministic) const {
    const auto isRuledOut = [&](const Solver& solver) {
        return broken_.count(solver.number) || isSolverAvoided(solver.number) ||
               (deterministic && hasTwoModes(pass_, solver) && !miopenKnowsBothModes());
    };
    std::vector<Solver> candidates = listedByMiopen(deterministic), list;
    if (std::any_of(candidates.begin(), candidates.end(), isRuledOut))
        candidates.insert(candidates.end(), lastResorts_.begin(), lastResorts_.end());
    for (Solver solver : candidates) {
        if (isRuledOut(solver) || holds(list, solver)) continue;
        solver.deterministic = deterministic;
        // The database's sizes may be of another release. The call fails for a solver that does not apply.
        const auto size = [&] {
            return ask(calls_.solutionWorkspace, handle_, deterministic, solver.number,
                       &solver.workspaceBytes);
        };
        if (succeeds(size)) list.push_back(solver);
    }
    return list;
}

void Plan::refreshLists() {
    std::vector<Solver> any = usable(false), deterministic = usable(true);
    // Where determinism is free, it is always asked for.
    for (Solver& solver : any) {
        solver.deterministic = solver.isGemm() || solver.isNaive() ||
                               (holds(deterministic, solver) && !hasTwoModes(pass_, solver));
    }
    lists_[false] = std::move(any);
    lists_[true] = std::move(deterministic);
}

bool mayRoundToTf32(const Convolution& c) {
    return mathTypeAttribute(0) && c.x.type == miopenFloat && !c.keepsAllBits;
}

std::shared_ptr<Plan> planFor(Call& call, const Convolution& c, Form form) {
    const Geometry& geometry = c.geometry;
    std::vector<int64_t> key = {int(c.pass), int(form.layout), form.type, c.keepsAllBits, geometry.groups};
    for (const TensorView* view : {&c.x, &c.w}) key.insert(key.end(), view->dims, view->dims + view->rank);
    for (const int* values : {geometry.pads, geometry.strides, geometry.dilations})
        key.insert(key.end(), values, values + geometry.rank);
    return call.slot<Cache<std::vector<int64_t>, Plan, kMostPlans>>().get(key, call.handle, c, form);
}

}  // namespace hipify_dnn::conv
