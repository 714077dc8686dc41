// Op's formulas, on the tuned and the general element-wise kernel.
#include <cmath>

#include "../kernels/elementwise.h"
#include "operation.h"

namespace hipify_dnn {
namespace {

// A factor of 0 gives 0, even of a NaN.
template <class Real, int N>
__device__ Pack<Real, N> times(Real factor, const Pack<Real, N>& values) {
    return factor == 0 ? repeated<N>(Real(0)) : mapped([&](Real value) { return factor * value; }, values);
}

struct Combine {
    explicit Combine(const TensorOp& op) : descriptor(op.descriptor), alpha1(op.alpha1), alpha2(op.alpha2) {}

    template <class Real, int N>
    __device__ Pack<Real, N> operator()(const Pack<Real, N>& first, const Pack<Real, N>& second) const {
        const Pack<Real, N> as = times(Real(alpha1), first), bs = times(Real(alpha2), second);
        const bool keepsNan = descriptor.nanOption == HIPIFY_DNN_PROPAGATE_NAN;
        const auto givesNan = [&](Real a, Real b) { return keepsNan && (a != a || b != b); };
        switch (descriptor.op) {
            case HIPIFY_DNN_OP_TENSOR_ADD:
                return mapped([](Real a, Real b) { return a + b; }, as, bs);
            case HIPIFY_DNN_OP_TENSOR_MUL:
                return mapped([](Real a, Real b) { return a * b; }, as, bs);
            case HIPIFY_DNN_OP_TENSOR_SQRT:
                return mapped([](Real a) { return std::sqrt(a); }, as);
            case HIPIFY_DNN_OP_TENSOR_NOT:
                return mapped([](Real a) { return 1 - a; }, as);
            case HIPIFY_DNN_OP_TENSOR_MIN:
                return mapped([&](Real a, Real b) { return givesNan(a, b) ? a + b : std::fmin(a, b); }, as,
                              bs);
            default:
                return mapped([&](Real a, Real b) { return givesNan(a, b) ? a + b : std::fmax(a, b); }, as,
                              bs);
        }
    }

    hipifyDnnOpTensorStruct descriptor;
    double alpha1, alpha2;
};

// An input whose factor is 0 must not be read, so the output's first element stands in for it.
TensorView readable(const TensorView& input, double factor, const TensorView& output) {
    return factor != 0 ? input : denseView(output.type, {1}, output.data).paddedToRank(output.rank);
}

}  // namespace

const char* whyNotPacks(const TensorOp& op) {
    if (op.a.type != op.c.type || op.b.type != op.c.type)
        return "the tuned kernel takes one type for all tensors";
    return whyNotPacked(op.c, readable(op.a, op.alpha1, op.c), readable(op.b, op.alpha2, op.c));
}

void byPacks(Call& call, const TensorOp& op) {
    mapByPacks(call, Combine(op), {1, op.beta}, op.c, readable(op.a, op.alpha1, op.c),
               readable(op.b, op.alpha2, op.c));
}

void byElements(Call& call, const TensorOp& op) {
    mapByElements(call, Combine(op), {1, op.beta}, op.c, readable(op.a, op.alpha1, op.c),
                  readable(op.b, op.alpha2, op.c));
}

}  // namespace hipify_dnn
