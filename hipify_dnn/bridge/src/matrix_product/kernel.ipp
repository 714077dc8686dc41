// A product by its definition, with one thread for each element.
#include "../kernels/kernels.h"
#include "product.h"

namespace hipify_dnn::matrix {

void byPlainKernel(Call& call, const Product& product) {
    const TensorView a = product.a, b = product.b, c = product.c;
    const Scaling scaling = product.scaling;
    forEachIndex(call, c.count(), [=] __device__(int64_t index) {
        const int64_t column = index % c.dims[kColumns], row = index / c.dims[kColumns] % c.dims[kRows],
                      batch = index / c.dims[kColumns] / c.dims[kRows];
        const int64_t left = batch * a.strides[kBatch] + row * a.strides[kRows],
                      right = batch * b.strides[kBatch] + column * b.strides[kColumns];
        double sum = 0;
        for (int64_t i = 0; i < a.dims[kColumns]; ++i) {
            sum += at(a, left + i * a.strides[kColumns]).load<double>() *
                   at(b, right + i * b.strides[kRows]).load<double>();
        }
        at(c, offsetOf(c, index)).blend(sum, scaling);
    });
}

}  // namespace hipify_dnn::matrix
