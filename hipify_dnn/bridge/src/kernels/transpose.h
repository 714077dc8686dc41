// A copy between layouts such as NCHW and NHWC, through tiles in shared memory, so that both the reads and
// the writes are of neighbouring elements.
#pragma once

#include <optional>

#include "divisor.h"
#include "kernels.h"
#include "partial_packs.h"

namespace hipify_dnn {

// A batch of matrices. The source holds each column in one piece, and the destination each row.
struct Transposition {
    int matrices, rows, columns;
    int fromMatrixStride, fromColumnStride, toMatrixStride, toRowStride;
};

constexpr int kTileSide = 64;

// Nothing if the views are not related so, or if the matrices are too thin to be worth tiles.
inline std::optional<Transposition> asTransposition(const TensorView& source, const TensorView& destination) {
    TensorView views[] = {destination, source};
    simplifyTogether(views, 2);
    if (views[0].rank != 2 && views[0].rank != 3) return {};
    if (views[0].rank == 2) {
        for (TensorView& view : views) view = view.withUnitAxis(0);
    }
    const auto& [to, from] = views;
    if (to.strides[2] != 1 || from.strides[1] != 1 || from.strides[2] == 0) return {};
    if (std::min(to.dims[1], to.dims[2]) < kTileSide / 4) return {};
    return Transposition{int(to.dims[0]),      int(to.dims[1]),    int(to.dims[2]),   int(from.strides[0]),
                         int(from.strides[2]), int(to.strides[0]), int(to.strides[1])};
}

// Calls visit(turn, line, start) for each of this thread's packs in a tile, whose lines are cut into packs of
// N.
template <int N, class Visit>
__device__ void forPacksOfTile(Visit visit) {
    constexpr int kPacksInLine = kTileSide / N, kLinesInTurn = kBlockSize / kPacksInLine;
#pragma unroll
    for (int turn = 0; turn < kTileSide / kLinesInTurn; ++turn)
        visit(turn, turn * kLinesInTurn + int(threadIdx.x / kPacksInLine),
              int(threadIdx.x % kPacksInLine * N));
}

template <class From, class To>
void transpose(Call& call, const Transposition& shape, const From* from, To* to, Blend blend) {
    const Divisor across(dividedUp(shape.columns, kTileSide)), down(dividedUp(shape.rows, kTileSide));
    launchTuned(call, shape.matrices * down.value() * across.value(), [=] __device__() {
        constexpr int kRead = kPackLength<From>, kWritten = kPackLength<To>;
        // A word of padding spreads a row's elements over the banks.
        __shared__ From tile[kTileSide][kTileSide + sizeof(float) / sizeof(From)];
        const int matrix = blockIdx.x / across / down, top = blockIdx.x / across % down * kTileSide,
                  left = blockIdx.x % across * kTileSide;

        PackBits<From> loaded[kTileSide * kTileSide / kRead / kBlockSize] = {};
        forPacksOfTile<kRead>([&](int turn, int column, int row) {
            if (left + column >= shape.columns) return;
            const int offset =
                matrix * shape.fromMatrixStride + (left + column) * shape.fromColumnStride + top + row;
            loaded[turn] = loadSpan<kRead>(from, {offset, 0, shape.rows - top - row});
        });
        forPacksOfTile<kRead>([&](int turn, int column, int row) {
            const Pack<From> pack = loaded[turn].elements();
#pragma unroll
            for (int i = 0; i < kRead; ++i) tile[column][row + i] = pack[i];
        });
        __syncthreads();
        forPacksOfTile<kWritten>([&](int, int row, int column) {
            if (top + row >= shape.rows) return;
            Floats<kWritten> values;
#pragma unroll
            for (int i = 0; i < kWritten; ++i) values[i] = float(tile[column + i][row]);
            const int offset =
                matrix * shape.toMatrixStride + (top + row) * shape.toRowStride + left + column;
            blendSpan(to, {offset, 0, shape.columns - left - column}, values, blend);
        });
    });
}

}  // namespace hipify_dnn
