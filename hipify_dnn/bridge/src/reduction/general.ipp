// Reductions for any operation, type and strides, with indices.
#include <algorithm>
#include <cfloat>

#include "../kernels/kernels.h"
#include "operation.h"

namespace hipify_dnn {
namespace {

// Few long reductions would leave most of a GPU idle, so each is cut into parts that a second launch joins.
constexpr int64_t kShortestPart = 1 << 15;

// What cuDNN gives where no element was picked.
constexpr uint32_t kNoIndex = INT32_MAX;

template <class Real>
struct Partial {
    Real value;
    int64_t index;  // Negative while no element has entered.
};

template <class Real>
struct Reducer {
    hipifyDnnReduceTensorOp_t op;
    bool propagateNan;

    // The result when no element enters. As in cuDNN, a minimum or maximum starts from a finite number.
    __device__ Partial<Real> empty() const {
        const Real largest = Real(sizeof(Real) == sizeof(double) ? DBL_MAX : FLT_MAX);
        if (op == HIPIFY_DNN_REDUCE_TENSOR_MIN) return {largest, -1};
        return {op == HIPIFY_DNN_REDUCE_TENSOR_MAX ? -largest : 0, -1};
    }

    __device__ Partial<Real> enter(Real value, int64_t index) const {
        if (value != value) return propagateNan || !selectsOne(op) ? Partial<Real>{value, index} : empty();
        switch (op) {
            case HIPIFY_DNN_REDUCE_TENSOR_MIN:
                return value <= empty().value ? Partial<Real>{value, index} : empty();
            case HIPIFY_DNN_REDUCE_TENSOR_MAX:
                return value >= empty().value ? Partial<Real>{value, index} : empty();
            case HIPIFY_DNN_REDUCE_TENSOR_AMAX:
            case HIPIFY_DNN_REDUCE_TENSOR_NORM1:
                return {value < 0 ? -value : value, index};
            case HIPIFY_DNN_REDUCE_TENSOR_NORM2:
                return {value * value, index};
            case HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS:
                return {value == 0 ? 1 : value, index};
            default:
                return {value, index};
        }
    }

    __device__ Partial<Real> operator()(Partial<Real> a, Partial<Real> b) const {
        if (a.index < 0 || b.index < 0) return a.index < 0 ? b : a;
        if (selectsOne(op)) return wins(b, a) ? b : a;
        const bool product =
            op == HIPIFY_DNN_REDUCE_TENSOR_MUL || op == HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS;
        return {product ? a.value * b.value : a.value + b.value, a.index};
    }

    __device__ bool wins(Partial<Real> a, Partial<Real> b) const {
        const bool aIsNan = a.value != a.value, bIsNan = b.value != b.value;
        if (aIsNan != bIsNan) return aIsNan;
        if (aIsNan || a.value == b.value) return a.index < b.index;
        return op == HIPIFY_DNN_REDUCE_TENSOR_MIN ? a.value < b.value : a.value > b.value;
    }

    __device__ Real finish(Real value, int64_t count) const {
        if (op == HIPIFY_DNN_REDUCE_TENSOR_AVG) return value / Real(count);
        return op == HIPIFY_DNN_REDUCE_TENSOR_NORM2 ? sqrt(value) : value;
    }
};

// The axes of a view that are reduced, or those that are kept, with neighbours merged in their given order.
TensorView axesOf(const TensorView& view, const TensorView& output, bool reduced) {
    TensorView part = view;
    part.rank = 1;
    part.dims[0] = 1;
    for (int axis = 0; axis < view.rank; ++axis) {
        if (view.dims[axis] == 1 || (output.dims[axis] == 1) != reduced) continue;
        const int last = part.rank - 1;
        const bool merges =
            part.dims[last] == 1 || part.strides[last] == view.strides[axis] * view.dims[axis];
        if (!merges) part.dims[part.rank++] = 1;
        part.dims[part.rank - 1] *= view.dims[axis];
        part.strides[part.rank - 1] = view.strides[axis];
    }
    return part;
}

template <class Real>
void reduceAs(Call& call, Reducer<Real> reducer, const TensorView& from, const TensorView& to,
              Scaling scaling, uint32_t* indices) {
    const TensorView kept = axesOf(from, to, false), reduced = axesOf(from, to, true);
    const int64_t outputs = to.count(), length = reduced.count();
    const int64_t parts =
        std::max<int64_t>(1, std::min(blocksToFillDevice(call) / outputs, length / kShortestPart));
    auto* partials =
        static_cast<Partial<Real>*>(call.scratch(parts > 1 ? outputs * parts * sizeof(Partial<Real>) : 0));

    const auto totalOf = [=] __device__(int64_t output, int64_t first, int64_t step) {
        const int64_t start = offsetOf(kept, output);
        Partial<Real> total = reducer.empty();
        for (int64_t i = first; i < length; i += step)
            total = reducer(total, reducer.enter(at(reduced, start + offsetOf(reduced, i)).load<Real>(), i));
        return total;
    };
    const auto write = [=] __device__(int64_t output, Partial<Real> total) {
        at(to, offsetOf(to, output)).blend(reducer.finish(total.value, length), scaling);
        if (indices) indices[output] = total.index < 0 ? kNoIndex : uint32_t(total.index);
    };
    if (suitsOneThread(kept, length)) {
        return forEachIndex(call, outputs,
                            [=] __device__(int64_t output) { write(output, totalOf(output, 0, 1)); });
    }
    forEachGroup(call, outputs * parts, length, [=] __device__(int64_t group) {
        const int64_t output = group / parts, first = group % parts * blockDim.x + threadIdx.x;
        const Partial<Real> total = blockReduce(totalOf(output, first, parts * blockDim.x), reducer);
        if (threadIdx.x != 0) return;
        if (parts == 1) return write(output, total);
        partials[group] = total;
    });
    if (parts == 1) return;
    forEachIndex(call, outputs, [=] __device__(int64_t output) {
        Partial<Real> total = reducer.empty();
        for (int64_t part = 0; part < parts; ++part) total = reducer(total, partials[output * parts + part]);
        write(output, total);
    });
}

}  // namespace

void byElements(Call& call, const Reduction& reduction) {
    withReal(reduction.to.type == miopenDouble ? miopenDouble : reduction.from.type, [&](auto zero) {
        reduceAs(call, Reducer<decltype(zero)>{reduction.op, reduction.propagateNan}, reduction.from,
                 reduction.to, reduction.scaling, reduction.indices);
    });
}

}  // namespace hipify_dnn
