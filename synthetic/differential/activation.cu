// Random activations: mode, NaN option, type, rank, shape, layout, scalars, and in place or not.
#include <cudnn.h>

#include "../common/activation.h"

int main() {
    Handle handle;
    Random random(101);
    for (int index = 0; index < 48; ++index) {
        const cudnnDataType_t type = random.pick(
            {CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE, CUDNN_DATA_BFLOAT16});
        const bool blended = random.between(0, 2) == 0;
        const double alpha = blended ? random.pick({1.0, -0.5, 2.0}) : 1;
        const double beta = blended ? random.pick({0.0, 1.0, 0.25}) : 0;
        const cudnnActivationMode_t mode = kActivationModes[random.between(0, 5)];
        const cudnnNanPropagation_t nanOption = random.pick({CUDNN_NOT_PROPAGATE_NAN, CUDNN_PROPAGATE_NAN});
        const Activation activation(mode, random.between(1, 8) / 4.0, nanOption);
        Dims dims(random.between(3, 5));
        for (int& length : dims) length = random.between(1, 7);
        const bool inPlace = random.between(0, 3) == 0;
        const Layout drawn = random.pick({Layout::NCHW, Layout::NCHW, Layout::NHWC, Layout::Strided});
        // At rank 3 cuDNN takes no other layout.
        const Layout layout = dims.size() == 3 ? Layout::NCHW : drawn;

        Tensor x(type, dims, layout, random, -4, 4), y(type, dims, layout, random);
        Tensor dy(type, dims, layout, random), separateDx(type, dims, layout, random);
        Tensor& dx = inPlace ? dy : separateDx;
        const std::string label = std::to_string(index) + " " + name(mode) + " " + name(layout);
        CHECK(activation.forward(handle, x, y, alpha, beta));
        y.print(label + " y");
        CHECK(activation.forward(handle, x, y));
        CHECK(activation.backward(handle, y, dy, x, dx, alpha, beta));
        dx.print(label + " dx");
    }
}
