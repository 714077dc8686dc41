// Matmul and reduction nodes. cuDNN takes reshapes, overrides and grouped heads only within attention.
#include "../common/graph.h"

struct Product {
    std::string label;
    Shape a, b;
    cudnnDataType_t in = kHalf, out = kHalf;
    Strides aStrides = {}, bStrides = {}, cStrides = {};

    Shape c() const {
        Shape shape = a;
        for (size_t i = 0; i + 2 < a.size(); ++i) shape[i] = std::max(a[i], b[i]);
        shape.back() = b.back();
        return shape;
    }
};

void runProduct(const Handle& handle, const Product& product) {
    Graph graph(handle);
    Operand& a = graph.input(product.in, product.a, product.aStrides);
    Operand& b = graph.input(product.in, product.b, product.bStrides);
    graph.matmul(a, b, graph.output("c", product.out, product.c(), product.cStrides),
                 product.in == kDouble ? kDouble : kFloat);
    graph.run(product.label);
}

void runIntegerProduct(const Handle& handle) {
    Graph graph(handle);
    Operand& a = graph.input(CUDNN_DATA_INT8, {1, 4, 16}, {}, -100, 100);
    Operand& b = graph.input(CUDNN_DATA_INT8, {1, 16, 16}, {256, 1, 16}, -100, 100);
    graph.matmul(a, b, graph.output("c", kInt32, {1, 4, 16}), kInt32);
    graph.run("int8");
}

// A dense layer, whose weights are converted on the way in.
void runDense(const Handle& handle) {
    Graph graph(handle);
    Operand& a = graph.input(kBfloat16, {2, 16, 32});
    Operand& weights = graph.input(CUDNN_DATA_INT8, {1, 32, 16}, {512, 1, 32}, -4, 4);
    Operand& sums = graph.intermediate(kFloat, {2, 16, 16});
    graph.matmul(a, graph.pointwise(CUDNN_POINTWISE_IDENTITY, {&weights}, kBfloat16), sums);
    Operand& biased = graph.pointwise(CUDNN_POINTWISE_ADD, {&sums, &graph.input(kFloat, {1, 1, 16})});
    graph.pointwise(CUDNN_POINTWISE_GELU_FWD, {&biased}, graph.output("y", kBfloat16, sums.shape));
    graph.run("dense");
}

// Subtracting the exact product shows whether the virtual one was rounded.
void runNarrowProduct(const Handle& handle) {
    Graph graph(handle);
    Operand& a = graph.input(kBfloat16, {1, 8, 8}, {}, Values{1, 1.0 / 1024, 0, 0, 0, 0, 0, 0});
    Operand& b = graph.input(kBfloat16, a.shape, {}, Values{1});
    Operand& sums = graph.intermediate(kBfloat16, a.shape);
    graph.matmul(a, b, sums);
    Operand& exact = graph.input(kFloat, a.shape, {}, Values{1 + 1.0 / 1024});
    graph.pointwise(CUDNN_POINTWISE_SUB, {&sums, &exact}, graph.output("error", kFloat, a.shape));
    graph.run("virtual bfloat16 product");
}

void runReduction(const Handle& handle, const std::string& label, cudnnReduceTensorOp_t op, const Shape& from,
                  const Shape& to, cudnnDataType_t type = kFloat) {
    Graph graph(handle);
    Operand& x = graph.input(type, from, Layout::NHWC);
    graph.reduction(op, x, graph.output("y", kFloat, to, Layout::NHWC));
    graph.run(label);
}

void runReducedProduct(const Handle& handle, const std::string& label, cudnnReduceTensorOp_t op,
                       const Shape& to) {
    Graph graph(handle);
    Operand& a = graph.input(kHalf, {2, 16, 32});
    Operand& b = graph.input(kHalf, {2, 32, 8});
    Operand& sums = graph.intermediate(kFloat, {2, 16, 8});
    graph.matmul(a, b, sums);
    graph.reduction(op, sums, graph.output("y", kFloat, to));
    graph.run(label);
}

// Among ordinary rows, one holds NaN, one both infinities, and one minus infinity alone.
void runOperator(const Handle& handle, const std::string& label, cudnnReduceTensorOp_t op) {
    Graph graph(handle);
    Values values = graph.draw(64, -2, 2);
    values[18] = NAN;
    values[25] = INFINITY;
    values[26] = -INFINITY;
    std::fill_n(&values[56], 8, -INFINITY);
    Operand& x = graph.input(kFloat, {8, 8, 1, 1}, Layout::NHWC, values);
    Operand& y = graph.reduction(op, x, graph.input(kFloat, {8, 1, 1, 1}, Layout::NHWC));
    if (!graph.run(label)) return;
    const Values found = y.read();
    print(label, kFloat, Values(found.begin(), found.end() - 1));
    print(label + " of minus infinity", kFloat, {found.back()});
}

int main() {
    Handle handle;
    const Shape a{2, 16, 32}, b{2, 32, 8};
    const Product products[] = {
        {"half", a, b},
        {"bfloat16", a, b, kBfloat16, kBfloat16},
        {"float", a, b, kFloat, kFloat},
        {"double", a, b, kDouble, kDouble},
        {"half to float", a, b, kHalf, kFloat},
        {"bfloat16 to float", a, b, kBfloat16, kFloat},
        {"odd lengths", {3, 5, 7}, {3, 7, 9}, kFloat, kFloat},
        {"transposed", a, b, kHalf, kHalf, {512, 1, 16}, {256, 1, 32}},
        {"transposed result", a, b, kHalf, kHalf, {}, {}, {128, 1, 16}},
        {"gaps", a, b, kHalf, kHalf, {1024, 48, 1}, {1024, 16, 1}, {512, 24, 1}},
        {"one b", a, {1, 32, 8}},
        {"one a", {1, 16, 32}, b},
    };
    for (const Product& product : products) runProduct(handle, product);
    runIntegerProduct(handle);
    runDense(handle);
    runNarrowProduct(handle);

    runOperator(handle, "add", CUDNN_REDUCE_TENSOR_ADD);
    runOperator(handle, "min", CUDNN_REDUCE_TENSOR_MIN);
    runOperator(handle, "max", CUDNN_REDUCE_TENSOR_MAX);
    runOperator(handle, "amax", CUDNN_REDUCE_TENSOR_AMAX);
    const Shape images{2, 8, 5, 3};
    runReduction(handle, "channels", CUDNN_REDUCE_TENSOR_ADD, images, {1, 8, 1, 1}, kHalf);
    runReduction(handle, "everything", CUDNN_REDUCE_TENSOR_AMAX, images, {1, 1, 1, 1}, kBfloat16);
    runReducedProduct(handle, "rows of a product", CUDNN_REDUCE_TENSOR_ADD, {2, 16, 1});
    runReducedProduct(handle, "columns of a product", CUDNN_REDUCE_TENSOR_MIN, {2, 1, 8});
    runReducedProduct(handle, "product of a product", CUDNN_REDUCE_TENSOR_MUL, {2, 16, 1});
}
