#include <cfloat>

#include "../kernels/kernels.h"
#include "pooling.h"

namespace hipify_dnn {
namespace {

constexpr int kAxes = 3;
constexpr uint32_t kNoMaximum = UINT32_MAX;

struct Point {
    int64_t n, c;
    int at[kAxes];
};

// From `begin` up to, but without, `end`.
struct Box {
    int begin[kAxes], end[kAxes];

    // Signed as in cuDNN, where the average of an empty window is NaN if it touches the input, else 0.
    __device__ int64_t cells() const {
        int64_t cells = 1;
        for (int axis = 0; axis < kAxes; ++axis) cells *= end[axis] - begin[axis];
        return cells;
    }

    // In row-major order, which decides ties.
    template <class Visit>
    __device__ void forEach(Point point, Visit visit) const {
        for (point.at[0] = begin[0]; point.at[0] < end[0]; ++point.at[0]) {
            for (point.at[1] = begin[1]; point.at[1] < end[1]; ++point.at[1]) {
                for (point.at[2] = begin[2]; point.at[2] < end[2]; ++point.at[2]) visit(point);
            }
        }
    }
};

// A tensor with leading spatial axes of length 1 added, so that it has three.
class Volume {
  public:
    explicit Volume(const TensorView& view) : view_(view), channelsLast_(view.strides[1] == 1) {
        while (view_.rank < 2 + kAxes) view_ = view_.withUnitAxis(2);
    }

    __device__ int length(int axis) const { return int(view_.dims[2 + axis]); }

    // Counts in memory order, so that neighbouring threads touch neighbouring elements.
    __device__ Point point(int64_t index) const {
        const auto take = [&](int64_t length) {
            const int64_t position = index % length;
            index /= length;
            return position;
        };
        Point point;
        if (channelsLast_) point.c = take(view_.dims[1]);
        for (int axis = kAxes - 1; axis >= 0; --axis) point.at[axis] = int(take(length(axis)));
        if (!channelsLast_) point.c = take(view_.dims[1]);
        point.n = index;
        return point;
    }

    __device__ Element operator[](const Point& point) const {
        int64_t offset = point.n * view_.strides[0] + point.c * view_.strides[1];
        for (int axis = 0; axis < kAxes; ++axis) offset += point.at[axis] * view_.strides[2 + axis];
        return at(view_, offset);
    }

    __device__ uint32_t placeInPlane(const Point& point) const { return uint32_t(extend(0, point)); }
    __device__ int64_t denseIndex(const Point& point) const {
        return extend(point.n * view_.dims[1] + point.c, point);
    }

  private:
    __device__ int64_t extend(int64_t index, const Point& point) const {
        for (int axis = 0; axis < kAxes; ++axis) index = index * length(axis) + point.at[axis];
        return index;
    }

    TensorView view_;
    bool channelsLast_;
};

// The maximum of a window that holds nothing larger.
double lowestOf(miopenDataType_t type) {
    if (type == miopenHalf) return -kLargestHalf;
    if (type == miopenBFloat16) return -kLargestBFloat16;
    return type == miopenDouble ? -DBL_MAX : -FLT_MAX;
}

template <class Real>
struct Maximum {
    Real value;
    uint32_t place;
};

// How the elements of an input and of an output cover each other.
class Windows {
  public:
    Windows(const Pooling& pooling, const TensorView& inputView, const TensorView& outputView)
        : input(inputView),
          output(outputView),
          isMax(pooling.isMax()),
          countsPadding_(pooling.mode == HIPIFY_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING),
          propagatesNan_(pooling.nanOption == HIPIFY_DNN_PROPAGATE_NAN),
          lowest_(lowestOf(inputView.type)) {
        for (int axis = 0; axis < pooling.rank; ++axis) {
            const int own = kAxes - pooling.rank + axis;
            window_[own] = pooling.window[axis];
            padding_[own] = pooling.padding[axis];
            stride_[own] = pooling.stride[axis];
        }
    }

    // The window, cut off at the end of the padding.
    __device__ Box paddedInputsOf(const Point& out) const {
        Box box;
        for (int axis = 0; axis < kAxes; ++axis) {
            const int start = out.at[axis] * stride_[axis] - padding_[axis], stop = start + window_[axis];
            const int limit = input.length(axis) + padding_[axis];
            box.begin[axis] = start;
            box.end[axis] = stop < limit ? stop : limit;
        }
        return box;
    }

    __device__ Box inputsOf(const Point& out) const {
        Box box = paddedInputsOf(out);
        for (int axis = 0; axis < kAxes; ++axis) {
            if (box.begin[axis] < 0) box.begin[axis] = 0;
            if (box.end[axis] > input.length(axis)) box.end[axis] = input.length(axis);
        }
        return box;
    }

    __device__ Box outputsOf(const Point& in) const {
        Box box;
        for (int axis = 0; axis < kAxes; ++axis) {
            const int padded = in.at[axis] + padding_[axis], stop = padded / stride_[axis] + 1;
            box.begin[axis] = padded < window_[axis] ? 0 : (padded - window_[axis]) / stride_[axis] + 1;
            box.end[axis] = stop < output.length(axis) ? stop : output.length(axis);
        }
        return box;
    }

    __device__ int64_t divisorOf(const Point& out) const {
        return (countsPadding_ ? paddedInputsOf(out) : inputsOf(out)).cells();
    }

    template <class Real>
    __device__ Real average(const Point& out) const {
        Real sum = 0;
        inputsOf(out).forEach(out, [&](const Point& in) { sum += input[in].load<Real>(); });
        return sum / Real(divisorOf(out));
    }

    template <class Real>
    __device__ Maximum<Real> maximum(const Point& out) const {
        Maximum<Real> best{Real(lowest_), kNoMaximum};
        inputsOf(out).forEach(out, [&](const Point& in) {
            const Real value = input[in].load<Real>();
            const bool firstNan = propagatesNan_ && value != value && best.value == best.value;
            if (value > best.value || firstNan) best = {value, input.placeInPlane(in)};
        });
        return best;
    }

    const Volume input, output;
    const bool isMax;

  private:
    bool countsPadding_, propagatesNan_;
    double lowest_;
    int window_[kAxes] = {1, 1, 1}, padding_[kAxes] = {}, stride_[kAxes] = {1, 1, 1};
};

}  // namespace

void poolForward(Call& call, const Pooling& pooling, const TensorView& x, const TensorView& y,
                 Scaling scaling) {
    const Windows windows(pooling, x, y);
    withReal(y.type, [&](auto zero) {
        using Real = decltype(zero);
        forEachIndex(call, y.count(), [=] __device__(int64_t index) {
            const Point out = windows.output.point(index);
            const Real result = windows.isMax ? windows.maximum<Real>(out).value : windows.average<Real>(out);
            windows.output[out].blend(result, scaling);
        });
    });
}

uint32_t* findMaxima(Call& call, const Pooling& pooling, const TensorView& x, const TensorView& y) {
    requireSupported(x.count(2) < kNoMaximum, "a plane of x has 2^32 elements or more");
    const Windows windows(pooling, x, y);
    const auto maxima = static_cast<uint32_t*>(call.scratch(y.count() * sizeof(uint32_t)));
    withReal(x.type, [&](auto zero) {
        forEachIndex(call, y.count(), [=] __device__(int64_t index) {
            const Point out = windows.output.point(index);
            maxima[windows.output.denseIndex(out)] = windows.maximum<decltype(zero)>(out).place;
        });
    });
    return maxima;
}

// Each element of dx gathers its own terms, so no atomics are needed and every run gives the same bits.
void poolBackward(Call& call, const Pooling& pooling, const TensorView& dy, const uint32_t* maxima,
                  const TensorView& dx, Scaling scaling) {
    const Windows windows(pooling, dx, dy);
    withReal(dx.type, [&](auto zero) {
        using Real = decltype(zero);
        forEachIndex(call, dx.count(), [=] __device__(int64_t index) {
            const Point in = windows.input.point(index);
            Real sum = 0;
            windows.outputsOf(in).forEach(in, [&](const Point& out) {
                if (!maxima) {
                    sum += windows.output[out].load<Real>() / Real(windows.divisorOf(out));
                } else if (maxima[windows.output.denseIndex(out)] == windows.input.placeInPlane(in)) {
                    sum += windows.output[out].load<Real>();
                }
            });
            windows.input[in].blend(sum, scaling);
        });
    });
}

}  // namespace hipify_dnn
