// Seeded random LRN and divisive-normalization layers: shapes, windows, constants, types, layouts and
// scalars.
#include <cudnn.h>

#include "../lrn/layer.h"

static Setup drawSetup(Random& random, bool across) {
    Setup setup{random.pick({CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE})};
    setup.dims.push_back(random.between(1, 3));
    setup.dims.push_back(random.between(1, 20));
    for (int axes = random.pick({2, 2, 3}); axes > 0; --axes) setup.dims.push_back(random.between(1, 6));
    setup.window = random.between(1, 9);
    setup.layout = random.pick({Layout::NCHW, Layout::NCHW, Layout::NHWC, Layout::Strided});
    // At rank 5 cuDNN's LRN takes no other layout.
    if (across && setup.dims.size() == 5) setup.layout = Layout::NCHW;
    return setup;
}

int main() {
    Handle handle;
    Random random(20240612);
    for (int index = 0; index < 48; ++index) {
        const bool across = random.between(0, 2);
        Layer layer(handle, drawSetup(random, across), index);
        const std::string label = std::to_string(index) + " " + layer.label();
        const Values constants = random.values(3, 0.25, 2);
        CHECK(cudnnSetLRNDescriptor(layer.norm, layer.window, constants[0], constants[1], constants[2]));
        layer.alpha = random.pick({1.0, 1.0, -0.5});
        layer.beta = random.pick({0.0, 0.0, 1.0, 0.25, -2.0});
        if (random.between(0, 1)) layer.dropMeans();
        if (across) {
            layer.runAcrossChannels(label + " across");
        } else {
            layer.runDivisive(label + " divisive");
        }
    }
}
