// How the pixels of an input and of an output cover each other. Missing spatial axes count as leading ones
// of length 1.
#pragma once

#include <cfloat>

#include "../kernels/divisor.h"
#include "pooling.h"

namespace hipify_dnn {

constexpr int kAxes = 3;

struct Pixel {
    int at[kAxes];
};

// From `begin` up to, but without, `end`.
struct Box {
    int begin[kAxes], end[kAxes];

    // Signed as in cuDNN, where the average of an empty window is NaN if it touches the input, else 0.
    template <class Real>
    __device__ Real cells() const {
        return Real(end[0] - begin[0]) * Real(end[1] - begin[1]) * Real(end[2] - begin[2]);
    }

    // In row-major order, which decides ties.
    template <class Visit>
    __device__ void forEach(Visit visit, int rowStep = 1, int columnStep = 1) const {
#pragma unroll 1
        for (int plane = begin[0]; plane < end[0]; ++plane) {
#pragma unroll 1
            for (int row = begin[1]; row < end[1]; row += rowStep) {
#pragma unroll 1
                for (int column = begin[2]; column < end[2]; column += columnStep)
                    visit(Pixel{plane, row, column});
            }
        }
    }
};

// A tensor's spatial lengths. Its pixels are numbered in row-major order.
class Extent {
  public:
    explicit Extent(const TensorView& tensor) {
        for (int axis = 2; axis < tensor.rank; ++axis)
            lengths_[axis + kAxes - tensor.rank] = Divisor(tensor.dims[axis]);
    }

    __host__ __device__ int length(int axis) const { return int(lengths_[axis].value()); }

    __device__ uint32_t numberOf(const Pixel& pixel) const {
        return (uint32_t(pixel.at[0]) * length(1) + pixel.at[1]) * length(2) + pixel.at[2];
    }

    __device__ Pixel pixel(uint32_t number) const {
        const uint32_t row = number / lengths_[2];
        return {int(row / lengths_[1]), int(row % lengths_[1]), int(number % lengths_[2])};
    }

  private:
    Divisor lengths_[kAxes];
};

constexpr uint32_t kNoMaximum = UINT32_MAX;

template <class Real>
struct Maximum {
    Real value;
    uint32_t place;  // The number of its pixel, or kNoMaximum.
};

class Windows {
  public:
    Windows(const Pooling& pooling, const TensorView& inputView, const TensorView& outputView)
        : input(inputView),
          output(outputView),
          countsPadding_(pooling.mode == HIPIFY_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING),
          propagatesNan_(pooling.nanOption == HIPIFY_DNN_PROPAGATE_NAN),
          lowest_(lowestOf(inputView.type)) {
        for (int axis = 0; axis < pooling.rank; ++axis) {
            const int own = kAxes - pooling.rank + axis;
            window_[own] = pooling.window[axis];
            padding_[own] = pooling.padding[axis];
            paddingAfter_[own] = pooling.padding[axis] + pooling.morePaddingAfter[axis];
            stride_[own] = Divisor(pooling.stride[axis]);
        }
    }

    // The window, cut off at the end of the padding.
    __device__ Box paddedInputsOf(const Pixel& out) const {
        Box box;
#pragma unroll
        for (int axis = 0; axis < kAxes; ++axis) {
            box.begin[axis] = out.at[axis] * int(stride_[axis].value()) - padding_[axis];
            box.end[axis] =
                std::min(box.begin[axis] + window_[axis], input.length(axis) + paddingAfter_[axis]);
        }
        return box;
    }

    __device__ Box inputsOf(const Pixel& out) const {
        Box box = paddedInputsOf(out);
#pragma unroll
        for (int axis = 0; axis < kAxes; ++axis) {
            box.begin[axis] = std::max(box.begin[axis], 0);
            box.end[axis] = std::min(box.end[axis], input.length(axis));
        }
        return box;
    }

    // The padding is not negative.
    __device__ Box outputsOf(const Pixel& in) const {
        Box box;
#pragma unroll
        for (int axis = 0; axis < kAxes; ++axis) {
            const int padded = in.at[axis] + padding_[axis];
            box.begin[axis] = padded < window_[axis] ? 0 : (padded - window_[axis]) / stride_[axis] + 1;
            box.end[axis] = std::min(int(padded / stride_[axis]) + 1, output.length(axis));
        }
        return box;
    }

    // The input's position within the output's window, padding included, in row-major order.
    __device__ int indexOf(const Pixel& in, const Pixel& out) const {
        const Box box = paddedInputsOf(out);
        int index = 0;
#pragma unroll
        for (int axis = 0; axis < kAxes; ++axis)
            index = index * window_[axis] + in.at[axis] - box.begin[axis];
        return index;
    }

    __device__ int indexOfMaximum(uint32_t place, const Pixel& out) const {
        return place == kNoMaximum ? 0 : indexOf(input.pixel(place), out);
    }

    template <class Real>
    __device__ Real divisorOf(const Pixel& out) const {
        return (countsPadding_ ? paddedInputsOf(out) : inputsOf(out)).cells<Real>();
    }

    template <class Real>
    __device__ Maximum<Real> noMaximum() const {
        return {Real(lowest_), kNoMaximum};
    }

    // Whether a later value takes the place of the maximum so far. The first NaN keeps it.
    template <class Real>
    __device__ bool beats(Real value, Real best) const {
        const Real mustBeNumber = propagatesNan_ ? best : value;
        return !(value <= best) && mustBeNumber == mustBeNumber;
    }

    const Extent input, output;

  private:
    // The maximum of a window that holds nothing larger.
    static double lowestOf(miopenDataType_t type) {
        if (type == miopenHalf) return -kLargestHalf;
        if (type == miopenBFloat16) return -kLargestBFloat16;
        return type == miopenDouble ? -DBL_MAX : -FLT_MAX;
    }

    bool countsPadding_, propagatesNan_;
    double lowest_;
    int window_[kAxes] = {1, 1, 1}, padding_[kAxes] = {}, paddingAfter_[kAxes] = {};
    Divisor stride_[kAxes];
};

}  // namespace hipify_dnn
