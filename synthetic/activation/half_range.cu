// Half results that only arithmetic in float can give.
#include <cudnn.h>

#include "../common/activation.h"
#include "../common/softmax.h"

int main() {
    Handle handle;
    Tensor x(CUDNN_DATA_HALF, {1, 4, 1, 1}), y(x.type, x.dims), dy(x.type, x.dims), dx(x.type, x.dims);

    x.write({-11.5, -12, -13, -14});
    CHECK(Activation(CUDNN_ACTIVATION_SIGMOID, 0).forward(handle, x, y));
    y.print("sigmoid far below zero");

    const Activation elu(CUDNN_ACTIVATION_ELU, 0.1);
    x.write({-1e-4, -2e-4, -1e-3, -2e-3});
    dy.fill(1);
    CHECK(elu.forward(handle, x, y));
    CHECK(elu.backward(handle, y, dy, x, dx));
    y.print("elu just below zero");
    dx.print("its gradient");

    y.write({0.125, 0.125, 0.25, 0.5});
    dy.write({-60000, 0, 0, 60000});
    CHECK((Softmax{CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL}.backward(handle, y, dy, dx)));
    dx.print("softmax gradient of a scaled loss");
}
