#include "assembly.h"

namespace hipify_dnn::graph {
namespace {

void checkMatmul(const Tensor& a, const Tensor& b, const Tensor& c) {
    if (a.rank < 2 || b.rank != a.rank || c.rank != a.rank) return;
    const int rows = a.rank - 2, columns = a.rank - 1;
    require(
        a.dims[columns] == b.dims[rows] && a.dims[rows] == c.dims[rows] && b.dims[columns] == c.dims[columns],
        "the lengths of A, B and C do not fit a matrix product");
}

void checkReduction(const Tensor& x, const Tensor& y) {
    require(x.rank == y.rank, "x and y must have one rank");
    for (int axis = 0; axis < x.rank; ++axis) {
        require(x.dims[axis] % y.dims[axis] == 0, "each length of y must divide that of x");
    }
}

int64_t elementsOf(const Tensor& tensor) {
    int64_t count = 1;
    for (int axis = 0; axis < tensor.rank; ++axis) count *= tensor.dims[axis];
    return count;
}

void checkConvolution(const Convolution& node, const Tensor& x, const Tensor& w, const Tensor& y) {
    if (x.rank <= node.spatialRank || w.rank != x.rank || y.rank != x.rank) return;
    for (int i = 0, axis = x.rank - node.spatialRank; axis < x.rank; ++i, ++axis) {
        if (w.dims[axis] > INT32_MAX) return;
        const int64_t padded = x.dims[axis] + node.prePadding[i] + node.postPadding[i];
        const int64_t window = (w.dims[axis] - 1) * node.dilations[i] + 1;
        require(y.dims[axis] == (padded - window) / node.strides[i] + 1,
                "the lengths of y are not those that x, w and the convolution give");
    }
}

}  // namespace

const Convolution* convolutionIn(const Node& node) {
    if (const auto* forward = std::get_if<ConvolutionForward>(&node)) return forward;
    if (const auto* data = std::get_if<ConvolutionBackwardData>(&node)) return data;
    return std::get_if<ConvolutionBackwardFilter>(&node);
}

void checkShapes(const Node& node, const OperandList& operands) {
    if (const Convolution* convolution = convolutionIn(node)) {
        checkConvolution(*convolution, operands[convolution->x], operands[convolution->w],
                         operands[convolution->y]);
    } else if (const auto* matmul = std::get_if<Matmul>(&node)) {
        checkMatmul(operands[matmul->a], operands[matmul->b], operands[matmul->c]);
    } else if (const auto* reduction = std::get_if<Reduction>(&node)) {
        checkReduction(operands[reduction->x], operands[reduction->y]);
    } else if (const auto* reshape = std::get_if<Reshape>(&node)) {
        require(elementsOf(operands[reshape->x]) == elementsOf(operands[reshape->y]),
                "x and y must have equally many elements");
    }
}

}  // namespace hipify_dnn::graph
