// A batch for the CTC loss, and both ways of calling it.
#pragma once

#include "../common/tensors.h"

struct Sample {
    int inputLength;
    Dims label;
};

struct CtcDescriptor {
    CtcDescriptor() { CHECK(cudnnCreateCTCLossDescriptor(&desc)); }
    CtcDescriptor(const CtcDescriptor&) = delete;
    ~CtcDescriptor() { CHECK(cudnnDestroyCTCLossDescriptor(desc)); }
    operator cudnnCTCLossDescriptor_t() const { return desc; }

    cudnnCTCLossDescriptor_t desc;
};

class CtcBatch {
  public:
    static constexpr double kUnwritten = 3;

    // Dimensions are time, batch and classes. Each row of the input is positive and sums to 1.
    CtcBatch(const Dims& dims, const std::vector<Sample>& samples, Random& random, const Dims& inputStrides,
             const Dims& gradientStrides, cudnnDataType_t type = CUDNN_DATA_FLOAT)
        : input(type, dims, inputStrides),
          gradients(type, dims, gradientStrides),
          costs(type, Values(samples.size(), kUnwritten)) {
        for (const Sample& sample : samples) {
            inputLengths.push_back(sample.inputLength);
            labelLengths.push_back(int(sample.label.size()));
            labels.insert(labels.end(), sample.label.begin(), sample.label.end());
        }
        labels.push_back(1);  // keeps the pointer valid when every label is empty
        Values values = random.values(input.count, 0.2, 1);
        for (auto row = values.begin(); row != values.end(); row += dims[2]) {
            double sum = 0;
            for (int i = 0; i < dims[2]; ++i) sum += row[i];
            for (int i = 0; i < dims[2]; ++i) row[i] /= sum;
        }
        input.write(values);
    }
    CtcBatch(const Dims& dims, const std::vector<Sample>& samples, Random& random,
             cudnnDataType_t type = CUDNN_DATA_FLOAT)
        : CtcBatch(dims, samples, random, stridesOf(dims, Layout::NCHW), stridesOf(dims, Layout::NCHW),
                   type) {}

    cudnnStatus_t withHostLabels(cudnnHandle_t handle, cudnnCTCLossDescriptor_t ctc) {
        reset();
        size_t bytes = 0;
        const cudnnStatus_t status =
            cudnnGetCTCLossWorkspaceSize(handle, input.desc, gradientsDesc(), labels.data(),
                                         labelLengths.data(), inputLengths.data(), algo, ctc, &bytes);
        if (status != CUDNN_STATUS_SUCCESS) return status;
        Workspace workspace(bytes);
        return cudnnCTCLoss(handle, input.desc, input.data, labels.data(), labelLengths.data(),
                            inputLengths.data(), costs.data, gradientsDesc(), gradientsData(), algo, ctc,
                            workspace.data, bytes);
    }

    cudnnStatus_t withDeviceLabels(cudnnHandle_t handle, cudnnCTCLossDescriptor_t ctc) {
        reset();
        size_t bytes = 0;
        const cudnnStatus_t status =
            cudnnGetCTCLossWorkspaceSize_v8(handle, algo, ctc, input.desc, gradientsDesc(), &bytes);
        if (status != CUDNN_STATUS_SUCCESS) return status;
        Workspace workspace(bytes);
        const DeviceInts onDevice[] = {labels, labelLengths, inputLengths};
        return cudnnCTCLoss_v8(handle, algo, ctc, input.desc, input.data, onDevice[0], onDevice[1],
                               onDevice[2], costs.data, gradientsDesc(), gradientsData(), bytes,
                               workspace.data);
    }

    void print(const std::string& label) const {
        costs.print(label + " costs");
        if (!costsOnly) gradients.print(label + " gradients");
    }

    Tensor input, gradients;
    Buffer costs;
    Dims labels, labelLengths, inputLengths;
    cudnnCTCLossAlgo_t algo = CUDNN_CTC_LOSS_ALGO_DETERMINISTIC;
    bool costsOnly = false;

  private:
    struct DeviceInts : Buffer {
        DeviceInts(const Dims& values) : Buffer(CUDNN_DATA_INT32, Values(values.begin(), values.end())) {}
        operator const int*() const { return static_cast<const int*>(data); }
    };

    void reset() {
        gradients.fill(kUnwritten);
        costs.write(Values(costs.count, kUnwritten));
    }
    cudnnTensorDescriptor_t gradientsDesc() const { return costsOnly ? nullptr : gradients.desc; }
    void* gradientsData() const { return costsOnly ? nullptr : gradients.data; }
};
