#include "matmul.h"

#include "../kernels/blend.h"
#include "../matrix_product/matrix_product.h"
#include "../reduction/reduction.h"
#include "attributes.h"

namespace hipify_dnn::lt {
namespace {

// Unrounded sums are made in parts of this size, which still fill a GPU.
constexpr int64_t kMostSumBytes = int64_t{64} << 20;

constexpr std::pair<hipifyDnnLtEpilogue_t, Epilogue> kEpilogues[] = {
    {HIPIFY_DNN_LT_EPILOGUE_DEFAULT, {}},
    {HIPIFY_DNN_LT_EPILOGUE_BIAS, {Function::None, Bias::Added}},
    {HIPIFY_DNN_LT_EPILOGUE_RELU, {Function::Relu}},
    {HIPIFY_DNN_LT_EPILOGUE_RELU_BIAS, {Function::Relu, Bias::Added}},
    {HIPIFY_DNN_LT_EPILOGUE_RELU_AUX, {Function::Relu, Bias::None, true}},
    {HIPIFY_DNN_LT_EPILOGUE_RELU_AUX_BIAS, {Function::Relu, Bias::Added, true}},
    {HIPIFY_DNN_LT_EPILOGUE_DRELU, {Function::ReluGradient, Bias::None, true}},
    {HIPIFY_DNN_LT_EPILOGUE_DRELU_BGRAD, {Function::ReluGradient, Bias::FromD, true}},
    {HIPIFY_DNN_LT_EPILOGUE_GELU, {Function::Gelu}},
    {HIPIFY_DNN_LT_EPILOGUE_GELU_BIAS, {Function::Gelu, Bias::Added}},
    {HIPIFY_DNN_LT_EPILOGUE_GELU_AUX, {Function::Gelu, Bias::None, true}},
    {HIPIFY_DNN_LT_EPILOGUE_GELU_AUX_BIAS, {Function::Gelu, Bias::Added, true}},
    {HIPIFY_DNN_LT_EPILOGUE_DGELU, {Function::GeluGradient, Bias::None, true}},
    {HIPIFY_DNN_LT_EPILOGUE_DGELU_BGRAD, {Function::GeluGradient, Bias::FromD, true}},
    {HIPIFY_DNN_LT_EPILOGUE_BGRADA, {Function::None, Bias::FromA}},
    {HIPIFY_DNN_LT_EPILOGUE_BGRADB, {Function::None, Bias::FromB}}};

using Description = hipifyDnnLtMatmulDescOpaque_t;

Epilogue epilogueOf(const Description& desc) {
    for (const auto& [number, epilogue] : kEpilogues) {
        if (valueOf<int32_t>(desc, HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE) == int32_t(number)) return epilogue;
    }
    badParam("the epilogue is not one of cuBLASLt's");
}

void requireNoRefusedSetting(const Description& desc) {
    for (int pointer :
         {HIPIFY_DNN_LT_MATMUL_DESC_A_SCALE_POINTER, HIPIFY_DNN_LT_MATMUL_DESC_B_SCALE_POINTER,
          HIPIFY_DNN_LT_MATMUL_DESC_C_SCALE_POINTER, HIPIFY_DNN_LT_MATMUL_DESC_D_SCALE_POINTER,
          HIPIFY_DNN_LT_MATMUL_DESC_AMAX_D_POINTER, HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER,
          HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER}) {
        requireSupported(!valueOf<void*>(desc, pointer), "scale factors and maxima belong to FP8 products");
    }
    requireSupported(valueOf<int32_t>(desc, HIPIFY_DNN_LT_MATMUL_DESC_FILL_MODE) == HIPBLAS_FILL_MODE_FULL,
                     "only a triangle of the result is asked for");
}

// By default it is d's, but float beside int8.
miopenDataType_t typeBeside(const TensorView& d, const Description& desc, int attribute) {
    const int32_t given = valueOf<int32_t>(desc, attribute);
    return given != -1 ? elementType(given) : d.type == miopenInt8 ? miopenFloat : d.type;
}

TensorView biasOf(const Description& desc, const Matmul& m) {
    const int64_t length = m.d.dims[m.epilogue.bias == Bias::FromB ? kColumns : kRows];
    return {typeBeside(m.d, desc, HIPIFY_DNN_LT_MATMUL_DESC_BIAS_DATA_TYPE),
            3,
            {m.d.dims[kBatch], length, 1},
            {valueOf<int64_t>(desc, HIPIFY_DNN_LT_MATMUL_DESC_BIAS_BATCH_STRIDE), 1, 0},
            valueOf<void*>(desc, HIPIFY_DNN_LT_MATMUL_DESC_BIAS_POINTER)};
}

// A mask's strides count bits.
TensorView auxiliaryOf(const Description& desc, const Matmul& m) {
    TensorView view = m.d.withData(valueOf<void*>(desc, HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_POINTER));
    view.strides[kBatch] = valueOf<int64_t>(desc, HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE);
    view.strides[kRows] = 1;
    view.strides[kColumns] = valueOf<int64_t>(desc, HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_LD);
    require(view.strides[kColumns] >= m.d.dims[kRows], "the auxiliary leading dimension is too short");
    if (m.epilogue.function == Function::Gelu || m.epilogue.function == Function::GeluGradient)
        view.type = typeBeside(m.d, desc, HIPIFY_DNN_LT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE);
    return view;
}

// Programs search for algorithms before they have set all of these.
void requireData(const Matmul& m) {
    require(m.d.data && (m.a.count() == 0 || (m.a.data && m.b.data)), "a, b or d is null");
    require(m.c.data || m.factors.beta.value == 0, "c is null, and beta is not 0");
    require(m.epilogue.bias == Bias::None || m.bias.data, "the epilogue has no bias pointer");
    if (!m.epilogue.hasAuxiliary) return;
    const int64_t* strides = m.auxiliary.strides;
    require(m.auxiliary.data, "the epilogue has no auxiliary pointer");
    const bool isMask =
        m.epilogue.function == Function::Relu || m.epilogue.function == Function::ReluGradient;
    require(!isMask || (strides[kColumns] % 8 == 0 && strides[kBatch] % 8 == 0),
            "the columns of the mask do not start at bytes");
}

// GEMM adds to d, so d can start as c or as the bias, where that rounds nothing.
bool canSumIntoD(const Matmul& m) {
    const auto& [alpha, beta] = m.factors;
    if (m.epilogue.function != Function::None || alpha.data || beta.data || alpha.isZero()) return false;
    if (!isFloating(m.a.type) || !isFloating(m.b.type) || !isFloating(m.d.type)) return false;
    if (m.epilogue.bias == Bias::Added) return beta.isZero() && m.bias.type == m.d.type;
    return beta.isZero() || m.c.type == m.d.type;
}

void sumIntoD(Call& call, const Matmul& m) {
    const bool addsBias = m.epilogue.bias == Bias::Added;
    if (addsBias) {
        blend(call, m.bias, m.d);
    } else if (!m.factors.beta.isZero() && !(m.c.data == m.d.data && m.c.sameStrides(m.d))) {
        blend(call, m.c, m.d);
    }
    multiply(call, m.a, m.b, m.d, {m.factors.alpha.value, addsBias ? 1 : m.factors.beta.value});
}

// Doubles hold every sum of int8 exactly.
void sumThenFinish(Call& call, const Matmul& m) {
    const bool fitsFloat = sizeOf(m.a.type) > 1 && sizeOf(m.b.type) > 1 && !needsDouble(m.a.type) &&
                           !needsDouble(m.b.type) && !needsDouble(m.d.type);
    const miopenDataType_t type = fitsFloat ? miopenFloat : miopenDouble;
    const int64_t batch = m.d.dims[kBatch], rows = m.d.dims[kRows], columns = m.d.dims[kColumns];
    const int64_t mostColumns = std::max<int64_t>(kMostSumBytes / (rows * int64_t(sizeOf(type))), 1);
    const int64_t mostMatrices = std::max<int64_t>(mostColumns / columns, 1);
    for (int64_t matrix = 0; matrix < batch; matrix += mostMatrices) {
        const int64_t count = std::min(mostMatrices, batch - matrix);
        for (int64_t column = 0; column < columns; column += mostColumns) {
            const int64_t width = std::min(mostColumns, columns - column);
            const ScratchScope scope(call);
            const TensorView sums = transposed(call.scratchTensor(type, {count, width, rows}));
            multiply(call, m.a.slice(kBatch, matrix, count),
                     m.b.slice(kBatch, matrix, count).slice(kColumns, column, width), sums);
            finish(call, m, sums, matrix, column);
        }
    }
}

void writeBiasGradient(Call& call, const Matmul& m) {
    const Bias bias = m.epilogue.bias;
    if (bias == Bias::None || bias == Bias::Added) return;
    const TensorView terms = bias == Bias::FromD ? m.d : bias == Bias::FromA ? m.a : transposed(m.b);
    if (terms.count() == 0) return fill(call, m.bias, 0);
    sumInto(call, terms, m.bias);
}

}  // namespace

Matmul checkedMatmul(hipifyDnnLtMatmulDesc_t address, hipifyDnnLtMatrixLayout_t a,
                     hipifyDnnLtMatrixLayout_t b, hipifyDnnLtMatrixLayout_t c, hipifyDnnLtMatrixLayout_t d) {
    const Description& desc = *notNull(address, "the descriptor");
    const auto operand = [&](hipifyDnnLtMatrixLayout_t layout, const char* name, int operation) {
        return matricesOf(layout, name, valueOf<int32_t>(desc, operation));
    };
    requireNoRefusedSetting(desc);
    Matmul m;
    m.d = matricesOf(d, "d");
    m.a = repeatedFor(m.d, operand(a, "a", HIPIFY_DNN_LT_MATMUL_DESC_TRANSA));
    m.b = repeatedFor(m.d, operand(b, "b", HIPIFY_DNN_LT_MATMUL_DESC_TRANSB));
    m.c = c ? repeatedFor(m.d, operand(c, "c", HIPIFY_DNN_LT_MATMUL_DESC_TRANSC)) : m.d;
    require(m.a.dims[kRows] == m.d.dims[kRows] && m.a.dims[kColumns] == m.b.dims[kRows] &&
                m.b.dims[kColumns] == m.d.dims[kColumns] && m.c.sameDims(m.d),
            "the shapes of the matrices do not fit");
    for (Axis axis : {kRows, kColumns})
        require(m.d.dims[axis] <= 1 || m.d.count() == 0 || m.d.strides[axis] != 0,
                "the leading dimension of d is 0");
    m.epilogue = epilogueOf(desc);
    if (m.epilogue.bias != Bias::None) m.bias = biasOf(desc, m);
    if (m.epilogue.hasAuxiliary) m.auxiliary = auxiliaryOf(desc, m);
    return m;
}

}  // namespace hipify_dnn::lt

using namespace hipify_dnn;
using namespace hipify_dnn::lt;

hipblasStatus_t hipifyDnnLtMatmul(hipifyDnnLtHandle_t handle, hipifyDnnLtMatmulDesc_t desc, const void* alpha,
                                  const void* a, hipifyDnnLtMatrixLayout_t aLayout, const void* b,
                                  hipifyDnnLtMatrixLayout_t bLayout, const void* beta, const void* c,
                                  hipifyDnnLtMatrixLayout_t cLayout, void* d,
                                  hipifyDnnLtMatrixLayout_t dLayout, const hipifyDnnLtMatmulAlgo_t*, void*,
                                  size_t, hipStream_t stream) {
    return guardedBlas(__func__, [&] {
        requireHandle(handle);
        Matmul m = checkedMatmul(desc, aLayout, bLayout, cLayout, dLayout);
        if (m.d.count() == 0) return;
        m.a = m.a.withData(a), m.b = m.b.withData(b), m.c = m.c.withData(c), m.d = m.d.withData(d);
        m.factors =
            readFactors(valueOf<int32_t>(*desc, HIPIFY_DNN_LT_MATMUL_DESC_POINTER_MODE),
                        elementType(valueOf<int32_t>(*desc, HIPIFY_DNN_LT_MATMUL_DESC_SCALE_TYPE)), alpha,
                        beta, valueOf<int64_t>(*desc, HIPIFY_DNN_LT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE));
        requireData(m);
        onStream(handle, stream, [&](Call& call) {
            (canSumIntoD(m) ? sumIntoD : sumThenFinish)(call, m);
            writeBiasGradient(call, m);
        });
    });
}
