// One training step of a bidirectional network, on sequences that are padded batch by batch.
#pragma once

#include <algorithm>

#include "oracle.h"

struct RnnLayout {
    RnnLayout(hipifyDnnRNNMode_t cell, miopenDataType_t type, int width, int layers,
              hipifyDnnRNNBiasMode_t bias = HIPIFY_DNN_RNN_DOUBLE_BIAS)
        : type(type), width(width), layers(layers) {
        check(hipifyDnnSetRNNDescriptor_v8(
            rnn, HIPIFY_DNN_RNN_ALGO_STANDARD, cell, bias, HIPIFY_DNN_BIDIRECTIONAL, HIPIFY_DNN_LINEAR_INPUT,
            fromMiopen(type), HIPIFY_DNN_DATA_FLOAT, HIPIFY_DNN_DEFAULT_MATH, width, width, width, layers,
            nullptr, HIPIFY_DNN_RNN_PADDED_IO_ENABLED));
        check(hipifyDnnGetRNNWeightSpaceSize(handle, rnn, &weightBytes));
    }

    // The sizes of the workspace and the reserve stay as they are.
    void setLengths(int steps, const std::vector<int>& lengths) {
        uint64_t fill = 0x3c003c00;
        for (const auto& [data, size] : {std::pair{&xDesc, width}, {&yDesc, 2 * width}}) {
            check(hipifyDnnSetRNNDataDescriptor(*data, fromMiopen(type),
                                                HIPIFY_DNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED, steps,
                                                int(lengths.size()), size, lengths.data(), &fill));
        }
    }

    miopenStatus_t askForSizes(hipifyDnnForwardMode_t mode = HIPIFY_DNN_FWD_MODE_TRAINING) {
        return hipifyDnnGetRNNTempSpaceSizes(handle, rnn, mode, xDesc, &workBytes, &reserveBytes);
    }

    const miopenDataType_t type;
    const int width, layers;
    const Owned<hipifyDnnRNNDescriptor_t, hipifyDnnCreateRNNDescriptor, hipifyDnnDestroyRNNDescriptor> rnn;
    const Owned<hipifyDnnRNNDataDescriptor_t, hipifyDnnCreateRNNDataDescriptor,
                hipifyDnnDestroyRNNDataDescriptor>
        xDesc, yDesc;
    size_t weightBytes = 0, workBytes = 0, reserveBytes = 0;
};

class RnnStep {
  public:
    RnnStep(const RnnLayout& net, int steps, int batch, int misalignment = 0)
        : net_(net),
          x_(net.type, {batch, steps, net.width}, kNchw, misalignment),
          dx_(net.type, {batch, steps, net.width}, kNchw, misalignment),
          y_(net.type, {batch, steps, 2 * net.width}),
          dy_(net.type, {batch, steps, 2 * net.width}),
          hx_(net.type, {2 * net.layers, batch, net.width}),
          hy_(net.type, {2 * net.layers, batch, net.width}),
          dhx_(net.type, {2 * net.layers, batch, net.width}),
          w_(net.type, {int64_t(net.weightBytes / sizeOf(net.type))}, kNchw, misalignment, -0.5, 0.5),
          dw_(net.type, {w_.view.count()}, kNchw, misalignment) {}

    // Every output, in memory of just the sizes that the layout holds.
    std::vector<Values> run() const {
        const RnnLayout& n = net_;
        const DeviceBuffer work(n.workBytes), reserve(n.reserveBytes);
        for (const Tensor* output : {&y_, &hy_, &dx_, &dhx_, &dw_}) output->fill(1);
        check(hipifyDnnRNNForward(handle, n.rnn, HIPIFY_DNN_FWD_MODE_TRAINING, nullptr, n.xDesc, x_.data,
                                  n.yDesc, y_.data, hx_.desc, hx_.data, hy_.data, hx_.desc, nullptr, nullptr,
                                  n.weightBytes, w_.data, n.workBytes, work.data(), n.reserveBytes,
                                  reserve.data()));
        check(hipifyDnnRNNBackwardData_v8(handle, n.rnn, nullptr, n.yDesc, y_.data, dy_.data, n.xDesc,
                                          dx_.data, hx_.desc, hx_.data, nullptr, dhx_.data, hx_.desc, nullptr,
                                          nullptr, nullptr, n.weightBytes, w_.data, n.workBytes, work.data(),
                                          n.reserveBytes, reserve.data()));
        check(hipifyDnnRNNBackwardWeights_v8(
            handle, n.rnn, HIPIFY_DNN_WGRAD_MODE_ADD, nullptr, n.xDesc, x_.data, hx_.desc, hx_.data, n.yDesc,
            y_.data, n.weightBytes, dw_.data, n.workBytes, work.data(), n.reserveBytes, reserve.data()));
        return {y_.read(), hy_.read(), dx_.read(), dhx_.read(), dw_.read()};
    }

    bool gives(const std::vector<Values>& wanted, double slack) const {
        const std::vector<Values> found = run();
        return std::equal(found.begin(), found.end(), wanted.begin(),
                          [&](const Values& a, const Values& b) { return agree(a, b, net_.type, slack); });
    }

  private:
    const RnnLayout& net_;
    const Tensor x_, dx_, y_, dy_, hx_, hy_, dhx_, w_, dw_;
};
