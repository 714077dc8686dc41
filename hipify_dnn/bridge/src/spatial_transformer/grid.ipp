// The grid generator's kernels. Theta multiplies a pixel's x and y, spread over [-1, 1], and a 1.
#include "../kernels/kernels.h"
#include "spatial_transformer.h"

namespace hipify_dnn {
namespace {

template <class Real>
__device__ Real spread(int position, int length) {
    return length == 1 ? -1 : 2 * Real(position) / Real(length - 1) - 1;
}

// A thread takes a column in a few rows, for which it reads theta and finds x once.
template <class Real>
void generateColumns(Call& call, const AffineGrid& grid) {
    constexpr int kRowsOfThread = 8;
    const int height = int(grid.points.dims[1]), width = int(grid.points.dims[2]);
    const int bands = dividedUp(height, kRowsOfThread);
    forEachIndex(call, grid.points.dims[0] * bands * width, [=] __device__(int64_t index) {
        const int64_t image = index / width / bands;
        const int top = int(index / width % bands) * kRowsOfThread, column = int(index % width);
        Real theta[6];
#pragma unroll
        for (int i = 0; i < 6; ++i) theta[i] = at(grid.theta, 6 * image + i).load<Real>();
        const Real x = spread<Real>(column, width);
        for (int row = top; row < height && row < top + kRowsOfThread; ++row) {
            const Real y = spread<Real>(row, height);
            const int64_t point = (image * height + row) * width + column;
            at(grid.points, 2 * point).store(theta[0] * x + theta[1] * y + theta[2]);
            at(grid.points, 2 * point + 1).store(theta[3] * x + theta[4] * y + theta[5]);
        }
    });
}

// A block sums each entry of theta. Its threads form a rectangle, which is moved over the image.
template <class Real>
void sumEntries(Call& call, const AffineGrid& grid) {
    const int height = int(grid.points.dims[1]), width = int(grid.points.dims[2]);
    const int threads = std::max(64, powerOfTwoFor(int64_t{height} * width / 4, 1024));
    const int columns = powerOfTwoFor(width, threads);
    forEachBlock(call, grid.theta.count(), threads, [=] __device__(int64_t entry) {
        const int64_t first = entry / 6 * height * width * 2 + entry / 3 % 2;
        const int component = int(entry % 3);
        Real sum = 0;
        for (int column = threadIdx.x % columns; column < width; column += columns) {
            const Real x = component == 0 ? spread<Real>(column, width) : 1;
            for (int row = threadIdx.x / columns; row < height; row += threads / columns) {
                const Real factor = component == 1 ? spread<Real>(row, height) : x;
                sum += at(grid.points, first + 2 * (int64_t{row} * width + column)).load<Real>() * factor;
            }
        }
        sum = blockSum(sum);
        if (threadIdx.x == 0) at(grid.theta, entry).store(sum);
    });
}

}  // namespace

void generateGridByGeneral(Call& call, const AffineGrid& grid) {
    withReal(grid.points.type, [&](auto zero) { generateColumns<decltype(zero)>(call, grid); });
}

void differentiateGridByGeneral(Call& call, const AffineGrid& grid) {
    withReal(grid.points.type, [&](auto zero) { sumEntries<decltype(zero)>(call, grid); });
}

}  // namespace hipify_dnn
