// d = epilogue(alpha * a b + beta * c) as plain data.
#pragma once

#include "operands.h"

namespace hipify_dnn::lt {

enum class Function { None, Relu, Gelu, ReluGradient, GeluGradient };
// The last three write the bias: the sums along the rows of d or of a, or along the columns of b.
enum class Bias { None, Added, FromD, FromA, FromB };

struct Epilogue {
    Function function = Function::None;
    Bias bias = Bias::None;
    // A function writes the auxiliary matrix, and its gradient reads it. For ReLU it has a bit for each
    // element.
    bool hasAuxiliary = false;
};

// Every view has a batch, rows and columns, and a and b are transposed already.
struct Matmul {
    TensorView a, b, c, d, bias, auxiliary;
    Epilogue epilogue;
    Factors factors;
};

// All but the matrices' data and the factors.
Matmul checkedMatmul(hipifyDnnLtMatmulDesc_t desc, hipifyDnnLtMatrixLayout_t a, hipifyDnnLtMatrixLayout_t b,
                     hipifyDnnLtMatrixLayout_t c, hipifyDnnLtMatrixLayout_t d);

// Makes a part of d from the sums of a b, which start at this matrix of the batch and this column.
void finish(Call& call, const Matmul& matmul, const TensorView& sums, int64_t firstMatrix,
            int64_t firstColumn);

}  // namespace hipify_dnn::lt
