// Both normalizations on tensors that are not dense NCHW.
#include <cudnn.h>

#include "layer.h"

int main() {
    Handle handle;
    for (Layout layout : {Layout::NHWC, Layout::Strided}) {
        for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF}) {
            const Setup setup{type, {2, 7, 2, 3}, 5, layout};
            Layer(handle, setup).runAcrossChannels(setup.label() + " across");
            Layer(handle, setup).runDivisive(setup.label() + " divisive");
        }
    }
}
