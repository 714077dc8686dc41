// The moves of data between attention's matrix products. Several of them share a launch.
#pragma once

#include <climits>

#include "../kernels/moves.h"
#include "matrices.h"
#include "sequence_data.h"

namespace hipify_dnn::attention {

using hipify_dnn::at;

__device__ inline Element at(const Matrices& matrices, int64_t index) {
    return {matrices.data, index, matrices.type};
}

inline bool holdsQuads(const Matrices& matrices) {
    return hipify_dnn::holdsQuads(matrices.data, matrices.type, {matrices.columns});
}

// The steps from start up to end.
struct Span {
    int64_t start = 0, end = INT_MAX;

    __device__ bool holds(int64_t step) const { return step >= start && step < end; }
};

// Some steps of every sequence. Their elements are numbered as in dense rows, by batch, beam and step.
class Steps {
  public:
    struct Place {
        int64_t sequence, step, column;
    };

    Steps() = default;
    explicit Steps(const TensorView& all) : Steps(all, 0, all.dims[kTimeAxis]) {}
    Steps(const TensorView& all, int64_t first, int64_t count)
        : data_(all.data),
          type_(all.type),
          first_(first),
          count_(count),
          beam_(all.dims[kBeamAxis]),
          size_(all.dims[kVectorAxis]),
          strides_{all.strides[kBatchAxis], all.strides[kBeamAxis], all.strides[kTimeAxis]} {}

    __device__ bool exist() const { return data_; }

    bool holdQuads() const {
        return hipify_dnn::holdsQuads(
            data_, type_, {size_, strides_[kBatchAxis], strides_[kBeamAxis], strides_[kTimeAxis]});
    }

    __device__ Place placeOf(int64_t index) const {
        const int64_t row = index / size_;
        return {row / count_, first_ + row % count_, index % size_};
    }

    __device__ Element operator[](const Place& place) const {
        const int64_t start = place.sequence / beam_ * strides_[kBatchAxis] +
                              place.sequence % beam_ * strides_[kBeamAxis] + place.step * strides_[kTimeAxis];
        return {data_, start + place.column, type_};
    }

  private:
    void* data_ = nullptr;
    miopenDataType_t type_ = miopenFloat;
    int64_t first_ = 0, count_ = 0, beam_ = 0, size_ = 0, strides_[kVectorAxis] = {};
};

// A bias without data is left out.

// Copies sequences to dense rows. Steps outside the span become 0, since they may hold NaN, and so does the
// padding if there are lengths.
struct Gather {
    Steps from;
    Matrices to;
    const int* lengths = nullptr;
    Span span = {};

    __host__ __device__ int64_t count() const { return to.count(); }
    bool fitsQuads() const { return from.holdQuads() && holdsQuads(to); }

    template <class Real, int N>
    __device__ void move(int64_t index) const {
        const Steps::Place place = from.placeOf(index);
        const bool used = span.holds(place.step) && (!lengths || place.step < lengths[place.sequence]);
        storeRun(at(to, index), used ? loadRun<Real, N>(from[place]) : repeated<N>(Real(0)));
    }
};

// Copies dense rows to sequences, and adds a bias and residuals. Steps outside the span are left alone.
struct Scatter {
    Matrices from;
    Steps to;
    Span span = {};
    Matrices bias = {};
    Steps residuals = {};

    __host__ __device__ int64_t count() const { return from.count(); }
    bool fitsQuads() const {
        return holdsQuads(from) && to.holdQuads() && holdsQuads(bias) && residuals.holdQuads();
    }

    template <class Real, int N>
    __device__ void move(int64_t index) const {
        const Steps::Place place = to.placeOf(index);
        if (!span.holds(place.step)) return;
        Pack<Real, N> values = loadRun<Real, N>(at(from, index));
        if (bias.data) addRun(values, at(bias, place.column));
        if (residuals.exist()) addRun(values, residuals[place]);
        storeRun(to[place], values);
    }
};

// From rows that hold their heads side by side to a matrix for each set and head: row + bias.
// Rows without a projection hold a single head, which stands for all.
struct SplitHeads {
    Matrices from, to;
    int64_t heads;
    Matrices bias = {};

    __host__ __device__ int64_t count() const { return to.count(); }
    bool fitsQuads() const { return holdsQuads(from) && holdsQuads(to) && holdsQuads(bias); }

    template <class Real, int N>
    __device__ void move(int64_t index) const {
        const int64_t size = to.columns, vector = index / size % to.rows, matrix = index / size / to.rows;
        const int64_t column = (from.columns == size ? 0 : matrix % heads * size) + index % size;
        Pack<Real, N> values =
            loadRun<Real, N>(at(from, (matrix / heads * to.rows + vector) * from.columns + column));
        if (bias.data) addRun(values, at(bias, column));
        storeRun(at(to, index), values);
    }
};

// The way back. Rows that hold a single head get the sum of all.
struct JoinHeads {
    Matrices from, to;
    int64_t heads;

    __host__ __device__ int64_t count() const { return to.count(); }
    bool fitsQuads() const { return holdsQuads(from) && holdsQuads(to); }

    template <class Real, int N>
    __device__ void move(int64_t index) const {
        const int64_t size = from.columns, row = index / to.columns, column = index % to.columns;
        const int64_t first = row / from.rows * heads + column / size, terms = to.columns == size ? heads : 1;
        Pack<Real, N> sum = repeated<N>(Real(0));
        for (int64_t matrix = first; matrix < first + terms; ++matrix)
            addRun(sum, at(from, (matrix * from.rows + row % from.rows) * size + column % size));
        storeRun(at(to, index), sum);
    }
};

}  // namespace hipify_dnn::attention
