// What the network computes on one thread with memory to spare, for the runs that must give the same bits.
#pragma once

#include "extended.h"

// The search has a problem of its own, since the solver that wins may round in another way.
struct EveryCall : Extended {
    EveryCall(cudnnHandle_t handle, const Model& model) : Extended(handle, model) {
        CHECK(cudnnSetConvolution2dDescriptor(dilated, 2, 2, 1, 1, 2, 2, CUDNN_CROSS_CORRELATION,
                                              CUDNN_DATA_FLOAT));
        add("convolution search", m.x, [this](auto handle, auto& y) {
            cudnnConvolutionFwdAlgoPerf_t best;
            int count = 0;
            return cudnnFindConvolutionForwardAlgorithm(handle, m.x.desc, m.filter, dilated, y.desc, 1,
                                                        &count, &best);
        });
    }

    Owned<cudnnConvolutionDescriptor_t, cudnnCreateConvolutionDescriptor, cudnnDestroyConvolutionDescriptor>
        dilated;
};

class Undisturbed {
  public:
    explicit Undisturbed(const Model& model) {
        const Handle handle;
        EveryCall steps(handle, model);
        for (const Step& step : steps) CHECK(step.run(handle));
        results_ = steps.results();
    }

    void compare(const EveryCall& steps) const {
        for (const auto& [name, values] : steps.results()) {
            if (values != results_.at(name)) std::printf("FAILED: %s gave another result\n", name.c_str());
        }
    }

  private:
    std::map<std::string, Values> results_;
};

// A handle that moves to a new stream whenever asked, and so finds no scratch memory waiting.
class MovingHandle : public Handle {
  public:
    ~MovingHandle() {
        for (cudaStream_t stream : streams_) CHECK(cudaStreamDestroy(stream));
    }

    void move() {
        CHECK(cudaDeviceSynchronize());
        CHECK(cudaStreamCreate(&streams_.emplace_back()));
        CHECK(cudnnSetStream(*this, streams_.back()));
    }

  private:
    std::vector<cudaStream_t> streams_;
};
