#include "solver.h"

namespace hipify_dnn::conv {
namespace {

// Whether the filter has one tap, there is no padding, and every stride is this.
bool isPointwise(const Convolution& c, int stride) {
    bool holds = c.w.count(2) == 1;
    for (int axis = 0; axis < c.geometry.rank; ++axis)
        holds &= c.geometry.pads[axis] == 0 && c.geometry.strides[axis] == stride;
    return holds;
}

// A pass's GEMM solvers exclude each other.
SolverNumber gemmNumberOf(const Convolution& c) {
    const bool stride1 = isPointwise(c, 1), stride2 = isPointwise(c, 2) && c.geometry.rank == 2;
    if (c.pass == Pass::Filter) return stride1 ? kGemmFilterPointwise : kGemmFilterRest;
    if (c.pass == Pass::Data)
        return stride1 ? kGemmDataPointwise : stride2 ? kGemmDataStride2 : kGemmDataRest;
    if (stride1 && c.x.type != miopenInt8) return kGemmForwardPointwise;
    if (stride1 && c.geometry.groups == 1) return kGemmForwardPointwiseInt8;
    return stride2 ? kGemmForwardStride2 : kGemmForwardRest;
}

}  // namespace

Solver naiveSolverOf(const Convolution& c) {
    const bool forward = c.pass == Pass::Forward;
    return {forward                ? kNaiveForward
            : c.pass == Pass::Data ? kNaiveData
                                   : kNaiveFilter,
            miopenConvolutionAlgoDirect};
}

Solver gemmSolverOf(const Convolution& c) { return {gemmNumberOf(c), miopenConvolutionAlgoGEMM}; }

}  // namespace hipify_dnn::conv
