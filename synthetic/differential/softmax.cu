// Random softmax calls: algorithm, mode, type, rank, shape, layout and scalars.
#include <cudnn.h>

#include "../common/softmax.h"

int main() {
    Handle handle;
    Random random(102);
    for (int index = 0; index < 48; ++index) {
        const cudnnDataType_t type = random.pick(
            {CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE, CUDNN_DATA_BFLOAT16});
        const bool blended = random.between(0, 2) == 0;
        const double alpha = blended ? random.pick({1.0, -0.5, 2.0}) : 1;
        const double beta = blended ? random.pick({0.0, 1.0, 0.25}) : 0;
        const Softmax softmax{kSoftmaxAlgorithms[random.between(0, 2)], kSoftmaxModes[random.between(0, 1)]};
        Dims dims(random.between(3, 5));
        for (int& length : dims) length = random.between(1, 4);
        dims[1] = random.pick({2, 3, 10, 33, 130, 300});
        const Layout drawn = random.pick({Layout::NCHW, Layout::NCHW, Layout::NHWC, Layout::Strided});
        // At rank 3 cuDNN takes no other layout.
        const Layout layout = dims.size() == 3 ? Layout::NCHW : drawn;

        Tensor x(type, dims, layout, random, -4, 4), y(type, dims, layout, random);
        Tensor dy(type, dims, layout, random), dx(type, dims, layout, random);
        const std::string label = std::to_string(index) + " " + name(softmax) + " " + name(layout);
        CHECK(softmax.forward(handle, x, y, alpha, beta));
        y.print(label + " y");
        CHECK(softmax.forward(handle, x, y));
        CHECK(softmax.backward(handle, y, dy, dx, alpha, beta));
        dx.print(label + " dx");
    }
}
