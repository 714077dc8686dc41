// Random dropout calls on one generator: rate, type, rank, shape and layout. Prints the masks' properties.
#include <cudnn.h>

#include "../common/dropout.h"

int main() {
    Handle handle;
    Random random(104);
    const Dropout dropout(handle, 0.5f, 11);
    for (int index = 0; index < 32; ++index) {
        const cudnnDataType_t type = random.pick({CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE});
        const Layout layout = random.pick({Layout::NCHW, Layout::NCHW, Layout::NHWC, Layout::Strided});
        const float rate = random.between(0, 10) / 10.0f;
        Dims dims(random.between(3, 5));
        for (int& length : dims) length = random.between(2, 9);
        CHECK(cudnnRestoreDropoutDescriptor(dropout.desc, handle, rate, dropout.states.data,
                                            dropout.states.bytes, 11));

        Tensor x(type, dims, layout, random, 1, 2), y(type, dims, layout);
        Tensor dy(type, dims, layout, random, -2, -1), dx(type, dims, layout);
        const Workspace reserve(dropoutReserveSize(x));
        CHECK(dropout.forward(x, y, reserve));
        CHECK(dropout.backward(dy, dx, reserve));
        const Mask kept = keptIn(y);
        printExact(std::to_string(index) + " " + name(type) + " " + name(layout),
                   {shareIsNear(kept, 1 - rate), followsMask(x.read(), y, kept, rate),
                    followsMask(dy.read(), dx, kept, rate)});
    }
}
