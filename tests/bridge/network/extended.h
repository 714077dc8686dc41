// The ported network, and then calls that keep state or take memory but have no twin in MIOpen.
#pragma once

#include "../../../synthetic/attention/attention_layer.h"
#include "ported.h"

class Extended : public Ported {
  public:
    // Another handle answers the size queries, so that this one's caches are still empty at the first step.
    Extended(cudnnHandle_t handle, const Model& model)
        : Ported(Handle(), model), attention_(handle, AttentionOptions(), random_) {
        add("attention forward", m.bias, [this](auto, auto&) { return attention_.train(); });
        add("attention backward data", m.bias, [this](auto, auto&) { return attention_.backwardData(); });
        add("attention backward weights", m.bias,
            [this](auto, auto&) { return attention_.backwardWeights(CUDNN_WGRAD_MODE_SET); });
        // It comes last, since the solver that wins may round in another way.
        add("convolution search", m.x, [this](auto handle, auto& y) {
            cudnnConvolutionFwdAlgoPerf_t best;
            int count = 0;
            return cudnnFindConvolutionForwardAlgorithm(handle, m.x.desc, m.filter, m.convolution, y.desc, 1,
                                                        &count, &best);
        });
    }

    std::map<std::string, Values> results() const {
        std::map<std::string, Values> all{{"attention's output", attention_.out.read()},
                                          {"attention's data gradient", attention_.dqueries.read()},
                                          {"attention's weight gradient", attention_.dweights.read()}};
        for (const Step& step : *this) all[step.name] = step.result.read();
        return all;
    }

  private:
    Random random_{2};
    AttentionLayer attention_;
};
