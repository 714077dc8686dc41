// Scaling factors, absent statistics, calls in place, and data far from zero.
#include <cudnn.h>

#include "layer.h"

static void blend(cudnnHandle_t handle, const Setup& setup) {
    Layer layer(handle, setup);
    layer.beta = layer.parameterBeta = 1;
    layer.trainAndPrint(setup.label() + " accumulated");
    layer.alpha = -0.5, layer.beta = 0.25, layer.parameterAlpha = 2, layer.parameterBeta = -1;
    layer.trainAndPrint(setup.label() + " blended");
    layer.inferAndPrint(setup.label() + " blended");
    layer.alpha = 1, layer.beta = 0;
    layer.trainAndPrint(setup.label() + " parameters blended");
    for (Tensor* output : {&layer.y, &layer.dx, &layer.dScale, &layer.dBias}) output->fill(NAN);
    layer.alpha = 2, layer.parameterBeta = 0;
    layer.trainAndPrint(setup.label() + " over NaN");
}

static void leaveOutStatistics(cudnnHandle_t handle, const Setup& setup) {
    Layer layer(handle, setup);
    layer.dropSavedStatistics();
    layer.dropRunningStatistics();
    layer.trainAndPrint(setup.label() + " no statistics");
}

static void updateOneRunningStatistic(cudnnHandle_t handle, const Setup& setup) {
    Layer layer(handle, setup);
    layer.runningMeanData = nullptr;
    CHECK(layer.train());
    layer.runningMeanData = layer.runningMean.data, layer.runningVarianceData = nullptr;
    CHECK(layer.train());
    layer.printParameter(setup.label() + " running mean alone", layer.runningMean);
    layer.printParameter(setup.label() + " running variance alone", layer.runningVariance);
}

// The unbiased variance of one value is 0 / 0.
static void trainOnOneValue(cudnnHandle_t handle, const Setup& setup) {
    Layer layer(handle, {setup.type, {1, 4, 1, 1}, setup.mode});
    if (CHECK(layer.train())) layer.printTraining(layer.label());
}

static void runInPlace(cudnnHandle_t handle, const Setup& setup) {
    Layer layer(handle, setup);
    const Values input = layer.x.read();
    layer.yData = layer.x.data;
    layer.dxData = layer.dy.data;
    CHECK(layer.train());
    layer.x.print(setup.label() + " y in place");
    layer.x.write(input);
    CHECK(layer.backward());
    layer.dy.print(setup.label() + " dx in place");
    CHECK(layer.infer());
    layer.x.print(setup.label() + " inference in place");
}

// The mean of the squares less the square of the mean would lose four of float's seven digits here.
static void useLargeMean(cudnnHandle_t handle, const Setup& setup) {
    Layer layer(handle, setup);
    layer.x.write(layer.random.values(layer.x.count, 59, 61));
    layer.trainAndPrint(setup.label() + " large mean");
    layer.dropSavedStatistics();
    layer.trainAndPrint(setup.label() + " large mean, not saved");
}

int main() {
    Handle handle;
    for (cudnnBatchNormMode_t mode : {CUDNN_BATCHNORM_PER_ACTIVATION, CUDNN_BATCHNORM_SPATIAL}) {
        for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE}) {
            const Setup setup{type, {5, 4, 2, 3}, mode};
            blend(handle, setup);
            leaveOutStatistics(handle, setup);
            updateOneRunningStatistic(handle, setup);
            trainOnOneValue(handle, setup);
            runInPlace(handle, setup);
            useLargeMean(handle, setup);
        }
    }
}
