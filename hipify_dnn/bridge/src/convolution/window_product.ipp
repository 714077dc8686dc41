#include "window_product.h"

#include <algorithm>
#include <cstdlib>

#include "../kernels/divisor.h"
#include "../kernels/launch.h"

namespace hipify_dnn::conv {
namespace {

constexpr int kTermsPerStep = 16;

// A row's or a term's part of a place in the image. The sums may wrap around.
struct alignas(16) Spot {
    uint32_t offset, along[3];
};

// The numbering of the rows or of the terms, with the axis that is closest in the image first.
class Numbering {
  public:
    explicit Numbering(WindowAxes axes) {
        const auto distance = [](const WindowAxis& axis) {
            return axis.length > 1 ? std::abs(axis.imageStride) : INT64_MAX;
        };
        std::stable_sort(axes.begin(), axes.end(),
                         [&](const auto& a, const auto& b) { return distance(a) < distance(b); });
        for (int i = 0; i < kAxes; ++i) {
            const auto& [length, imageStride, otherStride, shifts] = axes[i];
            count *= uint32_t(length);
            lengths_[i] = Divisor(std::max<int64_t>(length, 1));
            steps_[i] = {uint32_t(imageStride),
                         {uint32_t(shifts[0]), uint32_t(shifts[1]), uint32_t(shifts[2])}};
            otherStrides_[i] = uint32_t(otherStride);
        }
        scatter = double(distance(axes[0])) / std::clamp<int64_t>(axes[0].length, 1, kTermsPerStep);
    }

    struct Entry {
        Spot spot;
        int otherOffset;
    };

    // An index from `end` on lies far outside the image.
    __device__ Entry at(uint32_t index, uint32_t end, Spot spot = {}) const {
        if (index >= end) return {{0, {1u << 30, 0, 0}}, 0};
        uint32_t otherOffset = 0;
#pragma unroll
        for (int i = 0; i < kAxes; ++i) {
            const uint32_t digit = index % lengths_[i];
            index = index / lengths_[i];
            spot.offset += digit * steps_[i].offset;
#pragma unroll
            for (int axis = 0; axis < 3; ++axis) spot.along[axis] += digit * steps_[i].along[axis];
            otherOffset += digit * otherStrides_[i];
        }
        return {spot, int(otherOffset)};
    }

    int firstOtherStride() const { return int(otherStrides_[0]); }

    uint32_t count = 1;
    // Small where neighbouring indices read neighbouring memory of the image.
    double scatter;

  private:
    static constexpr int kAxes = std::tuple_size_v<WindowAxes>;

    Divisor lengths_[kAxes];
    Spot steps_[kAxes];
    uint32_t otherStrides_[kAxes];
};

// The product in the form that the kernels read.
struct NumberedProduct {
    NumberedProduct(const WindowProduct& p, Scaling scaling)
        : image(p.image),
          factor(p.factor),
          result(p.result),
          rows(p.rows),
          terms(p.terms),
          origin{uint32_t(p.originOffset),
                 {uint32_t(p.origin[0]), uint32_t(p.origin[1]), uint32_t(p.origin[2])}},
          imageLengths{uint32_t(p.imageLengths[0]), uint32_t(p.imageLengths[1]), uint32_t(p.imageLengths[2])},
          columns(p.columns),
          groups(p.groups),
          scaling(scaling),
          readsImageAlongTerms(terms.scatter < rows.scatter),
          readsFactorAlongTerms(std::abs(terms.firstOtherStride()) < std::abs(columns.factorStride)) {}

    __host__ __device__ int64_t results() const { return groups.count * columns.count * rows.count; }

    __device__ double imageAt(int64_t group, Spot row, Spot term) const {
        bool inside = true;
#pragma unroll
        for (int axis = 0; axis < 3; ++axis)
            inside &= row.along[axis] + term.along[axis] < imageLengths[axis];
        return inside ? image[group * groups.imageStride + (row.offset + term.offset)] : 0;
    }

    __device__ void store(int64_t group, int rowOffset, int64_t column, double sum) const {
        double& to = result[group * groups.resultStride + column * columns.resultStride + rowOffset];
        to = scaling.beta == 0 ? scaling.alpha * sum : scaling.alpha * sum + scaling.beta * to;
    }

    const double *image, *factor;
    double* result;
    Numbering rows, terms;
    Spot origin;
    uint32_t imageLengths[3];
    decltype(WindowProduct::columns) columns;
    decltype(WindowProduct::groups) groups;
    Scaling scaling;
    bool readsImageAlongTerms, readsFactorAlongTerms;
};

// A block sums a tile of the result over the slice blockIdx.y of the terms. Each thread has kOwnRows by
// kOwnColumns of it in registers.
template <int kRows, int kColumns, int kOwnRows, int kOwnColumns>
struct TileSums {
    static constexpr int kRowThreads = kRows / kOwnRows, kColumnThreads = kColumns / kOwnColumns;
    static_assert(kRowThreads * kColumnThreads == kBlockSize);

    // The odd lengths spread a column over the banks.
    struct Shared {
        Spot rows[kRows], terms[kTermsPerStep];
        int resultOffsets[kRows], factorOffsets[kTermsPerStep];
        double image[kTermsPerStep][kRows + 1], factor[kTermsPerStep][kColumns + 1];
    };

    struct Tile {
        int64_t group;
        uint32_t firstRow, firstColumn;
    };

    using Sums = double[kOwnRows][kOwnColumns];

    NumberedProduct p;
    uint32_t termsPerSlice;
    // By slice, group, column and row. Null if there is one slice.
    double* partials;

    __host__ __device__ static int64_t tilesOf(const NumberedProduct& p) {
        return p.groups.count * dividedUp(p.columns.count, kColumns) * dividedUp(p.rows.count, kRows);
    }

    // In instructions of one thread for one term: arithmetic, reads of shared memory, and the gathering.
    static int64_t costOf(const NumberedProduct& p) {
        return tilesOf(p) * (2 * kOwnRows * kOwnColumns + kOwnRows + kOwnColumns + (kRows + kColumns) / 16);
    }

    __device__ void operator()() const {
        __shared__ Shared shared;
        const uint32_t columnTiles = dividedUp(p.columns.count, kColumns),
                       rowTiles = dividedUp(p.rows.count, kRows);
        for (uint32_t index = blockIdx.x; index < tilesOf(p); index += gridDim.x) {
            const uint32_t strip = index / columnTiles;
            sumTile(shared, {strip / rowTiles, strip % rowTiles * kRows, index % columnTiles * kColumns});
            __syncthreads();
        }
    }

    __device__ void sumTile(Shared& shared, Tile tile) const {
        const uint32_t first = blockIdx.y * termsPerSlice;
        const uint32_t end = p.terms.count - first < termsPerSlice ? p.terms.count : first + termsPerSlice;
        if (threadIdx.x < kRows) {
            const Numbering::Entry row = p.rows.at(tile.firstRow + threadIdx.x, p.rows.count, p.origin);
            shared.rows[threadIdx.x] = row.spot;
            shared.resultOffsets[threadIdx.x] = row.otherOffset;
        }
        numberTerms(shared, first, end);
        __syncthreads();
        Sums sums = {};
        for (uint32_t term = first; term < end; term += kTermsPerStep) {
            gather(shared, tile, end - term);
            __syncthreads();
            numberTerms(shared, term + kTermsPerStep, end);
            accumulate(shared, sums);
            __syncthreads();
        }
        store(shared, tile, sums);
    }

    __device__ void numberTerms(Shared& shared, uint32_t first, uint32_t end) const {
        if (threadIdx.x >= kTermsPerStep) return;
        const Numbering::Entry term = p.terms.at(first + threadIdx.x, end);
        shared.terms[threadIdx.x] = term.spot;
        shared.factorOffsets[threadIdx.x] = term.otherOffset;
    }

    // Sets to[term][i] = read(term, i). All of a thread's reads are under way before its first write.
    template <int kLength, class Read>
    __device__ static void fillTile(double (&to)[kTermsPerStep][kLength + 1], bool alongTerms, Read read) {
        constexpr int kCount = kTermsPerStep * kLength, kOwn = dividedUp(kCount, kBlockSize);
        const auto termOf = [&](uint32_t index) {
            return alongTerms ? index % kTermsPerStep : index / kLength;
        };
        const auto otherOf = [&](uint32_t index) {
            return alongTerms ? index / kTermsPerStep : index % kLength;
        };
        if (threadIdx.x >= kCount) return;
        double values[kOwn];
#pragma unroll
        for (int i = 0; i < kOwn; ++i)
            values[i] = read(termOf(threadIdx.x + i * kBlockSize), otherOf(threadIdx.x + i * kBlockSize));
#pragma unroll
        for (int i = 0; i < kOwn; ++i)
            to[termOf(threadIdx.x + i * kBlockSize)][otherOf(threadIdx.x + i * kBlockSize)] = values[i];
    }

    __device__ void gather(Shared& shared, Tile tile, uint32_t termsLeft) const {
        fillTile<kRows>(shared.image, p.readsImageAlongTerms, [&](uint32_t term, uint32_t row) {
            return p.imageAt(tile.group, shared.rows[row], shared.terms[term]);
        });
        const double* const factor = p.factor + tile.group * p.groups.factorStride;
        fillTile<kColumns>(shared.factor, p.readsFactorAlongTerms, [&](uint32_t term, uint32_t inTile) {
            const int column = tile.firstColumn + inTile;
            const bool exists = term < termsLeft && column < int(p.columns.count);
            return exists ? factor[column * int(p.columns.factorStride) + shared.factorOffsets[term]] : 0;
        });
    }

    __device__ static int ownRow(int i) { return threadIdx.x % kRowThreads + i * kRowThreads; }
    __device__ static int ownColumn(int j) { return threadIdx.x / kRowThreads + j * kColumnThreads; }

    __device__ static void accumulate(const Shared& shared, Sums& sums) {
#pragma unroll 4
        for (int term = 0; term < kTermsPerStep; ++term) {
#pragma unroll
            for (int i = 0; i < kOwnRows; ++i) {
#pragma unroll
                for (int j = 0; j < kOwnColumns; ++j)
                    sums[i][j] += shared.image[term][ownRow(i)] * shared.factor[term][ownColumn(j)];
            }
        }
    }

    __device__ void store(const Shared& shared, Tile tile, const Sums& sums) const {
#pragma unroll
        for (int i = 0; i < kOwnRows; ++i) {
#pragma unroll
            for (int j = 0; j < kOwnColumns; ++j) {
                const uint32_t row = tile.firstRow + ownRow(i), column = tile.firstColumn + ownColumn(j);
                if (row >= p.rows.count || column >= p.columns.count) continue;
                if (partials) {
                    partials[blockIdx.y * p.results() +
                             (tile.group * p.columns.count + column) * p.rows.count + row] = sums[i][j];
                } else {
                    p.store(tile.group, shared.resultOffsets[ownRow(i)], column, sums[i][j]);
                }
            }
        }
    }
};

void addSlices(Call& call, const NumberedProduct& p, const double* partials, int slices) {
    launchTunedOver(call, uint32_t(p.results()), [=] __device__(uint32_t index) {
        double sum = 0;
#pragma unroll 8
        for (int slice = 0; slice < slices; ++slice) sum += partials[slice * p.results() + index];
        const uint32_t line = index / p.rows.count, columns = uint32_t(p.columns.count);
        p.store(line / columns, p.rows.at(index % p.rows.count, p.rows.count).otherOffset, line % columns,
                sum);
    });
}

// A result with few tiles, such as a filter's gradient, fills the device only if the terms are shared out.
template <class Kernel>
void sumInTiles(Call& call, const NumberedProduct& p) {
    constexpr int64_t kEnoughBlocks = 1536, kMostBlocks = 1 << 20, kMostSlices = 512,
                      kLeastTerms = 8 * kTermsPerStep;
    const int64_t tiles = Kernel::tilesOf(p), terms = std::max<int64_t>(p.terms.count, 1);
    const int64_t wanted =
        std::clamp<int64_t>(std::min(kEnoughBlocks / tiles, terms / kLeastTerms), 1, kMostSlices);
    const int64_t termsPerSlice = dividedUp(terms, wanted * kTermsPerStep) * kTermsPerStep;
    const int slices = int(dividedUp(terms, termsPerSlice));
    const ScratchScope scope(call);
    double* const partials =
        static_cast<double*>(call.scratch(slices > 1 ? slices * p.results() * sizeof(double) : 0));
    launchTuned(call, dim3(unsigned(std::min(tiles, kMostBlocks)), slices),
                Kernel{p, uint32_t(termsPerSlice), partials});
    if (partials) addSlices(call, p, partials, slices);
}

}  // namespace

void multiplyWindows(Call& call, const WindowProduct& product, Scaling scaling) {
    using Large = TileSums<64, 64, 4, 4>;
    using Narrow = TileSums<128, 8, 2, 2>;
    using Small = TileSums<16, 16, 1, 1>;
    const NumberedProduct p(product, scaling);
    const int64_t least = std::min({Large::costOf(p), Narrow::costOf(p), Small::costOf(p)});
    if (Large::costOf(p) == least) return sumInTiles<Large>(call, p);
    Narrow::costOf(p) == least ? sumInTiles<Narrow>(call, p) : sumInTiles<Small>(call, p);
}

}  // namespace hipify_dnn::conv
