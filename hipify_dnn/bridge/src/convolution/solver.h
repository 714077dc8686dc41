// One of MIOpen's solvers, as a candidate for one problem.
#pragma once

#include "convolution.h"

namespace hipify_dnn::conv {

// Solver numbers are stored in users' databases, so they never change.
enum SolverNumber : uint64_t {
    kNaiveForward = 85,
    kNaiveData = 86,
    kNaiveFilter = 87,
    kGemmForwardPointwise = 88,
    kGemmForwardPointwiseInt8 = 89,
    kGemmForwardStride2 = 90,
    kGemmForwardRest = 91,
    kGemmDataStride2 = 95,
    kGemmDataPointwise = 96,
    kGemmDataRest = 97,
    kGemmFilterPointwise = 101,
    kGemmFilterRest = 102,
};

struct Solver {
    uint64_t number;
    miopenConvAlgorithm_t algorithm;
    size_t workspaceBytes = 0;
    // Unless it was measured, by AMD or by a search, it only ranks the solvers of one list.
    float milliseconds = 0;
    bool measured = false;
    // Whether it runs with MIOpen's attribute of that name.
    bool deterministic = false;

    bool isNaive() const { return number >= kNaiveForward && number <= kNaiveFilter; }
    bool isGemm() const { return algorithm == miopenConvolutionAlgoGEMM; }
};

// The two solvers that take nearly any problem, GEMM only in NCHW. MIOpen's database often omits both.
Solver naiveSolverOf(const Convolution& convolution);
Solver gemmSolverOf(const Convolution& convolution);

}  // namespace hipify_dnn::conv
