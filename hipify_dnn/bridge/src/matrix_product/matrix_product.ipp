#include <utility>

#include "../core/routes.h"
#include "../kernels/staging.h"
#include "product.h"

namespace hipify_dnn {
namespace matrix {
namespace {

constexpr Route<Product> kRoutes[] = {{RouteKind::Miopen, whyNotRocblas, byRocblas},
                                      {RouteKind::General, takesAll, byPlainKernel}};

// A single matrix is repeated by a stride of 0.
TensorView asBatch(const TensorView& matrices, int64_t size) {
    TensorView batch = matrices.rank == 2 ? matrices.withUnitAxis(kBatch) : matrices;
    if (batch.dims[kBatch] == 1) batch.dims[kBatch] = size, batch.strides[kBatch] = 0;
    return batch;
}

bool shapesFit(const TensorView& a, const TensorView& b, const TensorView& c) {
    return a.rank == 3 && b.rank == 3 && c.rank == 3 && a.dims[kBatch] == c.dims[kBatch] &&
           b.dims[kBatch] == c.dims[kBatch] && a.dims[kRows] == c.dims[kRows] &&
           a.dims[kColumns] == b.dims[kRows] && b.dims[kColumns] == c.dims[kColumns];
}

}  // namespace
}  // namespace matrix

TensorView transposed(const TensorView& matrix) {
    TensorView view = matrix;
    std::swap(view.dims[view.rank - 2], view.dims[view.rank - 1]);
    std::swap(view.strides[view.rank - 2], view.strides[view.rank - 1]);
    return view;
}

void multiply(Call& call, const TensorView& a, const TensorView& b, const TensorView& c, Scaling scaling) {
    using namespace matrix;
    const int64_t size = c.rank == 2 ? 1 : c.dims[kBatch];
    const Product product{asBatch(a, size), asBatch(b, size), asBatch(c, size), scaling};
    if (!shapesFit(product.a, product.b, product.c))
        fail(miopenStatusInternalError, "matrices of unfit shapes were multiplied");
    if (c.count() == 0) return;
    if (a.count() == 0) return blend(call, c, c, {0, scaling.beta});
    const ScratchScope scope(call);
    runRoute(call, kRoutes, product);
}

}  // namespace hipify_dnn
