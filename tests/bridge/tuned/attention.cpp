// The moves between attention's products, four elements at a time against one at a time.
#include "oracle.h"

namespace {

constexpr int kHeads = 3, kWidth = 8, kBatch = 2, kBeam = 2, kSteps = 3, kKeySteps = 5;

struct SequenceData : Tensor {
    SequenceData(miopenDataType_t type, int steps, int beam, int width, const std::vector<int>& lengths)
        : Tensor(type, {steps, kBatch, beam, width}, kNchw, 0, -1, 1) {
        const int dims[] = {steps, kBatch, beam, width};
        const hipifyDnnSeqDataAxis_t axes[] = {HIPIFY_DNN_SEQDATA_TIME_DIM, HIPIFY_DNN_SEQDATA_BATCH_DIM,
                                               HIPIFY_DNN_SEQDATA_BEAM_DIM, HIPIFY_DNN_SEQDATA_VECT_DIM};
        check(hipifyDnnSetSeqDataDescriptor(seq, fromMiopen(type), 4, dims, axes, lengths.size(),
                                            lengths.data(), nullptr));
    }

    const Owned<hipifyDnnSeqDataDescriptor_t, hipifyDnnCreateSeqDataDescriptor,
                hipifyDnnDestroySeqDataDescriptor>
        seq;
};

// A head size of 0 leaves out the projections of the queries and keys.
void checkLayer(miopenDataType_t type, int headSize) {
    const Owned<hipifyDnnAttnDescriptor_t, hipifyDnnCreateAttnDescriptor, hipifyDnnDestroyAttnDescriptor>
        layer;
    check(hipifyDnnSetAttnDescriptor(layer, HIPIFY_DNN_ATTN_ENABLE_PROJ_BIASES, kHeads, 0.5, fromMiopen(type),
                                     HIPIFY_DNN_DATA_FLOAT, HIPIFY_DNN_DEFAULT_MATH, nullptr, nullptr, kWidth,
                                     kWidth, kWidth, headSize, headSize, 4, kWidth, kSteps, kKeySteps, kBatch,
                                     kBeam));
    size_t weightBytes = 0, workBytes = 0, reserveBytes = 0;
    check(hipifyDnnGetMultiHeadAttnBuffers(handle, layer, &weightBytes, &workBytes, &reserveBytes));
    const DeviceBuffer reserve(reserveBytes);
    // The CPU device reads the host's memory.
    const std::vector<int> lengths{3, 2, 1, 3}, keyLengths{5, 3}, starts{0, 1, 1}, ends{2, 3, 9};
    const auto likeQueries = [&] { return SequenceData(type, kSteps, kBeam, kWidth, lengths); };
    const auto likeKeys = [&] { return SequenceData(type, kKeySteps, 1, kWidth, keyLengths); };
    const SequenceData q = likeQueries(), out = likeQueries(), dout = likeQueries(), dq = likeQueries();
    const SequenceData k = likeKeys(), v = likeKeys(), dk = likeKeys(), dv = likeKeys();
    const Tensor w(type, {int64_t(weightBytes / sizeOf(type))}, kNchw, 0, -0.5, 0.5);
    const std::string what = "heads of " + std::to_string(headSize);

    const auto forward = [&](int step, size_t bytes, void* space) {
        return hipifyDnnMultiHeadAttnForward(handle, layer, step, starts.data(), ends.data(), lengths.data(),
                                             keyLengths.data(), q.seq, q.data, q.data, k.seq, k.data, v.seq,
                                             v.data, out.seq, out.data, weightBytes, w.data, 0, nullptr,
                                             bytes, space);
    };
    expectTunedAgrees(what + ", decoding", {&out}, [&] { return forward(1, 0, nullptr); });
    expectTunedAgrees(what + ", training", {&out}, [&] { return forward(-1, reserveBytes, reserve.data()); });
    expectTunedAgrees(what + ", backward", {&dq, &dk, &dv}, [&] {
        return hipifyDnnMultiHeadAttnBackwardData(
            handle, layer, starts.data(), ends.data(), lengths.data(), keyLengths.data(), dout.seq, dout.data,
            dq.seq, dq.data, q.data, dk.seq, dk.data, k.data, dv.seq, dv.data, v.data, weightBytes, w.data, 0,
            nullptr, reserveBytes, reserve.data());
    });
}

}  // namespace

int main() {
    for (miopenDataType_t type : {miopenFloat, miopenHalf}) {
        for (int headSize : {0, 4}) checkLayer(type, headSize);
    }
}
