// NaN, infinities, the corners of each function, and which of x and y the backward call reads.
#include <cudnn.h>

#include "../common/activation.h"

const double kCoef = 2;
const Values kEdges = {NAN, INFINITY, -INFINITY, 0, -0.0, kCoef, -kCoef, 2.5, 0.5, -0.5, 100, -100};
const Dims kDims = {1, 1, 1, 12};

void edges(cudnnHandle_t handle, const Activation& activation, const std::string& label,
           cudnnDataType_t type) {
    Tensor x(type, kDims), y(type, kDims), dy(type, kDims), dx(type, kDims);
    x.write(kEdges);
    CHECK(activation.forward(handle, x, y));
    y.print(label + " y");
    dy.fill(1);
    CHECK(activation.backward(handle, y, dy, x, dx));
    dx.print(label + " dx");
    dy.fill(INFINITY);
    x.write({0, kCoef, -kCoef, 2.5, 0.5, -0.5, 0, kCoef, -kCoef, 2.5, 0.5, -0.5});
    CHECK(activation.forward(handle, x, y));
    CHECK(activation.backward(handle, y, dy, x, dx));
    dx.print(label + " dx of an infinite dy");
}

// y is not the forward result here, so the gradient shows which of the two each formula uses.
void unrelatedOutput(cudnnHandle_t handle, const Activation& activation, const std::string& label,
                     cudnnDataType_t type) {
    Tensor x(type, kDims), y(type, kDims), dy(type, kDims), dx(type, kDims);
    x.write({-1, -1, -1, 1, 1, 1, 3, 3, 3, 0, 0, 0});
    y.write({-0.25, 0.75, 4, -0.25, 0.75, 4, -0.25, 0.75, 4, -0.25, 0.75, 4});
    dy.fill(1);
    CHECK(activation.backward(handle, y, dy, x, dx));
    dx.print(label + " dx of an unrelated y");
}

int main() {
    Handle handle;
    for (cudnnActivationMode_t mode : kActivationModes) {
        for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE}) {
            const std::string label = name(mode) + " " + name(type);
            edges(handle, Activation(mode, kCoef, CUDNN_NOT_PROPAGATE_NAN), label, type);
            edges(handle, Activation(mode, kCoef, CUDNN_PROPAGATE_NAN), label + " propagating", type);
            unrelatedOutput(handle, Activation(mode, kCoef), label, type);
        }
    }
    for (double coef : {0, -1}) {
        for (cudnnActivationMode_t mode : {CUDNN_ACTIVATION_CLIPPED_RELU, CUDNN_ACTIVATION_ELU}) {
            edges(handle, Activation(mode, coef), name(mode) + " coef " + std::to_string(int(coef)),
                  CUDNN_DATA_FLOAT);
        }
    }
}
