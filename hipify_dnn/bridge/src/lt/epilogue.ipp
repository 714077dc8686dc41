// One kernel scales the sums of a product, adds c and the bias, and applies the function.
#include "../kernels/kernels.h"
#include "matmul.h"

namespace hipify_dnn::lt {
namespace {

// cuBLASLt's GELU is the approximation x * (1 + tanh(u)) / 2, which is x * sigmoid(2 u).
template <class Real>
struct Gelu {
    static constexpr Real kSlope = Real(1.5957691216057308), kCubic = Real(0.044715);

    __device__ Real value() const { return x * sigmoid; }
    __device__ Real derivative() const {
        const Real bend = sigmoid * (1 - sigmoid);
        return bend == 0 ? sigmoid : sigmoid + x * bend * kSlope * (1 + 3 * kCubic * x * x);
    }

    Real x, sigmoid = 1 / (1 + std::exp(-kSlope * x * (1 + kCubic * x * x)));
};

__device__ uint8_t& maskByte(const TensorView& mask, int64_t batch, int64_t row, int64_t column) {
    return static_cast<uint8_t*>(mask.data)[elementAt(mask, batch, row, column).offset / 8];
}

// Returns the element's bit of the mask, which cuBLASLt sets for 0 too.
template <class Real>
__device__ bool finishElement(const Matmul& m, Real sum, int64_t batch, int64_t row, int64_t column) {
    const Real alpha = m.factors.alpha.at<Real>(batch, row);
    Real x = (alpha == 0 ? 0 : alpha * sum) + scaledAt<Real>(m.factors.beta, m.c, batch, row, column);
    if (m.epilogue.bias == Bias::Added) x += elementAt(m.bias, batch, row, 0).load<Real>();
    const Element auxiliary = elementAt(m.auxiliary, batch, row, column);
    Real y = x;
    switch (m.epilogue.function) {
        case Function::None:
            break;
        case Function::Relu:
            y = x < 0 ? 0 : x;
            break;
        case Function::Gelu:
            if (m.epilogue.hasAuxiliary) auxiliary.store(x);
            y = Gelu<Real>{x}.value();
            break;
        case Function::ReluGradient:
            y = maskByte(m.auxiliary, batch, row, column) >> row % 8 & 1 ? x : 0;
            break;
        case Function::GeluGradient:
            y = x * Gelu<Real>{auxiliary.load<Real>()}.derivative();
    }
    elementAt(m.d, batch, row, column).store(y);
    return x >= 0;
}

}  // namespace

void finish(Call& call, const Matmul& m, const TensorView& sums, int64_t firstMatrix, int64_t firstColumn) {
    // A byte of the mask must have one writer.
    const bool writesMask = m.epilogue.function == Function::Relu && m.epilogue.hasAuxiliary;
    const int64_t rows = sums.dims[kRows], columns = sums.dims[kColumns];
    const int64_t runLength = writesMask ? 8 : 1, runs = dividedUp(rows, runLength);
    withReal(sums.type, [&](auto real) {
        using Real = decltype(real);
        forEachIndex(call, sums.dims[kBatch] * columns * runs, [=] __device__(int64_t index) {
            const int64_t line = index / runs, first = index % runs * runLength;
            const int64_t batch = firstMatrix + line / columns, column = firstColumn + line % columns;
            const Real* lineSums = static_cast<const Real*>(sums.data) + line * rows;
            unsigned bits = 0;
            for (int64_t row = first; row < first + runLength && row < rows; ++row)
                bits |= unsigned(finishElement(m, lineSums[row], batch, row, column)) << (row - first);
            if (writesMask) maskByte(m.auxiliary, batch, first, column) = uint8_t(bits);
        });
    });
}

}  // namespace hipify_dnn::lt
