// The Ex and the Normalization calls: alone, with an activation, and with a residual input before a ReLU.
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

template <class Change>
static void vary(cudnnHandle_t handle, const Setup& setup, cudnnBatchNormOps_t ops, const std::string& label,
                 Change change) {
    FusedLayer layer(handle, setup, ops);
    change(layer);
    if (CHECK(layer.trainEx())) layer.y.print(label + " y");
    // The next layer may work in place, since the backward call does not read y.
    layer.y.fill(-1);
    if (CHECK(layer.backwardEx())) layer.printFusedGradients(label);
}

static void runRelu(cudnnHandle_t handle, const Setup& setup, cudnnBatchNormOps_t ops,
                    const std::string& opsName) {
    run(handle, setup, ops, opsName);
    const std::string label = name(setup.type) + " " + opsName;
    vary(handle, setup, ops, label + " blended",
         [](FusedLayer& layer) { layer.alpha = 2, layer.beta = -0.5; });
    // As in a new residual block, where the ReLU's input is exactly 0.
    vary(handle, setup, ops, label + " at zero", [](FusedLayer& layer) {
        for (Tensor* zeroed : {&layer.scale, &layer.bias, &layer.z}) zeroed->fill(0);
    });
    vary(handle, setup, ops, label + " of nan", [](FusedLayer& layer) { layer.x.fill(NAN); });
}

static void runSwish(cudnnHandle_t handle, const Setup& setup) {
    FusedLayer layer(handle, setup, CUDNN_BATCHNORM_OPS_BN_ACTIVATION);
    CHECK(cudnnSetActivationDescriptor(layer.activation, CUDNN_ACTIVATION_SWISH, CUDNN_PROPAGATE_NAN, 0));
    CHECK(cudnnSetActivationDescriptorSwishBeta(layer.activation, 1.5));
    if (CHECK(layer.trainEx())) layer.y.print(name(setup.type) + " swish y");
    printStatus(name(setup.type) + " swish backward", layer.backwardEx());
}

static void refusals(cudnnHandle_t handle, const Setup& setup) {
    FusedLayer layer(handle, setup, CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION);
    printStatus("fused inference", layer.inferNorm());
    CHECK(cudnnSetActivationDescriptor(layer.activation, CUDNN_ACTIVATION_SWISH, CUDNN_PROPAGATE_NAN, 0));
    printStatus("add swish", layer.trainEx());
    CHECK(cudnnSetActivationDescriptor(layer.activation, CUDNN_ACTIVATION_TANH, CUDNN_PROPAGATE_NAN, 0));
    printStatus("add tanh", layer.trainEx());
    FusedLayer grouped(handle, setup, CUDNN_BATCHNORM_OPS_BN);
    grouped.groups = 2;
    printStatus("two groups", grouped.trainNorm());
}

int main() {
    Handle handle;
    const Dims dims = {5, 4, 2, 3};
    run(handle, {CUDNN_DATA_FLOAT, dims, CUDNN_BATCHNORM_PER_ACTIVATION}, CUDNN_BATCHNORM_OPS_BN, "alone");
    run(handle, {CUDNN_DATA_FLOAT, dims, CUDNN_BATCHNORM_SPATIAL}, CUDNN_BATCHNORM_OPS_BN, "alone");
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_BFLOAT16}) {
        // cuDNN fuses only in this mode and layout.
        const Setup fusable{type, dims, CUDNN_BATCHNORM_SPATIAL_PERSISTENT, Layout::NHWC};
        run(handle, fusable, CUDNN_BATCHNORM_OPS_BN, "alone");
        runRelu(handle, fusable, CUDNN_BATCHNORM_OPS_BN_ACTIVATION, "relu");
        runRelu(handle, fusable, CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION, "add relu");
        runSwish(handle, fusable);
    }
    const Setup large{CUDNN_DATA_FLOAT, {4, 36, 20, 20}, CUDNN_BATCHNORM_SPATIAL_PERSISTENT, Layout::NHWC};
    run(handle, large, CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION, "add relu");
    refusals(handle, large);
}
