// The tensor operations that MIOpen computes as cuDNN does.
#include <cmath>

#include "../kernels/packs.h"
#include "operation.h"

namespace hipify_dnn {
namespace {

miopenTensorDescriptor_t describeFlat(Call& call, const TensorView& view) {
    return call.describe(denseView(view.type, {1, 1, 1, view.count()}));
}

const char* whyNotDenseFloat(const TensorView& view) {
    if (view.type == miopenFloat && view.isDenseInSomeOrder() && view.count() <= INT32_MAX) return nullptr;
    return "MIOpen is right only for fewer than 2^31 floats without gaps";
}

// MIOpen rounds the scalars and every step to the tensor's type, so on half only one exact step is right.
bool miopenIsPrecise(const TensorOp& op) {
    const auto& [descriptor, a, b, c, alpha1, alpha2, beta] = op;
    if (a.type != c.type || b.type != c.type) return false;
    if (c.type == miopenHalf) return std::abs(alpha1) == 1 && std::abs(alpha2) == 1 && beta == 0;
    // It also reads an operand whose factor is 0, and 0 * NaN is NaN.
    return c.type == miopenFloat && alpha1 != 0 && alpha2 != 0;
}

bool isChannelBias(const TensorView& b, const TensorView& c) {
    return c.rank > 2 && c.isDense() && b.isDense() && b.dims[1] > 1 && b.count() == b.dims[1];
}

// MIOpen's kernel for equal shapes loads up to four elements at once.
bool isFlat(const TensorView& view, const TensorView& c) {
    return view.sameDims(c) && view.sameStrides(c) && view.isDenseInSomeOrder() &&
           isAligned(view.data, 4 * sizeOf(view.type));
}

bool areAllFlat(const TensorOp& op) { return isFlat(op.a, op.c) && isFlat(op.b, op.c) && isFlat(op.c, op.c); }

TensorOp asAddition(const Blending& blending) {
    const auto& [from, to, scaling] = blending;
    return {{}, to, from, to, scaling.beta, scaling.alpha, 0};
}

}  // namespace

const char* whyNotMiopen(const TensorOp& op) {
    if (op.descriptor.op != HIPIFY_DNN_OP_TENSOR_ADD && op.descriptor.op != HIPIFY_DNN_OP_TENSOR_MUL)
        return "MIOpen is right only for sums and products of tensors";
    if (!miopenIsPrecise(op)) return "MIOpen is not right for this type with these scalars";
    if (op.c.count() > INT32_MAX) return "MIOpen's tensor operations take fewer than 2^31 elements";
    if (areAllFlat(op) || (op.a.sameStrides(op.c) && isChannelBias(op.b, op.c))) return nullptr;
    return "MIOpen misreads many strides, so it gets only aligned tensors of one shape, or a bias per "
           "channel";
}

void byMiopen(Call& call, const TensorOp& op) {
    const TensorView& c = op.c;
    const bool flat = areAllFlat(op);
    const miopenTensorDescriptor_t whole =
        flat ? describeFlat(call, c)
             : call.describe(denseView(c.type, {c.dims[0], c.dims[1], 1, c.count(2)}));
    const miopenTensorDescriptor_t second =
        flat ? whole : call.describe(denseView(c.type, {1, c.dims[1], 1, 1}));
    const float alpha1 = float(op.alpha1), alpha2 = float(op.alpha2), beta = float(op.beta);
    const bool adds = op.descriptor.op == HIPIFY_DNN_OP_TENSOR_ADD;
    check(miopenOpTensor(call.handle, adds ? miopenTensorOpAdd : miopenTensorOpMul, &alpha1, whole, op.a.data,
                         &alpha2, second, op.b.data, &beta, whole, c.data));
}

const char* whyNotMiopenAdd(const Blending& blending) { return whyNotMiopen(asAddition(blending)); }

void byMiopenAdd(Call& call, const Blending& blending) { byMiopen(call, asAddition(blending)); }

const char* whyNotMiopenSet(const Filling& filling) { return whyNotDenseFloat(filling.to); }

void byMiopenSet(Call& call, const Filling& filling) {
    const float value = float(filling.value);
    check(miopenSetTensor(call.handle, describeFlat(call, filling.to), filling.to.data, &value));
}

const char* whyNotMiopenScale(const Blending& blending) { return whyNotDenseFloat(blending.to); }

void byMiopenScale(Call& call, const Blending& blending) {
    const float factor = float(blending.scaling.alpha);
    check(miopenScaleTensor(call.handle, describeFlat(call, blending.to), blending.to.data, &factor));
}

const char* whyNotMiopenTransform(const Blending& blending) {
    if (blending.to.rank > 5) return "MIOpen transforms at most 5 dimensions";
    if (blending.scaling.alpha == 0) return "with alpha 0, MIOpen would keep a NaN in x from reaching y";
    const char* reason = whyNotDenseFloat(blending.from);
    return reason ? reason : whyNotDenseFloat(blending.to);
}

void byMiopenTransform(Call& call, const Blending& blending) {
    const auto& [from, to, scaling] = blending;
    const float alpha = float(scaling.alpha), beta = float(scaling.beta);
    check(miopenTransformTensor(call.handle, &alpha, call.describe(from), from.data, &beta, call.describe(to),
                                to.data));
}

}  // namespace hipify_dnn
