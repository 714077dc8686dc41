// Reductions along rows and columns, in one launch and in two.
#include "oracle.h"

namespace {

constexpr hipifyDnnReduceTensorOp_t kOps[] = {HIPIFY_DNN_REDUCE_TENSOR_ADD,  HIPIFY_DNN_REDUCE_TENSOR_MIN,
                                              HIPIFY_DNN_REDUCE_TENSOR_MAX,  HIPIFY_DNN_REDUCE_TENSOR_AMAX,
                                              HIPIFY_DNN_REDUCE_TENSOR_AVG,  HIPIFY_DNN_REDUCE_TENSOR_NORM1,
                                              HIPIFY_DNN_REDUCE_TENSOR_NORM2};

// Each bit of `axes` reduces one.
void compare(const Tensor& a, Layout layout, int axes, hipifyDnnReduceTensorOp_t op, bool propagatesNan,
             miopenDataType_t type) {
    const Owned<hipifyDnnReduceTensorDescriptor_t, hipifyDnnCreateReduceTensorDescriptor,
                hipifyDnnDestroyReduceTensorDescriptor>
        descriptor;
    check(hipifyDnnSetReduceTensorDescriptor(descriptor, op, HIPIFY_DNN_DATA_FLOAT,
                                             hipifyDnnNanPropagation_t(propagatesNan),
                                             HIPIFY_DNN_REDUCE_TENSOR_NO_INDICES, HIPIFY_DNN_32BIT_INDICES));
    Dims dims;
    for (int axis = 0; axis < a.view.rank; ++axis) dims.push_back(axes >> axis & 1 ? 1 : a.view.dims[axis]);
    const Tensor c(type, dims, layout, 1);
    const float alpha = propagatesNan ? 1 : -0.5f, beta = propagatesNan ? 0 : 0.25f;
    if (beta == 0) c.fill(NAN);
    expectTunedAgrees("reduction " + std::to_string(op) + " of " + a.name, {&c}, [&] {
        return hipifyDnnReduceTensor(handle, descriptor, nullptr, 0, nullptr, 0, &alpha, a.desc, a.data,
                                     &beta, c.desc, c.data);
    });
}

// The rows hold a NaN, only NaN, only -inf, only inf, and only negative or only positive numbers.
void specialRows(miopenDataType_t type, Layout layout) {
    const Tensor a(type, {1, 19, 6, 1}, layout);
    for (int i = 0; i < 19; ++i) {
        const double values[] = {i == 9 ? NAN : double(i), NAN, -INFINITY, INFINITY, -1.0 - i, 1.0 + i};
        for (int row = 0; row < 6; ++row) a.set(i * a.view.strides[1] + row * a.view.strides[2], values[row]);
    }
    for (hipifyDnnReduceTensorOp_t op : kOps) {
        for (bool propagatesNan : {false, true}) compare(a, layout, 0b0010, op, propagatesNan, miopenFloat);
    }
}

}  // namespace

int main() {
    int turn = 0;
    for (miopenDataType_t type : kTunedTypes) {
        for (Layout layout : {kNchw, kNhwc}) {
            for (int misalignment : {0, 1}) {
                for (const Dims& dims : {Dims{3, 24, 2, 4}, {2, 5, 7, 3}}) {
                    const Tensor a(type, dims, layout, misalignment, -1, 2);
                    for (int axes : {0b1111, 0b1101, 0b1100, 0b0010, 0b0001, 0b1110}) {
                        ++turn;
                        compare(a, layout, axes, kOps[turn % 7], turn % 5 < 2, type);
                    }
                }
            }
            // These are cut into parts, and the last has several strips.
            const Tensor tall(type, {40, 2, 43, 41}, layout, 0, -1, 1.5),
                wide(type, {520, 137, 1, 1}, layout, 0, -1, 2);
            for (auto op : {kOps[1 + turn % 3], kOps[4 + turn % 3]}) {
                for (int axes : {0b1111, 0b1101}) compare(tall, layout, axes, op, true, miopenFloat);
                compare(wide, layout, 0b0001, op, false, type);
            }
            ++turn;
            specialRows(type, layout);
        }
    }
}
