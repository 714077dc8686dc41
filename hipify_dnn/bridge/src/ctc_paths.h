// Which classes lie on a path that spells a sample's label with a probability above 0. cuDNN's results
// depend on that, and MIOpen's do not tell it from a probability that is too small for a float.
#pragma once

#include "ctc.h"
#include "kernels.h"

namespace hipify_dnn::ctc {

// For float tensors that are time by batch by class.
__device__ inline float& entry(const TensorView& view, int64_t step, int64_t sample, int64_t symbol) {
    return static_cast<float*>(view.data)[step * view.strides[0] + sample * view.strides[1] + symbol];
}

// A sample as kernels see it. Its states are the label's symbols, with a blank before and after each.
struct DeviceSample {
    bool labelFits;
    int steps, labelLength;
    const int* label;

    __device__ int states() const { return 2 * labelLength + 1; }
    __device__ int symbolOf(int state) const { return state % 2 ? label[state / 2] : kBlank; }
};

class Paths {
  public:
    // Replaces the cost of a sample that has no path by infinity, and of one with NaN on a path by NaN.
    Paths(Call& call, const std::vector<Sample>& samples, const TensorView& probabilities, float* costs);

    __device__ DeviceSample sample(int64_t index) const {
        const int* fields = table_ + index * kFields;
        return {fields[0] != 0, fields[1], fields[2], table_ + fields[3]};
    }

    // Only for a label that fits, and a step within its input.
    __device__ bool& passThrough(int64_t step, int64_t sample, int64_t symbol) const {
        return passThrough_[(step * batch_ + sample) * classes_ + symbol];
    }

  private:
    static constexpr int kFields = 4;

    static std::vector<int> tableOf(const std::vector<Sample>& samples);

    int64_t batch_, classes_;
    const int* table_;
    bool* passThrough_;
};

}  // namespace hipify_dnn::ctc
