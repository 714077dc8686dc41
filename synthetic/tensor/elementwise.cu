// Set, Scale, Add, Op and Transform in every floating type and layout.
#include "operations.h"

const Dims kImage{2, 3, 2, 2}, kBias{1, 3, 1, 1};

void setAndScale(const Handle& handle, const std::string& label, cudnnDataType_t type, Layout layout) {
    Random random(1);
    Tensor y(type, kImage, layout, random);
    CHECK(cudnnScaleTensor(handle, y.desc, y.data, y.scalar(-1.7)));
    y.print(label + " scale");
    CHECK(cudnnSetTensor(handle, y.desc, y.data, y.scalar(0.3)));
    y.print(label + " set");
    y.fill(NAN);
    CHECK(cudnnScaleTensor(handle, y.desc, y.data, y.scalar(0)));
    y.print(label + " scale NaN by 0");
}

void addAndTransform(const Handle& handle, const std::string& label, cudnnDataType_t type, Layout layout) {
    Random random(2);
    Tensor x(type, kImage, Layout::NCHW, random), bias(type, kBias, Layout::NCHW, random),
        y(type, kImage, layout);
    CHECK(add(handle, 2, bias, 0, y));
    y.print(label + " bias over NaN");
    y.fill(NAN);
    CHECK(transform(handle, 1, x, 0, y));
    y.print(label + " copy over NaN");
    CHECK(add(handle, 1, bias, 1, y));
    y.print(label + " bias");
    CHECK(add(handle, 0.3, x, -1.1, y));
    y.print(label + " add");
    CHECK(transform(handle, 0.7, x, 0.2, y));
    y.print(label + " transform");
}

void everyOp(const Handle& handle, const std::string& label, cudnnDataType_t type, Layout layout) {
    Random random(3);
    Tensor a(type, kImage, layout, random, 0.1, 1), b(type, kBias, Layout::NCHW, random),
        c(type, kImage, layout);
    for (int op = CUDNN_OP_TENSOR_ADD; op <= CUDNN_OP_TENSOR_NOT; ++op) {
        c.fill(NAN);
        CHECK(combine(handle, cudnnOpTensorOp_t(op), 1, a, 1, b, 0, c));
        CHECK(combine(handle, cudnnOpTensorOp_t(op), 0.6, a, -1.3, b, 0.4, c));
        c.print(label + " op " + std::to_string(op));
    }
    CHECK(combine(handle, CUDNN_OP_TENSOR_MUL, 1, a, 1, c, 0.5, a));
    a.print(label + " op in place");
}

int main() {
    const Handle handle;
    for (cudnnDataType_t type : floatingTypes()) {
        for (Layout layout : {Layout::NCHW, Layout::NHWC, Layout::Strided}) {
            const std::string label = name(type) + " " + name(layout);
            setAndScale(handle, label, type, layout);
            addAndTransform(handle, label, type, layout);
            everyOp(handle, label, type, layout);
        }
    }
}
