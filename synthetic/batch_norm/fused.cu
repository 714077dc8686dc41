// The Ex and the Normalization calls: alone, with a ReLU, and with a residual input before the ReLU.
#include <cudnn.h>

#include "fused_layer.h"

static void run(cudnnHandle_t handle, const Setup& setup, cudnnBatchNormOps_t ops,
                const std::string& opsName) {
    const std::string label = setup.label() + " " + opsName;
    FusedLayer ex(handle, setup, ops);
    if (CHECK(ex.trainEx())) ex.printTraining(label + " ex");
    if (CHECK(ex.backwardEx())) ex.printFusedGradients(label + " ex");

    FusedLayer norm(handle, setup, ops);
    norm.parameterBeta = 1;
    if (CHECK(norm.trainNorm())) norm.printTraining(label + " norm");
    if (CHECK(norm.backwardNorm())) norm.printFusedGradients(label + " norm");
    if (ops == CUDNN_BATCHNORM_OPS_BN && CHECK(norm.inferNorm())) norm.y.print(label + " norm inference");
}

int main() {
    Handle handle;
    const Dims dims = {5, 4, 2, 3};
    run(handle, {CUDNN_DATA_FLOAT, dims, CUDNN_BATCHNORM_PER_ACTIVATION}, CUDNN_BATCHNORM_OPS_BN, "alone");
    run(handle, {CUDNN_DATA_FLOAT, dims, CUDNN_BATCHNORM_SPATIAL}, CUDNN_BATCHNORM_OPS_BN, "alone");
    const Setup fusable{CUDNN_DATA_HALF, dims, CUDNN_BATCHNORM_SPATIAL_PERSISTENT, Layout::NHWC};
    run(handle, fusable, CUDNN_BATCHNORM_OPS_BN, "alone");
    run(handle, fusable, CUDNN_BATCHNORM_OPS_BN_ACTIVATION, "relu");
    run(handle, fusable, CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION, "add relu");
}
