// Tensor transform descriptors: padding, and folding of spatial positions into channels. MIOpen has neither.
#include <algorithm>

#include "../kernels/kernels.h"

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

__host__ __device__ bool folds(const Transform& transform) {
    return transform.direction == HIPIFY_DNN_TRANSFORM_FOLD;
}

__host__ __device__ int64_t paddedLength(const Transform& transform, int axis, int64_t length) {
    return length + transform.padBefore[axis] + transform.padAfter[axis];
}

// How many positions are folded into one.
int64_t phasesOf(const Transform& transform) {
    int64_t phases = 1;
    for (int axis = kFirstSpatial; axis < transform.rank; ++axis) {
        phases *= transform.fold[axis];
        requireSupported(phases <= INT32_MAX, "the folds are too large");
    }
    return phases;
}

int64_t dividedUp(int64_t length, int64_t divisor) { return (length + divisor - 1) / divisor; }

// The padding always applies to the unfolded side: before folding, or after unfolding. It may be negative.
TensorView destinationOf(const Transform& transform, const TensorView& source) {
    require(source.rank == transform.rank, "the transform and the source differ in rank");
    TensorView shape = source;
    for (int axis = 0; axis < shape.rank; ++axis) {
        const int64_t channelFold = axis == 1 ? phasesOf(transform) : 1, fold = transform.fold[axis];
        int64_t& length = shape.dims[axis];
        length = folds(transform) ? dividedUp(paddedLength(transform, axis, length), fold) * channelFold
                                  : paddedLength(transform, axis, dividedUp(length, channelFold) * fold);
        require(length > 0, "nothing is left of the tensor");
        requireSupported(length <= INT32_MAX, "a length does not fit in 31 bits");
    }
    return shape.dense(source.type, transform.layout);
}

// Each turns a position in the destination into the one in the source that it is read from, or returns false.
// In both, as in cuDNN, phases lie as many channels apart as the unfolded tensor has.
__device__ bool undoFolding(const Transform& transform, const TensorView& source, int64_t* position) {
    const int64_t channel = position[1] - transform.padBefore[1];
    if (channel < 0) return false;
    int64_t phase = channel / source.dims[1];
    position[1] = channel % source.dims[1] + transform.padBefore[1];
    for (int axis = source.rank - 1; axis >= 0; --axis) {
        const int64_t padded = position[axis] * transform.fold[axis] + phase % transform.fold[axis];
        if (padded < 0 || padded >= paddedLength(transform, axis, source.dims[axis])) return false;
        position[axis] = padded - transform.padBefore[axis];
        phase /= transform.fold[axis];
    }
    return phase == 0;
}

__device__ bool undoUnfolding(const Transform& transform, const TensorView& destination, int64_t* position) {
    int64_t phase = 0;
    for (int axis = 0; axis < destination.rank; ++axis) {
        if (position[axis] >= destination.dims[axis] - transform.padAfter[axis]) return false;
        position[axis] -= transform.padBefore[axis];
        if (position[axis] < 0) return false;
        phase = phase * transform.fold[axis] + position[axis] % transform.fold[axis];
        position[axis] /= transform.fold[axis];
    }
    position[1] += phase * destination.dims[1];
    return true;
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
    const Scaling scaling = readScaling(from.type, alpha, beta);
    require(to.sameDims(destinationOf(transform, from)),
            "the destination is not of the shape that the transform gives");
    withReal(from.type, [&](auto zero) {
        using Real = decltype(zero);
        forEachIndex(call, to.count(), [=] __device__(int64_t index) {
            int64_t position[kMaxRank];
            for (int axis = to.rank - 1; axis >= 0; index /= to.dims[axis--])
                position[axis] = index % to.dims[axis];
            const Element target = at(to, offsetAt(to, position));
            const bool isData = folds(transform) ? undoFolding(transform, from, position)
                                                 : undoUnfolding(transform, to, position);
            const int64_t offset = isData ? offsetAt(from, position) : kPadding;
            target.blend(offset == kPadding ? Real(0) : at(from, offset).load<Real>(), scaling);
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
        require(nbDimsRequested > kFirstSpatial, "fewer than 3 dimensions were asked for");
        setIfAsked(destFormat, fromLayout(transform.layout));
        setIfAsked(direction, transform.direction);
        for (int axis = 0; axis < int(std::min<uint32_t>(nbDimsRequested, kMaxRank)); ++axis) {
            if (padBeforeA) padBeforeA[axis] = transform.padBefore[axis];
            if (padAfterA) padAfterA[axis] = transform.padAfter[axis];
            if (foldA && axis >= kFirstSpatial)
                foldA[axis - kFirstSpatial] = axis < transform.rank ? transform.fold[axis] : 0;
        }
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
