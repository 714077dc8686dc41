// The bridge's own walks over a sample's lattice: its steps by the states of its label.
#pragma once

#include "ctc.h"
#include "kernels.h"

namespace hipify_dnn::ctc {

struct Position {
    int64_t step, sample, symbol;

    __device__ static Position of(const TensorView& shape, int64_t index) {
        return {index / shape.dims[2] / shape.dims[1], index / shape.dims[2] % shape.dims[1],
                index % shape.dims[2]};
    }

    __device__ Element in(const TensorView& view) const {
        return at(view, step * view.strides[0] + sample * view.strides[1] + symbol);
    }
};

// A sample as kernels see it. Its states are the label's symbols, with a blank before and after each.
struct DeviceSample {
    int spareSteps, steps, labelLength;
    const int* label;

    __device__ bool labelFits() const { return spareSteps >= 0; }
    __device__ int states() const { return 2 * labelLength + 1; }
    __device__ int symbolOf(int state) const { return state % 2 ? label[state / 2] : kBlank; }
};

class SampleTable {
  public:
    SampleTable(Call& call, const std::vector<Sample>& samples);

    __device__ DeviceSample operator[](int64_t index) const {
        const int* fields = table_ + index * kFields;
        return {fields[0], fields[1], fields[2], table_ + fields[3]};
    }

    int64_t mostStates() const { return mostStates_; }

  private:
    static constexpr int kFields = 4;

    const int* table_;
    int64_t mostStates_ = 1;
};

// What miopenLoss gives, computed in double.
Results plainLoss(Call& call, const Loss& loss, SampleTable samples, const TensorView& probabilities);

// Marks with 1 each step and class on a path that spells the label with a probability above 0. cuDNN's
// results depend on that, and MIOpen's do not tell it from a probability that is too small for a float. Sets
// the cost of a sample without such a path to infinity, and of one with NaN on a path to NaN.
TensorView markPaths(Call& call, SampleTable samples, const TensorView& probabilities,
                     const TensorView& costs);

}  // namespace hipify_dnn::ctc
