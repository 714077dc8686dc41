// Reductions, reshapes and factors that cuDNN runs only within larger patterns, against their definitions.
#include "../../../synthetic/common/graph.h"
#include "expect.h"

void expectResult(const std::string& what, Graph& graph, const Operand& result, const Values& wanted) {
    const bool runs = graph.plan() == CUDNN_STATUS_SUCCESS && graph.execute() == CUDNN_STATUS_SUCCESS;
    expectClose(what, runs ? result.read() : Values{}, wanted, 1e-5);
}

// The rows are 3, -4, 0, 0 and 1, 2, -2, 4.
void checkReduction(const Handle& handle, const std::string& name, cudnnReduceTensorOp_t op,
                    const Values& rows, const Values& columns) {
    for (const bool isOfRows : {true, false}) {
        Graph graph(handle);
        const Operand& x = graph.input(kHalf, {1, 2, 4}, {}, Values{3, -4, 0, 0, 1, 2, -2, 4});
        Operand& y = graph.output("y", kFloat, isOfRows ? Shape{1, 2, 1} : Shape{1, 1, 4});
        expectResult(name + (isOfRows ? " of rows" : " of columns"), graph, graph.reduction(op, x, y),
                     isOfRows ? rows : columns);
    }
}

void checkReshape(const Handle& handle, const std::string& what, const Shape& shape, const Shape& strides,
                  const Values& wanted) {
    for (const bool isOfVirtual : {false, true}) {
        Graph graph(handle);
        const Operand* x = &graph.input(kFloat, {1, 2, 3}, {}, Values{1, 2, 3, 4, 5, 6});
        if (isOfVirtual) x = &graph.pointwise(CUDNN_POINTWISE_ABS, {x});
        const Operand& view = graph.reshape(*x, graph.intermediate(kHalf, shape, strides));
        const Operand& y =
            graph.pointwise(CUDNN_POINTWISE_IDENTITY, {&view}, graph.output("y", kFloat, shape));
        expectResult(what + (isOfVirtual ? " a virtual tensor" : " a real tensor"), graph, y, wanted);
    }
}

void checkFactors(const Handle& handle, const std::string& name, cudnnPointwiseMode_t mode,
                  const Values& wanted) {
    Graph graph(handle);
    const Operand &x = graph.input(kFloat, {1, 1, 2}, {}, Values{1, -3}),
                  &b = graph.input(kFloat, {1, 1, 2}, {}, Values{4, 8});
    const Operand& y = graph.pointwise(mode, {&x, &b}, graph.output("y", kFloat, {1, 1, 2}), {{}, 2, -0.5});
    expectResult(name + " with factors", graph, y, wanted);
}

// As cudnn_frontend writes it, with maxima that are declared as large as the scores.
void checkSoftmaxWithSink(const Handle& handle) {
    Graph graph(handle);
    const Shape all{1, 2, 1, 3}, rows{1, 2, 1, 1};
    const Values scores{100, 101, 99, 1, 2, 3}, sinks{98, 5};
    const Operand &x = graph.input(kFloat, all, {}, scores), &sink = graph.input(kFloat, rows, {}, sinks);
    const Operand& maxima = graph.reduction(CUDNN_REDUCE_TENSOR_MAX, x, graph.intermediate(kFloat, all));
    const Operand& largest =
        graph.pointwise(CUDNN_POINTWISE_MAX, {&maxima, &sink}, graph.intermediate(kFloat, rows));
    const auto powersOf = [&](const Operand& exponents) -> const Operand& {
        return graph.pointwise(CUDNN_POINTWISE_EXP,
                               {&graph.pointwise(CUDNN_POINTWISE_SUB, {&exponents, &largest})});
    };
    const Operand& powers = powersOf(x);
    const Operand& sums = graph.reduction(CUDNN_REDUCE_TENSOR_ADD, powers, graph.intermediate(kFloat, rows));
    const Operand& total = graph.pointwise(CUDNN_POINTWISE_ADD, {&sums, &powersOf(sink)});
    const Operand& y =
        graph.pointwise(CUDNN_POINTWISE_DIV, {&powers, &total}, graph.output("y", kFloat, all));
    Values wanted;
    for (size_t i = 0; i < scores.size(); ++i) {
        double sum = std::exp(sinks[i / 3]);
        for (size_t column = 0; column < 3; ++column) sum += std::exp(scores[i / 3 * 3 + column]);
        wanted.push_back(std::exp(scores[i]) / sum);
    }
    expectResult("a softmax with a sink", graph, y, wanted);
}

int main() {
    const Handle handle;
    checkReduction(handle, "the mean", CUDNN_REDUCE_TENSOR_AVG, {-0.25, 1.25}, {2, -1, -1, 2});
    checkReduction(handle, "the 1-norm", CUDNN_REDUCE_TENSOR_NORM1, {7, 9}, {4, 6, 2, 4});
    checkReduction(handle, "the 2-norm", CUDNN_REDUCE_TENSOR_NORM2, {5, 5},
                   {std::sqrt(10), std::sqrt(20), 2, 4});
    checkReduction(handle, "the product but for zeros", CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS, {-12, -16},
                   {3, -8, -2, 4});
    checkReshape(handle, "transposing", {1, 3, 2}, {6, 1, 3}, {1, 4, 2, 5, 3, 6});
    checkReshape(handle, "regrouping", {1, 3, 2}, {6, 2, 1}, {1, 2, 3, 4, 5, 6});
    checkReshape(handle, "regrouping by columns", {2, 3}, {1, 2}, {1, 3, 5, 2, 4, 6});
    checkFactors(handle, "a product", CUDNN_POINTWISE_MUL, {-4, 24});
    checkFactors(handle, "a maximum", CUDNN_POINTWISE_MAX, {2, -4});
    checkFactors(handle, "a square added", CUDNN_POINTWISE_ADD_SQUARE, {6, 10});
    checkSoftmaxWithSink(handle);
}
