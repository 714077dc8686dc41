// The tensor operations on Tensor objects, with their descriptors made and destroyed around each call.
#pragma once

#include <cudnn.h>

#include "../common/tensors.h"

inline std::vector<cudnnDataType_t> floatingTypes() {
    return {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE};
}

inline cudnnDataType_t computeType(const Tensor& tensor) {
    return tensor.type == CUDNN_DATA_DOUBLE ? CUDNN_DATA_DOUBLE : CUDNN_DATA_FLOAT;
}

inline cudnnStatus_t add(cudnnHandle_t handle, double alpha, const Tensor& a, double beta, Tensor& c) {
    return cudnnAddTensor(handle, c.scalar(alpha), a.desc, a.data, c.scalar(beta), c.desc, c.data);
}

inline cudnnStatus_t transform(cudnnHandle_t handle, double alpha, const Tensor& x, double beta, Tensor& y) {
    return cudnnTransformTensor(handle, x.scalar(alpha), x.desc, x.data, x.scalar(beta), y.desc, y.data);
}

inline cudnnStatus_t combine(cudnnHandle_t handle, cudnnOpTensorOp_t op, double alpha1, const Tensor& a,
                             double alpha2, const Tensor& b, double beta, Tensor& c,
                             cudnnNanPropagation_t nan = CUDNN_NOT_PROPAGATE_NAN) {
    cudnnOpTensorDescriptor_t descriptor;
    CHECK(cudnnCreateOpTensorDescriptor(&descriptor));
    CHECK(cudnnSetOpTensorDescriptor(descriptor, op, computeType(c), nan));
    const cudnnStatus_t status =
        cudnnOpTensor(handle, descriptor, c.scalar(alpha1), a.desc, a.data, c.scalar(alpha2), b.desc, b.data,
                      c.scalar(beta), c.desc, c.data);
    CHECK(cudnnDestroyOpTensorDescriptor(descriptor));
    return status;
}

inline bool selects(cudnnReduceTensorOp_t op) {
    return op == CUDNN_REDUCE_TENSOR_MIN || op == CUDNN_REDUCE_TENSOR_MAX || op == CUDNN_REDUCE_TENSOR_AMAX;
}

// Asks for indices if there is a place to put them.
inline cudnnStatus_t reduce(cudnnHandle_t handle, cudnnReduceTensorOp_t op, double alpha, const Tensor& a,
                            double beta, Tensor& c, const Buffer* indices = nullptr,
                            cudnnNanPropagation_t nan = CUDNN_NOT_PROPAGATE_NAN) {
    cudnnReduceTensorDescriptor_t descriptor;
    CHECK(cudnnCreateReduceTensorDescriptor(&descriptor));
    CHECK(cudnnSetReduceTensorDescriptor(
        descriptor, op, computeType(c), nan,
        indices ? CUDNN_REDUCE_TENSOR_FLATTENED_INDICES : CUDNN_REDUCE_TENSOR_NO_INDICES,
        CUDNN_32BIT_INDICES));
    size_t indexBytes = 0, workspaceBytes = 0;
    cudnnStatus_t status =
        cudnnGetReductionWorkspaceSize(handle, descriptor, a.desc, c.desc, &workspaceBytes);
    if (status == CUDNN_STATUS_SUCCESS) {
        CHECK(cudnnGetReductionIndicesSize(handle, descriptor, a.desc, c.desc, &indexBytes));
        if (indices && indexBytes != indices->bytes)
            std::printf("FAILED: %zu bytes of indices\n", indexBytes);
        const Workspace workspace(workspaceBytes);
        status = cudnnReduceTensor(handle, descriptor, indices ? indices->data : nullptr, indexBytes,
                                   workspace.data, workspace.bytes, c.scalar(alpha), a.desc, a.data,
                                   c.scalar(beta), c.desc, c.data);
    }
    CHECK(cudnnDestroyReduceTensorDescriptor(descriptor));
    return status;
}
