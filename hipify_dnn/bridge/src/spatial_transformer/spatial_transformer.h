// The affine grid generator and the bilinear sampler, as plain data, and their routes. MIOpen has neither.
#pragma once

#include "../core/call.h"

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
void sampleByTuned(Call& call, const Sampling& problem);

// For any type and strides.
void generateGridByGeneral(Call& call, const AffineGrid& grid);
void differentiateGridByGeneral(Call& call, const AffineGrid& grid);
void sampleByGeneral(Call& call, const Sampling& problem);
void differentiateSamplingByGeneral(Call& call, const SamplingBackward& problem);

}  // namespace hipify_dnn
