// Random chains of tensor operations over random shapes, types, strides and scalars.
#include <numeric>

#include "../tensor/operations.h"

Dims randomDims(Random& random) {
    Dims dims(random.between(4, 5));
    for (int& length : dims) length = random.between(1, 5);
    dims[random.between(0, 3)] += 2;
    return dims;
}

// One of the usual layouts, or the axes in any order with gaps between them.
Dims randomStrides(Random& random, const Dims& dims) {
    const int kind = random.between(0, 5);
    if (kind < 3) return stridesOf(dims, Layout::NCHW);
    if (kind == 3) return stridesOf(dims, Layout::NHWC);
    Dims order(dims.size()), strides(dims.size());
    std::iota(order.begin(), order.end(), 0);
    for (int last = int(order.size()) - 1; last > 0; --last)
        std::swap(order[last], order[random.between(0, last)]);
    int stride = 1;
    for (int axis : order) {
        strides[axis] = stride + (kind == 5 ? random.between(0, 2) : 0);
        stride = strides[axis] * dims[axis];
    }
    return strides;
}

// At least one axis shrinks to length 1.
Dims randomPart(Random& random, Dims dims) {
    *std::max_element(dims.begin(), dims.end()) = 1;
    for (int& length : dims) length = random.between(0, 1) ? length : 1;
    return dims;
}

struct RandomTensor : Tensor {
    RandomTensor(Random& random, cudnnDataType_t type, const Dims& dims)
        : Tensor(type, dims, randomStrides(random, dims)) {
        write(random.values(count));
    }
};

void step(const Handle& handle, Random& random, const std::string& label, Tensor& y) {
    const double alpha = random.pick({1.0, 1.0, -0.75, 1.3}), beta = random.pick({0.0, 1.0, 0.4});
    const Dims part = random.between(0, 2) ? randomPart(random, y.dims) : y.dims;
    RandomTensor x(random, y.type, y.dims), small(random, y.type, part);
    switch (random.between(0, 4)) {
        case 0:
            CHECK(add(handle, alpha, small, beta, y));
            return y.print(label + " add");
        case 1:
            CHECK(transform(handle, alpha, x, beta, y));
            return y.print(label + " transform");
        case 2:
            CHECK(cudnnScaleTensor(handle, y.desc, y.data, y.scalar(alpha)));
            return y.print(label + " scale");
    }
    const auto op = cudnnOpTensorOp_t(random.between(CUDNN_OP_TENSOR_ADD, CUDNN_OP_TENSOR_MAX));
    CHECK(combine(handle, op, alpha, x, 0.5, small, beta, y));
    y.print(label + " op");
}

void reduction(const Handle& handle, Random& random, const std::string& label, cudnnDataType_t type) {
    RandomTensor a(random, type, randomDims(random)), c(random, type, randomPart(random, a.dims));
    const auto op =
        cudnnReduceTensorOp_t(random.between(CUDNN_REDUCE_TENSOR_ADD, CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS));
    const double alpha = random.pick({1.0, -0.75}), beta = random.pick({0.0, 0.4});
    CHECK(reduce(handle, op, alpha, a, beta, c));
    c.print(label + " reduce " + std::to_string(op));
}

int main() {
    const Handle handle;
    Random random(2025);
    for (int number = 0; number < 48; ++number) {
        const auto type =
            random.pick({CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, CUDNN_DATA_DOUBLE});
        const std::string label = "case " + std::to_string(number);
        RandomTensor y(random, type, randomDims(random));
        for (const char* which : {" first", " second"}) step(handle, random, label + which, y);
        reduction(handle, random, label, type);
    }
}
