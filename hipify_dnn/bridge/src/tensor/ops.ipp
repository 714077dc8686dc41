// Set, Scale, Transform, Add and Op, and Op's descriptor.
#include "operation.h"

using namespace hipify_dnn;

miopenStatus_t hipifyDnnSetTensor(miopenHandle_t handle, miopenTensorDescriptor_t yDesc, void* y,
                                  const void* valuePtr) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView view = viewOf(yDesc, y, "y");
        runRoute(call, kSetRoutes, {view, readScalar(view.type, valuePtr, "the value")});
    });
}

miopenStatus_t hipifyDnnScaleTensor(miopenHandle_t handle, miopenTensorDescriptor_t yDesc, void* y,
                                    const void* alpha) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView view = viewOf(yDesc, y, "y");
        const double factor = readScalar(view.type, alpha, "alpha");
        if (factor == 0) return runRoute(call, kSetRoutes, {view, 0});
        runRoute(call, kScaleRoutes, {view, view, {factor, 0}});
    });
}

miopenStatus_t hipifyDnnTransformTensor(miopenHandle_t handle, const void* alpha,
                                        miopenTensorDescriptor_t xDesc, const void* x, const void* beta,
                                        miopenTensorDescriptor_t yDesc, void* y) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView from = viewOf(xDesc, x, "x"), to = viewOf(yDesc, y, "y");
        const Scaling scaling = readScaling(from.type, alpha, beta);
        require(from.sameDims(to), "x and y differ in shape");
        // Unlike the other calls, cuDNN's reads x even when alpha is 0.
        runRoute(call, kTransformRoutes, {from, to, scaling});
    });
}

miopenStatus_t hipifyDnnAddTensor(miopenHandle_t handle, const void* alpha, miopenTensorDescriptor_t aDesc,
                                  const void* A, const void* beta, miopenTensorDescriptor_t cDesc, void* C) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView c = viewOf(cDesc, C, "C"), a = viewOf(aDesc, A, "A");
        const Scaling scaling = readScaling(c.type, alpha, beta);
        require(a.broadcastsTo(c), "each length of A must be that of C, or 1");
        if (scaling.alpha == 0) return blend(call, a, c, scaling);
        runRoute(call, kAddRoutes, {a, c, scaling});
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
        runRoute(call, kOpRoutes,
                 {descriptor, a, b, c, readScalar(c.type, alpha1, "alpha1"),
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
