// Random graphs: a tensor, a product or a convolution, then pointwise nodes, and perhaps a reduction.
#include "../common/graph.h"

class RandomGraph {
  public:
    RandomGraph(const Handle& handle, int seed) : graph_(handle), random_(900 + seed) {
        const Operand* x = seed % 4 == 0 ? &input(imageShape()) : seed % 4 == 1 ? &convolution() : &product();
        std::vector<const Operand*> earlier = {x};
        for (int left = random_.between(1, 6); left > 0; --left)
            earlier.push_back(x = &pointwise(*x, earlier));
        if (random_.between(0, 3) == 0) {
            Operand& y = graph_.output("reduced", kFloat, withOnes(x->shape, true), layout_);
            // cuDNN's kernels add into the result with atomics.
            y.write({0});
            graph_.reduction(random_.pick({CUDNN_REDUCE_TENSOR_ADD, CUDNN_REDUCE_TENSOR_AMAX}), *x, y);
        } else {
            const cudnnDataType_t type = random_.pick({type_, kFloat});
            graph_.pointwise(random_.pick({CUDNN_POINTWISE_NEG, CUDNN_POINTWISE_IDENTITY}), {x},
                             graph_.output("y", type, x->shape, layout_));
        }
        graph_.run(std::to_string(seed), kHalf);
    }

  private:
    int64_t multipleOfEight() { return 8 * random_.between(1, 5); }
    Operand& input(const Shape& shape) { return graph_.input(type_, shape, layout_); }

    Shape imageShape() {
        layout_ = Layout::NHWC;
        return {random_.between(1, 3), multipleOfEight(), random_.between(2, 7), random_.between(2, 7)};
    }

    Operand& convolution() {
        Shape shape = imageShape();
        const int64_t filters = multipleOfEight(), side = random_.pick({1, 3});
        const Operand& x = input(shape);
        const Operand& w = graph_.input(type_, {filters, shape[1], side, side}, layout_, -0.25, 0.25);
        shape[1] = filters;
        Operand& y = graph_.intermediate(kFloat, shape, layout_);
        graph_.convolution(ConvolutionPass::Forward, x, w, y, {{side / 2, side / 2}, {side / 2, side / 2}});
        return y;
    }

    Operand& matrices(int64_t batch, int64_t rows, int64_t columns) {
        const bool byColumns = random_.between(0, 2) == 0;
        return graph_.input(type_, {batch, rows, columns},
                            byColumns ? Strides{rows * columns, 1, rows} : Strides());
    }

    Operand& product() {
        const int64_t batch = random_.between(1, 3), rows = multipleOfEight(), columns = multipleOfEight(),
                      depth = multipleOfEight();
        const Operand* a = &matrices(batch, rows, depth);
        const Operand& b = matrices(random_.pick({batch, int64_t{1}}), depth, columns);
        if (random_.between(0, 3) == 0)
            a = &graph_.pointwise(random_.pick({CUDNN_POINTWISE_RELU_FWD, CUDNN_POINTWISE_ABS}), {a}, type_);
        Operand& c = graph_.intermediate(kFloat, {batch, rows, columns});
        graph_.matmul(*a, b, c);
        return c;
    }

    // An image keeps its channels or nothing, and a batch of matrices loses rows, columns or all.
    Shape withOnes(Shape shape, bool isReduced) {
        const int kept = random_.between(0, isReduced ? 2 : 3);
        for (size_t axis = 0; axis < shape.size() && kept < 3; ++axis) {
            const bool stays =
                kept > 0 && (shape.size() == 4 ? axis == 1 : axis == 0 || axis == size_t(kept));
            if (!stays) shape[axis] = 1;
        }
        return shape;
    }

    // No mode jumps, or needs positive numbers.
    Operand& pointwise(const Operand& x, const std::vector<const Operand*>& earlier) {
        if (random_.between(0, 1) == 0) {
            return graph_.pointwise(
                random_.pick({CUDNN_POINTWISE_ABS, CUDNN_POINTWISE_COS, CUDNN_POINTWISE_SIN,
                              CUDNN_POINTWISE_ERF, CUDNN_POINTWISE_RELU_FWD, CUDNN_POINTWISE_TANH_FWD,
                              CUDNN_POINTWISE_SIGMOID_FWD, CUDNN_POINTWISE_ELU_FWD, CUDNN_POINTWISE_GELU_FWD,
                              CUDNN_POINTWISE_SOFTPLUS_FWD, CUDNN_POINTWISE_SWISH_FWD,
                              CUDNN_POINTWISE_GELU_APPROX_TANH_FWD}),
                {&x});
        }
        const int source = random_.between(0, 4);
        const Operand& b = source == 0   ? graph_.scalar(0.75, x.shape.size())
                           : source == 1 ? *earlier[random_.between(0, int(earlier.size()) - 1)]
                                         : input(withOnes(x.shape, false));
        return graph_.pointwise(
            random_.pick({CUDNN_POINTWISE_ADD, CUDNN_POINTWISE_MUL, CUDNN_POINTWISE_SUB, CUDNN_POINTWISE_MAX,
                          CUDNN_POINTWISE_MIN, CUDNN_POINTWISE_ADD_SQUARE}),
            {&x, &b});
    }

    Graph graph_;
    Random random_;
    const cudnnDataType_t type_ = random_.pick({kHalf, kBfloat16});
    Layout layout_ = Layout::NCHW;
};

int main() {
    Handle handle;
    for (int seed = 0; seed < 48; ++seed) RandomGraph(handle, seed);
}
