#include "matrix_product.h"

#include <utility>

#include "convolution.h"
#include "staging.h"

namespace hipify_dnn {
namespace {

using namespace conv;

// Each matrix of the batch is a group, and its rows are that group's channels.
TensorView asImage(const TensorView& batch) {
    return batch.reshaped({1, batch.dims[0] * batch.dims[1], 1, batch.dims[2]});
}

TensorView asFilter(const TensorView& batch) {
    return batch.reshaped({batch.dims[0] * batch.dims[1], batch.dims[2], 1, 1});
}

bool isStoredTransposed(const TensorView& matrix) {
    return !matrix.isDense() && transposed(matrix).isDense();
}

void multiplyBatches(Call& call, const TensorView& a, const TensorView& b, const TensorView& c,
                     Scaling scaling) {
    if (a.rank != 3 || b.rank != 3 || c.rank != 3 || a.dims[0] != c.dims[0] || b.dims[0] != c.dims[0] ||
        a.dims[1] != c.dims[1] || a.dims[2] != b.dims[1] || b.dims[2] != c.dims[2]) {
        fail(miopenStatusInternalError, "matrices of unfit shapes were multiplied");
    }
    if (c.count() == 0) return;
    if (a.count() == 0) return blend(call, c, c, {0, scaling.beta});

    const miopenDataType_t type = sizeOf(a.type) > sizeOf(c.type) ? a.type : c.type;
    const auto dense = [&](const TensorView& matrix) { return stagedInput(call, matrix, type); };
    const StagedOutput out(call, c, scaling, type);
    const Geometry pointwise{2, {0, 0}, {1, 1}, {1, 1}, int(c.dims[0])};
    const auto run = [&](Pass pass, const TensorView& x, const TensorView& w, const TensorView& y) {
        convolve(call, {pass, pointwise, asImage(x), asFilter(w), asImage(y)}, {}, Determinism::Preferred);
    };
    if (isStoredTransposed(a)) {
        run(Pass::Data, out.view, dense(transposed(a)), dense(b));
    } else if (isStoredTransposed(b)) {
        run(Pass::Filter, dense(transposed(b)), out.view, dense(a));
    } else {
        run(Pass::Forward, dense(b), dense(a), out.view);
    }
    out.commit();
}

TensorView asBatch(const TensorView& matrix) { return matrix.rank == 2 ? matrix.withUnitAxis(0) : matrix; }

}  // namespace

TensorView transposed(const TensorView& matrix) {
    TensorView view = matrix;
    std::swap(view.dims[view.rank - 2], view.dims[view.rank - 1]);
    std::swap(view.strides[view.rank - 2], view.strides[view.rank - 1]);
    return view;
}

void multiply(Call& call, const TensorView& a, const TensorView& b, const TensorView& c, Scaling scaling) {
    const ScratchScope scope(call);
    multiplyBatches(call, asBatch(a), asBatch(b), asBatch(c), scaling);
}

}  // namespace hipify_dnn
