// The four pixels around a point of the grid, and their weights.
#pragma once

#include <hip/hip_runtime.h>

#include <cmath>

namespace hipify_dnn {

template <class Real>
struct Neighbour {
    bool isInside;  // One outside the image counts as 0.
    int row, column;
    Real weight, slopeX, slopeY;  // The slopes are the weight's derivatives by the point's x and y.

    // Reading the first pixel in the place of one outside keeps branches from between the loads.
    __device__ int numberOrFirst(int width) const { return isInside ? row * width + column : 0; }
};

template <class Real>
class Neighbours {
  public:
    __device__ Neighbours(Real x, Real y, int width, int height) : columns_(x, width), rows_(y, height) {}

    template <class Visit>
    __device__ void forEach(Visit visit) const {
#pragma unroll
        for (int corner = 0; corner < 4; ++corner) {
            const int down = corner / 2, right = corner % 2;
            visit(Neighbour<Real>{rows_.isInside(down) && columns_.isInside(right), rows_.first + down,
                                  columns_.first + right, rows_.weight(down) * columns_.weight(right),
                                  rows_.weight(down) * columns_.slope(right),
                                  rows_.slope(down) * columns_.weight(right)});
        }
    }

  private:
    // -1 and 1 are the centres of the outermost pixels. As in cuDNN, a coordinate that is not finite gives
    // NaN weights.
    struct Axis {
        __device__ Axis(Real coordinate, int length) : length(length) {
            const Real position = (coordinate + 1) * Real(length - 1) / 2;
            const bool near = position >= -1 && position < Real(length);
            first = near ? int(floor(position)) : position != position ? 0 : -2;
            fraction = position - floor(position);
        }
        __device__ bool isInside(int side) const { return first + side >= 0 && first + side < length; }
        __device__ Real weight(int side) const { return side ? fraction : 1 - fraction; }
        __device__ Real slope(int side) const { return Real(side ? length - 1 : 1 - length) / 2; }

        int length, first;
        Real fraction;
    };

    Axis columns_, rows_;
};

}  // namespace hipify_dnn
