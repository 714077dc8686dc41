// A matrix product as plain data, and its routes.
#pragma once

#include <hip/hip_runtime.h>

#include "matrix_product.h"

namespace hipify_dnn::matrix {

enum Axis { kBatch, kRows, kColumns };

// c = alpha * a b + beta * c, for three batches of equal size. No length is 0.
struct Product {
    TensorView a, b, c;
    Scaling scaling;
};

// Further batch axes around a product's own, outermost first. They are what one stride cannot describe.
struct Nest {
    struct Level {
        int64_t length, a, b, c;  // The last three are strides.
    };

    // Where the index-th product's matrices start.
    __host__ __device__ Level offsetsOf(int64_t index) const {
        Level offsets = {};
        for (int level = depth - 1; level >= 0; index /= levels[level--].length) {
            const int64_t place = index % levels[level].length;
            offsets.a += place * levels[level].a;
            offsets.b += place * levels[level].b;
            offsets.c += place * levels[level].c;
        }
        return offsets;
    }

    Product first;
    int64_t count = 1;
    int depth = 0;
    Level levels[2 * kMaxRank] = {};
};

const char* whyNotAddresses(const Nest& nest);
void byAddresses(Call& call, const Nest& nest);

const char* whyNotRocblas(const Product& product);
void byRocblas(Call& call, const Product& product);

void byPlainKernel(Call& call, const Product& product);

}  // namespace hipify_dnn::matrix
