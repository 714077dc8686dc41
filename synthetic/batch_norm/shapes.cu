// Spatial batch norm on either side of each size at which MIOpen or the bridge changes its kernel.
#include <cudnn.h>

#include "layer.h"

static void run(cudnnHandle_t handle, const Setup& setup) {
    Layer(handle, setup).trainAndPrint(setup.label());
    Layer unsaved(handle, setup);
    unsaved.dropSavedStatistics();
    unsaved.trainAndPrint(setup.label() + " not saved");
}

int main() {
    Handle handle;
    const Dims floatShapes[] = {{4, 3, 35, 35},  {4, 3, 36, 36},   {40, 2, 27, 27},
                                {31, 2, 27, 27}, {32, 2, 28, 28},  {8, 3, 13, 13},
                                {66, 2, 13, 13}, {8, 2, 112, 112}, {2, 2, 65, 65}};
    for (const Dims& dims : floatShapes) run(handle, {CUDNN_DATA_FLOAT, dims});
    const Dims halfShapes[] = {
        {8, 3, 13, 13}, {8, 3, 14, 14}, {8, 3, 15, 15}, {66, 2, 15, 15}, {4, 2, 27, 27}};
    for (const Dims& dims : halfShapes) run(handle, {CUDNN_DATA_HALF, dims});
    run(handle, {CUDNN_DATA_FLOAT, {4, 36, 20, 20}, CUDNN_BATCHNORM_SPATIAL, Layout::NHWC});
    run(handle, {CUDNN_DATA_DOUBLE, {1100, 5, 3, 3}, CUDNN_BATCHNORM_PER_ACTIVATION});
}
