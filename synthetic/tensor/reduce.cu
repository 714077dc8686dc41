// Every reduction, with indices, scaling and sizes from a few elements to a quarter of a million.
#include "operations.h"

const Dims kInput{2, 3, 4, 2}, kOutput{1, 3, 1, 2};

void everyOp(const Handle& handle, cudnnDataType_t type, Layout layout) {
    Random random(1);
    Tensor a(type, kInput, layout), c(type, kOutput);
    Values values = random.values(a.count, -2, 2);
    values[5] = 0;
    a.write(values);
    for (int number = CUDNN_REDUCE_TENSOR_ADD; number <= CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS; ++number) {
        const auto op = cudnnReduceTensorOp_t(number);
        const std::string label = name(type) + " " + name(layout) + " op " + std::to_string(number);
        const Buffer indices(CUDNN_DATA_INT32, Values(c.count, -1));
        c.fill(NAN);
        CHECK(reduce(handle, op, 1, a, 0, c, selects(op) ? &indices : nullptr));
        c.print(label);
        if (selects(op)) indices.print(label + " indices");
        CHECK(reduce(handle, op, -0.5, a, 2, c));
        c.print(label + " scaled");
    }
}

void denseSum(const Handle& handle) {
    Random random(2);
    Tensor a(CUDNN_DATA_FLOAT, kInput, Layout::NCHW, random), c(CUDNN_DATA_FLOAT, kOutput);
    CHECK(reduce(handle, CUDNN_REDUCE_TENSOR_ADD, 1, a, 0, c));
    c.print("dense sum over NaN");
    CHECK(reduce(handle, CUDNN_REDUCE_TENSOR_ADD, 0.3, a, -2, c));
    c.print("dense sum scaled");
}

void longRows(const Handle& handle) {
    Random random(3);
    Tensor a(CUDNN_DATA_DOUBLE, {2, 1, 375, 375}, Layout::NCHW, random), c(CUDNN_DATA_DOUBLE, {2, 1, 1, 1});
    const Buffer indices(CUDNN_DATA_INT32, Values(c.count, -1));
    CHECK(reduce(handle, CUDNN_REDUCE_TENSOR_NORM2, 1, a, 0, c));
    c.print("long norm");
    CHECK(reduce(handle, CUDNN_REDUCE_TENSOR_MIN, 1, a, 0, c, &indices));
    c.print("long minimum");
    indices.print("long minimum indices");
}

int main() {
    const Handle handle;
    everyOp(handle, CUDNN_DATA_FLOAT, Layout::NHWC);
    everyOp(handle, CUDNN_DATA_FLOAT, Layout::Strided);
    everyOp(handle, CUDNN_DATA_HALF, Layout::NCHW);
    everyOp(handle, CUDNN_DATA_DOUBLE, Layout::NCHW);
    denseSum(handle);
    longRows(handle);
}
