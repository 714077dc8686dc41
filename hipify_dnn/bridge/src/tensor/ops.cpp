// Set, Scale, Transform, Add and Op. Each is one launch: MIOpen's where that is right, otherwise our own.
#include <cmath>

#include "../kernels/kernels.h"
#include "../kernels/staging.h"

using namespace hipify_dnn;

struct hipifyDnnOpTensorStruct {
    hipifyDnnOpTensorOp_t op = HIPIFY_DNN_OP_TENSOR_ADD;
    hipifyDnnDataType_t computeType = HIPIFY_DNN_DATA_FLOAT;
    hipifyDnnNanPropagation_t nanOption = HIPIFY_DNN_NOT_PROPAGATE_NAN;
};

namespace {

// c = op(alpha1 * a, alpha2 * b) + beta * c
struct Operands {
    TensorView a, b, c;
    double alpha1, alpha2, beta;
};

void noteOwnKernel() {
    slowPath("MIOpen is not right for this type, layout or scalar, so a plain kernel runs");
}

TensorView flat(const TensorView& view) { return denseView(view.type, {1, 1, 1, view.count()}, view.data); }

// MIOpen rounds the scalars and every step to the tensor's type, so on half only one exact step is right.
bool miopenIsPrecise(const Operands& operands) {
    const auto& [a, b, c, alpha1, alpha2, beta] = operands;
    if (a.type != c.type || b.type != c.type) return false;
    if (c.type == miopenHalf) return std::abs(alpha1) == 1 && std::abs(alpha2) == 1 && beta == 0;
    // It also reads an operand whose factor is 0, and 0 * NaN is NaN.
    return c.type == miopenFloat && alpha1 != 0 && alpha2 != 0;
}

bool isChannelBias(const TensorView& b, const TensorView& c) {
    return c.rank > 2 && c.isDense() && b.isDense() && b.dims[1] > 1 && b.count() == b.dims[1];
}

// Its kernel for equal shapes loads up to four elements at once.
bool isAligned(const TensorView& view) {
    return reinterpret_cast<uintptr_t>(view.data) % (4 * sizeOf(view.type)) == 0;
}

// MIOpen misreads many strides, so it only gets the two usual cases: equal shapes, and a bias per channel.
bool tryMiopen(Call& call, miopenTensorOp_t op, const Operands& operands) {
    const auto& [a, b, c, alpha1, alpha2, beta] = operands;
    if (!miopenIsPrecise(operands) || !a.sameStrides(c) || c.count() > INT32_MAX) return false;
    TensorView whole, second;
    if (b.sameDims(c) && b.sameStrides(c) && c.isDenseInSomeOrder()) {
        if (!isAligned(a) || !isAligned(b) || !isAligned(c)) return false;
        whole = second = flat(c);
    } else if (isChannelBias(b, c)) {
        whole = denseView(c.type, {c.dims[0], c.dims[1], 1, c.count(2)});
        second = denseView(c.type, {1, c.dims[1], 1, 1});
    } else {
        return false;
    }
    const float scalars[] = {float(alpha1), float(alpha2), float(beta)};
    const miopenTensorDescriptor_t wholeDesc = call.describe(whole);
    check(miopenOpTensor(call.handle, op, &scalars[0], wholeDesc, a.data, &scalars[1], call.describe(second),
                         b.data, &scalars[2], wholeDesc, c.data));
    return true;
}

template <class Real>
__device__ Real apply(hipifyDnnOpTensorStruct descriptor, Real a, Real b) {
    switch (descriptor.op) {
        case HIPIFY_DNN_OP_TENSOR_ADD:
            return a + b;
        case HIPIFY_DNN_OP_TENSOR_MUL:
            return a * b;
        case HIPIFY_DNN_OP_TENSOR_SQRT:
            return sqrt(a);
        case HIPIFY_DNN_OP_TENSOR_NOT:
            return 1 - a;
        default:
            if (descriptor.nanOption == HIPIFY_DNN_PROPAGATE_NAN && (a != a || b != b)) return a + b;
            return descriptor.op == HIPIFY_DNN_OP_TENSOR_MIN ? fmin(a, b) : fmax(a, b);
    }
}

void combine(Call& call, hipifyDnnOpTensorStruct descriptor, const Operands& operands) {
    if (descriptor.op == HIPIFY_DNN_OP_TENSOR_ADD && tryMiopen(call, miopenTensorOpAdd, operands)) return;
    if (descriptor.op == HIPIFY_DNN_OP_TENSOR_MUL && tryMiopen(call, miopenTensorOpMul, operands)) return;
    noteOwnKernel();
    const double alpha1 = operands.alpha1, alpha2 = operands.alpha2;
    const Scaling scaling{1, operands.beta};
    withReal(operands.c.type, [&](auto zero) {
        using Real = decltype(zero);
        const auto body = [=] __device__(Element c, Element a, Element b) {
            c.blend(apply(descriptor, a.times<Real>(alpha1), b.times<Real>(alpha2)), scaling);
        };
        forEachElement(call, body, operands.c, operands.a, operands.b);
    });
}

bool isDenseFloat(const TensorView& view) {
    return view.type == miopenFloat && view.isDenseInSomeOrder() && view.count() <= INT32_MAX;
}

// Unlike the other calls, it reads x even when alpha is 0, so that a NaN there reaches y as in cuDNN.
void transform(Call& call, const TensorView& x, const TensorView& y, Scaling scaling) {
    if (scaling.alpha != 0) return blend(call, x, y, scaling);
    const auto body = [=] __device__(Element out, Element in) { out.blend(in.load<double>(), scaling); };
    forEachElement(call, body, y, x);
}

void setTensor(Call& call, const TensorView& y, double value) {
    if (isDenseFloat(y)) {
        const float narrow = float(value);
        return check(miopenSetTensor(call.handle, call.describe(flat(y)), y.data, &narrow));
    }
    noteOwnKernel();
    fill(call, y, value);
}

}  // namespace

miopenStatus_t hipifyDnnSetTensor(miopenHandle_t handle, miopenTensorDescriptor_t yDesc, void* y,
                                  const void* valuePtr) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView view = viewOf(yDesc, y, "y");
        setTensor(call, view, readScalar(view.type, valuePtr, "the value"));
    });
}

miopenStatus_t hipifyDnnScaleTensor(miopenHandle_t handle, miopenTensorDescriptor_t yDesc, void* y,
                                    const void* alpha) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView view = viewOf(yDesc, y, "y");
        const double factor = readScalar(view.type, alpha, "alpha");
        if (factor == 0) return setTensor(call, view, 0);
        if (isDenseFloat(view)) return check(miopenScaleTensor(handle, call.describe(flat(view)), y, alpha));
        noteOwnKernel();
        blend(call, view, view, {factor, 0});
    });
}

miopenStatus_t hipifyDnnTransformTensor(miopenHandle_t handle, const void* alpha,
                                        miopenTensorDescriptor_t xDesc, const void* x, const void* beta,
                                        miopenTensorDescriptor_t yDesc, void* y) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView from = viewOf(xDesc, x, "x"), to = viewOf(yDesc, y, "y");
        const Scaling scaling = readScaling(from.type, alpha, beta);
        require(from.sameDims(to), "x and y differ in shape");
        if (isDenseFloat(from) && isDenseFloat(to) && to.rank <= 5 && scaling.alpha != 0) {
            return check(
                miopenTransformTensor(handle, alpha, call.describe(from), x, beta, call.describe(to), y));
        }
        noteOwnKernel();
        transform(call, from, to, scaling);
    });
}

miopenStatus_t hipifyDnnAddTensor(miopenHandle_t handle, const void* alpha, miopenTensorDescriptor_t aDesc,
                                  const void* A, const void* beta, miopenTensorDescriptor_t cDesc, void* C) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView c = viewOf(cDesc, C, "C"), a = viewOf(aDesc, A, "A");
        const Scaling scaling = readScaling(c.type, alpha, beta);
        require(a.broadcastsTo(c), "each length of A must be that of C, or 1");
        if (tryMiopen(call, miopenTensorOpAdd, {c, a, c, scaling.beta, scaling.alpha, 0})) return;
        noteOwnKernel();
        blend(call, a, c, scaling);
    });
}

miopenStatus_t hipifyDnnOpTensor(miopenHandle_t handle, hipifyDnnOpTensorDescriptor_t opTensorDesc,
                                 const void* alpha1, miopenTensorDescriptor_t aDesc, const void* A,
                                 const void* alpha2, miopenTensorDescriptor_t bDesc, const void* B,
                                 const void* beta, miopenTensorDescriptor_t cDesc, void* C) {
    return guarded(__func__, handle, [&](Call& call) {
        const hipifyDnnOpTensorStruct& descriptor = *notNull(opTensorDesc, "opTensorDesc");
        const bool unary =
            descriptor.op == HIPIFY_DNN_OP_TENSOR_SQRT || descriptor.op == HIPIFY_DNN_OP_TENSOR_NOT;
        const TensorView a = viewOf(aDesc, A, "A"), b = unary ? a : viewOf(bDesc, B, "B"),
                         c = viewOf(cDesc, C, "C");
        require(a.sameDims(c), "A and C differ in shape");
        require(b.broadcastsTo(c), "each length of B must be that of C, or 1");
        combine(call, descriptor,
                {a, b, c, readScalar(c.type, alpha1, "alpha1"),
                 unary ? 0 : readScalar(c.type, alpha2, "alpha2"), readScalar(c.type, beta, "beta")});
    });
}

miopenStatus_t hipifyDnnCreateOpTensorDescriptor(hipifyDnnOpTensorDescriptor_t* opTensorDesc) {
    return createDescriptor(__func__, opTensorDesc);
}

miopenStatus_t hipifyDnnDestroyOpTensorDescriptor(hipifyDnnOpTensorDescriptor_t opTensorDesc) {
    return destroyDescriptor(__func__, opTensorDesc);
}

miopenStatus_t hipifyDnnSetOpTensorDescriptor(hipifyDnnOpTensorDescriptor_t opTensorDesc,
                                              hipifyDnnOpTensorOp_t opTensorOp,
                                              hipifyDnnDataType_t opTensorCompType,
                                              hipifyDnnNanPropagation_t opTensorNanOpt) {
    return guarded(__func__, [&] {
        requireMember(opTensorOp, HIPIFY_DNN_OP_TENSOR_NOT, "the operation");
        requireMember(opTensorNanOpt, HIPIFY_DNN_PROPAGATE_NAN, "the NaN option");
        *notNull(opTensorDesc, "opTensorDesc") = {opTensorOp, opTensorCompType, opTensorNanOpt};
    });
}

miopenStatus_t hipifyDnnGetOpTensorDescriptor(hipifyDnnOpTensorDescriptor_t opTensorDesc,
                                              hipifyDnnOpTensorOp_t* opTensorOp,
                                              hipifyDnnDataType_t* opTensorCompType,
                                              hipifyDnnNanPropagation_t* opTensorNanOpt) {
    return guarded(__func__, [&] {
        notNull(opTensorDesc, "opTensorDesc");
        setIfAsked(opTensorOp, opTensorDesc->op);
        setIfAsked(opTensorCompType, opTensorDesc->computeType);
        setIfAsked(opTensorNanOpt, opTensorDesc->nanOption);
    });
}
