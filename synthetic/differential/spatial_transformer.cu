// Spatial transformers with random shapes, layouts and scalars.
#include "../spatial_transformer/transformer.h"

int main() {
    Handle handle;
    Random random(31);
    for (int index = 0; index < 36; ++index) {
        Sampling s;
        s.type = random.pick({CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE});
        s.input[0] = s.output[0] = random.between(1, 3);
        s.input[1] = s.output[1] = random.between(1, 5);
        for (int axis : {2, 3}) {
            s.input[axis] = random.between(1, 8);
            s.output[axis] = random.between(2, 7);
        }
        s.inputLayout = random.pick({Layout::NCHW, Layout::NHWC, Layout::Strided});
        s.outputLayout = random.pick({Layout::NCHW, Layout::NHWC, Layout::Strided});
        for (double* alpha : {&s.alpha, &s.gridAlpha}) *alpha = random.pick({1.0, -0.75, 2.0});
        for (double* beta : {&s.beta, &s.gridBeta}) *beta = random.pick({0.0, 1.0, -0.5});

        const std::string label = "case " + std::to_string(index);
        printGridGenerator(label, handle, s, random);
        const Values points = random.values(s.gridCount(), -1.4, 1.4);
        printSampler(label, handle, s, points, random);
    }
}
