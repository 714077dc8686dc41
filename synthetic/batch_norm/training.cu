// Training, backward and inference in every mode, data type, rank and layout.
#include <cudnn.h>

#include "layer.h"

static const cudnnBatchNormMode_t kModes[] = {CUDNN_BATCHNORM_PER_ACTIVATION, CUDNN_BATCHNORM_SPATIAL,
                                              CUDNN_BATCHNORM_SPATIAL_PERSISTENT};

static void run(cudnnHandle_t handle, const Setup& setup) {
    Layer layer(handle, setup);
    layer.trainAndPrint(setup.label());
    layer.inferAndPrint(setup.label());
}

int main() {
    Handle handle;
    for (cudnnBatchNormMode_t mode : kModes) {
        for (Layout layout : {Layout::NCHW, Layout::NHWC}) {
            for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE})
                run(handle, {type, {5, 4, 2, 3}, mode, layout});
        }
        run(handle, {CUDNN_DATA_FLOAT, {5, 4, 1, 2, 3}, mode});
        run(handle, {CUDNN_DATA_FLOAT, {5, 4, 1, 1}, mode});
    }
    run(handle, {CUDNN_DATA_FLOAT, {3, 2, 2, 3, 2}, CUDNN_BATCHNORM_SPATIAL, Layout::NHWC});
    run(handle, {CUDNN_DATA_FLOAT, {1, 4, 2, 3}});
    run(handle, {CUDNN_DATA_FLOAT, {5, 1, 2, 3}});
}
