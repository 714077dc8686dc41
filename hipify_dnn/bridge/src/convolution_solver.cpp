#include "convolution_solver.h"

#include <algorithm>
#include <array>
#include <optional>
#include <unordered_map>
#include <vector>

#include "scratch.h"

namespace hipify_dnn::conv {
namespace {

// MIOpen's calls for a pass. Each takes two inputs and the result, in the order of `operands`.
struct PassCalls {
    decltype(&miopenConvolutionForwardGetSolution) listSolutions;
    decltype(&miopenConvolutionForwardGetSolutionWorkspaceSize) solutionWorkspace;
    decltype(&miopenConvolutionForwardGetWorkSpaceSize) searchWorkspace;
    decltype(&miopenConvolutionForwardCompileSolution) compile;
    decltype(&miopenConvolutionForwardImmediate) run;
    miopenProblemDirection_t direction;
    int operands[3];
};

enum Operand { kX, kW, kY };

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

// What a handle remembers of a problem. The arrays are indexed by whether it must be deterministic.
struct Plan {
    OwnedConvolution descriptors[2];
    std::optional<Solution> chosen[2];
    bool ready = false, searched = false;
};

using PlanKey = std::array<int64_t, 20>;

struct PlanHash {
    size_t operator()(const PlanKey& key) const noexcept {
        size_t hash = 0;
        for (int64_t field : key) hash = hash * 8191 + field;
        return hash;
    }
};

using Plans = std::unordered_map<PlanKey, Plan, PlanHash>;

PlanKey keyOf(const Convolution& c, Layout layout) {
    const Geometry& geometry = c.geometry;
    PlanKey key = {int(c.pass) * 2 + int(layout), c.x.type, c.x.dims[0], c.x.dims[1],
                   c.w.dims[0] << 31 | geometry.groups};
    auto field = key.begin() + 5;
    for (int axis = 0; axis < geometry.rank; ++axis) {
        *field++ = c.x.dims[axis + 2];
        *field++ = c.w.dims[axis + 2];
        *field++ = geometry.pads[axis];
        *field++ = geometry.strides[axis];
        *field++ = geometry.dilations[axis];
    }
    return key;
}

// A problem as MIOpen sees it, for the length of one call.
class Problem {
  public:
    Problem(Call& call, const Convolution& convolution, Layout layout)
        : handle_(call.handle),
          calls_(kPassCalls[int(convolution.pass)]),
          plan_(call.slot<Plans>()[keyOf(convolution, layout)]) {
        const TensorView* views[] = {&convolution.x, &convolution.w, &convolution.y};
        for (int i = 0; i < 3; ++i) {
            const TensorView& view = *views[calls_.operands[i]];
            const miopenDataType_t type = i == 2 ? resultType(convolution) : view.type;
            const bool usable = view.type == type && view.isDense(layout);
            tensors_[i] = call.describe(usable ? view : view.dense(type, layout), layout);
            data_[i] = usable ? view.data : nullptr;
        }
        if (!plan_.ready) prepare(convolution.geometry);
    }

    Solution solution(Determinism determinism) {
        const Solution best = choose(determinism != Determinism::Unneeded);
        if (determinism != Determinism::Preferred || !isNaive(best.solver)) return best;
        const Solution other = choose(false);
        return isNaive(other.solver) ? best : other;
    }

    // MIOpen's database of results ignores determinism, so a search that was held to it would slow later
    // runs.
    void search(Workspace workspace) {
        const Solution fastest = timeSolvers(workspace);
        plan_.chosen[false] = fastest;
        const std::vector<miopenConvSolution_t> deterministic = listed(true);
        if (!deterministic.empty()) plan_.chosen[true] = completed(deterministic.front(), true);
        for (const miopenConvSolution_t& entry : deterministic) {
            if (entry.solution_id == fastest.solver)
                plan_.chosen[true] = {fastest.solver, fastest.workspaceBytes, fastest.milliseconds, true};
        }
        plan_.searched = true;
    }

    void run(const Solution& solution, void* workspace) const {
        check(calls_.run(handle_, tensors_[0], data_[0], tensors_[1], data_[1],
                         plan_.descriptors[solution.deterministic], tensors_[2], data_[2], workspace,
                         solution.workspaceBytes, solution.solver));
    }

  private:
    template <class Function, class... Rest>
    void ask(Function function, bool deterministic, Rest... rest) const {
        check(function(handle_, tensors_[0], tensors_[1], plan_.descriptors[deterministic], tensors_[2],
                       rest...));
    }

    void prepare(const Geometry& geometry) {
        for (bool deterministic : {false, true})
            setConvolution(plan_.descriptors[deterministic], geometry, deterministic);
        // A GEMM solver keeps, for the handle's life, the determinism that it was first prepared with.
        for (const miopenConvSolution_t& entry : listed(true)) {
            if (entry.algorithm == miopenConvolutionAlgoGEMM) ask(calls_.compile, true, entry.solution_id);
        }
        plan_.ready = true;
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
        Solution solution{entry.solution_id, 0, entry.time, deterministic};
        ask(calls_.solutionWorkspace, deterministic, solution.solver, &solution.workspaceBytes);
        return solution;
    }

    // The heuristics leave out solvers whose speed they cannot guess, so the naive one wins only by a search.
    Solution choose(bool deterministic) {
        std::optional<Solution>& chosen = plan_.chosen[deterministic];
        if (!chosen && !plan_.searched) {
            for (const miopenConvSolution_t& entry : listed(deterministic)) {
                if (!isNaive(entry.solution_id)) return *(chosen = completed(entry, deterministic));
            }
            search({});
        }
        requireSupported(chosen.has_value(), "MIOpen has no deterministic solver for this convolution");
        return *chosen;
    }

    Solution timeSolvers(Workspace workspace) const {
        size_t wanted = 0;
        ask(calls_.searchWorkspace, false, &wanted);
        const DeviceBuffer larger = DeviceBuffer::tryAllocate(wanted > workspace.bytes ? wanted : 0);
        if (larger.data()) workspace = {larger.data(), larger.bytes()};

        const Owned<miopenFindOptions_t, miopenCreateFindOptions, miopenDestroyFindOptions> options;
        check(miopenSetFindOptionPreallocatedWorkspace(options, workspace.data, workspace.bytes));
        miopenProblem_t problem = nullptr;
        check(miopenCreateConvProblem(&problem, plan_.descriptors[false], calls_.direction));
        const std::unique_ptr<miopenProblem, decltype(&miopenDestroyProblem)> ownedProblem(
            problem, miopenDestroyProblem);
        const miopenTensorArgumentId_t names[] = {miopenTensorConvolutionX, miopenTensorConvolutionW,
                                                  miopenTensorConvolutionY};
        for (int i = 0; i < 3; ++i) {
            const miopenTensorArgumentId_t name = names[calls_.operands[i]];
            check(miopenSetProblemTensorDescriptor(problem, name, tensors_[i]));
            if (data_[i]) check(miopenSetFindOptionPreallocatedTensor(options, name, data_[i]));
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
        return fastest;
    }

    const miopenHandle_t handle_;
    const PassCalls& calls_;
    Plan& plan_;
    miopenTensorDescriptor_t tensors_[3];
    // Null where the caller has no memory in the form that MIOpen needs.
    void* data_[3];
};

}  // namespace

Layout cheapestLayout(const Convolution& c) {
    // The layout of MIOpen's fast int8 solvers, and the only one that cuDNN takes.
    if (c.x.type == miopenInt8) return Layout::ChannelsLast;
    const auto elementsToCopy = [&](Layout layout) {
        int64_t count = 0;
        for (const TensorView* view : {&c.x, &c.w, &c.y}) count += view->isDense(layout) ? 0 : view->count();
        return count;
    };
    const int64_t first = elementsToCopy(Layout::ChannelsFirst);
    return first > 0 && elementsToCopy(Layout::ChannelsLast) < first ? Layout::ChannelsLast
                                                                     : Layout::ChannelsFirst;
}

miopenDataType_t resultType(const Convolution& convolution) {
    return convolution.x.type == miopenInt8 ? miopenInt32 : convolution.x.type;
}

Solution solutionFor(Call& call, const Convolution& convolution, Determinism determinism) {
    return Problem(call, convolution, cheapestLayout(convolution)).solution(determinism);
}

void searchSolutions(Call& call, const Convolution& convolution, Workspace workspace) {
    Problem(call, convolution, cheapestLayout(convolution)).search(workspace);
}

void runSolution(Call& call, const Convolution& convolution, Layout layout, Determinism determinism,
                 Workspace workspace) {
    Problem problem(call, convolution, layout);
    const Solution solution = problem.solution(determinism);
    if (isNaive(solution.solver))
        slowPath("MIOpen has nothing faster than its naive solver for this convolution");
    // Solvers load 16 bytes at a time, and cuDNN asks for no such alignment.
    const bool usable = workspace.data && workspace.bytes >= solution.workspaceBytes &&
                        reinterpret_cast<uintptr_t>(workspace.data) % 16 == 0;
    problem.run(solution,
                usable && solution.workspaceBytes ? workspace.data : call.scratch(solution.workspaceBytes));
}

}  // namespace hipify_dnn::conv
