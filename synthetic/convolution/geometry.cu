// The three passes of a float convolution in two and three dimensions, with groups, dilation and both modes.
#include "layer.h"

static void printShape(cudnnHandle_t handle, const std::string& label, const Shape& shape) {
    Layer(handle, CUDNN_DATA_FLOAT, shape).printPasses(label);
}

static void printFlipped(cudnnHandle_t handle, const std::string& label, Shape shape, Layouts layouts = {}) {
    shape.mode = CUDNN_CONVOLUTION;
    Layer layer(handle, CUDNN_DATA_FLOAT, shape, layouts);
    layer.printPasses("flipped " + label);
    layer.printPasses("flipped and blended " + label, 0.5, 2);
}

// The passes go by the channels, whatever group count the descriptor has.
static void printMiscounted(cudnnHandle_t handle, const std::string& label, const Shape& shape) {
    Layer layer(handle, CUDNN_DATA_FLOAT, shape);
    const Workspace workspace(1 << 22);
    for (Pass pass : kPasses) {
        CHECK(layer.run(pass, 1, workspace));
        layer.output(pass).print(label + " " + name(pass));
    }
}

int main() {
    Handle handle;
    const Shape volume = {{2, 4, 4, 5, 6}, {4, 2, 2, 3, 2}, {0, 1, 1}, {1, 2, 1}, {2, 1, 1}, 2};
    printShape(handle, "usual", usualShape());
    printShape(handle, "strided and dilated", {{2, 4, 9, 8}, {8, 4, 3, 2}, {2, 1}, {2, 3}, {2, 1}});
    printShape(handle, "grouped", {{2, 4, 7, 6}, {8, 2, 3, 2}, {1, 0}, {1, 1}, {1, 1}, 2});
    printShape(handle, "depthwise", {{2, 4, 7, 6}, {4, 1, 3, 2}, {1, 0}, {1, 1}, {1, 1}, 4});
    printShape(handle, "pointwise", {{2, 4, 7, 6}, {8, 4, 1, 1}, {0, 0}, {1, 1}, {1, 1}});
    printShape(handle, "pointwise with stride", {{2, 4, 7, 6}, {8, 4, 1, 1}, {0, 0}, {2, 2}, {1, 1}});
    printShape(handle, "fully connected", {{2, 4, 3, 2}, {8, 4, 3, 2}, {0, 0}, {1, 1}, {1, 1}});
    printMiscounted(handle, "groups not set", {{2, 4, 7, 6}, {8, 2, 3, 2}, {1, 0}, {1, 1}, {1, 1}});
    printMiscounted(handle, "groups set needlessly", {{2, 4, 7, 6}, {8, 4, 3, 2}, {1, 0}, {1, 1}, {1, 1}, 2});
    printShape(handle, "volume", volume);
    printFlipped(handle, "usual", usualShape());
    printFlipped(handle, "nhwc", usualShape(), kChannelsLast);
    printFlipped(handle, "volume", volume);
    Layer(handle, CUDNN_DATA_FLOAT, volume, kChannelsLast).printPasses("ndhwc volume");

    // The last batch of an epoch is smaller, and the next epoch starts with a full one again.
    Shape single = usualShape();
    single.x[0] = 1;
    printShape(handle, "batch of one", single);
    printShape(handle, "full batch again", usualShape());
    printShape(Handle(), "second handle", usualShape());
}
