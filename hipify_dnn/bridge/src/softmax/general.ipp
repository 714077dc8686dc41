// The softmax for any type and strides.
#include <cfloat>
#include <cmath>

#include "../kernels/kernels.h"
#include "operation.h"

namespace hipify_dnn {
namespace {

// The rows of N tensors, the output first, and the threads that share the work on one row.
template <int N>
class Rows {
  public:
    Rows(const Softmax& softmax, const TensorView (&views)[N]) : length(softmax.rowLength(views[0])) {
        for (int i = 0; i < N; ++i) {
            across_[i] = along_[i] = views[i];
            for (int axis = 0; axis < views[i].rank; ++axis)
                (softmax.rowsSpan(axis) ? across_[i] : along_[i]).dims[axis] = 1;
        }
        simplifyTogether(across_, N);
        simplifyTogether(along_, N);
        threadPerRow_ = suitsOneThread(across_[0], length);
    }

    template <class Body>
    void forEach(Call& call, Body body) const {
        if (threadPerRow_) return forEachIndex(call, across_[0].count(), body);
        forEachGroup(call, across_[0].count(), length, body);
    }

    __device__ int64_t first() const { return threadPerRow_ ? 0 : threadIdx.x; }
    __device__ int64_t step() const { return threadPerRow_ ? 1 : blockDim.x; }

    __device__ Element element(int tensor, int64_t row, int64_t i) const {
        return at(across_[tensor], offsetOf(across_[tensor], row) + offsetOf(along_[tensor], i));
    }

    template <class Real, class Term, class Combine>
    __device__ Real reduce(Real initial, Term term, Combine combine) const {
        for (int64_t i = first(); i < length; i += step()) initial = combine(initial, term(i));
        return threadPerRow_ ? initial : blockReduce(initial, combine);
    }

    template <class Term>
    __device__ auto sum(Term term) const {
        using Real = decltype(term(0));
        return reduce(Real(0), term, [](Real a, Real b) { return a + b; });
    }

    const int64_t length;

  private:
    TensorView across_[N], along_[N];
    bool threadPerRow_;
};

// Each rounds as cuDNN's does, which shows where x is huge.
__device__ float logOfShare(float x, float shift, float sum) { return x - shift - std::log(sum); }
__device__ double logOfShare(double x, double shift, double sum) { return x - (shift + std::log(sum)); }

template <class Real>
void forwardByElements(Call& call, Softmax softmax, const Rows<2>& rows, int64_t padding) {
    rows.forEach(call, [=] __device__(int64_t row) {
        const auto x = [&](int64_t i) { return rows.element(1, row, i).load<Real>(); };
        const Real start = padding ? -FLT_MAX : -INFINITY;
        const Real shift = softmax.algorithm == HIPIFY_DNN_SOFTMAX_FAST
                               ? 0
                               : rows.reduce(start, x, [](Real a, Real b) { return a > b ? a : b; });
        Real sum = rows.sum([&](int64_t i) { return std::exp(x(i) - shift); });
        if (padding) sum += Real(padding) * std::exp(start - shift);
        const bool logarithm = softmax.algorithm == HIPIFY_DNN_SOFTMAX_LOG;
        for (int64_t i = rows.first(); i < rows.length; i += rows.step()) {
            const Real result = logarithm ? logOfShare(x(i), shift, sum) : std::exp(x(i) - shift) / sum;
            rows.element(0, row, i).blend(result, softmax.scaling);
        }
    });
}

template <class Real>
void backwardByElements(Call& call, Softmax softmax, const Rows<3>& rows) {
    rows.forEach(call, [=] __device__(int64_t row) {
        const auto y = [&](int64_t i) { return rows.element(1, row, i).load<Real>(); };
        const auto dy = [&](int64_t i) { return rows.element(2, row, i).load<Real>(); };
        const bool logarithm = softmax.algorithm == HIPIFY_DNN_SOFTMAX_LOG;
        const Real sum = rows.sum([&](int64_t i) { return logarithm ? dy(i) : dy(i) * y(i); });
        for (int64_t i = rows.first(); i < rows.length; i += rows.step()) {
            rows.element(0, row, i).blend(logarithm ? dy(i) - std::exp(y(i)) * sum : (dy(i) - sum) * y(i),
                                          softmax.scaling);
        }
    });
}

}  // namespace

void byElements(Call& call, const SoftmaxForward& forward) {
    const Rows<2> rows(forward.softmax, {forward.y, forward.x});
    withReal(forward.y.type, [&](auto zero) {
        forwardByElements<decltype(zero)>(call, forward.softmax, rows,
                                          forward.softmax.paddingOfRows(forward.x));
    });
}

void byElements(Call& call, const SoftmaxBackward& backward) {
    const Rows<3> rows(backward.softmax, {backward.dx, backward.y, backward.dy});
    withReal(backward.dx.type,
             [&](auto zero) { backwardByElements<decltype(zero)>(call, backward.softmax, rows); });
}

}  // namespace hipify_dnn
