#include "matrix_product.h"

#include <array>
#include <unordered_map>
#include <utility>

#include "../convolution/solver.h"
#include "../kernels/staging.h"

namespace hipify_dnn {
namespace {

using namespace conv;

// The pass of a 1x1 convolution that computes a product, and the matrices that are its tensors.
struct Roles {
    Pass pass;
    const Matrices &x, &w, &y;
};

Roles rolesOf(const Matrices& a, const Matrices& b, const Matrices& c) {
    if (a.isColumnMajor) return {Pass::Data, c, a, b};
    if (b.isColumnMajor) return {Pass::Filter, b, c, a};
    return {Pass::Forward, b, a, c};
}

// Each matrix of the batch is a group, and its rows in memory are that group's channels.
TensorView asImage(const TensorView& batch) {
    return batch.reshaped({1, batch.dims[0] * batch.dims[1], 1, batch.dims[2]});
}

TensorView asFilter(const TensorView& batch) {
    return batch.reshaped({batch.dims[0] * batch.dims[1], batch.dims[2], 1, 1});
}

Convolution asConvolution(const Roles& roles) {
    const Geometry pointwise{2, {0, 0}, {1, 1}, {1, 1}, int(roles.y.batch)};
    return {roles.pass, pointwise, asImage(roles.x.view()), asFilter(roles.w.view()),
            asImage(roles.y.view())};
}

// The pass, the batch and the three lengths: all that the convolution of floats depends on.
using ProductKey = std::array<int64_t, 5>;

struct ProductHash {
    size_t operator()(const ProductKey& key) const noexcept {
        size_t hash = 0;
        for (int64_t field : key) hash = hash * 8191 + field;
        return hash;
    }
};

void requireFit(bool fits) {
    if (!fits) fail(miopenStatusInternalError, "matrices of unfit shapes were multiplied");
}

Matrices asMatrices(const TensorView& dense) {
    return {dense.type, dense.dims[0], dense.dims[1], dense.dims[2], dense.data};
}

bool isStoredTransposed(const TensorView& matrix) {
    return !matrix.isDense() && transposed(matrix).isDense();
}

void multiplyBatches(Call& call, const TensorView& a, const TensorView& b, const TensorView& c,
                     Scaling scaling) {
    requireFit(a.rank == 3 && b.rank == 3 && c.rank == 3);
    if (c.count() == 0) return;
    if (a.count() == 0) return blend(call, c, c, {0, scaling.beta});

    const miopenDataType_t type = sizeOf(a.type) > sizeOf(c.type) ? a.type : c.type;
    const auto dense = [&](const TensorView& matrix, bool columnMajor) {
        if (columnMajor) return transposed(asMatrices(stagedInput(call, transposed(matrix), type)));
        return asMatrices(stagedInput(call, matrix, type));
    };
    const StagedOutput out(call, c, scaling, type);
    const Matrices left = dense(a, isStoredTransposed(a));
    multiply(call, left, dense(b, !left.isColumnMajor && isStoredTransposed(b)), asMatrices(out.view));
    out.commit();
}

TensorView asBatch(const TensorView& matrix) { return matrix.rank == 2 ? matrix.withUnitAxis(0) : matrix; }

}  // namespace

void multiply(Call& call, const Matrices& a, const Matrices& b, const Matrices& c) {
    requireFit(a.batch == c.batch && b.batch == c.batch && a.rows == c.rows && a.columns == b.rows &&
               b.columns == c.columns && !c.isColumnMajor && !(a.isColumnMajor && b.isColumnMajor));
    const ScratchScope scope(call);
    const Roles roles = rolesOf(a, b, c);
    // MIOpen has no doubles, and its results in 16 bits may need mending.
    if (c.type != miopenFloat) return convolve(call, asConvolution(roles), {}, Determinism::Preferred);

    auto& products = call.slot<std::unordered_map<ProductKey, SolvedConvolution, ProductHash>>();
    const ProductKey key = {int(roles.pass), c.batch, c.rows, c.columns, a.columns};
    auto known = products.find(key);
    if (known == products.end())
        known = products.try_emplace(key, call, asConvolution(roles), Determinism::Preferred).first;
    known->second.run(call, {roles.x.data, roles.w.data, roles.y.data});
}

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
