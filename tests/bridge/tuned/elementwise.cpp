// Activations, tensor operations, staging copies and dropout.
#include "kernels/blend.h"
#include "oracle.h"

namespace {

// Alpha and beta. With beta 0 the output starts as NaN, which must not be read.
constexpr float kScalings[][2] = {{1, 0}, {-0.5f, 2}};

void prepareOutput(const Tensor& output, float beta) {
    if (beta == 0) output.fill(NAN);
}

void plantSpecialValues(const Tensor& tensor, int first) {
    const double values[] = {NAN, INFINITY, -INFINITY, 0, 1, -100};
    for (int i = 0; i < 6 && first + i < tensor.view.count(); ++i) tensor.set(first + i, values[i]);
}

void activations(miopenDataType_t type, const Dims& dims, int misalignment, Layout inputLayout) {
    const Owned<hipifyDnnActivationDescriptor_t, hipifyDnnCreateActivationDescriptor,
                hipifyDnnDestroyActivationDescriptor>
        activation;
    check(hipifyDnnSetActivationDescriptorSwishBeta(activation, 1.5));
    const Tensor x(type, dims, inputLayout, misalignment), dy(type, dims);
    plantSpecialValues(x, 0);
    plantSpecialValues(dy, 3);
    for (int mode = 0; mode <= HIPIFY_DNN_ACTIVATION_SWISH; ++mode) {
        if (mode == HIPIFY_DNN_ACTIVATION_IDENTITY) continue;
        for (const auto& scaling : kScalings) {
            const float *alpha = &scaling[0], *beta = &scaling[1];
            check(hipifyDnnSetActivationDescriptor(activation, hipifyDnnActivationMode_t(mode),
                                                   hipifyDnnNanPropagation_t(*beta == 0), 1));
            const std::string name = "activation " + std::to_string(mode);
            const Tensor out(type, dims, kNchw, misalignment), inPlace(type, dims, kNchw, misalignment);
            prepareOutput(out, *beta);
            expectTunedAgrees(name, {&out}, [&] {
                return hipifyDnnActivationForward(handle, activation, alpha, x.desc, x.data, beta, out.desc,
                                                  out.data);
            });
            expectTunedAgrees(name + " backward in place", {&inPlace}, [&] {
                return hipifyDnnActivationBackward(handle, activation, alpha, x.desc, x.data, inPlace.desc,
                                                   inPlace.data, x.desc, x.data, beta, inPlace.desc,
                                                   inPlace.data);
            });
            expectTunedAgrees(name + " backward", {&out}, [&] {
                return hipifyDnnActivationBackward(handle, activation, alpha, x.desc, x.data, dy.desc,
                                                   dy.data, x.desc, x.data, beta, out.desc, out.data);
            });
        }
    }
}

// Each bit of `broadcast` gives an axis of the second input length 1.
void operations(miopenDataType_t type, const Dims& dims, Layout layout, int misalignment, int broadcast) {
    const Owned<hipifyDnnOpTensorDescriptor_t, hipifyDnnCreateOpTensorDescriptor,
                hipifyDnnDestroyOpTensorDescriptor>
        op;
    Dims fewer = dims;
    for (size_t axis = 0; axis < dims.size(); ++axis) fewer[axis] = broadcast >> axis & 1 ? 1 : dims[axis];
    const Tensor a(type, dims, layout), b(type, fewer, layout, misalignment);
    plantSpecialValues(a, 0);
    plantSpecialValues(b, 2);
    for (const auto& scaling : kScalings) {
        const float *alpha = &scaling[0], *beta = &scaling[1];
        const Tensor c(type, dims, layout, misalignment);
        prepareOutput(c, *beta);
        expectTunedAgrees("add of " + b.name, {&c}, [&] {
            return hipifyDnnAddTensor(handle, alpha, b.desc, b.data, beta, c.desc, c.data);
        });
        for (int kind = 0; kind <= HIPIFY_DNN_OP_TENSOR_NOT; ++kind) {
            check(hipifyDnnSetOpTensorDescriptor(op, hipifyDnnOpTensorOp_t(kind), HIPIFY_DNN_DATA_FLOAT,
                                                 hipifyDnnNanPropagation_t(*beta == 0)));
            const Tensor out(type, dims, layout);
            expectTunedAgrees("op " + std::to_string(kind) + " of " + b.name, {&out}, [&] {
                return hipifyDnnOpTensor(handle, op, alpha, a.desc, a.data, &kOne, b.desc, b.data, beta,
                                         out.desc, out.data);
            });
        }
    }
}

void transforms(miopenDataType_t from, miopenDataType_t to, const Dims& dims, int misalignment) {
    for (Layout fromLayout : {kNchw, kNhwc}) {
        const Tensor x(from, dims, fromLayout, misalignment);
        plantSpecialValues(x, 1);
        for (Layout toLayout : {kNchw, kNhwc}) {
            for (const auto& scaling : kScalings) {
                const Tensor y(to, dims, toLayout, misalignment);
                prepareOutput(y, scaling[1]);
                expectTunedAgrees("transform of " + x.name, {&y}, [&] {
                    return hipifyDnnTransformTensor(handle, &scaling[0], x.desc, x.data, &scaling[1], y.desc,
                                                    y.data);
                });
            }
        }
    }
}

// The whole tensors are compared, so a write between the rows shows.
void slices(miopenDataType_t type, int start, int length) {
    const Tensor x(type, {2, 40, 48}), y(type, {2, 40, 48}), turned(type, {2, 40, 48}, kNhwc);
    const auto onSlices = [&](const char* what, const std::function<void(Call&, TensorView)>& body) {
        expectTunedAgrees(what, {&y}, [&] {
            return guarded("probe", handle, [&](Call& call) { body(call, y.view.slice(2, start, length)); });
        });
    };
    onSlices("a slice is copied",
             [&](Call& call, TensorView to) { blend(call, x.view.slice(2, 8, length), to, {2, 1}); });
    onSlices("a slice is transposed",
             [&](Call& call, TensorView to) { blend(call, turned.view.slice(2, 3, length), to); });
    const auto flipped = [](TensorView view, int axis) {
        view.data = view.slice(axis, view.dims[axis] - 1, 1).data;
        view.strides[axis] *= -1;
        return view;
    };
    for (int axis : {1, 2}) {
        onSlices("a flipped slice is read", [&](Call& call, TensorView to) {
            blend(call, flipped(turned.view.slice(2, 0, length), axis), to);
        });
        onSlices("a flipped slice is written", [&](Call& call, TensorView to) {
            blend(call, x.view.slice(2, 0, length), flipped(to, axis), {1, 1});
        });
    }
    onSlices("a slice is scaled", [&](Call& call, TensorView to) { blend(call, to, to, {0, 3}); });
    onSlices("a slice is filled", [&](Call& call, TensorView to) { fill(call, to, 0.3); });
}

void emptyViews() {
    const Tensor x(miopenFloat, {2, 3, 8});
    const Values before = x.read();
    const miopenStatus_t status = guarded("probe", handle, [&](Call& call) {
        for (int axis = 0; axis < 3; ++axis) {
            const TensorView empty = x.view.slice(axis, 1, 0);
            blend(call, empty, empty, {2, 1});
            fill(call, empty, 1);
        }
    });
    expect("an empty view is left alone", status == miopenStatusSuccess && x.read() == before);
}

void dropout(miopenDataType_t type, const Dims& dims, Layout layout, int misalignment) {
    const Owned<hipifyDnnDropoutDescriptor_t, hipifyDnnCreateDropoutDescriptor,
                hipifyDnnDestroyDropoutDescriptor>
        descriptor;
    size_t stateBytes;
    check(hipifyDnnDropoutGetStatesSize(handle, &stateBytes));
    const Tensor x(type, dims, layout, misalignment), y(type, dims, layout),
        dy(type, dims, kNchw, misalignment);
    // Of the states only the first words are used, and those are compared as they advance.
    const Tensor mask(miopenInt8, dims, kNchw, misalignment), states(miopenInt32, {16}, kNchw, 0, -1e9, 1e9);
    plantSpecialValues(x, 0);
    check(hipifyDnnRestoreDropoutDescriptor(descriptor, handle, 0.3f, states.data, stateBytes, 0));
    expectTunedAgrees("dropout", {&y, &mask, &states}, [&] {
        return hipifyDnnDropoutForward(handle, descriptor, x.desc, x.data, y.desc, y.data, mask.data,
                                       mask.view.bytes());
    });
    expectTunedAgrees("dropout backward in place", {&dy}, [&] {
        return hipifyDnnDropoutBackward(handle, descriptor, dy.desc, dy.data, dy.desc, dy.data, mask.data,
                                        mask.view.bytes());
    });
}

// Some of MIOpen's kernels have skipped what lies past 4,096 blocks of 256 threads.
void longVectorsOnMiopen(int64_t length) {
    const Tensor a(miopenFloat, {1, 1, 1, length}), c(miopenFloat, {1, 1, 1, length});
    Values wanted = c.read();
    const Values added = a.read();
    for (int64_t i = 0; i < length; ++i) wanted[i] += added[i];
    cpuDeviceLastKernel = nullptr;
    check(hipifyDnnAddTensor(handle, &kOne, a.desc, a.data, &kOne, c.desc, c.data));
    expect("MIOpen adds to the end of " + c.name,
           !cpuDeviceLastKernel && agree(c.read(), wanted, miopenFloat, 1));
}

}  // namespace

int main() {
    for (miopenDataType_t type : kTunedTypes) {
        for (int misalignment : {0, 1}) {
            for (const Dims& dims : {Dims{1, 1, 1, 3}, {2, 8, 2, 4}, {3, 7, 9, 13}})
                activations(type, dims, misalignment, misalignment ? kNhwc : kNchw);
            for (Layout layout : {kNchw, kNhwc}) {
                for (int broadcast : {0b0000, 0b1101, 0b1100, 0b0010, 0b1111}) {
                    operations(type, {2, 16, 2, 4}, layout, misalignment, broadcast);
                    operations(type, {3, 5, 7, 1}, layout, misalignment, broadcast);
                }
                dropout(type, {3, 16, 12, 16}, layout, misalignment);
                dropout(type, {3, 5, 23, 13}, layout, misalignment);
            }
            transforms(type, type, {2, 72, 8, 10}, misalignment);
            transforms(type, miopenFloat, {2, 67, 3, 7}, misalignment);
            transforms(miopenFloat, type, {1, 17, 5, 16}, misalignment);
            transforms(type, type, {2, 3, 5, 8}, misalignment);
        }
        slices(type, 8, 32);
        slices(type, 3, 24);
        slices(type, 0, 19);
    }
    emptyViews();
    longVectorsOnMiopen(4096 * 256 + 1);
}
