// The three passes of multi-head attention as plain data, and the ways to compute them.
#pragma once

#include "../core/call.h"
#include "memory.h"

namespace hipify_dnn::attention {

// Views of sequence data, or of their gradients, and each sequence's length in device memory.
struct Operands {
    TensorView data[kParts];
    const int *queryLengths, *keyLengths;
};

// The keys from starts[step] up to ends[step] are visible to the queries of a step. Host memory.
struct Windows {
    const int *starts, *ends;
};

// What all passes share. Inference has no reserve.
struct Problem {
    const Layer& layer;
    Extent extent;
    void* reserve;
};

// Computes extent.steps steps from firstStep on.
struct Forward {
    Problem problem;
    Operands operands;
    // Null, or laid out as the queries.
    const void* residuals;
    Weights weights;
    Windows windows;
    int firstStep;
};

// Reads the output's gradient and writes the other three.
struct BackwardData {
    Problem problem;
    Operands gradients;
    Weights weights;
    int longestQuery;
};

struct BackwardWeights {
    Problem problem;
    Weights gradients;
    Scaling scaling;
};

void compute(Call& call, const Forward& pass);
void compute(Call& call, const BackwardData& pass);
void compute(Call& call, const BackwardWeights& pass);

void byMatrixProducts(Call& call, const Forward& pass);
void byMatrixProducts(Call& call, const BackwardData& pass);
void byMatrixProducts(Call& call, const BackwardWeights& pass);

}  // namespace hipify_dnn::attention
