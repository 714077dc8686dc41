// ReduceTensor and its descriptor.
#include "operation.h"

using namespace hipify_dnn;

struct hipifyDnnReduceTensorStruct {
    hipifyDnnReduceTensorOp_t op = HIPIFY_DNN_REDUCE_TENSOR_ADD;
    hipifyDnnDataType_t computeType = HIPIFY_DNN_DATA_FLOAT;
    hipifyDnnNanPropagation_t nanOption = HIPIFY_DNN_NOT_PROPAGATE_NAN;
    hipifyDnnReduceTensorIndices_t indices = HIPIFY_DNN_REDUCE_TENSOR_NO_INDICES;
    hipifyDnnIndicesType_t indicesType = HIPIFY_DNN_32BIT_INDICES;
};

namespace {

struct Problem {
    Problem(hipifyDnnReduceTensorDescriptor_t reduceDesc, const TensorView& a, const TensorView& c)
        : descriptor(*notNull(reduceDesc, "reduceTensorDesc")), a(a), c(c) {
        require(c.broadcastsTo(a), "each length of C must be that of A, or 1");
    }

    size_t indexBytes() const {
        const bool wanted = descriptor.indices == HIPIFY_DNN_REDUCE_TENSOR_FLATTENED_INDICES;
        return wanted ? c.count() * sizeof(uint32_t) : 0;
    }

    const hipifyDnnReduceTensorStruct& descriptor;
    const TensorView a, c;
};

}  // namespace

miopenStatus_t hipifyDnnReduceTensor(miopenHandle_t handle,
                                     hipifyDnnReduceTensorDescriptor_t reduceTensorDesc, void* indices,
                                     size_t indicesSizeInBytes, void*, size_t, const void* alpha,
                                     miopenTensorDescriptor_t aDesc, const void* A, const void* beta,
                                     miopenTensorDescriptor_t cDesc, void* C) {
    return guarded(__func__, handle, [&](Call& call) {
        const Problem problem(reduceTensorDesc, viewOf(aDesc, A, "A"), viewOf(cDesc, C, "C"));
        const Scaling scaling = readScaling(problem.c.type, alpha, beta);
        require(!problem.c.sameDims(problem.a), "A and C have the same shape, so there is nothing to reduce");
        const size_t indexBytes = selectsOne(problem.descriptor.op) ? problem.indexBytes() : 0;
        require(indexBytes == 0 || (indices && indicesSizeInBytes >= indexBytes),
                "there is no room for the indices");
        runRoute(call, kReduceRoutes,
                 {problem.descriptor.op, problem.a, problem.c, scaling,
                  problem.descriptor.nanOption == HIPIFY_DNN_PROPAGATE_NAN,
                  indexBytes ? static_cast<uint32_t*>(indices) : nullptr});
    });
}

miopenStatus_t hipifyDnnGetReductionIndicesSize(miopenHandle_t handle,
                                                hipifyDnnReduceTensorDescriptor_t reduceTensorDesc,
                                                miopenTensorDescriptor_t aDesc,
                                                miopenTensorDescriptor_t cDesc, size_t* sizeInBytes) {
    return guarded(__func__, handle, [&](Call&) {
        const Problem problem(reduceTensorDesc, shapeOf(aDesc, "A"), shapeOf(cDesc, "C"));
        *notNull(sizeInBytes, "sizeInBytes") = problem.indexBytes();
    });
}

miopenStatus_t hipifyDnnGetReductionWorkspaceSize(miopenHandle_t handle,
                                                  hipifyDnnReduceTensorDescriptor_t reduceTensorDesc,
                                                  miopenTensorDescriptor_t aDesc,
                                                  miopenTensorDescriptor_t cDesc, size_t* sizeInBytes) {
    return guarded(__func__, handle, [&](Call&) {
        const Problem checked(reduceTensorDesc, shapeOf(aDesc, "A"), shapeOf(cDesc, "C"));
        *notNull(sizeInBytes, "sizeInBytes") = 0;  // The handle's scratch serves.
    });
}

miopenStatus_t hipifyDnnCreateReduceTensorDescriptor(hipifyDnnReduceTensorDescriptor_t* reduceTensorDesc) {
    return createDescriptor(__func__, reduceTensorDesc);
}

miopenStatus_t hipifyDnnDestroyReduceTensorDescriptor(hipifyDnnReduceTensorDescriptor_t reduceTensorDesc) {
    return destroyDescriptor(__func__, reduceTensorDesc);
}

miopenStatus_t hipifyDnnSetReduceTensorDescriptor(hipifyDnnReduceTensorDescriptor_t reduceTensorDesc,
                                                  hipifyDnnReduceTensorOp_t reduceTensorOp,
                                                  hipifyDnnDataType_t reduceTensorCompType,
                                                  hipifyDnnNanPropagation_t reduceTensorNanOpt,
                                                  hipifyDnnReduceTensorIndices_t reduceTensorIndices,
                                                  hipifyDnnIndicesType_t reduceTensorIndicesType) {
    return guarded(__func__, [&] {
        requireMember(reduceTensorOp, HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS, "the operation");
        *notNull(reduceTensorDesc, "reduceTensorDesc") = {reduceTensorOp, reduceTensorCompType,
                                                          reduceTensorNanOpt, reduceTensorIndices,
                                                          reduceTensorIndicesType};
    });
}

miopenStatus_t hipifyDnnGetReduceTensorDescriptor(hipifyDnnReduceTensorDescriptor_t reduceTensorDesc,
                                                  hipifyDnnReduceTensorOp_t* reduceTensorOp,
                                                  hipifyDnnDataType_t* reduceTensorCompType,
                                                  hipifyDnnNanPropagation_t* reduceTensorNanOpt,
                                                  hipifyDnnReduceTensorIndices_t* reduceTensorIndices,
                                                  hipifyDnnIndicesType_t* reduceTensorIndicesType) {
    return guarded(__func__, [&] {
        notNull(reduceTensorDesc, "reduceTensorDesc");
        setIfAsked(reduceTensorOp, reduceTensorDesc->op);
        setIfAsked(reduceTensorCompType, reduceTensorDesc->computeType);
        setIfAsked(reduceTensorNanOpt, reduceTensorDesc->nanOption);
        setIfAsked(reduceTensorIndices, reduceTensorDesc->indices);
        setIfAsked(reduceTensorIndicesType, reduceTensorDesc->indicesType);
    });
}
