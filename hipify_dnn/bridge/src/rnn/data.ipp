// The RNN data descriptor.
#include <algorithm>
#include <cstring>

#include "descriptor.h"

namespace hipify_dnn::rnn {

const Sequences& sequencesOf(hipifyDnnRNNDataDescriptor_t descriptor, const char* name) {
    if (notNull(descriptor, name)->width == 0) badParam(std::string(name) + " was never set");
    return *descriptor;
}

}  // namespace hipify_dnn::rnn

using namespace hipify_dnn;
using namespace hipify_dnn::rnn;

miopenStatus_t hipifyDnnCreateRNNDataDescriptor(hipifyDnnRNNDataDescriptor_t* rnnDataDesc) {
    return createDescriptor(__func__, rnnDataDesc);
}

miopenStatus_t hipifyDnnDestroyRNNDataDescriptor(hipifyDnnRNNDataDescriptor_t rnnDataDesc) {
    return destroyDescriptor(__func__, rnnDataDesc);
}

miopenStatus_t hipifyDnnSetRNNDataDescriptor(hipifyDnnRNNDataDescriptor_t rnnDataDesc,
                                             hipifyDnnDataType_t dataType, hipifyDnnRNNDataLayout_t layout,
                                             int maxSeqLength, int batchSize, int vectorSize,
                                             const int* seqLengthArray, void* paddingFill) {
    return guarded(__func__, [&] {
        Sequences sequences;
        sequences.type = toMiopen(dataType);
        sequences.width = vectorSize;
        requireSupported(isFloating(sequences.type), "RNN data must have a floating-point type");
        requireMember(layout, HIPIFY_DNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED, "the layout");
        require(maxSeqLength > 0 && batchSize > 0 && vectorSize > 0, "the sizes must be positive");
        notNull(seqLengthArray, "seqLengthArray");
        sequences.batch = {layout, maxSeqLength, {seqLengthArray, seqLengthArray + batchSize}};
        const std::vector<int>& lengths = sequences.batch.lengths;
        for (int length : lengths)
            require(length >= 0 && length <= maxSeqLength, "a length is outside 0 to maxSeqLength");
        require(sequences.batch.isPadded() || std::is_sorted(lengths.rbegin(), lengths.rend()),
                "packed sequences must be sorted, longest first");
        if (paddingFill) std::memcpy(&sequences.paddingFill, paddingFill, sizeOf(sequences.type));
        static_cast<Sequences&>(*notNull(rnnDataDesc, "the RNN data descriptor")) = std::move(sequences);
    });
}

miopenStatus_t hipifyDnnGetRNNDataDescriptor(hipifyDnnRNNDataDescriptor_t rnnDataDesc,
                                             hipifyDnnDataType_t* dataType, hipifyDnnRNNDataLayout_t* layout,
                                             int* maxSeqLength, int* batchSize, int* vectorSize,
                                             int arrayLengthRequested, int* seqLengthArray,
                                             void* paddingFill) {
    return guarded(__func__, [&] {
        const Sequences& sequences = sequencesOf(rnnDataDesc, "the RNN data descriptor");
        const Batch& batch = sequences.batch;
        for (int i = 0; i < arrayLengthRequested; ++i)
            notNull(seqLengthArray, "seqLengthArray")[i] = i < batch.size() ? batch.lengths[i] : 0;
        setIfAsked(dataType, fromMiopen(sequences.type));
        setIfAsked(layout, batch.layout);
        setIfAsked(maxSeqLength, batch.steps);
        setIfAsked(batchSize, batch.size());
        setIfAsked(vectorSize, sequences.width);
        if (paddingFill) std::memcpy(paddingFill, &sequences.paddingFill, sizeOf(sequences.type));
    });
}
