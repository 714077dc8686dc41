#include "solver.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "../core/scratch.h"

namespace hipify_dnn::conv {
namespace {

enum Operand { kX, kW, kY };

// MIOpen's calls for a pass. Each takes two inputs and the result, in the order of `operands`.
struct PassCalls {
    decltype(&miopenConvolutionForwardGetSolution) listSolutions;
    decltype(&miopenConvolutionForwardGetSolutionWorkspaceSize) solutionWorkspace;
    decltype(&miopenConvolutionForwardGetWorkSpaceSize) searchWorkspace;
    decltype(&miopenConvolutionForwardCompileSolution) compile;
    decltype(&miopenConvolutionForwardImmediate) run;
    miopenProblemDirection_t direction;
    Operand operands[3];
};

constexpr PassCalls kPassCalls[] = {
    {miopenConvolutionForwardGetSolution,
     miopenConvolutionForwardGetSolutionWorkspaceSize,
     miopenConvolutionForwardGetWorkSpaceSize,
     miopenConvolutionForwardCompileSolution,
     miopenConvolutionForwardImmediate,
     miopenProblemDirectionForward,
     {kW, kX, kY}},
    {miopenConvolutionBackwardDataGetSolution,
     miopenConvolutionBackwardDataGetSolutionWorkspaceSize,
     miopenConvolutionBackwardDataGetWorkSpaceSize,
     miopenConvolutionBackwardDataCompileSolution,
     miopenConvolutionBackwardDataImmediate,
     miopenProblemDirectionBackward,
     {kY, kW, kX}},
    {miopenConvolutionBackwardWeightsGetSolution,
     miopenConvolutionBackwardWeightsGetSolutionWorkspaceSize,
     miopenConvolutionBackwardWeightsGetWorkSpaceSize,
     miopenConvolutionBackwardWeightsCompileSolution,
     miopenConvolutionBackwardWeightsImmediate,
     miopenProblemDirectionBackwardWeights,
     {kY, kX, kW}},
};

// ConvDirectNaiveConvFwd, Bwd and Wrw. Solver numbers are stored in users' databases, so they never change.
bool isNaive(uint64_t solver) { return solver >= 85 && solver <= 87; }

bool isGemm(uint64_t solver) {
    miopenConvAlgorithm_t algorithm = miopenConvolutionAlgoDirect;
    check(miopenGetSolverIdConvAlgorithm(solver, &algorithm));
    return algorithm == miopenConvolutionAlgoGEMM;
}

using OwnedConvolution = Owned<miopenConvolutionDescriptor_t, miopenCreateConvolutionDescriptor,
                               miopenDestroyConvolutionDescriptor>;

void setConvolution(miopenConvolutionDescriptor_t descriptor, Geometry geometry, bool deterministic) {
    check(miopenInitConvolutionNdDescriptor(descriptor, geometry.rank, geometry.pads, geometry.strides,
                                            geometry.dilations, miopenConvolution));
    check(miopenSetConvolutionGroupCount(descriptor, geometry.groups));
    check(miopenSetConvolutionAttribute(descriptor, MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC, deterministic));
    // On gfx90a, half gradients would otherwise be computed with bfloat16's precision.
    check(miopenSetConvolutionAttribute(descriptor, MIOPEN_CONVOLUTION_ATTRIB_FP16_ALT_IMPL, 0));
}

}  // namespace

// What a handle remembers of one problem in one layout.
class Plan {
  public:
    Plan(miopenHandle_t handle, const Convolution& c, Layout layout)
        : handle_(handle), calls_(kPassCalls[int(c.pass)]), layout_(layout) {
        for (int i = 0; i < 3; ++i) setWithLayout(tensors_[i], denseOperand(c, i), layout);
        for (bool deterministic : {false, true})
            setConvolution(descriptors_[deterministic], c.geometry, deterministic);
        // A GEMM solver keeps, for the handle's life, the determinism that it was first prepared with.
        for (const miopenConvSolution_t& entry : listed(true)) {
            if (entry.algorithm == miopenConvolutionAlgoGEMM) ask(calls_.compile, true, entry.solution_id);
        }
    }

    Solution solution(const Convolution& c, Determinism determinism) {
        const Solution best = choose(c, determinism != Determinism::Unneeded);
        if (determinism != Determinism::Preferred || !isNaive(best.solver)) return best;
        const Solution other = choose(c, false);
        return isNaive(other.solver) ? best : other;
    }

    // Times all solvers, deterministic or not: MIOpen stores the outcome for later runs of either kind.
    void search(const Convolution& c, Workspace workspace) {
        Solution fastest = timeSolvers(c, workspace);
        chosen_[false] = fastest;
        const std::vector<miopenConvSolution_t> deterministic = listed(true);
        const auto isFastest = [&](const auto& entry) { return entry.solution_id == fastest.solver; };
        if (std::any_of(deterministic.begin(), deterministic.end(), isFastest)) {
            fastest.deterministic = true;
            chosen_[true] = fastest;
        } else if (!deterministic.empty()) {
            chosen_[true] = completed(deterministic.front(), true);
        }
        searched_ = true;
    }

    void run(Call& call, const Addresses& data, const Solution& solution, Workspace workspace) const {
        if (isNaive(solution.solver))
            slowPath("MIOpen has nothing faster than its naive solver for this convolution");
        // Solvers load 16 bytes at a time, and cuDNN asks for no such alignment.
        const bool usable = workspace.data && workspace.bytes >= solution.workspaceBytes &&
                            reinterpret_cast<uintptr_t>(workspace.data) % 16 == 0;
        void* memory =
            usable && solution.workspaceBytes ? workspace.data : call.scratch(solution.workspaceBytes);
        const auto& [first, second, result] = calls_.operands;
        check(calls_.run(handle_, tensors_[0], data[first], tensors_[1], data[second],
                         descriptors_[solution.deterministic], tensors_[2], data[result], memory,
                         solution.workspaceBytes, solution.solver));
    }

  private:
    const TensorView& operand(const Convolution& c, int position) const {
        const Operand which = calls_.operands[position];
        return which == kX ? c.x : which == kW ? c.w : c.y;
    }

    // As MIOpen needs it. It has data only if the caller's tensor is in that form.
    TensorView denseOperand(const Convolution& c, int position) const {
        const TensorView& view = operand(c, position);
        const TensorView dense = view.dense(position == 2 ? resultType(c) : view.type, layout_);
        return view.type == dense.type && view.isDense(layout_) ? dense.withData(view.data) : dense;
    }

    template <class Function, class... Rest>
    void ask(Function function, bool deterministic, Rest... rest) const {
        check(function(handle_, tensors_[0], tensors_[1], descriptors_[deterministic], tensors_[2], rest...));
    }

    // Best first, from MIOpen's database of searches or else its heuristics.
    std::vector<miopenConvSolution_t> listed(bool deterministic) const {
        std::vector<miopenConvSolution_t> entries(32);
        size_t count = 0;
        ask(calls_.listSolutions, deterministic, entries.size(), &count, entries.data());
        entries.resize(count);
        return entries;
    }

    Solution completed(const miopenConvSolution_t& entry, bool deterministic) const {
        Solution solution{entry.solution_id, 0, entry.time, deterministic, isGemm(entry.solution_id)};
        ask(calls_.solutionWorkspace, deterministic, solution.solver, &solution.workspaceBytes);
        return solution;
    }

    // The heuristics leave out solvers whose speed they cannot guess, so the naive one wins only by a search.
    Solution choose(const Convolution& c, bool deterministic) {
        std::optional<Solution>& chosen = chosen_[deterministic];
        if (!chosen && !searched_) {
            for (const miopenConvSolution_t& entry : listed(deterministic)) {
                if (!isNaive(entry.solution_id)) return *(chosen = completed(entry, deterministic));
            }
            search(c, {});
        }
        requireSupported(chosen.has_value(), "MIOpen has no deterministic solver for this convolution");
        return *chosen;
    }

    Solution timeSolvers(const Convolution& c, Workspace workspace) const {
        size_t wanted = 0;
        ask(calls_.searchWorkspace, false, &wanted);
        const DeviceBuffer larger = DeviceBuffer::tryAllocate(wanted > workspace.bytes ? wanted : 0);
        if (larger.data()) workspace = {larger.data(), larger.bytes()};

        const Owned<miopenFindOptions_t, miopenCreateFindOptions, miopenDestroyFindOptions> options;
        check(miopenSetFindOptionPreallocatedWorkspace(options, workspace.data, workspace.bytes));
        miopenProblem_t problem = nullptr;
        check(miopenCreateConvProblem(&problem, descriptors_[false], calls_.direction));
        const std::unique_ptr<miopenProblem, decltype(&miopenDestroyProblem)> ownedProblem(
            problem, miopenDestroyProblem);
        const miopenTensorArgumentId_t names[] = {miopenTensorConvolutionX, miopenTensorConvolutionW,
                                                  miopenTensorConvolutionY};
        for (int i = 0; i < 3; ++i) {
            const miopenTensorArgumentId_t name = names[calls_.operands[i]];
            check(miopenSetProblemTensorDescriptor(problem, name, tensors_[i]));
            if (void* data = denseOperand(c, i).data)
                check(miopenSetFindOptionPreallocatedTensor(options, name, data));
        }

        miopenSolution_t found = nullptr;
        size_t count = 0;
        check(miopenFindSolutions(handle_, problem, options, &found, &count, 1));
        requireSupported(count > 0, "MIOpen has no solver for this convolution");
        const std::unique_ptr<miopenSolution, decltype(&miopenDestroySolution)> ownedSolution(
            found, miopenDestroySolution);
        Solution fastest;
        fastest.deterministic = false;
        check(miopenGetSolutionSolverId(found, &fastest.solver));
        check(miopenGetSolutionWorkspaceSize(found, &fastest.workspaceBytes));
        check(miopenGetSolutionTime(found, &fastest.milliseconds));
        fastest.isGemm = isGemm(fastest.solver);
        return fastest;
    }

    const miopenHandle_t handle_;
    const PassCalls& calls_;
    const Layout layout_;
    OwnedTensorDescriptor tensors_[3];
    // These two are indexed by whether the solver must be deterministic.
    OwnedConvolution descriptors_[2];
    std::optional<Solution> chosen_[2];
    bool searched_ = false;
};

namespace {

using PlanKey = std::array<int, 21>;

struct PlanHash {
    size_t operator()(const PlanKey& key) const noexcept {
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(key.data()), sizeof key});
    }
};

Plan& planFor(Call& call, const Convolution& c, Layout layout) {
    const Geometry& geometry = c.geometry;
    PlanKey key = {int(c.pass) * 2 + int(layout),
                   c.x.type,
                   geometry.groups,
                   int(c.x.dims[0]),
                   int(c.x.dims[1]),
                   int(c.w.dims[0])};
    auto field = key.begin() + 6;
    for (int axis = 0; axis < geometry.rank; ++axis) {
        *field++ = int(c.x.dims[axis + 2]);
        *field++ = int(c.w.dims[axis + 2]);
        *field++ = geometry.pads[axis];
        *field++ = geometry.strides[axis];
        *field++ = geometry.dilations[axis];
    }
    auto& plans = call.slot<std::unordered_map<PlanKey, Plan, PlanHash>>();
    return plans.try_emplace(key, call.handle, c, layout).first->second;
}

}  // namespace

Solution solutionFor(Call& call, const Convolution& convolution, Determinism determinism) {
    return planFor(call, convolution, cheapestLayout(convolution)).solution(convolution, determinism);
}

void searchSolutions(Call& call, const Convolution& convolution, Workspace workspace) {
    planFor(call, convolution, cheapestLayout(convolution)).search(convolution, workspace);
}

Solution runSolution(Call& call, const Convolution& convolution, Layout layout, Determinism determinism,
                     Workspace workspace) {
    Plan& plan = planFor(call, convolution, layout);
    const Solution solution = plan.solution(convolution, determinism);
    plan.run(call, {convolution.x.data, convolution.w.data, convolution.y.data}, solution, workspace);
    return solution;
}

SolvedConvolution::SolvedConvolution(Call& call, const Convolution& convolution, Determinism determinism)
    : plan_(planFor(call, convolution, Layout::ChannelsFirst)),
      solution_(plan_.solution(convolution, determinism)) {}

void SolvedConvolution::run(Call& call, const Addresses& data) const { plan_.run(call, data, solution_, {}); }

}  // namespace hipify_dnn::conv
