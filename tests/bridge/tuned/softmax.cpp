// The softmax, on rows that are short, long, misaligned and strided.
#include "oracle.h"

namespace {

void compare(const Tensor& x, Layout layout, int misalignment, hipifyDnnSoftmaxMode_t mode, int algorithm) {
    const auto algo = hipifyDnnSoftmaxAlgorithm_t(algorithm);
    const Dims dims(x.view.dims, x.view.dims + x.view.rank);
    const miopenDataType_t type = x.view.type;
    const std::string name = "softmax " + std::to_string(algorithm) + " of " + x.name;
    const float alpha = -0.5f, beta = 2;
    // The general kernel's own sums of long rows are a few roundings off.
    const double slack = type == miopenFloat ? 4 : 1;
    const Tensor y(type, dims, layout, misalignment), inPlace(type, dims, layout, misalignment),
        dy(type, dims, layout);
    y.fill(NAN);
    expectTunedAgrees(
        name, {&y},
        [&] {
            return hipifyDnnSoftmaxForward(handle, algo, mode, &kOne, x.desc, x.data, &kZero, y.desc, y.data);
        },
        slack);
    expectTunedAgrees(
        name + " blended in place", {&inPlace},
        [&] {
            return hipifyDnnSoftmaxForward(handle, algo, mode, &alpha, y.desc, inPlace.data, &beta, y.desc,
                                           inPlace.data);
        },
        slack);
    expectTunedAgrees(
        name + " backward blended", {&inPlace},
        [&] {
            return hipifyDnnSoftmaxBackward(handle, algo, mode, &alpha, y.desc, y.data, dy.desc, dy.data,
                                            &beta, y.desc, inPlace.data);
        },
        slack);
    expectTunedAgrees(
        name + " backward in place", {&dy},
        [&] {
            return hipifyDnnSoftmaxBackward(handle, algo, mode, &kOne, y.desc, y.data, dy.desc, dy.data,
                                            &kZero, dy.desc, dy.data);
        },
        slack);
}

// The rows hold a NaN, an infinity, only -inf, all but one -inf, huge values and tiny ones.
void specialRows(miopenDataType_t type, int64_t length, Layout layout) {
    const Tensor x(type, {1, length, 6, 1}, layout);
    for (int64_t i = 0; i < length; ++i) {
        const bool last = i == length - 1;
        const double values[] = {last ? NAN : 1.,       last ? INFINITY : 1., -INFINITY,
                                 last ? 1. : -INFINITY, 6e4 - 32 * (i % 2),   -82};
        for (int row = 0; row < 6; ++row) x.set(i * x.view.strides[1] + row * x.view.strides[2], values[row]);
    }
    for (int algorithm = 0; algorithm <= HIPIFY_DNN_SOFTMAX_LOG; ++algorithm)
        compare(x, layout, 0, HIPIFY_DNN_SOFTMAX_MODE_CHANNEL, algorithm);
}

}  // namespace

int main() {
    const Dims shapes[] = {{300, 1, 1, 1},  {70, 21, 1, 1}, {9, 197, 1, 1}, {20, 512, 1, 1},
                           {1, 1000, 1, 1}, {2, 21, 8, 8},  {2, 150, 3, 3}, {1, 1100, 1, 2}};
    int turn = 0;
    for (miopenDataType_t type : kTunedTypes) {
        for (const Dims& dims : shapes) {
            for (int misalignment : {0, 3}) {
                const Tensor x(type, dims, kNchw, misalignment ? turn % 4 : 0, -8, 8);
                compare(x, kNchw, misalignment, HIPIFY_DNN_SOFTMAX_MODE_CHANNEL, turn++ % 3);
            }
        }
        for (auto mode : {HIPIFY_DNN_SOFTMAX_MODE_CHANNEL, HIPIFY_DNN_SOFTMAX_MODE_INSTANCE})
            compare(Tensor(type, {2, 24, 3, 5}, kNhwc), kNhwc, 0, mode, HIPIFY_DNN_SOFTMAX_ACCURATE);
        // Longer than a block can hold.
        compare(Tensor(type, {2, 33001, 1, 1}), kNchw, 0, HIPIFY_DNN_SOFTMAX_MODE_CHANNEL, 1 + turn++ % 2);
        for (int64_t length : {16, 19}) {
            for (Layout layout : {kNchw, kNhwc}) specialRows(type, length, layout);
        }
    }
}
