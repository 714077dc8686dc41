// A matrix product as plain data, and its routes.
#pragma once

#include "matrix_product.h"

namespace hipify_dnn::matrix {

enum Axis { kBatch, kRows, kColumns };

// c = alpha * a b + beta * c, for three batches of equal size. No length is 0.
struct Product {
    TensorView a, b, c;
    Scaling scaling;
};

const char* whyNotRocblas(const Product& product);
void byRocblas(Call& call, const Product& product);

void byPlainKernel(Call& call, const Product& product);

}  // namespace hipify_dnn::matrix
