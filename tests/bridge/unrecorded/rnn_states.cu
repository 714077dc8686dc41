// Each state's descriptor is checked against that state's own size.
#include "../../../synthetic/rnn/problem.h"
#include "expect.h"

int main() {
    Handle handle;
    Shape shape;
    shape.projection = 3;
    cudnnRNNDescriptor_t rnn;
    CHECK(cudnnCreateRNNDescriptor(&rnn));
    CHECK(cudnnSetRNNDescriptor_v8(rnn, shape.algo, shape.cell, shape.bias, shape.direction, shape.inputMode,
                                   shape.type, shape.type, CUDNN_DEFAULT_MATH, shape.input, shape.hidden,
                                   shape.projection, shape.layers, nullptr, 0));
    const Sequences xDesc(shape, shape.input), yDesc(shape, shape.output());
    size_t weightBytes = 0, workBytes = 0, reserveBytes = 0;
    CHECK(cudnnGetRNNWeightSpaceSize(handle, rnn, &weightBytes));
    CHECK(cudnnGetRNNTempSpaceSizes(handle, rnn, CUDNN_FWD_MODE_INFERENCE, xDesc, &workBytes, &reserveBytes));
    const Problem p(shape, weightBytes, 1);
    const Workspace work(workBytes);
    const int weightDims[] = {int(p.w.count), 1, 1};
    cudnnFilterDescriptor_t wDesc;
    CHECK(cudnnCreateFilterDescriptor(&wDesc));
    CHECK(cudnnSetFilterNdDescriptor(wDesc, shape.type, CUDNN_TENSOR_NCHW, 3, weightDims));

    const cudnnTensorDescriptor_t h = p.hx.desc, c = p.cx.desc;
    const auto statusWith = [&](auto hx, auto cx, auto hy, auto cy) {
        return cudnnRNNForwardInferenceEx(handle, rnn, xDesc, p.x.data, hx, p[HX], cx, p[CX], wDesc, p.w.data,
                                          yDesc, p.y.data, hy, p[HY], cy, p[CY], nullptr, nullptr, nullptr,
                                          nullptr, nullptr, nullptr, nullptr, nullptr, work.data, work.bytes);
    };
    expect("shared descriptors are accepted", statusWith(h, c, h, c) == CUDNN_STATUS_SUCCESS);
    expect("a null first one is refused", statusWith(nullptr, c, h, c) == CUDNN_STATUS_BAD_PARAM);
    expect("h's is refused for a longer cx", statusWith(h, h, h, c) == CUDNN_STATUS_BAD_PARAM);
    expect("c's is refused for a shorter hy", statusWith(h, c, c, c) == CUDNN_STATUS_BAD_PARAM);
    expect("h's is refused for a longer cy", statusWith(h, c, h, h) == CUDNN_STATUS_BAD_PARAM);
    CHECK(cudnnDestroyFilterDescriptor(wDesc));
    CHECK(cudnnDestroyRNNDescriptor(rnn));
}
