// c = alpha * a + beta * b, between orders and types.
#include "../kernels/kernels.h"
#include "attributes.h"
#include "operands.h"

namespace hipify_dnn::lt {
namespace {

// An input whose factor is 0 may be left out.
TensorView addend(const TensorView& c, const Factor& factor, hipifyDnnLtMatrixLayout_t layout,
                  const void* data, const char* name, int32_t operation) {
    if (factor.isZero() || (!data && factor.data)) return {};
    const TensorView view = repeatedFor(c, matricesOf(layout, name, operation)).withData(notNull(data, name));
    require(view.sameDims(c), "the shapes of the matrices differ");
    return view;
}

void addScaled(Call& call, const Factors& factors, const TensorView& a, const TensorView& b,
               const TensorView& c) {
    const int64_t rows = c.dims[kRows], columns = c.dims[kColumns];
    const bool isByRows = c.strides[kRows] != 1;
    forEachIndex(call, c.count(), [=] __device__(int64_t index) {
        const int64_t batch = index / (rows * columns), place = index % (rows * columns);
        const int64_t row = isByRows ? place / columns : place % rows,
                      column = isByRows ? place % columns : place / rows;
        elementAt(c, batch, row, column)
            .store(scaledAt<double>(factors.alpha, a, batch, row, column) +
                   scaledAt<double>(factors.beta, b, batch, row, column));
    });
}

}  // namespace
}  // namespace hipify_dnn::lt

using namespace hipify_dnn;
using namespace hipify_dnn::lt;

hipblasStatus_t hipifyDnnLtMatrixTransform(hipifyDnnLtHandle_t handle, hipifyDnnLtMatrixTransformDesc_t desc,
                                           const void* alpha, const void* a,
                                           hipifyDnnLtMatrixLayout_t aLayout, const void* beta, const void* b,
                                           hipifyDnnLtMatrixLayout_t bLayout, void* c,
                                           hipifyDnnLtMatrixLayout_t cLayout, hipStream_t stream) {
    return guardedBlas(__func__, [&] {
        const auto setting = [&](int attribute) {
            return valueOf<int32_t>(*notNull(desc, "the descriptor"), attribute);
        };
        const TensorView output = matricesOf(cLayout, "c").withData(c);
        if (output.count() == 0) return;
        notNull(c, "c");
        Factors factors = readFactors(setting(HIPIFY_DNN_LT_MATRIX_TRANSFORM_DESC_POINTER_MODE),
                                      elementType(setting(HIPIFY_DNN_LT_MATRIX_TRANSFORM_DESC_SCALE_TYPE)),
                                      alpha, beta ? beta : alpha);
        if (!beta) factors.beta = {};
        const TensorView left = addend(output, factors.alpha, aLayout, a, "a",
                                       setting(HIPIFY_DNN_LT_MATRIX_TRANSFORM_DESC_TRANSA));
        const TensorView right = addend(output, factors.beta, bLayout, b, "b",
                                        setting(HIPIFY_DNN_LT_MATRIX_TRANSFORM_DESC_TRANSB));
        onStream(handle, stream, [&](Call& call) { addScaled(call, factors, left, right, output); });
    });
}
