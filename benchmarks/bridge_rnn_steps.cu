// Prints the CPU time that each further time step adds to a classic RNN call, in nanoseconds.
// It is linked as bridge_host_time.cu is.
#include <deque>
#include <optional>

#include "../tests/bridge/network/model.h"
#include "bridge_timing.h"

// Inference on the network's RNN, with a descriptor of its own for each step of x and of y.
class Inference {
  public:
    Inference(cudnnHandle_t handle, const Model& m, int steps)
        : handle_(handle), m_(m), steps_(steps), x_(m.type, {steps, m.batch, kWidth}), y_(m.type, x_.dims) {
        for (int i = 0; i < 2 * steps; ++i)
            descs_.push_back(stepTensors_.emplace_back(m.type, Dims{m.batch, kWidth, 1}).desc);
        const int weightDims[] = {kRnnWeights, 1, 1};
        CHECK(cudnnSetFilterNdDescriptor(weights_, m.type, CUDNN_TENSOR_NCHW, 3, weightDims));
        size_t bytes = 0;
        CHECK(cudnnGetRNNWorkspaceSize(handle, m.rnn, steps, descs_.data(), &bytes));
        work_.emplace(bytes);
    }

    cudnnStatus_t operator()() const {
        const Tensor& state = m_.state;
        return cudnnRNNForwardInference(handle_, m_.rnn, steps_, &descs_[0], x_.data, state.desc, state.data,
                                        state.desc, state.data, weights_, m_.rnnWeights.data, &descs_[steps_],
                                        y_.data, state.desc, nullptr, state.desc, nullptr, work_->data,
                                        work_->bytes);
    }

  private:
    const cudnnHandle_t handle_;
    const Model& m_;
    const int steps_;
    const Tensor x_, y_;
    std::deque<Tensor> stepTensors_;
    std::vector<cudnnTensorDescriptor_t> descs_;
    Owned<cudnnFilterDescriptor_t, cudnnCreateFilterDescriptor, cudnnDestroyFilterDescriptor> weights_;
    std::optional<Workspace> work_;
};

int main(int, char** arguments) {
    constexpr int kMoreSteps = 100;
    const Handle handle;
    const Model model(kVariants.at(arguments[1]));
    const Inference shorter(handle, model, kSteps), longer(handle, model, kSteps + kMoreSteps);
    double shorterTime = INFINITY, longerTime = INFINITY;
    for (int round = 0; round < kRounds; ++round) {
        shorterTime = std::min(shorterTime, nanosecondsPerCall(shorter));
        longerTime = std::min(longerTime, nanosecondsPerCall(longer));
    }
    std::printf("step: %.0f\n", (longerTime - shorterTime) / kMoreSteps);
}
