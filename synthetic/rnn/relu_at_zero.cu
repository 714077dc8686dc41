// With no input, bias or first state, every ReLU sits at exactly 0, where cuDNN passes the gradient.
#include <cudnn.h>

#include "network.h"

int main() {
    Handle handle;
    for (cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE}) {
        Shape shape;
        shape.cell = CUDNN_RNN_RELU;
        shape.type = type;
        shape.bias = CUDNN_RNN_NO_BIAS;
        shape.direction = CUDNN_BIDIRECTIONAL;
        shape.lengths = {3, 2, 1};
        shape.absent = HX;
        Network net(handle, shape);
        Pass pass(net, shape);
        pass.x.write(Values(pass.x.count, 0));
        CHECK(pass.forward());
        CHECK(pass.backwardData());
        CHECK(pass.backwardWeights());
        pass.printGradients(name(type));
    }
}
