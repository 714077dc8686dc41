// Conversions between types, NaN, ties, high ranks and calls that cuDNN refuses.
#include "operations.h"

const Dims kRow{1, 1, 1, 4};

void conversions(const Handle& handle) {
    Random random(1);
    const Tensor x(CUDNN_DATA_FLOAT, {2, 3, 2, 2}, Layout::NCHW, random);
    Tensor half(CUDNN_DATA_HALF, x.dims, Layout::NHWC), back(CUDNN_DATA_FLOAT, x.dims, Layout::Strided);
    CHECK(transform(handle, 2, x, 0, half));
    half.print("float to half");
    CHECK(transform(handle, 1, half, 0, back));
    back.print("half to float");

    // The scalars have the type of the source.
    Tensor precise(CUDNN_DATA_DOUBLE, x.dims, Layout::NCHW, random);
    CHECK(transform(handle, 3, x, -1, precise));
    print("float to double", CUDNN_DATA_FLOAT, precise.read());
    CHECK(transform(handle, 3, precise, -1, back));
    back.print("double to float");

    Tensor wide(CUDNN_DATA_FLOAT, kRow), bytes(CUDNN_DATA_INT8, kRow);
    wide.write({1.25, -1.75, 300, -300});
    CHECK(transform(handle, 1, wide, 0, bytes));
    bytes.print("float to int8");
    CHECK(transform(handle, 0.5, bytes, 0, wide));
    wide.print("int8 to float");
}

void nans(const Handle& handle, cudnnNanPropagation_t nan) {
    const std::string label = nan == CUDNN_PROPAGATE_NAN ? "propagating " : "not propagating ";
    Tensor a(CUDNN_DATA_FLOAT, kRow), b(CUDNN_DATA_FLOAT, kRow), c(CUDNN_DATA_FLOAT, kRow);
    a.write({NAN, 4, NAN, -9});
    b.write({1, NAN, NAN, 3});
    for (auto op : {CUDNN_OP_TENSOR_MIN, CUDNN_OP_TENSOR_MAX}) {
        CHECK(combine(handle, op, 1, a, 1, b, 0, c, nan));
        c.print(label + "op " + std::to_string(op));
    }

    Tensor rows(CUDNN_DATA_FLOAT, {1, 1, 3, 4}), picked(CUDNN_DATA_FLOAT, {1, 1, 3, 1});
    rows.write({2, NAN, -5, 3, NAN, 1, 2, 3, 4, -4, 4, -4});
    const Buffer indices(CUDNN_DATA_INT32, Values(picked.count, -1));
    for (auto op : {CUDNN_REDUCE_TENSOR_MIN, CUDNN_REDUCE_TENSOR_MAX, CUDNN_REDUCE_TENSOR_AMAX}) {
        CHECK(reduce(handle, op, 1, rows, 0, picked, &indices, nan));
        picked.print(label + "reduction " + std::to_string(op));
        indices.print(label + "reduction " + std::to_string(op) + " indices");
    }
}

// Rows in which no element beats the number that the search starts from.
void nothingToPick(const Handle& handle, cudnnDataType_t type, cudnnNanPropagation_t nan) {
    Tensor rows(type, {1, 1, 4, 2}), picked(type, {1, 1, 4, 1});
    rows.write({NAN, NAN, -INFINITY, -INFINITY, INFINITY, INFINITY, 0, 0});
    for (auto op : {CUDNN_REDUCE_TENSOR_MIN, CUDNN_REDUCE_TENSOR_MAX, CUDNN_REDUCE_TENSOR_AMAX}) {
        const std::string label =
            name(type) + " NaN option " + std::to_string(nan) + " extreme " + std::to_string(op);
        const Buffer indices(CUDNN_DATA_INT32, Values(picked.count, 77));
        CHECK(reduce(handle, op, 1, rows, 0, picked, &indices, nan));
        picked.print(label);
        indices.print(label + " indices");
    }
}

void unusedOperand(const Handle& handle) {
    Random random(2);
    Tensor a(CUDNN_DATA_FLOAT, kRow, Layout::NCHW, random), b(CUDNN_DATA_FLOAT, kRow),
        c(CUDNN_DATA_FLOAT, kRow);
    CHECK(combine(handle, CUDNN_OP_TENSOR_ADD, 2, a, 0, b, 0, c));
    c.print("NaN times 0");
    CHECK(add(handle, 0, b, 2, c));
    c.print("NaN times 0 added");
    for (int beta : {1, 0}) {
        c.fill(1);
        CHECK(transform(handle, 0, b, beta, c));
        c.print("NaN times 0 transformed with beta " + std::to_string(beta));
    }
}

void eightDimensions(const Handle& handle) {
    Random random(3);
    const Dims dims{2, 1, 3, 1, 2, 2, 1, 2};
    const Tensor x(CUDNN_DATA_FLOAT, dims, Layout::NCHW, random);
    Tensor y(CUDNN_DATA_FLOAT, dims, Layout::Strided), sums(CUDNN_DATA_FLOAT, {1, 1, 3, 1, 1, 2, 1, 1});
    CHECK(transform(handle, 3, x, 0, y));
    y.print("rank 8 transform");
    CHECK(reduce(handle, CUDNN_REDUCE_TENSOR_ADD, 1, x, 0, sums));
    sums.print("rank 8 sum");
}

void refusals(const Handle& handle) {
    Tensor a(CUDNN_DATA_FLOAT, kRow), c(CUDNN_DATA_FLOAT, kRow), shorter(CUDNN_DATA_FLOAT, {1, 1, 1, 3});
    printStatus("add another shape", add(handle, 1, shorter, 1, c));
    printStatus("transform to another shape", transform(handle, 1, shorter, 0, c));
    printStatus("op on another shape", combine(handle, CUDNN_OP_TENSOR_ADD, 1, a, 1, shorter, 0, c));
    printStatus("reduce to another shape", reduce(handle, CUDNN_REDUCE_TENSOR_ADD, 1, a, 0, shorter));
    printStatus("reduce nothing", reduce(handle, CUDNN_REDUCE_TENSOR_ADD, 1, a, 0, c));
    printStatus("add null",
                cudnnAddTensor(handle, c.scalar(1), a.desc, nullptr, c.scalar(1), c.desc, c.data));
}

int main() {
    const Handle handle;
    conversions(handle);
    for (auto nan : {CUDNN_NOT_PROPAGATE_NAN, CUDNN_PROPAGATE_NAN}) {
        nans(handle, nan);
        for (cudnnDataType_t type : floatingTypes()) nothingToPick(handle, type, nan);
    }
    unusedOperand(handle);
    eightDimensions(handle);
    refusals(handle);
}
