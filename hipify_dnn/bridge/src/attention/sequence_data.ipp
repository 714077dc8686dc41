#include "sequence_data.h"

#include <algorithm>
#include <cstring>
#include <vector>

using namespace hipify_dnn;

struct hipifyDnnSeqDataStruct {
    TensorView shape;
    hipifyDnnSeqDataAxis_t order[HIPIFY_DNN_SEQDATA_DIM_COUNT] = {};
    std::vector<int> lengths;
    // The bytes of one element. cuDNN only keeps it for the getter.
    uint64_t paddingFill = 0;
    int longest = 0;
};

namespace {

constexpr int kRank = HIPIFY_DNN_SEQDATA_DIM_COUNT;

// Indexed by cuDNN's axis.
constexpr SequenceAxis kViewAxis[kRank] = {kTimeAxis, kBatchAxis, kBeamAxis, kVectorAxis};

TensorView checkedLayout(hipifyDnnDataType_t type, const int* dims, const hipifyDnnSeqDataAxis_t* order) {
    TensorView shape = checkedShape(type, kRank, dims);
    requireSupported(isFloatOrHalf(shape.type) || shape.type == miopenDouble,
                     "sequence data must be half, float or double");
    require(notNull(order, "axes")[kRank - 1] == HIPIFY_DNN_SEQDATA_VECT_DIM,
            "the vector axis is not innermost");
    bool seen[kRank] = {};
    int64_t stride = 1;
    for (int place = kRank - 1; place >= 0; --place) {
        const hipifyDnnSeqDataAxis_t axis = order[place];
        requireMember(axis, HIPIFY_DNN_SEQDATA_VECT_DIM, "an axis");
        require(!seen[axis], "an axis is named twice");
        seen[axis] = true;
        shape.dims[kViewAxis[axis]] = dims[axis];
        shape.strides[kViewAxis[axis]] = stride;
        stride *= dims[axis];
    }
    return shape;
}

}  // namespace

TensorView hipify_dnn::sequencesOf(hipifyDnnSeqDataDescriptor_t descriptor, const void* data,
                                   const char* name) {
    if (!descriptor || descriptor->shape.rank == 0)
        badParam(std::string("the descriptor of ") + name + " is null or was never set");
    return descriptor->shape.withData(notNull(data, name));
}

int hipify_dnn::longestSequence(hipifyDnnSeqDataDescriptor_t descriptor) { return descriptor->longest; }

miopenStatus_t hipifyDnnCreateSeqDataDescriptor(hipifyDnnSeqDataDescriptor_t* seqDataDesc) {
    return createDescriptor(__func__, seqDataDesc);
}

miopenStatus_t hipifyDnnDestroySeqDataDescriptor(hipifyDnnSeqDataDescriptor_t seqDataDesc) {
    return destroyDescriptor(__func__, seqDataDesc);
}

miopenStatus_t hipifyDnnSetSeqDataDescriptor(hipifyDnnSeqDataDescriptor_t seqDataDesc,
                                             hipifyDnnDataType_t dataType, int nbDims, const int* dimA,
                                             const hipifyDnnSeqDataAxis_t* axes, size_t seqLengthArraySize,
                                             const int* seqLengthArray, void* paddingFill) {
    return guarded(__func__, [&] {
        notNull(seqDataDesc, "the sequence data descriptor");
        require(nbDims > 0, "the number of dimensions is not positive");
        requireSupported(nbDims == kRank, "sequence data must have four dimensions");
        const TensorView shape = checkedLayout(dataType, dimA, axes);
        require(seqLengthArraySize == size_t(shape.dims[kBatchAxis] * shape.dims[kBeamAxis]),
                "the number of lengths is not batch size times beam size");
        notNull(seqLengthArray, "seqLengthArray");
        std::vector<int> lengths(seqLengthArray, seqLengthArray + seqLengthArraySize);
        for (int length : lengths)
            require(length > 0 && length <= shape.dims[kTimeAxis],
                    "a length is not positive or exceeds the time axis");
        seqDataDesc->paddingFill = 0;
        if (paddingFill) std::memcpy(&seqDataDesc->paddingFill, paddingFill, sizeOf(shape.type));
        seqDataDesc->shape = shape;
        seqDataDesc->longest = *std::max_element(lengths.begin(), lengths.end());
        seqDataDesc->lengths = std::move(lengths);
        std::copy_n(axes, kRank, seqDataDesc->order);
    });
}

miopenStatus_t hipifyDnnGetSeqDataDescriptor(hipifyDnnSeqDataDescriptor_t seqDataDesc,
                                             hipifyDnnDataType_t* dataType, int* nbDims, int nbDimsRequested,
                                             int* dimA, hipifyDnnSeqDataAxis_t* axes,
                                             size_t* seqLengthArraySize, size_t seqLengthSizeRequested,
                                             int* seqLengthArray, void* paddingFill) {
    return guarded(__func__, [&] {
        const auto& [shape, order, lengths, fill, longest] =
            *notNull(seqDataDesc, "the sequence data descriptor");
        setIfAsked(dataType, fromMiopen(shape.type));
        setIfAsked(nbDims, shape.rank);
        for (int i = 0; i < std::min(shape.rank, nbDimsRequested); ++i) {
            if (dimA) dimA[i] = int(shape.dims[kViewAxis[i]]);
            if (axes) axes[i] = order[i];
        }
        setIfAsked(seqLengthArraySize, lengths.size());
        if (seqLengthArray)
            std::copy_n(lengths.begin(), std::min(lengths.size(), seqLengthSizeRequested), seqLengthArray);
        if (paddingFill) std::memcpy(paddingFill, &fill, sizeOf(shape.type));
    });
}
