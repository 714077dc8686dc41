// Layers that MIOpen computes.
#include "../kernels/staging.h"
#include "descriptor.h"
#include "layers.h"
#include "repacking.h"

namespace hipify_dnn::rnn {
namespace {

// MIOpen takes a descriptor for each time step. Steps of one size share theirs.
class StepDescriptors {
  public:
    StepDescriptors(const Packing& packing, miopenDataType_t type, int64_t width) {
        int described = 0;
        for (int running : packing.running) {
            if (running != described) {
                owned_.push_back(std::make_unique<OwnedTensorDescriptor>());
                setDescriptor(*owned_.back(), denseView(type, {running, width}));
                described = running;
            }
            steps_.push_back(*owned_.back());
        }
    }

    operator const miopenTensorDescriptor_t*() const { return steps_.data(); }

  private:
    std::vector<std::unique_ptr<OwnedTensorDescriptor>> owned_;
    std::vector<miopenTensorDescriptor_t> steps_;
};

class MiopenLayers : public Layers {
  public:
    MiopenLayers(Call& call, const WeightOrder& order, const Packing& packing, miopenDataType_t type)
        : order_(order),
          type_(type),
          steps_(int(packing.running.size())),
          xSteps_(packing, type, order.net.inputOf(order.first)),
          ySteps_(packing, type, order.net.output()),
          stateShape_(
              denseView(type, {order.layers * order.net.directions, packing.nonEmpty(), order.net.hidden})) {
        const miopenRNNDescriptor_t rnn = describe(call);
        setDescriptor(state_, stateShape_);
        check(miopenGetRNNParamsDescriptor(call.handle, rnn, xSteps_[0], weights_, type));
        check(miopenGetRNNWorkspaceSize(call.handle, rnn, steps_, xSteps_, &workBytes_));
        check(miopenGetRNNTrainingReserveSize(call.handle, rnn, steps_, xSteps_, &reserveBytes_));
        requireSupported(shapeOf(weights_, "w").count() == order.count(),
                         "this MIOpen has an RNN weight layout that the bridge does not know");
    }

    MemorySizes sizes() const override {
        Carver carver;
        carve(carver);
        return {workBytes_, carver.used()};
    }

    void forward(Call& call, const TensorView& x, const States& initial, const TensorView& y,
                 const States& last, const Memory& memory) const override {
        const void *w = repacked(call, memory.weights), *hx = initialHidden(call, initial.h);
        if (!memory.reserve) {
            return check(miopenRNNForwardInference(call.handle, describe(call), steps_, xSteps_, x.data,
                                                   state_, hx, state_, initial.c.data, weights_, w, ySteps_,
                                                   y.data, state_, last.h.data, state_, last.c.data,
                                                   memory.work, workBytes_));
        }
        check(miopenRNNForwardTraining(call.handle, describe(call), steps_, xSteps_, x.data, state_, hx,
                                       state_, initial.c.data, weights_, w, ySteps_, y.data, state_,
                                       last.h.data, state_, last.c.data, memory.work, workBytes_,
                                       reserveIn(memory).activations, reserveBytes_));
    }

    // MIOpen reads neither y here nor dy in the next call, so other memory stands in for them.
    void backwardData(Call& call, const TensorView& dy, const States& initial, const States& dLast,
                      const TensorView& dx, const States& dInitial, const Memory& memory) const override {
        const Reserve reserve = reserveIn(memory);
        check(miopenRNNBackwardData(
            call.handle, describe(call), steps_, ySteps_, dy.data, ySteps_, dy.data, state_, dLast.h.data,
            state_, dLast.c.data, weights_, repacked(call, memory.weights), state_, initial.h.data, state_,
            initial.c.data, xSteps_, dx.data, state_, dInitial.h.data, state_, dInitial.c.data,
            reserve.gateGradients, workBytes_, reserve.activations, reserveBytes_));
    }

    void backwardWeights(Call& call, const TensorView& x, const TensorView& hx,
                         const Memory& memory) const override {
        const Reserve reserve = reserveIn(memory);
        void* gateGradients = reserve.gateGradients;
        // MIOpen overwrites some of a GRU's gradients, which a second call would need again.
        if (order_.net.cell == miopenGRU) {
            slowPath("a GRU's gate gradients are copied, since MIOpen overwrites them");
            check(
                hipMemcpyAsync(memory.work, gateGradients, workBytes_, hipMemcpyDeviceToDevice, call.stream));
            gateGradients = memory.work;
        }
        const TensorView dw = scratchWeights(call);
        check(miopenRNNBackwardWeights(call.handle, describe(call), steps_, xSteps_, x.data, state_,
                                       initialHidden(call, hx), ySteps_, reserve.activations, weights_,
                                       dw.data, gateGradients, workBytes_, reserve.activations,
                                       reserveBytes_));
        addRepacked(call, order_, dw, memory.weights);
    }

  private:
    // MIOpen passes the gate gradients between its backward calls in the workspace, which cuDNN's callers
    // are free to reuse. So that workspace is a part of their reserve.
    struct Reserve {
        void *activations, *gateGradients;
    };

    Reserve carve(Carver& carver) const { return {carver.take(reserveBytes_), carver.take(workBytes_)}; }

    Reserve reserveIn(const Memory& memory) const {
        Carver carver(memory.reserve);
        return carve(carver);
    }

    // The handle keeps one descriptor for all networks, because MIOpen leaks memory with each that it
    // creates.
    miopenRNNDescriptor_t describe(Call& call) const {
        const Network& net = order_.net;
        MiopenRnn& rnn = call.slot<MiopenRnn>();
        rnn.set({int(net.hidden), order_.layers,
                 net.skipsInput && order_.first == 0 ? miopenRNNskip : miopenRNNlinear,
                 net.directions == 2 ? miopenRNNbidirection : miopenRNNunidirection, net.cell},
                net.biasMode, type_);
        return rnn;
    }

    TensorView scratchWeights(Call& call) const { return call.scratchTensor(type_, {order_.count()}); }

    void* repacked(Call& call, void* weights) const {
        const TensorView copy = scratchWeights(call);
        repack(call, order_, weights, copy);
        return copy.data;
    }

    // Given no hx, MIOpen also leaves out the recurrent bias of the first step.
    void* initialHidden(Call& call, const TensorView& hx) const {
        if (hx.data || !order_.net.hasRecurrentBias()) return hx.data;
        slowPath("hx is null, so zeros are made for it");
        const TensorView zeros = call.scratchLike(stateShape_, type_);
        fill(call, zeros, 0);
        return zeros.data;
    }

    const WeightOrder order_;
    const miopenDataType_t type_;
    const int steps_;
    const StepDescriptors xSteps_, ySteps_;
    const TensorView stateShape_;
    OwnedTensorDescriptor state_, weights_;
    size_t workBytes_ = 0, reserveBytes_ = 0;
};

}  // namespace

std::unique_ptr<Layers> miopenLayers(Call& call, const Network& network, int first, int count,
                                     const Packing& packing, miopenDataType_t type) {
    return std::make_unique<MiopenLayers>(call, WeightOrder{network, first, count}, packing, type);
}

}  // namespace hipify_dnn::rnn
