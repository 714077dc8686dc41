// The tensor operations on bfloat16, which came with cuDNN 8.
#include "operations.h"

int main() {
#if CUDNN_MAJOR >= 8
    const Handle handle;
    Random random(1);
    const Tensor x(CUDNN_DATA_FLOAT, {2, 3, 2, 2}, Layout::NCHW, random);
    Tensor y(CUDNN_DATA_BFLOAT16, x.dims, Layout::NHWC), bias(CUDNN_DATA_BFLOAT16, {1, 3, 1, 1});
    CHECK(transform(handle, 1, x, 0, y));
    y.print("from float");
    CHECK(cudnnSetTensor(handle, bias.desc, bias.data, bias.scalar(0.3)));
    CHECK(add(handle, 2, bias, 1, y));
    y.print("with bias");
    CHECK(combine(handle, CUDNN_OP_TENSOR_MUL, 1, y, 1, bias, 0, y));
    y.print("times bias");
#endif
}
