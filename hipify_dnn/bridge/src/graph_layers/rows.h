// Layer, RMS and instance norm, as the normalization of each row of a dense matrix.
#pragma once

#include "../core/call.h"

namespace hipify_dnn::graph::layers {

// The tensors have one rank and any strides. Those that are absent have no data.
struct RowNorm {
    // Its lengths are x's, and 1 along the axes that share a mean.
    TensorView statisticsShape;
    // RMS norm subtracts no mean.
    bool centers;
    TensorView x, scale, mean, inverseDeviation;
};

struct RowNormForward : RowNorm {
    TensorView bias, y;
    double epsilon;
};

struct RowNormBackward : RowNorm {
    TensorView dy, dx, dScale, dBias;
};

// These work in place, and repeat their results exactly.
void normalizeRows(Call& call, const RowNormForward& problem);
void differentiateRows(Call& call, const RowNormBackward& problem);

// Which weight belongs to a row or a column: number index / repeats % count.
struct WeightPattern {
    int64_t repeats = 1, count = 1;
};

// The weights are a dense matrix too, of byRow.count rows and byColumn.count columns.
struct RowMatrix {
    int64_t rows = 1, columns = 1;
    WeightPattern byRow, byColumn;
};

// The kernels, for tensors that are dense in that order. The statistics are floats.
void launchForward(Call& call, const RowMatrix& matrix, const RowNormForward& problem);
void launchBackward(Call& call, const RowMatrix& matrix, const RowNormBackward& problem);

}  // namespace hipify_dnn::graph::layers
