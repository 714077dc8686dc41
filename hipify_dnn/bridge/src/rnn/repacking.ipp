#include "repacking.h"

#include "../kernels/moves.h"

namespace hipify_dnn::rnn {
namespace {

struct Repacking {
    WeightOrder order;
    void* weights;
    TensorView repacked;
    bool addsBack;

    __host__ __device__ int64_t count() const { return repacked.dims[0]; }

    // Every matrix and bias has a multiple of `hidden` elements.
    bool fitsQuads() const {
        return holdsQuads(weights, order.net.type, {order.net.hidden}) &&
               holdsQuads(repacked.data, repacked.type, {});
    }

    template <class Real, int N>
    __device__ void move(int64_t index) const {
        const Element ofCudnn{weights, order.cudnnIndex(index), order.net.type},
            ofMiopen = at(repacked, index);
        const bool exists = ofCudnn.offset >= 0;
        Pack<Real, N> values = exists ? loadRun<Real, N>(ofCudnn) : repeated<N>(Real(0));
        if (addsBack) addRun(values, ofMiopen);
        if (!addsBack || exists) storeRun(addsBack ? ofCudnn : ofMiopen, values);
    }
};

constexpr const char* kRepacking = "the weights are copied between cuDNN's order and MIOpen's";

}  // namespace

void repack(Call& call, const WeightOrder& order, void* weights, const TensorView& repacked) {
    slowPath(kRepacking);
    launchMoves(call, Repacking{order, weights, repacked, false});
}

void addRepacked(Call& call, const WeightOrder& order, const TensorView& repacked, void* weights) {
    slowPath(kRepacking);
    launchMoves(call, Repacking{order, weights, repacked, true});
}

}  // namespace hipify_dnn::rnn
