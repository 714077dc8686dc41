// Tensor transform descriptors: padding, and folding of spatial positions into channels. MIOpen has neither.
#include <algorithm>

#include "kernels.h"

using namespace hipify_dnn;

struct hipifyDnnTensorTransformStruct {
    int rank = 0;
    Layout layout = Layout::ChannelsFirst;
    hipifyDnnFoldingDirection_t direction = HIPIFY_DNN_TRANSFORM_FOLD;
    int32_t padBefore[kMaxRank] = {}, padAfter[kMaxRank] = {};
    // By axis, though the API's array starts at the first spatial one.
    uint32_t fold[kMaxRank] = {1, 1, 1, 1, 1, 1, 1, 1};
};

namespace {

using Transform = hipifyDnnTensorTransformStruct;

constexpr int kFirstSpatial = 2;
constexpr int64_t kPadding = -1;

TensorView destinationOf(const Transform& transform, const TensorView& source) {
    require(source.rank == transform.rank, "the transform and the source differ in rank");
    const bool folds = transform.direction == HIPIFY_DNN_TRANSFORM_FOLD;
    TensorView shape = source;
    for (int axis = 0; folds && axis < shape.rank; ++axis) {
        shape.dims[axis] += int64_t{transform.padBefore[axis]} + transform.padAfter[axis];
    }
    for (int axis = kFirstSpatial; axis < shape.rank; ++axis) {
        const int64_t fold = transform.fold[axis];
        require(folds || shape.dims[1] % fold == 0, "the channels do not divide into the folds");
        shape.dims[1] = folds ? shape.dims[1] * fold : shape.dims[1] / fold;
        shape.dims[axis] = folds ? (shape.dims[axis] + fold - 1) / fold : shape.dims[axis] * fold;
        requireSupported(shape.dims[1] <= INT32_MAX, "there are too many channels");
    }
    for (int axis = 0; axis < shape.rank; ++axis) {
        if (!folds) shape.dims[axis] -= int64_t{transform.padBefore[axis]} + transform.padAfter[axis];
        require(shape.dims[axis] > 0, "nothing is left of the tensor");
    }
    return shape.dense(source.type, transform.layout);
}

// Each turns a position in the destination into the one in the source that it is read from.
__device__ void undoFolding(const Transform& transform, const TensorView& source, int64_t* position) {
    const int64_t channels = source.dims[1] + transform.padBefore[1] + transform.padAfter[1];
    int64_t phase = position[1] / channels;
    position[1] %= channels;
    for (int axis = source.rank - 1; axis >= 0; --axis) {
        position[axis] =
            position[axis] * transform.fold[axis] + phase % transform.fold[axis] - transform.padBefore[axis];
        phase /= transform.fold[axis];
    }
}

__device__ void undoUnfolding(const Transform& transform, const TensorView& source, int64_t* position) {
    int64_t phase = 0, channels = source.dims[1];
    for (int axis = 0; axis < source.rank; ++axis) {
        position[axis] += transform.padBefore[axis];
        if (position[axis] < 0) return;
        phase = phase * transform.fold[axis] + position[axis] % transform.fold[axis];
        position[axis] /= transform.fold[axis];
        channels /= transform.fold[axis];
    }
    position[1] = position[1] < channels ? position[1] + phase * channels : kPadding;
}

__device__ int64_t offsetAt(const TensorView& view, const int64_t* position) {
    int64_t offset = 0;
    for (int axis = 0; axis < view.rank; ++axis) {
        if (position[axis] < 0 || position[axis] >= view.dims[axis]) return kPadding;
        offset += position[axis] * view.strides[axis];
    }
    return offset;
}

void runTransform(Call& call, hipifyDnnTensorTransformDescriptor_t descriptor, const void* alpha,
                  const TensorView& from, const void* beta, const TensorView& to) {
    const Transform transform = *notNull(descriptor, "transDesc");
    const Scaling scaling = readScaling(to.type, alpha, beta);
    require(to.sameDims(destinationOf(transform, from)),
            "the destination is not of the shape that the transform gives");
    withReal(to.type, [&](auto zero) {
        using Real = decltype(zero);
        forEachIndex(call, to.count(), [=] __device__(int64_t index) {
            int64_t position[kMaxRank];
            for (int axis = to.rank - 1; axis >= 0; index /= to.dims[axis--])
                position[axis] = index % to.dims[axis];
            const Element target = at(to, offsetAt(to, position));
            const bool folds = transform.direction == HIPIFY_DNN_TRANSFORM_FOLD;
            folds ? undoFolding(transform, from, position) : undoUnfolding(transform, from, position);
            const int64_t offset = offsetAt(from, position);
            target.blend(offset == kPadding || scaling.alpha == 0 ? Real(0) : at(from, offset).load<Real>(),
                         scaling);
        });
    });
}

}  // namespace

miopenStatus_t hipifyDnnCreateTensorTransformDescriptor(hipifyDnnTensorTransformDescriptor_t* transformDesc) {
    return createDescriptor(__func__, transformDesc);
}

miopenStatus_t hipifyDnnDestroyTensorTransformDescriptor(hipifyDnnTensorTransformDescriptor_t transformDesc) {
    return destroyDescriptor(__func__, transformDesc);
}

miopenStatus_t hipifyDnnSetTensorTransformDescriptor(hipifyDnnTensorTransformDescriptor_t transformDesc,
                                                     uint32_t nbDims, hipifyDnnTensorFormat_t destFormat,
                                                     const int32_t* padBeforeA, const int32_t* padAfterA,
                                                     const uint32_t* foldA,
                                                     hipifyDnnFoldingDirection_t direction) {
    return guarded(__func__, [&] {
        require(nbDims > kFirstSpatial, "there are fewer than 3 dimensions");
        requireSupported(nbDims <= kMaxRank, "there are more than 8 dimensions");
        requireMember(direction, HIPIFY_DNN_TRANSFORM_UNFOLD, "the direction");
        Transform transform{int(nbDims), toLayout(destFormat), direction};
        if (padBeforeA) std::copy_n(padBeforeA, nbDims, transform.padBefore);
        if (padAfterA) std::copy_n(padAfterA, nbDims, transform.padAfter);
        if (foldA) std::copy_n(foldA, nbDims - kFirstSpatial, transform.fold + kFirstSpatial);
        require(!std::count(transform.fold, transform.fold + kMaxRank, 0), "a fold is 0");
        *notNull(transformDesc, "transformDesc") = transform;
    });
}

miopenStatus_t hipifyDnnGetTensorTransformDescriptor(hipifyDnnTensorTransformDescriptor_t transformDesc,
                                                     uint32_t nbDimsRequested,
                                                     hipifyDnnTensorFormat_t* destFormat, int32_t* padBeforeA,
                                                     int32_t* padAfterA, uint32_t* foldA,
                                                     hipifyDnnFoldingDirection_t* direction) {
    return guarded(__func__, [&] {
        const Transform& transform = *notNull(transformDesc, "transformDesc");
        const int rank = int(std::min<uint32_t>(nbDimsRequested, transform.rank));
        setIfAsked(destFormat, fromLayout(transform.layout));
        setIfAsked(direction, transform.direction);
        if (padBeforeA) std::copy_n(transform.padBefore, rank, padBeforeA);
        if (padAfterA) std::copy_n(transform.padAfter, rank, padAfterA);
        if (foldA) std::copy_n(transform.fold + kFirstSpatial, rank - kFirstSpatial, foldA);
    });
}

miopenStatus_t hipifyDnnInitTransformDest(hipifyDnnTensorTransformDescriptor_t transformDesc,
                                          miopenTensorDescriptor_t srcDesc, miopenTensorDescriptor_t destDesc,
                                          size_t* destSizeInBytes) {
    return guarded(__func__, [&] {
        const TensorView shape =
            destinationOf(*notNull(transformDesc, "transformDesc"), shapeOf(srcDesc, "the source"));
        setDescriptor(destDesc, shape);
        setIfAsked(destSizeInBytes, shape.bytes());
    });
}

miopenStatus_t hipifyDnnTransformTensorEx(miopenHandle_t handle,
                                          hipifyDnnTensorTransformDescriptor_t transDesc, const void* alpha,
                                          miopenTensorDescriptor_t srcDesc, const void* srcData,
                                          const void* beta, miopenTensorDescriptor_t destDesc,
                                          void* destData) {
    return guarded(__func__, handle, [&](Call& call) {
        runTransform(call, transDesc, alpha, viewOf(srcDesc, srcData, "the source"), beta,
                     viewOf(destDesc, destData, "the destination"));
    });
}

miopenStatus_t hipifyDnnTransformFilter(miopenHandle_t handle, hipifyDnnTensorTransformDescriptor_t transDesc,
                                        const void* alpha, hipifyDnnFilterDescriptor_t srcDesc,
                                        const void* srcData, const void* beta,
                                        hipifyDnnFilterDescriptor_t destDesc, void* destData) {
    return guarded(__func__, handle, [&](Call& call) {
        runTransform(call, transDesc, alpha, viewOf(srcDesc, srcData, "the source"), beta,
                     viewOf(destDesc, destData, "the destination"));
    });
}
