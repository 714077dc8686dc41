// The size of the weight space and the place of each matrix and bias in it, for every cuDNN version.
#include "descriptor.h"

using namespace hipify_dnn;
using namespace hipify_dnn::rnn;

namespace {

// cuDNN 7's calls take the input size and the data type from one time step of x.
Network networkFor(hipifyDnnRNNDescriptor_t descriptor, miopenTensorDescriptor_t xDesc) {
    const TensorView x = shapeOf(xDesc, "x");
    return networkOf(descriptor, x.type, x.count(1));
}

void checkPosition(const Network& net, int pseudoLayer, int id) {
    require(pseudoLayer >= 0 && pseudoLayer < net.pseudoLayers(), "the network has no such pseudo-layer");
    require(id >= 0 && id < net.projectionId() + net.hasCellState(), "the cell has no such linLayerID");
}

// The space may be null: frameworks pass that to get offsets.
template <class Descriptor>
void report(const Network& net, const Part& part, const void* space, Descriptor descriptor, void** address) {
    const uintptr_t start = reinterpret_cast<uintptr_t>(space) + part.offset * sizeOf(net.type);
    setIfAsked(address, part.exists() ? reinterpret_cast<void*>(start) : nullptr);
    if (descriptor && part.exists())
        setDescriptor(descriptor, denseView(net.type, {1, part.rows, part.columns}));
}

}  // namespace

miopenStatus_t hipifyDnnGetRNNWeightSpaceSize(miopenHandle_t /*handle*/, hipifyDnnRNNDescriptor_t rnnDesc,
                                              size_t* weightSpaceSize) {
    return guarded(__func__,
                   [&] { *notNull(weightSpaceSize, "weightSpaceSize") = networkOf(rnnDesc).weightBytes(); });
}

miopenStatus_t hipifyDnnGetRNNWeightParams(miopenHandle_t /*handle*/, hipifyDnnRNNDescriptor_t rnnDesc,
                                           int32_t pseudoLayer, size_t weightSpaceSize,
                                           const void* weightSpace, int32_t linLayerID,
                                           miopenTensorDescriptor_t mDesc, void** mAddr,
                                           miopenTensorDescriptor_t bDesc, void** bAddr) {
    return guarded(__func__, [&] {
        const Network net = networkOf(rnnDesc);
        checkPosition(net, pseudoLayer, linLayerID);
        require(weightSpaceSize >= net.weightBytes(), "the weight space is smaller than its size query said");
        report(net, net.matrix(pseudoLayer, linLayerID), weightSpace, mDesc, mAddr);
        report(net, net.bias(pseudoLayer, linLayerID), weightSpace, bDesc, bAddr);
    });
}

miopenStatus_t hipifyDnnGetRNNParamsSize(miopenHandle_t /*handle*/, hipifyDnnRNNDescriptor_t rnnDesc,
                                         miopenTensorDescriptor_t xDesc, size_t* sizeInBytes,
                                         hipifyDnnDataType_t dataType) {
    return guarded(__func__, [&] {
        const Network net = networkOf(rnnDesc, toMiopen(dataType), shapeOf(xDesc, "x").count(1));
        *notNull(sizeInBytes, "sizeInBytes") = net.weightBytes();
    });
}

miopenStatus_t hipifyDnnGetRNNLinLayerMatrixParams(
    miopenHandle_t /*handle*/, hipifyDnnRNNDescriptor_t rnnDesc, int pseudoLayer,
    miopenTensorDescriptor_t xDesc, hipifyDnnFilterDescriptor_t /*wDesc*/, const void* w, int linLayerID,
    hipifyDnnFilterDescriptor_t linLayerMatDesc, void** linLayerMat) {
    return guarded(__func__, [&] {
        const Network net = networkFor(rnnDesc, xDesc);
        checkPosition(net, pseudoLayer, linLayerID);
        report(net, net.matrix(pseudoLayer, linLayerID), w, linLayerMatDesc, linLayerMat);
    });
}

miopenStatus_t hipifyDnnGetRNNLinLayerBiasParams(miopenHandle_t /*handle*/, hipifyDnnRNNDescriptor_t rnnDesc,
                                                 int pseudoLayer, miopenTensorDescriptor_t xDesc,
                                                 hipifyDnnFilterDescriptor_t /*wDesc*/, const void* w,
                                                 int linLayerID, hipifyDnnFilterDescriptor_t linLayerBiasDesc,
                                                 void** linLayerBias) {
    return guarded(__func__, [&] {
        const Network net = networkFor(rnnDesc, xDesc);
        checkPosition(net, pseudoLayer, linLayerID);
        report(net, net.bias(pseudoLayer, linLayerID), w, linLayerBiasDesc, linLayerBias);
    });
}
