// A list of library calls, each with the memory that it writes.
#pragma once

#include <deque>
#include <functional>

#include "model.h"

struct Step {
    std::string name;
    const Tensor& result;
    std::function<cudnnStatus_t(cudnnHandle_t, const Tensor& result)> call;

    cudnnStatus_t run(cudnnHandle_t handle) const { return call(handle, result); }
};

// The steps must run in order, since a backward one reads what its forward one wrote.
class Steps {
  public:
    Steps(const Steps&) = delete;

    std::vector<Step>::const_iterator begin() const { return steps_.begin(); }
    std::vector<Step>::const_iterator end() const { return steps_.end(); }

  protected:
    explicit Steps(const Model& model) : m(model) {}

    // The result has the shape, type and strides of `like`.
    const Tensor& add(const std::string& name, const Tensor& like, decltype(Step::call) call) {
        steps_.push_back({name, onesLike(like), call});
        return steps_.back().result;
    }

    const Tensor& onesLike(const Tensor& like) {
        tensors_.emplace_back(like.type, like.dims, like.strides).fill(1);
        return tensors_.back();
    }

    const Workspace& memory(size_t bytes) { return workspaces_.emplace_back(bytes); }

    const Model& m;

  private:
    std::vector<Step> steps_;
    std::deque<Tensor> tensors_;
    std::deque<Workspace> workspaces_;
};
