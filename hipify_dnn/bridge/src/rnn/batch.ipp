#include "batch.h"

#include <algorithm>
#include <numeric>

#include "../kernels/moves.h"
#include "../kernels/staging.h"
#include "../kernels/upload.h"

namespace hipify_dnn::rnn {

struct Packer::Table {
    const int *lengths, *places, *firstRows;
    int64_t steps, sequences;
    bool batchMajor;

    // Where a row of the padded layout lies in the packed one. Negative for padding.
    __device__ int64_t packedRow(int64_t row) const {
        const int64_t step = batchMajor ? row % steps : row / sequences;
        const int64_t sequence = batchMajor ? row / steps : row % sequences;
        return step < lengths[sequence] ? firstRows[step] + places[sequence] : -1;
    }

    // The same for an element of a state. Negative for an empty sequence.
    __device__ int64_t packedIndex(int64_t index, const TensorView& packed) const {
        const int64_t width = packed.dims[2], sequence = index / width % sequences,
                      layer = index / width / sequences;
        return lengths[sequence] ? (layer * packed.dims[1] + places[sequence]) * width + index % width : -1;
    }
};

namespace {

TensorView paddedView(const Sequences& shape, const void* data) {
    return denseView(shape.type, {int64_t(shape.batch.steps) * shape.batch.size(), shape.width}, data);
}

// The fill keeps its very bits, even if it is NaN.
__device__ void storePadding(Element to, uint64_t bits) {
    if (to.type == miopenDouble) {
        static_cast<uint64_t*>(to.base)[to.offset] = bits;
    } else if (to.type == miopenFloat) {
        static_cast<uint32_t*>(to.base)[to.offset] = uint32_t(bits);
    } else {
        static_cast<uint16_t*>(to.base)[to.offset] = uint16_t(bits);
    }
}

// Copies the rows of sequences from the padded layout to the packed one, or back.
struct Repadding {
    Packer::Table table;
    TensorView padded, packed;
    bool packs;
    // The bytes of one element.
    uint64_t paddingFill = 0;

    __host__ __device__ int64_t count() const { return padded.dims[0] * padded.dims[1]; }

    bool fitsQuads() const {
        return holdsQuads(padded.data, padded.type, {padded.dims[1]}) &&
               holdsQuads(packed.data, packed.type, {});
    }

    template <class Real, int N>
    __device__ void move(int64_t index) const {
        const int64_t width = padded.dims[1], row = table.packedRow(index / width);
        if (row < 0) {
            for (int i = 0; !packs && i < N; ++i) storePadding(at(padded, index + i), paddingFill);
            return;
        }
        const Element inPadded = at(padded, index), inPacked = at(packed, row * width + index % width);
        storeRun(packs ? inPacked : inPadded, loadRun<Real, N>(packs ? inPadded : inPacked));
    }
};

constexpr const char* kRepadding = "padded sequences are copied to or from the packed layout";

}  // namespace

Packing::Packing(const Batch& batch) : batch(batch) {
    const std::vector<int>& lengths = batch.lengths;
    std::vector<int> order(lengths.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return lengths[a] > lengths[b]; });

    table_ = lengths;
    table_.resize(2 * lengths.size());
    for (int place = 0; place < batch.size(); ++place) table_[lengths.size() + order[place]] = place;
    for (int step = 0, count = batch.size(); step < lengths[order[0]]; ++step) {
        while (lengths[order[count - 1]] <= step) --count;
        running.push_back(count);
        table_.push_back(int(rows));
        rows += count;
    }

    const bool stepMajor = batch.layout == HIPIFY_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED ||
                           batch.size() == 1 || batch.steps == 1;
    sequencesArePacked_ = !batch.isPadded() || (stepMajor && rows == int64_t(batch.steps) * batch.size());
    statesArePacked_ = nonEmpty() == batch.size() && std::is_sorted(order.begin(), order.end());
}

Packer::Packer(Call& call, const Packing& packing, miopenDataType_t type)
    : call_(call), packing_(packing), type_(type) {}

Packer::Table Packer::table() {
    if (!deviceTable_) deviceTable_ = upload(call_, packing_.table_);
    const Batch& batch = packing_.batch;
    return {deviceTable_,
            deviceTable_ + batch.size(),
            deviceTable_ + 2 * batch.size(),
            batch.steps,
            batch.size(),
            batch.layout == HIPIFY_DNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED};
}

TensorView Packer::placeFor(const TensorView& shape, void* usable) {
    return usable && shape.type == type_ ? shape.withData(usable) : call_.scratchLike(shape, type_);
}

TensorView Packer::placeForSequences(const Sequences& shape, void* data) {
    return placeFor(denseView(shape.type, {packing_.rows, shape.width}),
                    packing_.sequencesArePacked_ ? data : nullptr);
}

TensorView Packer::packSequences(const Sequences& shape, const void* data) {
    if (packing_.sequencesArePacked_)
        return stagedInput(call_, denseView(shape.type, {packing_.rows, shape.width}, data), type_);
    const TensorView packed = placeForSequences(shape, nullptr);
    slowPath(kRepadding);
    launchMoves(call_, Repadding{table(), paddedView(shape, data), packed, true});
    return packed;
}

void Packer::unpackSequences(const TensorView& packed, const Sequences& shape, void* data) {
    if (packed.data == data) return;
    if (packing_.sequencesArePacked_) return blend(call_, packed, packed.dense(shape.type).withData(data));
    slowPath(kRepadding);
    launchMoves(call_, Repadding{table(), paddedView(shape, data), packed, false, shape.paddingFill});
}

TensorView Packer::packedShape(const TensorView& state) const {
    return denseView(state.type, {state.dims[0], packing_.nonEmpty(), state.dims[2]});
}

TensorView Packer::packState(const TensorView& state) {
    if (!state.data) return packedShape(state).dense(type_);
    if (packing_.statesArePacked_) return stagedInput(call_, state, type_);
    const TensorView packed = placeFor(packedShape(state), nullptr);
    const Table order = table();
    forEachIndex(call_, state.count(), [=] __device__(int64_t from) {
        const int64_t to = order.packedIndex(from, packed);
        if (to >= 0) at(packed, to).store(at(state, from).load<double>());
    });
    return packed;
}

// MIOpen clears the last state before it reads the initial one.
TensorView Packer::placeForState(const TensorView& state, const TensorView& source) {
    if (!state.data) return packedShape(state).dense(type_);
    const bool inPlace = state.overlaps(source);
    if (inPlace) slowPath("a state is updated in place, so the result is copied back");
    return placeFor(packedShape(state), packing_.statesArePacked_ && !inPlace ? state.data : nullptr);
}

void Packer::unpackState(const TensorView& packed, const TensorView& state, uint64_t paddingFill) {
    if (!state.data || packed.data == state.data) return;
    if (packing_.statesArePacked_) return blend(call_, packed, state);
    const Table order = table();
    forEachIndex(call_, state.count(), [=] __device__(int64_t to) {
        const int64_t from = order.packedIndex(to, packed);
        if (from >= 0) return at(state, to).store(at(packed, from).load<double>());
        storePadding(at(state, to), paddingFill);
    });
}

}  // namespace hipify_dnn::rnn
