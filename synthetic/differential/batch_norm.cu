// Seeded random batch-norm layers: shapes, modes, types, layouts, scalars and the order of calls.
#include <cudnn.h>

#include "../batch_norm/fused_layer.h"

static Setup drawSetup(Random& random) {
    Setup setup{random.pick({CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE})};
    setup.mode =
        random.pick({CUDNN_BATCHNORM_PER_ACTIVATION, CUDNN_BATCHNORM_SPATIAL, CUDNN_BATCHNORM_SPATIAL});
    const int spatialAxes = random.pick({2, 2, 3});
    const int longest = spatialAxes == 3 || setup.mode == CUDNN_BATCHNORM_PER_ACTIVATION ? 6 : 40;
    setup.dims.push_back(random.between(4, 36));
    setup.dims.push_back(random.between(1, 5));
    for (int axis = 0; axis < spatialAxes; ++axis) setup.dims.push_back(random.between(1, longest));
    setup.xLayout = setup.yLayout = setup.dxLayout =
        random.pick({Layout::NCHW, Layout::NCHW, Layout::NHWC, Layout::Strided});
    return setup;
}

static void runFused(cudnnHandle_t handle, Random& random, int index) {
    Setup setup{random.pick({CUDNN_DATA_FLOAT, CUDNN_DATA_HALF}),
                {},
                CUDNN_BATCHNORM_SPATIAL_PERSISTENT,
                Layout::NHWC};
    setup.dims.push_back(random.between(2, 8));
    setup.dims.push_back(4 * random.between(1, 12));
    for (int axis = 0; axis < 2; ++axis) setup.dims.push_back(random.between(1, 12));
    const cudnnBatchNormOps_t ops =
        random.pick({CUDNN_BATCHNORM_OPS_BN_ACTIVATION, CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION});
    FusedLayer layer(handle, setup, ops, index);
    layer.parameterBeta = random.pick({0.0, 1.0});
    const std::string label = "fused " + std::to_string(index) + " " + layer.label();
    if (CHECK(layer.trainEx())) layer.printTraining(label);
    if (CHECK(layer.backwardEx())) layer.printFusedGradients(label);
}

int main() {
    Handle handle;
    Random random(20240611);
    for (int index = 0; index < 48; ++index) {
        Layer layer(handle, drawSetup(random), index);
        const std::string label = std::to_string(index) + " " + layer.label();
        if (random.between(0, 2) == 0) {
            for (double* alpha : {&layer.alpha, &layer.parameterAlpha})
                *alpha = random.pick({1.0, -0.5, 2.0});
            for (double* beta : {&layer.beta, &layer.parameterBeta}) *beta = random.pick({0.0, 1.0, 0.25});
        }
        layer.factor = random.pick({0.0, 0.1, 1.0});
        layer.epsilon = random.pick({1e-5, 1e-3, 0.5});
        if (random.between(0, 3) == 0) layer.dropSavedStatistics();
        const bool inferFirst = random.between(0, 1);
        if (inferFirst) layer.inferAndPrint(label);
        layer.trainAndPrint(label);
        if (!inferFirst) layer.inferAndPrint(label);
    }
    for (int index = 0; index < 12; ++index) runFused(handle, random, index);
}
