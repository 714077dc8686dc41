// What MIOpen offers for one problem in one form. Each handle remembers its plans.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "pass_calls.h"
#include "solver.h"

namespace hipify_dnn::conv {

// MIOpen needs all three tensors dense in one layout, and both inputs of one type.
struct Form {
    Layout layout;
    miopenDataType_t type;

    bool operator==(const Form& other) const { return layout == other.layout && type == other.type; }
};

class Plan {
  public:
    Plan(miopenHandle_t handle, const Convolution& convolution, Form form);

    // Those that give what is asked, in MIOpen's order of speed.
    const std::vector<Solver>& solvers(Determinism determinism) const { return lists_[int(determinism)]; }

    // Has MIOpen time the solvers, unless its database has their times. It uses those of the tensors that
    // have data and are in the plan's form, and may overwrite the result.
    void search(const Convolution& convolution, Workspace workspace);
    bool wasSearched() const { return searched_; }

    // Compiles the solver's kernels. If they do not build, the solver leaves the lists.
    bool build(Call& call, const Solver& solver);

    // A cross-correlation of tensors in the plan's form.
    void run(Call& call, const Convolution& convolution, const Solver& solver, Workspace workspace) const;

    const Form form;

  private:
    using Descriptor = Owned<miopenConvolutionDescriptor_t, miopenCreateConvolutionDescriptor,
                             miopenDestroyConvolutionDescriptor>;

    template <class Function, class... Rest>
    miopenStatus_t ask(Function function, miopenHandle_t handle, bool deterministic, Rest... rest) const {
        return function(handle, tensors_[0], tensors_[1], descriptors_[deterministic], tensors_[2], rest...);
    }

    TensorView operandInForm(const Convolution& convolution, int position) const;
    miopenHandle_t handleFor(Call& call, const Solver& solver) const;
    std::optional<Solver> timeSolvers(const Convolution& convolution, Workspace workspace) const;
    std::vector<Solver> listedByMiopen(bool deterministic) const;
    std::vector<Solver> usable(bool deterministic) const;
    void refreshLists();

    const miopenHandle_t handle_;
    const Pass pass_;
    const PassCalls& calls_;
    OwnedTensorDescriptor tensors_[3];
    // These two are indexed by whether the solver must be deterministic.
    Descriptor descriptors_[2];
    std::vector<Solver> lists_[2];
    std::vector<Solver> lastResorts_;
    std::optional<Solver> found_;
    bool searched_ = false;
    std::set<std::pair<uint64_t, bool>> built_;
    std::set<uint64_t> broken_;
};

bool mayRoundToTf32(const Convolution& convolution);

std::shared_ptr<Plan> planFor(Call& call, const Convolution& convolution, Form form);

}  // namespace hipify_dnn::conv
