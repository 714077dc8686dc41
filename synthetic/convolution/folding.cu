// The data gradient of a strided convolution by way of folded tensors. How they are folded is the library's
// choice.
#include "layer.h"

static void printFolded(cudnnHandle_t handle, const std::string& label, cudnnTensorFormat_t format) {
    Layer layer(handle, CUDNN_DATA_FLOAT, {{2, 8, 8, 8}, {8, 8, 3, 3}, {1, 1}, {2, 2}, {1, 1}});
    cudnnFilterDescriptor_t wDesc;
    cudnnTensorDescriptor_t dyDesc, dxDesc;
    cudnnConvolutionDescriptor_t conv;
    cudnnTensorTransformDescriptor_t foldW, padDy, foldDx, unfoldDx;
    CHECK(cudnnCreateFilterDescriptor(&wDesc));
    CHECK(cudnnCreateConvolutionDescriptor(&conv));
    for (auto* desc : {&dyDesc, &dxDesc}) CHECK(cudnnCreateTensorDescriptor(desc));
    for (auto* desc : {&foldW, &padDy, &foldDx, &unfoldDx}) CHECK(cudnnCreateTensorTransformDescriptor(desc));
    CHECK(cudnnGetFoldedConvBackwardDataDescriptors(handle, layer.w.desc, layer.dy.desc, layer.conv,
                                                    layer.dx.desc, format, wDesc, dyDesc, conv, dxDesc, foldW,
                                                    padDy, foldDx, unfoldDx));

    const cudnnConvolutionBwdDataAlgo_t algo = CUDNN_CONVOLUTION_BWD_DATA_ALGO_1;
    size_t wBytes = 0, dyBytes = 0, dxBytes = 0, bytes = 0;
    CHECK(cudnnGetFilterSizeInBytes(wDesc, &wBytes));
    CHECK(cudnnGetTensorSizeInBytes(dyDesc, &dyBytes));
    CHECK(cudnnGetTensorSizeInBytes(dxDesc, &dxBytes));
    CHECK(cudnnGetConvolutionBackwardDataWorkspaceSize(handle, wDesc, dyDesc, conv, dxDesc, algo, &bytes));
    const Workspace w(wBytes), dy(dyBytes), dx(dxBytes), workspace(bytes);

    const float one = 1, zero = 0;
    layer.dx.write(layer.random.values(layer.dx.count));
    CHECK(cudnnTransformFilter(handle, foldW, &one, layer.w.desc, layer.w.data, &zero, wDesc, w.data));
    CHECK(cudnnTransformTensorEx(handle, padDy, &one, layer.dy.desc, layer.dy.data, &zero, dyDesc, dy.data));
    CHECK(cudnnTransformTensorEx(handle, foldDx, &one, layer.dx.desc, layer.dx.data, &zero, dxDesc, dx.data));
    CHECK(cudnnConvolutionBackwardData(handle, &one, wDesc, w.data, dyDesc, dy.data, conv, algo,
                                       workspace.data, bytes, &one, dxDesc, dx.data));
    CHECK(
        cudnnTransformTensorEx(handle, unfoldDx, &one, dxDesc, dx.data, &zero, layer.dx.desc, layer.dx.data));
    layer.dx.print(label);

    for (auto desc : {foldW, padDy, foldDx, unfoldDx}) CHECK(cudnnDestroyTensorTransformDescriptor(desc));
    for (auto desc : {dyDesc, dxDesc}) CHECK(cudnnDestroyTensorDescriptor(desc));
    CHECK(cudnnDestroyConvolutionDescriptor(conv));
    CHECK(cudnnDestroyFilterDescriptor(wDesc));
}

int main() {
    Handle handle;
    printFolded(handle, "folded to nchw", CUDNN_TENSOR_NCHW);
    printFolded(handle, "folded to nhwc", CUDNN_TENSOR_NHWC);
}
