// bfloat16 data, whose parameters are floats.
#include <cudnn.h>

#include "layer.h"

int main() {
    Handle handle;
    for (cudnnBatchNormMode_t mode : {CUDNN_BATCHNORM_PER_ACTIVATION, CUDNN_BATCHNORM_SPATIAL}) {
        for (Layout layout : {Layout::NCHW, Layout::NHWC}) {
            Layer layer(handle, {CUDNN_DATA_BFLOAT16, {5, 4, 2, 3}, mode, layout});
            layer.trainAndPrint(layer.label());
            layer.inferAndPrint(layer.label());
        }
    }
}
