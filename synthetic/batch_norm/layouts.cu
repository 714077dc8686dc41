// Tensors with gaps, and tensors of one call in different layouts.
#include <cudnn.h>

#include "layer.h"

int main() {
    Handle handle;
    for (cudnnBatchNormMode_t mode : {CUDNN_BATCHNORM_PER_ACTIVATION, CUDNN_BATCHNORM_SPATIAL}) {
        for (Layout input : {Layout::NCHW, Layout::NHWC, Layout::Strided}) {
            for (Layout output : {Layout::NCHW, Layout::NHWC, Layout::Strided}) {
                Layer layer(handle, {CUDNN_DATA_FLOAT, {5, 4, 2, 3}, mode, input, output});
                layer.trainAndPrint(layer.label());
                layer.inferAndPrint(layer.label());
            }
        }
    }
}
