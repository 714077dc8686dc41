// The affine grid generator and the bilinear sampler, as plain data, and their routes. MIOpen has neither.
#pragma once

#include "../kernels/staging.h"

namespace hipify_dnn {

// Both tensors are dense. The backward call reads the points' gradient, and writes theta's.
struct AffineGrid {
    TensorView theta;   // A 2x3 matrix for each image.
    TensorView points;  // Image, row, column, and then x and y.
};

struct Sampling {
    TensorView x, points, y;
    Scaling scaling;
};

struct SamplingBackward {
    TensorView x, points, dy, dx, dPoints;
    Scaling scaling, pointsScaling;
};

// Each runs the first route that takes the problem.
void generateGrid(Call& call, const AffineGrid& grid);
void differentiateGrid(Call& call, const AffineGrid& grid);
void sample(Call& call, const Sampling& problem);
void differentiateSampling(Call& call, const SamplingBackward& problem);

const char* whyTunedCannotSample(const Sampling& problem);
const char* whyTunedCannotDifferentiateSampling(const SamplingBackward& problem);
void sampleByTuned(Call& call, const Sampling& problem);
void differentiateSamplingByTuned(Call& call, const SamplingBackward& problem);

// For any type and strides.
void generateGridByGeneral(Call& call, const AffineGrid& grid);
void differentiateGridByGeneral(Call& call, const AffineGrid& grid);
void sampleByGeneral(Call& call, const Sampling& problem);
const char* whyNotAtomicSums(const SamplingBackward& problem);
void differentiateSamplingByAtomicSums(Call& call, const SamplingBackward& problem);
void differentiateSamplingInOrder(Call& call, const SamplingBackward& problem);

// Many points can touch one pixel, so dx is summed from zeros, in float or double, and then committed.
StagedOutput clearedSums(Call& call, const SamplingBackward& problem);

}  // namespace hipify_dnn
