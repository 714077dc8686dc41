// The RNN calls that cuDNN 9 removed. The Ex forms' attention arguments are reserved, and cuDNN ignores them.
#include "pass.h"

using namespace hipify_dnn;
using namespace hipify_dnn::rnn;

namespace {

// One descriptor for each time step: [sequences still running, width, 1].
Sequences sequencesOf(const miopenTensorDescriptor_t* descriptors, int steps, const char* name) {
    require(steps > 0, "seqLength must be positive");
    const TensorView first = shapeOf(notNull(descriptors, name)[0], name);
    Sequences sequences;
    sequences.type = first.type;
    sequences.width = int(first.count(1));
    sequences.batch = {HIPIFY_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED, steps,
                       std::vector<int>(first.dims[0], steps)};
    int64_t running = first.dims[0];
    for (int step = 0; step < steps; ++step) {
        const TensorView shape = shapeOf(descriptors[step], name);
        require(shape.type == first.type && shape.count(1) == sequences.width && shape.isDense(),
                "the time steps must be dense, and of one data type and vector size");
        require(shape.dims[0] <= running, "the batch must not grow from one time step to the next");
        while (running > shape.dims[0]) sequences.batch.lengths[--running] = step;
    }
    return sequences;
}

Space weightsOf(hipifyDnnFilterDescriptor_t descriptor, const void* data, const Sequences& x) {
    const TensorView weights = shapeOf(descriptor, "w");
    require(weights.type == x.type, "x and w differ in data type");
    return {data, weights.bytes()};
}

}  // namespace

miopenStatus_t hipifyDnnGetRNNWorkspaceSize(miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc,
                                            int seqLength, const miopenTensorDescriptor_t* xDesc,
                                            size_t* sizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        *notNull(sizeInBytes, "sizeInBytes") =
            memorySizes(call, rnnDesc, sequencesOf(xDesc, seqLength, "x"), true).work;
    });
}

miopenStatus_t hipifyDnnGetRNNTrainingReserveSize(miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc,
                                                  int seqLength, const miopenTensorDescriptor_t* xDesc,
                                                  size_t* sizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        *notNull(sizeInBytes, "sizeInBytes") =
            memorySizes(call, rnnDesc, sequencesOf(xDesc, seqLength, "x"), true).reserve;
    });
}

miopenStatus_t hipifyDnnRNNForwardInference(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc, int seqLength,
    const miopenTensorDescriptor_t* xDesc, const void* x, miopenTensorDescriptor_t hxDesc, const void* hx,
    miopenTensorDescriptor_t cxDesc, const void* cx, hipifyDnnFilterDescriptor_t wDesc, const void* w,
    const miopenTensorDescriptor_t* yDesc, void* y, miopenTensorDescriptor_t hyDesc, void* hy,
    miopenTensorDescriptor_t cyDesc, void* cy, void* workSpace, size_t workSpaceSizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        const Sequences in = sequencesOf(xDesc, seqLength, "x"), out = sequencesOf(yDesc, seqLength, "y");
        compute(call, rnnDesc, in, out,
                {weightsOf(wDesc, w, in), {workSpace, workSpaceSizeInBytes}, std::nullopt},
                Forward{x, {hxDesc, hx, cxDesc, cx}, y, {hyDesc, hy, cyDesc, cy}});
    });
}

miopenStatus_t hipifyDnnRNNForwardTraining(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc, int seqLength,
    const miopenTensorDescriptor_t* xDesc, const void* x, miopenTensorDescriptor_t hxDesc, const void* hx,
    miopenTensorDescriptor_t cxDesc, const void* cx, hipifyDnnFilterDescriptor_t wDesc, const void* w,
    const miopenTensorDescriptor_t* yDesc, void* y, miopenTensorDescriptor_t hyDesc, void* hy,
    miopenTensorDescriptor_t cyDesc, void* cy, void* workSpace, size_t workSpaceSizeInBytes,
    void* reserveSpace, size_t reserveSpaceSizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        const Sequences in = sequencesOf(xDesc, seqLength, "x"), out = sequencesOf(yDesc, seqLength, "y");
        compute(call, rnnDesc, in, out,
                {weightsOf(wDesc, w, in),
                 {workSpace, workSpaceSizeInBytes},
                 Space{reserveSpace, reserveSpaceSizeInBytes}},
                Forward{x, {hxDesc, hx, cxDesc, cx}, y, {hyDesc, hy, cyDesc, cy}});
    });
}

miopenStatus_t hipifyDnnRNNBackwardData(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc, int seqLength,
    const miopenTensorDescriptor_t* /*yDesc*/, const void* /*y*/, const miopenTensorDescriptor_t* dyDesc,
    const void* dy, miopenTensorDescriptor_t dhyDesc, const void* dhy, miopenTensorDescriptor_t dcyDesc,
    const void* dcy, hipifyDnnFilterDescriptor_t wDesc, const void* w, miopenTensorDescriptor_t hxDesc,
    const void* hx, miopenTensorDescriptor_t cxDesc, const void* cx, const miopenTensorDescriptor_t* dxDesc,
    void* dx, miopenTensorDescriptor_t dhxDesc, void* dhx, miopenTensorDescriptor_t dcxDesc, void* dcx,
    void* workSpace, size_t workSpaceSizeInBytes, void* reserveSpace, size_t reserveSpaceSizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        const Sequences in = sequencesOf(dxDesc, seqLength, "dx"), out = sequencesOf(dyDesc, seqLength, "dy");
        compute(call, rnnDesc, in, out,
                {weightsOf(wDesc, w, in),
                 {workSpace, workSpaceSizeInBytes},
                 Space{reserveSpace, reserveSpaceSizeInBytes}},
                BackwardData{dy,
                             {hxDesc, hx, cxDesc, cx},
                             {dhyDesc, dhy, dcyDesc, dcy},
                             dx,
                             {dhxDesc, dhx, dcxDesc, dcx}});
    });
}

miopenStatus_t hipifyDnnRNNBackwardWeights(miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc,
                                           int seqLength, const miopenTensorDescriptor_t* xDesc,
                                           const void* x, miopenTensorDescriptor_t hxDesc, const void* hx,
                                           const miopenTensorDescriptor_t* yDesc, const void* /*y*/,
                                           const void* workSpace, size_t workSpaceSizeInBytes,
                                           hipifyDnnFilterDescriptor_t dwDesc, void* dw,
                                           const void* reserveSpace, size_t reserveSpaceSizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        const Sequences in = sequencesOf(xDesc, seqLength, "x"), out = sequencesOf(yDesc, seqLength, "y");
        compute(call, rnnDesc, in, out,
                {weightsOf(dwDesc, dw, in),
                 {workSpace, workSpaceSizeInBytes},
                 Space{reserveSpace, reserveSpaceSizeInBytes}},
                BackwardWeights{x, hxDesc, hx});
    });
}

miopenStatus_t hipifyDnnRNNForwardInferenceEx(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc, hipifyDnnRNNDataDescriptor_t xDesc,
    const void* x, miopenTensorDescriptor_t hxDesc, const void* hx, miopenTensorDescriptor_t cxDesc,
    const void* cx, hipifyDnnFilterDescriptor_t wDesc, const void* w, hipifyDnnRNNDataDescriptor_t yDesc,
    void* y, miopenTensorDescriptor_t hyDesc, void* hy, miopenTensorDescriptor_t cyDesc, void* cy,
    hipifyDnnRNNDataDescriptor_t /*kDesc*/, const void* /*keys*/, hipifyDnnRNNDataDescriptor_t /*cDesc*/,
    void* /*cAttn*/, hipifyDnnRNNDataDescriptor_t /*iDesc*/, void* /*iAttn*/,
    hipifyDnnRNNDataDescriptor_t /*qDesc*/, void* /*queries*/, void* workSpace, size_t workSpaceSizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        const Sequences &in = sequencesOf(xDesc, "xDesc"), &out = sequencesOf(yDesc, "yDesc");
        compute(call, rnnDesc, in, out,
                {weightsOf(wDesc, w, in), {workSpace, workSpaceSizeInBytes}, std::nullopt},
                Forward{x, {hxDesc, hx, cxDesc, cx}, y, {hyDesc, hy, cyDesc, cy}});
    });
}

miopenStatus_t hipifyDnnRNNForwardTrainingEx(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc, hipifyDnnRNNDataDescriptor_t xDesc,
    const void* x, miopenTensorDescriptor_t hxDesc, const void* hx, miopenTensorDescriptor_t cxDesc,
    const void* cx, hipifyDnnFilterDescriptor_t wDesc, const void* w, hipifyDnnRNNDataDescriptor_t yDesc,
    void* y, miopenTensorDescriptor_t hyDesc, void* hy, miopenTensorDescriptor_t cyDesc, void* cy,
    hipifyDnnRNNDataDescriptor_t /*kDesc*/, const void* /*keys*/, hipifyDnnRNNDataDescriptor_t /*cDesc*/,
    void* /*cAttn*/, hipifyDnnRNNDataDescriptor_t /*iDesc*/, void* /*iAttn*/,
    hipifyDnnRNNDataDescriptor_t /*qDesc*/, void* /*queries*/, void* workSpace, size_t workSpaceSizeInBytes,
    void* reserveSpace, size_t reserveSpaceSizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        const Sequences &in = sequencesOf(xDesc, "xDesc"), &out = sequencesOf(yDesc, "yDesc");
        compute(call, rnnDesc, in, out,
                {weightsOf(wDesc, w, in),
                 {workSpace, workSpaceSizeInBytes},
                 Space{reserveSpace, reserveSpaceSizeInBytes}},
                Forward{x, {hxDesc, hx, cxDesc, cx}, y, {hyDesc, hy, cyDesc, cy}});
    });
}

miopenStatus_t hipifyDnnRNNBackwardDataEx(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc, hipifyDnnRNNDataDescriptor_t /*yDesc*/,
    const void* /*y*/, hipifyDnnRNNDataDescriptor_t dyDesc, const void* dy,
    hipifyDnnRNNDataDescriptor_t /*dcDesc*/, const void* /*dcAttn*/, miopenTensorDescriptor_t dhyDesc,
    const void* dhy, miopenTensorDescriptor_t dcyDesc, const void* dcy, hipifyDnnFilterDescriptor_t wDesc,
    const void* w, miopenTensorDescriptor_t hxDesc, const void* hx, miopenTensorDescriptor_t cxDesc,
    const void* cx, hipifyDnnRNNDataDescriptor_t dxDesc, void* dx, miopenTensorDescriptor_t dhxDesc,
    void* dhx, miopenTensorDescriptor_t dcxDesc, void* dcx, hipifyDnnRNNDataDescriptor_t /*dkDesc*/,
    void* /*dkeys*/, void* workSpace, size_t workSpaceSizeInBytes, void* reserveSpace,
    size_t reserveSpaceSizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        const Sequences &in = sequencesOf(dxDesc, "dxDesc"), &out = sequencesOf(dyDesc, "dyDesc");
        compute(call, rnnDesc, in, out,
                {weightsOf(wDesc, w, in),
                 {workSpace, workSpaceSizeInBytes},
                 Space{reserveSpace, reserveSpaceSizeInBytes}},
                BackwardData{dy,
                             {hxDesc, hx, cxDesc, cx},
                             {dhyDesc, dhy, dcyDesc, dcy},
                             dx,
                             {dhxDesc, dhx, dcxDesc, dcx}});
    });
}

miopenStatus_t hipifyDnnRNNBackwardWeightsEx(miopenHandle_t handle, hipifyDnnRNNDescriptor_t rnnDesc,
                                             hipifyDnnRNNDataDescriptor_t xDesc, const void* x,
                                             miopenTensorDescriptor_t hxDesc, const void* hx,
                                             hipifyDnnRNNDataDescriptor_t yDesc, const void* /*y*/,
                                             void* workSpace, size_t workSpaceSizeInBytes,
                                             hipifyDnnFilterDescriptor_t dwDesc, void* dw, void* reserveSpace,
                                             size_t reserveSpaceSizeInBytes) {
    return guarded(__func__, handle, [&](Call& call) {
        const Sequences &in = sequencesOf(xDesc, "xDesc"), &out = sequencesOf(yDesc, "yDesc");
        compute(call, rnnDesc, in, out,
                {weightsOf(dwDesc, dw, in),
                 {workSpace, workSpaceSizeInBytes},
                 Space{reserveSpace, reserveSpaceSizeInBytes}},
                BackwardWeights{x, hxDesc, hx});
    });
}
