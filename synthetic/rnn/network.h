// Runs a Problem through the API that cuDNN 8 introduced.
#pragma once

#include <cudnn.h>

#include "problem.h"

class Network {
  public:
    Network(cudnnHandle_t handle, const Shape& shape) : handle(handle), dropout(handle, shape.dropout) {
        const cudnnMathType_t math = shape.type == CUDNN_DATA_FLOAT ? CUDNN_FMA_MATH : CUDNN_DEFAULT_MATH;
        CHECK(cudnnCreateRNNDescriptor(&desc));
        CHECK(cudnnSetRNNDescriptor_v8(
            desc, shape.algo, shape.cell, shape.bias, shape.direction, shape.inputMode, shape.type,
            shape.precision(), math, shape.input, shape.hidden, shape.recurrent(), shape.layers, dropout.desc,
            shape.padded() ? CUDNN_RNN_PADDED_IO_ENABLED : CUDNN_RNN_PADDED_IO_DISABLED));
        if (shape.clip) {
            CHECK(cudnnRNNSetClip_v8(desc, CUDNN_RNN_CLIP_MINMAX, CUDNN_PROPAGATE_NAN, -shape.clip,
                                     2 * shape.clip));
        }
        if (shape.algo == CUDNN_RNN_ALGO_PERSIST_DYNAMIC)
            CHECK(cudnnBuildRNNDynamic(handle, desc, shape.batch()));
        CHECK(cudnnGetRNNWeightSpaceSize(handle, desc, &weightBytes));
    }
    ~Network() { CHECK(cudnnDestroyRNNDescriptor(desc)); }

    const cudnnHandle_t handle;
    Dropout dropout;
    cudnnRNNDescriptor_t desc;
    size_t weightBytes = 0;
};

// One batch on its way through a network. Every call gets a new workspace: only the reserve carries state.
class Pass : public Problem {
  public:
    Pass(const Network& network, const Shape& shape, uint64_t seed = 1)
        : Problem(shape, network.weightBytes, seed),
          net(network),
          xDesc(shape, shape.input),
          yDesc(shape, shape.output()),
          lengths(CUDNN_DATA_INT32, Values(shape.lengths.begin(), shape.lengths.end())),
          reserve(sizes(CUDNN_FWD_MODE_TRAINING).reserve) {}

    cudnnStatus_t forward(cudnnForwardMode_t mode = CUDNN_FWD_MODE_TRAINING) {
        const bool training = mode == CUDNN_FWD_MODE_TRAINING;
        Workspace work(sizes(mode).work);
        return cudnnRNNForward(net.handle, net.desc, mode, deviceLengths(), xDesc, x.data, yDesc, y.data,
                               hx.desc, (*this)[HX], (*this)[HY], cx.desc, (*this)[CX], (*this)[CY], w.bytes,
                               w.data, work.bytes, work.data, training ? reserve.bytes : 0,
                               training ? reserve.data : nullptr);
    }

    cudnnStatus_t backwardData() {
        Workspace work(sizes(CUDNN_FWD_MODE_TRAINING).work);
        return cudnnRNNBackwardData_v8(net.handle, net.desc, deviceLengths(), yDesc, y.data, dy.data, xDesc,
                                       dx.data, hx.desc, (*this)[HX], (*this)[DHY], (*this)[DHX], cx.desc,
                                       (*this)[CX], (*this)[DCY], (*this)[DCX], w.bytes, w.data, work.bytes,
                                       work.data, reserve.bytes, reserve.data);
    }

    cudnnStatus_t backwardWeights(cudnnWgradMode_t mode = CUDNN_WGRAD_MODE_ADD) {
        Workspace work(sizes(CUDNN_FWD_MODE_TRAINING).work);
        return cudnnRNNBackwardWeights_v8(net.handle, net.desc, mode, deviceLengths(), xDesc, x.data, hx.desc,
                                          (*this)[HX], yDesc, y.data, dw.bytes, dw.data, work.bytes,
                                          work.data, reserve.bytes, reserve.data);
    }

    struct Sizes {
        size_t work = 0, reserve = 0;
    };

    Sizes sizes(cudnnForwardMode_t mode) const {
        Sizes bytes;
        CHECK(cudnnGetRNNTempSpaceSizes(net.handle, net.desc, mode, xDesc, &bytes.work, &bytes.reserve));
        return bytes;
    }

    const int32_t* deviceLengths() const { return static_cast<const int32_t*>(lengths.data); }

    const Network& net;
    Sequences xDesc, yDesc;
    Buffer lengths;
    Workspace reserve;
};

inline void infer(cudnnHandle_t handle, const std::string& label, const Shape& shape, uint64_t seed = 1) {
    Network network(handle, shape);
    Pass pass(network, shape, seed);
    CHECK(pass.forward(CUDNN_FWD_MODE_INFERENCE));
    pass.printOutputs(label + " inference");
}

inline void train(cudnnHandle_t handle, const std::string& label, const Shape& shape, uint64_t seed = 1) {
    Network network(handle, shape);
    Pass pass(network, shape, seed);
    CHECK(pass.forward());
    pass.printOutputs(label);
    CHECK(pass.backwardData());
    CHECK(pass.backwardWeights());
    pass.printGradients(label);
}
